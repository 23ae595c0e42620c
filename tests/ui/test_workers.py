import os
from functools import partial

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from harz_desktop.ui.workers import Job, Workers
from tests.support.tasks import count_to, report_and_wait

PATIENCE = 60_000


@pytest.fixture
def pool(qapp):
    pool = Workers(most=2)
    yield pool
    pool.shut_down()


def start(pool, task, owner=None):
    """The list gets the job's reports and then its answer or its fault."""
    job, heard = Job(task, owner or pool), []
    job.reported.connect(heard.extend)
    job.answered.connect(heard.append)
    job.failed.connect(heard.append)
    pool.start(job)
    return heard


def test_jobs_run_side_by_side_report_as_they_go_and_can_be_cancelled(qtbot, pool):
    owner = QObject()
    first, second = start(pool, report_and_wait, owner), start(pool, report_and_wait)
    third = start(pool, partial(count_to, 3))
    qtbot.waitUntil(lambda: bool(first and second), timeout=PATIENCE)
    processes = {*first, *second}
    assert (len(processes - {os.getpid()}), third) == (2, [])
    delete(owner)
    faulty = start(pool, partial(count_to, "three"))
    qtbot.waitUntil(lambda: bool(faulty), timeout=PATIENCE)
    assert third == [0, 1, 2, "done"] and "TypeError" in faulty[0]
    never = start(pool, partial(count_to, 3))
    pool.cancel_all()
    qtbot.waitUntil(lambda: not pool.busy, timeout=PATIENCE)
    assert (len(first), len(second), never) == (1, 1, [])
    assert {worker.process.pid for worker in pool.workers} == processes
