"""What a patrol leaves behind it: its episodes, and the admiral's review."""

from datetime import datetime
from enum import StrEnum

from attrs import frozen

from shipwreck.rules.events import Event
from shipwreck.rules.patrol.limits import Advice
from shipwreck.rules.patrol.story.crew import Crew, Hand, Role


@frozen
class SceneOpened(Event):
    scene: str
    title: str
    text: str


@frozen
class Episode(Event):
    """A scene, as it turned out."""

    scene: str
    title: str
    when: datetime
    choice: str
    went_well: bool
    text: str
    points: int


@frozen
class Advised(Event):
    """The published advice on a breakdown, in the mouths of the boat's officers."""

    go_home: tuple[Hand, ...]
    stay: tuple[Hand, ...]


def advice_of(crew: Crew, advice: Advice) -> Advised:
    order = tuple(map(crew.hand, (Role.EXEC, Role.ENGINEER, Role.TORPEDO)))
    match advice:
        case Advice.ALL_RETURN:
            return Advised(order, ())
        case Advice.DIVIDED:
            return Advised(order[1:2], order[2:])
        case _:
            return Advised(order[:1], order[1:] * (advice is Advice.XO_ALONE))


class Move(StrEnum):
    LEARNED = "learned"
    PROMOTED = "promoted"
    INVALIDED = "invalided"


@frozen
class CrewChange:
    move: Move
    hand: Hand
    relief: str = ""
    """The name of the man who takes his place."""


@frozen
class Review:
    """What the admiral made of a patrol."""

    par: int
    verdict: str
    endorsement: str
    decoration: str
    merit: int
    """Towards promotion. Any earns a refit."""
    idle: bool
    relieved: bool
    crew: Crew
    """As it will sail next, with the captain's rank from now on."""
    changes: tuple[CrewChange, ...]
