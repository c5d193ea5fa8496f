"""Ships and their classes."""

from enum import StrEnum
from functools import cached_property

from attrs import evolve, field, frozen


class Kind(StrEnum):
    COMBATANT = "combatant"
    SUBMARINE = "submarine"
    CARGO = "cargo"
    AMPHIBIOUS = "amphibious"
    BOOMER = "boomer"


SUBMERGED = frozenset({Kind.SUBMARINE, Kind.BOOMER})
TRANSPORTS = frozenset({Kind.CARGO, Kind.AMPHIBIOUS})
TOP_SPEED = 3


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


class Role(StrEnum):
    """What a ship that a mission brings is to that mission."""

    CARGO = "cargo"
    CARRIER = "carrier"
    ROGOV = "rogov"
    ALLIGATOR = "alligator"
    BOOMER = "boomer"
    SCREEN = "screen"


class Fate(StrEnum):
    """What is to become of a crippled ship at the end of the shift."""

    ROLL = "roll"
    SCUTTLE = "scuttle"
    UNDER_WAY = "under way"
    FOUNDERS = "founders"


@frozen(cache_hash=True)
class Ammunition:
    missiles: int = 0
    sams: int = 0
    torpedoes: int = 0
    asw: int = 0

    def __getitem__(self, magazine: System) -> int:
        rounds: int = getattr(self, magazine)
        return rounds

    def __sub__(self, spent: "Ammunition") -> "Ammunition":
        """No magazine goes below empty."""
        return Ammunition(**{magazine: max(0, self[magazine] - spent[magazine]) for magazine in MAGAZINES})

    def with_rounds(self, magazine: System, rounds: int) -> "Ammunition":
        return evolve(self, **{magazine: rounds})


@frozen(cache_hash=True)
class ShipClass:
    """Every rating is ours. `assets/ship-classes.toml` explains them."""

    name: str
    kind: Kind
    picture: str
    size: int = 0
    radar: int = 0
    sonar: int = 0
    quiet: int = 0
    helicopters: int = 0
    salvo: int = 0
    missile_range: int = 0
    warhead: int = 0
    area_defence: int = 0
    point_defence: int = 0
    guns: int = 0
    asw_range: int = 0
    ammunition: Ammunition = Ammunition()

    @cached_property
    def systems(self) -> tuple[System, ...]:
        rated = {System.RADAR: self.radar, System.SONAR: self.sonar, System.GUNS: self.guns}
        return tuple(s for s in System if (self.ammunition[s] if s in MAGAZINES else rated[s]))


@frozen(cache_hash=True)
class Ship:
    name: str
    ship_class: ShipClass
    helicopters: int = field()
    ammunition: Ammunition = field()
    damage: Damage = Damage.NONE
    knocked_out: tuple[System, ...] = ()
    """Damaged systems that have yet to have their one roll."""
    destroyed: tuple[System, ...] = ()
    fate: Fate = Fate.ROLL
    role: Role | None = None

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
        """Warships and all submarines: the ships that the enemy scores for."""
        return self.ship_class.kind not in TRANSPORTS

    @property
    def full_speed(self) -> int:
        return TOP_SPEED if self.is_combatant else 2

    @property
    def is_escorted(self) -> bool:
        """Whether a mission scores for bringing this ship through."""
        return self.role not in (None, Role.SCREEN)

    @property
    def sonar(self) -> int:
        return self.ship_class.sonar if self.works(System.SONAR) else 0

    @property
    def systems(self) -> tuple[System, ...]:
        """The systems that are fitted and working."""
        return tuple(system for system in self.ship_class.systems if self.works(system))

    def works(self, system: System) -> bool:
        return system not in self.knocked_out and system not in self.destroyed

    def as_seen(self) -> "Ship":
        """The ship as a battle sheet has it, without its secret `role` and `fate`."""
        if self.role is None and self.fate is Fate.ROLL:
            return self
        return evolve(self, role=None, fate=Fate.ROLL)
