"""Plots: which steps a group may take, and reading a side's orders."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from shipwreck.rules.board import Space, Terrain
from shipwreck.rules.campaign.forces import Fleet, Group, Order
from shipwreck.rules.campaign.orders.regrouping import groups_by_folded_name, regroup, split_order
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import (
    after_keyword,
    answer_name,
    fold_name,
    pick_named,
    read_spaces,
    split_lines,
)
from shipwreck.rules.referee import Question

_ORDERS = {order.value: order for order in Order}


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
    if not route:
        return
    speeds = setting.house.speeds
    if len(route) > (speed := speeds.of(group)):
        slowest = min(group.ships, key=speeds.of_ship)
        raise Illegal(
            f"{group.name} cannot take {len(route)} step{'s' * (len(route) != 1)}, for its speed is {speed}: "
            f"a group moves no faster than its slowest ship, {slowest.name}.",
            "speed",
        )
    start = group.at
    for end in route:
        check_step(setting, group, start, end)
        start = end


def plot_line(name: str, route: Sequence[Space], order: Order) -> str:
    """One group's line in an answer to `Plot`."""
    return f"{answer_name(name)}: {' '.join(route) or 'hold'}, {order}"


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
        return ("hold",)

    def read(self, text: str) -> Fleet:
        if not (lines := split_lines(text)):
            raise Unreadable("The plot is empty. 'hold' keeps every group where it is.")
        # Splits and merges come first, wherever they are written, since they decide each group's speed.
        fleet, plots = self.fleet, []
        groups = groups_by_folded_name(fleet)
        for line in lines:
            head, colon, rest = split_order(line, fleet)
            if not colon and fold_name(line) == "hold":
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
        return fleet.with_groups([plotted.get(group.name, group) for group in fleet.groups])

    def _read_plot(self, group: Group, text: str) -> Group:
        board = self.setting.board
        route, words = read_spaces(text, board)
        holds, order = _read_words(words)
        if holds and route:
            raise Unreadable(f"{group.name} is told both to move and to hold. Choose one.")
        check_route(self.setting, group, route)
        heading = board.heading(group.at, route[0]) if route else group.heading
        return group.with_plot(route, heading, order or group.order)


@lru_cache(maxsize=64)
def _read_words(words: str) -> tuple[bool, Order | None]:
    """Whether the words say to hold, and the standing order that they give, if any."""
    rest = after_keyword("hold", words)
    order = words if rest is None else rest
    return rest is not None, pick_named(order, _ORDERS, "a space or a standing order") if order else None
