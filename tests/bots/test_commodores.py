from statistics import mean

from shipwreck.bots.catalogue import make_bot
from shipwreck.files.scenarios import load_scenario
from shipwreck.play.simulation import play_out
from shipwreck.reports.cruise.show import view_text
from shipwreck.rules.cruise.game import RULES
from shipwreck.rules.events import PLAYER
from shipwreck.rules.game import Game
from tests.cli.conftest import DATA
from tests.support.cruise import Cabin, new_game


def score(game, commodore):
    play_out(game, {PLAYER: commodore})
    view = game.view(PLAYER)
    assert view.over
    assert view.standing.calendar <= 30
    assert f"{view.ending.title}. The cruise scores" in view_text(view)
    return view.points.total


def test_every_cruise_finishes_and_careful_outscores_random():
    random = mean(score(new_game(seed), "random") for seed in range(50))
    assert mean(score(new_game(seed), "careful") for seed in range(6)) > random + 20


def test_first_choices_always_finish():
    for seed in range(12):
        game = new_game(seed)
        for _ in range(100):
            if asking := game.asking():
                game.answer(PLAYER, asking[0].choices[0])
        assert game.over


def test_careful_neither_waits_for_orders_nor_outstays_the_season():
    careful = make_bot(new_game(0), PLAYER, "careful")
    assert careful.decide(Cabin().view).text == "2"
    assert careful.decide(Cabin(45, {"calendar": 27}).view).text == "46"


def test_careful_reads_any_book_and_the_calendar_caps_its_richest_loop():
    game = Game(RULES, RULES.begin(load_scenario(DATA / "tiny-cruise.toml").scenario), 0)
    assert score(game, "careful") == 29 * 3 + 3 + 5
