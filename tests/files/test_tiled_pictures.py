"""A map's own tiles and images: known answers, and Tiled's own renderer where it is installed."""

import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageChops, ImageFilter

from shipwreck.files.tiled import find_map, load_map, picture
from shipwreck.rules.errors import BadFile
from tests.support.pictured import (
    BLACK,
    BLUE,
    GREEN,
    HEX,
    RED,
    SCAN,
    SEA,
    SQUARE,
    TILESET,
    YELLOW,
    layer,
    load,
    picture_of,
    write,
)

H, V, D, THIRD = (1 << bit for bit in (31, 30, 29, 28))
GRIDS = {"square": SQUARE} | {f"{a} {i}": HEX.format(a, i) for a in "xy" for i in ("odd", "even")}
COLLECTION = (
    '<tileset firstgid="1"><tile id="4" x="2" y="2" width="32" height="16">'
    '<image source="art/tiles.png"/></tile></tileset>'
)
NUDGED = TILESET.replace("<image", '<tileoffset x="32" y="16"/><image')
CLEAR_RED = TILESET.replace('width="72"', 'trans="#ff0000" width="72"')
needs_tiled = pytest.mark.skipif(
    not shutil.which("tmxrasterizer"), reason="Tiled's tmxrasterizer is not installed"
)


def things(*objects: str, attributes: str = "") -> str:
    return f"<objectgroup {attributes}>{''.join(f'<object {each}/>' for each in objects)}</objectgroup>"


def chart(choice: str) -> str:
    return f'<properties><property name="Chart" value="{choice}"/></properties>'


STACK = 'gid="1" x="0" y="33"', 'gid="2" x="0" y="32"'
KNOWN = {
    "margin and spacing": (layer(1, 2), {}, {(0, 0): RED, (31, 31): YELLOW, (32, 0): BLACK, (64, 0): SEA}),
    "flips": (layer(1 | H, 1 | V, 1 | D), {}, {(8, 8): GREEN, (40, 8): BLUE, (72, 8): RED, (88, 8): BLUE}),
    "hex turns": (layer(1 | D, 0, 1 | THIRD), {"grid": GRIDS["x odd"]}, {(18, 8): RED, (72, 14): RED}),
    "kinds in order": (layer(2) + SCAN + layer(0, 1), {}, {(8, 8): RED, (56, 8): GREEN, (68, 8): BLACK}),
    "objects under tiles": (things('gid="2" y="32"') + layer(1), {}, {(8, 8): RED}),
    "group offset": (
        f'{layer(2)}<group offsetx="40">{layer(1, attributes="""offsety="5.2" """)}</group>',
        {},
        {(40, 5): RED, (39, 5): SEA},
    ),
    "hidden": (
        layer(2)
        + f'<group visible="0">{layer(1)}</group>'
        + SCAN.replace(">", ' visible="0">', 1)
        + things('gid="1" y="32" visible="0"'),
        {},
        {(8, 8): BLACK},
    ),
    "opacity": (
        f'{layer(2)}<group opacity="0.5">{layer(1, attributes="""opacity="0.4" """)}</group>',
        {},
        {(8, 8): (51, 0, 0)},
    ),
    "tint": (layer(1, attributes='tintcolor="#00ff00"'), {}, {(24, 24): GREEN}),
    "trans": (layer(1), {"tileset": CLEAR_RED}, {(8, 8): SEA, (24, 24): YELLOW}),
    "tile offset": (layer(1), {"tileset": NUDGED}, {(32, 16): RED, (8, 8): SEA}),
    "collection": (layer(5, 5 | H), {"tileset": COLLECTION}, {(8, 8): SEA, (8, 24): RED, (40, 24): GREEN}),
    "background": (layer(1), {"grid": f'{SQUARE} backgroundcolor="#ff0000ff"'}, {(64, 64): BLUE}),
    "clear background": (layer(1), {"grid": f'{SQUARE} backgroundcolor="#00ff00ff"'}, {(64, 64): SEA}),
    "turned object": (
        things('gid="1" width="64" height="32" rotation="90"'),
        {},
        {(24, 8): RED, (8, 56): YELLOW},
    ),
    "objects by height": (things(*STACK), {}, {(8, 8): RED}),
    "objects by index": (things(*STACK, attributes='draworder="index"'), {}, {(8, 8): BLACK}),
    "repeats": (SCAN.replace(">", ' repeatx="1">', 1), {}, {(80, 8): RED, (80, 44): SEA}),
}


