import errno
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harz_desktop.engine import BidPremium, EndGame
from harz_desktop.records import BadRecord, Record, load
from harz_desktop.records.autosave import KEPT_SLOTS, Autosave, discard, recoverable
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


def left(folder, record, unsaved=True, origin=None):
    slot = Autosave(folder)
    slot.write(record, origin, unsaved)
    slot.close()
    return slot.path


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
    slot, opened = Autosave.resume(found)
    assert reported <= len(opened.record.nodes) <= reported + 1
    assert len(load(folder.parent / "Ada.harz").nodes) >= reported - 1
    slot.discard()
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
    left(folder, record, origin=origin)
    (found,) = recoverable(folder)
    assert found[2:] == (("Ada", "Ben"), 1, origin, True, False)
    slot, opened = Autosave.resume(found)
    assert (opened.record.nodes, opened.record.controllers) == (record.nodes, ("human", "easy"))
    slot.close()


def test_only_one_window_takes_a_slot_over(folder, record):
    left(folder, record)
    (found,) = recoverable(folder)
    slot, _ = Autosave.resume(found)
    with pytest.raises(BadRecord) as caught:
        Autosave.resume(found)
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
        Autosave.resume(found)
    assert (found.unsaved, caught.value.partial.current) == (True, 1)
    assert recoverable(folder) == [found]


def test_a_failed_write_keeps_the_slot_and_the_next_one_catches_up(folder, record, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    slot = Autosave(folder)
    slot.write(record, None, True)
    record.play(BidPremium(20))
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(os, "fsync", full)
        slot.write(record, None, True)
    assert load(slot.path).current == 1
    slot.write(record, None, True)
    assert load(slot.path).current == 2
    slot.close()


def test_only_saved_and_finished_games_are_cleared_away(folder, record):
    unsaved = left(folder, record)
    os.utime(unsaved, (10**9, 10**9))
    for _ in range(KEPT_SLOTS):
        left(folder, record, unsaved=False)
    record.play(EndGame())
    left(folder, record)
    kept = recoverable(folder)
    assert (len(kept), kept[-1].path) == (KEPT_SLOTS + 1, unsaved)


def test_what_a_kill_in_the_first_write_leaves_is_cleared_away(folder):
    folder.mkdir()
    (folder / "x.lock").touch()
    (folder / ".x.harz.0123abcd.tmp").write_text("{")
    assert (recoverable(folder), list(folder.iterdir())) == ([], [])
