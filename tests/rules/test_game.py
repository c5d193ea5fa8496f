"""Pausing, replaying and resuming, which every game shares."""

import pytest

from shipwreck.rules.campaign.events import Plotted, Searched
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import AskedAgain, Rolled
from shipwreck.rules.game import Game, OpenStep
from tests.support.campaign import events, new_game, play_turn, play_until


def questions(game, seat="umpire"):
    return [(question.seat, question.kind) for question in game.asking(seat)]


def test_each_seat_sees_its_own_question_and_the_umpire_sees_all():
    game = new_game()
    assert questions(game) == [("blue", "plot"), ("red", "plot")]
    assert (questions(game, "red"), questions(game, "public")) == ([("red", "plot")], [])


@pytest.mark.parametrize(
    ("seat", "why"), [("public", "Nothing is being asked"), ("umpire", "Nothing"), ("bleu", "Did you mean")]
)
def test_only_a_seat_that_is_asked_may_answer(seat, why):
    with pytest.raises(Refusal, match=why):
        new_game().answer(seat, "hold")


def test_a_finished_game_takes_no_answers():
    with pytest.raises(Refusal, match="over"):
        play_until(new_game()).answer("blue", "hold")


def test_replaying_a_step_tells_nothing_twice():
    game = play_turn(new_game())
    for seat, text in [("blue", "E5"), ("red", "none"), ("blue", "hold"), ("red", "hold")]:
        game.answer(seat, text)
    assert len(events(game, Plotted, "blue")) == 2
    assert [roll.subject for roll in events(game, Rolled, "blue") if roll.subject] == ["E5"]


def test_the_seed_decides_the_dice():
    one, same, other = (events(play_until(new_game(seed=seed)), Rolled) for seed in (1, 1, 2))
    assert one == same != other


def test_a_stored_answer_that_no_longer_fits_is_asked_again_with_those_built_on_it():
    old = play_turn(new_game())
    answers = {"blue/search/1": "Z99", "blue/plot/1": "hold", "red/search/1": "none"}
    game = Game(old.rules, old.state, old.seed, OpenStep(answers), old.past)
    assert questions(game) == [("blue", "search"), ("red", "plot")]
    assert (events(game, AskedAgain, "blue"), events(game, AskedAgain, "red")) == ([AskedAgain("search")], [])
    game.answer("blue", "none")
    assert questions(game, "blue") == [("blue", "plot")]


def test_a_view_keeps_its_log_while_the_game_goes_on():
    game = play_turn(new_game())
    logs = {seat: game.view(seat).log for seat in game.seats}
    copies = {seat: tuple(log) for seat, log in logs.items()}
    play_until(game)
    for seat, log in logs.items():
        assert len(game.view(seat).log) > len(log) == len(copies[seat])
        assert log == copies[seat] != game.view(seat).log


def test_a_log_reads_as_a_tuple_across_the_open_step():
    game = play_turn(new_game())
    game.answer("blue", "E5")
    log = game.view("blue").log
    copy = tuple(log)
    assert isinstance(copy[-1].event, Rolled | Searched)
    assert [log[n] for n in range(-len(log), len(log))] == [*copy, *copy]
    assert (log[-4:], log[:3], log[::-2], log[999:]) == (copy[-4:], copy[:3], copy[::-2], ())
    assert tuple(reversed(log)) == copy[::-1]
    with pytest.raises(IndexError):
        log[len(log)]
