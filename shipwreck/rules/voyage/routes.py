"""Routes from port to port, and a fleet's place along one."""

import re
from collections.abc import Sequence

from attrs import evolve, frozen

from shipwreck.rules.errors import Illegal, Unreadable, suggest
from shipwreck.rules.parsing import answer_name, find_named, pick_named
from shipwreck.rules.zones import Port, ZoneChart

MOST_ZONES = 60


@frozen(cache_hash=True)
class Leg:
    start: str
    zones: tuple[str, ...]
    """Every zone that is entered, including those of both ports."""
    end: str


@frozen
class Route:
    legs: tuple[Leg, ...]
    """One from each port to the next."""
    via: tuple[str, ...] = ()
    """The zones and ports of call that it was laid through."""

    @property
    def start(self) -> str:
        return self.legs[0].start

    @property
    def end(self) -> str:
        return self.legs[-1].end

    @property
    def calls(self) -> tuple[str, ...]:
        return tuple(leg.end for leg in self.legs[:-1])

    @property
    def zones(self) -> tuple[str, ...]:
        return tuple(zone for leg in self.legs for zone in leg.zones)

    @property
    def text(self) -> str:
        via = f"via {', '.join(map(answer_name, self.via))}; " if self.via else ""
        return f"from {answer_name(self.start)}; {via}to {answer_name(self.end)}"

    @property
    def after_first_call(self) -> "Route":
        return evolve(self, legs=self.legs[1:], via=self.via[self.via.index(self.legs[0].end) + 1 :])


@frozen(cache_hash=True)
class Course:
    """A fleet's place on a leg, and which way it is heading."""

    leg: Leg
    place: int = -1
    """Counts the leg's zones from 0. Before that the fleet is in port."""
    homeward: bool = False

    @property
    def zone(self) -> str | None:
        return self.leg.zones[self.place] if self.place >= 0 else None

    @property
    def bound_for(self) -> str:
        return self.leg.start if self.homeward else self.leg.end

    @property
    def off_port(self) -> bool:
        """Whether the fleet is in the last zone before the port that it is bound for."""
        return self.place == (0 if self.homeward else len(self.leg.zones) - 1)

    def onward(self) -> "Course":
        return evolve(self, place=self.place + (-1 if self.homeward else 1))

    def turned_back(self) -> "Course":
        return evolve(self, homeward=True)


def read_places(text: str, chart: ZoneChart) -> list[str]:
    """The names in a list of zones and ports. One name by itself may have a comma in it."""
    if find_named(text, _places(chart)):
        return [text]
    return [name for piece in re.split(r"->|[,;>→|\n]|\s[-–—]\s", text) if (name := piece.strip())]


def lay_route(chart: ZoneChart, start: str, via: Sequence[str], end: str) -> Route:
    """The shortest way that passes through each zone of `via`, and calls at each of its ports, in order."""
    port = _port(chart, start)
    stops = [*(pick_named(name, _places(chart), "a zone or a port") for name in via), _port(chart, end)]
    legs: list[Leg] = []
    zones, passed = [port.zone], []
    for stop in stops:
        if stop == port and len(zones) == 1:
            continue
        zone = stop.zone if isinstance(stop, Port) else stop
        if (way := chart.route(zones[-1], zone)) is None:
            raise Illegal(f"There is no way by sea from {zones[-1]} to {zone}.", "route")
        zones += way[1:]
        passed.append(stop.name if isinstance(stop, Port) else stop)
        if isinstance(stop, Port):
            legs.append(Leg(port.name, tuple(zones), stop.name))
            port, zones = stop, [stop.zone]
    if not legs:
        raise Illegal(f"The fleet is at {port.name} already. Choose another port to sail to.", "route")
    route = Route(tuple(legs), tuple(passed[:-1]))
    if len(route.zones) > MOST_ZONES:
        raise Illegal(f"A route may enter up to {MOST_ZONES} zones, not {len(route.zones)}.", "route")
    return route


def _places(chart: ZoneChart) -> dict[str, Port | str]:
    """The chart's ports and zones by name. A name that belongs to both means the port."""
    ports: dict[str, Port | str] = {port.name: port for port in chart.ports}
    return ports | {zone: zone for zone in chart.sea if zone not in ports}


def _port(chart: ZoneChart, name: str) -> Port:
    ports = {port.name: port for port in chart.ports}
    if port := find_named(name, ports):
        return port
    if zone := find_named(name, {zone: zone for zone in chart.sea}):
        there = [port.name for port in chart.ports if port.zone == zone] or ports
        raise Unreadable(f"{zone} is a zone, and a voyage starts and ends at a port. {suggest('', there)}")
    raise Unreadable(f"'{name.strip()}' is not a port. {suggest(name.strip(), ports)}")
