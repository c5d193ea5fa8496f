"""Navies, periods, ships' own numbers and missions, as scenario files give them."""

import shutil
import zipfile
from pathlib import Path

import pytest

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.files.campaign import navies
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, open_draft
from shipwreck.files.scenarios import find_scenario, load_scenario, own_scenarios
from shipwreck.files.shipped import MAPS
from shipwreck.play.simulation import play_out
from shipwreck.rules.campaign.game import start
from shipwreck.rules.errors import BadFile
from tests.support.campaign import TANKER_RUN, changed_scenario

DUTCH = """
name = "Royal Netherlands Navy"
period = 1942
silhouettes = { tromp = "M8 58H80V30H110V58H195L180 74H12Z" }
classes.tromp = { name = "Tromp cruiser", kind = "combatant", picture = "tromp", guns = 3, gun_range = 10 }
missions.cargo = { group = "Konvooi", ships = [{ name = "Tjisadane", kind = "cargo", delivered = 7 }] }
"""
DUTCH_SIDE = (
    ('name = "Royal Navy"\nnavy = "none"', 'navy = "dutch"'),
    ('missions = ["tanker"]', 'missions = ["tanker", "cargo"]'),
    ('kind = "combatant", speed = 2', 'class = "tromp", speed = 2'),
)


def check_the_dutch(scenario):
    blue = start(scenario, 1).view("blue")
    tromp, *_, brought = blue.fleet.ships
    assert (tromp.ship_class.guns, tromp.ship_class.radar, brought.name) == (3, 0, "Tjisadane")
    assert blue.fleet.missions[1].stake("Tjisadane").points == 7
    assert blue.setting.house.battle.spotting
    assert silhouette(tromp.ship_class.picture, 100, theme.WHITE).get_bounding_rect().w in range(92, 96)
    assert play_out(start(scenario, 1), {"blue": "admiral", "red": "admiral"}).outcome == "blue"


def test_a_further_navy_needs_one_new_file(tmp_path, monkeypatch):
    folder = shutil.copytree(navies.NAVIES, tmp_path / "navies")
    (folder / "dutch.toml").write_text(DUTCH, "utf-8")
    monkeypatch.setattr(navies, "NAVIES", folder)
    navies.shipped_navies.cache_clear()
    try:
        check_the_dutch(changed_scenario(tmp_path, *DUTCH_SIDE))
    finally:
        navies.shipped_navies.cache_clear()


def test_a_scenario_may_define_the_same_navy_itself(tmp_path):
    check_the_dutch(changed_scenario(tmp_path, *DUTCH_SIDE, more=f"[navies.dutch]{DUTCH}"))


@pytest.mark.parametrize("navy", navies.shipped_navies().values(), ids=lambda navy: navy.id)
def test_a_shipped_navy_has_its_own_ids_pictures_and_mission_ships(navy, tmp_path):
    others = {id for each in navies.shipped_navies().values() if each.id != navy.id for id in each.classes}
    assert len(navy.classes) >= 10
    assert not others & navy.classes.keys()
    scenario = changed_scenario(tmp_path, ('"Royal Navy"\nnavy = "none"', f'"Ours"\nnavy = "{navy.id}"'))
    cards = scenario.setting.sides[0].cards
    assert len(cards) == {"1980s": 7, "1942": 6}[navy.period]
    assert {ship.ship_class for card in cards for ship in card.brings} <= {
        *navy.classes.values(),
        *navies.periods()[navy.period].plain.values(),
    }
    for each in navy.classes.values():
        assert each.picture.endswith("-1942") == (navy.period == "1942")
        assert navy.period == "1980s" or not (each.helicopters or each.salvo or each.ammunition.sams)


def test_a_new_class_may_take_the_id_of_one_from_a_navy_that_is_not_playing(tmp_path):
    more = '[classes.leander]\nkind = "cargo"\n[classes.town]\nlike = "knox"'
    scenario = changed_scenario(tmp_path, ('kind = "cargo"', 'class = "leander"'), more=more)
    ship = scenario.forces[0].groups[0].ships[1]
    assert (ship.kind, ship.ship_class.name) == ("cargo", "leander")


def test_painted_lanes_replace_the_maps_for_that_side_alone(tmp_path):
    more = '[sides.blue.lanes]\nGibraltar = ["c9", "D9"]'
    setting = changed_scenario(tmp_path, more=more).setting
    assert (setting.lanes("blue"), setting.lanes("red")) == (("C9", "D9"), ("B1", "E1", "I1"))


