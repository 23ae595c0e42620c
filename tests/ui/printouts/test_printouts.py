import pypdfium2 as pdfium
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QPageRanges, QPageSize, QPalette
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QWidget

from harz_desktop.analysis.board_part import read_part
from harz_desktop.engine import PayOut
from harz_desktop.printing.captions import moment_of
from harz_desktop.printing.subject import Subject
from harz_desktop.records.marks import Label
from harz_desktop.ui import save_dialog
from harz_desktop.ui.printouts import LegendView, copy_board, export_game, print_game
from harz_desktop.ui.printouts.export_dialog import ExportDialog
from harz_desktop.ui.printouts.print_dialog import PrintDialog
from harz_desktop.ui.printouts.printout_dialog import PrintoutDialog
from tests.printing.reading import millimetres, subject, text_of
from tests.support.sessions import session_before

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE")
    monkeypatch.setattr(PrintoutDialog, "last_options", None)
    monkeypatch.setattr(ExportDialog, "last_folder", None)
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def choose_file(monkeypatch):
    return lambda path: monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(path), "")
    )


@pytest.fixture
def choose_printer(monkeypatch, folder):
    def choose(paper, pages="", file="a.pdf"):
        def answer(dialog):
            dialog.printer().setOutputFileName(str(folder / file))
            dialog.printer().setPageSize(QPageSize(paper))
            dialog.printer().setPageRanges(QPageRanges.fromString(pages))
            return True

        monkeypatch.setattr(QPrintDialog, "exec", answer)

    return choose


def shown(qtbot, dialog, kind="board"):
    qtbot.addWidget(dialog)
    dialog.show()
    dialog.form.kind.setCurrentIndex(dialog.form.kind.values.index(tuple(kind.split(","))))
    return dialog


def press_enter_in_the_dialog(qtbot):
    QTimer.singleShot(
        0, lambda: qtbot.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Return)
    )


def test_export_writes_the_position_shown_under_its_players_and_no_file_name(
    qtbot, folder, choose_file
):
    window = QWidget()
    qtbot.addWidget(window)
    window.setWindowFilePath("Sunday.harz")
    choose_file(folder / "a")
    press_enter_in_the_dialog(qtbot)
    (path,) = export_game(session_before("sim_17", PayOut, 45), window, ".pdf")
    assert path == folder / "a.pdf"
    text = text_of(*pdfium.PdfDocument(path.read_bytes()))
    assert (
        "Harzbahn 1873 · Player 1, Player 2, Player 3 Turn 8 · Operating round 1 of 2 · Phase 4"
        in text
    )


def test_the_preview_follows_the_options(qtbot):
    dialog = shown(qtbot, ExportDialog(subject("sim_05"), ".png"))
    form, preview = dialog.form, dialog.preview
    assert dialog.minimumSizeHint().height() < 700
    assert form.shown.run.isVisible() and form.dpi.isVisible() and not form.hex_size.isVisible()
    coloured = preview.sheet.grab().toImage()
    qtbot.keyClick(form.save_ink, Qt.Key.Key_Space)
    assert preview.sheet.grab().toImage() != coloured
    qtbot.keyClicks(form.kind, "P")
    qtbot.mouseClick(preview.on, LEFT)
    assert preview.counter.text() == "Page 2 of 5"
    qtbot.keyClicks(form.paper, "A3")
    assert preview.counter.text() == "Page 1 of 3"
    qtbot.keyClick(form.shown.empty, Qt.Key.Key_Space)
    assert form.subject.game is None and not form.shown.run.isVisible()


def test_a_snapshot_is_put_together_in_the_dialog(qtbot, folder, choose_file):
    late = subject("sim_05")._replace(title="", marks=(Label("D9", "Look"),))
    in_view = read_part("D9:F15", late.components)
    dialog = shown(qtbot, ExportDialog(late, ".pdf", in_view=in_view))
    form = dialog.form.shown
    qtbot.keyClicks(form.hexes, "D9:")
    assert "opposite corners" in dialog.message.text() and not dialog.go.isEnabled()
    qtbot.mouseClick(form.view, LEFT)
    qtbot.keyClicks(form.title, "<i>Why?")
    form.run.setCurrentIndex(form.run.findText("Last run of HBE", Qt.MatchFlag.MatchStartsWith))
    form.changes.click()
    assert "Operating round 3 of 3" in moment_of(Subject(dialog.form.subject.since.game))
    form.since.setValue(1)
    assert dialog.form.subject.marks and form.marks.isVisible()
    form.marks.click()
    choose_file(folder / "a.pdf")
    qtbot.mouseClick(dialog.go, LEFT)
    text = text_of(*pdfium.PdfDocument((folder / "a.pdf").read_bytes()))
    assert all(each in text for each in ("<i>Why?", "Last run: HBE", "since move 1 ", "Thale"))
    assert "Look" not in text and "Wernigerode" not in text


