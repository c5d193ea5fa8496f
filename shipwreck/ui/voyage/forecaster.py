"""Odds worked out on another thread. Unlike `Working`, it leaves the player free to go on editing."""

import sys
from concurrent.futures import CancelledError, Future, InvalidStateError, wait
from contextlib import suppress
from threading import Thread

from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.ui.voyage.odds_panel import Figures

_A_MOMENT = 0.04
"""Most odds are ready within this, and so appear with no notice flickering before them."""


def _begin(plan: Plan, scenario: Scenario) -> Future[Figures]:
    """The job is never marked as running, so that it can be cancelled at any point."""
    job = Future[Figures]()
    # Each blit gives the interpreter to the worker, for 5 ms by default, and a frame has hundreds of blits.
    sys.setswitchinterval(0.0001)

    def stop_if_cancelled() -> None:
        if job.cancelled():
            raise CancelledError

    def work() -> None:
        with suppress(InvalidStateError):
            try:
                job.set_result(Figures(forecast(plan, scenario, stop_if_cancelled), plan.fleet.size))
            except Exception as error:
                job.set_exception(error)

    # A pool's threads would keep the program from closing until a vast plan was finished.
    Thread(target=work, daemon=True).start()
    return job


class Forecaster:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._jobs: dict[Plan, Future[Figures]] = {}
        self.busy = False
        """Some of the odds that were last asked for were not ready."""

    @property
    def working(self) -> bool:
        return not all(job.done() for job in self._jobs.values())

    def odds(self, *plans: Plan) -> list[Figures] | None:
        jobs = {
            plan: self._jobs.pop(plan) if plan in self._jobs else _begin(plan, self._scenario)
            for plan in dict.fromkeys(plans)
        }
        self.stop()
        unready = wait(jobs.values(), 0 if self.busy else _A_MOMENT).not_done
        self._jobs, self.busy = jobs, bool(unready)
        return None if self.busy else [jobs[plan].result() for plan in plans]

    def stop(self) -> None:
        """Odds that nobody will read would only slow the window."""
        while self._jobs:
            self._jobs.popitem()[1].cancel()
