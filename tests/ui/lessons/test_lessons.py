"""Each lesson can be solved, explains its wrong answers, and states only true figures."""

import re

import pytest

from harz_desktop.engine import (
    BuyMine,
    EndGame,
    FormMiningCompany,
    Pass,
    Step,
    events,
)
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.records.node import START
from harz_desktop.ui.lessons.attempt import Attempt
from harz_desktop.ui.lessons.facts import LEARNER
from harz_desktop.ui.lessons.lesson import lessons

LESSONS = {lesson.id: lesson for lesson in lessons()}
every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def played(lesson, moves):
    attempt = Attempt(lesson)
    attempt.play_through(moves)
    return attempt


def happened(attempt, kind):
    entries = attempt.entries(attempt.current)[1:]
    return [event for entry in entries for event in entry.events if isinstance(event, kind)]


def texts(lesson):
    mistakes = [mistake.text for mistake in lesson.mistakes]
    return [lesson.title, lesson.task, lesson.clue, lesson.praise, *mistakes]


def test_the_lessons_come_in_the_order_of_a_game():
    order = "connecting company concession routes markers maintenance diesel end"
    assert [lesson.id for lesson in lessons()] == order.split()


@every_lesson
def test_the_solution_solves_it_and_doing_nothing_does_not(lesson):
    fresh = Attempt(lesson)
    assert fresh.verdict() is None
    assert fresh.game.decision.player == LEARNER
    assert played(lesson, lesson.solution).verdict() == (True, lesson.praise.en)
    assert not played(lesson, ()).verdict().solved


@every_lesson
def test_each_wrong_answer_gets_its_own_explanation(lesson):
    assert not lesson.mistakes[-1].when
    for mistake in lesson.mistakes:
        solved, text = played(lesson, mistake.example).verdict()
        assert not solved
        assert re.fullmatch(re.escape(mistake.text.en).replace(r"\{value\}", r"−?\d+ M"), text)


@every_lesson
def test_both_languages_state_the_same_figures(lesson):
    for text in texts(lesson):
        english, german = (sorted(re.findall(r"\d+|\{.*?\}", each)) for each in (text.en, text.de))
        assert english == german, text.de


def connecting(start, solved, _):
    (refund,) = happened(solved, events.TerrainRefunded)
    assert refund.player == LEARNER
    earnings = [sum(game.mines[m].earnings for m in (3, 7, 13)) for game in (start, solved.game)]
    return [*earnings, refund.amount], [160, 240, 150]


def company(start, solved, _):
    machines, *switchers = [event.price for event in happened(solved, events.EquipmentBought)]
    earnings, mines = solved.game.companies["HW"].earnings, solved.game.mines
    bonus = earnings - mines[5].earnings - mines[12].earnings
    found = [earnings, bonus, machines, switchers[0], machines + sum(switchers), mines[14].earnings]
    return found, [290, 50, 150, 50, 250, 90]


def concession(start, solved, wrong):
    terrain = sum(event.cost for event in happened(solved, events.TileLaid))
    (route,) = happened(solved, events.RouteCompleted)
    (floated,) = happened(solved, events.RailwayFloated)
    (founded,) = happened(solved, events.RailwayFounded)
    (train,) = happened(solved, events.EquipmentBought)
    (marker,) = happened(wrong[0], events.MarkerPlaced)
    assert solved.game.companies["NWE"].cash == 0
    found = [terrain, route.amount, terrain + route.amount, train.price, founded.price]
    return [*found, floated.cash, marker.price], [350, 150, 500, 450, 190, 950, 100]


def routes(start, solved, _):
    before, (run,) = start.best_run("HBE"), happened(solved, events.RoutesRun)
    assert len(before.routes) == 2
    stop = start.track.faces["C16"].stops[0].value(start.phase.colour)
    found = [before.revenue, run.amount, start.cash("HBE"), start.components.hexes["B13"].factory]
    foreign = start.components.economy.foreign_stop_value
    return [*found, stop, foreign], [210, 310, 150, 70, 30, 10]


