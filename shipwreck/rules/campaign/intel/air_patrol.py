"""Air patrols: the spaces that a side may search, and what it finds there."""

from collections.abc import Mapping
from fractions import Fraction

from attrs import frozen

from shipwreck.rules.board import Board, Space, Terrain
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.air.readiness import OnDeck, check_reach, check_ready
from shipwreck.rules.campaign.air.squadrons import Role
from shipwreck.rules.campaign.events import Scouted, Searched
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.tables import Look
from shipwreck.rules.dice import Table
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.events import Seat
from shipwreck.rules.parsing import answer_name, fold_name, pick_named, read_spaces, split_lines, split_named
from shipwreck.rules.referee import Question, Referee

MOST_SPACES = 3
_RULE = "air-patrols"


def search_tables(spaces: int) -> tuple[Table[Look], ...]:
    wide = (tables.SEARCH_FIRST, tables.SEARCH_OTHER, tables.SEARCH_OTHER)
    return (tables.SEARCH_ONE,) if spaces == 1 else wide[:spaces]


def search_chances(spaces: int) -> tuple[Fraction, ...]:
    """The chance that each space of a patrol is searched."""
    return tuple(1 - table.chances()[Look.FAILED] for table in search_tables(spaces))


Spaces = tuple[Space, ...]
Patrols = Mapping[str, Spaces]
"""By the squadron that flies each. The side's own is under `OWN_PATROL`."""
OWN_PATROL = ""


def search_answer(patrols: Patrols) -> str:
    lines = (
        f"{answer_name(name)}: " * bool(name) + " ".join(spaces) for name, spaces in patrols.items() if spaces
    )
    return "; ".join(lines) or "none"


@frozen
class Search(Question[Patrols]):
    kind = "search"
    board: Board
    scouts: tuple[OnDeck, ...] = ()
    """The side's squadrons, whether or not they can search."""

    @property
    def prompt(self) -> str:
        more = " Each scout or strike squadron may fly one more, as in 'E5; NAME: C3 C4'." * bool(self.scouts)
        return f"Fly an air patrol over one space, or up to three connected spaces, or 'none'.{more}"

    @property
    def choices(self) -> tuple[str, ...]:
        return ("none",)

    @property
    def ready(self) -> dict[str, OnDeck]:
        """The squadrons that can search this turn."""
        able = (deck for deck in self.scouts if deck.squadron.role is not Role.FIGHTER and not deck.grounded)
        return {deck.squadron.name: deck for deck in able}

    def read(self, text: str) -> Patrols:
        decks, own = {deck.squadron.name: deck for deck in self.scouts}, list[str]()
        patrols = dict[str, Spaces]()
        for line in split_lines(text):
            head, colon, rest = split_named(line, decks)
            if not (colon and decks):
                own.append(line)
                continue
            deck = pick_named(head, decks, "one of your squadrons")
            if deck.squadron.name in patrols:
                raise Unreadable(f"{deck.squadron.name} is given two searches. Keep one.")
            patrols[deck.squadron.name] = self._read_scouting(deck, rest)
        spaces = self._read_spaces(" ".join(own)) if own or not patrols else ()
        return {name: each for name, each in ({OWN_PATROL: spaces} | patrols).items() if each}

    def _read_scouting(self, deck: OnDeck, text: str) -> Spaces:
        if spaces := self._read_spaces(text):
            check_ready(deck)
            if deck.squadron.role is Role.FIGHTER:
                raise Illegal(f"{deck.squadron.name} is a fighter squadron, and cannot search.", "air-orders")
        for space in spaces:
            check_reach(self.board, deck, space)
        return spaces

    def _read_spaces(self, text: str) -> Spaces:
        if fold_name(text) == "none":
            return ()
        spaces, words = read_spaces(text, self.board)
        if words or not spaces:
            raise Unreadable(f"'{text.strip()}' is not a search. Give spaces, as in 'E5 E6', or 'none'.")
        if len(spaces) > MOST_SPACES:
            raise Illegal(f"An air patrol covers at most {MOST_SPACES} spaces, not {len(spaces)}.", _RULE)
        for space in spaces:
            if self.board.terrain_at(space) is Terrain.LAND:
                raise Illegal(f"{space} is land. An air patrol searches the sea.", _RULE)
            if spaces.count(space) > 1:
                raise Illegal(f"{space} is named twice. A patrol searches each space once.", _RULE)
        # Up to three spaces are connected when none of them stands alone.
        for space in spaces:
            if len(spaces) > 1 and not any(near in spaces for near in self.board.neighbours[space]):
                raise Illegal(f"{space} does not adjoin the others. A patrol's spaces must connect.", _RULE)
        return spaces


def fly_patrols(side: Seat, patrols: Patrols, enemy: Fleet, referee: Referee) -> list[Space]:
    """Returns the spaces in which ships are found."""
    found = []
    for squadron, spaces in patrols.items():
        if squadron:
            referee.tell(Scouted(side, squadron, spaces), side)
        for space, table in zip(spaces, search_tables(len(spaces)), strict=True):
            look = referee.roll(table, side, by=side, subject=space)
            if look is Look.FAILED:
                continue
            there = [ship for group in enemy.groups if group.at == space for ship in group.ships]
            # Sorted, so that the list does not tell how the ships are grouped.
            names = tuple(sorted(ship.name for ship in there if not ship.is_submarine))
            referee.tell(Searched(side, space, bool(names), names if look is Look.NAMED else ()), side)
            found += [space] * bool(names)
    return found
