"""Maps as Tiled writes them and as people edit them. Most cases are small edits to plain.tmx."""

import base64
import gzip
import json
import re
import shutil
import struct
import subprocess
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

import pytest
import zstandard

from shipwreck.files.tiled import LoadedMap, load_map, normalising
from shipwreck.reports.board import board_json
from shipwreck.rules.board import Terrain
from shipwreck.rules.errors import BadFile

DATA = Path(__file__).parents[1] / "data" / "maps"
PLAIN = (DATA / "plain.tmx").read_text(encoding="utf-8")
CELLS = [int(digit) for digit in "111111 122311 123311 111121 111111".replace(" ", "")]
RED = '<properties><property name="side" value="red"/></properties>'
HEX = 'orientation="hexagonal" hexsidelength="16" staggeraxis="{}" staggerindex="{}"'
SQUARE = 'orientation="orthogonal"'
INFINITE = {'infinite="0"': 'infinite="1"'}

Edits = dict[str, str]
Load = Callable[[Edits], LoadedMap]


def element(tag: str) -> str:
    """The first such element in plain.tmx."""
    return next(re.finditer(rf"<{tag} .*?</{tag}>", PLAIN, re.DOTALL)).group()


TILESET, LAYER, TILES, OBJECTS, NORTH = map(element, ["tileset", "layer", "data", "objectgroup", "object"])


def csv(cells: list[int]) -> str:
    return ",".join(map(str, cells))