@pytest.mark.parametrize("case", KNOWN)
def test_known_pixels(tmp_path, case):
    body, options, expected = KNOWN[case]
    found = picture_of(load(tmp_path, body, **options))
    assert {at: found.getpixel(at) for at in expected} == expected


@pytest.mark.parametrize(
    ("grid", "corner"), list(zip(GRIDS, [(32, 32), (24, 48), (24, 32), (48, 24), (32, 24)], strict=True))
)
def test_where_b2_lies(tmp_path, grid, corner):
    loaded = load(tmp_path, layer(0, 0, 0, 0, 0, 2), GRIDS[grid])
    found, (x, y) = picture_of(loaded), corner
    assert ImageChops.difference(found, Image.new("RGB", found.size, SEA)).getbbox() == (x, y, x + 32, y + 32)
    assert loaded.board.centre("B2") == (x + 16, y + 16)


def test_an_infinite_map_is_pictured_where_it_is_cropped(tmp_path):
    body = '<layer><data encoding="csv"><chunk x="-3" y="-1" width="2" height="1">1,2</chunk></data></layer>'
    found = picture_of(load(tmp_path, body, GRIDS["x odd"] + ' infinite="1"'))
    assert (found.size, found.getpixel((0, 16)), found.getpixel((55, 0))) == ((56, 48), RED, BLACK)


def rasterized(path: Path) -> Image.Image:
    out, offscreen = path.with_suffix(".png"), os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        ["tmxrasterizer", "--no-smoothing", path, out],
        env=offscreen,
        check=True,
        capture_output=True,
        timeout=60,
    )
    drawn = Image.open(out).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", drawn.size, SEA), drawn).convert("RGB")


@needs_tiled
@pytest.mark.parametrize("grid", GRIDS)
def test_cells_match_tmxrasterizer_to_the_pixel(tmp_path, grid):
    cells = [1, 2, 1 | H, 1 | V, 2, 1, 0, 1 | H | V, 1, 0, 1, 2]
    if grid == "square":
        cells[-4:] = [1 | D | flips for flips in (0, H, V, H | V)]
    path = write(tmp_path, layer(*cells), GRIDS[grid], TILESET.replace("\\", "/"))
    ours, theirs = picture_of(load_map(path)), rasterized(path)
    assert ours.size == theirs.size
    assert ImageChops.difference(ours, theirs).getbbox() is None


@needs_tiled
def test_turns_and_objects_match_tmxrasterizer_but_for_their_edges(tmp_path):
    turned = layer(1 | D, 0, 1 | THIRD | H, 0, 0, 0, 0, 0, 1 | D | THIRD | V, attributes='opacity="0.6"')
    body = SCAN + turned + things(f'gid="{1 | H}" x="40" y="70" width="48" height="24" rotation="30"')
    path = write(tmp_path, body, GRIDS["x odd"], TILESET.replace("\\", "/"))
    difference = ImageChops.difference(picture_of(load_map(path)), rasterized(path))
    assert max(most for _, most in difference.filter(ImageFilter.MinFilter(5)).getextrema()) <= 3


@pytest.mark.parametrize("name", ["open-sea", "blank-hex"])
def test_plain_tiles_keep_the_drawn_chart(name):
    assert load_map(find_map(name, None)).board.picture == ""


