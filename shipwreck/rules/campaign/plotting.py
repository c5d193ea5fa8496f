"""Plots: which steps a group may take, and reading a side's orders."""

from collections.abc import Sequence

from attrs import evolve, frozen

from shipwreck.rules.board import Space, Terrain
from shipwreck.rules.campaign.forces import Fleet, Group, Order
from shipwreck.rules.campaign.regrouping import by_name, regroup
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.referee import Question
from shipwreck.rules.typed import after, fold, parts, pick, read_spaces, spell

_ORDERS = {order.value: order for order in Order}


def steps_from(setting: Setting, group: Group, space: Space) -> tuple[Space, ...]:
    return setting.homeward(group.side, space) if group.is_unescorted else setting.board.neighbours[space]


def next_steps(setting: Setting, group: Group, route: Sequence[Space]) -> tuple[Space, ...]:
    """The legal ways to lengthen a route."""
    if len(route) >= setting.house.speeds.of(group):
        return ()
    return steps_from(setting, group, route[-1] if route else group.at)


def check_step(setting: Setting, group: Group, start: Space, end: Space) -> None:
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
    speeds = setting.house.speeds
    if len(route) > (speed := speeds.of(group)):
        slowest = min(group.ships, key=speeds.of_ship)
        raise Illegal(
            f"{group.name} is plotted {len(route)} step{'s' * (len(route) != 1)}, but its speed is {speed}: "
            f"a group moves no faster than its slowest ship, {slowest.name}.",
            "speed",
        )
    for start, end in zip((group.at, *route), route, strict=False):
        check_step(setting, group, start, end)


def plot_line(name: str, route: Sequence[Space], order: Order) -> str:
    return f"{spell(name)}: {' '.join(route) or 'hold'}, {order}"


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
        if not (lines := parts(text)):
            raise Unreadable("The plot is empty. 'hold' keeps every group where it is.")
        # Splits and merges come first, wherever they are written, since they decide each group's speed.
        fleet, plots = self.fleet, []
        for line in lines:
            head, colon, rest = line.partition(":")
            if not colon and fold(line) == "hold":
                continue
            if not colon:
                raise Unreadable(f"'{line}' needs a group and a colon, as in 'Alpha: E7 E6, engage'.")
            if regrouped := regroup(fleet, head, rest, in_one_space=True):
                fleet = regrouped
            else:
                plots.append((head, rest))
        groups, plotted = by_name(fleet), dict[str, Group]()
        for head, rest in plots:
            group = pick(head, groups, "one of your groups")
            if group.name in plotted:
                raise Unreadable(f"{group.name} is plotted twice. Give its steps and its order on one line.")
            plotted[group.name] = self._read_plot(group, rest)
        return fleet.with_groups([plotted.get(group.name, group) for group in fleet.groups])

    def _read_plot(self, group: Group, text: str) -> Group:
        route, words = read_spaces(text, self.setting.board)
        if (order_words := after("hold", words)) is not None:
            if route:
                raise Unreadable(f"{group.name} is told both to move and to hold. Choose one.")
            words = order_words
        order = pick(words, _ORDERS, "a space or a standing order") if words else group.order
        check_route(self.setting, group, route)
        heading = self.setting.board.heading(group.at, route[0]) if route else group.heading
        return evolve(group, route=route, plotted=len(route), heading=heading, order=order)
