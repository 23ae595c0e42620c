"""A user who gives the real window random commands, and knows which moves they have chosen."""

from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from harz_desktop.bots import choose
from harz_desktop.bots.review.review import Lapse
from harz_desktop.records import lines, load
from harz_desktop.records.lines import line_ids
from harz_desktop.records.node import START
from harz_desktop.ui import settings
from harz_desktop.ui.lessons.lesson import lessons
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.runs.run_tool import RunTool
from harz_desktop.ui.session import Mode
from harz_desktop.ui.turn.fields import PriceBox
from harz_desktop.ui.widgets.move_button import MoveButton
from harz_desktop.ui.workers import Job
from tests.support.window_driver import catch_up, click_on, hold, on_next_dialog, text_in

PATIENCE = 60_000
SHIFT = Qt.KeyboardModifier.ShiftModifier
INTERRUPTIONS = "await_hint", "wait", "await_tutor", "change_theme", "change_language", "pause"
IN_A_LESSON = "play", "click", "double_click", "hold_key", "type_text", "undo", "mark"


def shown(record):
    return (
        (record.names, record.controllers, record.orders),
        (record.nodes, record.children, record.current, record.line_end),
        record.game.state,
    )


class User:
    """Each command returns whether it was on offer. Timers run only where one waits."""

    def __init__(self, qtbot, window, rng, path):
        self.qtbot, self.window, self.rng, self.path = qtbot, window, rng, path
        self.editing = False
        self.seats = self.record.controllers
        """Who plays each seat of the game, as this user has said."""
        self.decides_at = None
        """The move after which the user's latest act may make one more."""
        self.trials = []
        """For each Try again: the user's seat, and the moves after which stand-ins may play."""
        self.unchosen = []
        """The moves of people's seats that go back to no act of theirs."""

    @property
    def session(self):
        return self.window.session

    @property
    def record(self):
        return self.session.record

    @property
    def screen(self):
        return self.window.game_screen

    def give(self, name):
        print(name, end=" ")  # A failure shows the way to it.
        offered = getattr(self, name)()
        catch_up()
        assert self.unchosen == []
        return offered

    def witness(self, play, session, *moves, **options):
        """Stands in for `Session.play`, through which every move in the window goes."""
        record, decision = session.record, session.game.decision
        before, seat, known = record.current, decision and decision.player, record.next_id
        trials = [(own, nodes) for own, nodes in self.trials if before in nodes]
        is_persons = seat is not None and self.seats[seat] == "human"
        ordered = any(order.seat == seat for order in record.orders)
        on_main_line = before in line_ids(record, lines.end_of(record, START))
        stood_in = any(own != seat for own, _ in trials) and not on_main_line
        chosen = self.decides_at == before
        if not play(session, *moves, **options):
            return False
        if is_persons and not (chosen or ordered or stood_in):
            self.unchosen.append(moves)
        self.decides_at = None
        for _, nodes in trials:
            nodes.update(range(known, record.next_id))
        return True

    @contextmanager
    def deciding(self):
        """The block is one deliberate act. An accepted run may still wait for its search."""
        self.decides_at = self.record.current
        yield
        tool = self.screen.director.tool
        if not (isinstance(tool, RunTool) and tool.editor.runs_when_found):
            self.decides_at = None

    def trigger(self, name):
        action = self.window.commands.actions[name]
        offered = action.isEnabled()
        action.trigger()
        return offered

    def play(self):
        if offered := self.screen.turn.isEnabled() and not self.session.game.finished:
            move = choose(self.session.game, "random", self.rng.getrandbits(16))
            with self.deciding():
                assert self.session.play(move)
        return offered

    def click(self, twice=False):
        """On a button or a row that makes a move, or on a place that the board offers."""
        view = self.screen.view
        spots = [(view.viewport(), view.mapFromScene(at)) for at in view.tool.targets()[:3]]
        buttons = [b for b in self.screen.column.findChildren(MoveButton) if self._is_in_reach(b)]
        spots += [(button, None) for button in buttons]
        if offered := bool(spots) and not self.screen.replay.running:
            for button in buttons:
                button.harmless = True  # Or it would wait by the clock until it has been seen.
            with self.deciding():
                click_on(*self.rng.choice(spots), twice=twice)
        return offered

    def double_click(self):
        return self.click(twice=True)

    def hold_key(self):
        if offered := self.session.mode is Mode.PLAYING:
            self.trigger(self.rng.choice(["board", "turn_dock"]))
            for key in (Qt.Key.Key_Down, self.rng.choice([Qt.Key.Key_Return, Qt.Key.Key_Space])):
                with self.deciding():
                    hold(self.window, key, flagged=self.rng.random() < 0.5)
        return offered

    def type_text(self):
        """Whatever comes between the letters, all of them land in the field."""
        self.session.replay(False)
        if not (field := self._go_into_a_field()):
            return False
        is_price = isinstance(field, PriceBox)
        words = ["1", "25", "0"] if is_price else ["so ", "r u ", "ok"]
        self._press("Ctrl+A")
        for place, word in enumerate(words):
            if place:
                # A pause would hand the dialog of a computer's seat back to it.
                self.give(self.rng.choice(INTERRUPTIONS[: -1 if is_price else None]))
            for letter in word:
                QTest.keyClick(self.window.focusWidget(), letter)
        landed = text_in(self.window.focusWidget())
        assert landed == "".join(words) + " M" * is_price, landed
        node = self.record.current
        self._press("Ctrl+Backspace", "Left", "Ctrl+Z")
        assert self.record.current == node
        if self.screen.marking.bar.isVisible():
            hold(self.window, Qt.Key.Key_Return)
        self.window.files.document.catch_up()  # Or the autosave would wait for a pause in typing.
        return self.trigger("board")

    def mark(self):
        view = self.screen.view
        if self.rng.random() < 0.3:
            return self.trigger(self.rng.choice(["clear_marks", "next_marks"]))
        centre = view.board.hex_centre(self.rng.choice(sorted(view.board.components.hexes)))
        QTest.mouseClick(
            view.viewport(), Qt.MouseButton.LeftButton, SHIFT, view.mapFromScene(centre)
        )
        return True

    def wait(self):
        if offered := self.session.mode is Mode.COMPUTER:
            self.qtbot.waitSignal(self.session.played, timeout=PATIENCE).wait()
        return offered

    def await_hint(self):
        if offered := self.hint():
            follow, node = self.screen.column.adviser.follow, self.record.current
            self._wait_until(lambda: follow.isVisible() or self.record.current != node)
        return offered

    def await_tutor(self):
        tutor = self.screen.column.tutor
        if offered := self.session.mode is not Mode.COMPUTER:
            self._wait_until(lambda: not any(job.wanted for job in tutor.findChildren(Job)))
        return offered

    def answer_tutor(self):
        tutor = self.screen.column.tutor
        if offered := self.await_tutor() and tutor.isVisible():
            click_on(self.rng.choice([tutor.back_button, tutor.keep_button]), twice=True)
        return offered

    def review(self, try_again=False):
        """Judging takes too long, so any of the last turns will do for a mistake."""
        if self.session.mode is Mode.COMPUTER:
            return False
        self.trigger("review")
        (review,) = (each for each in self.window.findChildren(ReviewWindow) if each.isVisible())
        review.cancel_button.click()
        if turns := [t for t in review.work.review.turns[-6:] if self.seats[t.seat] == "human"]:
            turn = self.rng.choice(turns)
            review.chosen = Lapse(review.work.review.turns.index(turn), turn, None)
            if try_again:
                self.trials.append((turn.seat, {turn.nodes[0].parent}))
                review.detail.retry_button.clicked.emit()
            else:
                review.detail.go_button.clicked.emit()
        review.close()
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()
        return bool(turns)

    def try_again(self):
        """The user then plays on for a while, as one does."""
        if offered := self.review(try_again=True):
            for name in ("play", "play", "wait", "play", "wait"):
                self.give(name)
        return offered

    def lesson(self):
        with self._away_from_the_game():
            self.window.files.start_lesson(self.rng.choice(lessons()))
            self.seats = ("human", "human")
            catch_up()
            for name in self.rng.choices(IN_A_LESSON, k=6):
                self.give(name)
        return True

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
        catch_up()
        choice = self.screen.docks["log"].widget().content.filter
        choice.who.setCurrentIndex(self.rng.randrange(choice.who.count()))
        choice.passes.click()
        return True

    def rematch(self):
        """And back to the old game, which has more to offer."""
        with self._away_from_the_game():
            self.trigger("rematch")
            assert (self.record.controllers, self.record.nodes) == (self.seats, {})
        return True

    def jump(self):
        if self.rng.random() < 0.5:
            return self.trigger(self.rng.choice(["back", "forward", "previous_round", "last"]))
        self.session.go_to(self.rng.choice(sorted(self.record.nodes)[-30:]))
        return True

    def delete_line(self):
        found = lines.all_lines(self.record)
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
            with self.deciding():
                panel.apply.click()
        return self.editing

    def hint(self):
        return self.trigger("hint")

    def pause(self):
        return self.trigger("bots_run")

    def step(self):
        """The computer makes one move, whoever's it is."""
        node = self.record.current
        if offered := self.trigger("bots_step"):
            with self.deciding():
                self.wait()
            assert self.record.current != node
        return offered

    def order(self):
        return self.trigger("order")

    def hand_over(self):
        def change(dialog):
            choice = self.rng.choice(dialog.seats.choices)
            level = "random" if choice.currentData() == "human" else "human"
            choice.setCurrentIndex(choice.findData(level))
            self.seats = tuple(dialog.seats.controllers())
            dialog.accept()

        on_next_dialog(change)
        return self.trigger("players")

    def change_language(self):
        other = "Deutsch" if settings.LANGUAGE.get() == "English" else "English"
        return self.trigger(f"{settings.LANGUAGE.key}={other}")

    def change_theme(self):
        other = "dark" if settings.SCHEME.get() == "light" else "light"
        return self.trigger(f"{settings.SCHEME.key}={other}")

    def save(self):
        assert self.window.files.save_to(self.path)
        assert shown(load(self.path)) == shown(self.record)
        return True

    def open(self):
        self.session.restore_all()
        self.path = self.path.with_stem(f"game {self.rng.getrandbits(32)}")
        self.save()
        before = self.session
        self.window.files.open(self.path)
        assert self.session is not before and shown(self.record) == shown(before.record)
        self.editing = False
        return True

    @contextmanager
    def _away_from_the_game(self):
        self.open()
        seats, trials, self.trials = self.seats, self.trials, []
        yield
        self.window.files.may_leave = lambda: True  # It would ask about a note in a lesson.
        self.window.files.open(self.path)
        del self.window.files.may_leave
        self.seats, self.trials, self.decides_at = seats, trials, None

    def _go_into_a_field(self):
        """Returns the field, or None if the one drawn by lot is not on offer."""
        name = self.rng.choice(["note", "name", "search", "label", "price"])
        if name == "label":
            self.trigger("label")
            field = self.screen.marking.bar.words
        elif name == "price":
            field = next(filter(self._is_in_reach, self.screen.turn.findChildren(PriceBox)), None)
        else:
            self.trigger(f"{(dock := 'log' if name == 'search' else 'lines')}_dock")
            catch_up()
            panel = self.screen.docks[dock].widget().content
            field = panel.filter.text if name == "search" else getattr(panel, name)
        catch_up()
        if not (field and field.isEnabled()):
            return None
        print(f"({name})", end=" ")
        click_on(field)
        return field

    def _is_in_reach(self, widget):
        return widget.isEnabled() and widget.visibleRegion().contains(widget.rect().center())

    def _press(self, *keys):
        for each in keys:
            QTest.keySequence(self.window.focusWidget(), QKeySequence(each))

    def _wait_until(self, holds):
        self.qtbot.waitUntil(holds, timeout=PATIENCE)