@pytest.mark.parametrize(
    ("keys", "fixed", "deck"),
    [
        ("missions = 1", [], ["sub-hunt", "patrol", "head-hunter", "tanker"]),
        ('missions = 1\ndeck = ["Tanker", "patrol"]', [], ["tanker", "patrol"]),
        ('missions = ["tanker"]\ndraw = 1', ["tanker"], ["sub-hunt", "patrol", "head-hunter"]),
    ],
)
def test_an_own_mission_is_fixed_or_goes_in_the_deck(tmp_path, keys, fixed, deck):
    blue, red = changed_scenario(tmp_path, ('missions = ["tanker"]', keys), ("missions = []", "")).forces
    assert ([each.id for each in blue.missions], [each.id for each in blue.deck]) == (fixed, deck)
    assert "tanker" not in [each.id for each in red.deck]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('["Larkspur"]', '["Larkspar"]', r"blue.missions\[1\]: .*Did you mean 'Larkspur'"),
        ('["E4"]', '["A5"]', "missions.tanker.to: A5 is land"),
        ('["E4"]', '"enemy coast"', 'missions.tanker.to: .*"enemy edge"'),
        ('to = ["E4"]', "", "missions.tanker: say where it goes"),
        ('"deliver"', '"escort"', "missions.tanker.goal: .*deliver, sink, reach"),
        ('"deliver"', '"sink"', "missions.tanker.to: does not apply"),
        ("lost = -5", "lost = 5", "missions.tanker.lost: should be from -99 to 0"),
        ("points = 12", "", "missions.tanker: the key 'points' is missing"),
        ("missions.tanker", "missions.cargo", "missions.cargo: this id is taken"),
        ('["tanker"]', '["tankr"]', "Did you mean 'tanker'"),
        ('["tanker"]', '["boomer"]', "no navy to bring any"),
        ('["tanker"]', "5", "blue.missions: should be from 0 to 4"),
        ("speed = 2", "speed = 30", r"ships\[1\].speed: should be from 1 to 3"),
        ("shells = 80", "shels = 80", "Did you mean 'shells'"),
        ("shells = 80", '"a;b" = 80', "cannot be a name here"),
        ("shells = 80", "shells = -1", "ammunition.shells: should be from 0 to 999"),
        ('"Royal Navy"\nnavy = "none"', '"RN"\nnavy = "rn1942"', "blue.navy: .*Did you mean 'rn-1942'"),
        ("turns = 4", "turns = 4\nperiod = 1916", "period: there is no period '1916'"),
        ('home = "south"', 'home = "south"\nlanes = { Ours = ["E1"] }', "shares E1 with the lane 'Varanger'"),
        (
            "[options]",
            '[navies.x]\nname = "X"\nsilhouettes.a = "<script>"\n[options]',
            "should be an SVG path",
        ),
    ],
)
def test_a_mistake_is_named_with_its_key_and_its_fix(tmp_path, old, new, said):
    with pytest.raises(BadFile, match=said):
        changed_scenario(tmp_path, (old, new))


def test_navies_of_two_periods_need_the_period_named(tmp_path):
    both = [(f'"{name}"\nnavy = "none"', f'"{name}"\nnavy = "{navy}"') for name, navy in NAVIES.items()]
    with pytest.raises(BadFile, match="different periods, 1980s and 1942"):
        changed_scenario(tmp_path, *both)
    assert changed_scenario(
        tmp_path, *both, ("turns = 4", "turns = 4\nperiod = 1942")
    ).setting.house.battle.spotting


NAVIES = {"Royal Navy": "rn", "Regia Marina": "rm-1942"}


def test_a_mission_that_nobody_can_hold_is_warned_of(tmp_path):
    (path := tmp_path / "a.toml").write_text(
        TANKER_RUN.read_text("utf-8").replace('["tanker"]', "[]"), "utf-8"
    )
    assert "missions.tanker: no side holds" in load_scenario(path).warnings[0]


@pytest.fixture
def shared(tmp_path, home):
    """A bundle of a scenario on a map of its own, of which nothing else is left."""
    charts = tmp_path / "charts"
    charts.mkdir()
    for name in ("open-sea.tmx", "sea.png"):
        shutil.copy(TANKER_RUN.with_name(name), charts)
    draft = ScenarioDraft(Path(shutil.copy(TANKER_RUN, charts)))
    board, bundle = draft.board, Path(shutil.move(draft.share(), tmp_path / "club.shipwreck"))
    shutil.rmtree(charts)
    return bundle, board


def test_a_shared_file_opens_by_name_with_its_map(shared, home):
    bundle, board = shared
    assert {Path(name).name for name in zipfile.ZipFile(bundle).namelist()} >= {"open-sea.tmx", "sea.png"}
    assert load_scenario(find_scenario(str(bundle))).scenario.setting.board == board
    (home / "scenarios").mkdir(parents=True, exist_ok=True)
    shutil.copy(bundle, home / "scenarios")
    assert [(each.id, each.name) for each in own_scenarios()] == [("club", "Tanker run (copy)")]
    assert load_scenario(open_draft(find_scenario("club")).path).scenario.setting.board == board


def test_a_damaged_or_wrong_shared_file_is_named(shared):
    bundle, _ = shared
    with zipfile.ZipFile(wrong := bundle.with_stem("wrong"), "w") as archive:
        archive.writestr("scenario.toml", 'game = "campaign"')
        archive.writestr("../../outside.txt", (MAPS / "terrain.tsx").read_text("utf-8"))
    bundle.write_bytes(bundle.read_bytes()[:-40])
    with pytest.raises(BadFile, match=r"club.shipwreck: .* cut off or damaged"):
        load_scenario(bundle)
    with pytest.raises(BadFile, match=r"wrong.shipwreck: the key 'map' is missing"):
        load_scenario(wrong)
