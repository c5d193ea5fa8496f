"""Files as release 0.1.0 wrote them, which every later release must open."""

import json
import lzma
import re
import shutil
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from shipwreck.cli import main
from shipwreck.files.saves.format import Encoder, MatchRecord, decode
from shipwreck.files.saves.json_paths import each
from shipwreck.files.saves.schema import schema_of
from shipwreck.files.settings import Settings, load_settings
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.events import Rolled
from shipwreck.ui.menus.main import MainMenu
from tests.support.format_1 import KEPT, SAVES, bytes_of, copy_of
from tests.support.window import Window
from tools.trials.games import play_to_the_end

KINDS = json.loads((KEPT / "recorded" / "kinds.json").read_bytes())
# Some of what each scenario sets for itself, by its path in a save.
SCENARIOS = {
    "campaign": {
        "state.setting.turns": [2],
        "state.setting.options.replot_die": [6],
        "state.setting.house.speeds.heavy": [2],
        "state.setting.house.battle.range.bands": [[5, 12, 25]],
        "state.forces[].groups[].ships[].name": ["Caron", "Osprey", "Kerch", "Akula"],
        "state.forces[].groups[].ships[].damage": ["none", "heavy", "none", "none"],
        "state.forces[].flagship": ["Caron"],
    },
    "patrol": {
        "state.scenario.options.breakdowns": ["detailed"],
        "state.scenario.assignments[].sails": ["1943-07-06", "1943-10-01"],
        "state.scenario.house.sea.miles_a_hex": [120],
        "state.scenario.house.score.home": [17],
    },
    "voyage": {
        "state.scenario.options.rounding": ["up"],
        "state.scenario.plan.troops": [200],
        "state.scenario.house.loyalty_die": [12],
        "state.scenario.house.capacity.xt": [4],
    },
    "cruise": {
        "state.scenario.ships[].name": ["Vixen", "Wasp"],
        "state.scenario.paragraphs[].number": [1, 2, 3, 9],
        "state.scenario.house.calendar": [21],
        "state.scenario.house.gunnery.hit_on": [3],
    },
}


@cache
def recorded():
    """What each seat was shown. If a value is to change on purpose, change it here and say why."""
    text = lzma.decompress((KEPT / "recorded" / "shown.json.xz").read_bytes()).decode()
    # A patrol's log gives ranges in yards, a hundred to the inch.
    text = re.sub(r"range (\d+) inches:", lambda found: f"range {int(found[1]) * 100:,} yards:", text)
    return json.loads(text)


def opened(name):
    return decode(Path(name), bytes_of(name))


@cache
def looked_at(name):
    """A game that no test changes."""
    return opened(name)[0]


def stored_name(released_name):
    return "-".join(re.findall("[A-Z][a-z]*", released_name)).lower()


def shown(game, seat):
    """In the form of the record. Events of a kind that the release did not have are left out."""
    view, schema = game.view(seat), schema_of(game.rules.game)
    old = {
        stored_name(name): name for owner in (game.rules.game, "shared") for name in KINDS[owner]["events"]
    }
    log = []
    for turn, audience, event in view.log:
        values = schema.converter.unstructure(event)
        if isinstance(event, Rolled):
            values |= {"table": event.table.id, "total": event.total, "result": event.band.result}
        if name := old.get(schema.event_names[type(event)]):
            log.append([turn, audience, name, values])
    return json.loads(json.dumps({"view": reporter(game.rules.game).json(view), "log": log}))


