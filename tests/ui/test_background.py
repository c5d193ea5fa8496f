"""Work on another thread."""

from threading import Event

import pytest

from shipwreck.ui.background import Task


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
