from harz_desktop.analysis.gains import Gain, best_by_place, gains
from harz_desktop.engine import LayTile, Pass, PlaceMarker, Step, events
from harz_desktop.engine.network.search import best_run
from tests.support.games import opened


def judged(game):
    return gains(game, lambda question: best_run(question.railway_map()).run)


def games_before(kind):
    record = opened("sim_28").record
    nodes = [node for node in record.nodes.values() if isinstance(node.move, kind)]
    return [record.game_before(node.id) for node in nodes]


def play_on(game, move):
    """To the end of the step, with what that brings about."""
    game, step = game.copy(), (game.state.step, game.state.actor)
    happened = game.play(move)
    if (game.state.step, game.state.actor) == step and not game.check(Pass()):
        happened += game.play(Pass())
    return game, happened


def test_a_tile_gains_what_playing_it_brings():
    paying, connecting = 0, 0
    for game in games_before(LayTile)[::4]:
        if game.state.round.tiles_laid or not game.decision.may_pass:
            continue
        found, builder = judged(game), game.operator
        assert [gain.run for gain in found] == sorted((gain.run for gain in found), reverse=True)
        assert {gain.move for gain in found} == set(game.decision.choices)
        for gain in found[:3]:
            then, happened = play_on(game, gain.move)
            (laid,) = [each for each in happened if isinstance(each, events.TileLaid)]
            mines = [each.mine for each in happened if isinstance(each, events.MineConnected)]
            assert gain.cost == laid.cost
            assert set(gain.mines) == {id for id in mines if not game.state.mines[id].closed}
            assert not gain.own_earnings or builder in gain.mines
            if isinstance(builder, str) and game.railway(builder).trains:
                assert gain.run == then.best_run(builder).revenue - game.best_run(builder).revenue
            paying += gain.run > 0
            connecting += bool(gain.mines)
    assert paying and connecting


def test_a_marker_is_said_to_turn_inactive_exactly_if_it_does():
    seen = set()
    for game in games_before(PlaceMarker)[::2]:
        railway = game.operator
        for gain in judged(game):
            then, _ = play_on(game, gain.move)
            while then.state.actor == railway and then.state.step in (Step.SWITCHERS, Step.RUN):
                then.play(then.best_run(railway) if then.state.step is Step.RUN else Pass())
            (marker,) = [m for m in then.markers_of(railway) if m.stop.hex == gain.move.hex]
            assert gain.turns_inactive == (not marker.active)
            seen.add(marker.active)
    assert seen == {True, False}


def test_a_lesser_tile_on_a_hex_is_listed_only_for_a_mine_of_its_own():
    def tile(hex_id, rotation, run, *mines):
        return Gain(LayTile(hex_id, "77", rotation), 0, run, mines)

    ranked = [tile("E6", 0, 40, 1), tile("E6", 1, 30, 1), tile("F7", 0, 20), tile("E6", 2, 0, 2)]
    assert best_by_place(ranked) == [ranked[0], ranked[2], ranked[3]]
