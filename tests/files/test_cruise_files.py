import shutil
from pathlib import Path

import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.files.save_format import Encoder, decode
from shipwreck.files.scenarios import load_scenario
from shipwreck.reports.cruise.show import view_json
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
                loaded, _ = decode(Path("game.json"), Encoder(loaded or game).encode({}))
            if loaded:
                assert view_json(loaded.view(PLAYER)) == view_json(view)
            if view.over:
                break
            for each in filter(None, (game, loaded)):
                each.answer(PLAYER, bot.decide(view).text)
    assert not unsaved
