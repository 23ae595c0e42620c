"""Takes the pictures of the manual, from the example game.

python tools/pictures.py
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from harz_desktop.analysis.board_part import read_part
from harz_desktop.engine import Step
from harz_desktop.printing.board_page import board_pages
from harz_desktop.printing.devices import image_of
from harz_desktop.printing.options import PrintOptions
from harz_desktop.printing.subject import subject_of
from harz_desktop.records import Record, load, load_house_rules
from harz_desktop.records.marks import Arrow, Label, Ring
from harz_desktop.records.node import Node
from harz_desktop.system.data_files import RESOURCES
from harz_desktop.ui import settings
from harz_desktop.ui.house_rules.dialog import HouseRulesDialog
from harz_desktop.ui.lessons.lesson import lessons
from harz_desktop.ui.planning.window import PlanningWindow
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.runs.searcher import searcher
from harz_desktop.ui.start.new_game import NewGameForm
from harz_desktop.ui.window.main_window import MainWindow
from harz_desktop.ui.workers import Job

DOCS = Path(__file__).parents[1] / "docs"
_SCREEN = 1366, 768
_SETTLING_MILLISECONDS = 700


def main() -> None:
    settings.LANGUAGE.set("English")
    settings.SCHEME.set("light")
    game = load(RESOURCES / "example.harz")
    late_run = moves_at(game, Step.RUN)[-25]
    printed_pictures(game, late_run)

    window = MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.start()
    start_picture(window)
    track = next(node for node in moves_at(game, Step.TRACK, turn=6) if isinstance(node.actor, str))
    for name, node in (
        ("auction", moves_at(game, Step.DUTCH_BUY)[6]),
        ("stock-round", moves_at(game, Step.STOCK, turn=9)[0]),
        ("track", track),
    ):
        window.files.start(played_up_to(game, node))
        take(window, name)
    laboratory_pictures(window)
    window.files.start(played_up_to(game, late_run))
    take(window, "window", (1600, 900))
    window.files.start_lesson(lessons()[3])
    take(window, "lesson")
    window.files.close()
    take(window, "continue")


def moves_at(game: Record, step: Step, turn: int | None = None) -> list[Node]:
    """Returns the game's moves at this step, in one turn or in all."""
    moves = [node for node in game.path(game.line_end) if node.step is step]
    return [node for node in moves if turn in (None, game.game_before(node.id).turn)]


def played_up_to(game: Record, move: Node) -> Record:
    """Returns the game just before the move, with no moves to come and people in all seats."""
    record = Record(game.names, game.house_rules)
    for node in game.path(move.parent):
        record.attach(node)
    record.go_to(move.parent)
    return record


def printed_pictures(game: Record, run: Node) -> None:
    subject = subject_of(game.game_at(run.id), game, run.id)
    (page,) = board_pages(subject, PrintOptions(routes=True))
    image_of(page, 120).save(image_path("printed-board"))
    part = subject._replace(part=read_part("D9:G16", subject.components))
    (page,) = board_pages(part, PrintOptions(trim=True))
    image_of(page, 90).save(image_path("board"))
    snapshot = part.titled("Where should the next marker go?")._replace(
        marks=(Ring("F11"), Label("G10", "Still room in Hasselfelde"), Arrow("G14", "F11")),
    )
    (page,) = board_pages(snapshot, PrintOptions(routes=True, trim=True))
    image_of(page, 90).save(image_path("snapshot"))


def start_picture(window: MainWindow) -> None:
    (form,) = window.findChildren(NewGameForm)
    form.seats.fields[0].setText("Ada")
    form.against_computer.click()
    take(window, "start")


def laboratory_pictures(window: MainWindow) -> None:
    """Takes the side windows, at the position that the main window shows."""
    planning = PlanningWindow(window.session, window)
    planning.finder.find_plans()
    settle(planning)
    planning.finder.chosen.emit(planning.finder.plans.plans[-1])
    take(planning, "planning")
    planning.close()

    review = ReviewWindow(window.session, window)
    settle(review)
    review.choose(review.work.review.costliest()[0][0])
    take(review, "review")
    review.close()

    rules = HouseRulesDialog(load_house_rules(DOCS / "examples/own-map.toml"), window)
    rules.tabs.setCurrentWidget(rules.map_tab)
    take(rules, "house-rules")
    rules.close()


def take(widget: QWidget, name: str, size: tuple[int, int] = _SCREEN) -> None:
    widget.show()
    widget.resize(*size)
    settle(widget)
    widget.grab().save(image_path(name))


def settle(widget: QWidget) -> None:
    """Waits until the widget has the answers of all its background jobs."""
    QTest.qWait(_SETTLING_MILLISECONDS)
    while searcher().busy or any(job.wanted for job in widget.findChildren(Job)):
        QTest.qWait(_SETTLING_MILLISECONDS)
    QTest.qWait(_SETTLING_MILLISECONDS)


def image_path(name: str) -> str:
    return str(DOCS / "images" / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data_folder:
        os.environ.update(QT_QPA_PLATFORM="offscreen", HARZ_DATA_DIR=data_folder)
        application = QApplication([])
        main()
