"""The functions that `harz simulate --seats` names. Nothing else loads a user's code.

It is loaded in worker processes only, whose output cannot get among the command's results.
"""

import os
import sys
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from zlib import crc32

from ..bots import LEVELS, choose
from ..bots.simulation.faults import describe_error
from ..engine import Game, Move
from ..system.background import Died, NoProcess, Service
from .output import Failure


class OwnBot(NamedTuple):
    """Where a user's bot is found. Each worker process loads it anew."""

    folder: Path
    """Where the command was given."""
    source: str
    """The path of a file, or the name of a module."""
    name: str

    @property
    def module(self) -> ModuleType:
        return _load(self.folder, self.source)

    @property
    def function(self) -> Callable[[Game, int], Move]:
        function: Callable[[Game, int], Move] = getattr(self.module, self.name)
        return function


class SeatedPlayers(NamedTuple):
    """Who plays each seat, as `--seats` says."""

    players: tuple[str, ...]
    """For each seat a level, or a bot as it was typed."""
    own: Mapping[str, OwnBot]
    files: tuple[str, ...]
    """The files that the bots are loaded from."""

    def move(self, game: Game, player: str, seed: int) -> Move:
        if player not in self.own:
            return choose(game, player, seed)
        return self.own[player].function(game.detached(), seed)


def read_seats(typed: str) -> SeatedPlayers:
    """Reads `--seats`, and loads each bot, so that a wrong one fails before any game starts."""
    words = [word.strip() for word in typed.split(",")]
    players = tuple(word.lower() if word.lower() in LEVELS else word for word in words)
    own = {word: _own_bot(word) for word in players if word not in LEVELS}
    with Service(bulk_processes=1) as service:
        files = [_checked_file(bot, service) for bot in own.values()]
    return SeatedPlayers(players, own, tuple(filter(None, files)))


def _own_bot(word: str) -> OwnBot:
    # By the last colon, since a drive letter has one too.
    source, _, name = (part.strip() for part in word.rpartition(":"))
    if not (source and name.isidentifier()):
        raise Failure(
            f"--seats: There is no level '{word}'. Choose from {', '.join(LEVELS)}, "
            "or name a function as FILE.py:NAME or MODULE:NAME."
        )
    return OwnBot(Path.cwd(), source, name)


def _checked_file(bot: OwnBot, service: Service) -> str | None:
    """Returns the bot's file, if it has one. Raises `Failure` if the bot cannot be loaded."""
    try:
        trial: _LoadResult = next(service.answers([partial(_try_loading, bot)]))
    except (Died, NoProcess) as error:
        trial = _LoadResult(problem=f"cannot be loaded: {error}")
    if trial.problem:
        raise Failure(f"--seats: {bot.source} {trial.problem}")
    return trial.file


class _LoadResult(NamedTuple):
    file: str | None = None
    problem: str = ""


def _try_loading(bot: OwnBot) -> _LoadResult:
    try:
        function = getattr(bot.module, bot.name, None)
    except (Exception, SystemExit) as error:
        return _LoadResult(problem=f"cannot be loaded: {describe_error(error)}")
    if not callable(function):
        return _LoadResult(problem=f"has no function '{bot.name}'.")
    return _LoadResult(vars(bot.module).get("__file__"))


@cache
def _load(folder: Path, source: str) -> ModuleType:
    if not source.lower().endswith(".py"):
        sys.path.append(str(folder))
        return import_module(source)
    path = folder / Path(source).expanduser()
    # Last, so that its neighbours can be imported but hide nothing of ours.
    sys.path.append(str(path.parent))
    # The file may be called random.py, or like that of another seat.
    loader = SourceFileLoader(f"bot_{crc32(os.fsencode(path))}", str(path))
    spec = spec_from_loader(loader.name, loader)
    assert spec
    module = sys.modules[loader.name] = module_from_spec(spec)
    loader.exec_module(module)
    return module
