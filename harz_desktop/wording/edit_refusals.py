"""Why an edit to the position is refused."""

from PySide6.QtCore import QT_TRANSLATE_NOOP

from ..engine.refusals import Reason

EDIT_SENTENCES = {
    Reason.EMPTY_EDIT: QT_TRANSLATE_NOOP("Refusal", "The edit changes nothing."),
    Reason.CASH_OUT_OF_RANGE: QT_TRANSLATE_NOOP("Refusal", "Cash must be from {low} to {high}."),
    Reason.NO_TREASURY: QT_TRANSLATE_NOOP("Refusal", "{operator} has no treasury of its own."),
    Reason.BID_UNCOVERED: QT_TRANSLATE_NOOP(
        "Refusal", "{player} must keep the {price} of the highest bid."
    ),
    Reason.SHARES_DO_NOT_ADD_UP: QT_TRANSLATE_NOOP(
        "Refusal", "These shares do not add up to a number that {company} can have now."
    ),
    Reason.TOO_MANY_IN_TREASURY: QT_TRANSLATE_NOOP(
        "Refusal", "The most shares that the treasury of {company} can hold now is {count}."
    ),
    Reason.NEEDS_PRESIDENT: QT_TRANSLATE_NOOP(
        "Refusal", "A player must hold shares of {company}: it cannot be in receivership yet."
    ),
    Reason.PRESIDENT_HOLDS_TOO_FEW: QT_TRANSLATE_NOOP(
        "Refusal", "The president of {company} must hold the most shares, and at least {count}."
    ),
    Reason.STATE_RAILWAY_FIXED: QT_TRANSLATE_NOOP(
        "Refusal",
        "{company} is always in play, with one train, no other equipment and no president.",
    ),
    Reason.CONCESSION_TO_COME: QT_TRANSLATE_NOOP(
        "Refusal", "{company} cannot be founded before phase {phase}."
    ),
    Reason.NOT_FLOATED: QT_TRANSLATE_NOOP(
        "Refusal",
        "{company} has not floated, so it has no markers or equipment and has had no turn.",
    ),
    Reason.EQUIPPED_TOO_EARLY: QT_TRANSLATE_NOOP(
        "Refusal", "{company} owns no equipment before its first turn."
    ),
    Reason.CANNOT_BUILD_ROUTE: QT_TRANSLATE_NOOP(
        "Refusal", "{company} needs {cost} to build its concession route."
    ),
    Reason.TOO_FEW_MINES: QT_TRANSLATE_NOOP("Refusal", "{company} needs at least two mines."),
    Reason.TOO_MANY_MINES: QT_TRANSLATE_NOOP(
        "Refusal", "With this number of shares {company} has room for {count} mines."
    ),
    Reason.PIECE_TO_COME: QT_TRANSLATE_NOOP(
        "Refusal", "{operator} cannot have a {piece} before phase {phase}."
    ),
    Reason.BANKS_MINE_IS_BARE: QT_TRANSLATE_NOOP(
        "Refusal", "{mine} has no equipment while it belongs to the bank."
    ),
    Reason.TOO_MANY_CARDS: QT_TRANSLATE_NOOP(
        "Refusal", "That takes more than the {count} cards of size {size} that there are."
    ),
    Reason.CARDS_LEFT: QT_TRANSLATE_NOOP(
        "Refusal", "That number of cards of size {size} cannot be left in phase {phase}."
    ),
    Reason.NOT_A_LAST_TURN: QT_TRANSLATE_NOOP(
        "Refusal",
        "The last turn is fixed from phase {phase} on, and is this turn or one of the next two.",
    ),
    Reason.CONCESSIONS_HAVE_LAPSED: QT_TRANSLATE_NOOP(
        "Refusal", "Nobody holds a concession or an option during an operating round."
    ),
    Reason.NOTHING_TO_HOLD: QT_TRANSLATE_NOOP(
        "Refusal", "There is no concession or option of {company} to hold now."
    ),
    Reason.TILE_NEVER_FITS: QT_TRANSLATE_NOOP(
        "Refusal", "No upgrades lead to tile {tile} on {hex}, turned this way."
    ),
    Reason.TILE_TO_COME: QT_TRANSLATE_NOOP(
        "Refusal", "The colour of tile {tile} on {hex} is not in play in this phase."
    ),
    Reason.NO_TILE_THERE: QT_TRANSLATE_NOOP("Refusal", "No tile lies on {hex}."),
    Reason.BREAKS_CONCESSION: QT_TRANSLATE_NOOP(
        "Refusal", "The concession route of {company} has to run through {hex}."
    ),
    Reason.NO_MARKER_THERE: QT_TRANSLATE_NOOP("Refusal", "{company} has no marker on {hex}."),
    Reason.HOME_MARKER_STAYS: QT_TRANSLATE_NOOP(
        "Refusal", "{company} keeps its home marker on {hex}."
    ),
    Reason.ALWAYS_ACTIVE: QT_TRANSLATE_NOOP(
        "Refusal", "The marker of {company} on {hex} is always active."
    ),
    Reason.NOT_AN_ORDER: QT_TRANSLATE_NOOP(
        "Refusal", "The player order must name each player once."
    ),
    Reason.NO_SUCH_ROUND: QT_TRANSLATE_NOOP(
        "Refusal", "In phase {phase} the last operating round of a set is number {count}."
    ),
    Reason.NO_CONCESSION_AUCTION: QT_TRANSLATE_NOOP(
        "Refusal", "There is no concession auction in turn 1, or with nothing on offer."
    ),
    Reason.OPERATORS_ACT: QT_TRANSLATE_NOOP(
        "Refusal", "In an operating round it is a mine or a company that acts."
    ),
    Reason.PLAYERS_ACT: QT_TRANSLATE_NOOP(
        "Refusal", "Mines and companies act only in an operating round."
    ),
    Reason.DOES_NOT_OPERATE: QT_TRANSLATE_NOOP(
        "Refusal", "{operator} takes no operating turns now."
    ),
    Reason.NOT_ITS_STEP: QT_TRANSLATE_NOOP(
        "Refusal", "{operator} cannot take up its turn where it has to {step}."
    ),
}
