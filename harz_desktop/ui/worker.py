"""A process for work that would hold up the window. Nothing here imports Qt."""

import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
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
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        with theirs:
            self.process = context.Process(target=_work, args=(serve, theirs), daemon=True)
            self.process.start()

    def end(self) -> None:
        self.pipe.close()
        self.process.kill()
        self.process.join()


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
