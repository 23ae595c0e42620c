from harz_desktop.analysis.planning import Outfit, ScratchMap
from harz_desktop.analysis.previews import supposing
from harz_desktop.analysis.runs.what_if import assumed_train
from harz_desktop.analysis.step_survey import survey
from harz_desktop.engine import Game, LayTile, Pass, PlaceMarker, Step, Train, events
from tests.support.games import opened


def games_before(kind):
    record = opened("sim_28").record
    nodes = [node for node in record.nodes.values() if isinstance(node.move, kind)]
    return [record.game_before(node.id) for node in nodes]


def test_a_listed_turn_costs_gains_and_connects_what_playing_it_does():
    gaining = connecting = 0
    for game in games_before(LayTile)[::5]:
        if game.state.round.tiles_laid or not game.decision.may_pass:
            continue
        reports, builder = [], game.operator
        found = survey(game, reports.append)
        assert found.proven and reports[-1].turns == found.turns
        gains = [turn.gain for turn in found.turns]
        assert gains == sorted(gains, reverse=True)
        assert all(opening.gain <= gains[0] for opening in found.openings.values())
        for turn in found.turns:
            then = game.copy()
            happened = [event for move in turn.plan.moves for event in then.play(move)]
            mines = {each.mine for each in happened if isinstance(each, events.MineConnected)}
            assert set(turn.mines) == {id for id in mines if not game.state.mines[id].closed}
            if isinstance(builder, str) and game.railway(builder).trains:
                assert turn.plan.cost == game.cash(builder) - then.cash(builder)
                assert turn.gain == then.best_run(builder).revenue - game.best_run(builder).revenue
            assert turn.gain > 0 or turn.mines
            gaining += turn.gain > 0
            connecting += bool(turn.mines)
    assert gaining and connecting


def test_a_marker_is_said_to_turn_inactive_exactly_if_it_does():
    seen = set()
    for game in games_before(PlaceMarker)[::2]:
        railway, idle = game.operator, survey(game).idle_markers
        for move in game.decision.choices:
            then = game.copy()
            then.play(move)
            while then.state.actor == railway and then.state.step in (Step.SWITCHERS, Step.RUN):
                then.play(then.best_run(railway) if then.state.step is Step.RUN else Pass())
            (marker,) = [m for m in then.markers_of(railway) if m.stop.hex == move.hex]
            assert (move in idle) == (not marker.active)
            seen.add(marker.active)
    assert seen == {True, False}


def test_a_train_that_is_only_assumed_brings_a_gain_but_keeps_no_marker_active():
    game = games_before(PlaceMarker)[-3]
    best = survey(game.at(supposing(game, game.operator, trains=(), diesel=False).state)).turns[0]
    assert best.gain > 0 and best.train_sizes == (game.next_card.size,)
    assert [stop.hex for stop in best.turning_inactive] == [best.plan.pieces[0].hex]


def test_nwe_is_judged_by_a_train_that_can_run_both_its_routes():
    game = ScratchMap.of(Game(["Ada", "Ben"])).equipped(Outfit("NWE", (), False, 0))
    assert game.next_card.size == 1 and assumed_train(game, "NWE") == Train(2)
