"""Tasks for worker processes, which import this module."""

import os
import time


def count_to(end, caller):
    for number in range(end):
        caller.report(number)
    return "done"


def report_and_wait(caller):
    caller.report(os.getpid())
    while not caller.has_cancelled():
        time.sleep(0.01)
    return "cancelled"
