"""Decides when the garbage collector runs."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def collect_if_due() -> None:
    """Stands in for the disabled collector: collects the oldest generation that is due, if any."""
    counts, thresholds = gc.get_count(), gc.get_threshold()
    if due := [age for age, threshold in enumerate(thresholds) if 0 < threshold < counts[age]]:
        gc.collect(due[-1])
