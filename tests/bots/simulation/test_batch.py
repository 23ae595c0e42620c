import multiprocessing
import sys
import threading
import tracemalloc

import pytest

from harz_desktop.bots import choose
from harz_desktop.bots.simulation import keeping, playing
from harz_desktop.bots.simulation.batch import Batch
from harz_desktop.bots.simulation.faults import FaultKind
from harz_desktop.bots.simulation.keeping import keep_game
from harz_desktop.bots.simulation.measures import Key, Measure, Topic
from harz_desktop.bots.simulation.plan import GameJob, history_of
from harz_desktop.bots.simulation.playing import play
from harz_desktop.bots.simulation.summary import BatchSummary
from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, load
from harz_desktop.system.background import Service
from tests.support import simulation as bots
from tests.support.simulation import late_plan, new_plan


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


def test_results_do_not_depend_on_the_processes():
    plan = late_plan(5, rotate=True, keep_games=True)
    here = [play(plan, job, choose)._replace(seconds=0) for job in plan.jobs()]
    assert [result._replace(seconds=0) for result in Batch(plan, 3).results()] == here
    assert len({result.scores for result in here}) > 1


def test_rotation_gives_each_level_each_seat():
    plan = new_plan(4, ("strong", "easy", "easy"), rotate=True)
    assert [plan.seating(seed).index("strong") for seed in plan.seeds] == [0, 1, 2, 0]


def test_a_game_that_goes_wrong_does_not_stop_the_others(tmp_path):
    plan = new_plan(5, keep_games=True)
    results = list(Batch(plan, 1, bot=bots.faulty_bot).results())
    faults = {result.job.seed: str(result.fault) for result in results if result.fault}
    assert [result.job.seed for result in results] == [1, 2, 3, 4, 5]
    assert list(faults) == [bots.CRASHES, bots.REFUSED, bots.DIES]
    assert "KeyError: 'no such mine' in simulation.py" in faults[bots.CRASHES]
    assert "BidPremium(price=-5) is refused" in faults[bots.REFUSED]
    assert "status 7" in faults[bots.DIES]
    keep_game(tmp_path, plan, results[1])
    assert load(tmp_path / "seed-0002.harz").game.state.step == "dutch_buy"


@pytest.mark.parametrize("seed", [bots.CRASHES, bots.REFUSED, bots.DIES, bots.HANGS])
def test_a_users_bot_loses_the_game_that_it_makes_fail(seed):
    plan = new_plan(1, ("own", "easy", "own"))._replace(seeds=range(seed, seed + 1))
    summary, patience = BatchSummary(plan), 0.5 if seed == bots.HANGS else 60
    summary.add(*Batch(plan, 1, bot=bots.sore_loser, patience=patience).results())
    assert (summary.failed, summary.seeds_counted) == (1, 1)
    wins = [summary.estimate(Key(Topic.LEVEL, level, Measure.WINS)) for level in ("own", "easy")]
    assert [each.value for each in wins] == [0, 1]


def test_a_batch_on_a_shared_service_keeps_to_its_processes():
    with Service(bulk_processes=3) as service:
        before = len(multiprocessing.active_children())
        assert len(list(Batch(new_plan(4), 1, bot=bots.quitting_bot).results(service))) == 4
        assert len(multiprocessing.active_children()) == before + 1


def test_a_fault_numbers_its_move_as_the_saved_game_does():
    record = Record(["Ada", "Ben"])
    record.play(BidPremium(10))
    record.undo()
    record.play(BidPremium(20))
    plan = new_plan(1, history=history_of(record, record.current))._replace(starts=(record.game,))
    assert "at move 3 " in play(plan, GameJob(1, 0), lambda *_: None).fault.turn


def test_a_move_that_hangs_is_given_up():
    plan = new_plan(1)._replace(seeds=range(bots.HANGS, bots.HANGS + 1))
    (result,) = Batch(plan, bot=bots.faulty_bot, patience=0.5).results()
    assert (result.job.seed, result.fault.kind) == (bots.HANGS, FaultKind.STALLED)


def test_a_game_without_an_end_is_given_up(monkeypatch):
    monkeypatch.setattr(playing, "MOST_MOVES", 5)
    assert play(new_plan(1), GameJob(1, 0), choose).fault.kind is FaultKind.ENDLESS


def test_few_games_wait_behind_a_slow_one_and_stopping_keeps_them(qtbot):
    batch, results = Batch(new_plan(10**9), 2, bot=bots.bot_that_hangs_first), []
    thread = threading.Thread(target=lambda: results.extend(batch.results()))
    thread.start()
    try:
        qtbot.waitUntil(lambda: len(batch._finished) >= 15, timeout=60_000)
        qtbot.wait(300)
    finally:
        batch.stop()
        thread.join()
    assert [result.job.seed for result in results] == list(range(2, 17))


def test_memory_does_not_grow_with_the_games():
    plan, held = new_plan(150), []
    summary = BatchSummary(plan)
    tracemalloc.start()
    try:
        for result in Batch(plan, 1, bot=bots.quitting_bot).results():
            summary.add(result)
            if summary.played in (50, 150):
                held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    # One result alone takes over 10 kB.
    assert held[1] - held[0] < 100_000


def test_keeping_a_game_replaces_no_other(tmp_path):
    plan = new_plan(1, keep_games=True)
    result = play(plan, GameJob(1, 0), bots.quitting_bot)
    (tmp_path / "seed-0001.harz").write_text("played on")
    keep_game(tmp_path, plan, result)
    keep_game(tmp_path, plan, result)
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "seed-0001.harz",
        "seed-0001_2.harz",
    ]
    assert (tmp_path / "seed-0001.harz").read_text() == "played on"


def test_two_batches_in_one_folder_keep_both_games(tmp_path, monkeypatch):
    plan, write = new_plan(1, keep_games=True), keeping.write_atomically
    result = play(plan, GameJob(1, 0), bots.quitting_bot)

    def overtaken(path, data, hurry):
        monkeypatch.undo()
        keep_game(tmp_path, plan, result._replace(file=b"of the other batch"))
        write(path, data)

    monkeypatch.setattr(keeping, "write_atomically", overtaken)
    keep_game(tmp_path, plan, result)
    assert {path.read_bytes() for path in tmp_path.iterdir()} == {
        result.file,
        b"of the other batch",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_keeping_a_game_writes_through_no_link(tmp_path):
    plan = new_plan(1, keep_games=True)
    (tmp_path / "seed-0001.harz").symlink_to(tmp_path / "elsewhere")
    keep_game(tmp_path, plan, play(plan, GameJob(1, 0), bots.quitting_bot))
    assert not (tmp_path / "elsewhere").exists()
    assert load(tmp_path / "seed-0001_2.harz").game.finished
