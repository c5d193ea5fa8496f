"""Air orders: who strikes, escorts and covers."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from attrs import frozen

from shipwreck.rules.board import Space, Terrain
from shipwreck.rules.campaign.air import tables
from shipwreck.rules.campaign.air.geometry import flying_distance, within_reach
from shipwreck.rules.campaign.air.readiness import OnDeck, check_reach, check_ready, on_deck
from shipwreck.rules.campaign.air.squadrons import Duty, Priority, Role, Sortie
from shipwreck.rules.campaign.air.tables import Lead
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import fold_name, pick_named, read_spaces, split_lines, split_named
from shipwreck.rules.referee import Question

NONE = "none"
RULE = "air-orders"
_ORDER = re.compile(r"\s*(strike|escort|cover|stand\s*down)\b[\s:]*(.*)", re.IGNORECASE)
_DUTIES = {fold_name(duty): duty for duty in Duty}
_ROLES = {Duty.STRIKE: Role.STRIKE, Duty.ESCORT: Role.FIGHTER, Duty.COVER: Role.FIGHTER}
_EXAMPLES = "'NAME: strike E5', 'NAME: escort SQUADRON', 'NAME: cover GROUP' or 'NAME: stand down'"

Sorties = tuple[Sortie, ...]


def is_air_order(text: str) -> bool:
    """Whether the text after a squadron's name is an air order."""
    return bool(_ORDER.fullmatch(text))


def air_answer(sorties: Sorties) -> str:
    return "; ".join(sortie.text for sortie in sorties) or NONE


def lead_on(setting: Setting, fleet: Fleet, turn: int, space: Space) -> Lead:
    """What the side knows of the space. Ships that were seen last turn may have taken a step since."""
    enemy = setting.side(setting.enemy(fleet.side))
    if (turn, space) in fleet.sightings or any(field.at == space for field in enemy.airfields):
        return Lead.REPORT
    near = (space, *setting.board.neighbours[space])
    return Lead.SIGHTING if any((turn - 1, at) in fleet.sightings for at in near) else Lead.BLIND


def posts(fleet: Fleet) -> dict[str, Space]:
    """What fighters can cover: the side's surface groups and its airfields."""
    afloat = {group.name: group.at for group in fleet.groups if group.is_surface}
    return {field.name: field.at for field in fleet.airfields} | afloat


@frozen
class AirOrders(Question[Sorties]):
    """Put every turn to a side that has ever had squadrons, so that being asked tells nothing."""

    kind = "air"
    setting: Setting
    fleet: Fleet
    turn: int
    scouting: tuple[str, ...] = ()
    """The squadrons that have searched this turn."""

    @property
    def prompt(self) -> str:
        return f"Give air orders: {_EXAMPLES}. With '{NONE}', fighters cover their bases."

    @property
    def choices(self) -> tuple[str, ...]:
        strikes = (
            Sortie(name, Duty.STRIKE, space).text
            for name in self.decks
            for space in self.strike_spaces(name)
            if self.lead(space) is Lead.REPORT
        )
        return (NONE, *strikes)

    @cached_property
    def decks(self) -> Mapping[str, OnDeck]:
        return on_deck(self.fleet, self.turn)

    def is_free(self, name: str, role: Role) -> bool:
        deck = self.decks[name]
        return deck.squadron.role is role and not deck.grounded and name not in self.scouting

    def strike_spaces(self, name: str) -> tuple[Space, ...]:
        """Where the squadron may strike this turn."""
        deck = self.decks[name]
        near = within_reach(self.setting.board, deck.at, deck.squadron.reach) if deck.at else ()
        return tuple(filter(self._may_hold_enemy, near)) if self.is_free(name, Role.STRIKE) else ()

    def reaches(self, name: str, space: Space) -> bool:
        deck = self.decks[name]
        return bool(deck.at) and flying_distance(self.setting.board, deck.at, space) <= deck.squadron.reach

    def lead(self, space: Space) -> Lead:
        return lead_on(self.setting, self.fleet, self.turn, space)

    def chance(self, space: Space) -> Fraction:
        """That a strike finds whatever is in the space."""
        return tables.finding(self.setting.house.air, self.lead(space)).chances()[True]

    def _may_hold_enemy(self, space: Space) -> bool:
        return self.setting.board.terrain_at(space) is not Terrain.LAND or self.lead(space) is Lead.REPORT

    def read(self, text: str) -> Sorties:
        if not (lines := split_lines(text)):
            raise Unreadable(f"The answer is empty. With '{NONE}', fighters cover their bases.")
        sorties: dict[str, Sortie] = {}
        for line in (line for line in lines if fold_name(line) != NONE):
            if (sortie := self.read_line(line)).squadron in sorties:
                raise Unreadable(f"{sortie.squadron} is given two orders. Keep one.")
            sorties[sortie.squadron] = sortie
        for escort in (sortie for sortie in sorties.values() if sortie.duty is Duty.ESCORT):
            strike = sorties.get(escort.target)
            if not strike or strike.duty is not Duty.STRIKE:
                raise Illegal(
                    f"{escort.squadron} cannot escort {escort.target}, which is not striking.", RULE
                )
            check_reach(self.setting.board, self.decks[escort.squadron], strike.target)
        return tuple(sorties.values())

    def read_line(self, line: str) -> Sortie:
        """One squadron's order. An escort is not yet checked against its strike."""
        head, colon, rest = split_named(line, self.decks)
        if not colon or not (order := _ORDER.fullmatch(rest)):
            raise Unreadable(f"'{line}' is not an air order. Write {_EXAMPLES}.")
        deck, duty = pick_named(head, self.decks, "one of your squadrons"), _DUTIES[fold_name(order[1])]
        name, role = deck.squadron.name, deck.squadron.role
        if duty is Duty.STAND_DOWN:
            return Sortie(name, duty)
        check_ready(deck)
        if name in self.scouting:
            raise Illegal(f"{name} has searched this turn, and cannot fly again.", RULE)
        if role is not _ROLES[duty]:
            raise Illegal(f"{name} is a {role} squadron. Only a {_ROLES[duty]} squadron can {duty}.", RULE)
        if duty is Duty.STRIKE:
            return self._read_strike(deck, order[2])
        if duty is Duty.ESCORT:
            return Sortie(name, duty, pick_named(order[2], self.decks, "one of your squadrons").squadron.name)
        known = posts(self.fleet)
        post = pick_named(order[2], {each: each for each in known}, "one of your surface groups or airfields")
        check_reach(self.setting.board, deck, known[post])
        return Sortie(name, duty, post)

    def _read_strike(self, deck: OnDeck, text: str) -> Sortie:
        name, (spaces, words) = deck.squadron.name, read_spaces(text, self.setting.board)
        if len(spaces) != 1:
            raise Unreadable(
                f"Give {name} one space to strike, as in 'strike E5' or 'strike E5, transports'."
            )
        if not self._may_hold_enemy(spaces[0]):
            raise Illegal(f"{spaces[0]} is land, with no enemy airfield on it.", RULE)
        check_reach(self.setting.board, deck, spaces[0])
        known = {each.value: each for each in Priority}
        priority = pick_named(words, known, "a priority") if words else Priority.CARRIERS
        return Sortie(name, Duty.STRIKE, spaces[0], priority)
