"""Phones beside the window: starting their server, and following what they do."""

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.phone_code import PhoneCode
from shipwreck.ui.campaign.watching import Watching
from shipwreck.ui.dialogs.basic import Message, Pick
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.kit.scene import Scene

if TYPE_CHECKING:
    from shipwreck.web.server import Server

HOST_VARIABLE = "SHIPWRECK_PHONES_HOST"
"""Names the one address to listen on, in place of all."""


class Phones:
    def __init__(self, context: CampaignContext, at_desk: Callable[[], Seat | None]) -> None:
        self._context, self._app, self._seating, self._at_desk = (
            context,
            context.app,
            context.seating,
            at_desk,
        )
        self._server: Server | None = None
        self._owed: set[Seat] = set()
        """The sides that are to be shown a code in their next private visit."""
        self._behind: set[Seat] = set()
        """The sides whose phones have played on since the screen was chosen."""

    @property
    def label(self) -> str:
        return "Phones" if self._server else "Use phones"

    def resume(self) -> bool:
        """Serve a game that was begun or left with phones. Says whether they are in use."""
        match = self._context.match
        if (match.wants_phones or self._seating.record.in_window) and not self._server:
            self._owed = set(match.people) if match.wants_phones else set()
            match.wants_phones = False
            # After the first screen is up, so that a message can be shown over it.
            self._app.call_soon(self._start)
        return bool(self._server) or self._seating.record.in_window

    def _start(self) -> None:
        # Imported here, so that a game without phones does not pay for it.
        from shipwreck.web.room import Room
        from shipwreck.web.server import EVERYWHERE, Server

        try:
            with self._seating.changing() as record:
                record.in_window = True
            room = Room(self._context.match, self._seating, windowless=False)
            self._server = Server(room, self._call_soon, os.environ.get(HOST_VARIABLE, EVERYWHERE), None)
        except ShipwreckError as error:
            self._seating.record.in_window = False
            self._context.go_on()
            self._app.open(Message(self._app, "Phones cannot be used", str(error)))
            return
        self._app.after_input = self._follow
        if side := self._at_desk():
            self.offer_code(side)

    def stop(self) -> None:
        if self._server:
            self._server.stop()
        self._server, self._app.after_input = None, lambda: None

    def open(self) -> None:
        """Behind a curtain, that side's code. At the table, a way to each side's."""
        context = self._context
        if not self._server:
            self._start()
            self._owed = set(context.match.people) - {self._at_desk()}
        if self._server and (side := self._at_desk()):
            self._app.open(PhoneCode(context, self._server.urls, side))
        elif self._server:
            options = [(f"Code for {context.name(s)}", partial(self._call, s)) for s in context.match.people]
            title = "Each side's code is shown behind its curtain"
            self._app.open(Pick(self._app, title, [*options, ("Stop using phones", self._give_up)], "Close"))

    def _call(self, side: Seat) -> None:
        self._owed.add(side)
        self._context.call(side)

    def offer_code(self, side: Seat) -> None:
        """The side has just been let behind its curtain."""
        if self._server and side in self._owed:
            self._owed.remove(side)
            self._context.show_desk(side)
            self._app.open(PhoneCode(self._context, self._server.urls, side))

    def _give_up(self) -> None:
        with self._seating.changing() as record:
            record.in_window = False
        self.stop()
        self._context.go_on()

    def _call_soon(self, work: Callable[[], object]) -> None:
        self._app.call_soon(partial(self._serve, work))

    def _marks(self) -> dict[Seat, object]:
        """For each seat, what its screen depends on."""
        match, phones = self._context.match, self._seating.phones
        sides: dict[Seat, object] = {s: (match.question_id(s), len(phones(s))) for s in match.people}
        if side := self._at_desk():
            # Only here, so that the public screen does not stir for a draft.
            sides[side] = sides[side], match.draft(side)
        return sides | {PUBLIC: len(match.view(match.watcher).log)}

    def _serve(self, work: Callable[[], object]) -> None:
        before = self._marks()
        work()
        self._behind |= {seat for seat, mark in self._marks().items() if mark != before[seat]}

    def _follow(self) -> None:
        """Show what the phones have done, unless that would take the screen from someone who is using it."""
        if not self._behind:
            return
        context, scene, side = self._context, self._app.scene, self._at_desk()
        alone = len(self._app.scenes) == 1
        if isinstance(scene, Watching) and scene.playback.held:
            scene.release()
        elif alone and side in self._behind and side and context.match.question(side):
            self._behind.remove(side)
            context.show_desk(side)
        elif scene.joined if isinstance(scene, PhoneCode) else alone and self._is_idle(scene, side):
            self._behind.clear()
            context.carry_on()

    def _is_idle(self, scene: Scene, side: Seat | None) -> bool:
        if isinstance(scene, Curtain):
            called = (side for side, livery in self._context.liveries.items() if livery == scene.livery)
            return all(side in self._behind and not self._context.match.question(side) for side in called)
        if isinstance(scene, Watching | Tabletop):
            return scene.playback.done
        return side in self._behind