def differences(then, now, path=""):
    """Each value that has changed or gone. A key that has been added is no difference."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, "(gone)"), f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for number, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}[{number}]")
    elif then != now:
        yield f"{path} was {then!r:.200}, and is {now!r:.200}"


def finish(game):
    if getattr(getattr(game.state, "scenario", None), "companion", False):
        game.answer("player", "date 1944-02-02 00:00, fuel 70, torpedoes 50")
        game.answer("player", "close")
    else:
        play_to_the_end(game, 1)


@pytest.mark.parametrize(
    ("now", "count"),
    [({"a": [{"b": 1, "new": 2}], "c": None}, 0), ({"a": [{"b": 2}], "c": None}, 1), ({"a": []}, 2)],
)
def test_the_comparison_passes_an_added_key_and_fails_a_changed_or_lost_value(now, count):
    assert len(list(differences({"a": [{"b": 1}], "c": None}, now))) == count


def test_the_saves_hold_every_event_of_the_release():
    saves = [json.loads(bytes_of(name)) for name in SAVES]
    held = {
        ("shared" if name in KINDS["shared"]["events"] else save["game"], name)
        for save in saves
        for _, _, name, _ in save["events"]
    }
    assert {save["version"] for save in saves} == {1}
    assert held == {(owner, name) for owner, kinds in KINDS.items() for name in kinds["events"]}


def test_the_saves_hold_every_question_of_the_release():
    classes = {type(question) for name in SAVES for question in looked_at(name).asking()}
    released = Counter(kind for kinds in KINDS.values() for kind in kinds["questions"])
    assert Counter(question.kind for question in classes) == released


def test_the_saves_hold_every_part_of_the_format():
    saves = {name: json.loads(bytes_of(name)) for name in SAVES}

    def games_with(holds):
        return {save["game"] for save in saves.values() if holds(save)}

    assert recorded().keys() == saves.keys()
    assert games_with(lambda save: save["step"]["answers"] and save["step"]["dice"]) == SCENARIOS.keys()
    assert games_with(lambda save: any(event[3].get("typed") for event in save["events"])) == SCENARIOS.keys()
    assert games_with(lambda save: save.get("bookmark") and save["pins"]) == {"campaign"}
    assert games_with(lambda save: save["state"].get("overflown")) == {"campaign"}
    assert saves["campaign-computer-replot"]["state"]["setting"]["sides"][1]["computer"] == "admiral"


@pytest.mark.parametrize("name", SAVES)
def test_every_seat_is_shown_what_the_release_showed_it(name):
    game = looked_at(name)
    assert list(differences(recorded()[name], {seat: shown(game, seat) for seat in game.seats})) == []
    for seat in game.seats:
        assert reporter(game.rules.game).text(game.view(seat), None)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_is_the_same_in_the_new_format_and_plays_on_to_the_end(name):
    old, record = opened(name)
    game, again = decode(Path(name), Encoder(old).encode(record))
    assert (game.state, game.step, game.past, game.bookmark) == (old.state, old.step, old.past, old.bookmark)
    assert record == again == MatchRecord(json.loads(bytes_of(name))["pins"])
    finish(game)
    assert game.over
    assert game.past[: len(old.past)] == old.past


@pytest.mark.parametrize(
    "name",
    [
        "campaign",
        "campaign-tabletop",
        "campaign-built-in",
        "patrol",
        "career",
        "breakdown-log",
        "voyage",
        "cruise",
    ],
)
def test_a_save_is_continued_in_the_window(name, home):
    (home / "saves").mkdir(parents=True)
    copy_of(name, home / "saves")
    window = Window((960, 540)).click("Continue")
    assert MainMenu not in window.scenes


def test_a_pin_still_fits_and_a_tabletop_result_can_still_be_reopened(tmp_path):
    saved = Match.open(path := copy_of("campaign", tmp_path))
    assert (saved.pin_fits("blue", "1812"), saved.pin_fits("blue", "1813")) == (True, False)
    assert main(["correct", str(path), "reopen"]) == 0
    assert [question.kind for question in Match.open(path).game.asking()] == ["battle"]


def test_the_dice_to_come_are_the_same_and_the_old_file_becomes_the_backup(tmp_path, capsys):
    assert main(["answer", str(copy_of("cruise", tmp_path)), "--as", "player", "roll"]) == 0
    assert "Our fire: rolled 2 5 4 4" in capsys.readouterr().out
    assert (tmp_path / "cruise.json.bak").read_bytes() == bytes_of("cruise")


def test_marks_are_on_the_result_form_again(home):
    (home / "saves").mkdir(parents=True)
    path = copy_of("marked", home / "saves")
    shutil.copy(KEPT / "marked.json.marks", path.parent)
    window = Window().click("Continue").press("Enter", "R", "Enter")
    for mark in ("Kirov (USSR): sunk", "Kestrel (USN): crippled, radar knocked out", "USSR retreats"):
        assert mark in window.text


@pytest.mark.parametrize("game", SCENARIOS)
def test_a_scenario_starts_with_its_own_numbers_and_plays_to_the_end(game, tmp_path, capsys):
    path = tmp_path / "game.json"
    assert main(["new", str(KEPT / "scenarios" / f"{game}.toml"), str(path), "--seed", "1"]) == 0
    assert capsys.readouterr().err == ""
    save = json.loads(path.read_bytes())
    assert {place: each(save, place) for place in SCENARIOS[game]} == SCENARIOS[game]
    assert play_to_the_end(decode(path, path.read_bytes())[0], 1) > 0


def test_settings_are_read(home):
    home.mkdir()
    copy_of("settings", home)
    assert load_settings() == Settings(
        scale="150", animation="fast", shading=False, sound=False, full_screen=True
    )
