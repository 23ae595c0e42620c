"""Messages that stay at the top of the window until they are closed, and block nothing."""

from PySide6.QtWidgets import QWidget

from ..widgets.layouts import column
from ..widgets.notice import Notice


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
        self.notices[topic].say(text)
