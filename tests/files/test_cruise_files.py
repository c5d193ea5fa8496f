import shutil
from pathlib import Path

import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.files.saves.format import Encoder, decode
from shipwreck.files.scenarios import load_scenario
from shipwreck.play.match import Match
from shipwreck.reports.cruise.show import view_json
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import PLAYER
from tests.support.cruise import new_game

DATA = Path(__file__).parent.parent / "data"
TINY = (DATA / "tiny-cruise.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('south", to = 2', 'south", to = 7', "paragraph 1: it leads to paragraph 7, which does not exist"),
        ('south", to = 2', 'south", to = 3', "paragraph 2: nothing leads to it"),
        ("ending = {", "# {", "paragraph 3: it is a dead end"),
        ("seatime = 1", "", "paragraph 2: it can lead back to itself"),
        (
            'south", to = 2 }',
            'south", to = 2 }, { label = "Again", back = true }',
            "paragraph 1: only an aside",
        ),
        ('"Stay", to = 2', '"Stay"', "the exit 'Stay' leads nowhere"),
        ("number = 9", "number = 3", "two paragraphs have this number"),
        ('["prizes"]', '["prises 2"]', "no effect 'prises'"),
        ('["prizes"]', '["convoy"]', "must say where 'captured' leads"),
        ('zone = "Bahamas"', 'zone = "Bermoothes"', "no zone 'Bermoothes'"),
        ('"brig" }', '"brig", late_on = 4 }', "one ship must always be ready"),
    ],
)
def test_a_fault_in_an_edited_cruise_is_named(tmp_path, old, new, complaint):
    shutil.copy(DATA / "two-seas.tmx", tmp_path)
    path = tmp_path / "edited.toml"
    path.write_text(TINY.replace(old, new), encoding="utf-8")
    with pytest.raises(BadFile, match=complaint):
        load_scenario(path)


def test_saving_and_loading_at_every_kind_of_question_changes_nothing():
    unsaved = {"exit", "chase", "action", "prizes", "ending"}
    for seed in range(50):
        game = new_game(seed)
        bot, loaded = make_bot(game, PLAYER, "random"), None
        while True:
            view = game.view(PLAYER)
            if (kind := view.question.kind if view.question else "ending") in unsaved:
                unsaved.remove(kind)
                loaded, _ = decode(Path("game.json"), Encoder(loaded or game).encode())
            if loaded:
                assert view_json(loaded.view(PLAYER)) == view_json(view)
            if view.over:
                break
            for each in filter(None, (game, loaded)):
                each.answer(PLAYER, bot.decide(view).text)
    assert not unsaved


def short_cruise(tmp_path, *paragraphs, more=""):
    head = 'game = "cruise"\nmap = "atlantic"\nfirst = 1\nprizes = 9\nships = [{name="Ada", rate="brig"}]\n'
    body = "".join(
        f'[[paragraphs]]\ntitle = "T"\ntext = "T"\nnumber = {each}\n' for each in (*paragraphs, "9")
    )
    (path := tmp_path / "short.toml").write_text(head + body + more, encoding="utf-8")
    return load_scenario(path).scenario


def test_a_loop_through_an_aside_with_no_exits_to_borrow_is_named(tmp_path):
    with pytest.raises(BadFile, match="paragraph 2: it can lead back to itself"):
        short_cruise(tmp_path, "1\nto = 2", "2\naside = true\nborrows_exits = true")


def test_reaching_home_as_the_calendar_runs_out_is_not_shown_as_a_risk(tmp_path):
    home = '2\nseatime = 1\nending = {title = "Home", home = true}'
    more = '[house]\ncalendar = 1\n[history]\ntrack = [""]'
    scenario = short_cruise(tmp_path, '1\nexits = [{label = "Sail", to = 2}]', home, more=more)
    game = start(scenario, 1)
    (question,) = game.asking()
    assert (question.risks(question.exits[0]), scenario.history.track) == ([], ())
    game.answer(PLAYER, "Sail")
    assert game.view(PLAYER).ending.title == "Home"


@pytest.mark.parametrize("calendar", [30, 2])
def test_an_exit_that_ends_the_cruise_first_does_all_that_it_says(tmp_path, calendar):
    shutil.copy(DATA / "two-seas.tmx", tmp_path)
    raid = 'label = "Raid", do = ["stay 2", "prizes 3", "alarm 5"], ending = { title = "Done", home = true }'
    text = TINY.replace('{ label = "Go south"', f'{{ {raid} }}, {{ label = "Go south"')
    (path := tmp_path / "raid.toml").write_text(f"{text}\n[house]\ncalendar = {calendar}\n", "utf-8")
    match = Match.start(load_scenario(path).scenario, tmp_path / "game.json", seed=1)
    match.answer(PLAYER, "Raid")
    match = Match.open(tmp_path / "game.json")
    assert not match.view(PLAYER).over
    match.answer(PLAYER, "man them")
    view = match.view(PLAYER)
    assert (view.ending.title, view.points.total) == ("Done", 3 * 3 + 5 * 4 + 3)