def test_the_chart_property_overrides_either_way(tmp_path):
    assert load(tmp_path, chart(" Drawn") + layer(2)).board.picture == ""
    Image.new("RGB", (72, 36), (228, 210, 156)).save(tmp_path / "plain.png")
    plain = TILESET.replace("art\\tiles", "plain")
    assert load(tmp_path, layer(2), tileset=plain).board.picture == ""
    assert picture_of(load(tmp_path, chart("picture") + layer(2), tileset=plain)).getpixel((0, 0)) == (
        228,
        210,
        156,
    )
    assert "Did you mean 'drawn'" in load(tmp_path, chart("drawm") + layer(2)).warnings[0]


@pytest.mark.parametrize(
    ("name", "words"),
    [("gone.png", "is missing"), ("own.tmx", "cannot be read"), ("cut.png", "cannot be read")],
)
def test_a_lost_image_is_a_warning_and_a_plain_sea(tmp_path, name, words):
    write(tmp_path, "")
    (tmp_path / "cut.png").write_bytes((tmp_path / "art/tiles.png").read_bytes()[:80])
    loaded = load(tmp_path, SCAN.replace("art/tiles.png", name))
    (warning,) = loaded.warnings
    assert f"'{name}' {words}" in warning
    assert loaded.board.picture == ""


@pytest.mark.skipif(os.name == "nt", reason="No path there is both a share and a file of the test's own")
def test_a_path_written_as_a_network_share_is_not_followed(tmp_path):
    # With a second slash in front, this is still the test's own file on Linux and macOS.
    share = f"/{tmp_path.as_posix()}"
    assert "is missing" in load(tmp_path, SCAN.replace("art/", f"{share}/art/")).warnings[0]
    with pytest.raises(BadFile, match="on the network"):
        find_map(f"{share}/own.tmx", tmp_path)


@pytest.mark.parametrize("side", [7100, 10_000, 100_000])
def test_a_huge_image_is_refused_from_its_header(tmp_path, side):
    write(tmp_path, "")
    data = (tmp_path / "art/tiles.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    (tmp_path / "huge.png").write_bytes(
        data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    )
    with pytest.raises(BadFile, match=r"'huge\.png'.* more than 50,000,000 pixels"):
        load(tmp_path, SCAN.replace("art/tiles", "huge"))


def test_a_stated_size_is_not_believed(tmp_path):
    boast = SCAN.replace("<image ", '<image width="999999" height="999999" ')
    assert load(tmp_path, boast) == load(tmp_path, SCAN)


def test_a_vast_object_is_not_drawn(tmp_path):
    loaded = load(tmp_path, things('gid="1" width="9999999" height="9999999"'))
    assert loaded.board.picture == ""
    assert "too much to draw" in loaded.warnings[0]


def test_a_shrunken_scan_keeps_its_detail_within_the_caps(tmp_path, monkeypatch):
    Image.frombytes("RGB", (512, 384), Random(1).randbytes(512 * 384 * 3)).save(tmp_path / "scan.bmp")
    scan = '<tileset firstgid="1"><tile id="0"><image source="scan.bmp"/></tile></tileset>'
    body = things('gid="1" y="96" width="128" height="96"')
    assert picture_of(load(tmp_path, body, tileset=scan)).size == (512, 384)
    monkeypatch.setattr(picture, "MOST_PICTURE_PIXELS", 256 * 192)
    assert picture_of(load(tmp_path, body, tileset=scan)).size == (256, 192)
    monkeypatch.setattr(picture, "LARGEST_PICTURE", 6000)
    assert 0 < len(load(tmp_path, body, tileset=scan).board.picture) <= 8000


def test_a_scan_in_16_bit_grey(tmp_path):
    Image.new("I;16", (8, 8), 257 * 100).save(tmp_path / "grey.png")
    assert picture_of(load(tmp_path, SCAN.replace("art/tiles", "grey"))).getpixel((4, 4)) == (100, 100, 100)
