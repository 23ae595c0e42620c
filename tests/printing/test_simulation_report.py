"""The report's sentences and pages, from one recorded game with chosen figures put in."""

from functools import cache
from random import Random

import pypdfium2 as pdfium
import pytest

from harz_desktop.bots.simulation.measures import Key, Measure, Topic
from harz_desktop.bots.simulation.plan import BatchPlan
from harz_desktop.bots.simulation.playing import GameResult
from harz_desktop.bots.simulation.summary import BatchSummary
from harz_desktop.bots.simulation.sweep import Sweep
from harz_desktop.engine import Game, HouseRules
from harz_desktop.printing.devices import pdf_of
from harz_desktop.printing.options import PAPERS
from harz_desktop.printing.simulation.pages import report_pages
from harz_desktop.records import load
from harz_desktop.wording.simulation_figures import figure_phrase
from harz_desktop.wording.simulation_findings import answers
from tests.printing.reading import text_of
from tests.support.games import OWN_PATHS
from tests.support.simulation import measured

LEVELS = ("easy",) * 3
FIRST_WINS = Key(Topic.PLACE, 0, Measure.WINS)
LEAD_OF_12 = Key(Topic.MINE, 12, Measure.BUYER_LEAD)
PRINTED = HouseRules()


@cache
def one_game():
    return measured(load(OWN_PATHS["sim_05"]), LEVELS)


def summary_of(games, chosen, rules=(PRINTED,), **more):
    """Wins and leads fall by lot, unless `chosen(job)` gives them."""
    starts = tuple(Game(["A", "B", "C"], each) for each in rules)
    summary = BatchSummary(BatchPlan(LEVELS, range(games), starts, **more))
    figures, course = one_game()
    for job in summary.plan.jobs():
        dice = Random(job.seed)
        luck = {
            key: dice.random() < fair if fair else dice.gauss(0, 1000)
            for key in figures
            if (fair := summary.by_chance(key)) is not None
        }
        summary.add(GameResult(job, LEVELS, 0, figures=figures | luck | chosen(job), course=course))
    return summary


def words_of(summary):
    pdf = pdf_of(report_pages(summary, PAPERS["letter"]), "", lambda done: None)
    return text_of(*pdfium.PdfDocument(pdf))


def sentences(summary, number):
    return [each.replace("\xa0", " ") for each in answers(summary)[number].sentences]


def test_a_finding_has_its_size_and_interval():
    summary = summary_of(100, lambda job: {FIRST_WINS: job.seed < 60})
    assert sentences(summary, 0) == [
        "The winner of the premium auction won 60% (50 to 69) of 100 games, "
        "where an equal share is 33%."
    ]
    assert [each.key for each in summary.findings()] == [FIRST_WINS]


def test_without_a_finding_it_tells_the_games_that_would_make_one():
    def two_in_five(job):
        return {FIRST_WINS: job.seed % 5 < 2}

    (sentence,) = sentences(summary_of(20, two_in_five), 0)
    assert sentence.startswith("Nothing was found. The winner of the premium auction won 40%")
    games = int(sentence.split("about ")[1].split()[0])
    assert (FIRST_WINS, 0) in summary_of(games, two_in_five).findings()
    assert (FIRST_WINS, 0) not in summary_of(games // 3, two_in_five).findings()


def test_only_a_deal_speaks_of_worth(qapp):
    def behind(job):
        return {LEAD_OF_12: -900 - job.seed % 2 * 200}

    bid, dealt = summary_of(30, behind), summary_of(30, behind, deal=True)
    assert sentences(bid, 1)[0].startswith("Mine 12 looks overpriced at")
    assert sentences(dealt, 1) == [
        "Mine 12 is worth less than its face value of 240 M. The first owner of mine 12 "
        "Blankenburg ended 1000 M (962 to 1038) behind the others' mean, in 30 games."
    ]
    assert "Worth to its owner" not in words_of(bid)
    assert "Worth to its owner" in (words := words_of(dealt)) and "How worth is measured" in words


def test_a_comparison_tells_to_whom_it_mattered_and_shows_both_maps(qapp):
    gain, income = (
        Key(Topic.SHAREHOLDER, "MHE", Measure.HOLDER_GAIN),
        Key(Topic.HEX, "E16", Measure.INCOME),
    )
    summary = summary_of(
        30,
        lambda job: {gain: 2000 - 500 * job.side, income: 100 + 777 * job.side},
        (PRINTED, HouseRules(map={"mine.12.hex": "E16"})),
    )
    assert sentences(summary, 0) == [
        "What MHE's largest shareholder gained from its shares fell from 2000 M to 1500 M, "
        "by 500 M (500 to 500)."
    ]
    assert sentences(summary, 1) == ["Nothing was found: none of these figures differed at all."]
    words = words_of(summary)
    assert "+777*" in words and "E16 · Mine 12" in words and "D15 · Mine 12" not in words


def test_building_on_a_hex_that_only_one_map_has_is_no_chance():
    new, old = (Key(Topic.HEX, id, Measure.BUILT) for id in ("B11", "E16"))
    rules = PRINTED, HouseRules(map={"hex.B11.face": {"colour": "white"}})
    summary = summary_of(4, lambda job: dict.fromkeys((new, old), job.side), rules)
    assert summary.findings() == [(new, 1)]
    (sentence,) = sentences(summary, 2)
    assert "on B11 rose from 0% to 100%" in sentence and sentence.endswith("the rules.")
    assert summary_of(4, lambda job: {new: 0}, rules).findings() == []


def test_a_sweep_plots_each_value_and_lists_every_finding(qapp):
    sweep = Sweep.typed("diesel.price", "200, 310,470")
    summary = summary_of(
        30,
        lambda job: {Key(Topic.MINE, n, Measure.PROFIT): 10 * job.side for n in range(1, 10)},
        sweep.rules(PRINTED),
        sweep=sweep,
    )
    words = words_of(summary)
    assert "The results against diesel.price" in words and "200 310 470" in words
    assert words.count("instead of 200") == 9 and "listed at the end: 3" in words


def test_every_figure_has_a_phrase():
    plan = summary_of(1, lambda job: {}).plan
    phrases = [figure_phrase(plan, key) for key in one_game()[0]]
    assert len(set(phrases)) == len(phrases) > 400


@pytest.mark.parametrize("sides", [1, 2])
def test_one_game_is_enough_for_a_report(qapp, sides):
    assert "Nothing was found" in words_of(summary_of(1, lambda job: {}, (PRINTED,) * sides))
