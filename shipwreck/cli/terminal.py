"""Playing in a terminal. Between seats the screen and its scrollback are wiped."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from getpass import getpass
from io import TextIOWrapper, UnsupportedOperation
from typing import Any

import click

from shipwreck.bots.seats import computers
from shipwreck.cli.opening import let_computers_play, warn_if_moved
from shipwreck.cli.output import complain, say
from shipwreck.files.saves import SavedGame
from shipwreck.files.saves.corruption import blamed_on
from shipwreck.files.writing import Overtaken, WriteFailed
from shipwreck.reports.fresh import fresh
from shipwreck.reports.games import reporter
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.rules.events import PUBLIC, Entry, Seat
from shipwreck.rules.parsing import fold_name

_WIPE = "\x1b[H\x1b[2J\x1b[3J"
_HELP = "Type an answer, 'look' for everything that you know, or 'quit'. Every answer is saved at once."
_NOT_SAVED = "NOT SAVED. Press Enter to try again, or type 'quit' to give up the last answer. "


class _Quit(Exception):
    pass


def _read(prompt: str, secret: bool = False) -> str:
    try:
        return getpass(prompt) if secret else input(prompt)
    except EOFError:
        raise _Quit from None


def _saving(saved: SavedGame[Any, Any], change: Callable[[], object]) -> None:
    """After a failed write the game waits, so that nothing is shown that is not on disk."""
    path = saved.path
    try:
        change()
    except WriteFailed as error:
        complain(str(error))
        if _gives_up():
            raise ShipwreckError(f"{saved.path}: the last answer was not saved.") from None
        _saving(saved, partial(_try_again, saved))
    else:
        warn_if_moved(saved, path)


def _gives_up() -> bool:
    try:
        return fold_name(_read(_NOT_SAVED)) == "quit"
    except _Quit:
        return True


def _try_again(saved: SavedGame[Any, Any]) -> None:
    saved.save()
    let_computers_play(saved)


class _Terminal:
    def __init__(self, saved: SavedGame[Any, Any], people: Sequence[Seat]) -> None:
        self._saved, self._people = saved, people
        self._seat: Seat | None = None
        self._shown: dict[Seat, Sequence[Entry]] = {}

    def play(self) -> None:
        try:
            while not self._saved.game.over:
                self._call(self._next_seat())
                self._ask()
        finally:
            self._wipe()

    def _next_seat(self) -> Seat:
        """Whoever has the screen keeps it for as long as there are questions for them."""
        seats = [question.seat for question in self._saved.game.asking()]
        return self._seat if self._seat in seats else seats[0]

    def _wipe(self) -> None:
        if len(self._people) > 1 and self._seat in self._people:
            # Click sees that a Windows console obeys it.
            click.echo(_WIPE, nl=False, color=True)

    def _call(self, seat: Seat) -> None:
        if seat == self._seat:
            return
        self._wipe()
        self._seat = None
        if len(self._people) > 1 and seat != PUBLIC:
            _read(f"For {seat} only. When the others have looked away, press Enter. ")
            while self._saved.has_pin(seat) and not self._saved.pin_fits(seat, _read("PIN: ", secret=True)):
                say("That is not the PIN. It can be reset at the curtain in the window.")
        self._seat = seat

    def _ask(self) -> None:
        game, seat = self._saved.game, self._seat or PUBLIC
        view, text_of = game.view(seat), reporter(game.rules.game).text
        say(text_of(view, fresh(self._shown.get(seat, ()), view.log)))
        self._shown[seat] = view.log
        while True:
            match fold_name(text := _read(f"{seat}> ")):
                case "quit":
                    raise _Quit
                case "look":
                    say(text_of(view, None))
                case "" | "help":
                    say(_HELP)
                case _ if self._answer(seat, text):
                    return

    def _answer(self, seat: Seat, text: str) -> bool:
        """Says whether the game has moved on."""
        try:
            _saving(self._saved, partial(self._saved.answer, seat, text))
            _saving(self._saved, partial(let_computers_play, self._saved))
        except Refusal as refusal:
            say(str(refusal))
            return False
        except Overtaken as error:
            say(str(error))
        return True


def play_text(saved: SavedGame[Any, Any]) -> None:
    # A letter that the terminal's encoding lacks is no reason to stop, nor the fault of the save.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            with suppress(UnsupportedOperation):
                stream.reconfigure(errors="backslashreplace")
    if saved.unsaved:
        saved.create()
    with blamed_on(saved.path):
        _play(saved)


def _play(saved: SavedGame[Any, Any]) -> None:
    _saving(saved, partial(let_computers_play, saved))
    game = saved.game
    say(_HELP)
    try:
        _Terminal(saved, [seat for seat in game.state.seats if seat not in computers(game)]).play()
    except _Quit:
        say(f"The game is saved in {saved.path}.")
    else:
        say(reporter(game.rules.game).text(saved.game.view(game.rules.usual_seat), None))
