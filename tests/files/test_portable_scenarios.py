"""A scenario from the editor works when its folder is copied to another machine."""

import shutil

import pytest

from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.files.home import scenarios_folder
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.files.shipped import MAPS


def own_map(folder, tilesets=".", link="terrain.tsx"):
    for each in (folder, folder / tilesets):
        each.mkdir(parents=True, exist_ok=True)
    for name in ("terrain.tsx", "terrain.png"):
        shutil.copy(MAPS / name, folder / tilesets)
    text = (MAPS / "open-sea.tmx").read_text("utf-8").replace('"terrain.tsx"', f'"{link}"')
    (path := folder / "ours.tmx").write_text(text, "utf-8")
    return path


def saved_with(chart):
    draft = ScenarioDraft(find_scenario("first-contact"))
    draft.use_map(chart)
    draft.save()
    assert not draft.unsaved
    return draft


@pytest.mark.parametrize(
    ("tilesets", "link"), [(".", "terrain.tsx"), ("../art", "../art/terrain.tsx"), (".", "{}/terrain.tsx")]
)
def test_the_folder_holds_all_that_the_scenario_needs(tmp_path, tilesets, link):
    charts = tmp_path / "mine" / "charts"
    draft = saved_with(own_map(charts, tilesets, link.format(charts.as_posix())))
    before = load_scenario(draft.path)
    shutil.move(scenarios_folder(), tmp_path / "theirs")
    shutil.rmtree(tmp_path / "mine")
    after = load_scenario(tmp_path / "theirs" / draft.path.name)
    assert (after.scenario, after.warnings) == (before.scenario, ())


def test_a_map_is_copied_once_and_a_changed_one_leaves_other_scenarios_alone(tmp_path):
    chart = own_map(tmp_path / "charts")
    names = [saved_with(chart).table["map"], saved_with(chart).table["map"]]
    chart.write_bytes(chart.read_bytes() + b"\n")
    assert [*names, saved_with(chart).table["map"]] == [*["maps/ours/ours.tmx"] * 2, "maps/ours-2/ours.tmx"]


def test_a_map_beside_the_scenario_stays_where_it_is():
    assert saved_with(own_map(scenarios_folder())).table["map"] == "ours.tmx"


def test_a_scenario_with_a_full_path_opens_and_is_portable_once_saved(tmp_path):
    chart = own_map(tmp_path / "charts")
    path = saved_with(chart).path
    path.write_text(path.read_text("utf-8").replace("maps/ours/ours.tmx", chart.as_posix()), "utf-8")
    load_scenario(path)
    assert chart.as_posix() not in ScenarioDraft(path).save().read_text("utf-8")
