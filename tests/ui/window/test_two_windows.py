"""A seeded state machine: whatever the user did and never chose to give up can still be opened.

Each move and each note is a number of its own, so that it can be looked for everywhere.
"""

import errno
import os
import random
from contextlib import suppress
from functools import cache
from itertools import count

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from harz_desktop.engine import EndGame
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.records import BadRecord, Record, autosave, lines, save
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.site.exporting import write_export
from harz_desktop.ui import save_dialog
from harz_desktop.ui.start import kept_games
from harz_desktop.ui.window import files, leaving

NAMES = ["Ada", "Ben"]
STEPS = 200


def work_of(nodes):
    moves = {node.move.changes[0] for node in nodes if isinstance(node.move, Edit)}
    return moves | {node.note for node in nodes if node.note}


@cache
def work_in(data):
    try:
        return work_of(read_game(data).record.nodes.values())
    except BadRecord as error:
        return work_of(error.partial.nodes.values()) if error.partial else set()


def work_at(path):
    return work_in(path.read_bytes()) if path and path.exists() else set()


class Window(QWidget):
    """The parts of a window that deal with files. Its list is often stale."""

    def __init__(self):
        super().__init__()
        self.files, self.kept = files.Files(self), kept_games.KeptGames()
        self.kept.resumed.connect(self.files.resume)

    @property
    def session(self):
        return self.files.document.session

    def shown(self):
        return work_of(self.session.record.nodes.values()) if self.files.document else set()

    def deleted(self):
        cuttings = self.session.deleted if self.files.document else ()
        return work_of([node for cutting in cuttings for node in cutting.nodes])


