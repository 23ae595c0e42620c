"""The track step on the board."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ...analysis.building.effects import Effects
from ...analysis.choices import joined_sides, out_of_supply, why_no_tile, why_not_this_tile
from ...analysis.concession_hexes import rewards
from ...analysis.turn_ahead import concession_build
from ...engine import LayTile, Refusal
from ...engine.assets.concessions import terrain_cost
from ...engine.network.upgrades import tiles_left
from ...wording.building import reward_text
from ...wording.terms import money
from ..board.tile_fan import Offer
from ..board.tile_picker import TilePicker
from ..board.view import BoardTool, BoardView
from ..hints import Hint, refusal_hint
from ..session import Session
from ..turn.parts import Note
from ..widgets.layouts import holding
from ..widgets.move_button import MoveButton
from .building_tool import BuildingTool

_RAILWAY_ROWS, _MINE_ROWS = 3, 1


class TrackTool(BuildingTool):
    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(session, view)
        assert self.game.decision
        self._rotations: dict[str, dict[str, list[int]]] = {}
        for lay in self.game.decision.choices:
            assert isinstance(lay, LayTile)
            self._rotations.setdefault(lay.hex, {}).setdefault(lay.tile, []).append(lay.rotation)
        self.picker = TilePicker(view, self, self)
        self.light(self._rotations)
        self._concession = concession_build(self.game)
        self._rewards = {reward.hex: reward_text(reward) for reward in rewards(self.game)}
        if self.best_turns.shown and not self._concession:
            self.best_turns.start()

    @property
    def input(self) -> BoardTool:
        return self.picker

    def controls(self) -> QWidget:
        text = self.tr("Click a lit hex and pick a tile. The wheel, right button or R turns it.")
        rows = _MINE_ROWS if isinstance(self.game.operator, int) else _RAILWAY_ROWS
        layout = self.instructions(text, 0 if self._concession else rows)
        if self._rewards:
            layout.addWidget(Note(self.session, Hint([*self._rewards.values()], rule="7.5")))
        if lays := self._concession:
            button = MoveButton(self.session, self.tr("Build the concession route"), "primary")
            button.setObjectName("concession")
            button.hexes = [lay.hex for lay in lays]
            layout.addWidget(button.offer(*lays))
        return holding(layout)

    @property
    def choosing(self) -> bool:
        return self.picker.fan is not None or super().choosing

    def accept(self) -> bool:
        if self.picker.fan:
            self.picker.accept()
            return True
        if super().accept():
            return True
        return bool(self._concession) and self.session.play(*self._concession)

    def show_turn(self, turn: Effects | None) -> None:
        if turn:
            self.picker.close()
        super().show_turn(turn)

    def close(self) -> None:
        self.picker.close()
        super().close()

    def open_hexes(self) -> Sequence[str]:
        return list(self._rotations)

    def offers(self, hex_id: str) -> Sequence[Offer]:
        if hex_id not in self._rotations:
            return []
        designs = self.game.components.tiles
        offers = [
            Offer(designs[tile], rotations, tiles_left(self.game, designs[tile]))
            for tile, rotations in self._rotations[hex_id].items()
        ]
        first = self.best_turns.survey.best_tile_on(hex_id) or self._best_joined(hex_id)
        offers = _leading_with(first, offers)
        gone = out_of_supply(self.game, hex_id)
        return offers + [Offer(designs[lay.tile], [lay.rotation], 0, False) for lay in gone]

    def preview(self, lay: LayTile | None, turns: int) -> None:
        text = self.tr("It fits in {count} ways: turn it with the wheel, the right button or R.")
        self.show_move(lay, text.format(count=turns) if turns > 1 else "")

    def lay(self, lay: LayTile) -> None:
        self.session.play(lay)

    def explain(self, hex_id: str | None, tile: str | None, *, lasting: bool) -> None:
        if hex_id is None:
            return
        signal = self.session.noticed if lasting else self.session.hinted
        if refusal := self._refusal(hex_id, tile):
            signal.emit(refusal_hint(self.session.words, refusal))
            return
        cost = money(terrain_cost(self.game, hex_id))
        facts = {"hex": self.session.words.hex(hex_id), "cost": cost}
        text = self.tr("Click to see the tiles for {hex}. Building here costs {cost}.")
        reward = [self._rewards[hex_id]] if hex_id in self._rewards else []
        signal.emit(Hint([text.format_map(facts), *reward]))

    def _best_joined(self, hex_id: str) -> LayTile:
        """Returns the legal tile and rotation that meets the most track around the hex."""
        tiles = self._rotations[hex_id]
        lays = [LayTile(hex_id, tile, rotation) for tile in tiles for rotation in tiles[tile]]
        return max(lays, key=lambda lay: joined_sides(self.game, lay))

    def _refusal(self, hex_id: str, tile: str | None) -> Refusal | None:
        if tile is not None:
            return why_not_this_tile(self.game, hex_id, tile)
        return None if hex_id in self._rotations else why_no_tile(self.game, hex_id)


def _leading_with(lay: LayTile, offers: Sequence[Offer]) -> list[Offer]:
    """Puts this tile and rotation first, which is where the fan of tiles opens."""
    first, *rest = sorted(offers, key=lambda offer: offer.design.id != lay.tile)
    place = first.rotations.index(lay.rotation)
    return [first._replace(rotations=[*first.rotations[place:], *first.rotations[:place]]), *rest]
