from PySide6.QtWidgets import QLabel, QLayoutItem
from shiboken6 import getAllValidWrappers

from harz_desktop.ui.widgets.layouts import column, holding, laid_out, row


def test_widgets_are_listed_in_their_layouts_order_without_wrapping_its_items(qtbot):
    def items():
        return {id(each) for each in getAllValidWrappers() if isinstance(each, QLayoutItem)}

    first, second, third, fourth, loose = map(QLabel, "12345")
    inner = row(second, None, third)
    qtbot.addWidget(parent := holding(outer := column(inner, fourth)))
    outer.insertWidget(0, first)
    loose.setParent(parent)
    before = items()
    assert laid_out(parent) == [first, second, third, fourth]
    assert items() <= before
