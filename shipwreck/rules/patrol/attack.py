"""The published attack chart, with its aircraft and its damage. Every number here is published."""

from collections.abc import Callable
from enum import StrEnum

from attrs import frozen

from shipwreck.rules.dice import Band, Mark, Modifier, Table, success_on
from shipwreck.rules.events import PUBLIC, UMPIRE
from shipwreck.rules.referee import Referee

SALVO = 4


class Detection(StrEnum):
    BEFORE = "before"
    DURING = "during"
    UNDETECTED = "undetected"


class Blow(StrEnum):
    DRIVEN_OFF = "driven-off"
    DAMAGED = "damaged"
    SUNK = "sunk"


class Miss(StrEnum):
    """What happens when an aircraft does not find the boat."""

    DIVES = "dives"
    UNSEEN = "unseen"


class Target(StrEnum):
    ESCORT = "escort"
    CRUISER = "cruiser"
    LARGEST = "largest"


def _detection(id: str, title: str, before: int, during: int) -> Table[Detection]:
    bands = (
        Band(before, Detection.BEFORE, "before the attack"),
        Band(during, Detection.DURING, "during it"),
        Band(6, Detection.UNDETECTED, "not at all"),
    )
    return Table(id, title, 6, bands, "attack")


def _blows(driven_off: int) -> tuple[Band[Blow], ...]:
    return (
        Band(driven_off, Blow.DRIVEN_OFF, "driven off"),
        Band(5, Blow.DAMAGED, "damaged"),
        Band(6, Blow.SUNK, "sunk"),
    )


SIGHT_DAY = Table("sight-day", "Sight, by day", 6, success_on(3, 6, "sighted", "nothing"), "attack")
SIGHT_NIGHT = Table("sight-night", "Sight, by night", 6, success_on(2, 6, "sighted", "nothing"), "attack")
POSITION = Table("position", "Position", 6, success_on(3, 6, "in position", "no position"), "attack")
POSITION_LATE = Table(
    "position-late", "Position, having reported", 6, success_on(2, 6, "in position", "no position"), "attack"
)
DETECTION = _detection("detection", "Detection", 2, 4)
DETECTION_AIR = _detection("detection-air", "Detection, with aircraft", 3, 5)
TARGET = Table(
    "target",
    "Target",
    6,
    (
        Band(2, Target.ESCORT, "an escort"),
        Band(4, Target.CRUISER, "a cruiser"),
        Band(6, Target.LARGEST, "the largest ship"),
    ),
    "attack",
)
COUNTERATTACK = Table(
    "counterattack",
    "Counterattack",
    6,
    _blows(3),
    "attack",
    modifiers=(Modifier("for every two escorts", 1),),
)
AIR_FINDS = Table(
    "air-finds", "Aircraft's search", 6, success_on(4, 6, "finds the boat", "misses her"), "aircraft"
)
AIR_STRIKE = Table("air-strike", "Aircraft's attack", 6, _blows(4), "aircraft")
AIR_SEEN = Table("air-seen", "Lookouts", 6, success_on(3, 6, "see it, and dive", "see nothing"), "aircraft")
DAMAGE = Table(
    "boat-damage", "Damage", 6, (Band(3, 0, "cannot fire"), Band(6, 2, "two torpedoes a salvo")), "damage"
)
WITHDRAWAL = Table(
    "withdrawal",
    "Going down",
    6,
    (Band(5, False, "lost"), Band(6, True, "survives, and withdraws")),
    "damage",
    Mark.READING,
)


@frozen
class Situation:
    air: bool = False
    escorts: int = 0
    """Counted before any torpedo hits."""
    armed: bool = True
    """Our departure from the chart: a force with no armed ship can only drive the boat off."""


@frozen
class Run:
    """How an attack went. `detection` is None if the boat never gained position."""

    detection: Detection | None = None
    blow: Blow | None = None

    @property
    def fired(self) -> bool:
        return self.detection in (Detection.DURING, Detection.UNDETECTED)


def sights(night: bool, referee: Referee, subject: str = "", modifiers: tuple[Modifier, ...] = ()) -> bool:
    """Roll to sight a force. Only the umpire sees it, since a failure would reveal the force."""
    return referee.roll(SIGHT_NIGHT if night else SIGHT_DAY, UMPIRE, subject=subject, modifiers=modifiers)


def attack_run(
    situation: Situation, reported_first: bool, referee: Referee, fire: Callable[[], object] = lambda: None
) -> Run:
    """Roll an attack from position to counterattack. `fire` is called at the moment when the boat fires."""
    if not referee.roll(POSITION_LATE if reported_first else POSITION, PUBLIC):
        return Run()
    detection = referee.roll(DETECTION_AIR if situation.air else DETECTION, PUBLIC)
    if detection is not Detection.BEFORE:
        fire()
    if detection is Detection.UNDETECTED:
        return Run(detection)
    if not situation.armed:
        return Run(detection, Blow.DRIVEN_OFF)
    return Run(detection, referee.roll(COUNTERATTACK, PUBLIC, modifiers=escort_bonus(situation.escorts)))


def escort_bonus(escorts: int) -> tuple[Modifier, ...]:
    return (Modifier("escorts", escorts // 2),) if escorts > 1 else ()


def air_encounter(referee: Referee) -> Blow | Miss:
    if referee.roll(AIR_FINDS, UMPIRE):
        return referee.roll(AIR_STRIKE, PUBLIC)
    return Miss.DIVES if referee.roll(AIR_SEEN, UMPIRE) else Miss.UNSEEN


def is_sinking(blow: Blow | None, damaged: bool) -> bool:
    """Whether the blow sinks the boat, as damage does if she is damaged already."""
    return blow is Blow.SUNK or (blow is Blow.DAMAGED and damaged)
