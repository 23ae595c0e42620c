"""Building plans on the board and in the hints below it."""

from ...analysis.building.effects import Effects
from ...analysis.building.plans import Piece
from ...analysis.step_survey import BuildingSurvey
from ...drawing import BoardScene
from ...engine import Game, LayTile, Step
from ...engine.state import StopId
from ...wording import building
from ...wording.terms import translate
from ...wording.words import Words
from ..hints import Hint
from ..theme import THEME

Tags = dict[str | StopId, list[tuple[str, str]]]


def show_built(board: BoardScene, game: Game, found: Effects) -> None:
    """Shows the map with the plan's pieces outlined, and the best run on it."""
    board.show_position(game.at(found.built), game.names)
    board.show_selected(*found.plan.turns_by_hex)
    board.show_routes(found.run.routes, found.train_sizes)


def plan_hint(words: Words, found: Effects) -> Hint:
    lines = [*building.steps_of(found.plan), building.worth_of(found)]
    warnings = building.inactive_warnings(found)
    return Hint([*lines, *building.side_effects(words, found)], warnings)


def survey_tags(game: Game, survey: BuildingSurvey) -> Tags:
    """Returns, for the places of the present step, what the best turns that begin there bring."""

    def place_of(piece: Piece) -> str | StopId:
        return piece.hex if isinstance(piece, LayTile) else StopId(piece.hex, piece.stop)

    tags: Tags = {}
    for piece, opening in survey.openings.items():
        tags.setdefault(place_of(piece), [(f"+{opening.gain}", THEME.board.gain)])
    mines: dict[str | StopId, set[int]] = {}
    for turn in survey.turns:
        if turn.mines:
            mines.setdefault(place_of(turn.plan.pieces[0]), set()).update(turn.mines)
    for place, numbers in mines.items():
        tags.setdefault(place, []).append((building.mines_text(sorted(numbers)), THEME.board.lit))
    for place in sorted(set(map(place_of, survey.idle_markers))):
        tags.setdefault(place, []).append((translate("Building", "inactive"), THEME.board.loss))
    kind = str if game.state.step is Step.TRACK else StopId
    return {place: lines for place, lines in tags.items() if isinstance(place, kind)}
