"""Maps in Tiled's JSON format, and tilesets whose image has grown. Tiled 1.8.2 exported `maps/*.tmj`."""

import base64
import gzip
import json
import shutil
import struct
import zlib
from pathlib import Path

import pytest
import zstandard

from shipwreck.cli import main
from shipwreck.files.tiled import copy_map, find_map, load_map
from shipwreck.rules.board import Terrain
from shipwreck.rules.errors import BadFile

DATA = Path(__file__).parents[1] / "data"
MAPS = DATA / "maps"
DEEP, LAND = Terrain.DEEP, Terrain.LAND


@pytest.fixture
def plain():
    return json.loads((MAPS / "plain.tmj").read_text("utf-8"))


@pytest.fixture
def write(tmp_path):
    shutil.copy(MAPS / "sea.png", tmp_path)

    def write(fields, name="map.tmj"):
        (tmp_path / name).write_text(json.dumps(fields), "utf-8")
        return tmp_path / name

    return write


def is_plain(path):
    return load_map(path) == load_map(MAPS / "plain.tmx")


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.tmj")), ids=lambda path: path.stem)
def test_an_exported_map_is_the_same_as_its_tmx(path):
    assert load_map(path) == load_map(path.with_suffix(".tmx"))


def test_a_json_map_may_use_an_xml_tileset():
    assert load_map(DATA / "json-map.tmj").board.terrain == (DEEP, DEEP, LAND) * 2


@pytest.mark.parametrize(
    ("compression", "pack"),
    [("", bytes), ("gzip", gzip.compress), ("zlib", zlib.compress), ("zstd", zstandard.compress)],
)
def test_compressed_chunks(plain, write, compression, pack):
    layer = plain["layers"][0]
    data = base64.b64encode(pack(struct.pack("<30I", *layer.pop("data")))).decode()
    chunk = {"x": 0, "y": 0, "width": 6, "height": 5, "data": data}
    layer |= {"encoding": "base64", "compression": compression, "chunks": [chunk]}
    assert is_plain(write(plain | {"infinite": True}))


def test_groups_move_and_hide_their_layers(plain, write):
    sea, lanes = plain["layers"]
    plain["layers"] = [
        {"type": "group", "layers": [sea]},
        {"type": "group", "visible": False, "layers": [sea | {"data": [3] * 30}]},
        {"type": "group", "offsetx": 32, "layers": [lanes | {"offsetx": -32}]},
    ]
    assert is_plain(write(plain))


def test_json_tilesets_and_templates_are_read_and_copied(plain, write, tmp_path):
    write(plain["tilesets"][0] | {"type": "tileset"}, "sea.tsj")
    plain["tilesets"] = [{"firstgid": 1, "source": "sea.tsj"}]
    lanes = plain["layers"][1]["objects"]
    own = {key: lanes[0].pop(key) for key in ("id", "name", "x", "y")}
    lanes[0]["class"] = lanes[0].pop("type")
    write({"type": "template", "object": lanes[0]}, "lane.tj")
    lanes[0] = own | {"template": "lane.tj"}
    assert is_plain(copy_map(write(plain), tmp_path / "copy"))


def test_properties_as_tiled_wrote_them_before_1_2(plain, write):
    def table(owner):
        return {each["name"]: each["value"] for each in owner["properties"]}

    tileset = plain["tilesets"][0]
    tileset["tileproperties"] = {tile["id"]: table(tile) for tile in tileset.pop("tiles")}
    for lane in plain["layers"][1]["objects"]:
        lane["properties"] = table(lane)
    assert is_plain(write(plain))


def test_a_json_map_is_found_and_checked_by_either_ending(plain, write, tmp_path, capsys):
    assert write(plain) == find_map("map", tmp_path)
    assert main(["check", str(write(plain, "map.json"))]) == 0
    assert "a sound map" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"width": 540}, "540 by 5 spaces.* Shipwreck's own limit is 512 each way.* Map > Resize Map"),
        ({"layers": 3}, "not laid out as a Tiled map"),
        ({"layers": [{"type": "tilelayer", "data": [1, 2]}]}, "should hold 30 cells"),
        ({"layers": [{"type": "tilelayer", "data": [None] * 30}]}, "not a tile number"),
    ],
)
def test_refusals(plain, write, change, cause):
    with pytest.raises(BadFile, match=cause):
        load_map(write(plain | change))


def test_a_grown_image_gives_its_tileset_more_tiles(tmp_path):
    path = shutil.copytree(DATA / "grown-tileset", tmp_path / "grown") / "sea.tmx"
    assert load_map(path).board.terrain == (DEEP, DEEP, LAND, DEEP, DEEP, DEEP)
    path.write_text(path.read_text("utf-8").replace("3,4<", "3,5<"), "utf-8")
    with pytest.raises(BadFile, match="C2 holds tile 5, which is in none"):
        load_map(path)
