"""Whatever house rules put on a hex is drawn apart, and none of its figures is lost on paper."""

import random
from itertools import combinations, permutations

import pytest

from harz_desktop.drawing import BoardScene
from harz_desktop.drawing.content import HexContent, MineFacts
from harz_desktop.drawing.geometry import hexagon
from harz_desktop.drawing.layout import layout_of
from harz_desktop.drawing.players import Badge
from harz_desktop.drawing.shapes import TRACK_WIDTH, shapes_of
from harz_desktop.engine.components import Colour, Face, Stop
from tests.drawing.positions import COMPONENTS
from tests.drawing.test_layout import area_of, obstacles_of
from tests.support.games import opened

pytestmark = pytest.mark.usefixtures("qapp")

DOT = Face(Colour.WHITE, stops=(Stop(0, (0,)),))


def own_faces(count):
    """Stops beside plain track, and two stops with no hint of where they lie."""
    chance = random.Random(1)
    for number in range(count):
        sides = tuple(chance.sample(range(6), 6))
        stops = (Stop(1 + number % 3, (30,), sides[: chance.randint(1, 4)]),)
        if number % 4 == 3:
            stops = Stop(1, (30,), sides[:2]), Stop(1, (30,), sides[2:4])
        yield Face(Colour.GREEN, stops=stops, tracks=(sides[4:],) * (number % 5 > 0))


def test_the_stops_of_own_tiles_keep_off_each_other_and_off_passing_track():
    for face in own_faces(60):
        shapes = shapes_of(face)
        own_track = shapes.narrow[len(face.tracks) :]
        for stop, own in zip(shapes.stops, own_track, strict=True):
            assert hexagon().contains(stop.area), face
            for line in set(shapes.lines) - set(own):
                assert stop.area.distance(line.path) >= TRACK_WIDTH / 2, face
        for one, other in permutations(shapes.stops, 2):
            assert not one.area.intersects(other.area), face


@pytest.mark.parametrize("framed", [False, True])
def test_a_mine_on_a_factorys_hex_has_all_its_figures_on_paper(framed):
    mine = MineFacts(12, True, True, owner=Badge("WW", 0), machine=5, switcher=5, multiplier=30)
    brown = [tile.face for tile in COMPONENTS.tiles.values() if tile.face.colour is Colour.BROWN]
    for face in [*own_faces(24), *brown]:
        face = Face(face.colour, None, framed, face.stops, face.tracks)
        content = HexContent(face, factory=70, mine=mine, every_figure=True)
        content = content._replace(laid="X1/5", numbered=True)
        signs = layout_of(content, 11)
        wanted = {"value", "mine", "multiplier", "equipment", "factory", "tile"}
        assert {each.topic for each in signs} == wanted, face
        for one, other in combinations(map(area_of, signs), 2):
            assert not one.overlaps(other), face
        assert not any(area_of(s).intersects(o) for s in signs for o in obstacles_of(content))


@pytest.mark.parametrize(
    "name",
    [
        "W" * 40,
        "<b>Neu</b> & {x}",
        "Вернигероде-Хассероде",
        "ヴェルニゲローデ駅前通り",
        "a " * 19 + "b",
    ],
)
def test_any_name_shows_whole_or_by_its_start(name):
    for face in (DOT, COMPONENTS.tiles["977"].face):
        signs = layout_of(HexContent(face, name=name), 11)
        (sign,) = [each.sign for each in signs if each.topic == "name"]
        lines = getattr(sign, "lines", sign).parts
        assert lines[0].text.words[:2] == name[:2]


def test_the_switch_writes_each_laid_tile_with_its_rotation():
    game = opened("sim_05").record.game
    scene = BoardScene(game.components)
    scene.show_position(game, game.names)

    def written():
        signs = ((id, each) for id in game.components.hexes for each in scene.signs(id))
        return {id: each.sign.text.words for id, each in signs if each.topic == "tile"}

    assert not written()
    scene.toggle_tile_numbers()
    for zoom in (1.3, 0.9, 0.62):
        scene.set_zoom(zoom)
        assert written() == {id: f"{t.tile}/{t.rotation}" for id, t in game.state.tiles.items()}
