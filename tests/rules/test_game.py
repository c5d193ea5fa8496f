"""Pausing, replaying and resuming, which every game shares."""

from enum import StrEnum

import pytest
from attrs import evolve

from shipwreck.rules.campaign.events import Plotted, Searched
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.dice import Band, Modifier, Table
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import AskedAgain, Rolled
from shipwreck.rules.game import Game, OpenStep
from shipwreck.rules.step_runner import StepRunner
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


class Look(StrEnum):
    CLEAR = "clear"
    FOG = "fog"


def one_roll(table, step, *, modifiers=(), real_dice=False):
    """A game whose one step rolls and then waits, and the results that its rule was given."""
    results = []

    def play(state, referee):
        results.append(referee.roll(table, "public", modifiers=modifiers))
        referee.ask(Search("blue", state.setting.board))

    old = new_game()
    return Game(evolve(old.rules, step=play), old.state, 1, step, real_dice=real_dice), results


def weather(clear_on, dice=1, results=tuple(Look)):
    bands = (Band(clear_on, results[0], "clear"), Band(6 * dice, results[1], "fog"))
    return Table("weather", "Weather", 6, bands, "weather", dice=dice)


@pytest.mark.parametrize(
    ("table", "modifiers"),
    [(weather(1), ()), (weather(3), (Modifier("night", 4),)), (weather(1, dice=2), ())],
)
def test_a_seen_roll_keeps_its_result_when_its_step_is_replayed_under_other_rules(table, modifiers):
    # A table that comes from a save has text for its results.
    old, _ = one_roll(weather(3, results=("clear", "fog")), OpenStep(), real_dice=True)
    old.answer("public", "2")
    game, results = one_roll(table, old.step, modifiers=modifiers, real_dice=True)
    assert results[-1] is Look.CLEAR
    assert events(game, Rolled) == events(old, Rolled)
    assert (questions(game), events(game, AskedAgain)) == ([("blue", "search")], [])


def test_a_result_that_the_table_no_longer_has_gives_way_and_the_faces_stay():
    old, _ = one_roll(weather(6, results=("gale", "fog")), OpenStep())
    faces = events(old, Rolled)[0].faces
    game, results = one_roll(weather(6), old.step)
    assert (results, events(game, Rolled)[0].faces) == ([Look.CLEAR], faces)


def test_a_roll_keeps_its_result_when_the_answer_before_it_is_asked_again():
    old = play_turn(new_game())
    old.use_real_dice(True)
    for text in ("E5", "1"):
        old.answer("blue", text)
    step = evolve(old.step, answers=old.step.answers | {"blue/search/1": "Z99"})
    game = Game(old.rules, old.state, old.seed, step, old.past, real_dice=True)
    game.answer("blue", "E5")
    assert events(game, Rolled, "blue") == events(old, Rolled, "blue")
    assert events(game, Searched, "blue") == events(old, Searched, "blue") != []


def test_a_private_procedure_that_repeats_twice_is_a_fault():
    def twice(referee):
        return [referee.repeat(lambda _: None, start) for start in (1, 2)]

    runner = StepRunner("seed", 1, OpenStep(), "public", None)
    with pytest.raises(AssertionError, match="only once"):
        runner.play(lambda _, referee: referee.together([lambda: twice(referee)]), None)
