"""What is to sail, and where: a plan, and the words that give or change one."""

import re

from attrs import evolve, frozen

from shipwreck.rules.errors import Illegal, Unreadable, suggest
from shipwreck.rules.parameters import Number
from shipwreck.rules.parsing import split_lines
from shipwreck.rules.voyage.fleet import Fleet, read_fleet
from shipwreck.rules.voyage.routes import Route, lay_route, read_places
from shipwreck.rules.zones import ZoneChart

NAV = Number("nav", "Nav", "The nation's navigation rating.", 0, 0, 12)
AP = Number("ap", "AP", "Action points each turn.", 4, 1, 30)
LOYALTY = Number("loyalty", "Loyalty", "A check passes at or under this.", 7, 1, 10)
TROOPS = Number("troops", "Troops", "The troops aboard the transports.", 0, 0, 999_999)
NUMBERS = {number.name: number for number in (NAV, AP, LOYALTY, TROOPS)}
ROUTE_WORDS = ("from", "via", "to", "route")


@frozen
class Plan:
    fleet: Fleet
    nav: int
    ap: int
    """The action points that the fleet has each turn."""
    loyalty: int
    troops: int
    route: Route

    @property
    def text(self) -> str:
        """As an answer to the question `plan`."""
        numbers = f"nav {self.nav}; ap {self.ap}; loyalty {self.loyalty}; troops {self.troops}"
        return f"fleet {self.fleet.text}; {numbers}; {self.route.text}"


def check_fleet(fleet: Fleet, troops: int) -> None:
    if not fleet.size:
        raise Illegal("A fleet needs at least one unit, as in XT=10.", "fleet")
    if troops and not any(unit.endswith("T") for unit in fleet.units):
        raise Illegal("Troops need a transport. Add an XT, T or HT, or set troops to 0.", "fleet")


def read_orders(text: str, words: tuple[str, ...]) -> dict[str, str]:
    """A map from each order's first word to the rest of it. Raises `Unreadable` for one not in `words`."""
    orders: dict[str, str] = {}
    for part in split_lines(text):
        first, *rest = re.split(r"[\s:=]+", part, maxsplit=1)
        if (word := first.casefold()) not in words:
            raise Unreadable(f"'{first}' is not an order here. {suggest(first, words)}")
        if word in orders:
            raise Unreadable(f"'{word}' is given twice. Keep one.")
        orders[word] = "".join(rest)
    if not orders:
        raise Unreadable("The answer is empty. Say 'sail' to keep to the plan.")
    return orders


def changed_route(route: Route, orders: dict[str, str], chart: ZoneChart) -> Route:
    """The route as the orders change it. A new port is reached by the shortest way, unless `via` is given."""
    if not orders.keys() & ROUTE_WORDS:
        return route
    if "route" in orders and "via" in orders:
        raise Unreadable("Give 'route' or 'via', but not both.")
    via, end = read_places(orders.get("via", orders.get("route", "")), chart), orders.get("to", route.end)
    if "route" in orders and "to" not in orders:
        end = via.pop() if via else ""
    return lay_route(chart, orders.get("from", route.start), via, end)


def read_plan(text: str, plan: Plan, chart: ZoneChart) -> Plan:
    """The plan, with whatever the text changes."""
    orders = read_orders(text, ("sail", "fleet", *NUMBERS, *ROUTE_WORDS))
    if more := orders.get("sail"):
        raise Unreadable(f"'sail' stands alone. Divide orders with semicolons, as in 'sail; {more}'.")
    numbers = {name: number.read(orders[name]) for name, number in NUMBERS.items() if name in orders}
    plan = evolve(
        plan,
        fleet=read_fleet(orders["fleet"]) if "fleet" in orders else plan.fleet,
        route=changed_route(plan.route, orders, chart),
        **numbers,
    )
    check_fleet(plan.fleet, plan.troops)
    return plan
