"""A message on a tinted ground, with a button that closes it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from .glyphs import glyph_button
from .layouts import column, row
from .text import label, set_role


class Notice(QFrame):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        close = QAction(self.tr("Close this message"), self)
        close.triggered.connect(self.hide)
        close.triggered.connect(self.closed)
        head = row(self.text, button := glyph_button("close", close), spacing=0)
        head.setAlignment(button, Qt.AlignmentFlag.AlignTop)
        self.box = column(head, spacing=4)
        self.box.setContentsMargins(10, 5, 4, 6)
        self.setLayout(self.box)
        set_role(self, "notice")

    def say(self, text: str) -> None:
        """Shows the text, or hides the notice if that is empty."""
        self.text.setText(text)
        self.setVisible(bool(text))
