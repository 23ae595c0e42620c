"""A board and a run's card on one session, without the rest of the window."""

from PySide6.QtWidgets import QWidget

from harz_desktop.drawing import BoardScene
from harz_desktop.records.site.importing import import_game
from harz_desktop.ui.board.view import BoardView
from harz_desktop.ui.runs.run_controls import RunControls
from harz_desktop.ui.runs.run_tool import RunTool
from harz_desktop.ui.session import Session
from harz_desktop.ui.widgets.layouts import column, row
from tests.support.games import export


class RunTable(QWidget):
    def __init__(self, game_name):
        super().__init__()
        self.session = Session(import_game(export(game_name)).record, self)
        self.record = self.session.record
        self.view = BoardView(BoardScene(self.session.game.components, parent=self))
        self.view.setFixedSize(720, 600)
        self.side = column(None)
        self.setLayout(row(self.view, self.side, margin=6))
        self.tool = self.controls = None
        self.notices = []
        self.session.noticed.connect(self.notices.append)
        self.session.changed.connect(self.close_tool)

    def start_run(self, node_id):
        """Goes to just before a recorded run, and returns it."""
        node = self.record.nodes[node_id]
        self.session.go_to(node.parent)
        self.view.board.show_position(self.session.game, self.record.names)
        self.tool = RunTool(self.session, self.view)
        self.view.set_tool(self.tool)
        self.controls = RunControls(self.tool)
        self.controls.setFixedWidth(300)
        self.side.insertWidget(0, self.controls)
        self.controls.show()
        return node.move

    def close_tool(self):
        if self.tool:
            self.tool.close()
            self.view.set_tool(None)
            self.view.board.clear_overlays()
            self.controls.hide()
            self.controls.deleteLater()
            self.tool.deleteLater()
            self.tool = self.controls = None
