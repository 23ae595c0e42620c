"""Why a game cannot be written for 18xx.games, in words."""

from ..records.record import Record
from ..records.site.limits import ExportObstacle, NotExportable
from .terms import round_title, translate
from .words import Words


def describe_obstacle(error: NotExportable, record: Record) -> str:
    """Returns one line with the move that cannot be exported, and the reason."""
    reason = _reasons()[error.obstacle].format(rules=", ".join(error.rules))
    if error.node not in record.nodes:
        return reason
    state = record.game_before(error.node).state
    return translate("SiteLimits", "Move {number} ({round}), “{move}”: {reason}").format(
        number=record.number_of(error.node),
        round=round_title(state.turn, state.round),
        move=Words(record.names, record.game.components).move(record.nodes[error.node].move),
        reason=reason,
    )


def _reasons() -> dict[ExportObstacle, str]:
    return {
        ExportObstacle.HOUSE_RULES: translate(
            "SiteLimits", "18xx.games has no house rules, and this game has: {rules}."
        ),
        ExportObstacle.UNKNOWN_MOVE: translate(
            "SiteLimits", "18xx.games has no such move: a position cannot be edited there."
        ),
        ExportObstacle.UNOPPOSED_BID: translate(
            "SiteLimits",
            "On 18xx.games an opening bid never wins if nobody else has the cash to beat it "
            "(rules 4.2 and 13).",
        ),
        ExportObstacle.LAST_TRAIN: translate(
            "SiteLimits",
            "On 18xx.games a railway cannot scrap a train if that is all it owns "
            "(rules 10.3 and 13).",
        ),
        ExportObstacle.ROUTE_SEEMS_BUILT: translate(
            "SiteLimits",
            "18xx.games takes a concession route for built where a tile has both exits on "
            "different villages, and so would refuse this move (rules 7.5 and 13).",
        ),
        ExportObstacle.STEP_SKIPPED: translate(
            "SiteLimits", "18xx.games would have ended this step before the move."
        ),
        ExportObstacle.ODD_RUN: translate(
            "SiteLimits",
            "This run stands only as recorded, and its routes cannot be written for 18xx.games.",
        ),
        ExportObstacle.STUCK: translate(
            "SiteLimits", "After this, 18xx.games would wait for a move that nobody can make."
        ),
    }
