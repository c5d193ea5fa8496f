"""Who fires what at whom. The playing code and the forecast both ask here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shipwreck.rules.campaign.battle.combat.detection import airborne
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Fire
from shipwreck.rules.campaign.battle.combat.weapons import WEAPONS, armament, can_hurt, needs_fix, weight
from shipwreck.rules.campaign.battle.sheet import Force
from shipwreck.rules.campaign.ships import Damage, Kind, Ship, System
from shipwreck.rules.campaign.state import Stance


class Shooter(NamedTuple):
    name: str
    shots: int
    weight: int


class Aim(NamedTuple):
    """Shots with the same aim fly as one salvo."""

    weapon: System
    target: str
    weight: int
    unseen: bool


Shooters = Mapping[tuple[System, bool], Sequence[Shooter]]
"""By weapon, and by whether they are hidden."""


def likely_targets(ships: Iterable[Ship]) -> list[Ship]:
    """What a ship with no orders fires at: the most damaged, then the softest. Cripples come last."""
    return sorted(
        ships,
        key=lambda ship: (
            ship.damage is Damage.CRIPPLED,
            -ship.damage.level,
            ship.ship_class.size + ship.ship_class.armour + ship.ship_class.point_defence,
            ship.name,
        ),
    )


def can_screen(ship: Ship) -> bool:
    return ship.kind is Kind.COMBATANT and ship.damage is not Damage.CRIPPLED


def shooters(forces: Sequence[Force], miles: int, fix: bool, fire: Fire, numbers: Numbers) -> Shooters:
    """The ships of one side that can fire at this range, with or without a radar `fix`."""
    ready = defaultdict(list)
    for force in forces if fire is not Fire.NONE else ():
        lurking = [boat.ship for boat in force.hiding if force.stance is Stance.ATTACK]
        for unseen, ships in ((False, force.ships), (True, lurking)):
            for weapon, ship, shots in _in_reach(ships, airborne(force), miles, numbers):
                if fix or not needs_fix(ship, weapon, miles, numbers):
                    fired = shots if fire is Fire.FULL or weapon is System.GUNS else (shots + 1) // 2
                    ready[weapon, unseen].append(Shooter(ship.name, fired, weight(ship, weapon, numbers)))
    return dict(ready)


def _in_reach(
    ships: Iterable[Ship], helicopters: int, miles: int, numbers: Numbers
) -> Iterator[tuple[System, Ship, int]]:
    helicopters *= miles <= numbers.asw.reach
    for ship in ships:
        batteries = armament(ship, numbers).batteries
        for weapon in WEAPONS:
            battery = batteries.get(weapon)
            shots = battery.salvo if battery and miles <= battery.reach else 0
            if helicopters and weapon is System.ASW:
                flying = min(helicopters, ship.helicopters, ship.ammunition.asw - shots)
                helicopters, shots = helicopters - flying, shots + flying
            if shots:
                yield weapon, ship, shots


def salvos(ready: Shooters, targets: Sequence[str], enemies: Mapping[str, Ship]) -> dict[Aim, dict[str, int]]:
    """Each salvo in the order of firing, with the shots that each ship puts into it."""
    aimed: dict[Aim, dict[str, int]] = defaultdict(dict)
    # Hidden boats aim apart, or the ships' choice of targets would show that they are there.
    for (weapon, unseen), ships in ready.items():
        marks = [name for name in targets if name in enemies and can_hurt(weapon, enemies[name])]
        if not marks:
            marks = [ship.name for ship in likely_targets(enemies.values()) if can_hurt(weapon, ship)][:1]
        for turn, ship in enumerate(ships if marks else ()):
            aimed[Aim(weapon, marks[turn % len(marks)], ship.weight, unseen)][ship.name] = ship.shots
    return dict(sorted(aimed.items()))
