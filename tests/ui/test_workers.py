import os
from functools import partial

from PySide6.QtCore import QObject
from shiboken6 import delete

from harz_desktop.system.background import Priority
from harz_desktop.ui.workers import Job
from tests.support.tasks import count_to, report_and_wait

PATIENCE = 60_000


def start(task, owner):
    """The list gets the job's reports and then its answer or its fault."""
    job, heard = Job(task, owner, Priority.SOON), []
    for signal in (job.reported, job.answered, job.failed):
        signal.connect(heard.append)
    return job, heard


def test_a_job_gives_its_latest_report_and_its_answer_or_fault(qtbot):
    owner = QObject()
    counting, counted = start(partial(count_to, 500), owner)
    _, faults = start(partial(count_to, "three"), owner)
    qtbot.waitUntil(lambda: bool(faults), timeout=PATIENCE)
    assert counted[-2:] == [499, "done"] and not counting.wanted
    assert "TypeError" in faults[0]


def test_a_job_ends_when_it_is_cancelled_or_its_owner_goes(qtbot):
    owner, passing = QObject(), QObject()
    _, first = start(report_and_wait, passing)
    never, unheard = start(partial(count_to, 3), owner)
    _, last = start(os.getpid, owner)
    qtbot.waitUntil(lambda: bool(first), timeout=PATIENCE)
    never.cancel()
    delete(passing)
    qtbot.waitUntil(lambda: bool(last), timeout=PATIENCE)
    assert (first, unheard) == (last, [])
