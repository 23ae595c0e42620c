"""A worker process: how it is started and ended, and what a task in it can say and ask."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from threading import Lock, Thread
from typing import Any, Protocol

Task = Callable[[], object]
"""Work for another process. It must pickle, as a `partial` of a module's function does."""


class MessageKind(Enum):
    """The kinds of message about a task. Each comes with a value."""

    BEGUN = auto()
    """The process is up, and has imported what the task needs."""
    REPORT = auto()
    ANSWER = auto()
    FAULT = auto()


class Pipe(Protocol):
    """What the connections of all systems have in common."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float = 0) -> bool: ...
    def close(self) -> None: ...


_to_parent: Pipe | None = None
"""The pipe to the parent, which is set in a worker process only."""
_children_lock = Lock()
"""Starting a process reaps those that have ended, which would race with a thread that joins one."""


def report(value: object) -> None:
    """Sends the running task's progress or best so far. Outside a worker it does nothing."""
    if _to_parent:
        _to_parent.send((MessageKind.REPORT, value))


def is_cancelled() -> bool:
    """Whether the running task should return now. Outside a worker it is always False."""
    return _to_parent is not None and _to_parent.poll()


class Worker:
    """A process that runs each pickled task sent to it. Sending None cancels the running one."""

    def __init__(self) -> None:
        """Raises `OSError` if the system has no process to spare."""
        import multiprocessing  # Not before it is needed, so that the window starts sooner.

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self.pipe: Pipe = ours
        with theirs, _children_lock, _interrupts_held():
            self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
            self.process.start()

    def end(self) -> int | None:
        """Kills the process if it still runs, and returns its exit status."""
        self.process.kill()
        self.pipe.close()
        with _children_lock:
            self.process.join()
            return self.process.exitcode


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Blocks Ctrl-C. A new process inherits that, so its start cannot be interrupted."""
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


def _serve(pipe: Pipe) -> None:
    global _to_parent
    _to_parent = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    _leave_standard_output()
    with suppress(EOFError, OSError):
        while True:
            # None is a cancellation that came when its task had ended or was ending.
            if (pickled := pipe.recv()) is not None:
                _run(pickled, pipe)


def _run(pickled: bytes, pipe: Pipe) -> None:
    try:
        task = pickle.loads(pickled)
        pipe.send((MessageKind.BEGUN, None))
        pipe.send((MessageKind.ANSWER, task()))
    except Exception:
        pipe.send((MessageKind.FAULT, traceback.format_exc()))


def _end_with_parent() -> None:
    """Ends this process with its parent, even if its task hangs."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


def _leave_standard_output() -> None:
    """Sends all output to standard error, since standard output holds a command's results.

    A program that was started without a console has neither stream.
    """
    sys.stdout = sys.stderr or open(os.devnull, "w")  # noqa: SIM115, PTH123 (open to the end)
    os.dup2(sys.stdout.fileno(), 1)
