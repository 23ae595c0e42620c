"""More that a button opens, which is built only then."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QPushButton, QWidget

from .parts import Form, Stack
from .situation import Situation


class Fold(QObject):
    def __init__(
        self,
        situation: Situation,
        name: str,
        build: Callable[[], QWidget],
        button: QPushButton,
        place: Callable[[QWidget], None],
        *,
        opened: bool = False,
    ) -> None:
        """Makes `button` open what `build` makes. `place` puts that into the dialog."""
        super().__init__(button)
        self.button = button
        self.content: Stack | None = None
        self._situation, self._build, self._place = situation, build, place
        self.setObjectName(name)
        button.setCheckable(True)
        button.toggled.connect(self._show)
        button.clicked.connect(self._announce)
        button.setChecked(opened or name in situation.unfolded)

    def _show(self, opened: bool) -> None:
        if self.content is None:
            self.content = Stack(self._build())
            self.content.box.setContentsMargins(7, 3, 0, 6)
            self._place(self.content)
        self.content.setVisible(opened)
        # A form does not come back after a move: it would start afresh, and take the next Enter.
        if opened and not self.content.findChild(Form):
            self._situation.unfolded.add(self.objectName())
        else:
            self._situation.unfolded.discard(self.objectName())

    def _announce(self) -> None:
        assert self.content
        self._situation.on_unfold(self.content)
