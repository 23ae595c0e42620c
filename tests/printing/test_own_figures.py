"""Paper shows a game's own figures."""

from harz_desktop.drawing.content import printed_content
from harz_desktop.drawing.layout import layout_of
from harz_desktop.drawing.text import FINEST, text_size_at
from harz_desktop.engine import HouseRules
from harz_desktop.engine.house_rules.catalogue import catalogue
from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.printing.options import PrintoutKind
from harz_desktop.printing.subject import subject_of
from harz_desktop.records import Record
from tests.printing.reading import pixels, printed, text_of

FIGURES = {"hex.H5.terrain_cost": 137, "hex.E18.revenue": 31, "train.3.price": 444}


def start_of(**rules):
    record = Record(["Ada", "Ben"], HouseRules(**rules))
    return subject_of(record.game, record, record.current, "test")


def test_the_board_and_the_report_give_the_overrides():
    shown = start_of(derenburg_bonus=25, figures=FIGURES)
    board = text_of(*printed(shown, PrintoutKind.BOARD)).split()
    assert ({"137", "31", "+25"} <= set(board), "+70" in board) == (True, False)
    report = text_of(*printed(shown, PrintoutKind.REPORT))
    assert "3-train 444 M" in report
    assert (
        "House rules Derenburg's factory is worth +25 3-train, price: 444 instead of 450" in report
    )
    assert "House rules" not in text_of(*printed(start_of(), PrintoutKind.REPORT))


def test_the_second_circle_changes_quedlinburg_alone():
    one, two = (
        pixels(printed(start_of(quedlinburg_second_circle=second), PrintoutKind.BOARD)[0], 40)
        for second in (False, True)
    )
    height, width = one.shape[:2]
    differs = (one != two).any(axis=2)
    # The caption and the column beside the map name the rules.
    differs[: height // 8], differs[:, round(0.82 * width) :] = False, False
    rows, columns = differs.nonzero()
    assert 0.7 < columns.min() / width < columns.max() / width < 0.8
    assert 0.38 < rows.min() / height < rows.max() / height < 0.53


def test_the_widest_figures_still_fit_their_hexes():
    figures = {key: 999 for key in catalogue() if key.startswith("hex") and "terrain" not in key}
    components = components_for(HouseRules(quedlinburg_second_circle=True, figures=figures))
    for hex in components.board.hexes:
        content = printed_content(components, hex)._replace(cost=999 * bool(hex.cost))
        facts = {"value": any(s.circles for s in hex.face.stops), "factory": hex.factory}
        wanted = {topic for topic, there in (facts | {"cost": hex.cost}).items() if there}
        for size in (FINEST, text_size_at(0.62)):
            assert wanted <= {placed.topic for placed in layout_of(content, size)}, hex.id
