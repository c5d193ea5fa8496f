"""A scene as its events have shown it so far."""

from attrs import define, field

from shipwreck.rules.events import Event, Rolled
from shipwreck.rules.patrol.events import Damaged
from shipwreck.rules.patrol.story.records import Episode, SceneOpened


@define
class Vignette:
    opened: SceneOpened
    rolls: list[Rolled] = field(factory=list)
    episode: Episode | None = None
    damaged: Damaged | None = None
    unread: bool = False
    """Its outcome has just been played, and the captain has not gone on from it."""


def is_in_scene(event: Event) -> bool:
    """Whether the event, coming after a scene has opened, is still part of it."""
    if isinstance(event, Rolled):
        return event.table.rule in ("scenes", "damage")
    return isinstance(event, Episode | Damaged)


def followed(scene: Vignette | None, event: Event) -> Vignette | None:
    """The scene that is open after the event, if any."""
    if isinstance(event, SceneOpened):
        return Vignette(event)
    if not scene or not is_in_scene(event):
        return None
    match event:
        case Rolled():
            scene.rolls.append(event)
        case Episode():
            scene.episode = event
        case Damaged():
            scene.damaged = event
    return scene
