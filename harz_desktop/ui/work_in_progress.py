"""What the user has begun in an open game, and what is not part of its record.

Widgets read it when they are made and write to it as the user works. So they can be made anew at
any time, as they are for another language.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..engine.state import StopId
from ..records.marks import Mark
from .entries import Entries

if TYPE_CHECKING:
    from ..analysis.planning import ScratchMap
    from ..analysis.review.turns import Turn
    from ..analysis.runs.drafting import RunDraft
    from ..bots.review.review import Review
    from ..engine.edits.company_sheet import CompanySheet


@dataclass
class EditedRun:
    draft: "RunDraft"
    keep_active: frozenset[StopId] = frozenset()
    earlier: "list[RunDraft]" = field(default_factory=list)
    """The drafts that Undo goes back to, the latest last."""
    follows_search: bool = True
    """The draft is the best run found so far, until the player edits it."""


@dataclass
class TypedMark:
    node: int
    """The move that it is for. It stays there if the computer plays on."""
    kind: type[Mark]
    hex: str = ""
    to: str = ""
    words: str = ""


@dataclass
class WorkInProgress:
    entries: Entries = field(default_factory=dict)
    """What is typed, ticked and chosen in the panels and in the windows beside the game."""
    turn_entries: Entries = field(default_factory=dict)
    """The same for the dialog of the present move."""
    run: EditedRun | None = None
    typed_mark: TypedMark | None = None
    plan: "ScratchMap | None" = None
    edited_companies: "dict[str, CompanySheet]" = field(default_factory=dict)
    """The position editor's changes to each company, which it shows one at a time."""
    review: "Review | None" = None
    reviewed: object = None
    """The mistake or turning point that the review shows in detail."""
    retried: "Turn | None" = None
    """The turn that Try again last went back to, as it was played."""

    def leave_position(self) -> None:
        """Drops what was meant for the next move, since the game stands elsewhere now."""
        self.run = None
        self.turn_entries.clear()
