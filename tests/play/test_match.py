"""A game through the play layer alone: turns, question ids, drafts and numbered events."""

import subprocess
import sys

import pytest

from shipwreck.play.errors import Overtaken
from shipwreck.play.match import Match
from shipwreck.play.waiting import Wait
from tests.support.campaign import new_game, play_turn

HOT_SEAT = """
import sys
from pathlib import Path
from shipwreck.play.match import Match
from shipwreck.play.waiting import Wait

match, kinds, plots = Match.open(Path(sys.argv[1])), set(), {"blue": "Alpha: E6 E5", "red": "Grom: E5"}
while waiting := match.waiting_for():
    seat = waiting.seats[-1]
    question = match.question(seat)
    kinds.add(question.kind)
    text = plots.pop(seat) if question.kind == "plot" and seat in plots else question.choices[0]
    match.answer(seat, text, match.question_id(seat))
assert Match.open(match.path).over
assert not {"pygame", "pytmx"} & set(sys.modules)
print(*sorted(kinds))
"""


@pytest.fixture
def match(tmp_path):
    match = Match.at(tmp_path / "game.json", new_game({"Alpha E7": "Kestrel"}, {"Grom E4": "Kirov"}))
    match.create()
    return match


def test_a_whole_hot_seat_campaign_is_played_from_a_save_without_pygame(match):
    run = subprocess.run([sys.executable, "-c", HOT_SEAT, match.path], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert {"plot", "initiative", "battle"} <= set(run.stdout.split())


def test_both_sides_are_waited_for_in_private_and_either_may_answer_first(match):
    assert match.waiting(Wait.PRIVATE) == ("blue", "red")
    blue = match.question_id("blue")
    match.answer("red", "hold", match.question_id("red"))
    assert (match.waiting(Wait.PRIVATE), match.question_id("blue")) == (("blue",), blue)
    match.answer("blue", "hold", blue)


def test_a_stale_id_is_refused_after_a_reload_too_and_changes_nothing(match):
    old = match.question_id("blue")
    match.answer("blue", "hold", old)
    match.answer("red", "hold")
    while match.view("blue").turn == 1:
        match.answer(seat := match.asked[0], match.question(seat).choices[0])
    again, before = Match.open(match.path), match.path.read_bytes()
    with pytest.raises(Overtaken, match=again.question_id("blue")):
        again.answer("blue", "Alpha: E6", old)
    assert match.path.read_bytes() == before


def test_ids_and_event_numbers_do_not_count_what_the_other_side_does_unseen():
    def seen_by_blue(search, plot):
        match, seen = Match.in_memory(play_turn(new_game())), []
        for seat, text in [("red", search), ("red", plot), ("blue", "none"), ("blue", "hold")]:
            match.answer(seat, text)
            seen.append((match.question_id("blue"), match.events("blue").last))
        return seen

    assert seen_by_blue("none", "hold") == seen_by_blue("C3 C4", "Grom: B2 C2")


def test_events_are_given_once(match):
    first = match.events("blue")
    assert match.events("blue", first.last).new == []
    match.answer("blue", "Alpha: E6")
    match.answer("red", "hold")
    later = match.events("blue", first.last)
    assert later.new
    assert (later.history, later.last) == (first.new, first.last + len(later.new))


def test_a_draft_is_saved_for_its_own_seat_until_its_question_is_answered(match):
    match.keep_draft("blue", "Alpha: E6")
    match.answer("red", "hold")
    again = Match.open(match.path)
    assert [again.draft(seat) for seat in ("blue", "red", "public")] == ["Alpha: E6", "", ""]
    again.answer("blue", "hold")
    assert Match.open(match.path).draft("blue") == ""
    assert not list(match.path.parent.glob("*.drafts"))
