"""Odds worked out on another thread. Unlike `Working`, it leaves the player free to go on editing."""

import sys
from concurrent.futures import Future, wait
from threading import Semaphore, Thread

from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.ui.voyage.odds_panel import Figures

_A_MOMENT = 0.04
"""Most odds are ready within this, and so appear with no notice flickering before them."""
_workers = Semaphore(2)
"""The second is for a small plan that follows a vast one."""


def _begin(plan: Plan, scenario: Scenario) -> Future[Figures]:
    job = Future[Figures]()
    # Each blit gives the interpreter to the worker, for 5 ms by default, and a frame has hundreds of blits.
    sys.setswitchinterval(0.0001)

    def work() -> None:
        with _workers:
            if job.set_running_or_notify_cancel():
                try:
                    job.set_result(Figures(forecast(plan, scenario), plan.fleet.size))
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

    def odds(self, *plans: Plan) -> list[Figures] | None:
        jobs = {
            plan: self._jobs.pop(plan) if plan in self._jobs else _begin(plan, self._scenario)
            for plan in dict.fromkeys(plans)
        }
        for unwanted in self._jobs.values():
            unwanted.cancel()
        unready = wait(jobs.values(), 0 if self.busy else _A_MOMENT).not_done
        self._jobs, self.busy = jobs, bool(unready)
        return None if self.busy else [jobs[plan].result() for plan in plans]
