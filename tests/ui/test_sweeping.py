import gc
import weakref

from shipwreck.ui.sweeping import put_off_sweeping, sweep, tidy


class Knot:
    def __init__(self):
        self.end = self


def test_old_garbage_is_still_collected_at_a_quiet_moment():
    usual, knot = gc.get_threshold(), Knot()
    gone = weakref.ref(knot)
    try:
        put_off_sweeping()
        for _ in range(10):
            gc.collect(1)
        del knot
        assert gone() is not None
        sweep()
        assert gone() is None
    finally:
        gc.set_threshold(*usual)


def test_young_garbage_waits_for_the_gap_between_frames():
    usual = gc.get_threshold()
    try:
        put_off_sweeping()
        gc.collect()
        gone = [weakref.ref(Knot()) for _ in range(2000)]
        assert all(each() for each in gone)
        tidy()
        assert not any(each() for each in gone)
    finally:
        gc.set_threshold(*usual)
