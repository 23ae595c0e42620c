"""Changing the map with the mouse, in the house-rules dialog."""

import pytest
from PySide6.QtCore import Qt

from harz_desktop.engine import HouseRules
from harz_desktop.engine.components import Colour
from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.ui.house_rules.dialog import HouseRulesDialog
from harz_desktop.ui.house_rules.face_form import Exit, Stops
from tests.support.random_maps import DOT

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def dialog(qtbot):
    qtbot.addWidget(dialog := HouseRulesDialog(HouseRules()))
    dialog.show()
    dialog.tabs.setCurrentWidget(dialog.map_tab)
    return dialog


def point(dialog, place):
    view = dialog.map_tab.view
    return view.mapFromScene(view.centres[place])


def click(qtbot, dialog, place):
    qtbot.mouseClick(dialog.map_tab.view.viewport(), LEFT, pos=point(dialog, place))


def drag(qtbot, dialog, start, end):
    viewport = dialog.map_tab.view.viewport()
    qtbot.mousePress(viewport, LEFT, pos=point(dialog, start))
    qtbot.mouseMove(viewport, point(dialog, end))
    qtbot.mouseRelease(viewport, LEFT, pos=point(dialog, end))


def pick(choice, value):
    choice.setCurrentIndex(choice.values.index(value))


def test_a_dragged_mine_moves_and_both_hexes_are_outlined(qtbot, dialog):
    drag(qtbot, dialog, "D15", "E16")
    assert dialog.rules == HouseRules(map={"mine.12.hex": "E16"})
    shown = dialog.map_tab.view.board.components
    assert shown.hexes_unlike(components_for(HouseRules())) == ["D15", "E16"]
    dialog.map_tab.restore.click()
    assert dialog.rules == HouseRules()


def test_a_refused_change_says_why_and_changes_nothing(qtbot, dialog):
    drag(qtbot, dialog, "D15", "B17")
    assert "A mine needs a stop or a dot, and B17 has none." in dialog.status.text()
    click(qtbot, dialog, "E8")
    dialog.map_tab.remove.click()
    assert "It needs Königshütte (E8)" in dialog.status.text()
    assert (dialog.rules, dialog.ok.isEnabled()) == (HouseRules(), True)


def test_a_free_place_becomes_a_named_hex_with_a_cost(qtbot, dialog):
    tab = dialog.map_tab
    click(qtbot, dialog, "B11")
    tab.add.click()
    qtbot.keyClicks(tab.name, "Silstedt")
    qtbot.keyClick(tab.name, Qt.Key.Key_Return)
    tab.figures["terrain_cost"].setValue(50)
    own_map = {"hex.B11.face": DOT, "hex.B11.name": "Silstedt"}
    assert dialog.isVisible()
    assert dialog.rules == HouseRules(map=own_map, figures={"hex.B11.terrain_cost": 50})
    assert dialog.table.values == {"hex.B11.terrain_cost": 50}
    tab.remove.click()
    assert dialog.rules == HouseRules()


def test_track_circles_borders_and_a_factory_are_set_in_the_form(qtbot, dialog):
    tab, form = dialog.map_tab, dialog.map_tab.face
    click(qtbot, dialog, "G14")
    pick(form.colour, Colour.GREY)
    pick(form.stops, Stops.TOWN)
    form.circles.setValue(2)
    for side, exit in ((0, Exit.STOP), (1, Exit.TRACK), (3, Exit.TRACK)):
        pick(form.exits[side], exit)
    form.borders[4].click()
    tab.figures["revenue"].setValue(80)
    tab.figures["factory_bonus"].setValue(40)
    hex = components_for(dialog.rules).hexes["G14"]
    (stop,) = hex.face.stops
    assert (hex.face.framed, hex.face.tracks, hex.borders, hex.factory) == (
        True,
        ((1, 3),),
        (4,),
        40,
    )
    assert (stop.circles, stop.values, stop.exits) == (2, (80,), (0,))
    click(qtbot, dialog, "G16")
    assert form.border_sides() == [1]
    form.borders[1].click()
    assert components_for(dialog.rules).hexes["G14"].borders == ()


def test_a_printed_hex_goes_and_comes_back(qtbot, dialog):
    click(qtbot, dialog, "C4")
    dialog.map_tab.remove.click()
    assert dialog.rules == HouseRules(map={"hex.C4.removed": True})
    dialog.map_tab.add.click()
    assert dialog.rules == HouseRules()


def test_derenburgs_factory_is_the_switch(qtbot, dialog):
    click(qtbot, dialog, "B13")
    for bonus in (50, 30):
        dialog.map_tab.figures["factory_bonus"].setValue(bonus)
        assert dialog.rules == HouseRules(derenburg_bonus=bonus)
    assert dialog.switches.entries() == {"derenburg_bonus": 30}
