"""The companion's log of a patrol that is played elsewhere."""

import pytest

from shipwreck.reports.patrol.logbook import logbook_lines
from shipwreck.reports.patrol.show import view_json, view_text
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PLAYER
from shipwreck.rules.patrol.game import RULES
from tests.support.patrol import Drill, new_game, scenario


def log(**details):
    drill = Drill(**details)
    drill.state = RULES.begin(scenario(companion=True, **details))
    return drill


def lines(drill):
    return "\n".join(logbook_lines(drill.state.logbook, drill.state.scenario.options.breakdowns))


def test_it_remembers_broken_areas_and_lists_limits_with_their_end_times():
    drill = log().load(detailed_check=[6, 6], area_late=[6, 6], seriousness=[1, 4])
    drill.step("date 1943-09-10, fuel 90").step("date 1943-09-17 14:00, fuel 80")
    assert "Engines: at most 2/3 speed surfaced, no recharging, until 18 Sep 08:00." in lines(drill)
    assert "Engines:" not in lines(drill.step("fuel 80"))
    assert "Broken before: engines." in lines(drill)


def test_it_remembers_the_boat_and_the_earlier_second_rolls():
    drill = log(breakdowns="simple").load(simple_first=[6, 6], simple_second=[2, 2])
    assert "must turn" not in lines(drill.step("s-boat, fuel 50, torpedoes 50"))
    assert "must turn" in lines(drill.step("fuel 40"))
    assert [each.total for each in drill.rolled("simple-second")] == [7, 8]


def test_each_version_counts_only_what_it_uses():
    detailed, simple = (lines(log(breakdowns=each).step("fuel 90")) for each in ("detailed", "simple"))
    assert detailed == "Checks made: 1, the last on 6 Sep 1943. Broken before: nothing."
    assert simple == "Checks made: 1, the last on 6 Sep 1943. Second rolls made: 0."


def test_every_line_is_under_its_own_week_and_date():
    game = new_game(scenario(companion=True))
    game.answer(PLAYER, "date 1943-09-10, fuel 90")
    first = len(game.view(PLAYER).log)
    game.answer(PLAYER, "date 1943-09-18 14:00, fuel 80")
    view = game.view(PLAYER)
    said = view_json(view)["log"]
    assert said[0] == "Week 1, 10 Sep 1943 00:00: Fuel 90%, torpedoes 100%."
    assert said[first] == "Week 2, 18 Sep 1943 14:00: Fuel 80%, torpedoes 100%."
    assert all(line.startswith("Week 2") for line in said[first:])
    assert said[first] in view_text(view, view.log[first:])


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("fuel 130%", "from 0 to 100"),
        ("torpedoes -1", "from 0 to 100"),
        ("date 1943-02-30", "not a date"),
        ("date 1943-09-01", "must be later"),
        ("feul 50", "Did you mean|Choose from"),
    ],
)
def test_a_bad_entry_is_refused_with_the_reason_and_changes_nothing(entry, reason):
    game = new_game(scenario(companion=True))
    game.answer(PLAYER, "date 1943-09-10, fuel 90")
    before = game.view(PLAYER)
    with pytest.raises(Refusal, match=reason):
        game.answer(PLAYER, entry)
    assert game.view(PLAYER) == before
