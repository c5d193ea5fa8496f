"""Secret set-up: forming groups, placing them and naming the command ship."""

from collections.abc import Mapping
from functools import cached_property

from attrs import evolve, frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import Deployed, counters
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.orders.regrouping import regroup, split_order
from shipwreck.rules.campaign.scenario import OrderOfBattle
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import answer_name, find_named, fold_name, pick_named, read_spaces, split_lines
from shipwreck.rules.referee import Question, Referee

SCREEN_REACH = 4


@frozen
class Deploy(Question[Fleet]):
    kind = "deploy"
    setting: Setting
    forces: OrderOfBattle
    fleet: Fleet

    @property
    def prompt(self) -> str:
        return (
            "Deploy your groups ('Alpha: F10'), regroup ('split Bravo: ships', 'merge Alpha: ships') and "
            "name your command ship ('flagship: ship'). 'ready' keeps them as they stand."
        )

    @property
    def choices(self) -> tuple[str, ...]:
        return ("ready",)

    @property
    def is_needed(self) -> bool:
        """Whether the side has anything to choose: a starting space or a command ship."""
        unplaced = any(ship.name not in self._placed for ship in self.fleet.ships)
        return unplaced or len(self.flagships) > 1

    @cached_property
    def flagships(self) -> tuple[str, ...]:
        """The ships that may be the command ship. An escorted ship may not, since it can leave the board."""
        if self.forces.flagship:
            return (self.forces.flagship,)
        return tuple(ship.name for ship in self.fleet.ships if ship.name not in self.fleet.escorted)

    def spaces_for(self, group: Group) -> tuple[Space, ...]:
        """Where the group may start. Submarines of the screen go wherever the ships with them may."""
        places = {self._placed.get(name) for name in group.makeup.names if name not in self.fleet.screen}
        if places:
            first, *others = ((at,) if at else self.setting.lanes(self.seat) for at in places)
            return tuple(space for space in first if all(space in limit for limit in others))
        return self.setting.near_home(self.seat, SCREEN_REACH)

    def read(self, text: str) -> Fleet:
        fleet = self.fleet
        if not split_lines(text):
            raise Unreadable("The answer is empty. 'ready' keeps your groups as they stand.")
        for line in split_lines(text):
            if fold_name(line) != "ready":
                fleet = self._read_line(fleet, line)
        for group in fleet.groups:
            self._check_place(group)
        return fleet

    def _read_line(self, fleet: Fleet, line: str) -> Fleet:
        head, colon, rest = split_order(line, fleet)
        if not colon:
            raise Unreadable(f"'{line}' needs a colon, as in 'Alpha: F10' or 'flagship: Yorktown'.")
        if fold_name(head) == "flagship":
            ships = {ship.name: ship.name for ship in fleet.ships}
            if find_named(rest, ships) or not find_named(head, fleet.by_name):
                return evolve(
                    fleet, flagship=self._check_flagship(pick_named(rest, ships, "one of your ships"))
                )
        if not (group := fleet.group(head)):
            if regrouped := regroup(fleet, head, rest, in_one_space=False):
                return regrouped
            group = pick_named(head, fleet.by_name, "one of your groups")
        spaces, words = read_spaces(rest, self.setting.board)
        if len(spaces) != 1 or words:
            raise Unreadable(f"Give {group.name} one space, as in '{answer_name(group.name)}: {group.at}'.")
        return fleet.with_group(evolve(group, at=spaces[0]))

    def _check_flagship(self, name: str) -> str:
        if name not in self.flagships:
            why = "the scenario names yours" if self.forces.flagship else "it is under escort"
            raise Illegal(f"{name} cannot be the command ship: {why}.", "set-up")
        return name

    def _check_place(self, group: Group) -> None:
        if group.at in self.spaces_for(group):
            return
        placed = [(ship.name, at) for ship in group.ships if (at := self._placed.get(ship.name))]
        if moved := [f"the scenario places {name} at {at}" for name, at in placed if at != group.at]:
            why = moved[0]
        elif self.fleet.screen.issuperset(group.makeup.names):
            why = f"a submarine screen starts at sea within {SCREEN_REACH} steps of your lanes"
        else:
            why = f"ships start in your own lanes ({', '.join(self.setting.lanes(self.seat))})"
        raise Illegal(f"{group.name} cannot start at {group.at}: {why}.", "set-up")

    @cached_property
    def _placed(self) -> Mapping[str, Space]:
        """The ships that the scenario places itself."""
        return {ship.name: group.at for group in self.forces.groups if group.at for ship in group.ships}


def deploy(setting: Setting, forces: OrderOfBattle, fleet: Fleet, referee: Referee) -> Fleet:
    """The fleet as its side deploys it. The side is asked only if it has a choice."""
    question = Deploy(fleet.side, setting, forces, fleet)
    fleet = evolve(fleet, flagship=next(iter(question.flagships), None))
    if question.is_needed:
        fleet = referee.ask(evolve(question, fleet=fleet))
    referee.tell(Deployed(fleet.side, counters(fleet, setting.house.speeds), fleet.flagship), fleet.side)
    return fleet
