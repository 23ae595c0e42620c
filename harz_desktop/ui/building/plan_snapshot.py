"""Prints a building plan, copies it as an image, or keeps it as marks on the present move."""

from collections.abc import Callable
from functools import partial, reduce
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ...analysis.board_part import part_around
from ...analysis.building.effects import Effects
from ...records.marks import MOST_MARKS, Label, Ring, without
from ...wording import building
from ..hints import Hint
from ..session import Session

if TYPE_CHECKING:
    from ...printing.subject import Subject

translate = QCoreApplication.translate

Output = Callable[[Session, Effects, QWidget], str]
"""Prints, copies or marks a plan, and returns a message for the user, or ""."""


def outputs() -> dict[str, Output]:
    """Returns the three outputs by the texts of their buttons."""
    return {
        translate("PlanSnapshot", "Print…"): _print,
        translate("PlanSnapshot", "Copy as image"): _copy,
        translate("PlanSnapshot", "Keep as marks"): _keep,
    }


def output_menu(session: Session, found: Effects, window: QWidget) -> QMenu:
    """Returns a menu of the outputs, which reports below the game's board."""

    def put_out(output: Output) -> None:
        if text := output(session, found, window):
            session.noticed.emit(Hint([text]))

    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # The menu was opened for this position, and the computer may play on.
    session.changed.connect(menu.close)
    for name, output in outputs().items():
        menu.addAction(name, partial(put_out, output))
    return menu


def plan_subject(session: Session, found: Effects) -> "Subject":
    """Returns the part of the board around the plan and its run, with the pieces numbered."""
    from ...printing.subject import PrintedRun, snapshot_of

    game, plan = session.game.at(found.map_in(session.game.state)), found.plan
    near = [game.components.board.adjacent[hex_id] for hex_id in plan.turns_by_hex]
    hexes = {*plan.turns_by_hex, *[each for six in near for each in six if each]}
    hexes.update(*[route.hexes for route in found.run.routes])
    numbers = building.turn_numbers(plan)
    subject = snapshot_of(game, building.caption_of(found))._replace(
        marks=(*map(Ring, numbers), *[Label(*each) for each in numbers.items()]),
        part=part_around([game.components.hexes[hex_id] for hex_id in hexes]),
    )
    if not found.run.routes:
        return subject
    run = PrintedRun(
        str(found.builder), found.run.routes, plan.revenue, found.train_sizes, planned=True
    )
    return subject._replace(last_run=run, runs=(run,))


def _print(session: Session, found: Effects, window: QWidget) -> str:
    from ..printouts.print_dialog import PrintDialog

    dialog = PrintDialog(plan_subject(session, found), window)
    dialog.exec()
    dialog.deleteLater()
    return ""


def _copy(session: Session, found: Effects, window: QWidget) -> str:
    from ...printing.board_page import board_pages
    from ...printing.options import PrintOptions
    from ..printouts.printout_dialog import copy_page

    (page,) = board_pages(plan_subject(session, found), PrintOptions(routes=True, trim=True))
    copy_page(page, PrintOptions.dpi)
    return translate("Printout", "The picture is on the clipboard.")


def _keep(session: Session, found: Effects, window: QWidget) -> str:
    """Adds the plan's marks. A label that the user has put on one of its hexes stays."""
    node = session.record.current
    old = session.record.marks_at(node)
    new = reduce(without, old, building.marks_of(found.plan, found.builder))
    if len(old) + len(new) > MOST_MARKS:
        return translate("Marking", "A move takes at most {count} marks.").format(count=MOST_MARKS)
    session.set_marks(node, (*old, *new))
    return translate("PlanSnapshot", "The plan is marked on the game's board, at this move.")
