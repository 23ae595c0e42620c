"""A line of text that takes a second one in a narrow place."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from .text import ElidedLabel, elided, tip_if_cut


class TwoLineLabel(ElidedLabel):
    """A label whose height depends on its width alone, so that what lies below stays put."""

    def __init__(self, role: str, usual_ems: int) -> None:
        super().__init__(role=role)
        self._usual_ems = usual_ems

    def sizeHint(self) -> QSize:
        second = self.fontMetrics().lineSpacing() * self._is_narrow()
        return super().sizeHint() + QSize(0, second)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_narrow():
            super().paintEvent(event)
            return
        area, metrics, words = self.contentsRect(), self.fontMetrics(), self.text().split(" ")
        count = len(words)
        while count > 1 and metrics.horizontalAdvance(" ".join(words[:count])) > area.width():
            count -= 1
        lines = [" ".join(part).strip("· ") for part in (words[:count], words[count:]) if part]
        fitted = [elided(metrics, line, area) for line in lines]
        tip_if_cut(self, self.text(), fitted != lines)
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), "\n".join(fitted))

    def _is_narrow(self) -> bool:
        return self.width() < self._usual_ems * self.fontInfo().pixelSize()
