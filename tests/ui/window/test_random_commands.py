"""The real window under random commands. Timers run only where a command waits, so seeds repeat."""

from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from harz_desktop.bots import choose
from harz_desktop.records import lines, load
from harz_desktop.records.autosave import data_folder
from harz_desktop.ui import settings
from harz_desktop.ui.runs.searcher import searcher
from harz_desktop.ui.session import Mode, awaits_receiver
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import on_next_dialog

SEED = 1
PATIENCE = 60_000
LEAST, MOST = 80, 1000
"""Commands. In between, the test ends once it has met each mode and each command has worked."""
COMMANDS = {
    "play": 10,
    "wait": 6,
    "undo": 4,
    "redo": 2,
    "turn_again": 2,
    "replay": 3,
    "switch": 1,
    "filter_log": 1,
    "rematch": 1,
    "jump": 3,
    "delete_line": 2,
    "toggle_editor": 3,
    "edit": 3,
    "hint": 2,
    "pause": 3,
    "step": 2,
    "order": 3,
    "hand_over": 2,
    "change_language": 1,
    "save": 2,
    "open": 1,
}


def shown(record):
    return (
        (record.names, record.controllers, record.orders),
        (record.nodes, record.children, record.current, record.line_end),
        record.game.state,
    )


class User:
    """Each command says whether it was on offer."""

    def __init__(self, qtbot, window, rng, path):
        self.qtbot, self.window, self.rng, self.path = qtbot, window, rng, path
        self.editing = False

    @property
    def session(self):
        return self.window.session

    @property
    def screen(self):
        return self.window.game_screen

    def trigger(self, name):
        action = self.window.commands.actions[name]
        offered = action.isEnabled()
        action.trigger()
        return offered

    def play(self):
        if offered := self.screen.turn.isEnabled() and not self.session.game.finished:
            assert self.session.play(choose(self.session.game, "random", self.rng.getrandbits(16)))
        return offered

    def wait(self):
        if offered := self.session.mode is Mode.COMPUTER:
            self.qtbot.waitSignal(self.session.played, timeout=PATIENCE).wait()
        return offered

    def undo(self):
        return self.trigger("undo")

    def redo(self):
        return self.trigger("redo")

    def turn_again(self):
        return self.trigger("turn_again")

    def replay(self):
        self.trigger("replay")
        for _ in range(self.rng.randrange(3)):
            if self.screen.replay.running:
                self.screen.replay.advance()
        return self.screen.replay.running

    def switch(self):
        return self.trigger(self.rng.choice(["gains", "motion"]))

    def filter_log(self):
        self.trigger("log_dock")
        QApplication.sendPostedEvents()
        choice = self.screen.docks["log"].widget().content.filter
        choice.who.setCurrentIndex(self.rng.randrange(choice.who.count()))
        choice.passes.click()
        return True

    def rematch(self):
        """And back to the old game, which has more to offer."""
        self.open()
        old = self.session.record
        self.trigger("rematch")
        assert (self.session.record.controllers, self.session.record.nodes) == (old.controllers, {})
        self.window.files.start(old)
        return True

    def jump(self):
        if self.rng.random() < 0.5:
            return self.trigger(self.rng.choice(["back", "forward", "previous_round", "last"]))
        self.session.go_to(self.rng.choice(sorted(self.session.record.nodes)[-30:]))
        return True

    def delete_line(self):
        found = lines.all_lines(self.session.record)
        if len(found) > 1:
            self.session.delete_line(self.rng.choice(found).end)
        return len(found) > 1

    def toggle_editor(self):
        self.editing = not self.editing
        return self.trigger("editor" if self.editing else "turn_dock")

    def edit(self):
        if self.editing:
            panel = self.screen.docks["editor"].panel
            self.rng.choice(panel.players.cash).stepUp()
            panel.apply.click()
        return self.editing

    def hint(self):
        return self.trigger("hint")

    def pause(self):
        return self.trigger("bots_run")

    def step(self):
        return self.trigger("bots_step")

    def order(self):
        return self.trigger("order")

    def hand_over(self):
        def change(dialog):
            choice = self.rng.choice(dialog.seats.choices)
            level = "random" if choice.currentData() == "human" else "human"
            choice.setCurrentIndex(choice.findData(level))
            dialog.accept()

        on_next_dialog(change)
        return self.trigger("players")

    def change_language(self):
        other = "Deutsch" if settings.LANGUAGE.get() == "English" else "English"
        return self.trigger(f"{settings.LANGUAGE.key}={other}")

    def save(self):
        assert self.window.files.save_to(self.path)
        assert shown(load(self.path)) == shown(self.session.record)
        return True

    def open(self):
        while self.session.deleted:
            self.session.restore_line()
        self.save()
        before = self.session
        self.window.files.open(self.path)
        assert self.session is not before and shown(self.session.record) == shown(before.record)
        self.editing = False
        return True

    def check_controls(self):
        session, screen, actions = self.session, self.screen, self.window.commands.actions
        mode, game, record = session.mode, session.game, session.record
        assert (mode is Mode.REVIEWING) == screen.replay.running
        assert mode is Mode.REVIEWING or (mode is Mode.EDITING) == self.editing
        assert screen.turn.isEnabled() == (mode is Mode.PLAYING)
        may_move = mode is Mode.PLAYING and not game.finished
        assert actions["hint"].isEnabled() == screen.column.strip.hint.isEnabled() == may_move
        assert actions["replay"].isEnabled() == may_move
        assert not (mode in (Mode.COMPUTER, Mode.EDITING) and screen.column.summary.isVisible())
        assert screen.column.ending.isVisibleTo(screen.column) == game.finished
        assert actions["order"].isEnabled() == (not screen.column.strip.order.isHidden())
        for name in ("bots_run", "bots_step"):
            assert actions[name].isEnabled() == (mode is not Mode.EDITING and not game.finished)
        if not may_move:
            assert not (screen.director.tool or actions["order"].isEnabled())
            assert screen.column.adviser.isHidden()
        elif self.window.autoplay.running:
            assert not awaits_receiver(game)
            assert record.controllers[game.decision.player] == "human"
        assert all(record.controllers[order.seat] == "human" for order in record.orders)
        assert game.state == record.game.state

    def check_autosave(self):
        """But for the place in the game, which follows after a pause."""
        latest = max(data_folder().rglob("*.harz"), key=lambda path: path.stat().st_mtime_ns)
        kept, record = load(latest), self.session.record
        assert (kept.nodes, kept.controllers) == (record.nodes, record.controllers)
        assert kept.orders == record.orders


def test_controls_fit_the_mode_and_what_is_saved_opens_as_shown(
    qtbot, window, monkeypatch, tmp_path
):
    monkeypatch.setattr("harz_desktop.ui.autoplay.driver.random", Random(SEED))
    settings.BOT_PAUSE.set(0)
    window.files.start(played_up_to(record_before("sim_17", lambda node: node.id >= 140)))
    rng = Random(SEED)
    user, given, modes = User(qtbot, window, rng, tmp_path / "game.harz"), set(), set()
    for count, name in enumerate(rng.choices(list(COMMANDS), list(COMMANDS.values()), k=MOST)):
        if count >= LEAST and (modes, given) == (set(Mode), set(COMMANDS)):
            break
        print(name, end=" ")  # A failure shows the way to it.
        if getattr(user, name)():
            given.add(name)
        QApplication.sendPostedEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        user.check_controls()
        user.check_autosave()
        modes.add(window.session.mode)
    user.open()
    searcher().shut_down()
    assert (modes, set(COMMANDS) - given) == (set(Mode), set())
