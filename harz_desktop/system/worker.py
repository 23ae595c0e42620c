"""A process for work that would hold up the window, or that needs another core."""

import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol


class Pipe(Protocol):
    """What the connections of all systems have in common."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


class Worker:
    """Runs `serve` until our end of the pipe closes, as it does however the program ends."""

    def __init__(self, serve: Callable[[Pipe], None]) -> None:
        """Raises `OSError` if the system has no process to spare."""
        import multiprocessing  # Not before it is needed, so that the window starts sooner.

        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        with theirs, _interrupts_held():
            self.process = context.Process(target=_work, args=(serve, theirs), daemon=True)
            self.process.start()

    def end(self) -> None:
        self.pipe.close()
        self.process.kill()
        self.process.join()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new process inherits this, so that Ctrl-C cannot break into its start."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    # Its own start would let them through again.
    resource_tracker.ensure_running()
    held = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _work(serve: Callable[[Pipe], None], pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        serve(pipe)


class Said(Enum):
    """Goes with each value that `call_what_comes` sends. An answer or a fault ends a task."""

    REPORT = auto()
    ANSWER = auto()
    FAULT = auto()


class Caller(NamedTuple):
    """The window, as a task sees it."""

    pipe: Pipe

    def report(self, value: object) -> None:
        self.pipe.send((Said.REPORT, value))

    def has_cancelled(self) -> bool:
        return self.pipe.poll()


Task = Callable[[Caller], object]


def just_call(function: Callable[[], object], caller: Caller) -> object:
    """For a task that neither reports nor stops early."""
    return function()


def call_what_comes(pipe: Pipe) -> None:
    """Answers each task with its result or its traceback. None cancels the task before it."""
    while True:
        if (task := pipe.recv()) is not None:
            try:
                answer = Said.ANSWER, task(Caller(pipe))
            except Exception:
                answer = Said.FAULT, traceback.format_exc()
            pipe.send(answer)