def packed(cells: list[int], compression: str = "") -> str:
    squeeze: dict[str, Callable[[bytes], bytes]] = {
        "": bytes,
        "gzip": gzip.compress,
        "zlib": zlib.compress,
        "zstd": zstandard.compress,
    }
    text = base64.b64encode(squeeze[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def chunks(*corners: tuple[int, int]) -> str:
    body = "".join(f'<chunk x="{x}" y="{y}" width="6" height="5">{csv(CELLS)}</chunk>' for x, y in corners)
    return f'<data encoding="csv">{body}</data>'


def top_layer(first_tile: int, attributes: str = "") -> str:
    return (
        f'<layer name="Top" {attributes}><data encoding="csv">{csv([first_tile] + [0] * 29)}</data></layer>'
    )


def north(attributes: str, shape: str = "") -> str:
    return f'<object name="North" type="lane" {attributes}>{RED}{shape}</object>'


@pytest.fixture
def load(tmp_path: Path) -> Load:
    shutil.copy(DATA / "sea.png", tmp_path)

    def edited(edits: Edits) -> LoadedMap:
        text = PLAIN
        for old, new in edits.items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "map.tmx").write_text(text, encoding="utf-8")
        return load_map(tmp_path / "map.tmx")

    return edited


@pytest.mark.parametrize(
    "name", ["plain", "class-attribute", "float-offset", "infinite", "reserved-names", "template", "zstd"]
)
def test_square_examples(name: str) -> None:
    loaded = load_map(DATA / f"{name}.tmx")
    assert board_json(loaded.board) == json.loads((DATA / "expected-square.json").read_text(encoding="utf-8"))
    assert loaded.warnings == ()


def test_hex_example_with_turned_tiles() -> None:
    board = load_map(DATA / "hex-x-odd.tmx").board
    assert board_json(board) == json.loads((DATA / "expected-hex.json").read_text(encoding="utf-8"))


SAME_AS_PLAIN: dict[str, Edits] = {
    **{f"base64 {kind}": {TILES: packed(CELLS, kind)} for kind in ("", "gzip", "zlib", "zstd")},
    "flipped tiles": {TILES: packed([cell | 0xF << 28 for cell in CELLS])},
    "XML tiles": {TILES: "<data>" + "".join(f'<tile gid="{cell}"/>' for cell in CELLS) + "</data>"},
    "unpainted sea": {TILES: packed([0 if cell == 1 else cell for cell in CELLS])},
    "case and spaces": {'"lane"': '" Lane "', '"red"': '"RED "', '"land"': '" Land"', '"side"': '"Side"'},
    "blank first line": {"<?xml": "\n<?xml"},
    "old doctype": {"<map ": '<!DOCTYPE map SYSTEM "map.dtd"><map '},
    "image with no size": {' width="96" height="32"': "", ' tilecount="3"': ""},
    "transparent colour": {'source="sea.png"': 'source=".\\SEA.png" trans="#ff00ff"'},
    "empty image layer": {LAYER: f'<imagelayer name="Chart"/>{LAYER}'},
    "class and list properties": {
        RED: '<properties><property name="side" value="red"/><property name="k" type="class">'
        '<properties><property name="side" value="blue"/></properties></property>'
        '<property name="name" type="list"><item value="1"/></property></properties>'
    },
    **{
        f"a property called {name}": {
            RED: RED.replace("<property ", f'<property name="{name}" value="a"/><property ')
        }
        for name in ("name", "type", "id", "x", "width", "points", "version", "source")
    },
    "hidden image layer": {LAYER: f'{LAYER}<imagelayer visible="0"><image source="sea.png"/></imagelayer>'},
    "collision shapes": {'<tile id="0">': f'<tile id="0"><objectgroup>{north("")}</objectgroup>'},
    "strange terrain on an unused tile": {
        "</tileset>": '<tile id="7"><properties><property name="terrain" value="bog"/></properties></tile>'
        "</tileset>"
    },
    "a tile whose number belongs to the next tileset": {
        TILESET: TILESET.replace('firstgid="1"', 'firstgid="5"')
        + TILESET.replace('id="2"', 'id="7"').replace('tilecount="3"', 'tilecount="8"'),
        'firstgid="5" name="sea" tilewidth="32" tileheight="32" tilecount="3"': 'firstgid="5" tilecount="4"',
        TILES: packed([cell + 4 if cell > 1 else 8 for cell in CELLS]),
    },
    "turns on empty cells": {TILES: packed([1 << 28 if cell == 1 else cell for cell in CELLS])},
    "attributes that pytmx would obey": {'name="North"': 'name="North" parent="1" properties="2" points="3"'},
    "damage in a hidden layer": {LAYER: f'{LAYER}<layer visible="0"><data encoding="csv">x</data></layer>'},
    "hidden group": {OBJECTS: f'<group visible="0"><group>{top_layer(3)}</group></group>{OBJECTS}'},
    "covered layer": {LAYER: top_layer(3) + LAYER},
    "decoration on top": {'tilecount="3"': 'tilecount="4"', LAYER: LAYER + top_layer(4)},
    "everything moved": {LAYER: f'<group offsetx="70" offsety="-33">{LAYER}', "</map>": "</group></map>"},
    "nested offsets": {
        "<objectgroup ": '<group offsetx="64.5"><group offsety="32"><objectgroup offsetx="-64" ',
        'name="Lanes"': 'offsety="-32"',
        "</objectgroup>": "</objectgroup></group></group>",
    },
    "infinite, far from the origin": {
        **INFINITE,
        TILES: chunks((-7, 3)),
        "<objectgroup ": '<objectgroup offsetx="-224" offsety="96" ',
    },
    "one lane in two objects": {NORTH: north('x="70" y="9"') + north('x="40" y="9"').replace("red", "Red")},
}


@pytest.mark.parametrize("case", SAME_AS_PLAIN)
def test_other_ways_to_write_the_same_map(load: Load, case: str) -> None:
    assert load(SAME_AS_PLAIN[case]) == load({})


@pytest.mark.parametrize(
    ("lane", "spaces"),
    [
        (north('x="16" y="16" width="64" height="32"'), "A1 B1"),
        (north('x="32" y="0" width="96" height="32" rotation="90"'), "A1 A2 A3"),
        (north('x="0" y="0" width="128" height="128"', "<ellipse/>"), "B1 C1 A2 B2 C2 A3 B3 B4 C4"),
        (north('x="0" y="0" width="192" height="32"', "<capsule/>"), "A1 B1 C1 D1 E1 F1"),
        (north('x="32" y="0"', '<polygon points="-32,0 40,0 -32,72"/>'), "A1 B1 A2"),
        (north('x="0" y="0"', '<polyline points="0,0 72,0 0,72 0,0"/>'), "A1 B1 A2"),
        (north('x="63" y="33"', "<point/>"), "B2"),
        (north('x="0" y="0" width="64" height="32"', "<text>North</text>"), "A1 B1"),
        (north('gid="2147483649" x="0" y="64" width="64" height="32"'), "A2 B2"),
        (north('gid="1" x="0" y="64" rotation="90"'), "A3"),
        (north('x="64" y="32" width="900" height="32"'), "C2 E2 F2"),
    ],
)
def test_lane_shapes(load: Load, lane: str, spaces: str) -> None:
    assert load({NORTH: lane}).board.lanes[0].spaces == tuple(spaces.split())


def test_a_tile_object_takes_class_side_and_alignment_from_its_tileset(load: Load) -> None:
    buoys = (
        '<tileset firstgid="10" tilewidth="32" tileheight="32" objectalignment="center"><tileoffset x="32"/>'
        f'<tile id="5" class="lane">{RED}<image source="sea.png"/></tile></tileset>'
    )
    loaded = load({TILESET: TILESET + buoys, NORTH: '<object name="Buoy" gid="15" x="16" y="16"/>'})
    assert (loaded.board.lanes[0].side, loaded.board.lanes[0].spaces) == ("red", ("B1",))


@pytest.mark.parametrize(
    ("attributes", "space"), [("", "A1"), ('offsetx="3.5"', "A1"), ('offsety="64"', "A3")]
)
def test_the_top_tile_decides_where_it_is_seen(load: Load, attributes: str, space: str) -> None:
    board = load({LAYER: f"{LAYER}<group {attributes}>{top_layer(3)}</group>"}).board
    assert set(board.cells) - set(board.sea) == {space, "D2", "C3", "D3"}


@pytest.mark.parametrize(
    ("axis", "index", "around_a3", "under_point"),
    [
        ("x", "odd", "A2 A4 B2 B3", "B1"),
        ("x", "even", "A2 A4 B3 B4", "B2"),
        ("y", "odd", "A2 A4 B3", "A2"),
        ("y", "even", "A2 A4 B2 B3 B4", "B2"),
    ],
)
def test_hex_layouts(load: Load, axis: str, index: str, around_a3: str, under_point: str) -> None:
    lanes = f"<objectgroup>{north('''x='40' y='40' ''', '<point/>')}</objectgroup>"
    board = load({SQUARE: HEX.format(axis, index), OBJECTS: lanes}).board
    assert sorted(board.neighbours["A3"]) == around_a3.split()
    assert board.lanes[0].spaces == (under_point,)


@pytest.mark.parametrize(("axis", "point"), [("x", 'x="-56" y="0"'), ("y", 'x="-64" y="-8"')])
def test_cropping_at_an_odd_line_keeps_the_stagger(load: Load, axis: str, point: str) -> None:
    lanes = f"<objectgroup>{north(point)}</objectgroup>"
    cropped = load({**INFINITE, SQUARE: HEX.format(axis, "odd"), TILES: chunks((-3, -1)), OBJECTS: lanes})
    finite = load({SQUARE: HEX.format(axis, "even"), OBJECTS: ""})
    assert cropped.board.neighbours == finite.board.neighbours
    assert cropped.board.lanes[0].spaces == ("A1",)


def test_a_chart_with_no_tiles_is_all_deep(load: Load) -> None:
    loaded = load({TILESET: "", LAYER: '<imagelayer><image source="sea.png"/></imagelayer>'})
    assert (loaded.board.terrain, loaded.warnings) == ((Terrain.DEEP,) * 30, ())


@pytest.mark.parametrize("name", ["sea.tsx", "sea.tsj"])
def test_external_tilesets(load: Load, tmp_path: Path, name: str) -> None:
    tiles = [{"id": n, "properties": [{"name": "terrain", "value": word}]} for n, word in enumerate(Terrain)]
    as_json = json.dumps({"type": "tileset", "image": "../sea.png", "tilecount": 3, "tiles": tiles})
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets/sea.tsx").write_text(TILESET.replace("sea.png", "../sea.png"), encoding="utf-8")
    (tmp_path / "sets/sea.tsj").write_text(as_json, encoding="utf-8")
    assert load({TILESET: f'<tileset firstgid="1" source="sets\\{name}"/>'}) == load({})


def test_an_object_overrides_its_template(load: Load, tmp_path: Path) -> None:
    side = [{"name": "side", "value": "blue"}]
    model = {"name": "North", "type": "lane", "width": 64, "height": 9, "properties": side}
    (tmp_path / "lane.tj").write_text(json.dumps({"type": "template", "object": model}), encoding="utf-8")
    assert load({NORTH: f'<object template="lane.tj" x="32" y="0" height="32">{RED}</object>'}) == load({})


def test_a_template_numbers_tiles_by_its_own_tileset(load: Load, tmp_path: Path) -> None:
    (tmp_path / "sea.tsx").write_text(TILESET, encoding="utf-8")
    model = north('gid="50" width="64" height="32"')
    (tmp_path / "lane.tx").write_text(
        f'<template><tileset firstgid="50" source="sea.tsx"/>{model}</template>', encoding="utf-8"
    )
    assert load({NORTH: '<object template="lane.tx" x="32" y="32"/>'}) == load({})


def test_a_template_and_its_map_may_give_one_number_to_different_tiles(load: Load, tmp_path: Path) -> None:
    buoys = f'<tileset firstgid="1"><tile id="0" type="lane">{RED}</tile></tileset>'
    model = '<object name="North" gid="1" width="64" height="32"/>'
    (tmp_path / "lane.tx").write_text(f"<template>{buoys}{model}</template>", encoding="utf-8")
    assert load({NORTH: '<object template="lane.tx" x="32" y="32"/>'}) == load({})


def test_reusing_a_template_cannot_fill_the_memory(load: Load, tmp_path: Path, monkeypatch) -> None:
    monkeypatch.setattr(normalising, "MOST_POINTS", 100)
    model = f'<object><polygon points="{"1,1 " * 40}"/></object>'
    (tmp_path / "shape.tx").write_text(f"<template>{model}</template>", encoding="utf-8")
    with pytest.raises(BadFile, match="too many or too intricate"):
        load({NORTH: '<object template="shape.tx"/>' * 3})


@pytest.mark.parametrize(
    ("place", "use"),
    [
        (LAYER, '<tileset firstgid="{}00" source="marks.tsx"/>'),
        (NORTH, '<object id="{}" template="mark.tx"/>'),
        (NORTH, f'<object id="{{}}" gid="{1 << 31 | 50}"/>'),
    ],
    ids=["tileset", "template", "mirrored tile"],
)
def test_properties_count_at_each_use(load: Load, tmp_path: Path, monkeypatch, place: str, use: str) -> None:
    monkeypatch.setattr(normalising, "MOST_ENTRIES", 120)
    many = "<properties>" + "".join(f'<property name="p{n}"/>' for n in range(40)) + "</properties>"
    (tmp_path / "marks.tsx").write_text(f'<tileset><tile id="0">{many}</tile></tileset>', encoding="utf-8")
    (tmp_path / "mark.tx").write_text(f"<template><object>{many}</object></template>", encoding="utf-8")
    marks = {TILESET: TILESET + '<tileset firstgid="50" source="marks.tsx"/>'}
    assert load(marks | {place: place + use.format(7)}) == load({})
    with pytest.raises(BadFile, match="more than 120 tiles, objects and properties"):
        load(marks | {place: place + use.format(7) + use.format(8)})


WARNINGS: dict[str, Edits] = {
    "image 'gone.png' is missing": {"sea.png": "gone.png"},
    "lane is hidden": {'name="North"': 'name="North" visible="0"'},
    "Set its Class to lane": {'"North" type="lane"': '"North" type="lanes"'},
    "no painted tile has a 'terrain'": {'"terrain"': '"terain"'},
    "shares B1 with 'North'": {'x="128" y="128"': 'x="32" y="0"'},
    "beyond the map's edge": {LAYER: LAYER + top_layer(3, 'offsetx="-32"')},
    "smaller than the map": {'height="5" tilewidth': 'height="6" tilewidth'},
    "part of the lane covers no sea": {NORTH: NORTH + north('x="100" y="40"')},
}


@pytest.mark.parametrize("words", WARNINGS)
def test_warnings(load: Load, tmp_path: Path, words: str) -> None:
    (warning,) = load(WARNINGS[words]).warnings
    assert warning.startswith(f"{tmp_path / 'map.tmx'}: line ")
    assert words in warning


REFUSALS: dict[str, Edits] = {
    "line 2, map: .* is isometric.*Orthogonal": {"orthogonal": "isometric"},
    "staggered isometric": {"orthogonal": "staggered"},
    "backgroundcolor is 'navy'": {
        SQUARE: f'{SQUARE} backgroundcolor="navy"',
        LAYER: '<imagelayer><image source="sea.png"/></imagelayer>',
    },
    "staggeraxis is 'z'": {SQUARE: HEX.format("z", "odd")},
    "line 9, layer 'Sea 1': .* 30 cells .* holds 29": {"1,2,2,3": "1,2,3"},
    "30 cells .* holds 31": {"1,2,2,3": "1,2,2,2,3"},
    "D2 holds tile 4": {"1,2,2,3": "1,2,2,4"},
    "'-3' is not a tile number": {"1,2,2,3": "1,2,2,-3"},
    "'shalow', painted at B2.*Did you mean 'shallow'": {"shallow": "shalow"},
    "object 'North': x is 'nan'": {'x="32"': 'x="nan"'},
    "rotation is '1e999'": {'x="32"': 'rotation="1e999"'},
    "tileset, not a map": {PLAIN: TILESET},
    "width is missing": {PLAIN: '{"type": "map"}'},
    "is empty": {PLAIN: ""},
    "not valid XML": {"</map>": ""},
    "'North': this lane has no side": {RED: ""},
    "object 1: this lane has no name": {'name="North"': ""},
    "'North': this lane covers no sea": {'x="32" y="0"': 'x="64" y="64"'},
    "it is a line": {NORTH: north("", '<polyline points="0,0 90,0 90,90"/>')},
    "'gone.tsx' is missing": {TILESET: '<tileset firstgid="1" source="gone.tsx"/>'},
    "in .*sea.png: not a text file": {TILESET: '<tileset firstgid="1" source="sea.png"/>'},
    "holds a Tiled map, not a template": {NORTH: '<object template="map.tmx"/>'},
    "XML entity": {"<map ": '<!DOCTYPE map [<!ENTITY a "aaaa">]><map '},
    "damaged": {TILES: packed(CELLS).replace('compression=""', 'compression="zlib"')},
    "holds more than that": {TILES: packed([0] * 200_000, "gzip")},
    "but holds more than that": {TILES: packed([0] * 200_000, "zstd")},
    "99,999 by 5 .*own limit is 512 .*Resize Map": {'width="6"': 'width="99999"'},
    "tilewidth is 0": {'tilewidth="32"': 'tilewidth="0"'},
    "more than 2,000,000 cells": {'"Sea 1" width="6"': '"Sea 1" width="9999999"'},
    "span 9,006 by 5": {**INFINITE, TILES: chunks((0, 0), (9000, 0))},
    "no visible tiles": {**INFINITE, TILES: chunks()},
    "nested more than": {LAYER: "<group>" * 2000 + "</group>" * 2000},
    "too many": {NORTH: NORTH * 1001},
}


@pytest.mark.parametrize("pattern", REFUSALS)
def test_refusals(load: Load, tmp_path: Path, pattern: str) -> None:
    with pytest.raises(BadFile, match=f"^{re.escape(str(tmp_path / 'map.tmx'))}: .*{pattern}"):
        load(REFUSALS[pattern])


def test_pygame_is_imported_late_and_quietly() -> None:
    script = (
        "import os, sys; from shipwreck.files.tiled import find_map, load_map;"
        "os.environ.pop('PYGAME_HIDE_SUPPORT_PROMPT', None); path = find_map('open-sea', None);"
        "print('pygame' in sys.modules); load_map(path)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert result.stdout == "False\n"
