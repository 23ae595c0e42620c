"""The run's card in the turn dialog."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QRadioButton, QWidget

from ...engine.events import MarkersTurned
from ...engine.state import StopId
from ...wording.terms import money
from ..hints import Hint
from ..widgets.buttons import push_button
from ..widgets.layouts import column, finish_layouts, holding, row
from ..widgets.move_button import MoveButton
from ..widgets.text import (
    USABLE_LINKS,
    Paragraph,
    hint_html,
    label,
    set_role,
    set_text_or_hide,
    tool_tip,
)
from .route_list import RouteList
from .run_tool import RunTool
from .sentences import accounts, instruction, signed_fault_hint, verdict

_FAULTS_SHOWN = 3
_MARKERS_PER_LINE = 4


class RunControls(QWidget):
    def __init__(self, tool: RunTool) -> None:
        super().__init__()
        self.tool, self.editor, self.session = tool, tool.editor, tool.session
        self.run_button = MoveButton(self.session, role="primary")
        self.run_button.clicked.disconnect()
        self.run_button.clicked.connect(self.editor.run)
        self.verdict, self.accounts = Paragraph(), Paragraph(role="muted")
        self.turning = Paragraph()
        self.faults = Paragraph(role="warning", rich=True)
        self.faults.setTextInteractionFlags(USABLE_LINKS)
        self.faults.linkActivated.connect(self.session.rule_requested)
        self.stop_button = push_button(self.tr("Stop"), self.editor.stop)
        self.stop_button.setAccessibleName(self.tr("Stop the search"))
        self.routes = RouteList(self.editor)
        self.routes.pointed.connect(lambda row: tool.single_out(row.key if row else None))
        standing = row(self.verdict, self.stop_button, grow=self.verdict)
        self.instruction, railway_map = Paragraph(), self.editor.railway_map
        tools = [self._markers(), self._searches()]
        if railway_map.trains and railway_map.diesel:
            tools.append(self._kinds())
        editing = holding(column(*tools, self.instruction, self._ways(), spacing=4))
        # What matters most comes first, since a long run may need scrolling.
        parts = self.run_button, standing, self.faults, self.accounts, self.routes, self.turning
        self.setLayout(column(*parts, editing, spacing=4))
        editing.setVisible(not self.editor.for_receiver)
        self.editor.changed.connect(self._show_run)
        tool.view.choosing_changed.connect(self._show_sketch)
        self._show_run()
        self._show_sketch()

    def _markers(self) -> QGridLayout:
        railway_map, grid = self.editor.railway_map, QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(4)
        self.keep_boxes: dict[StopId, QCheckBox] = {}
        stops = sorted(s for s in railway_map.own_stops if not railway_map.always_active(s))
        if stops:
            grid.addWidget(label(self.tr("Keep active:")), 0, 0)
            # Spread out, or a box seems to belong to the name before it.
            for place in range(_MARKERS_PER_LINE):
                grid.setColumnStretch(1 + place, 1)
        for place, stop in enumerate(stops):
            box = self.keep_boxes[stop] = _HexBox(stop.hex)
            text = self.session.words.fill(
                self.tr("Keep the marker on {stop} active"), {"stop": stop}
            )
            box.setAccessibleName(text)
            box.setToolTip(tool_tip(text))
            box.clicked.connect(lambda kept, stop=stop: self.editor.keep(stop, kept))
            box.pointed.connect(self.session.hexes_pointed)
            grid.addWidget(box, place // _MARKERS_PER_LINE, 1 + place % _MARKERS_PER_LINE)
        return grid

    def _searches(self) -> QLayout:
        editor, tip = self.editor, self.tr("The best run with your pins")
        self.optimise_button = push_button(self.tr("Optimise the rest"), editor.optimise, tip=tip)
        tip = self.tr("The best run, without any pins")
        self.best_button = push_button(self.tr("Best run"), editor.show_best, tip=tip)
        tip = self.tr("Leave only the concession routes")
        self.clear_button = push_button(self.tr("Clear"), editor.clear, tip=tip)
        return row(self.optimise_button, self.best_button, self.clear_button, spacing=4)

    def _kinds(self) -> QLayout:
        self.trains_button = QRadioButton(self.tr("trains"))
        self.diesel_button = QRadioButton(self.tr("diesel"))
        self.trains_button.setAccessibleName(self.tr("Draw routes for the trains"))
        self.diesel_button.setAccessibleName(self.tr("Draw routes for the diesel"))
        (self.diesel_button if self.tool.for_diesel else self.trains_button).setChecked(True)
        self.diesel_button.toggled.connect(self.tool.draw_for_diesel)
        return row(label(self.tr("Draw for:")), self.trains_button, self.diesel_button, None)

    def _ways(self) -> QLayout:
        self.take_button = push_button(self.tr("Take this way"), self.tool.take_way)
        self.next_button = push_button(self.tr("Next way"), lambda: self.tool.turn_way(1))
        self.next_button.setAutoRepeat(True)
        return row(self.take_button, self.next_button, spacing=4)

    def _show_run(self) -> None:
        editor, draft, words = self.editor, self.editor.draft, self.session.words
        self.run_button.setText(self.tr("Run for {amount}").format(amount=money(draft.revenue)))
        self.run_button.offer(draft.run).mark_destroying(draft.ruinous)
        text, role = verdict(editor)
        self.verdict.setText(text)
        set_role(self.verdict, role)
        self.stop_button.setVisible(editor.searching)
        self.accounts.setText(accounts(draft))
        self.routes.refresh()
        hints = [signed_fault_hint(words, draft, each) for each in draft.faults[:_FAULTS_SHOWN]]
        if draft.ruinous and not hints:
            hints = [Hint(warnings=[self.tr("The railway cannot pay this loss.")], rule="11.1")]
        if lost := sorted(editor.keep_active - draft.active_stops):
            text = self.tr("This run misses {stops}. Choose “Optimise the rest” to go there.")
            hints.append(Hint([words.fill(text, {"stops": lost})], rule="8.2"))
        set_text_or_hide(self.faults, "<br>".join(map(hint_html, hints)))
        turned = [
            MarkersTurned(draft.view.charter.id, stops, active)
            for active in (False, True)
            if (stops := tuple(each.stop for each in draft.turning if each.active != active))
        ]
        set_text_or_hide(self.turning, " ".join(words.events(turned)))
        for stop, box in self.keep_boxes.items():
            box.setChecked(stop in editor.keep_active)
        if self.isVisible():
            finish_layouts()

    def _show_sketch(self) -> None:
        sketch = self.tool.sketch
        self.instruction.setText(instruction(sketch))
        set_role(self.instruction, "heading" if sketch else "muted")
        for button in (self.take_button, self.next_button):
            button.setVisible(bool(sketch and sketch.way))


class _HexBox(QCheckBox):
    pointed = Signal(object)
    """Sends a list of its hex when the pointer comes, and an empty one when it leaves."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit([self.text()])

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit([])
