import errno
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote

import pytest

from harz_desktop.engine import BidPremium, EndGame
from harz_desktop.records import BadRecord, Record, lines, load, save
from harz_desktop.records.autosave import KEPT_SLOTS, Autosave, discard, recoverable
from harz_desktop.records.content import Origin, checksum_of
from harz_desktop.records.problems import Cause


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "slots"


@pytest.fixture
def record():
    record = Record(["Ada", "Ben"])
    record.play(BidPremium(10))
    return record


@pytest.fixture
def start_window(folder):
    windows = []

    def start(name):
        script = Path(__file__).with_name("autosaving_window.py")
        windows.append(
            subprocess.Popen([sys.executable, script, folder, name], stdout=subprocess.PIPE)
        )
        for _ in range(2):
            assert windows[-1].stdout.readline()
        return windows[-1]

    yield start
    for window in windows:
        window.kill()
        window.communicate()


def left(folder, record, file=None, edited=False):
    slot = Autosave(folder)
    slot.write(record, Origin(file, None, checksum_of(file)) if file else Origin(), edited)
    slot.close()
    return slot.path


def resume(found):
    slot, _ = Autosave.take_over(found.path)
    return slot, slot.read()


def kill(window):
    """How many moves it had reported as autosaved."""
    window.kill()
    window.wait()
    return max([2, *map(int, window.stdout.read().split())])


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_at_any_moment_loses_no_autosaved_move(folder, start_window, seed):
    window = start_window("Ada")
    time.sleep(random.Random(seed).uniform(0, 0.1))
    reported = kill(window)
    (found,) = recoverable(folder)
    slot, opened = resume(found)
    assert reported <= len(opened.record.nodes) <= reported + 1
    assert len(load(folder.parent / "Ada.harz").nodes) >= reported - 1
    slot.close()
    assert discard(found)
    assert list(folder.iterdir()) == []


def test_two_windows_keep_out_of_each_others_way(folder, start_window):
    ada, cleo = start_window("Ada"), start_window("Cleo")
    assert recoverable(folder) == []
    kill(ada)
    assert [found.names[0] for found in recoverable(folder)] == ["Ada"]
    assert cleo.poll() is None
    kill(cleo)
    assert sorted(load(found.path).names[0] for found in recoverable(folder)) == ["Ada", "Cleo"]


def test_a_slot_tells_of_its_game(folder, record, tmp_path):
    origin = tmp_path / "Spiel 100% ü .harz"
    record.controllers = ["human", "easy"]
    left(folder, record, origin)
    (found,) = recoverable(folder)
    assert found[2:6] == (("Ada", "Ben"), 1, False, Origin(origin))
    slot, opened = resume(found)
    assert (opened.record.nodes, opened.record.controllers) == (record.nodes, ("human", "easy"))
    slot.close()


def test_only_one_window_takes_a_slot_over(folder, record):
    left(folder, record)
    (found,) = recoverable(folder)
    slot, _ = resume(found)
    with pytest.raises(BadRecord) as caught:
        resume(found)
    assert caught.value.problem.cause is Cause.IN_USE
    discard(found)
    slot.close()
    assert recoverable(folder) == [found]
    discard(found)
    assert recoverable(folder) == []


def test_a_damaged_slot_is_offered_and_kept(folder, record):
    record.play(BidPremium(20))
    path = left(folder, record)
    path.write_bytes(path.read_bytes()[:-20])
    (found,) = recoverable(folder)
    with pytest.raises(BadRecord) as caught:
        resume(found)
    assert (found.saved, caught.value.partial.current) == (False, 1)
    assert recoverable(folder) == [found]


def test_a_failed_write_keeps_the_slot_and_the_next_one_catches_up(folder, record, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    slot = Autosave(folder)
    slot.write(record, Origin(), True)
    record.play(BidPremium(20))
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(os, "fsync", full)
        slot.write(record, Origin(), True)
    assert load(slot.path).current == 1
    slot.write(record, Origin(), True)
    assert load(slot.path).current == 2
    slot.close()


def test_only_what_a_file_holds_is_cleared_away(folder, record, tmp_path):
    save(record, file := tmp_path / "game.harz")
    gone, other = (Path(shutil.copy(file, tmp_path / name)) for name in ("gone", "other"))
    unsaved = [left(folder, record, each) for each in (None, gone, other)]
    gone.unlink()
    save(Record(record.names), other)
    record.play(EndGame())
    unsaved += [left(folder, record), left(folder, record, file, edited=True)]
    for path in unsaved:
        os.utime(path, (10**9, 10**9))
    for _ in range(KEPT_SLOTS + 2):
        left(folder, load(file), file)
    kept = recoverable(folder)
    assert sorted(each.path for each in kept[KEPT_SLOTS:]) == sorted(unsaved)
    assert [each.saved for each in kept] == [True] * KEPT_SLOTS + [False] * len(unsaved)


@pytest.mark.parametrize(
    ("change", "still_saved"),
    [
        (lambda record: record.go_to(0), True),
        (lambda record: record.play(BidPremium(50)), True),
        (lambda record: lines.annotate(record, 2, "More"), True),
        (lambda record: lines.annotate(record, 1, "Other"), False),
        (lambda record: lines.delete(record, 2), False),
        (lambda record: lines.promote(record, 2), False),
        (lambda record: record.rename(["Ada", "Bea"]), False),
    ],
)
def test_a_file_that_has_only_grown_still_holds_the_game(
    folder, record, tmp_path, change, still_saved
):
    lines.annotate(record, 1, "Mine")
    record.undo()
    record.play(BidPremium(20))
    save(record, file := tmp_path / "game.harz.gz")
    left(folder, record, file)
    change(record)
    save(record, file)
    assert recoverable(folder)[0].saved is still_saved


def test_a_slot_that_has_lost_its_file_since_it_was_listed_is_not_discarded(
    folder, record, tmp_path
):
    save(record, file := tmp_path / "game.harz")
    left(folder, record, file)
    (found,) = recoverable(folder)
    file.unlink()
    assert (found.saved, discard(found), found.path.exists()) == (True, False, True)


VERSION_1 = """{
  "format": "harz",
  "version": 1,
  %s"players": [{"name": "Ada", "controller": "human"}, {"name": "Ben", "controller": "human"}],
  "house_rules": {},
  "current": 1,
  "line_end": 1,
  "next_id": 2,
  "moves": [
    {"id":1,"parent":0,"step":"premium_bid","actor":0,"move":{"type":"bid_premium","price":%d}}
  ]
}
"""


@pytest.mark.parametrize(("bid_in_file", "saved"), [(10, True), (20, False), (None, False)])
def test_an_autosave_of_version_1_is_judged_by_its_content(
    folder, record, tmp_path, bid_in_file, saved
):
    file = tmp_path / "game.harz"
    if bid_in_file:
        file.write_text(VERSION_1 % ("", bid_in_file))
    info = f'"origin": "{quote(str(file))}", "unsaved": false, "finished": true, "move_count": 1'
    folder.mkdir()
    (folder / "old.harz").write_text(VERSION_1 % (f'"autosave": {{{info}}},', 10))
    (found,) = recoverable(folder)
    slot, opened = resume(found)
    slot.close()
    assert (found.saved, found.origin.own, opened.record.nodes) == (saved, file, record.nodes)


def test_what_a_kill_in_the_first_write_leaves_is_cleared_away(folder):
    folder.mkdir()
    (folder / "x.lock").touch()
    (folder / ".x.harz.0123abcd.tmp").write_text("{")
    assert (recoverable(folder), list(folder.iterdir())) == ([], [])
