"""Standing answers, and a whole visit in one message."""

from pathlib import Path

import pytest

from shipwreck.play.match import Match
from shipwreck.reports.games import seat_json
from tests.support.campaign import new_game, play_on, play_turn, plot

STANDING = "standing initiative second; standing replot no"


@pytest.fixture
def mail(cli):
    """Turn 2 is about to begin, with Blue under way."""
    game = play_turn(new_game({"Convoy E9": "Algol cargo"}, turns=9), "Convoy: to E1")
    Match.at(Path("game.json"), game).create()
    return cli


def asked(cli):
    shown = cli.json("show game.json --as umpire")
    return shown["turn"], [(each["seat"], each["kind"]) for each in shown["asking"]]


def test_a_quiet_turn_is_one_message_a_side(mail):
    Path("blue.txt").write_text("Search: A2 A3\r\n\r\nCarry on\r\n", encoding="utf-16")
    mail.answer("blue", STANDING)
    mail.answer("red", STANDING)
    for turn in (3, 4):
        mail.text("answer game.json --as blue --file blue.txt")
        mail.answer("red", "search none; Grom: hold")
        assert asked(mail) == (turn, [("blue", "search"), ("red", "search")])
    assert mail.json("show game.json --as blue")["groups"][0]["at"] == "E3"
    public = mail.json("show game.json")
    assert public["standing"]["red"] == {"initiative": "second", "replot": "no"}
    won, first = (
        [line for line in public["log"] if words in line][-1] for words in ("won the", "moves first")
    )
    assert ("USN" in won) != ("USN" in first)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("search A2; Convoy: E6 E5 E4; standing replot no", "slowest ship"),
        ("search A5; carry on", "land"),
        ("carry on", "search none"),
        ("search A2; carry on; standing initiative last", "'first', 'second' or 'ask'"),
    ],
)
def test_a_message_with_a_mistake_is_refused_whole(mail, text, cause):
    assert cause in mail.refused(f"answer game.json --as blue '{text}'")


def test_only_a_side_leaves_standing_answers(mail):
    assert "Only a side" in mail.refused("answer game.json --as public 'standing replot no'")


def test_with_real_dice_the_patrol_goes_by_itself(mail):
    Match.open(Path("game.json")).use_real_dice(True)
    assert "by itself" in mail.refused("answer game.json --as blue 'search A2; carry on'")
    mail.answer("blue", "none; carry on")
    assert asked(mail) == (2, [("red", "search")])


def test_a_standing_answer_settles_an_open_question_and_can_be_withdrawn():
    match = Match.in_memory(plot(new_game()))
    match.answer("blue", "standing re-plot: pass")
    assert match.asked == ["red"]
    match.answer("blue", "standing replot ask")
    plot(play_on(match.game))
    match.save()
    assert match.asked == ["blue", "red"]


def test_standing_answers_outlast_a_reopened_battle():
    match = Match.in_memory(play_on(play_turn(new_game(red={"Grom J8": "Kirov"}), "Alpha: J8"), "no losses"))
    match.answer("red", "standing replot no")
    match.correct("reopen")
    assert match.standing("red").replot == "no"


def test_what_is_answered_for_a_side_tells_nothing_of_its_plot():
    def seen(orders):
        match = Match.in_memory(play_turn(new_game()))
        match.answer("red", f"{STANDING}; {orders}")
        before = seat_json(match, "blue")
        match.answer("blue", f"{STANDING}; none; hold")
        assert match.view("blue").turn == 3
        return before, seat_json(match, "blue"), seat_json(match, "public")

    assert seen("search J9; Grom: to H2") == seen("none; hold")
