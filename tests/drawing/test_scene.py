from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QBuffer, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QWheelEvent
from PySide6.QtSvg import QSvgGenerator

from harz_desktop.drawing import LIGHT, BoardScene, Style, load_fonts
from harz_desktop.drawing.content import HexContent, MarkerLook
from harz_desktop.drawing.pictures import Motif
from harz_desktop.drawing.routes import legs_of
from harz_desktop.engine.components import Colour
from harz_desktop.engine.equipment import Machine, Switcher
from harz_desktop.engine.moves import Route
from harz_desktop.engine.state import LaidTile, Marker, Mine, Railway, StopId
from harz_desktop.ui.board.view import BoardView
from tests.drawing.positions import COMPONENTS, NAMES, position

HBE_BUILT = {"B17": LaidTile("78", 4)}
HBE_ROUTE = ("B19", "B17", "C16", "D15")
LANGENSTEIN = StopId("C16", 0)
MARKER = Marker("HBE", LANGENSTEIN, 0)


@pytest.fixture
def scene(qapp):
    scene = BoardScene(COMPONENTS)
    scene.show_position(position(tiles=HBE_BUILT, markers=(MARKER,)), NAMES)
    return scene


@pytest.fixture
def view(scene, qtbot):
    view = BoardView(scene)
    qtbot.addWidget(view)
    view.grab()
    return view


@pytest.fixture
def painted(view, monkeypatch):
    """The hex of each layer that is drawn from now on."""
    painted, draw = [], Motif.__call__

    def note(motif, painter):
        painted.extend(each.id for each in motif.arguments if isinstance(each, HexContent))
        draw(motif, painter)

    monkeypatch.setattr(Motif, "__call__", note)
    return painted


def picture(scene, hex_id="C16"):
    image = QImage(300, 300, QImage.Format.Format_RGB32)
    area = QRectF(scene.hex_centre(hex_id) - QPointF(75, 75), QSize(150, 150))
    with QPainter(image) as painter:
        scene.render(painter, source=area)
    return image


def test_what_is_printed_goes_when_the_game_overtakes_it(scene):
    assert scene.content("H19").cost == 150
    assert scene.content("H19").guide.railway.id == "GHE"
    assert scene.content("C10").locked_until == "3"
    assert [token.look for token in scene.content("G20").tokens] == [MarkerLook.RESERVED]
    railway = Railway(id="GHE", price=120, share_count=5, holdings=(3, 0), floated=True)
    later = position(
        tiles={"H19": LaidTile("78", 1)},
        phase=2,
        companies={"GHE": railway},
        markers=(Marker("GHE", StopId("G20", 0), 0),),
        reserved_tiles={"D7": "975"},
    )
    scene.show_position(later, NAMES)
    assert (scene.content("H19").cost, scene.content("H19").guide) == (0, None)
    assert scene.content("C10").locked_until is None
    assert [token.look for token in scene.content("G20").tokens] == [MarkerLook.ACTIVE]
    assert scene.content("B9").latest is Colour.GREEN
    assert scene.content("D7").reserved_tile == ("975", Colour.BROWN)


def test_every_state_of_a_mine_looks_different(scene):
    mines = [
        Mine(7),
        Mine(7, player=0),
        Mine(7, player=1),
        Mine(7, company="CO"),
        Mine(7, player=0, connected=True),
        Mine(7, player=0, machine=Machine(3)),
        Mine(7, player=0, switcher=Switcher(3)),
        Mine(7, closed=True),
    ]
    pictures = []
    for mine in mines:
        scene.show_position(position(mines={7: mine}), NAMES)
        pictures.append(picture(scene, "I14"))
    assert all(first != second for first, second in combinations(pictures, 2))


def test_equipment_shows_on_approach_on_request_and_on_paper(scene):
    def shows(scene):
        pictures = []
        for mine in (Mine(7, player=0), Mine(7, player=0, machine=Machine(3))):
            scene.show_position(position(mines={7: mine}), NAMES)
            pictures.append(picture(scene, "I14"))
        return pictures[0] != pictures[1]

    paper = BoardScene(COMPONENTS, paper=True)
    scene.set_zoom(1)
    assert shows(scene)
    for each in (scene, paper):
        each.set_zoom(0.95)
    assert not shows(scene) and shows(paper)
    scene.toggle_equipment()
    assert shows(scene)


def test_a_new_position_repaints_only_the_hexes_that_changed(scene, view, painted):
    scene.show_position(position(tiles=HBE_BUILT | {"H19": LaidTile("78", 1)}), NAMES)
    view.grab()
    assert sorted(painted) == ["C16", "H19", "H19"]


