import gc
import weakref

from harz_desktop.system.garbage import collect_if_due, collector_paused


class Cycle:
    def __init__(self):
        self.itself = self


def test_collecting_by_hand_frees_young_and_old_cycles():
    with collector_paused():
        old = Cycle()
        gc.collect()
        watched = weakref.ref(old), weakref.ref(Cycle())
        del old
        for _ in range(300):
            for _ in range(gc.get_threshold()[0] + 1):
                Cycle()
            collect_if_due()
        assert [each() for each in watched] == [None, None]
