import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from harz_desktop.engine import BidPremium, EndGame, FormMiningCompany, Pass, PayOut
from harz_desktop.records import Record, lines, load
from harz_desktop.records.autosave import recoverable
from harz_desktop.ui import settings
from harz_desktop.ui.building.plan_list import PlanList
from harz_desktop.ui.help.coach import Coach
from harz_desktop.ui.lessons.card import LessonCard
from harz_desktop.ui.lessons.lesson import SOLVED, lessons
from harz_desktop.ui.session import Mode
from harz_desktop.ui.turn.forming import FormingForm
from tests.support.widget_checks import clipped
from tests.support.window_driver import LEFT, answer_box, make_move, on_next_dialog, press
from tests.support.window_tour import settle

ROUTES = lessons()[3]


def card_of(window):
    settle()
    return window.game_screen.findChild(LessonCard)


def start(window, lesson=ROUTES):
    window.files.start_lesson(lesson)
    return card_of(window)


def finish(window, moves):
    window.session.record.play_through(moves)
    window.session.refresh()
    settle()


def take_the_offered_lesson():
    """The list gets the rows of the dialog."""
    rows = []

    def take(dialog):
        rows.extend(dialog.list.item(row).text() for row in range(dialog.list.count()))
        dialog.accept()

    on_next_dialog(take)
    return rows


def test_a_lesson_is_failed_tried_again_and_solved_with_the_mouse(qtbot, window):
    card, session = start(window), window.session

    def play(moves):
        tile, marker = moves
        make_move(qtbot, window.game_screen, tile)
        session.play(Pass())
        make_move(qtbot, window.game_screen, marker)
        session.play(session.game.best_run("HBE"), PayOut("all"))
        while not session.record.verdict():
            session.play(Pass())
        settle()

    play(ROUTES.mistakes[-1].example)
    assert card.outcome.text() == "Not yet"
    assert "ran for 290\N{NO-BREAK SPACE}M" in card.text.text()
    assert session.mode is not Mode.PLAYING
    assert not SOLVED.get() and not window.game_screen.column.summary.isVisible()
    qtbot.mouseClick(card.clue, LEFT)
    assert "Derenburg" in card.text.text()
    qtbot.mouseClick(card.retry, LEFT)
    assert not card.outcome.isVisible()
    assert window.focusWidget() is window.game_screen.view
    play(ROUTES.solution)
    assert (card.outcome.text(), SOLVED.get()) == ("Solved!", {"routes"})
    press(qtbot, window, Qt.Key.Key_Return)
    assert card_of(window).attempt.lesson.id == "markers"


def test_undo_takes_back_the_verdict(window):
    card = start(window)
    finish(window, ())
    window.commands.actions["undo"].trigger()
    settle()
    assert window.session.mode is Mode.PLAYING
    assert not card.outcome.isVisible()


def test_the_computer_does_not_play_on_past_the_end(window):
    start(window)
    finish(window, ())
    window.autoplay.step()
    settle()
    assert window.session.mode is Mode.REPLAYING


def test_a_solution_that_was_shown_is_not_the_players(qtbot, window):
    card = start(window)
    finish(window, ())
    qtbot.mouseClick(card.solve, LEFT)
    settle()
    assert card.outcome.text().startswith("One solution")
    assert "B15" in window.session.game.tiles
    assert not SOLVED.get()


def test_the_start_screen_offers_the_first_lesson_that_is_not_solved(qtbot, window):
    SOLVED.set({"connecting", "routes"})
    rows = take_the_offered_lesson()
    qtbot.mouseClick(window.content.buttons["lessons"], LEFT)
    assert rows[:2] == ["1. Connecting mines · solved", "2. Forming a company"]
    assert card_of(window).attempt.lesson.id == "company"


