from itertools import combinations

import pytest
import shapely

from harz_desktop.drawing.content import HexContent, printed_content
from harz_desktop.drawing.geometry import hexagon, side_ends, towards
from harz_desktop.drawing.layout import _layout, layout_of
from harz_desktop.drawing.shapes import TRACK_WIDTH, guide_lines, shapes_of
from harz_desktop.drawing.signs.places import name_forms
from harz_desktop.drawing.text import FINEST, TEXT_SIZES, text_size_at
from harz_desktop.engine.components import Colour
from tests.drawing.positions import COMPONENTS

pytestmark = pytest.mark.usefixtures("qapp")

FACES = list({face: None for tile in COMPONENTS.tiles.values() for face in tile.faces})
SMALL_SCREEN = text_size_at(0.62)


def faces_for(hex):
    """One of each look of the tiles that a hex takes."""
    if hex.face.colour is Colour.GREY:
        return []
    sides = COMPONENTS.board.open_sides[hex.id] | hex.face.exits
    kind = (hex.face.label, hex.face.framed, bool(hex.face.stops))
    return [f for f in FACES if (f.label, f.framed, bool(f.stops)) == kind and f.exits <= sides]


def fullest_contents():
    """Every hex with every tile, and with as much on it as it can have."""
    for hex in COMPONENTS.board.hexes:
        content = printed_content(COMPONENTS, hex)._replace(latest=Colour.GREY)
        if content.mine:
            content = content._replace(
                mine=content.mine._replace(owner="WW", machine=5, switcher=5)
            )
        yield content
        for face in faces_for(hex):
            guide = (
                content.guide if content.guide and not face.joins(*content.guide.exits) else None
            )
            yield content._replace(
                face=face,
                cost=0,
                locked_until=None,
                guide=guide,
                reserved_tile=("975", Colour.BROWN) if guide and face.stops else None,
            )


def area_of(placed):
    x, y = placed.centre
    boxes = [shapely.box(a + x, b + y, c + x, d + y) for a, b, c, d in placed.sign.footprint]
    return shapely.union_all(boxes)


def obstacles_of(content):
    shapes = shapes_of(content.face)
    guides = guide_lines(content.face, content.guide.exits) if content.guide else ()
    lines = [line.path for line in (*shapes.lines, *guides)]
    lines += [shapely.LineString(side_ends(side)) for side in content.borders]
    return [*shapely.buffer(lines, TRACK_WIDTH / 2), *(stop.area for stop in shapes.stops)]


@pytest.mark.parametrize("size", TEXT_SIZES)
def test_nothing_overlaps_and_no_fact_is_lost_for_any_tile_on_any_hex(size):
    contents = list(fullest_contents())
    assert len(contents) > 1500
    for content in contents:
        layout = layout_of(content, size)
        areas = [area_of(placed) for placed in layout]
        obstacles = obstacles_of(content)
        room = hexagon(3.2 if content.face.framed else 0.5)
        assert all(room.contains(area) for area in areas), content
        assert not any(shapely.intersects(area, obstacles).any() for area in areas), content
        assert not any(first.intersects(second) for first, second in combinations(areas, 2)), (
            content
        )
        facts = {
            "value": any(any(stop.values) for stop in content.face.stops),
            "mine": content.mine,
            "factory": content.factory,
            "cost": content.cost,
            "lock": content.locked_until,
            "name": content.name and size == FINEST,
        }
        if size <= SMALL_SCREEN:
            wanted = {topic for topic, present in facts.items() if present}
            assert wanted <= {placed.topic for placed in layout}, content


def test_the_empty_board_names_every_place_on_a_small_screen():
    for hex in COMPONENTS.board.hexes:
        layout = layout_of(printed_content(COMPONENTS, hex), SMALL_SCREEN)
        assert any(placed.topic == "name" for placed in layout) == bool(hex.name), hex.id


def test_a_layout_is_cached_and_always_the_same():
    content = printed_content(COMPONENTS, COMPONENTS.hexes["D15"])
    first = layout_of(content, 13)
    assert layout_of(content._replace(tokens=()), 13) is first
    _layout.cache_clear()
    assert layout_of(content, 13) == first


def test_stops_are_clear_of_each_other_and_of_foreign_track():
    for face in FACES:
        shapes = shapes_of(face)
        assert all(hexagon(3).contains(stop.area) for stop in shapes.stops)
        if len(shapes.stops) == 2:
            assert shapes.stops[0].area.distance(shapes.stops[1].area) > 2
            for stop, foreign in zip(shapes.stops, reversed(shapes.narrow), strict=True):
                assert all(stop.area.distance(line.path) > TRACK_WIDTH / 2 for line in foreign)


def test_track_meets_the_middle_of_each_side_square_on():
    for face in [*FACES, *COMPONENTS.printed_faces.values()]:
        for side in face.exits:
            path = shapes_of(face).path_from(side)
            assert path.coords[0] == pytest.approx(towards(side))
            assert path.interpolate(1).distance(shapely.Point(towards(side, 49))) < 0.06


def test_every_loose_tile_shows_its_value_and_label():
    for face in FACES:
        topics = {placed.topic for placed in layout_of(HexContent(face), SMALL_SCREEN)}
        assert ("value" in topics, "label" in topics) == (bool(face.stops), bool(face.label))


def test_long_names_wrap_before_they_are_abbreviated():
    whole, wrapped, *_, shortest = name_forms("Elbingerode", 11, False)
    assert whole.text.words == "Elbingerode"
    assert [line.text.words for line in wrapped.parts] == ["Elbinge-", "rode"]
    assert shortest.text.words == "Elb."


def test_no_text_is_under_nine_pixels():
    for zoom in (percent / 100 for percent in range(10, 500)):
        assert text_size_at(zoom) == 0 or text_size_at(zoom) * zoom >= 9
    assert text_size_at(0.6) > 0


def test_pips_fit_on_every_tile_and_push_nothing_out():
    for content in list(fullest_contents())[::3]:
        plain, with_pips = (
            {placed.topic for placed in layout_of(content._replace(pips=pips), FINEST)}
            for pips in (False, True)
        )
        assert with_pips == plain | (set() if content.face.colour is Colour.WHITE else {"pips"})
