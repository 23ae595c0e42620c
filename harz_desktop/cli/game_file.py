"""FILE and `--before N`, as every subcommand reads them."""

import click

from ..engine.game import Game
from ..records.files import open_game
from ..records.problems import BadRecord, Problem
from ..records.record import Record
from .output import Failure, warn

BEFORE_HELP = "The position just before move N: the id of an 18xx.games action, or of a .harz move."

file_argument = click.argument("file", type=click.Path(readable=False))
before_option = click.option("--before", type=int, metavar="N", help=BEFORE_HELP)


class GameFile:
    """An opened FILE. Whatever is wrong with it raises `Failure`."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            self.opened = open_game(path)
        except BadRecord as error:
            raise self._failure(error) from error
        self.record = self.opened.record

    def game(self, before: int | None = None) -> Game:
        """Returns the position just before a move, or else the one where the file stands."""
        if before is None:
            return self.opened.game
        try:
            game = self.opened.before(before)
        except BadRecord as error:
            raise self._failure(error) from error
        if game is None:
            raise Failure(f"{self.path}: There is no move {before}, or it was undone.")
        return game

    def node(self, before: int | None = None) -> int:
        """Returns the id of the record's last move that leads to `game(before)`."""
        if before is None:
            return self.record.current
        self.game(before)
        if not self.opened.imported:
            return self.record.nodes[before].parent
        number_of = self.record.number_of
        return max((id for id in self.record.nodes if number_of(id) < before), default=0)

    def warn(self, before: int | None = None) -> list[str]:
        """Prints the warnings up to that position, and returns them."""
        if self.opened.imported:
            problems = [p for p in self.opened.warnings if before is None or (p.move or 0) < before]
        else:
            problems = [p for p in self.opened.warnings if p.move is None]
            problems += self.record.warnings(self.node(before))
        lines = [describe(problem, self.record) for problem in problems]
        for line in lines:
            warn(f"{self.path}: Warning: {line}")
        return lines

    def _failure(self, error: BadRecord) -> Failure:
        return Failure(f"{self.path}: {describe(error.problem, error.partial)}")


def describe(problem: Problem, record: Record | None = None) -> str:
    try:
        from ..wording.problems import describe_problem
    except ImportError:
        # The words need Qt's system libraries, which a server may lack.
        return str(BadRecord(problem))
    return describe_problem(problem, record)