class Desk:
    def __init__(self, seed, folder):
        self.random, self.numbers, self.folder = random.Random(seed), count(1), folder
        self.paths = [folder / name for name in ("a.harz", "b.harz", "c.harz.gz")]
        self.windows, self.copies = [Window(), Window()], [write_export(Record(NAMES))]
        self.window = self.windows[0]
        self.disk_is_full = False
        self.taken_out = set()
        """Work that the user has removed from a game for good, so that copies may follow."""
        self.given_up = set()
        """Work that the user has put at risk in this step."""

    def all_work(self):
        on_disk = map(work_at, [*self.paths, *self.folder.glob("data/autosave/*.harz")])
        return set().union(*on_disk, *(each.shown() | each.deleted() for each in self.windows))

    def step(self):
        if self.random.random() < 0.15:
            self.window = self.random.choice(self.windows)
        self.given_up = set()
        before = self.all_work()
        acts = [self.start, self.open, self.open, self.paste, self.meddle, self.fill_or_free_disk]
        if self.window.files.document:
            acts += [self.play, self.save, self.close] * 4
            acts += [
                self.note,
                self.note,
                self.jump,
                self.end,
                self.delete,
                self.save_as,
                self.crash,
            ]
        else:
            acts += [self.resume] * 6 + [self.discard]
        act = self.random.choice(acts)
        act()
        assert before - self.all_work() <= self.given_up | self.taken_out, act.__name__
        for window in self.windows:
            if (document := window.files.document) and not document.unsaved:
                assert window.shown() <= work_at(document.origin.file), act.__name__

    # The user's answers

    def ask(self, parent, headline, detail, answers, last_destroys=False):
        place = self.random.choice([*range(len(answers)), *range(len(answers)), None])
        answer, window = place is not None and answers[place], self.window
        if answer == "Replace it":
            self.given_up |= work_at(window.files.document.origin.own)
        elif answer == "Discard" and not detail.startswith("All of it is saved"):
            self.given_up |= work_at(window.kept.games[window.kept.list.currentRow()].path)
        elif answer == "Don't save" and "are lost" in detail:
            self.given_up |= window.shown()
        elif answer == "Don't restore":
            self.taken_out |= window.deleted()
        return place

    def choose_file(self, *_):
        path = self.random.choice(self.paths)
        self.given_up |= work_at(path)  # The system's dialog has asked.
        return str(path), ""

    def sync(self, _):
        if self.disk_is_full:
            raise OSError(errno.ENOSPC, "full")

    # In a window

    def start(self):
        self.window.files.start(Record(NAMES))

    def open(self):
        self.window.files.open(self.random.choice(self.paths))

    def paste(self):
        QApplication.clipboard().setText(write_harz(self.played_on(Record(NAMES))).decode())
        old = self.window.files.document
        self.window.files.paste()
        if self.window.files.document is not old and not self.disk_is_full:
            assert self.window.shown() <= set().union(*map(work_at, self.folder.rglob("*.harz")))

    def play(self):
        if self.window.session.game.finished:
            self.jump()
        else:
            assert self.window.session.play(self.new_move())

    def note(self):
        """The window hears of a note only once the typing pauses."""
        record = self.window.session.record
        if record.current:
            self.taken_out.add(record.nodes[record.current].note)
            lines.annotate(record, record.current, f"Note {next(self.numbers)}")
            if self.random.random() < 0.5:
                self.fill_or_free_disk()
                self.close()

    def jump(self):
        self.window.session.go_to(self.random.choice([0, *self.window.session.record.nodes]))

    def end(self):
        self.window.session.play(EndGame())

    def delete(self):
        if len(found := lines.all_lines(self.window.session.record)) > 1:
            self.window.session.delete_line(self.random.choice(found).end)

    def save(self):
        if self.window.files.save():
            assert not self.window.files.document.unsaved

    def save_as(self):
        self.window.files.save_as()

    def close(self):
        if self.window.files.close():
            for window in self.windows:
                if window is self.window or self.random.random() < 0.5:
                    window.kept.refresh()

    def crash(self):
        """After a move whose autosave has worked."""
        document = self.window.files.document
        if not self.disk_is_full and self.window.session.play(self.new_move()):
            self.taken_out |= self.window.deleted()
            self.window.files.document = None
            document._pause.stop()
            document._slot._lock.release()

    def resume(self):
        self.press(self.window.kept.resume)

    def discard(self):
        self.press(self.window.kept.discard)

    def press(self, button):
        if games := self.window.kept.games:
            self.window.kept.list.setCurrentRow(self.random.randrange(min(len(games), 2)))
            button.click()

    # From outside

    def meddle(self):
        """Deletes a file, or puts another version in its place and keeps the time."""
        path = self.random.choice(self.paths)
        self.given_up |= work_at(path)
        self.copies += [each.read_bytes() for each in self.paths if each.exists()]
        self.disk_is_full, time = False, path.stat().st_mtime_ns if path.exists() else 10**18
        match self.random.choice(["delete", "copy", "cut", "play"]):
            case "delete":
                path.unlink(missing_ok=True)
                return
            case "copy":
                path.write_bytes(self.random.choice(self.copies))
            case "cut":
                path.write_bytes(self.copies[-1][:-20])
            case "play":
                record = Record(NAMES)
                with suppress(BadRecord, OSError):
                    record = read_game(path.read_bytes()).record
                save(self.played_on(record), path)
        os.utime(path, ns=(time, time))

    def fill_or_free_disk(self):
        self.disk_is_full = self.random.random() < 0.3

    def new_move(self):
        return Edit((SetCash(0, 2000 + next(self.numbers)),))

    def played_on(self, record):
        if not record.game.finished:
            record.play(self.new_move())
        return record


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_lost(qtbot, tmp_path, monkeypatch, seed):
    desk = Desk(seed, tmp_path)
    monkeypatch.setattr(autosave, "KEPT_SLOTS", 1)
    monkeypatch.setattr(autosave, "_PATIENCE", 0)
    monkeypatch.setattr(os, "fsync", desk.sync)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", desk.choose_file)
    for module in (files, leaving, kept_games, save_dialog):
        monkeypatch.setattr(module, "ask", desk.ask)
    for module in (files, leaving):
        monkeypatch.setattr(module, "tell", lambda *_: None)
    try:
        for _ in range(STEPS):
            desk.step()
    finally:
        for window in desk.windows:
            window.files.let_go()
