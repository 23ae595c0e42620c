"""Tasks for worker processes, which import this module."""

import os
import time

from harz_desktop.system.worker import is_cancelled, report


def count_to(end):
    for number in range(end):
        report(number)
    return "done"


def report_and_wait():
    report(os.getpid())
    while not is_cancelled():
        time.sleep(0.01)
    return "cancelled"


def report_and_hang():
    report(os.getpid())
    time.sleep(600)


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(7)
    return "survived"
