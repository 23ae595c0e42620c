"""The foot of a page that is printed at true size."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLineF, QRectF
from PySide6.QtGui import QPainter

from ..drawing.style import pen
from ..drawing.text import Text
from .options import MM
from .typeset import INK, SMALL, paint_fitted, paragraph, placed

FOOT_HEIGHT = 10 * MM
RULER_MILLIMETRES = 100


def paint_foot(painter: QPainter, area: QRectF, words: str, indent: float = 0) -> None:
    """Paints words on the left and a ruler on the right, at the bottom of the area."""
    top = area.bottom() - FOOT_HEIGHT + 2.5 * MM
    left = area.right() - (RULER_MILLIMETRES + 2) * MM
    room = QRectF(area.left() + indent, top, left - area.left() - indent - 4 * MM, 7.5 * MM)
    paint_fitted(painter, room, partial(paragraph, words), 7)
    with placed(painter, left, top):
        painter.setPen(pen(INK, 0.3, flat=True))
        painter.drawLine(QLineF(0, 0, RULER_MILLIMETRES * MM, 0))
        for mark in range(RULER_MILLIMETRES + 1):
            length = 1 if mark % 5 else 1.7 if mark % 10 else 2.4
            painter.drawLine(QLineF(mark * MM, 0, mark * MM, length * MM))
        for mark in range(0, RULER_MILLIMETRES + 1, 10):
            Text(str(mark), SMALL, bold=False).paint(painter, INK, mark * MM, 3.8 * MM)
        check = QCoreApplication.translate(
            "Print", "This ruler must measure {length} mm. If not, print at 100%."
        )
        words = check.format(length=RULER_MILLIMETRES)
        Text(words, SMALL, bold=False, prose=True).paint(
            painter, INK, RULER_MILLIMETRES * MM / 2, 6.6 * MM
        )
