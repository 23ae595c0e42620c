"""A process for work that would hold up the window, or that needs another core."""

import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol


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


def call_what_comes(pipe: Pipe) -> None:
    """Answers each function with its result and no fault, or with none and the traceback."""
    while True:
        function = pipe.recv()
        try:
            answer = function(), ""
        except Exception:
            answer = None, traceback.format_exc()
        pipe.send(answer)
