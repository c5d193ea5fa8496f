"""Spaces, lanes and names as a scenario writes them."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve

from shipwreck.files.toml_schema import Reader
from shipwreck.rules.board import Board, Lane, Space, Terrain
from shipwreck.rules.errors import Refusal
from shipwreck.rules.parsing import fold_name, read_spaces


def sea_spaces(text: str, board: Board) -> tuple[Space, ...]:
    spaces, words = read_spaces(text, board)
    if not spaces or words:
        raise Refusal(f"'{text}' is not a space. Give letters and a number, as in 'E5'.")
    for space in spaces:
        if board.terrain_at(space) is Terrain.LAND:
            raise Refusal(f"{space} is land. Choose a sea space.")
    return tuple(dict.fromkeys(spaces))


def sea_space(text: str, board: Board) -> Space:
    return sea_spaces(any_space(text, board), board)[0]


def with_lanes(
    reader: Reader, place: str, board: Board, side: str, lanes: Mapping[str, Sequence[str]]
) -> Board:
    """The board with these lanes, if there are any, in place of the map's lanes for the side."""
    if not lanes:
        return board
    check_names(reader, place, "lane", lanes)
    own = []
    for name, spaces in lanes.items():
        try:
            own.append(Lane(name, side, sea_spaces(" ".join(spaces), board)))
        except Refusal as refusal:
            reader.complain(f"{place}.{name}", str(refusal) if spaces else "a lane needs a sea space.")
    return evolve(board, lanes=(*(lane for lane in board.lanes if lane.side != side), *own))


def is_one_line(name: str) -> bool:
    return all(unicodedata.category(letter) != "Cc" for letter in name)


def any_space(text: str, board: Board) -> Space:
    spaces, words = read_spaces(text, board)
    if len(spaces) != 1 or words:
        raise Refusal(f"'{text}' is not a space. Give letters and a number, as in 'E5'.")
    return spaces[0]


def check_names(reader: Reader, place: str, what: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if not fold_name(name) or not is_one_line(name):
            reader.complain(place, f"{name!r} cannot be a {what}'s name. Use one line of ordinary text.")
        elif fold_name(name) in seen:
            reader.complain(place, f"two {what}s are called '{name}'. Rename one.")
        seen.add(fold_name(name))
