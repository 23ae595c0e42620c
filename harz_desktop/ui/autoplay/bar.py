"""The controls of the computer players."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QFrame, QMenu

from ...records.lines import end_of
from ...records.node import START
from .. import settings
from ..session import Mode, level_to_act
from ..widgets.buttons import menu_button, push_button
from ..widgets.glyphs import glyph, glyph_button
from ..widgets.layouts import column, holding, row
from ..widgets.text import ElidedLabel, TwoLineLabel
from .driver import Autoplay
from .goals import Goal, later_goals, my_turn


def list_goals(autoplay: Autoplay, menu: QMenu) -> None:
    menu.clear()
    game, record = autoplay.session.game, autoplay.session.record

    def add(goal: Goal) -> None:
        action = menu.addAction(goal.title)
        action.triggered.connect(lambda: autoplay.play_until(goal))
        editing = autoplay.session.mode is Mode.EDITING
        action.setEnabled(not (editing or game.finished or goal.reached(game)))

    if "human" in record.controllers_here:
        add(my_turn(record))
        if not record.allows_help:
            return
        menu.addSeparator()
        text = QCoreApplication.translate("Autoplay", "With the computer in every seat:")
        menu.addAction(text).setEnabled(False)
    for goal in later_goals(game):
        add(goal)


class AutoplayBar(QFrame):
    def __init__(self, autoplay: Autoplay, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.autoplay = autoplay
        self.run = glyph_button("pause", actions["bots_run"])
        self._icons = glyph("play"), glyph("pause")
        self.status = TwoLineLabel("muted", usual_ems=20)
        self.until = menu_button(self.tr("Play on"), partial(list_goals, autoplay))
        self.speed = QComboBox()
        self.speed.setAccessibleName(self.tr("Speed of the computer players"))
        for text, pause in (
            (self.tr("Slow"), 2500),
            (self.tr("Steady"), 1000),
            (self.tr("Fast"), 300),
            (self.tr("At once"), 0),
        ):
            self.speed.addItem(text, pause)
        self.speed.setCurrentIndex(max(0, self.speed.findData(settings.BOT_PAUSE.get())))
        self.speed.activated.connect(self._set_speed)
        step = glyph_button("step", actions["bots_step"])
        layout = row(
            self.run, step, self.status, self.until, self.speed, spacing=4, grow=self.status
        )
        self.trial = ElidedLabel(role="heading")
        self.leave_trial = push_button(self.tr("Back to the game"), self._leave_trial)
        self._trial_row = holding(row(self.trial, None, self.leave_trial))
        rows = column(self._trial_row, layout, spacing=2)
        rows.setContentsMargins(8, 1, 6, 1)
        self.setLayout(rows)
        autoplay.session.changed.connect(self.refresh)

    def refresh(self) -> None:
        autoplay, session = self.autoplay, self.autoplay.session
        self.setVisible(bool(autoplay.has_bots or autoplay.goal))
        self.run.defaultAction().setIcon(self._icons[autoplay.running])
        tried = session.record.trial_seat
        self._trial_row.setVisible(tried is not None)
        if tried is not None:
            self.trial.setText(
                self.tr("Trial as {player}").format(player=session.words.player(tried))
            )
        if autoplay.goal:
            self.status.setText(autoplay.goal.title)
        elif not autoplay.running and autoplay.has_bots and not session.game.finished:
            paused = self.tr("Paused: you may move for the computer.")
            waiting = self.tr("The computer goes on after your next move.")
            stopped = autoplay.paused or level_to_act(session.record)
            self.status.setText(paused if stopped else waiting)
        else:
            moving, idle = self.tr("The computer is moving…"), self.tr("Computer players")
            self.status.setText(moving if session.mode is Mode.COMPUTER else idle)

    def _leave_trial(self) -> None:
        session = self.autoplay.session
        session.go_to(end_of(session.record, START))

    def _set_speed(self) -> None:
        settings.BOT_PAUSE.set(self.speed.currentData())
