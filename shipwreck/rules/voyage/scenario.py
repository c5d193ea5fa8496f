"""What a voyage starts from."""

from enum import StrEnum
from typing import ClassVar

from attrs import evolve, frozen

from shipwreck.rules.voyage.fleet import Rounding
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.routes import Route
from shipwreck.rules.zones import ZoneChart


class Checks(StrEnum):
    """Who decides a loyalty check."""

    ROLL = "roll"
    ASK = "ask"


@frozen
class Options:
    rounding: Rounding = Rounding.NEAREST
    loyalty: Checks = Checks.ROLL


@frozen
class Scenario:
    game: ClassVar[str] = "voyage"
    name: str
    about: str
    chart: ZoneChart
    plan: Plan
    house: House
    options: Options = Options()
    other_routes: tuple[Route, ...] = ()
    """Routes that the player is offered beside the plan's own."""

    def with_plan(self, plan: Plan) -> "Scenario":
        others = self.other_routes if plan.route == self.plan.route else ()
        return evolve(self, plan=plan, other_routes=others)
