"""Ships and their classes."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any

from attrs import evolve, field, frozen


class Kind(StrEnum):
    COMBATANT = "combatant"
    SUBMARINE = "submarine"
    CARGO = "cargo"
    AMPHIBIOUS = "amphibious"
    BOOMER = "boomer"
    CARRIER = "carrier"
    SUPPLY = "supply"


SUBMERGED = frozenset({Kind.SUBMARINE, Kind.BOOMER})
TRANSPORTS = frozenset({Kind.CARGO, Kind.AMPHIBIOUS, Kind.SUPPLY})
TOP_SPEED = 3
SINKING = 3
"""The published points for a combatant."""


class Damage(StrEnum):
    NONE = "none"
    LIGHT = "light"
    HEAVY = "heavy"
    CRIPPLED = "crippled"

    @cached_property
    def level(self) -> int:
        return DAMAGE_LEVELS.index(self)


DAMAGE_LEVELS = tuple(Damage)


class System(StrEnum):
    RADAR = "radar"
    SONAR = "sonar"
    MISSILES = "missiles"
    SAMS = "sams"
    GUNS = "guns"
    TORPEDOES = "torpedoes"
    ASW = "asw"


MAGAZINES = (System.MISSILES, System.SAMS, System.TORPEDOES, System.ASW)
SHELLS = "shells"
"""Guns fire these if their class carries any, and otherwise never run out."""


class Fate(StrEnum):
    """What is to become of a crippled ship at the end of the shift."""

    ROLL = "roll"
    SCUTTLE = "scuttle"
    UNDER_WAY = "under way"
    FOUNDERS = "founders"


@frozen(cache_hash=True)
class Ammunition:
    """Rounds by name. `other` holds any kinds but the usual four, sorted, and none that is empty."""

    missiles: int = 0
    sams: int = 0
    torpedoes: int = 0
    asw: int = 0
    other: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, rounds: Mapping[str, int]) -> "Ammunition":
        other = sorted((name, count) for name, count in rounds.items() if count and name not in MAGAZINES)
        missiles, sams, torpedoes, asw = (rounds.get(magazine, 0) for magazine in MAGAZINES)
        return cls(missiles, sams, torpedoes, asw, tuple(other))

    @cached_property
    def kinds(self) -> Mapping[str, int]:
        """The rounds of each kind that is not empty."""
        usual = {name.value: count for name in MAGAZINES if (count := getattr(self, name))}
        return dict(self.other) | usual

    def __getitem__(self, name: str) -> int:
        return self.kinds.get(name, 0)

    def __add__(self, more: "Ammunition") -> "Ammunition":
        return Ammunition.of({name: self[name] + more[name] for name in (*self.kinds, *more.kinds)})

    def __sub__(self, spent: "Ammunition") -> "Ammunition":
        """No magazine goes below empty."""
        if not spent.kinds:
            return self
        return Ammunition.of({name: max(0, count - spent[name]) for name, count in self.kinds.items()})

    def with_rounds(self, name: str, rounds: int) -> "Ammunition":
        return Ammunition.of({**self.kinds, str(name): rounds})


@frozen(cache_hash=True)
class ShipClass:
    """`docs/navies.md` explains the ratings."""

    name: str
    kind: Kind
    picture: str
    """The name of a silhouette in `assets/art`, or the SVG path of one."""
    speed: int | None = None
    points: int | None = None
    size: int = 0
    armour: int = 0
    radar: int = 0
    optics: int = 0
    sonar: int = 0
    quiet: int = 0
    helicopters: int = 0
    salvo: int = 0
    missile_range: int = 0
    warhead: int = 0
    area_defence: int = 0
    point_defence: int = 0
    flak: int = 0
    guns: int = 0
    gun_range: int = 0
    gun_weight: int = 0
    tubes: int = 0
    torpedo_range: int = 0
    asw_range: int = 0
    ammunition: Ammunition = Ammunition()
    own_systems: tuple[str, ...] = ()
    stand_ins: tuple[str, ...] = ()
    """The ratings and kinds of ammunition that nobody gave it. They are there for built-in battles."""

    @cached_property
    def systems(self) -> tuple[str, ...]:
        rated = {System.RADAR: self.radar, System.SONAR: self.sonar, System.GUNS: self.guns}
        if self.kind is not Kind.SUPPLY:
            rated |= {magazine: self.ammunition[magazine] for magazine in MAGAZINES}
        return tuple(dict.fromkeys((*(s.value for s in System if rated.get(s)), *self.own_systems)))


@frozen(cache_hash=True)
class Ship:
    name: str
    ship_class: ShipClass
    helicopters: int = field()
    ammunition: Ammunition = field()
    damage: Damage = Damage.NONE
    knocked_out: tuple[str, ...] = ()
    """Damaged systems that have yet to have their one roll."""
    destroyed: tuple[str, ...] = ()
    fate: Fate = Fate.ROLL

    @helicopters.default
    def _full_hangar(self) -> int:
        return self.ship_class.helicopters

    @ammunition.default
    def _full_magazines(self) -> Ammunition:
        return self.ship_class.ammunition

    @property
    def kind(self) -> Kind:
        return self.ship_class.kind

    @property
    def is_submarine(self) -> bool:
        return self.ship_class.kind in SUBMERGED

    @property
    def is_combatant(self) -> bool:
        """Warships, carriers and all submarines."""
        return self.ship_class.kind not in TRANSPORTS

    @property
    def is_warship(self) -> bool:
        """A surface combatant, which a carrier is not."""
        return self.ship_class.kind is Kind.COMBATANT

    @property
    def is_carrier(self) -> bool:
        return self.ship_class.kind is Kind.CARRIER

    @property
    def full_speed(self) -> int:
        return self.ship_class.speed or (TOP_SPEED if self.is_combatant else 2)

    @property
    def points(self) -> int:
        """What the enemy scores for sinking her."""
        return SINKING * self.is_combatant if self.ship_class.points is None else self.ship_class.points

    @property
    def sonar(self) -> int:
        return self.ship_class.sonar if self.works(System.SONAR) else 0

    @property
    def systems(self) -> tuple[str, ...]:
        """The systems that are fitted and working."""
        return tuple(system for system in self.ship_class.systems if self.works(system))

    def works(self, system: str) -> bool:
        return system not in self.knocked_out and system not in self.destroyed

    def as_seen(self) -> "Ship":
        """The ship as a battle sheet has it, without her secret `fate`."""
        return self if self.fate is Fate.ROLL else evolve(self, fate=Fate.ROLL)

    def as_listed(self) -> "Ship":
        """The ship without her class's stand-ins, but for any magazine that has been drawn on."""
        rated, load = self.ship_class, self.ship_class.ammunition
        if not rated.stand_ins:
            return self
        full = [name for name in rated.stand_ins if self.ammunition[name] == load[name]]
        unused = Ammunition.of({name: load[name] for name in full})
        blank: dict[str, Any] = {name: 0 for name in rated.stand_ins if name not in (*MAGAZINES, SHELLS)}
        listed = evolve(rated, ammunition=load - unused, stand_ins=(), **blank)
        return evolve(self, ship_class=listed, ammunition=self.ammunition - unused)
