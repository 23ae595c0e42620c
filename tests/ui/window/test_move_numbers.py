"""The window numbers an export's moves as `--before` does."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QToolTip

from harz_desktop.engine import EndGame
from harz_desktop.printing.options import PrintoutKind
from harz_desktop.printing.subject import subject_of
from harz_desktop.records.autosave import recoverable
from harz_desktop.ui.lines.note import NoteField
from harz_desktop.ui.lines.panel import LinesPanel
from harz_desktop.ui.lines.timeline import Timeline
from harz_desktop.ui.panels.log import LogPanel
from harz_desktop.ui.printouts.subject_form import SubjectForm
from tests.support.dialog_driver import settle
from tests.support.games import OWN_PATHS, opened

RUN = 265
"""The action of a run in sim_17, whose node has a lower id."""


def node_of_run():
    record = opened("sim_17").record
    return next(node for node in record.nodes if record.number_of(node) == RUN)


def caption(window):
    window.game_screen.show_dock("lines")
    settle()
    return window.findChild(NoteField).caption.text()


def variation_title(window):
    return window.findChild(LinesPanel).tree.topLevelItem(0).child(0).text(0)


def test_the_numbers_are_the_exports_until_the_game_is_saved(qtbot, window, tmp_path):
    window.files.open(OWN_PATHS["sim_17"])
    session, node = window.session, node_of_run()
    window.game_screen.show_dock("log")
    settle()
    timeline, log = window.findChild(Timeline), window.findChild(LogPanel)
    last = session.record.number_of(session.record.current)
    end = QPoint(timeline.width() - 1, 5)
    qtbot.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=end)
    assert f"Move {last} of {last}" in QToolTip.text() and last != session.record.current
    place = [entry.node for entry in log.view.entries].index(node)
    assert log.view.rows[place].sentences[-1] == f"Move {RUN}"
    session.go_to(node - 1)
    session.play(EndGame())
    session.go_to(node)
    window.files.close()
    window.files.resume(*recoverable())
    assert caption(window) == f"Note on move {RUN}" and node != RUN
    assert variation_title(window) == f"From move {RUN}: End the game"
    window.files.save_to(tmp_path / "game.harz")
    assert caption(window) == f"Note on move {node}"
    assert variation_title(window) == f"From move {node}: End the game"
    assert f"game.harz: move {last} has become" in window.notices.notices["file"].text.text()
    window.files.close()
    window.files.resume(*recoverable())
    assert caption(window) == f"Note on move {node}"


def test_the_field_for_changes_since_a_move_takes_the_exports_numbers(qtbot):
    game = opened("sim_17")
    subject = subject_of(game.game, game.record, game.record.current)
    form = SubjectForm(subject, routes=False, in_view=None)
    form.changes.click()
    gap = next(number for number in range(1, RUN) if number not in subject.earlier)
    after_gap = min(number for number in subject.earlier if number > gap)
    for typed, taken in [(RUN, RUN), (gap, after_gap)]:
        form.since.selectAll()
        qtbot.keyClicks(form.since, str(typed))
        qtbot.keyClick(form.since, Qt.Key.Key_Enter)
        since = form.subject(PrintoutKind.BOARD).since
        assert (since.move, since.game.state) == (taken, game.before(taken).state)
    form.since.stepDown()
    assert form.since.text() == str(gap - 1)
