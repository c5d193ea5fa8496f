"""The interface of a computer player."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from attrs import frozen

from shipwreck.rules.events import Event

V = TypeVar("V")


@frozen
class Decision:
    text: str
    thoughts: Event | None = None
    """For the seat's own log, to be shown when the game is over."""


class Bot(ABC, Generic[V]):
    """A decision depends only on the seed and the view, so a bot plays the same after a reload."""

    def __init__(self, seed: str) -> None:
        self.seed = seed

    @abstractmethod
    def decide(self, view: V) -> Decision:
        """Answer the view's open question."""
