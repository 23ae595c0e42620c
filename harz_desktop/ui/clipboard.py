"""Puts text on the clipboard together with its HTML."""

from PySide6.QtCore import QStringListModel
from PySide6.QtGui import QGuiApplication


def copy_rich_text(text: str, html: str) -> None:
    # The clipboard may outlive Python, and data that Python made would crash as it is deleted.
    maker = QStringListModel([""])
    data = maker.mimeData([maker.index(0)])
    data.clear()
    data.setText(text)
    data.setHtml(html)
    QGuiApplication.clipboard().setMimeData(data)
