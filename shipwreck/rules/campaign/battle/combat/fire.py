"""One exchange of fire. Both sides shoot as they stood when the turn began."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from attrs import evolve

from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.advice import likely_targets
from shipwreck.rules.campaign.battle.combat.detection import airborne
from shipwreck.rules.campaign.battle.combat.events import Salvo, Struck
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Fire, Tactics
from shipwreck.rules.campaign.battle.combat.weapons import (
    WEAPONS,
    Armament,
    armament,
    can_hurt,
    shots_after_damage,
    weapons_against,
    weight,
)
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, MAGAZINES, Damage, Kind, Ship, System
from shipwreck.rules.campaign.state import Stance
from shipwreck.rules.dice import modifiers_of
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee

_Armed = list[tuple[Ship, Armament]]


class _Aim(NamedTuple):
    """Shots with the same aim fly as one salvo."""

    weapon: System
    target: str
    weight: int
    unseen: bool


class Exchange:
    """One turn's fire. Call `fire` for each side, then read `tally` and `fired_unseen`."""

    def __init__(
        self,
        sheet: BattleSheet,
        tally: tuple[ShipResult, ...],
        orders: Mapping[Seat, Tactics],
        numbers: Numbers,
        referee: Referee,
    ) -> None:
        """`sheet` must be the umpire's, with every hidden submarine on it."""
        self.tally = {entry.key: entry for entry in tally}
        self.fired_unseen: list[Key] = []
        self._sheet, self._orders, self._numbers, self._referee = sheet, orders, numbers, referee
        self._afloat = dict(sheet.ships)
        self._used: Counter[tuple[Key, str]] = Counter()

    def fire(self, side: Seat, enemy: Seat) -> None:
        if self._orders[side].fire is Fire.NONE:
            return
        salvos: dict[_Aim, dict[str, int]] = defaultdict(dict)
        for aim, shooter, shots in self._aims(side, enemy):
            salvos[aim][shooter] = shots
            self._spend((side, shooter), aim.weapon, shots)
            self.fired_unseen += [(side, shooter)] * aim.unseen
        for aim in sorted(salvos):
            shooters, shots = () if aim.unseen else tuple(salvos[aim]), sum(salvos[aim].values())
            self._referee.tell(Salvo(side, aim.weapon, shots, shooters, aim.target), PUBLIC)
            self._land(aim, shots, side, enemy)

    def _aims(self, side: Seat, enemy: Seat) -> Iterator[tuple[_Aim, str, int]]:
        tactics, numbers = self._orders[side], self._numbers
        in_sight = {ship.name: ship for force in self._sheet.of(enemy) for ship in force.ships}
        if not in_sight:
            return
        named = [in_sight[name] for name in tactics.targets if name in in_sight]
        likely, forces = likely_targets(in_sight.values()), self._sheet.of(side)
        seen = [(force, self._armed(force.ships)) for force in forces]
        lurking = [
            (force, self._armed(boat.ship for boat in force.hiding))
            for force in forces
            if force.stance is Stance.ATTACK
        ]
        for weapon in filter(weapons_against(likely).__contains__, WEAPONS):
            targets = [ship for ship in named if can_hurt(weapon, ship)]
            targets = targets or [next(ship for ship in likely if can_hurt(weapon, ship))]
            # Hidden boats aim apart, or the ships' choice of targets would show that they are there.
            for unseen, shooters in ((False, seen), (True, lurking)):
                for turn, (ship, shots) in enumerate(self._ready(side, shooters, weapon) if shooters else ()):
                    aim = _Aim(
                        weapon, targets[turn % len(targets)].name, weight(ship, weapon, numbers), unseen
                    )
                    yield aim, ship.name, shots

    def _armed(self, ships: Iterable[Ship]) -> _Armed:
        return [(ship, armament(ship, self._numbers)) for ship in ships]

    def _ready(
        self, side: Seat, shooters: list[tuple[Force, _Armed]], weapon: System
    ) -> Iterator[tuple[Ship, int]]:
        """The ships that will fire a weapon, and how many shots."""
        numbers, miles = self._numbers, self._sheet.miles
        blind = weapon is System.MISSILES and side not in self._sheet.fixes
        in_full = self._orders[side].fire is Fire.FULL or weapon is System.GUNS
        flights = weapon is System.ASW and miles <= numbers.asw.reach
        for force, ships in shooters:
            helicopters = airborne(force) if flights else 0
            for ship, arms in ships:
                battery = arms.batteries.get(weapon)
                shots = battery.salvo if battery and miles <= battery.reach else 0
                if helicopters:
                    flying = min(helicopters, ship.helicopters, ship.ammunition.asw - shots)
                    helicopters, shots = helicopters - flying, shots + flying
                if shots and (not blind or (ship.is_submarine and miles <= numbers.radar.submarines_see)):
                    yield ship, shots if in_full else (shots + 1) // 2

    def _land(self, aim: _Aim, shots: int, side: Seat, enemy: Seat) -> None:
        numbers, target = self._numbers, (enemy, aim.target)
        escorts = self._escorts(enemy) if aim.target in self._orders[enemy].screened else []
        if aim.weapon is System.MISSILES:
            cover = [key for key in self._sheet.ships if key[0] == enemy]
            area = self._defend(cover, System.SAMS, shots)
            shots -= self._roll("area-defence", "Area defence", area, numbers.defence.area_on, target)
            point = self._defend([target, *escorts], None, shots)
            shots -= self._roll("point-defence", "Point defence", point, numbers.defence.point_on, target)
        hits = self._roll("hits", "Hits", shots, numbers.weapon(aim.weapon).hit_on, (side, aim.target))
        escorts = [key for key in escorts if can_hurt(aim.weapon, self._sheet.ships[key])]
        taken = self._roll(
            "screen", "Taken by the screen", hits * bool(escorts), numbers.defence.screen_on, target
        )
        for hit in range(hits):
            self._strike(escorts[hit % len(escorts)] if hit < taken else target, aim.weight)

    def _escorts(self, side: Seat) -> list[Key]:
        return [
            key
            for key, ship in self._sheet.ships.items()
            if key[0] == side and key[1] not in self._orders[side].screened and key in self._afloat
            if ship.kind is Kind.COMBATANT and ship.damage is not Damage.CRIPPLED
        ]

    def _defend(self, defenders: list[Key], magazine: System | None, missiles: int) -> int:
        """Spend the defenders' shots for this turn, one for each missile at most, and return how many."""
        total, kind = 0, magazine or "point"
        for key in defenders:
            if total == missiles:
                break
            ship, numbers = self._sheet.ships[key], self._numbers
            most = (
                armament(ship, numbers).sams
                if magazine
                else shots_after_damage(ship, ship.ship_class.point_defence, numbers)
            )
            if (shots := min(most - self._used[key, kind], missiles - total)) > 0:
                total += shots
                self._used[key, kind] += shots
                self._spend(key, magazine, shots)
        return total

    def _roll(self, id: str, title: str, dice: int, hit_on: int, about: Key) -> int:
        if not dice:
            return 0
        return self._referee.roll(
            tables.shots(id, title, dice, hit_on), PUBLIC, by=about[0], subject=about[1]
        )

    def _entry(self, key: Key) -> ShipResult:
        return self.tally.get(key) or ShipResult(*key)

    def _spend(self, key: Key, magazine: System | None, shots: int) -> None:
        if magazine in MAGAZINES:
            entry = self._entry(key)
            self.tally[key] = evolve(
                entry, spent=entry.spent.with_rounds(magazine, entry.spent[magazine] + shots)
            )

    def _strike(self, key: Key, hit_weight: int) -> None:
        if (ship := self._afloat.get(key)) is None:
            return
        harm, (side, name), entry = self._numbers.damage, key, self._entry(key)
        modifiers = modifiers_of({"weapon": hit_weight, "size": -ship.ship_class.size})
        row = harm.rows[
            self._referee.roll(tables.damage(harm), PUBLIC, by=side, subject=name, modifiers=modifiers)
        ]
        if (level := ship.damage.level + row.levels) >= len(DAMAGE_LEVELS):
            del self._afloat[key]
            self.tally[key] = evolve(entry, sunk=True)
            self._referee.tell(Struck(side, name, None), PUBLIC)
            return
        part = (
            self._referee.roll(tables.system_hit(harm), PUBLIC, by=side, subject=name) if row.system else ""
        )
        system = next((system for system in ship.systems if system == part), None) if part else None
        helicopter = part == tables.HELICOPTER and ship.helicopters > 0
        blow = ShipResult(
            side,
            name,
            damage=DAMAGE_LEVELS[level],
            systems=(system,) if system else (),
            helicopters=int(helicopter),
        )
        self._afloat[key] = blow.applied_to(ship)
        self.tally[key] = evolve(
            entry,
            damage=blow.damage if row.levels else entry.damage,
            systems=entry.systems + blow.systems,
            helicopters=entry.helicopters + blow.helicopters,
        )
        self._referee.tell(Struck(side, name, blow.damage, system, helicopter), PUBLIC)
