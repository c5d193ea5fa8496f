"""Twin games, which differ only in what Red keeps secret and so must look alike to everyone else."""

import json

from shipwreck.reports.campaign.show import view_json, view_text
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.errors import Refusal
from shipwreck.rules.game import Game

WATCHERS = ("blue", "public")
# Wrong for any question, and fishing for Red's secrets.
PROBES = ("", "Wolf", "Wolf: E5", "Akula", "flagship: Akula", "merge Alpha: Akula", "A5", "Akula: afloat")
# Wrong in any game. They are tried as Blue, and as the umpire for whom a player may be typing.
CORRECTIONS = (
    *("move Wolf: E5 E6", "move Grom:", "move Convoy: Z99", "move Wolff: E5"),
    *("ship Akula: afloat", "ship Akula: missiles 1000", "ship Kirov: sams 1000", "ship Akulla: light"),
)


def refusal(game, seat, text, attempt=Game.answer):
    try:
        attempt(game, seat, text)
    except Refusal as refused:
        return type(refused).__name__, str(refused), refused.rule
    raise ValueError(f"'{text}' was meant to be refused.")


def correcting(game, seat, text):
    correct(game, text, "umpire" if seat == "public" else seat)


def perceived(game, seat, probes=()):
    view = game.view(seat)
    return {
        "view": view,
        "printed": repr((view.fleets, view.awards, view.sheet, view.asking)),
        "JSON": json.dumps(view_json(view)),
        "text": view_text(view),
        "place": game.places().get(seat),
        "refusals": [refusal(game, seat, text) for text in (*PROBES, *probes)],
        "corrections": [refusal(game, seat, text, correcting) for text in CORRECTIONS],
    }


class Leak(AssertionError):
    """The twins could be told apart."""


class Twins:
    """Stands in for a game, and compares the two after every answer. An answer may be a pair, one each."""

    def __init__(self, one, other):
        self.games = one, other
        self.check()

    def asking(self):
        return self.games[0].asking()

    def answer(self, seat, text):
        for game, each in zip(self.games, (text, text) if isinstance(text, str) else text, strict=True):
            game.answer(seat, each)
        self.check()

    def check(self, *probes):
        if all(game.over for game in self.games):
            return
        for seat in WATCHERS:
            one, other = (perceived(game, seat, probes) for game in self.games)
            if different := [what for what in one if one[what] != other[what]]:
                raise Leak(f"{seat} can tell the games apart by: {', '.join(different)}")

    @property
    def differ(self):
        """There really is a secret to keep."""
        one, other = (game.view("umpire") for game in self.games)
        return one != other
