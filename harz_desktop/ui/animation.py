"""The one pace of all that moves in the window."""

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

_MILLISECONDS = 450


def standard_animation(parent: QObject) -> QVariantAnimation:
    """Returns an eased animation from 0 to 1, of the window's usual length."""
    animation = QVariantAnimation(parent, startValue=0.0, endValue=1.0)
    animation.setDuration(_MILLISECONDS)
    animation.setEasingCurve(QEasingCurve.Type.InOutCubic)
    return animation
