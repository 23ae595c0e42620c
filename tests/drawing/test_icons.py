import pytest
from PySide6.QtGui import QColor
from PySide6.QtSvg import QSvgRenderer

from harz_desktop.drawing import Style, marker_icon, route_icon, tile_pixmap
from harz_desktop.system.data_files import RESOURCES
from tests.drawing.positions import COMPONENTS

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_tile_pixmap_has_the_pixels_of_a_dense_screen():
    pixmap = tile_pixmap(COMPONENTS.tiles["962"], 0, 48, ratio=2)
    assert (pixmap.width(), pixmap.deviceIndependentSize().width()) == (96, 48)


def test_a_tile_pixmap_turns():
    first, second = (tile_pixmap(COMPONENTS.tiles["78"], turn, 48).toImage() for turn in (0, 1))
    assert first != second


@pytest.mark.parametrize("railway", COMPONENTS.railways)
def test_an_inactive_marker_has_less_than_half_the_colour(railway):
    charter = COMPONENTS.railways[railway]

    def coloured(active):
        image = marker_icon(charter, 40, active=active).pixmap(40).toImage()
        pixels = [image.pixelColor(x, y) for x in range(40) for y in range(40)]
        return pixels.count(QColor(charter.colour))

    assert coloured(False) < coloured(True) / 2


@pytest.mark.parametrize("diameter", [14, 16, 18, 20, 24])
def test_the_letters_alone_tell_all_companies_apart(diameter):
    style = Style(company_colours=tuple((id, "#000000") for id in COMPONENTS.charters))
    icons = [marker_icon(charter, diameter, style) for charter in COMPONENTS.charters.values()]
    images = [icon.pixmap(diameter).toImage() for icon in icons]
    assert all(images.count(image) == 1 for image in images)


def test_each_train_has_its_own_line():
    images = [route_icon(train).pixmap(32, 12).toImage() for train in (0, 1, 2, 3, 4, 5, None)]
    assert all(images.count(image) == 1 for image in images)


def test_the_application_icon_is_valid():
    assert QSvgRenderer(str(RESOURCES / "icon.svg")).isValid()
