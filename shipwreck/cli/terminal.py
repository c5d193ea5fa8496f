"""Playing in a terminal. Between seats the screen and its scrollback are wiped."""

import sys
from collections import defaultdict
from getpass import getpass
from typing import Any

import click

from shipwreck.cli.opening import warn_if_moved
from shipwreck.cli.output import complain, say
from shipwreck.files.saves.corruption import blamed_on
from shipwreck.play.errors import Overtaken
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.parsing import find_named, fold_name

_WIPE = "\x1b[H\x1b[2J\x1b[3J"
_HELP = (
    "Type an answer, 'look' for everything that you know, or 'quit'. At the public prompt, 'look SIDE' gives "
    "that side a private look. Every answer is saved at once."
)
_NOT_SAVED = "NOT SAVED. Press Enter to try again, or type 'quit' to give up the last answer. "


class _Quit(Exception):
    pass


def _read(prompt: str, secret: bool = False) -> str:
    try:
        return getpass(prompt) if secret else input(prompt)
    except EOFError:
        raise _Quit from None


def _gives_up() -> bool:
    try:
        return fold_name(_read(_NOT_SAVED)) == "quit"
    except _Quit:
        return True


def _wait_for(seat: Seat) -> None:
    """Waits for the side's own name, since Enter alone may be the other side's, pressed twice."""
    prompt = f"For {seat} only. When the others have looked away, type '{seat}'. "
    while not find_named(text := _read(prompt), {seat: True}):
        if fold_name(text) == "quit":
            raise _Quit


class _Terminal:
    def __init__(self, match: Match[Any, Any]) -> None:
        self._match, self._path = match, match.path
        self._seat: Seat | None = None
        self._shown = defaultdict[Seat, int](int)
        """The number of the last event that each seat has been shown."""

    def play(self) -> None:
        try:
            while self._is_waiting():
                # Whoever has the screen keeps it for as long as there are questions for them.
                if self._seat not in self._match.asked:
                    self._call(self._match.asked[0])
                self._ask()
        finally:
            self._wipe()

    def _is_waiting(self) -> bool:
        """Let the computers play, and hold the game up until all that it will show is on disk."""
        match = self._match
        match.let_computers_play()
        while match.save_error:
            complain(str(match.save_error))
            if _gives_up():
                raise ShipwreckError(f"{match.path}: the last answer was not saved.")
            match.save()
        warn_if_moved(match, self._path)
        self._path = match.path
        return not match.over

    def _wipe(self) -> None:
        if len(self._match.people) > 1 and self._seat in self._match.people:
            if sys.platform == "win32":
                from colorama import just_fix_windows_console

                # The classic console prints escape codes unless it is told to obey them.
                just_fix_windows_console()
            click.echo(_WIPE, nl=False, color=True)

    def _call(self, seat: Seat) -> None:
        match = self._match
        self._wipe()
        self._seat = None
        if len(match.people) > 1 and seat != PUBLIC:
            _wait_for(seat)
            while match.has_pin(seat) and not match.pin_fits(seat, _read("PIN: ", secret=True)):
                say("That is not the PIN. It can be reset at the curtain in the window.")
        self._seat = seat

    def _ask(self) -> None:
        match, seat = self._match, self._seat or PUBLIC
        view, events, text_of = (
            match.view(seat),
            match.events(seat, self._shown[seat]),
            reporter(match.kind).text,
        )
        say(text_of(view, events.new))
        self._shown[seat] = events.last
        lookers = {fold_name(f"look {side}"): side for side in match.people if seat == PUBLIC}
        while True:
            match fold_name(text := _read(f"{seat}> ")):
                case "quit":
                    raise _Quit
                case "look":
                    say(text_of(view, None))
                case "" | "help":
                    say(_HELP)
                case word if word in lookers:
                    self._look(lookers[word])
                    return
                case _ if self._answer(seat, text):
                    return

    def _look(self, seat: Seat) -> None:
        """A private look for a seat that is asked nothing. It lasts until an empty line or an answer."""
        match = self._match
        self._call(seat)
        say(reporter(match.kind).text(match.view(seat), None))
        say(f"{match.look_prompt(seat)} Enter alone goes back to the table.".strip())
        while word := fold_name(text := _read(f"{seat}> ")):
            if word == "quit":
                raise _Quit
            if self._answer(seat, text):
                return

    def _answer(self, seat: Seat, text: str) -> bool:
        """Says whether the game has moved on."""
        try:
            self._match.answer_in_person(seat, text)
        except Refusal as refusal:
            say(str(refusal))
            return False
        except Overtaken as error:
            say(str(error))
        return True


def play_text(match: Match[Any, Any]) -> None:
    if match.unsaved:
        match.create()
    assert match.path
    with blamed_on(match.path):
        say(_HELP)
        try:
            _Terminal(match).play()
        except _Quit:
            say(f"The game is saved in {match.path}.")
        else:
            say(reporter(match.kind).text(match.view(match.usual_seat), None))
