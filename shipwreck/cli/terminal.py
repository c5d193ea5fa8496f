"""Playing in a terminal. Between seats the screen and its scrollback are wiped."""

import sys
from collections.abc import Sequence
from getpass import getpass
from typing import Any

from shipwreck.bots.seats import computers
from shipwreck.cli.games import let_computers_play
from shipwreck.cli.output import say
from shipwreck.files.saves import Overtaken, SavedGame
from shipwreck.reports.fresh import fresh
from shipwreck.reports.games import reporter
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC, Entry, Seat
from shipwreck.rules.typed import fold

_WIPE = "\x1b[H\x1b[2J\x1b[3J"
_HELP = "Type an answer, 'look' for everything that you know, or 'quit'. Every answer is saved at once."


class _Quit(Exception):
    pass


def _read(prompt: str) -> str:
    try:
        return input(prompt)
    except EOFError:
        raise _Quit from None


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
            sys.stdout.write(_WIPE)
            sys.stdout.flush()

    def _call(self, seat: Seat) -> None:
        if seat == self._seat:
            return
        self._wipe()
        self._seat = None
        if len(self._people) > 1 and seat != PUBLIC:
            _read(f"For {seat} only. When the others have looked away, press Enter. ")
            while self._saved.has_pin(seat) and not self._saved.pin_fits(seat, getpass("PIN: ")):
                say("That is not the PIN. It can be reset at the curtain in the window.")
        self._seat = seat

    def _ask(self) -> None:
        game, seat = self._saved.game, self._seat or PUBLIC
        view, text_of = game.view(seat), reporter(game.rules.game).text
        say(text_of(view, fresh(self._shown.get(seat, ()), view.log)))
        self._shown[seat] = view.log
        while True:
            match fold(text := _read(f"{seat}> ")):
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
            self._saved.answer(seat, text)
            let_computers_play(self._saved)
        except Refusal as refusal:
            say(str(refusal))
            return False
        except Overtaken as error:
            say(str(error))
        return True


def play_text(saved: SavedGame[Any, Any]) -> None:
    if saved.unsaved:
        saved.create()
    let_computers_play(saved)
    game = saved.game
    say(_HELP)
    try:
        _Terminal(saved, [seat for seat in game.state.seats if seat not in computers(game)]).play()
    except _Quit:
        say(f"The game is saved in {saved.path}.")
    else:
        say(reporter(game.rules.game).text(saved.game.view(game.rules.usual_seat), None))
