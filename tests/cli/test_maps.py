import json
from pathlib import Path

import pytest

MAPS = Path(__file__).parent.parent / "data" / "maps"


def test_map_json_has_the_fixed_shape(cli):
    expected = json.loads((MAPS / "expected-square.json").read_text())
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
