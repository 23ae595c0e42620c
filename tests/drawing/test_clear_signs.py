"""What lies over the board for a step leaves its signs to be read."""

from functools import cache
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from harz_desktop.drawing import BoardScene
from harz_desktop.drawing.geometry import towards
from harz_desktop.drawing.items import Layer
from harz_desktop.drawing.layout import FIGURES
from harz_desktop.drawing.marks import MarksOverlay
from harz_desktop.engine.state import StopId
from harz_desktop.records import load
from harz_desktop.records.marks import Arrow, Label, Ring
from harz_desktop.system.data_files import RESOURCES

SMALL_SCREEN, LARGE_SCREEN = 0.62, 0.95


@cache
def late_game():
    record = load(RESOURCES / "example.harz")
    return record.game_at(record.path(record.line_end)[-200].id)


@pytest.fixture
def scene(qapp):
    scene = BoardScene(late_game().components)
    scene.show_position(late_game(), late_game().names)
    return scene


def areas(scene, wanted):
    """Of the signs for which `wanted(placed)` holds, each with its hex."""
    return [
        (hex_id, QRectF(QPointF(*box[:2]), QPointF(*box[2:])).translated(scene.hex_centre(hex_id)))
        for hex_id in scene.components.hexes
        for placed in scene.signs(hex_id)
        if wanted(placed)
        for box in placed.boxes
    ]


def picture(scene, area):
    image = QImage((4 * area.size()).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.render(painter, source=area)
    return image


@pytest.mark.parametrize("zoom", [SMALL_SCREEN, LARGE_SCREEN, 2])
@pytest.mark.parametrize("words", ["+30", "+120", "inactive", "Mine 12"])
def test_no_tag_covers_a_name_a_value_a_mine_or_another_tag(scene, zoom, words):
    hexes = [hex_id for hex_id in scene.components.hexes if scene.content(hex_id).face.stops]
    scene.show_tags({StopId(hex_id, 0): [(words, "#008000")] for hex_id in hexes})
    # After the tags, which must follow.
    scene.set_zoom(zoom)
    items = scene._overlays["tags"]
    assert [scene.hex_at(item.pos()) for item in items] == hexes
    tags = [item.sceneBoundingRect().adjusted(3, 3, -3, -3) for item in items]
    signs = areas(scene, lambda placed: placed.topic in ("name", "value", "mine"))
    assert [hex_id for hex_id, sign in signs if any(map(sign.intersects, tags))] == []
    assert not any(first.intersects(second) for first, second in combinations(tags, 2))


@pytest.mark.parametrize("kind", ["lit", "selected", "changed"])
def test_no_outline_strikes_through_a_name_that_overhangs(scene, kind):
    hexes = list(scene.components.hexes)
    {
        "lit": lambda: scene.show_lit(hexes),
        "selected": lambda: scene.show_selected(*hexes),
        "changed": lambda: scene.show_changed(*hexes, layer=Layer.OUTLINES),
    }[kind]()
    scene.set_zoom(SMALL_SCREEN)
    names = areas(scene, lambda placed: placed.topic == "name" and placed.sign.overhang)
    outlined = [picture(scene, area) for _, area in names]
    scene.clear_overlays()
    assert len(names) > 8
    struck = zip(names, outlined, strict=True)
    assert [hex_id for (hex_id, area), old in struck if picture(scene, area) != old] == []


@pytest.mark.parametrize(("zoom", "narrowest"), [(SMALL_SCREEN, 0.75), (LARGE_SCREEN, 1)])
def test_a_mines_letters_have_room(scene, zoom, narrowest):
    scene.set_zoom(zoom)
    hexes = scene.components.mine_on
    tubs = [each.sign for hex_id in hexes for each in scene.signs(hex_id) if each.topic == "mine"]
    assert min(text.squeeze for tub in tubs for text in tub._texts) >= narrowest
    assert min(tub._padding for tub in tubs) > 4


def figures_of(scene, areas):
    whole = picture(scene, scene.sceneRect())
    corner = scene.sceneRect().topLeft()
    boxes = [area.translated(-corner) for _, area in areas]
    return [whole.copy(QRectF(4 * b.topLeft(), 4 * b.size()).toRect()) for b in boxes]


@pytest.mark.parametrize("zoom", [SMALL_SCREEN, 2])
def test_no_mark_hides_a_figure(scene, zoom):
    hexes = list(scene.components.hexes)
    overlay = MarksOverlay(scene)
    overlay.show(
        [
            *(Ring(hex_id) for hex_id in hexes[::2]),
            *(
                Arrow(*ends)
                for ends in zip(hexes[::3], hexes[::-3], strict=True)
                if len({*ends}) > 1
            ),
            *(Label(hex_id, "A label of some length") for hex_id in hexes[::3]),
        ]
    )
    # After the marks, which must follow.
    scene.set_zoom(zoom)
    scene.toggle_equipment()
    figures = areas(scene, lambda placed: placed.topic in FIGURES)
    marked, whole = figures_of(scene, figures), picture(scene, scene.sceneRect())
    overlay.show([])
    assert len(figures) > 100 and picture(scene, scene.sceneRect()) != whole
    compared = zip(figures, marked, figures_of(scene, figures), strict=True)
    assert [hex_id for (hex_id, _), after, before in compared if after != before] == []


@pytest.mark.parametrize("zoom", [SMALL_SCREEN, LARGE_SCREEN])
def test_an_income_covers_no_figure_but_the_value_that_it_replaces(scene, zoom):
    scene.set_zoom(zoom)
    figures = areas(scene, lambda placed: placed.topic in FIGURES - {"value"})
    inner = [(hex_id, area.adjusted(1, 1, -1, -1)) for hex_id, area in figures]
    plain = figures_of(scene, inner)
    scene.show_income({id: 120 for id in scene.components.hexes if scene.content(id).face.stops})
    compared = zip(inner, figures_of(scene, inner), plain, strict=True)
    assert [hex_id for (hex_id, _), after, before in compared if after != before] == []


def test_tags_follow_a_zoom_only_once_the_board_is_seen_again(scene):
    scene.show_tags({"F7": [("+30", "#008000")]})
    (old,) = scene._overlays["tags"]
    scene.set_unseen(True)
    scene.set_zoom(SMALL_SCREEN)
    assert scene._overlays["tags"] == [old]
    scene.set_unseen(False)
    (new,) = scene._overlays["tags"]
    assert new.rect().height() > old.rect().height()


def test_lit_hexes_keep_their_impassable_borders(scene):
    hexes = scene.components.hexes
    middles = [
        QRectF(scene.hex_centre(hex_id) + QPointF(*towards(side)), QSizeF(1, 1))
        for hex_id in hexes
        for side in scene.content(hex_id).borders
    ]
    plain = [picture(scene, area) for area in middles]
    scene.show_lit(hexes)
    assert [picture(scene, area) for area in middles] == plain != []
