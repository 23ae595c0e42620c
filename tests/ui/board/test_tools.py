import pytest
from PySide6.QtCore import QMimeData, Qt

from harz_desktop.analysis.turn_ahead import concession_build
from harz_desktop.engine import LayTile, PlaceMarker, Run, Step
from harz_desktop.ui.board.details import hex_details
from harz_desktop.ui.panels.tile_supply import TILE_MIME
from tests.engine.setups import Setup
from tests.support.dialog_driver import settle
from tests.support.games import opened
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import RIGHT, click, hover, press
from tests.ui.turn.reading import session_at, text


def show(window, wanted, skip=0):
    window.files.start(record_before("sim_28", wanted, skip))
    settle()
    return window.game_screen


def last_move(window):
    return window.session.record.nodes[window.session.record.current].move


@pytest.fixture
def screen(window):
    """At a railway's track step with many choices."""
    return show(window, lambda node: isinstance(node.move, LayTile), 50)


def offers(screen):
    tool = screen.director.tool
    return [(hex_id, offer) for hex_id in tool.open_hexes() for offer in tool.offers(hex_id)]


def turnable(screen):
    return next(each for each in offers(screen) if len(each[1].rotations) > 1)


def dragged(tile):
    data = QMimeData()
    data.setData(TILE_MIME, tile.encode())
    return data


def test_the_fans_hold_exactly_the_legal_tiles_and_stay_in_view(qtbot, screen):
    view, seen = screen.view, set()
    for hex_id in screen.director.tool.open_hexes():
        click(qtbot, view, view.board.hex_centre(hex_id))
        for tile in view.tool.fan.tiles:
            assert view.viewport().rect().contains(view.mapFromScene(tile.pos()))
            assert view.board.hex_at(tile.pos()) != hex_id
            rotations = tile.offer.rotations if tile.offer.available else ()
            seen |= {LayTile(hex_id, tile.offer.design.id, each) for each in rotations}
        qtbot.keyClick(view, Qt.Key.Key_Escape)
    assert seen == set(screen.session.game.decision.choices)


def test_a_fan_opens_on_the_tile_that_joins_the_most_track(window):
    session = session_at(Setup("1").railway("HBE", 1, cash=500).turn_of("HBE", Step.TRACK))
    window.files.start(session.record)
    settle()
    first = window.game_screen.director.tool.offers("B15")[0]
    assert first.design.id == "78"
    # From Langenstein to Derenburg, although the present train gains nothing there.
    assert first.design.faces[first.rotations[0]].exits == {1, 5}


def test_a_hovered_tile_shows_in_place_turns_and_esc_takes_it_away(qtbot, screen):
    view, (hex_id, offer) = screen.view, turnable(screen)
    printed = view.board.content(hex_id)
    click(qtbot, view, view.board.hex_centre(hex_id))
    tile = next(each for each in view.tool.fan.tiles if each.offer == offer)
    hover(view, tile.pos())
    faces = [offer.design.faces[each] for each in offer.rotations]
    assert view.board.content(hex_id).face == faces[0]
    assert f"lays tile {offer.design.id}" in screen.hints.text()
    click(qtbot, view, tile.pos(), RIGHT)
    assert view.board.content(hex_id).face == faces[1]
    view.tool.wheel(tile.pos(), 1)
    assert view.board.content(hex_id).face == faces[0]
    qtbot.keyClick(view, Qt.Key.Key_R)
    assert view.board.content(hex_id).face == faces[1]
    qtbot.keyClick(view, Qt.Key.Key_Escape)
    assert (view.board.content(hex_id), view.tool.fan) == (printed, None)


def test_a_dark_hex_says_why_with_a_link_to_the_rule(qtbot, screen):
    click(qtbot, screen.view, screen.view.board.hex_centre("J7"))
    assert 'href="7.3"' in screen.hints.text()
    assert "Nordhausen" in screen.hints.text()


def test_a_tile_is_laid_by_keyboard(qtbot, window, screen):
    choices = screen.session.game.decision.choices
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_R, Qt.Key.Key_Return):
        press(qtbot, window, key)
    assert last_move(window) in choices


def test_a_dropped_tile_waits_to_be_turned(qtbot, window, screen):
    view, (hex_id, offer) = screen.view, turnable(screen)
    assert view.tool.drop(view.board.hex_centre(hex_id), dragged(offer.design.id))
    qtbot.keyClick(view, Qt.Key.Key_R)
    click(qtbot, view, view.board.hex_centre(hex_id))
    assert last_move(window) == LayTile(hex_id, offer.design.id, offer.rotations[1])


def test_a_dropped_tile_that_does_not_fit_says_why(screen):
    hex_id, node = turnable(screen)[0], screen.session.record.current
    screen.view.tool.drop(screen.view.board.hex_centre(hex_id), dragged("990"))
    assert "990" in screen.hints.text()
    assert screen.session.record.current == node


def test_enter_builds_a_concession_route_as_one_move(qtbot, window):
    record = opened("sim_28").record

    def long_route(node):
        game = record.game_at(node.parent)
        return node.step is Step.TRACK and len(concession_build(game)) > 1

    window.files.start(played_up_to(record_before("sim_28", long_route)))
    session = window.session
    railway, start = session.game.operator, session.record.current
    press(qtbot, window, Qt.Key.Key_Return)
    assert session.game.railway(railway).route_complete
    session.undo()
    assert session.record.current == start


def test_a_marker_shows_in_place_and_is_placed_by_keyboard(qtbot, window):
    screen = show(window, lambda node: isinstance(node.move, PlaceMarker))
    assert set(screen.view.tool.circles.values()) == set(screen.session.game.decision.choices)
    press(qtbot, window, Qt.Key.Key_Down)
    hex_id, railway = screen.view.hovered_hex, screen.session.game.operator
    assert railway in [token.railway.id for token in screen.view.board.content(hex_id).tokens]
    press(qtbot, window, Qt.Key.Key_Space)
    assert last_move(window).hex == hex_id


def test_details_name_a_hexs_mine_and_its_owner(screen):
    game = screen.session.game
    mine = next(each for each in game.state.mines.values() if each.company)
    card = game.components.mines[mine.id]
    lines = hex_details(game, screen.session.words, card.hex)
    assert {f"Mine {mine.id} · {card.name}", f"Owner: {mine.company}"} <= set(lines)


@pytest.mark.parametrize("begin", ["fan", "ring", "route"])
def test_no_button_is_the_default_while_the_board_takes_enter(qtbot, window, begin):
    if begin == "route":
        screen = show(window, lambda node: isinstance(node.move, Run), 20)
    else:
        screen = show(window, lambda node: isinstance(node.move, LayTile))
    view = screen.view
    view.setFocus()
    assert screen.turn.default
    if begin == "ring":
        press(qtbot, window, Qt.Key.Key_Down)
    else:
        click(qtbot, view, view.tool.targets()[0])
    assert screen.turn.default is None
    if begin == "ring":
        hover(view, view.tool.targets()[0])
    else:
        press(qtbot, window, Qt.Key.Key_Escape)
    assert screen.turn.default


def test_the_track_step_tells_of_a_refund_and_an_early_concession(window):
    game = Setup("1").mine(9, cash=150).turn_of(9, Step.TRACK)
    window.files.start(session_at(game).record)
    settle()
    told = text(window.game_screen.turn)
    assert "For a tile on Wieda (G2), the bank refunds 150 M to you" in told
    assert "the concession of SHE comes early, in phase 2. Rule 7.5" in told
