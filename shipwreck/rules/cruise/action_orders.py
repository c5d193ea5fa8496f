"""What the commodore may order in an action, or report from the tabletop."""

import re
from enum import StrEnum
from fractions import Fraction

from attrs import frozen

from shipwreck.rules.cruise import tables
from shipwreck.rules.cruise.events import ConvoyResult, End
from shipwreck.rules.cruise.house import House
from shipwreck.rules.cruise.squadron import Ship, Ships, Status, firepower, ships_present, with_ship
from shipwreck.rules.cruise.state import Action, Stakes, Standing
from shipwreck.rules.dice import Table
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import (
    after_keyword,
    answer_name,
    find_named,
    fold_name,
    fold_number,
    pick_named,
    split_lines,
    unused_name,
)
from shipwreck.rules.referee import Question


class Tactic(StrEnum):
    BREAK_OFF = "break off"
    ENGAGE = "engage"
    CONCENTRATE = "concentrate"
    CHASE = "chase merchants"


@frozen
class Result:
    """Both sides' ships as an action on the tabletop has left them."""

    end: End
    ours: Ships
    theirs: Ships
    convoy: ConvoyResult | None = None


def result_text(end: End, hits: dict[str, int], convoy: ConvoyResult | None) -> str:
    lines = [f"result {end}", *(f"{answer_name(name)}: {count}" for name, count in hits.items() if count)]
    return "; ".join(lines + [f"convoy {convoy}"] * bool(convoy))


@frozen
class ActionOrders(Question[Tactic | Result]):
    kind = "action"
    action: Action
    standing: Standing
    house: House

    @property
    def tactics(self) -> tuple[Tactic, ...]:
        several, convoy = len(ships_present(self.action.enemy)) > 1, self.action.stakes is Stakes.CONVOY
        return (Tactic.BREAK_OFF, Tactic.ENGAGE, *[Tactic.CONCENTRATE] * several, *[Tactic.CHASE] * convoy)

    @property
    def prompt(self) -> str:
        return (
            f"Round {self.action.round} of the action. Give your order, or a result from the tabletop with "
            "the hits on each ship, as in 'result won; President: 2; frigate: struck'."
        )

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(tactic.value for tactic in self.tactics)

    def our_fire(self, tactic: Tactic) -> Table[int] | None:
        gunnery = self.house.gunnery
        share = {Tactic.BREAK_OFF: 0, Tactic.CHASE: gunnery.chasing}.get(tactic, 100)
        share += gunnery.drill * min(self.standing.drill, gunnery.most_drill) * bool(share)
        guns = firepower(self.standing.ships, gunnery) * share / 100
        return self._fire(True, guns, gunnery.gauge * self.action.gauge) if share else None

    def their_fire(self, tactic: Tactic) -> Table[int]:
        """The enemy's roll to hit. It is easier if we concentrate, leaving some ships unengaged."""
        gunnery = self.house.gunnery
        return self._fire(
            False,
            firepower(self.action.enemy, gunnery),
            gunnery.concentrated * (tactic is Tactic.CONCENTRATE),
        )

    def _fire(self, ours: bool, guns: float, bonus: int) -> Table[int]:
        gunnery = self.house.gunnery
        return tables.broadsides(ours, max(1, round(guns / gunnery.guns_a_die)), gunnery.hit_on + bonus)

    @property
    def escape(self) -> Table[bool]:
        gunnery = self.house.gunnery
        lamed = any(ship.damage * 2 >= ship.rate.hull for ship in ships_present(self.standing.ships))
        return tables.escape(gunnery.escape_on + gunnery.gauge * self.action.gauge - lamed)

    @property
    def reach(self) -> Table[bool]:
        convoy = self.house.convoy
        return tables.reach(convoy.reach_on + convoy.unescorted * (not ships_present(self.action.enemy)))

    def chance(self, tactic: Tactic) -> Fraction | None:
        """The chance that breaking off or chasing succeeds. None for other tactics."""
        table = {Tactic.BREAK_OFF: self.escape, Tactic.CHASE: self.reach}.get(tactic)
        return table.chances().get(True, Fraction(0)) if table else None

    def read(self, text: str) -> Tactic | Result:
        first, *lines = split_lines(text) or [""]
        if (end := after_keyword("result", first)) is None:
            return pick_named(
                text, {tactic.value: tactic for tactic in self.tactics}, "an order, or a 'result'"
            )
        ours, theirs, convoy = self.standing.ships, self.action.enemy, None
        for line in lines:
            name, _, hits = line.rpartition(":")
            if (named := after_keyword("convoy", line)) is not None and self.action.stakes is Stakes.CONVOY:
                convoy = pick_named(
                    named, {each.value: each for each in ConvoyResult}, "a result of the convoy action"
                )
            elif ship := find_named(name, {ship.name: ship for ship in ships_present(ours)}):
                ours = with_ship(ours, ship.hit(_hits(hits, ship.rate.hull)))
            else:
                known = {ship.name: ship for ship in (*ships_present(ours), *ships_present(theirs))}
                ship = find_named(name, _by_rate(theirs)) or pick_named(
                    name or line, known, "a ship still in the action, with a colon after it"
                )
                theirs = with_ship(theirs, ship.hit(_hits(hits, ship.rate.hull)))
        return self._checked(
            Result(
                pick_named(end, {each.value: each for each in End}, "how an action ends"),
                ours,
                theirs,
                convoy,
            )
        )

    def _checked(self, result: Result) -> Result:
        if self.action.stakes is Stakes.CONVOY and result.convoy is None:
            raise Unreadable(f"Add how the convoy fared, as in 'convoy {ConvoyResult.PARTIAL_SUCCESS}'.")
        if result.end is End.BEATEN and result.convoy not in (None, ConvoyResult.FAILURE):
            raise Illegal(
                "A beaten squadron takes nothing from the convoy: its result is a failure.", "convoy"
            )
        if not ships_present(result.ours) and result.end is not End.BEATEN:
            raise Illegal("With every ship lost, the squadron has been beaten.", "actions")
        return result


def _by_rate(enemy: Ships) -> dict[str, Ship]:
    """Those still in the action, as 'frigate' and 'frigate 2', for a player who has not noted their names."""
    ships = dict[str, Ship]()
    for ship in enemy:
        ships[unused_name(ship.rate.name, ships)] = ship
    return {name: ship for name, ship in ships.items() if ship.status is Status.READY}


def _hits(text: str, hull: int) -> int:
    if fold_name(text) in ("struck", "lost", "sunk", "taken"):
        return hull
    if not re.fullmatch(r"[0-9]{1,2}", fold_number(text)):
        raise Unreadable(f"'{text.strip()}' is not a number of hits, or 'struck'.")
    return int(fold_name(text))
