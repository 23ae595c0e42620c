from functools import cache
from itertools import combinations

import pytest
import shapely
from shapely.affinity import translate

from harz_desktop.drawing.content import HexContent, content_in, printed_content, without_equipment
from harz_desktop.drawing.geometry import RADIUS, centre_of, hexagon, side_ends, towards
from harz_desktop.drawing.layout import _layout, layout_of
from harz_desktop.drawing.players import Badge
from harz_desktop.drawing.shapes import TRACK_WIDTH, guide_lines, shapes_of
from harz_desktop.drawing.signs.mines import MineSign
from harz_desktop.drawing.signs.names import name_forms
from harz_desktop.drawing.text import FINEST, TEXT_SIZES, text_size_at
from harz_desktop.engine.components import Colour
from tests.drawing.positions import COMPONENTS
from tests.support.games import OWN_PATHS, opened

pytestmark = pytest.mark.usefixtures("qapp")

FACES = list({face: None for tile in COMPONENTS.tiles.values() for face in tile.faces})
SMALL_SCREEN = text_size_at(0.62)
LETTER_PAPER = 12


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
                mine=content.mine._replace(owner=Badge("WW", 0), machine=5, switcher=5)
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
    return [*shapely.buffer(lines, TRACK_WIDTH / 2), *(stop.area for stop in shapes.stops)]


@cache
def room_in(framed, borders, overhang):
    """A sign that overhangs stays so near its corner that no neighbour's track can meet it."""
    sides = shapely.buffer([shapely.LineString(side_ends(s)) for s in borders], TRACK_WIDTH / 2)
    room = hexagon(3.2 if framed else 0.5) - shapely.union_all(sides)
    corner = shapely.Point(0, overhang * RADIUS).buffer(RADIUS / 2 - TRACK_WIDTH / 2)
    return room | corner if overhang else room


@pytest.mark.parametrize("size", [*TEXT_SIZES, LETTER_PAPER])
def test_nothing_overlaps_and_no_fact_is_lost_for_any_tile_on_any_hex(size):
    contents = list(fullest_contents())
    assert len(contents) > 1500
    if size in (16, 20, 23, 28, LETTER_PAPER):
        contents = [each for n, each in enumerate(contents) if each.mine or n % 8 == 0]
    overhanging, all_areas = [], {}
    for content in contents:
        shown = content._replace(every_figure=True)
        layout = layout_of(shown if size <= LETTER_PAPER else without_equipment(content), size)
        areas = [area_of(placed) for placed in layout]
        obstacles = obstacles_of(content)
        for placed, area in zip(layout, areas, strict=True):
            room = room_in(content.face.framed, content.borders, placed.sign.overhang)
            assert room.contains(area), content
            on_board = translate(area, *centre_of(COMPONENTS.hexes[content.id]))
            all_areas[on_board] = content.id
            if not hexagon().contains(area):
                overhanging.append(on_board)
        assert not any(shapely.intersects(area, obstacles).any() for area in areas), content
        assert not any(first.intersects(second) for first, second in combinations(areas, 2)), (
            content
        )
        facts = {
            "value": any(any(stop.values) for stop in content.face.stops),
            "mine": content.mine,
            "factory": content.factory and size <= SMALL_SCREEN,
            "cost": content.cost and size <= SMALL_SCREEN,
            "lock": content.locked_until and size <= SMALL_SCREEN,
            "equipment": content.mine and size <= LETTER_PAPER,
            "multiplier": content.mine and size <= LETTER_PAPER,
            "name": content.name and size <= 11,
        }
        wanted = {topic for topic, present in facts.items() if present}
        topics = {placed.topic for placed in layout}
        assert wanted <= topics, content
        if (content.factory and "factory" not in topics) or (content.cost and "cost" not in topics):
            assert "more" in topics, content
    signs, hexes = shapely.STRtree(list(all_areas)), list(all_areas.values())
    for area in set(overhanging):
        assert {hexes[met] for met in signs.query(area, "intersects")} == {all_areas[area]}


def test_a_mine_is_one_sign_with_its_owner_at_the_top_of_its_hex():
    for content in map(without_equipment, fullest_contents()):
        if content.mine:
            (tub,) = [each for each in layout_of(content, SMALL_SCREEN) if each.topic == "mine"]
            assert tub.sign == MineSign(content.mine, SMALL_SCREEN, tub.sign.widest)
            assert tub.centre[1] < -20


@pytest.mark.parametrize("game", OWN_PATHS)
def test_a_late_board_names_every_place_on_a_small_screen(game):
    record = opened(game).record
    end = record.game_at(record.line_end)
    for hex in COMPONENTS.board.hexes:
        content = content_in(end, printed_content(COMPONENTS, hex), [Badge("Pl", 0)] * 5)
        layout = layout_of(without_equipment(content), SMALL_SCREEN)
        assert any(placed.topic == "name" for placed in layout) == bool(hex.name), hex.id


def test_the_empty_board_names_every_place_on_a_small_screen():
    for hex in COMPONENTS.board.hexes:
        layout = layout_of(printed_content(COMPONENTS, hex), SMALL_SCREEN)
        assert any(placed.topic == "name" for placed in layout) == bool(hex.name), hex.id


@pytest.mark.parametrize("size", [size for size in TEXT_SIZES if size <= 23])
def test_a_stop_shows_all_its_values_or_the_current_one_with_an_ellipsis(size):
    def figures(sign):
        sign = getattr(sign, "lines", sign)
        parts = getattr(sign, "parts", None)
        return [words for part in parts for words in figures(part)] if parts else [sign.text.words]

    hexes = [h for h in COMPONENTS.board.hexes if h.face.stops and h.face.stops[0].values[1:]]
    assert len(hexes) == 8
    for hex in hexes:
        content = printed_content(COMPONENTS, hex)._replace(latest=Colour.GREEN)
        signs = [placed.sign for placed in layout_of(content, size) if placed.topic == "value"]
        values = list(map(str, hex.face.stops[0].values))
        assert [words for sign in signs for words in figures(sign)] in (values, [f"{values[1]}…"])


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


def test_long_names_wrap_before_they_are_cut_and_never_to_a_stub():
    def words(form):
        return " ".join(line.text.words for line in getattr(form, "lines", form).parts)

    forms = name_forms("Blankenburg", SMALL_SCREEN, True, Colour.GREY)
    assert list(dict.fromkeys(map(words, forms))) == [
        *("Blankenburg", "Blanken- burg", "Blan- kenburg"),
        *("Blankenb.", "Blanken."),
    ]


def test_no_text_is_under_nine_pixels():
    for zoom in (percent / 100 for percent in range(10, 500)):
        assert text_size_at(zoom) == 0 or text_size_at(zoom) * zoom >= 9
    # The whole board on 1366 x 768, beside docks with the largest text.
    assert text_size_at(0.325) > 0


def test_pips_fit_on_every_tile_and_push_nothing_out():
    for content in list(fullest_contents())[::3]:
        plain, with_pips = (
            {placed.topic for placed in layout_of(content._replace(pips=pips), FINEST)}
            for pips in (False, True)
        )
        assert with_pips == plain | (set() if content.face.colour is Colour.WHITE else {"pips"})
