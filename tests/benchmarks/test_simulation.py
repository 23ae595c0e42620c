"""What a report costs. Run with `pytest tests/benchmarks/test_simulation.py -s`."""

from time import process_time

from harz_desktop.bots.simulation.measuring import measure
from harz_desktop.bots.simulation.playing import GameResult
from harz_desktop.bots.simulation.summary import BatchSummary
from harz_desktop.printing.export import export
from harz_desktop.printing.options import PAPERS
from harz_desktop.printing.simulation.pages import report_pages
from harz_desktop.records import load
from tests.support.games import OWN_PATHS
from tests.support.simulation import events_of, new_plan


def test_the_report_of_200_games(qapp, tmp_path):
    record, plan = load(OWN_PATHS["sim_05"]), new_plan(200, ("easy",) * 3)
    events, moves = events_of(record), len(record.nodes)
    start = process_time()
    measured = [measure(record.game, events, moves, plan, plan.levels) for _ in plan.seeds]
    print(f"\nmeasuring, in the workers: {process_time() - start:.2f} s")
    start, summary = process_time(), BatchSummary(plan)
    for job, (figures, course) in zip(plan.jobs(), measured, strict=True):
        summary.add(GameResult(job, plan.levels, 0, figures=figures, course=course))
    print(f"summing up: {process_time() - start:.2f} s")
    for suffix in ("pdf", "svg", "png"):
        start = process_time()
        assert export(report_pages(summary, PAPERS["a4"]), tmp_path / f"report.{suffix}")
        print(f"{suffix}: {process_time() - start:.2f} s")
