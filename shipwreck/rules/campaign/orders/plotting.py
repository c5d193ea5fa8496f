"""Plots: which steps a group may take, and reading a side's orders."""

import re
from collections.abc import Sequence
from functools import lru_cache

from attrs import evolve, frozen

from shipwreck.rules.board import Space, Terrain
from shipwreck.rules.campaign.forces import Destination, Fleet, Group, Order
from shipwreck.rules.campaign.orders.destinations import following, read_destination, whole_way
from shipwreck.rules.campaign.orders.regrouping import groups_by_folded_name, regroup, split_order
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import (
    answer_name,
    fold_name,
    pick_named,
    read_spaces,
    split_lines,
)
from shipwreck.rules.referee import Question

CARRY_ON = "carry on"
_ORDERS = {order.value: order for order in Order}
_KEYWORD = re.compile(r"((?P<hold>hold)|carry\s*on)\b[\s:]*", re.IGNORECASE)


def steps_from(setting: Setting, group: Group, space: Space) -> tuple[Space, ...]:
    """The spaces to which the group may step from `space`, whatever its speed."""
    return setting.homeward(group.side, space) if group.is_unescorted else setting.board.neighbours[space]


def next_steps(setting: Setting, group: Group, route: Sequence[Space]) -> tuple[Space, ...]:
    """The legal ways to lengthen a route."""
    if len(route) >= setting.house.speeds.of(group):
        return ()
    return steps_from(setting, group, route[-1] if route else group.at)


def check_step(setting: Setting, group: Group, start: Space, end: Space) -> None:
    """Raise `Illegal` unless the group may step from `start` to `end`."""
    if end in steps_from(setting, group, start):
        return
    if setting.board.terrain_at(end) is Terrain.LAND:
        raise Illegal(f"{group.name} cannot step to {end}: it is land.", "plotting")
    if end == start:
        raise Illegal(f"{group.name} is at {end} already. List only the spaces that it steps to.", "plotting")
    if end not in setting.board.neighbours[start]:
        raise Illegal(f"{group.name} cannot step from {start} to {end}: they are not neighbours.", "plotting")
    raise Illegal(
        f"{group.name} cannot step from {start} to {end}: with no undamaged escort, every step must bring "
        "it nearer one of its own lanes.",
        "speed",
    )


def check_route(setting: Setting, group: Group, route: Sequence[Space]) -> None:
    """Raise `Illegal` unless the group may take every step of the route in one turn."""
    if route:
        _check_speed(setting, group, len(route))
        _check_steps(setting, group, route)


def _check_speed(setting: Setting, group: Group, steps: int) -> None:
    speeds = setting.house.speeds
    if steps > (speed := speeds.of(group)):
        slowest = min(group.ships, key=speeds.of_ship)
        raise Illegal(
            f"{group.name} cannot take {steps} step{'s' * (steps != 1)}, for its speed is {speed}: "
            f"a group moves no faster than its slowest ship, {slowest.name}.",
            "speed",
        )


def _check_steps(setting: Setting, group: Group, route: Sequence[Space]) -> None:
    start = group.at
    for end in route:
        check_step(setting, group, start, end)
        start = end


def _check_destination(setting: Setting, group: Group, destination: Destination) -> None:
    for space in (*destination.via, destination.to):
        if setting.board.terrain_at(space) is Terrain.LAND:
            raise Illegal(f"{group.name} cannot sail to {space}: it is land.", "destinations")
    if (way := whole_way(setting.board, group.at, destination)) is None:
        raise Illegal(f"{group.name} cannot sail {destination.text}: there is no way by sea.", "destinations")
    _check_speed(setting, group, destination.pace or 1)
    _check_steps(setting, group, way)


def plot_line(name: str, route: Sequence[Space] | Destination, order: Order) -> str:
    """One group's line in an answer to `Plot`."""
    where = route.text if isinstance(route, Destination) else " ".join(route) or "hold"
    return f"{answer_name(name)}: {where}, {order}"


def names_no_group(line: str) -> bool:
    """Whether the line is 'hold' or 'carry on', which are for every group that has no line of its own."""
    return ":" not in line and fold_name(line) in ("hold", fold_name(CARRY_ON))


@frozen
class Plot(Question[Fleet]):
    kind = "plot"
    setting: Setting
    fleet: Fleet

    @property
    def prompt(self) -> str:
        return "Plot your groups."

    @property
    def choices(self) -> tuple[str, ...]:
        return (CARRY_ON, "hold") if any(group.destination for group in self.fleet.groups) else ("hold",)

    def read(self, text: str) -> Fleet:
        if not (lines := split_lines(text)):
            raise Unreadable(
                "The plot is empty. 'hold' keeps every group where it is; 'carry on' follows destinations."
            )
        # Splits and merges come first, wherever they are written, since they decide each group's speed.
        fleet, plots, others = self.fleet, [], set()
        groups = groups_by_folded_name(fleet)
        for line in lines:
            head, colon, rest = split_order(line, fleet)
            if names_no_group(line):
                others.add(fold_name(line))
                continue
            if not colon:
                raise Unreadable(f"'{line}' needs a group and a colon, as in 'Alpha: E7 E6, engage'.")
            if fold_name(head) not in groups and (regrouped := regroup(fleet, head, rest, in_one_space=True)):
                fleet, groups = regrouped, groups_by_folded_name(regrouped)
            else:
                plots.append((head, rest))
        plotted: dict[str, Group] = {}
        for head, rest in plots:
            group = groups.get(fold_name(head)) or pick_named(head, fleet.by_name, "one of your groups")
            if group.name in plotted:
                raise Unreadable(f"{group.name} is plotted twice. Give its steps and its order on one line.")
            plotted[group.name] = self._read_plot(group, rest)
        if len(others) > 1:
            raise Unreadable("The plot says both 'hold' and 'carry on'. Choose one.")
        for group in fleet.groups:
            if group.destination and group.name not in plotted:
                plotted[group.name] = self._read_plot(group, "hold" if "hold" in others else CARRY_ON)
        return fleet.with_groups([plotted.get(group.name, group) for group in fleet.groups])

    def _read_plot(self, group: Group, text: str) -> Group:
        board = self.setting.board
        destination, text = read_destination(text, board)
        route, words = read_spaces(text, board)
        keyword, order = _read_words(words)
        if keyword and (route or destination):
            raise Unreadable(f"{group.name} is told both to move and to {keyword}. Choose one.")
        if destination and destination != group.destination:
            _check_destination(self.setting, group, destination)
        if not route and keyword != "hold" and (bound := destination or group.destination):
            return following(self.setting, evolve(group, destination=bound, order=order or group.order))
        if group.destination:
            group = evolve(group, destination=None)
        check_route(self.setting, group, route)
        heading = board.heading(group.at, route[0]) if route else group.heading
        return group.with_plot(route, heading, order or group.order)


@lru_cache(maxsize=64)
def _read_words(words: str) -> tuple[str, Order | None]:
    """'hold' or 'carry on' if the words begin so, and the standing order that they give, if any."""
    keyword, order = "", words
    if found := _KEYWORD.match(words):
        keyword, order = "hold" if found["hold"] else CARRY_ON, words[found.end() :]
    return keyword, pick_named(order, _ORDERS, "a space or a standing order") if order else None
