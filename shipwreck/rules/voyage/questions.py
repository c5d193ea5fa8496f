"""What the player is asked in port."""

from typing import ClassVar

from attrs import evolve, frozen

from shipwreck.rules.errors import Unreadable
from shipwreck.rules.parsing import fold_name
from shipwreck.rules.referee import Question
from shipwreck.rules.voyage.plan import Plan, changed_route, read_orders, read_plan
from shipwreck.rules.voyage.routes import Route
from shipwreck.rules.zones import ZoneChart


@frozen
class Planning(Question[Plan]):
    kind: ClassVar[str] = "plan"
    chart: ZoneChart
    plan: Plan
    other_routes: tuple[Route, ...] = ()

    @property
    def prompt(self) -> str:
        return "Plan the voyage. Whatever you leave out stays as it is, and 'sail' changes nothing."

    @property
    def plans(self) -> tuple[Plan, ...]:
        """What each of the choices means."""
        return (self.plan, *(evolve(self.plan, route=route) for route in self.other_routes))

    @property
    def choices(self) -> tuple[str, ...]:
        return (self.plan.text, *(route.text for route in self.other_routes))

    def read(self, text: str) -> Plan:
        return read_plan(text, self.plan, self.chart)


@frozen
class Calling(Question[Route | None]):
    """The route onward from a port of call, or None to end the voyage there."""

    kind: ClassVar[str] = "call"
    chart: ZoneChart
    plan: Plan
    """The fleet as it now is, and the rest of its route."""

    @property
    def prompt(self) -> str:
        route = self.plan.route
        return f"The fleet is at {route.start}. Sail on for {route.end}, stay, or give a new 'to' or 'via'."

    @property
    def choices(self) -> tuple[str, ...]:
        return ("sail", "stay")

    def read(self, text: str) -> Route | None:
        if fold_name(text) == "stay":
            return None
        if fold_name(text) in ("sail", "sailon"):
            return self.plan.route
        orders = read_orders(text, (*self.choices, "from", "via", "to", "route"))
        if orders.keys() & self.choices:
            raise Unreadable("Give 'sail' or 'stay' by itself, or else a new 'to' or 'via'.")
        route = changed_route(self.plan.route, orders, self.chart)
        if route.start != self.plan.route.start:
            raise Unreadable(f"The fleet is at {self.plan.route.start}, and can only sail from there.")
        return route
