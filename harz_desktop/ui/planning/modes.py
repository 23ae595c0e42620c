"""The buttons that say what a click on the board does."""

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from ..widgets.layouts import column
from ..widgets.text import label
from .map_tool import MapMode, MapTool


class ModeButtons(QWidget):
    def __init__(self, tool: MapTool) -> None:
        super().__init__()
        self._tool = tool
        self.buttons = QButtonGroup(self)
        self._advice = label(role="muted", wrap=True)
        texts = self.tr("Lay tiles"), self.tr("Place markers"), self.tr("Take away")
        for mode, text in zip(MapMode, texts, strict=True):
            self.buttons.addButton(QRadioButton(text), mode)
        self.setLayout(column(*self.buttons.buttons(), self._advice, spacing=3))
        self.buttons.idToggled.connect(self._choose)
        self.buttons.button(MapMode.TILES).setChecked(True)

    def _choose(self, mode: int, chosen: bool) -> None:
        if not chosen:
            return
        self._tool.set_mode(mode)
        advice = (
            self.tr("Click a hex and pick a tile; again for the next colour."),
            self.tr("Click an empty circle to fill it, or a marker to turn it over."),
            self.tr("Click a marker or a tile. Delete does the same at any time."),
        )
        self._advice.setText(advice[mode])
