"""The options of `harz print` that say what the pages show."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..analysis.board_part import read_part
from ..engine import HouseRules
from ..printing.options import LONGEST_TITLE, PrintoutKind
from ..records import BadRecord, load_house_rules
from ..records.node import START
from ..records.spelling import word
from .game_file import GameFile, describe
from .output import Failure, warn

if TYPE_CHECKING:
    from ..printing.subject import EarlierPosition, PrintedRun, Subject

_SHOWN_ON = {
    "hexes": (PrintoutKind.BOARD, PrintoutKind.ALBUM),
    "run": (PrintoutKind.BOARD, PrintoutKind.POSTER),
    "since": (PrintoutKind.BOARD,),
}


class SubjectOptions(NamedTuple):
    before: int | None
    routes: bool
    run: str | None
    since: int | None
    hexes: str | None
    title: str
    no_marks: bool
    rules: str | None

    def check(self, file: str | None, kinds: Sequence[PrintoutKind]) -> None:
        """Raises `Failure` for options that do not go together, before anything is loaded."""
        given = [name for name, value in self._asdict().items() if value is not None]
        needing = [f"--what {kind}" for kind in kinds if kind.needs_game]
        needing += [f"--{name}" for name in ("before", "run", "since") if name in given]
        needing += ["--routes"] * self.routes
        if file is not None and self.rules is not None:
            raise Failure("A game has its own rules. Give either FILE or --rules.")
        if file is None and needing:
            raise Failure(f"{needing[0]} needs a FILE.")
        for name, able in _SHOWN_ON.items():
            if name in given and not set(able) & set(kinds):
                raise Failure(f"--{name} needs --what {' or '.join(able)}.")
        if len(self.title) > LONGEST_TITLE:
            raise Failure(f"--title takes at most {LONGEST_TITLE} characters.")

    def subject(self, file: str | None, kinds: Sequence[PrintoutKind]) -> "Subject":
        from ..printing.subject import Subject, subject_of

        source, subject = None if file is None else GameFile(file), Subject()
        if self.rules is not None:
            subject = Subject(empty_rules=_read(self.rules), rules_name=Path(self.rules).stem)
        if source:
            subject = subject_of(source.game(self.before), source.record, source.node(self.before))
        subject = subject.titled(self.title)
        if self.hexes is not None:
            try:
                subject = subject._replace(part=read_part(self.hexes, subject.components))
            except ValueError as error:
                raise Failure(f"--hexes: {error}") from error
        if self.run is not None:
            subject = subject._replace(last_run=_run_of(subject, self.run))
        if source and self.since is not None:
            subject = subject._replace(since=_since(source, self.since, self.before))
        if source:
            source.warn(self.before)
        if source and PrintoutKind.REVIEW in kinds:
            from .review import reviewed

            subject = subject._replace(review=reviewed(source, source.node(self.before)))
        if self.routes and not subject.last_run:
            warn(f"{file}: Warning: No routes have been run yet.")
        return subject._replace(marks=()) if self.no_marks else subject


def _read(path: str) -> HouseRules:
    try:
        return load_house_rules(path)
    except BadRecord as error:
        raise Failure(f"{path}: {describe(error.problem)}") from error


def _run_of(subject: "Subject", name: str) -> "PrintedRun":
    railways, railway = subject.components.railways, word(name).upper()
    if railway not in railways:
        raise Failure(f"--run: There is no railway '{name}'. Choose from {', '.join(railways)}.")
    for run in subject.runs:
        if run.railway == railway:
            return run
    raise Failure(f"--run: {railway} has run no routes up to this position.")


def _since(source: GameFile, move: int, before: int | None) -> "EarlierPosition":
    from ..printing.subject import EarlierPosition

    line = {START, *(node.id for node in source.record.path(source.node(before)))}
    if source.node(move) not in line:
        raise Failure(f"--since: Move {move} does not lead to the position that is printed.")
    return EarlierPosition(move, source.game(move))