def test_without_a_game_only_the_pages_that_need_none_are_offered(qtbot):
    dialog = shown(qtbot, PrintDialog(Subject()))
    kind = dialog.form.kind
    assert [",".join(kinds) for kinds in kind.values] == [
        "board",
        "poster",
        "tiles",
        "aids",
        "poster,tiles,aids",
    ]


def test_cancel_stops_a_long_job_and_keeps_the_dialog(qtbot, folder, choose_file):
    dialog = shown(qtbot, ExportDialog(Subject(), ".pdf"), "tiles")
    choose_file(folder / "a.pdf")
    dialog.bar.valueChanged.connect(lambda done: done == 2 and dialog.cancel.click())
    qtbot.mouseClick(dialog.go, LEFT)
    assert (dialog.bar.value(), dialog.message.text()) == (2, "Cancelled.")
    assert dialog.isVisible() and dialog.go.isEnabled() and not list(folder.iterdir())


def test_a_fault_is_told_and_another_place_can_be_tried(qtbot, folder, choose_file):
    dialog = shown(qtbot, ExportDialog(Subject(), ".svg"))
    choose_file(folder / "none" / "a.svg")
    qtbot.mouseClick(dialog.go, LEFT)
    assert dialog.message.isVisible() and "a.svg cannot be written" in dialog.message.text()
    choose_file(folder / "a.svg")
    qtbot.mouseClick(dialog.go, LEFT)
    assert dialog.written == list(folder.iterdir()) != []
    assert not dialog.isVisible()


def test_the_games_own_file_is_not_replaced(qtbot, folder, choose_file):
    (game := folder / "game.pdf").write_text("a game")
    choose_file(game)
    dialog = shown(qtbot, ExportDialog(Subject(), ".pdf", str(game)))
    qtbot.mouseClick(dialog.go, LEFT)
    assert ("original" in dialog.message.text(), game.read_text()) == (True, "a game")


@pytest.mark.parametrize(("answer", "files"), [(None, 1), (0, 5)])
def test_numbered_files_are_replaced_only_with_leave(
    qtbot, folder, choose_file, monkeypatch, answer, files
):
    (folder / "a-2.svg").write_text("old")
    monkeypatch.setattr(save_dialog, "ask", lambda *_, **__: answer)
    choose_file(folder / "a.svg")
    dialog = shown(qtbot, ExportDialog(Subject(), ".svg"), "poster")
    qtbot.mouseClick(dialog.go, LEFT)
    assert len(list(folder.iterdir())) == files
    assert ((folder / "a-2.svg").read_bytes() == b"old") == (answer is None)


def test_print_uses_the_paper_of_the_systems_dialog(qtbot, folder, choose_printer):
    choose_printer(QPageSize.PageSizeId.A3)
    press_enter_in_the_dialog(qtbot)
    assert print_game(None, None)
    (page,) = pdfium.PdfDocument((folder / "a.pdf").read_bytes())
    assert millimetres(page) == (420, 297)


def test_print_takes_a_range_and_says_why_it_cannot(qtbot, folder, choose_printer):
    dialog = shown(qtbot, PrintDialog(Subject()), "poster")
    a4, a5 = QPageSize.PageSizeId.A4, QPageSize.PageSizeId.A5
    for choice, words in (
        ((a5,), "too small"),
        ((a4, "9"), "no pages"),
        ((a4, "", "none/a.pdf"), "has not taken"),
        ((a4, "3-4"), ""),
    ):
        choose_printer(*choice)
        qtbot.mouseClick(dialog.go, LEFT)
        assert words in dialog.message.text() and dialog.isVisible() == bool(words)
    first, _ = pdfium.PdfDocument((folder / "a.pdf").read_bytes())
    assert "Sheet 2 of 4" in text_of(first)


def test_a_dark_window_never_reaches_the_copied_board(qapp):
    copy_board(None)
    light, palette = QGuiApplication.clipboard().image(), qapp.palette()
    qapp.setPalette(QPalette(QColor("#101010")))
    try:
        copy_board(None)
    finally:
        qapp.setPalette(palette)
    assert QGuiApplication.clipboard().image() == light
    assert (light.width(), light.pixelColor(0, 0).name()) == (2339, "#ffffff")
    QGuiApplication.clipboard().clear()


def test_the_legend_shows_a_picture_for_each_meaning(qtbot):
    legend = LegendView()
    qtbot.addWidget(legend)
    meanings = [label.text() for label in legend.findChildren(QLabel)]
    pictures = [child for child in legend.findChildren(QWidget) if not isinstance(child, QLabel)]
    assert "Inactive marker" in meanings
    assert [picture.accessibleName() for picture in pictures] == meanings
    drawn = {bytes(image.constBits()) for image in (p.grab().toImage() for p in pictures)}
    assert len(drawn) == len(meanings)
