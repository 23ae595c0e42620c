"""Messages that stay at the top of the window until they are closed, and block nothing."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from ..widgets.glyphs import glyph_button
from ..widgets.layouts import column, row
from ..widgets.text import label, set_role


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        close = QAction(self.tr("Close this message"), self)
        close.triggered.connect(self.hide)
        layout = row(self.text, glyph_button("close", close))
        layout.setContentsMargins(14, 2, 6, 2)
        self.setLayout(layout)
        set_role(self, "notice")


class NoticeBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notices: dict[str, Notice] = {}
        self._column = column(spacing=1)
        self.setLayout(self._column)

    def say(self, topic: str, text: str) -> None:
        """Replaces the last message on the topic. No text takes it away."""
        if topic not in self.notices:
            if not text:
                return
            self.notices[topic] = Notice()
            self._column.addWidget(self.notices[topic])
        self.notices[topic].text.setText(text)
        self.notices[topic].setVisible(bool(text))
