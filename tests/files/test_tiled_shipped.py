"""The shipped maps, finding a map by name, and the printed board."""

from pathlib import Path

import pytest

from shipwreck.files.shipped import MAPS
from shipwreck.files.tiled import find_map, load_map
from shipwreck.reports.board import board_text
from shipwreck.rules.board import Terrain
from shipwreck.rules.errors import BadFile

DATA = Path(__file__).parents[1] / "data" / "maps"


def test_the_norwegian_sea() -> None:
    loaded = load_map(find_map("norwegian-sea", None))
    board = loaded.board
    shallows = [space for space in board.cells if board.terrain_at(space) is Terrain.SHALLOW]
    assert loaded.warnings == ()
    assert set(board.cells) - set(board.sea) == {"A4", "A5", "A6", "H6", "J3"}
    assert " ".join(sorted(shallows)) == "A3 A7 B4 B5 B6 G6 H5 H7 I3 I6 J2 J4"
    assert [(lane.side, lane.name, *lane.spaces) for lane in board.lanes] == [
        ("red", "Kola", "B1"),
        ("red", "Varanger", "E1"),
        ("red", "Bear", "I1"),
        ("blue", "Denmark", "B10"),
        ("blue", "Faroe", "F10"),
        ("blue", "Shetland", "I10"),
    ]


def test_the_open_sea_is_the_same_with_an_embedded_tileset() -> None:
    assert load_map(find_map("open-sea", None)) == load_map(DATA / "open-sea.tmx")


def test_the_narrows_as_text() -> None:
    assert board_text(load_map(find_map("the-narrows", None)).board).splitlines() == [
        "Square grid, 6 across by 6 down.",
        "",
        "   A   B   C   D   E   F",
        "1  .   .1  .   .   .2  .",
        "2  ~   .   .   .   .   .",
        "3  #   ~   .   .   .   ~",
        "4  ~   .   .   .   ~   #",
        "5  .   .   .   .   .   ~",
        "6  .   .3  .   .   .4  .",
        "",
        "Key: . deep   ~ shallow   # land",
        "Lanes:",
        "  1 Skerry (red): B1",
        "  2 Cape (red): E1",
        "  3 Firth (blue): B6",
        "  4 Sound (blue): E6",
    ]


def test_hex_columns_are_staggered_in_text() -> None:
    lines = board_text(load_map(DATA / "hex-x-odd.tmx").board).splitlines()
    assert lines[5:7] == ["2  .       ~       .", "       ~       #       ."]
    assert lines[-1] == "No lanes."


@pytest.mark.parametrize("name", ["open-sea", "open-sea.tmx", " Open-Sea.TMX"])
def test_a_shipped_map_is_found_by_name(name: str, tmp_path: Path) -> None:
    assert find_map(name, tmp_path) == MAPS / "open-sea.tmx"


@pytest.mark.parametrize("name", ["maps/plain.tmx", "maps\\plain.tmx", "Maps\\Plain.tmx", "maps/plain"])
def test_a_path_starts_from_the_given_folder(name: str) -> None:
    assert find_map(name, DATA.parent).samefile(DATA / "plain.tmx")


def test_a_nearby_file_comes_before_a_shipped_map() -> None:
    assert find_map("open-sea.tmx", DATA) == DATA / "open-sea.tmx"


@pytest.mark.parametrize(("name", "meant"), [("norwegain-sea", "norwegian-sea"), ("plane.tmx", "plain.tmx")])
def test_a_misspelt_name_gets_a_suggestion(name: str, meant: str) -> None:
    with pytest.raises(BadFile, match=f"Did you mean '{meant}'"):
        find_map(name, DATA)


@pytest.mark.parametrize("name", ["", "..", "a\0b", "x" * 5000], ids=["empty", "folder", "null", "long"])
def test_an_impossible_name_is_refused(name: str) -> None:
    with pytest.raises(BadFile):
        find_map(name, DATA)
