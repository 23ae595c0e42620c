"""Plays a recorded game in the window as somebody who knows its short cuts, and counts."""

from collections import Counter
from itertools import takewhile

from msgspec.structs import replace

from harz_desktop.analysis.turn_ahead import steps_ahead
from harz_desktop.engine import BuyMachines, FormMiningCompany, LayTile, Pass, PlaceMarker, Run
from harz_desktop.engine.network.revenue import active_stops, revenue
from harz_desktop.engine.state import OperatingRound
from harz_desktop.ui.runs.run_controls import RunControls
from harz_desktop.ui.tables.signs import TableSign
from harz_desktop.ui.turn.forming import FormingForm
from harz_desktop.ui.turn.machines import MachineForm
from harz_desktop.ui.widgets.move_button import MoveButton
from tests.support import dialog_driver, run_driver, window_driver


class Hands:
    """Stands in for `qtbot`, so that no click and no key goes uncounted."""

    def __init__(self, qtbot):
        self._qtbot = qtbot
        self.waitUntil = qtbot.waitUntil
        self.clicks = self.keys = 0

    def mouseClick(self, *arguments, **options):
        self.clicks += 1
        self._qtbot.mouseClick(*arguments, **options)

    def keyClick(self, *arguments):
        self.keys += 1
        self._qtbot.keyClick(*arguments)

    def keyClicks(self, widget, text):
        self.keys += len(text)
        self._qtbot.keyClicks(widget, text)


class ThriftyPlayer:
    def __init__(self, qtbot, screen):
        self.hands, self.screen, self.panel = Hands(qtbot), screen, screen.turn
        self.session = screen.session
        self.spent = Counter()
        """Clicks and keys, by the kind of move."""

    def play(self, nodes):
        while nodes:
            dialog_driver.settle()
            state, record = self.session.game.state, self.session.record
            assert (state.step, state.actor) == (nodes[0].step, nodes[0].actor), nodes[0]
            made, spent = len(record.nodes), self.hands.clicks + self.hands.keys
            kind = self._act(nodes)
            assert len(record.nodes) > made, nodes[0]
            self.spent[kind] += self.hands.clicks + self.hands.keys - spent
            nodes = nodes[len(record.nodes) - made :]

    def _act(self, nodes):
        """Makes the first move, and as many more as the same click can."""
        passes = tuple(node.move for node in takewhile(lambda node: node.move == Pass(), nodes))
        if len(passes) < len(nodes) and self._is_at_hand(node := nodes[len(passes)], passes):
            move = node.move
            if isinstance(move, Run):
                return self._run(move)
            if isinstance(move, LayTile) and (route := self._button("concession")):
                dialog_driver.click(self.hands, self.panel, route)
            elif isinstance(move, LayTile | PlaceMarker):
                window_driver.make_move(self.hands, self.screen, move)
            else:
                dialog_driver.open_later_step(self.hands, self.panel, passes)
                button = dialog_driver.prepare(self.hands, self.panel, self._ticked(move), passes)
                dialog_driver.click(self.hands, self.panel, self._longest(nodes, button))
            return type(move).__name__
        dialog_driver.click(self.hands, self.panel, self._longest(nodes))
        return "Pass"

    def _is_at_hand(self, node, passes):
        """Whether the dialog offers the move, with the passes before it thrown in."""
        game = self.session.game
        if not passes:
            return True
        on_board = isinstance(node.move, LayTile | PlaceMarker | Run)
        if on_board or not isinstance(game.state.round, OperatingRound) or game.state.proposal:
            return False
        there = steps_ahead(game)[0].get(node.step)
        return there is not None and there.passes == passes

    def _button(self, name):
        return self.panel.dialog.findChild(MoveButton, name)

    def _longest(self, nodes, *known):
        """The button that makes most of the coming moves."""
        moves = tuple(node.move for node in nodes[:8])
        fitting = [
            button
            for button in self.panel.findChildren(MoveButton)
            if button.isVisible() and button.moves and button.moves == moves[: len(button.moves)]
        ]
        return max([*known, *fitting], key=lambda button: len(button.moves))

    def _ticked(self, move):
        """Changes only the ticks that differ. Returns the move with its mines in that order."""
        if isinstance(move, BuyMachines):
            ticks = self.panel.dialog.findChild(MachineForm).ticks
            self._tick(ticks, move.mines)
            return replace(move, mines=tuple(ticks.ticked))
        if isinstance(move, FormMiningCompany):
            form = dialog_driver.unfold(self.hands, self.panel, "form").findChild(FormingForm)
            self._tick(form.ticks, (move.own_mine, move.second_mine))
            return FormMiningCompany(move.company, *form.ticks.ticked)
        return move

    def _tick(self, ticks, mines):
        for mine in [*(set(ticks.ticked) - set(mines)), *(set(mines) - set(ticks.ticked))]:
            dialog_driver.click(self.hands, self.panel, ticks.boxes[mine])

    def _run(self, run):
        """Takes the run on offer, or changes it until it earns and turns what the recorded did."""
        controls = self.panel.dialog.findChild(RunControls)
        editor, view = controls.editor, self.screen.view
        self.hands.waitUntil(lambda: not editor.searching, timeout=30_000)
        railway_map = editor.railway_map

        def result(routes):
            return revenue(railway_map, routes), active_stops(railway_map, routes)

        def differs():
            return result(editor.draft.routes) != result(run.routes) or editor.draft.faults

        kind = "Run, not as offered" if differs() else "Run"
        wanted = {(way, r.train is None) for r in run.routes for way in (r.hexes, r.hexes[::-1])}
        for route in editor.draft.routes:
            unwanted = (route.hexes, route.train is None) not in wanted
            if unwanted and differs():
                run_driver.click_sign(self.hands, controls, route, TableSign.REMOVE)
        for route in run.routes:
            if differs() and not editor.draft.has(route.hexes, route.train is None):
                run_driver.draw_route(self.hands, view, controls, route)
        if differs():
            run_driver.choose_trains_and_order(self.hands, controls, run)
        assert not differs()
        run_driver.press(self.hands, controls.run_button)
        return kind
