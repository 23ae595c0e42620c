import pytest
from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from harz_desktop.drawing.style import LIGHT
from harz_desktop.engine import Game
from harz_desktop.printing.review_pictures import Picture, paint_board
from harz_desktop.printing.typeset import SMALLEST_POINTS


@pytest.mark.parametrize(("marked", "name"), [("G4", "Zorge"), ("F15", "Thale")])
def test_places_far_apart_are_each_shown_with_their_names(qapp, marked, name):
    game, output, svg = Game(["Ada", "Ben"]), QBuffer(), QSvgGenerator()
    svg.setOutputDevice(output)
    with QPainter(svg) as painter:
        picture = Picture(game, game, 0, {"G4", "F15"}, {marked})
        paint_board(painter, QRectF(0, 0, 250, 140), picture, game.names, LIGHT, SMALLEST_POINTS)
    assert f">{name}</text>" in output.data().data().decode()
