"""Every recorded game against its scores, its trace and the trace's lists of legal moves."""

import pytest

from harz_desktop.engine import LayTile, PlaceMarker, Step, flow
from harz_desktop.engine.refusals import Reason
from harz_desktop.engine.replay import enforce
from tests.support.games import ALL_GAMES, OWN_PATHS, export, opened, trace
from tests.support.trace_view import trace_view


def positions(name):
    """Each line of the trace, with the site's state after it and our game at the same point."""
    game = opened(name)
    lines = [line["id"] for line, _ in trace(name)]
    for (line, state), following in zip(trace(name), [*lines[1:], None], strict=True):
        yield line, state, game.game if following is None else game.before(following)


def in_our_order(state):
    """The trace's state with those lists sorted whose order means nothing."""
    players = {
        name: player | {key: sorted(player[key]) for key in ("mines", "concessions", "options")}
        for name, player in state["players"].items()
    }
    companies = dict(state["companies"])
    for name, company in companies.items():
        if "markers" in company:
            companies[name] = company | {
                "trains": sorted(company["trains"]),
                "switchers": sorted(company["switchers"]),
                "markers": sorted(company["markers"], key=lambda marker: marker["hex"]),
            }
    view = state | {"players": players, "companies": companies}
    if "scores" in view:
        del view["round"]  # A finished game of ours is in no round.
    return view


def looks(game, hex_id, tile, rotation):
    return hex_id, tile, game.components.tiles[tile].faces[rotation].pattern


def marker_move(hex_id, stop, seller):
    return PlaceMarker(hex_id, int(stop.removeprefix("s")), seller)


def check_legal_list(game, legal):
    decision = game.decision
    assert decision.may_pass == legal["may_pass"]
    if decision.step is Step.TRACK:
        offered = [looks(game, lay.hex, lay.tile, lay.rotation) for lay in decision.choices]
        assert len(offered) == len(set(offered))
        assert set(offered) == {looks(game, *lay) for lay in legal["tiles"]}
        for lay in legal["tiles"][::7]:
            assert game.check(LayTile(*lay)) is None
    else:
        assert set(decision.choices) == {marker_move(*marker) for marker in legal["markers"]}
        for marker in legal.get("site_only", ()):
            assert game.check(marker_move(*marker)).reason is Reason.NO_ACTIVE_MARKER
            (waived,) = enforce(game, marker_move(*marker))
            assert waived.rule == "8.1"


@pytest.mark.parametrize("name", ALL_GAMES)
def test_a_game_reaches_its_recorded_scores(name):
    data, game = export(name), opened(name).game
    names = {str(player["id"]): player["name"] for player in data["players"]}
    assert game.finished
    assert game.scores == {names[player]: score for player, score in data["result"].items()}
    if name.startswith("sim_"):
        assert opened(name).warnings == []


@pytest.mark.parametrize("name", ALL_GAMES)
def test_a_game_agrees_with_its_trace(name):
    lines = compared = lists = 0
    for line, state, game in positions(name):
        lines += 1
        # The site forms a mining company in three actions, and we in one move.
        if state.get("next", {}).get("step") == "bring_mine":
            continue
        assert trace_view(game) == in_our_order(state), f"after action {line['id']}"
        compared += 1
        if "legal" in line:
            check_legal_list(game, line["legal"])
            lists += 1
    assert compared > 0.9 * lines and lists > 0


@pytest.mark.parametrize("name", OWN_PATHS)
def test_an_imported_game_is_also_a_game_by_our_own_turns(name):
    """Its moves at steps that we ask for lead to the same end through `Game.play` alone."""
    record = opened(name).record
    game = record.game_at(0)
    for node in record.path(record.current):
        assert flow.waits(game)
        assert (game.state.step, game.state.actor) == (node.step, node.actor)
        game.play(node.move)
    assert game.state == opened(name).game.state
