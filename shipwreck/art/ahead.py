"""Pictures that will soon be wanted, made in the spare time between frames.

They go into the caches that drawing uses. So this changes how soon a frame comes, and never what it shows.
"""

from collections.abc import Hashable, Iterator

_jobs: dict[Hashable, Iterator[object]] = {}
_MOST_JOBS = 32
_DONE = object()


def foresee(name: Hashable, job: Iterator[object]) -> None:
    """Each step of the job makes one picture. It takes the place of any other of that name."""
    _jobs.pop(name, None)
    _jobs[name] = job
    # An export draws with no loop to do its jobs.
    if len(_jobs) > _MOST_JOBS:
        del _jobs[next(iter(_jobs))]


def work_ahead() -> bool:
    """Takes a step of each job in turn, and says whether there was one."""
    for name in _jobs:
        if next(job := _jobs.pop(name), _DONE) is not _DONE:
            _jobs[name] = job
        return True
    return False
