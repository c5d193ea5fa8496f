"""Work on another thread."""

from threading import Event

import pytest

from shipwreck.ui.background import Task
from shipwreck.ui.dialogs.busy_notice import BusyNotice
from tests.support.window import Window


def test_the_result_reaches_the_caller_when_the_work_ends():
    go = Event()
    task = Task(lambda progress: go.wait(5) and "done")
    assert not task.wait(0)
    go.set()
    assert task.wait(5)
    assert task.result() == "done"


def test_an_error_in_the_work_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Task(lambda progress: 1 / 0).result()


def test_cancelled_work_goes_no_further():
    halfway, go, ended, reached = Event(), Event(), Event(), []

    def work(progress):
        try:
            progress(0.5)
            halfway.set()
            go.wait(5)
            progress(0.9)
            reached.append("the end")
        finally:
            ended.set()

    task = Task(work)
    while not halfway.is_set():
        task.wait(0.01)
    task.cancel()
    go.set()
    assert ended.wait(5)
    assert (task.share, reached) == (0.5, [])


def test_the_work_of_two_notices_never_overlaps():
    window, begun, go, order = Window(), Event(), Event(), []

    def first():
        begun.set()
        go.wait(5)
        order.append("first")

    window.app.open(BusyNotice(window.app, "First", first, print))
    assert begun.wait(5)
    window.app.close()
    window.app.open(BusyNotice(window.app, "Second", lambda: order.append("second"), order.append))
    window.frame()
    go.set()
    window.wait()
    assert order == ["first", "second", None]
