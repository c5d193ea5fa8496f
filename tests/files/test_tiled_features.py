"""Coasts and features, added to plain.tmx: six by five squares of 32 pixels, with land at D2, C3 and D3."""

import shutil
from pathlib import Path

import pytest

from shipwreck.files.tiled import Feature, LoadedMap, features, load_map

DATA = Path(__file__).parents[1] / "data" / "maps"
TRIANGLE = '<object type="Coast" x="10.4" y="20"><polygon points="0,0 30,0 30,0.1 0,40.3"/></object>'


def load(folder: Path, objects: str) -> LoadedMap:
    shutil.copy(DATA / "sea.png", folder)
    text = (
        (DATA / "plain.tmx").read_text(encoding="utf-8").replace("</objectgroup>", f"{objects}</objectgroup>")
    )
    (folder / "map.tmx").write_text(text, encoding="utf-8")
    return load_map(folder / "map.tmx")


def test_a_coast_is_kept_in_whole_pixels(tmp_path: Path) -> None:
    loaded = load(tmp_path, TRIANGLE)
    assert loaded.board.coasts == (((10, 20), (40, 20), (10, 60)),)
    assert loaded.features == ()


def test_a_point_keeps_its_name_and_properties(tmp_path: Path) -> None:
    reach = '<properties><property name="Reach" type="int" value="2"/></properties>'
    loaded = load(tmp_path, f'<object name="Roi" type="Airfield" x="100" y="40">{reach}<point/></object>')
    assert loaded.features == (Feature("airfield", "Roi", ((100, 40),), ("D2",), {"reach": "2"}),)


@pytest.mark.parametrize(
    ("rest", "spaces"),
    [
        ('x="170" y="10"><polyline points="0,0 -160,0 -160,900 -160,64"/>', "F1 A1 A3"),
        ('x="10" y="10"><polyline points="0,0 64,0 64,64 0,0"/>', "A1 C1 C3 A1"),
        ('x="64" y="0" width="64" height="96">', "C1 D1 C2"),
        ('x="-5" y="10"><point/>', ""),
    ],
    ids=["line", "round trip", "area", "off the board"],
)
def test_the_spaces_of_a_feature(tmp_path: Path, rest: str, spaces: str) -> None:
    (feature,) = load(tmp_path, f'<object type="thing" {rest}</object>').features
    assert " ".join(feature.spaces) == spaces


def test_hidden_and_classless_objects_do_not_count(tmp_path: Path) -> None:
    hidden = TRIANGLE.replace("<object", '<object visible="0"') + '<object type="port" visible="0"/>'
    assert load(tmp_path, hidden + '<object x="nan"/>') == load(tmp_path, "")


@pytest.mark.parametrize("kind", ["coast", "label"])
@pytest.mark.parametrize("rest", ['x="nan">', '><polygon points="0,0 1,1"/>', '><polyline points=""/>'])
def test_a_broken_object_is_only_a_warning(tmp_path: Path, kind: str, rest: str) -> None:
    loaded = load(tmp_path, f'<object type="{kind}" {rest}</object>')
    assert (loaded.board.coasts, loaded.features) == ((), ())
    assert "left out" in loaded.warnings[0]


def test_too_much_detail_is_only_a_warning(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(features, "MOST_COAST_POINTS", 4)
    monkeypatch.setattr(features, "MOST_FEATURE_POINTS", 1)
    loaded = load(tmp_path, 2 * (TRIANGLE + '<object type="port"/>'))
    assert (len(loaded.board.coasts), len(loaded.features), len(loaded.warnings)) == (1, 1, 2)