def test_the_guided_turn_ends_at_the_lessons(qtbot, window):
    window.files.start_guided()
    coach = window.game_screen.findChild(Coach)
    assert not coach.lessons.isVisible()
    window.session.play(EndGame())
    settle()
    take_the_offered_lesson()
    qtbot.mouseClick(coach.lessons, LEFT)
    assert card_of(window).attempt.lesson.id == "connecting"


def test_the_players_game_is_kept_and_no_lesson_is(qtbot, window):
    window.files.start(Record(["Ada", "Ben", "Cleo"]))
    window.session.play(BidPremium(20))
    take_the_offered_lesson()
    window.commands.actions["lessons"].trigger()
    finish(window, ())
    qtbot.mouseClick(card_of(window).retry, LEFT)
    assert not window.isWindowModified()
    window.files.close()
    assert [(game.names, game.moves) for game in recoverable()] == [(("Ada", "Ben", "Cleo"), 1)]


def test_a_lesson_that_is_saved_becomes_a_game(window, tmp_path):
    start(window)
    assert window.files.save_to(tmp_path / "lesson.harz")
    assert load(tmp_path / "lesson.harz").game.state == window.session.game.state
    window.session.play(ROUTES.solution[0])
    assert window.files.document.unsaved


@pytest.mark.parametrize("percent", [100, 130])
def test_the_longest_texts_fit_in_german(window, percent):
    lesson = max(lessons(), key=lambda each: len(each.task.de + each.clue.de))
    start(window, lesson)
    settings.LANGUAGE.set("Deutsch")
    settings.TEXT_PERCENT.set(percent)
    window.follow_appearance()
    card = card_of(window)
    assert lesson.task.de[:20] in card.text.text()
    card.clue.click()
    for moves in (None, (), lesson.solution):
        if moves is not None:
            finish(window, moves)
        settle()
        assert not list(clipped(window.game_screen.docks["turn"]))
        assert window.height() == 730


def test_leaving_a_lesson_asks_only_about_a_note(window, tmp_path):
    start(window)
    finish(window, ROUTES.solution)
    assert window.files.may_leave()
    record = window.session.record
    lines.annotate(record, record.current, "The mine counts twice.")
    said = answer_box()
    window.files.start_lesson(lessons()[0])
    assert window.session.record is record and "notes and marks in this lesson" in said[0]
    window.files.save_to(tmp_path / "lesson.harz")
    assert window.files.may_leave()
    assert load(tmp_path / "lesson.harz").nodes[record.current].note == "The mine counts twice."


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_shows_its_hexes_large_and_among_them_those_of_its_solution(window, lesson):
    start(window, lesson)
    view = window.game_screen.view
    needed = {*lesson.hexes, *(move.hex for move in lesson.solution if hasattr(move, "hex"))}
    spots = [view.mapFromScene(view.board.hex_centre(each)) for each in needed]
    assert all(map(view.viewport().rect().contains, spots)) and not view.fitted
    zoom = view.zoom
    view.fit()
    assert zoom > view.zoom


def test_the_forms_of_a_lesson_do_not_open_on_the_answer(window):
    start(window, lessons()[1])
    situation = window.game_screen.turn.dialog.situation
    offers = situation.candidates(FormMiningCompany)
    legal = [move for move in offers if not situation.game.check(move)]
    form = FormingForm(situation, legal)
    assert form.company != "HW" and not form.ticks.ticked
    form.findChild(QPushButton, "HW").click()
    assert form.company == "HW" and not form.ticks.ticked
    start(window, lessons()[2])
    texts = [label.text() for label in window.game_screen.turn.findChildren(QLabel)]
    assert not any("Route" in text for text in texts)


def test_a_lesson_lists_no_best_turns_and_gives_no_hint_until_it_is_over(window):
    start(window)
    assert not window.game_screen.director.tool.best_turns.shown
    assert not window.game_screen.findChild(PlanList)
    assert not window.commands.actions["hint"].isEnabled()
    finish(window, ())
    assert window.session.record.allows_help
