"""Watches a hot-seat campaign for any secret that is shown without its owner lifting the curtain."""

import re

import pygame

from shipwreck.play.match import Match
from shipwreck.reports.campaign.chart import liveries
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.ui.app import App
from shipwreck.ui.game.curtain import Curtain

from .random_input import Events

_LIFTING_KEYS = (pygame.K_l, pygame.K_RETURN, pygame.K_SPACE)
CODE_NAME = re.compile(r"Zq[a-z]{2}", re.IGNORECASE)
"""What ships and groups are called in the games that are watched. No other word is like it."""


class Leak(AssertionError):
    pass


class LeakCheck:
    """Call `before` and `after` around each frame. It works out who is looking from the input alone."""

    def __init__(self, app: App, saved: Match[Campaign, CampaignView]) -> None:
        self._app, self._saved = app, saved
        self._sides = {livery: side for side, livery in liveries(saved.game.state.setting).items()}
        self._looking: Seat = PUBLIC
        self._lifting: Seat | None = None
        self._known: dict[Seat, set[str]] = {}

    def before(self, events: Events) -> None:
        scene, self._lifting = self._app.scene, None
        if events and isinstance(scene, Curtain) and scene.livery:
            lift = self._app.canvas.controls["Lift the curtain"].visible
            keys = (event.key in _LIFTING_KEYS for event in events if event.type == pygame.KEYDOWN)
            clicks = (lift.collidepoint(event.pos) for event in events if event.type == pygame.MOUSEBUTTONUP)
            self._lifting = self._sides[scene.livery] if any(keys) or any(clicks) else None

    def after(self) -> bool:
        """Raise `Leak` if the frame shows a secret. Return whether a curtain was lifted."""
        if self._saved.game.over:
            return False
        seats = [getattr(getattr(scene, "view", None), "seat", PUBLIC) for scene in self._app.scenes]
        if seats[0] == PUBLIC:
            self._looking = PUBLIC
        elif self._lifting:
            self._looking = self._lifting
        if strangers := set(seats) - {PUBLIC, self._looking}:
            raise Leak(f"The screen of {strangers} is shown to {self._looking}.")
        shown = _code_names(" ".join(text for text, _ in self._app.canvas.written))
        known = self._known.setdefault(self._looking, set())
        if shown - known:
            known |= _code_names(repr(self._saved.game.view(self._looking)))
        # A temporary folder's random name can look like one, so it must be in the game too.
        if shown - known and (secrets := (shown - known) & _code_names(repr(self._saved.game.state))):
            raise Leak(f"{type(self._app.scene).__name__} names {secrets} to {self._looking}.")
        return self._looking == self._lifting


def _code_names(text: str) -> set[str]:
    return {name.casefold() for name in CODE_NAME.findall(text)}
