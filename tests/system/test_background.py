import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial
from queue import SimpleQueue

import pytest

from harz_desktop.system import background
from harz_desktop.system.background import (
    Died,
    JobFailed,
    NoProcess,
    Priority,
    Service,
    Stalled,
    WorkerJob,
)
from harz_desktop.system.worker import MessageKind, Worker
from tests.support.tasks import count_to, die_once, report_and_hang, report_and_wait

PATIENCE = 60


@pytest.fixture
def service():
    before = set(multiprocessing.active_children())
    with Service(bulk_processes=1) as service:
        yield service
    assert set(multiprocessing.active_children()) <= before


def submit(service, task, priority=Priority.BULK, **more):
    return service.submit(WorkerJob(task, SimpleQueue(), priority, **more))


def heard(job):
    return job.news.get(timeout=PATIENCE).value


def test_reports_come_before_the_answer_and_faults_cost_no_process(service):
    process = heard(submit(service, os.getpid))
    job = submit(service, partial(count_to, 2))
    assert [job.news.get(timeout=PATIENCE)[1:] for _ in range(3)] == [
        (MessageKind.REPORT, 0),
        (MessageKind.REPORT, 1),
        (MessageKind.ANSWER, "done"),
    ]
    assert "TypeError" in str(heard(submit(service, partial(count_to, "two"))))
    assert "cannot pickle" in str(heard(submit(service, threading.Lock)))
    assert heard(submit(service, os.getpid)) == process != os.getpid()
    with pytest.raises(JobFailed, match="cannot be sent"):
        list(service.answers([lambda: 1]))


def test_urgent_work_waits_for_no_other_and_a_simulation_gives_way(service):
    blocking = [submit(service, report_and_wait, each) for each in (Priority.LAST, Priority.SOON)]
    news = SimpleQueue()
    for priority in (Priority.LAST, Priority.BULK, Priority.URGENT):
        service.submit(WorkerJob(os.getpid, news, priority))
    assert news.get(timeout=PATIENCE).job.priority is Priority.URGENT
    blocking[0].cancel()
    assert [news.get(timeout=PATIENCE).job.priority for _ in "12"] == [Priority.BULK, Priority.LAST]


def test_a_task_that_heeds_its_cancelling_keeps_the_process_and_another_is_killed(
    service, monkeypatch
):
    for task, grace, keeps in ((report_and_wait, PATIENCE, True), (report_and_hang, 0.05, False)):
        monkeypatch.setattr(background, "_GRACE_SECONDS", grace)
        process = heard(job := submit(service, task))
        job.cancel()
        assert (heard(submit(service, os.getpid)) == process) is keeps
        assert job.news.empty()


def test_a_job_whose_process_dies_or_stalls(service, tmp_path):
    assert heard(submit(service, partial(die_once, tmp_path / "marker"))) == "survived"
    died = heard(submit(service, partial(os._exit, 7), attempts=1))
    assert (type(died), str(died)) == (Died, "its process ended with status 7")
    assert type(heard(submit(service, partial(time.sleep, 600), patience=0.05))) is Stalled


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_nobody_waits_for_a_process_that_starts_or_does_not_read(service, monkeypatch):
    may_start, started = threading.Event(), SimpleQueue()

    def stopped_worker():
        assert may_start.wait(PATIENCE)
        worker = Worker()
        os.kill(worker.process.pid, signal.SIGSTOP)
        started.put(worker.process.pid)
        return worker

    monkeypatch.setattr(background, "Worker", stopped_worker)
    large = partial(len, bytes(5_000_000))
    first = submit(service, large)
    may_start.set()
    process = started.get(timeout=PATIENCE)
    submit(service, large).cancel()
    last = submit(service, large)
    assert first.news.empty()
    os.kill(process, signal.SIGCONT)
    assert (heard(first), heard(last)) == (5_000_000, 5_000_000)


def test_it_makes_do_with_the_processes_that_it_gets(monkeypatch):
    only_one = threading.Semaphore()

    def scarce_worker():
        if not only_one.acquire(blocking=False):
            raise OSError("no more processes")
        return Worker()

    monkeypatch.setattr(background, "Worker", scarce_worker)
    with Service(3) as service:
        first, *others = service.answers([os.getpid] * 5)
    assert others == [first] * 4
    with Service(3) as service, pytest.raises(NoProcess, match="no more"):
        list(service.answers([os.getpid] * 5))


def test_an_idle_process_for_bulk_work_ends(service, monkeypatch):
    monkeypatch.setattr(background, "_IDLE_SECONDS", 0.05)
    process = heard(submit(service, os.getpid))
    deadline = time.monotonic() + PATIENCE
    while process in [child.pid for child in multiprocessing.active_children()]:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    assert heard(submit(service, os.getpid)) != process


HANGING_PROGRAM = """
from queue import SimpleQueue
from harz_desktop.system.background import Service, WorkerJob
from tests.support.tasks import report_and_hang

news = Service().submit(WorkerJob(report_and_hang, SimpleQueue())).news
print(news.get().value, flush=True)
news.get()
"""


def test_a_task_that_hangs_ends_with_a_killed_program():
    command = [sys.executable, "-c", HANGING_PROGRAM]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        assert program.stdout.readline()
        program.kill()
        # The worker shares this standard error, which ends only when the worker has.
        assert program.communicate(timeout=PATIENCE)[1] == b""