def markers(start, solved, _):
    (run,), (marker,) = happened(solved, events.RoutesRun), happened(solved, events.MarkerPlaced)
    best = solved.game.best_run("HBE").revenue
    assert start.cash("HBE") == marker.price
    return [marker.price, run.amount, best, best - run.amount], [50, 370, 380, 10]


def maintenance(start, solved, wrong):
    ruin = happened(wrong[0], events.Earned)
    (ruin,) = [event for event in ruin if event.operator == "GHE"]
    earnings, due = solved.game.best_run("GHE").revenue, solved.game.companies["GHE"].maintenance
    assert happened(wrong[1], events.PhaseStarted) == [events.PhaseStarted("4")]
    return [earnings, due, earnings - due, ruin.maintenance], [170, 100, 70, 200]


def diesel(start, solved, wrong):
    assert start.companies["HBE"].markers_left == 1
    (bought,) = happened(solved, events.EquipmentBought)
    assert happened(solved, events.RoutesRun)[1].amount == wrong[2].game.best_run("HBE").revenue
    found = [bought.price, solved.lesson.goal[0].value(solved)]
    per_hex = start.components.economy.diesel_hex_value
    return [*found, per_hex, wrong[2].game.companies["HBE"].maintenance], [250, 110, 10, 150]


def end(start, solved, _):
    (closed,), (sold,) = happened(solved, events.MineClosed), happened(solved, events.MineBought)
    faces = [start.mines[mine].face_value for mine in (12, 15)]
    assert sold.price == start.cash("U") == 2 * faces[1]
    behind = -solved.lesson.goal[0].value(played(solved.lesson, ()))
    return [behind, closed.amount, *faces, sold.price], [700, 685, 240, 300, 600]


@pytest.mark.parametrize(
    "figures", [connecting, company, concession, routes, markers, maintenance, diesel, end]
)
def test_every_sum_in_a_text_is_the_engines(figures):
    lesson = LESSONS[figures.__name__]
    wrong = [played(lesson, mistake.example) for mistake in lesson.mistakes]
    found, stated = figures(Attempt(lesson).game, played(lesson, lesson.solution), wrong)
    assert found == stated
    sums = {int(sum) for text in texts(lesson) for sum in re.findall(r"(\d+) M\b", text.en)}
    assert sums == set(stated)


def test_only_the_praised_tile_and_marker_reach_the_goal_of_the_routes():
    def ways(game, moves):
        if game.state.step is Step.RUN:
            yield moves, game.best_run("HBE").revenue
            return
        for move in (Pass(), *game.decision.choices):
            (after := game.copy()).play(move)
            yield from ways(after, moves if move == Pass() else (*moves, move))

    lesson = LESSONS["routes"]
    good = [moves for moves, revenue in ways(Attempt(lesson).game, ()) if revenue >= 310]
    assert lesson.solution in good
    assert all(moves[-1] == lesson.solution[-1] for moves in good)
    assert all("B15" in [move.hex for move in moves] for moves in good)


def test_the_result_counts_and_not_the_moves():
    lesson = LESSONS["end"]
    assert played(lesson, [lesson.solution[0], BuyMine(15, 560)]).verdict().solved
    assert not played(lesson, [lesson.solution[0], BuyMine(15, 555)]).verdict().solved


def test_the_rival_refuses_consent():
    attempt = Attempt(LESSONS["company"])
    attempt.play(FormMiningCompany("U", 15, 13))
    assert attempt.game.decision.player == LEARNER
    assert attempt.game.mines[13].owner != "U"


@pytest.mark.parametrize("move", [Edit((SetCash(LEARNER, 9000),)), EndGame()])
def test_an_edit_or_an_early_end_solves_nothing(move):
    attempt = Attempt(LESSONS["end"])
    attempt.play(move)
    while attempt.verdict() is None:
        decision = attempt.game.decision
        attempt.play(Pass() if decision.may_pass else decision.choices[0])
    assert attempt.verdict() == (False, "An edited position or an early end does not count.")


def test_there_is_no_way_back_before_the_position():
    attempt = Attempt(LESSONS["routes"])
    start = attempt.game.state
    assert not attempt.can_undo
    attempt.undo()
    attempt.go_to(START)
    assert attempt.game.state == start
