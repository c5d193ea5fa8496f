import shutil
from fractions import Fraction

import pytest

from tests.cli.conftest import DATA


def test_a_cruise_is_begun_shown_and_answered_to_its_end(cli):
    cli.text("new rodgers game.json --seed 1")
    shown = cli.json("show game.json")
    assert (shown["game"], shown["seat"], shown["turn"], shown["paragraph"]) == ("cruise", "player", 1, 1)
    assert shown["asking"][0]["choices"] == ["2", "3"]
    assert "2 in 3: orders keep you home, which ends the cruise" in cli.text("show game.json")
    assert "exits" in cli.refused("answer game.json --as player 48")
    assert "Rodgers sailed on 21 June" in cli.first_choices()


def test_a_cruise_of_ones_own_is_checked_and_played(cli):
    shutil.copy(DATA / "tiny-cruise.toml", "mine.toml")
    shutil.copy(DATA / "two-seas.tmx", ".")
    assert "a sound cruise scenario" in cli.text("check mine.toml")
    cli.text("new mine.toml game.json")
    for text in ("go south", "man them", "3"):
        cli.answer("player", text)
    shown = cli.json("show game.json")
    assert (shown["over"], shown["ending"], shown["points"]["total"]) == (True, "Home again", 3 + 3 + 5)
    cli.edit("mine.toml", 'south", to = 2', 'south", to = 7')
    assert "paragraph 7, which does not exist" in cli.refused("check mine.toml")


def test_simulated_cruises_end_at_home_or_away(cli):
    outcomes = cli.json("simulate rodgers --games 10 --seed 1 --jobs 1 --bot player=random")["outcomes"]
    assert (set(outcomes), sum(outcomes.values())) == ({"home", "away"}, 10)


@pytest.mark.parametrize(("order", "flag"), [("close", Fraction(519841, 1022701)), ("hold", Fraction(1, 3))])
def test_the_known_answers(cli, order, flag):
    assert cli.json(f"odds chase --order {order}")["odds"] == {"flag": str(flag), "parted": str(1 - flag)}


def test_the_odds_of_strange_sails(cli):
    one, several, group = Fraction(21, 36), Fraction(9, 36), Fraction(6, 36)
    expected = {
        "merchant": one * 26 / 36,
        "frigate": one * 7 / 36,
        "ship-of-the-line": one * 3 / 36,
        "merchants": several * 26 / 36,
        "merchants-few-warships": several * 7 / 36,
        "merchants-many-warships": several * 2 / 36,
        "dispersed-fleet": several / 36,
        "battle-fleet": group / 2,
        "convoy": group / 2,
    }
    assert cli.json("odds sails")["odds"] == {what: str(chance) for what, chance in expected.items()}


def test_given_dice_are_used_in_the_order_of_the_rules(cli):
    assert cli.json("roll sails --dice 5,5,4")["outcome"] == "convoy"
    assert cli.json("roll chase --order close --dice 3,4,3,4,1,1,6,6")["outcome"] == "flag"
