import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from shapely import Point

from harz_desktop.drawing import LIGHT, BoardScene
from harz_desktop.drawing.geometry import centre_of
from harz_desktop.drawing.relief import TERRACES, relief_of
from harz_desktop.drawing.vignettes import Vignette, paint_vignette
from harz_desktop.printing.page import INK_SAVING
from tests.drawing.colour_sight import oklab
from tests.drawing.positions import COMPONENTS

pytestmark = pytest.mark.usefixtures("qapp")
HEXES = COMPONENTS.board.hexes


def heights(hexes):
    terraces = relief_of(hexes).terraces
    return {h.id: sum(each.contains(Point(centre_of(h))) for each in terraces) for h in hexes}


def drawn(paint, width=60, height=60):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        paint(painter)
    return image


def colours_within(hex_id, style):
    scene = BoardScene(COMPONENTS, style, paper=True)
    scene.set_text_size(0)
    area = QRectF(-35, -35, 70, 70).translated(scene.hex_centre(hex_id))
    image = drawn(lambda painter: scene.render(painter, QRectF(0, 0, 60, 60), area))
    return {image.pixelColor(x, y).name() for x in range(60) for y in range(60)}


def test_each_hex_lies_as_high_as_it_costs():
    assert heights(HEXES) == {hex.id: hex.cost // 25 for hex in HEXES}


def test_the_dearest_hex_of_a_variant_is_its_summit():
    found = heights([replace(hex, cost=900) if hex.id == "C18" else hex for hex in HEXES])
    assert (found["C18"], found["C8"]) == (TERRACES, 1)


def test_a_map_without_costs_is_flat():
    assert set(heights([replace(hex, cost=0) for hex in HEXES]).values()) == {0}


def test_the_relief_is_quiet_and_takes_no_ink_where_that_is_saved():
    lightness = [oklab(colour)[0] for colour in colours_within("H11", LIGHT)]
    assert len(lightness) > 5
    assert min(lightness) > 70 > 2 * oklab(LIGHT.ink)[0]
    assert colours_within("H11", INK_SAVING) == {"#ffffff"}


@pytest.mark.parametrize("setting", [False, True])
def test_the_vignettes_differ_and_keep_to_their_area(setting):
    area = QRectF(10, 10, 13, 10)
    images = [
        drawn(lambda p, each=each: paint_vignette(p, each, area, "#000000", setting=setting))
        for each in Vignette
    ]
    for image in images:
        assert images.count(image) == 1
        inked = [(x, y) for x in range(60) for y in range(60) if image.pixel(x, y) != 0xFFFFFFFF]
        assert all(area.contains(*point) for point in inked)
