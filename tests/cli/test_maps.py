import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from shipwreck.files.tiled import load_any_map
from shipwreck.play.match import Match
from tests.support.pictured import BLUE, picture_of

MAPS = Path(__file__).parent.parent / "data" / "maps"


def test_map_json_has_the_fixed_shape(cli):
    expected = json.loads((MAPS / "expected-square.json").read_text(encoding="utf-8"))
    for space in expected["spaces"].values():
        space["neighbours"].sort()
    assert cli.json(f"map '{MAPS / 'plain.tmx'}'") == expected


def test_a_shipped_map_is_found_by_name(cli):
    text = cli.text("map the-narrows")
    assert "6 across by 6 down" in text
    assert "Skerry (red)" in text


@pytest.mark.parametrize("line", ["map the-narrows", "show game.json --as blue"])
def test_png_draws_the_chart(drill, line):
    assert drill.text(f"{line} --png chart.png") == drill.text(line)
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")


def test_png_into_a_missing_folder(cli):
    assert "chart.png" in cli.refused("map the-narrows --png nowhere/chart.png")


def test_a_map_of_zones(cli):
    found = cli.json("map europe")
    assert found["grid"] == "zones"
    assert found["spaces"]["Black Sea"] == {"terrain": "deep", "lane": None, "neighbours": ["Sea of Marmara"]}
    assert found["ports"]["Dorestad"] == "North Sea"
    assert "Ports: Dorestad, London" in cli.text("map europe --png chart.png")
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("name", "files"), [("square", 3), ("hex", 3), ("zones", 1)])
def test_a_blank_is_copied_with_all_that_it_needs(cli, name, files):
    assert "Copied to" in cli.text(f"map blank-{name} --copy my/maps")
    assert len(list(Path("my/maps").iterdir())) == files
    assert cli.json(f"map my/maps/blank-{name}.tmx")["grid"] == name
    loaded = load_any_map(Path(f"my/maps/blank-{name}.tmx"))
    assert loaded.warnings == ()
    if name != "zones":
        assert [lane.side for lane in loaded.board.lanes] == ["red", "red", "blue", "blue"]


def test_a_copy_shares_a_tileset_but_never_overwrites(cli):
    cli.text("map blank-square --copy mine")
    cli.text("map the-narrows --copy mine")
    Path("mine/blank-square.tmx").write_text("edited", encoding="utf-8")
    assert "never overwrites" in cli.refused("map blank-square --copy mine")
    assert Path("mine/blank-square.tmx").read_text(encoding="utf-8") == "edited"


def test_a_save_opens_without_pytmx_or_pygame(drill):
    script = (
        "import sys; from shipwreck.cli import main; main(['show', 'game.json', '--as', 'blue']);"
        "print(sorted({'pygame', 'pytmx'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert (result.stdout.splitlines()[-1], result.stderr) == (b"[]", b"")


def test_a_save_keeps_the_picture_when_the_map_is_gone(cli):
    Image.new("RGB", (96, 32), BLUE).save("sea.png")
    cli.text("new sonar-drill.toml game.json --seed 1")
    Path("sea.png").unlink()
    Path("open-sea.tmx").unlink()
    assert picture_of(Match.open(Path("game.json")).game.state.setting).getpixel((5, 5)) == BLUE
