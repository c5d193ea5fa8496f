"""The types of the story's data. Two files in `assets/house` give and explain the values."""

from datetime import date
from enum import StrEnum

from attrs import frozen

from shipwreck.rules.patrol.breakdowns import Area
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.story.crew import Role


@frozen
class ClassNames:
    ship: str
    names: tuple[str, ...]


@frozen
class Names:
    heads: tuple[str, ...]
    tails: tuple[str, ...]
    sizes: tuple[int, ...]
    warships: tuple[ClassNames, ...]
    given: tuple[str, ...]
    family: tuple[str, ...]


@frozen
class Rank:
    name: str
    merit: int


@frozen
class CrewNumbers:
    veterans: int
    most_skill: int
    hurt: int
    learns_on: int
    promoted_on: int
    invalided_on: int


@frozen
class Par:
    task: Task
    points: int


@frozen
class Endorsement:
    share: int
    verdict: str
    text: str
    merit: int = 0
    decoration: str = ""


@frozen
class Posting:
    """Orders that a base gives between two dates."""

    base: str
    since: date
    until: date
    task: Task
    places: tuple[str, ...]


@frozen
class CareerNumbers:
    pars: tuple[Par, ...]
    s_boat_par: int
    dud_par: int
    endorsements: tuple[Endorsement, ...]
    idle: str
    relieved: str
    lost: str
    idle_patrols: int
    ranks: tuple[Rank, ...]
    claims: tuple[int, ...]
    postings: tuple[Posting, ...]


@frozen
class Outcome:
    text: str = ""
    points: int = 0
    fuel: int = 0
    battery: int = 0
    torpedoes: int = 0
    hours: int = 0
    learns: bool = False
    hurt: bool = False
    alerts: bool = False
    damage: bool = False
    breaks: Area | None = None


@frozen
class Choice:
    answer: str
    label: str
    well: Outcome
    needs: int = 0
    """The least total of 2d6 on which it goes well. With 0 there is no roll."""
    badly: Outcome = Outcome()


class Setting(StrEnum):
    """Something that must be so for a scene to happen."""

    DAY = "day"
    NIGHT = "night"
    SURFACED = "surfaced"
    SUBMERGED = "submerged"
    OPEN_SEA = "open sea"
    ENEMY_WATERS = "enemy waters"
    ON_TASK = "on task"
    OUTWARD = "outward"
    RADAR = "radar"
    ARMED = "armed"


class Picture(StrEnum):
    """What is to be seen, besides the boat and the sea."""

    SEA = "sea"
    STORM = "storm"
    BEACH = "beach"
    HARBOUR = "harbour"
    RAFT = "raft"
    SAMPAN = "sampan"
    MINE = "mine"
    SHIP = "ship"
    BELOW = "below"


@frozen
class Scene:
    id: str
    title: str
    text: str
    picture: Picture
    role: Role
    """Whose skill counts, and who is hurt or learns."""
    choices: tuple[Choice, ...]
    """The first is the safest."""
    task: Task | None = None
    """The task that it finishes, or None for an event that comes by chance."""
    when: tuple[Setting, ...] = ()
    since: date = date(1900, 1, 1)


@frozen
class Scenes:
    hours: tuple[int, ...]
    happens_on: int
    quiet_days: int
    scenes: tuple[Scene, ...]


@frozen(cache_hash=True)
class Story:
    names: Names
    crew: CrewNumbers
    career: CareerNumbers
    at_sea: Scenes
