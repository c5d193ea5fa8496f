"""The odds of plans, worked out in the background while the player goes on editing."""

from functools import partial

from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.ui.background import Progress, Task
from shipwreck.ui.voyage.odds_panel import Figures

_A_MOMENT = 0.04
"""Most odds are ready within this, and so appear with no notice flickering before them."""


class Forecaster:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._tasks: dict[Plan, Task[Figures]] = {}
        self.busy = False
        """Some of the odds that were last asked for were not ready."""

    def odds(self, *plans: Plan) -> list[Figures] | None:
        """The odds of each plan, or None until all are ready. Work on any other plan is cancelled."""
        tasks = {
            plan: self._tasks.pop(plan) if plan in self._tasks else Task(partial(self._work_out, plan))
            for plan in dict.fromkeys(plans)
        }
        self.stop()
        self._tasks = tasks
        self.busy = not all(task.wait(0 if self.busy else _A_MOMENT) for task in tasks.values())
        return None if self.busy else [tasks[plan].result() for plan in plans]

    def stop(self) -> None:
        """Cancels all work, which would only slow the window."""
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def _work_out(self, plan: Plan, progress: Progress) -> Figures:
        return Figures(forecast(plan, self._scenario, progress), plan.fleet.size)
