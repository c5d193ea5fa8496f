"""Games played from end to end, their saves, and the rulebook."""

from pathlib import Path

import pytest

from shipwreck.files.saves.format import Encoder, decode
from shipwreck.rules.events import PLAYER, UMPIRE
from tests.support.patrol import SHIPPED, bot_answers, new_game, scenario, shipped
from tools.trials.invariants import check_the_patrols


@pytest.mark.parametrize("name", SHIPPED)
def test_first_choices_finish_every_scenario(name):
    game = new_game(shipped(name))
    for _ in range(2000):
        if not game.over:
            game.answer(PLAYER, game.asking()[0].choices[0])
    assert game.over


@pytest.mark.parametrize("seed", range(12))
def test_random_patrols_end_with_everything_accounted_for(seed):
    kind, version = ("fleet", "s-boat")[seed % 2], ("simple", "detailed", "detailed")[seed % 3]
    game = new_game(scenario(traffic=True, air=True, type=kind, breakdowns=version), seed)
    list(bot_answers(game, "random"))
    assert len(game.state.record) == 1
    check_the_patrols(game.view(UMPIRE))


@pytest.mark.parametrize(
    "details", [{"traffic": True, "air": True, "task": "reconnaissance", "patrols": 2}, {"companion": True}]
)
def test_saving_and_loading_at_every_question_changes_nothing(details):
    straight, reloaded = (new_game(scenario(**details), seed=3) for _ in range(2))
    kinds = set()
    for text in bot_answers(straight, "careful"):
        reloaded, _ = decode(Path("save.json"), Encoder(reloaded).encode())
        assert reloaded.view(UMPIRE) == straight.view(UMPIRE)
        kinds.add(reloaded.asking()[0].kind)
        reloaded.answer(PLAYER, text)
    assert reloaded.state == straight.state
    assert kinds == ({"check"} if "companion" in details else {"orders", "contact", "refit"})
