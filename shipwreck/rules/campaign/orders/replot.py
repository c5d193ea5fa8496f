"""The chance to change a third step."""

from collections.abc import Mapping
from functools import partial

from attrs import evolve, frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.events import Replotted, ReplotTried
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.orders.plotting import check_step, steps_from
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.parsing import answer_name, find_named, fold_name, pick_named, read_spaces
from shipwreck.rules.referee import Question, Referee

_Tries = tuple[tuple[str, ...], Fleet]
"""The groups that have had their try, and the fleet with their new steps."""


@frozen
class ReplotOffer(Question[Group | None]):
    """Asks which group tries to re-plot. Both sides are always asked, so that being asked reveals nothing."""

    kind = "replot"
    fleet: Fleet
    """The fleet before any of this turn's tries."""
    tried: tuple[str, ...]

    @property
    def groups(self) -> tuple[Group, ...]:
        tried = set(self.tried)
        return tuple([group for group in self.fleet.groups if group.route and group.name not in tried])

    @property
    def prompt(self) -> str:
        return "Try to re-plot a group's last step? Name the group, or 'no'."

    @property
    def choices(self) -> tuple[str, ...]:
        return ("no", *map(self.naming, self.groups))

    @staticmethod
    def naming(group: Group) -> str:
        """The answer that chooses this group."""
        return (
            f"group {answer_name(group.name)}" if fold_name(group.name) == "no" else answer_name(group.name)
        )

    def read(self, text: str) -> Group | None:
        if fold_name(text) == "no":
            return None
        named = {self.naming(each): each for each in self.fleet.groups}
        if group := self.fleet.group(text) or find_named(text, named):
            if group.name in self.tried:
                raise Illegal(f"{group.name} has had its one try this turn.", "re-plot")
            if not group.route:
                raise Illegal(f"{group.name} has no third step to change.", "re-plot")
            return group
        known = {self.naming(group): group for group in self.groups}
        if not known:
            raise Unreadable("You have no group that can re-plot. Answer 'no'.")
        return pick_named(text, known, "'no', or a group that can re-plot")


@frozen
class NewStep(Question[Space | None]):
    kind = "replot"
    setting: Setting
    group: Group

    @property
    def prompt(self) -> str:
        return f"Choose the last step of {self.group.name} from {self.group.at}, or 'halt'."

    @property
    def choices(self) -> tuple[str, ...]:
        plotted = self.group.route[0]
        others = (space for space in steps_from(self.setting, self.group, self.group.at) if space != plotted)
        return (plotted, *others, "halt")

    def read(self, text: str) -> Space | None:
        head, _, rest = text.rpartition(":")
        text = rest if find_named(head, {self.group.name: True}) else text
        if fold_name(text) in ("halt", "hold"):
            return None
        spaces, words = read_spaces(text, self.setting.board)
        if len(spaces) != 1 or words:
            raise Unreadable(f"'{text.strip()}' is not one step. Choose from: {', '.join(self.choices)}.")
        if spaces != self.group.route:
            check_step(self.setting, self.group, self.group.at, spaces[0])
        return spaces[0]


def replots(setting: Setting, fleet: Fleet, referee: Referee) -> Fleet:
    """Offer the side re-plots until it declines, and return its fleet with the changed steps."""
    side = fleet.side

    def try_one(so_far: _Tries) -> _Tries | None:
        tried, changed = so_far
        if changed is not fleet:
            referee.meanwhile(partial(Campaign.with_fleet, changed=changed))
        if not (group := referee.ask(ReplotOffer(side, fleet, tried))):
            return None
        referee.tell(ReplotTried(side, group.name), side)
        if referee.roll(tables.replot(setting.options.replot_die), PUBLIC, by=side):
            step = referee.ask(NewStep(side, setting, group))
            referee.tell(Replotted(side, group.name, group.route[0], step), side)
            changed = replotted(changed, {group.name: step})
        return (*tried, group.name), changed

    none_yet: _Tries = (), fleet
    return referee.repeat(try_one, none_yet)[1]


def replotted(fleet: Fleet, steps: Mapping[str, Space | None]) -> Fleet:
    """The fleet with each named group's last step replaced. None is a halt."""
    groups = filter(None, map(fleet.group, steps))
    return fleet.with_group(*[evolve(g, route=(step,) if (step := steps[g.name]) else ()) for g in groups])
