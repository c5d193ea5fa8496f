"""Air patrols: the spaces that a side may search, and what it finds there."""

from fractions import Fraction

from attrs import frozen

from shipwreck.rules.board import Board, Space, Terrain
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.tables import Look
from shipwreck.rules.dice import Table
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.events import Seat
from shipwreck.rules.parsing import fold_name, read_spaces
from shipwreck.rules.referee import Question, Referee

MOST_SPACES = 3
_RULE = "air-patrols"


def search_tables(spaces: int) -> tuple[Table[Look], ...]:
    wide = (tables.SEARCH_FIRST, tables.SEARCH_OTHER, tables.SEARCH_OTHER)
    return (tables.SEARCH_ONE,) if spaces == 1 else wide[:spaces]


def search_chances(spaces: int) -> tuple[Fraction, ...]:
    """The chance that each space of a patrol is searched."""
    return tuple(1 - table.chances()[Look.FAILED] for table in search_tables(spaces))


@frozen
class Search(Question[tuple[Space, ...]]):
    kind = "search"
    board: Board

    @property
    def prompt(self) -> str:
        return "Fly an air patrol over one space, or up to three connected spaces, or 'none'."

    @property
    def choices(self) -> tuple[str, ...]:
        return ("none",)

    def read(self, text: str) -> tuple[Space, ...]:
        if fold_name(text) == "none":
            return ()
        spaces, words = read_spaces(text.replace(";", " "), self.board)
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


def air_patrol(side: Seat, board: Board, enemy: Fleet, referee: Referee) -> None:
    spaces = referee.ask(Search(side, board))
    for space, table in zip(spaces, search_tables(len(spaces)), strict=True):
        look = referee.roll(table, side, by=side, subject=space)
        if look is Look.FAILED:
            continue
        there = [ship for group in enemy.groups if group.at == space for ship in group.ships]
        # Sorted, so that the list does not tell how the ships are grouped.
        names = tuple(sorted(ship.name for ship in there if not ship.is_submarine))
        referee.tell(Searched(side, space, bool(names), names if look is Look.NAMED else ()), side)
