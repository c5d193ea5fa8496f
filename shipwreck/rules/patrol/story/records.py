"""What a patrol leaves behind it: its episodes, and the admiral's review."""

from datetime import datetime
from enum import StrEnum

from attrs import frozen

from shipwreck.rules.events import Event
from shipwreck.rules.patrol.story.crew import Crew, Hand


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
    earns_refit: bool
    idle: bool
    relieved: bool
    crew: Crew
    """As it will sail next, with the captain's rank from now on."""
    changes: tuple[CrewChange, ...]