def test_only_the_hexes_that_are_not_lit_are_dimmed_in_the_present_style(scene):
    def middles():
        images = picture(scene, "B17"), picture(scene, "C16")
        return [
            image.pixel(image.rect().center() + QPoint(0, image.height() // 4)) for image in images
        ]

    plain = middles()
    scene.show_lit(["B17"])
    first, items = middles(), len(scene.items())
    scene.show_lit(["C16"])
    second = middles()
    assert (first[0], second[1]) == tuple(plain)
    assert second[0] != plain[0]
    assert first[1] != plain[1]
    scene.set_style(replace(scene.board_style, veil="#ff0000"))
    scene.show_lit(["C16"])
    assert middles() == [QColor("#ff0000").rgba(), plain[1]]
    assert len(scene.items()) == items


def showing(scene):
    return sum(item.opacity() > 0 for item in scene.items())


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        ("show_lit", [["B17"]]),
        ("show_selected", ["C16"]),
        ("show_ghost", ["C16", position(tiles={"C16": LaidTile("977", 0)})]),
        ("show_stops", [[LANGENSTEIN]]),
        ("show_stops", [[(LANGENSTEIN, 0)]]),
        ("show_routes", [[Route(0, HBE_ROUTE), Route(None, HBE_ROUTE)], [2]]),
        ("show_income", [{"C16": 30}]),
        ("show_turning", [[MARKER]]),
    ],
)
def test_an_overlay_shows_and_clears_without_a_trace(scene, call, arguments):
    plain, visible = picture(scene), showing(scene)
    # The veils are made once and then stay, unseen.
    scene.show_lit([])
    scene.show_lit()
    items = len(scene.items())
    for clear in (getattr(scene, call), scene.clear_overlays):
        getattr(scene, call)(*arguments)
        assert picture(scene) != plain
        clear()
        assert (picture(scene), showing(scene), len(scene.items())) == (plain, visible, items)


def test_a_ghost_leaves_out_a_marker_whose_stop_is_gone(scene):
    markers = (Marker("NWE", StopId("F5", 1), 0),)
    scene.show_ghost("F5", position(tiles={"F5": LaidTile("975", 0)}, markers=markers))
    assert scene.content("F5").tokens == ()


def test_a_prepared_position_needs_no_drawing(scene, view, painted, qtbot):
    later = position(tiles=HBE_BUILT | {"G8": LaidTile("79", 1)})
    scene.prepare([later])
    assert painted == []
    qtbot.waitUntil(lambda: not scene.preparing.busy)
    assert "G8" in painted
    painted.clear()
    before = view.grab().toImage()
    scene.show_position(later, NAMES)
    assert view.grab().toImage() != before
    assert painted == []


def test_the_wheel_stretches_the_board_and_draws_it_when_it_rests(view, painted, qtbot):
    before, at = view.grab().toImage(), QPointF(100, 100)
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    view.wheelEvent(QWheelEvent(at, at, QPoint(), QPoint(0, 120), *plain, False))
    stretched = view.grab().toImage()
    assert stretched != before
    assert painted == []
    qtbot.waitUntil(lambda: view.grab().toImage() != stretched)
    assert painted


def test_a_flash_ends_by_itself(scene, qtbot):
    plain = picture(scene)
    scene.flash("C16")
    assert picture(scene) != plain
    qtbot.waitUntil(lambda: picture(scene) == plain)


def test_trains_lie_side_by_side_whichever_way_they_run(scene):
    faces = position(tiles=HBE_BUILT).track.faces
    routes = [Route(0, HBE_ROUTE), Route(None, HBE_ROUTE[::-1]), Route(1, HBE_ROUTE[:3])]
    legs = legs_of(COMPONENTS, faces, routes)
    assert [leg.trains for leg in legs] == [(0, 1, None), (0, None)]
    for leg in legs:
        for first, second in combinations(map(leg.lane, leg.trains), 2):
            assert first.distance(second) > leg.lane_width * 0.95
    assert legs_of(COMPONENTS, faces, [Route(0, ("C16", "C18")), Route(0, ("C16",))]) == []


def test_points_lead_to_hexes_stops_and_circles(scene):
    assert all(scene.hex_at(scene.hex_centre(hex_id)) == hex_id for hex_id in COMPONENTS.hexes)
    hole = (scene.hex_centre("F11") + scene.hex_centre("F15")) / 2
    assert (scene.hex_at(hole), scene.stop_at(hole)) == (None, None)
    for stop in (StopId("F5", 0), StopId("F5", 1), StopId("C6", 0)):
        assert scene.stop_at(scene.stop_centre(stop)) == stop
    assert scene.circle_at(scene.hex_centre("C6")) is None
    assert scene.circle_at(scene.hex_centre("D15") + QPointF(14, 0)) == (StopId("D15", 0), 1)
    assert scene.stop_at(scene.hex_centre("D15") + QPointF(0, 40)) is None


@pytest.mark.parametrize("tile", ["75", "76", "77", "78"])
def test_curved_track_runs_unbroken_from_hex_to_hex(scene, tile):
    for rotation, face in enumerate(COMPONENTS.tiles[tile].faces):
        if 1 in face.exits:
            tiles = {"G8": LaidTile("79", 1), "G10": LaidTile(tile, rotation)}
            scene.show_position(position(tiles=tiles), NAMES)
            image = picture(scene, "G10")
            seam = {image.pixelColor(x, y).name() for x in range(30, 53) for y in range(147, 153)}
            assert seam == {LIGHT.ink}


def test_colours_come_from_the_style(scene):
    spot = (150 - 60, 150 + 20)
    assert picture(scene).pixelColor(*spot) == QColor(LIGHT.tile(Colour.GREEN))
    scene.set_style(Style(tiles=("#123456",) * 5))
    assert picture(scene).pixelColor(*spot) == QColor("#123456")


def test_a_scene_for_paper_gives_vectors_and_real_text(qapp):
    scene = BoardScene(COMPONENTS, paper=True)
    scene.show_position(position(tiles=HBE_BUILT), NAMES)
    scene.show_routes([Route(0, HBE_ROUTE)], [2])
    output, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(output)
    generator.setSize(QSize(1000, 800))
    with QPainter(generator) as painter:
        scene.render(painter)
    svg = output.data().data().decode()
    assert ">Königshütte</text>" in svg
    assert f'font-family="{load_fonts()}"' in svg
    assert "<image" not in svg
