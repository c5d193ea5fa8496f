"""A club's own missions and ships, in play."""

import pytest

from shipwreck.play.simulation import play_out
from shipwreck.reports.campaign.show import view_json, view_text
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import Rearmed
from shipwreck.rules.campaign.game import start
from shipwreck.rules.errors import Refusal
from tests.support.campaign import changed_scenario, events, play_on, play_turn, play_until, ships
from tests.support.twins import Twins

NEAR = ('at = "A1"', 'at = "E7"')
REACH = (('"deliver"', '"reach"'), ('ships = ["Larkspur"]', ""), ("lost = -5", ""))
SINK = (('"deliver"', '"sink"'), ('["Larkspur"]', '["Falco"]'), ('to = ["E4"]', ""), ("lost = -5", ""))
TENDER = ('kind = "cargo" }', 'kind = "supply", ammunition = { shells = 50 } }')


@pytest.fixture
def run(tmp_path):
    return lambda *changes: start(changed_scenario(tmp_path, *changes), 1)


def score(game, seat="umpire"):
    return tuple(game.view(seat).score.values())


def test_the_tanker_scores_in_secret_and_leaves_the_chart(run):
    game = play_turn(play_turn(run(), "Convoy: E7 E6"), "Convoy: E5 E4")
    assert (score(game, "blue"), score(game, "red"), "Larkspur" in ships(game)) == ((12, 0), (0, 0), False)


def test_a_ship_has_her_own_speed_and_points_and_her_loss_counts_against_the_mission(run):
    game = play_until(run(NEAR), "plot")
    with pytest.raises(Refusal, match="speed is 2"):
        game.answer("blue", "split Bravo: Resolute; Bravo: E9 E10 F10")
    play_on(play_turn(game, "Convoy: E7"), "Resolute: sunk; Larkspur: sunk; Falco: sunk")
    assert (score(game), score(game, "public")) == ((2 - 5, 9), (2, 9))


def test_damage_never_makes_a_slow_ship_faster(run):
    view = run(("speed = 2", 'speed = 1, damage = "light"')).view("blue")
    assert view.setting.house.speeds.of(view.fleet.groups[0]) == 1


def test_a_place_scores_once_and_only_unopposed(run):
    game = run(*REACH, ('["E4"]', '["E7", "E6"]'), NEAR)
    assert score(play_on(play_turn(game, "Convoy: E7"), "no losses")) == (0, 0)
    assert score(play_turn(game, "Convoy: E6")) == (12, 0)
    assert score(play_turn(game, "hold", "Squadra: D7")) == (12, 0)


def test_a_named_enemy_is_worth_the_mission_as_well_as_her_own_points(run):
    game = play_on(play_turn(run(*SINK, NEAR), "Convoy: E7"), "Falco: sunk")
    assert (score(game, "blue"), score(game, "red")) == ((14, 0), (2, 0))


@pytest.mark.parametrize("level", ["scripted", "admiral"])
@pytest.mark.parametrize("changes", [(), REACH])
def test_the_computer_plays_them(run, level, changes):
    game = run(*changes, ('"table"', '"auto"'), ('at = "A1"', 'at = "J1"'), ("points = 2 ", "speed = 1 "))
    play_out(game, {"blue": level, "red": "random"})
    assert [award.points for award in game.view("blue").awards if award.mission] == [12]


def test_own_missions_and_rearming_leave_no_trace(run):
    swap = (("sides.blue", "sides.x"), ("sides.red", "sides.blue"), ("sides.x", "sides.red"), TENDER)
    other = (("points = 12", "points = 7"), ("Get the tanker", "See her"), ('["E4"]', '["D8"]'))
    pair = Twins(run(*swap), run(*swap, *other, ("shells = 50", "shells = 0")))
    for game in pair.games:
        correct(game, "ship Resolute: shells 1", "red")
    play_turn(play_turn(pair), "hold", "Convoy: D8")
    assert pair.differ
    assert [len(events(game, Rearmed)) for game in pair.games] == [1, 0]


def test_a_tabletop_sheet_has_only_the_ratings_that_were_given(run):
    systems = ("points = 9", 'points = 9, systems = ["fire control"]')
    game = play_turn(run(NEAR, systems), "Convoy: E7")
    text, sheet = view_text(game.view("umpire")), view_json(game.view("umpire"))["battle"]
    assert "Resolute (Warship): 80 shells, fire control" in text
    assert not [word for word in ("missile", "SAM", "sonar", "unarmed") if word in text]
    assert [
        set(filter(ship["ammunition"].get, ship["ammunition"]))
        for f in sheet["forces"]
        for ship in f["ships"]
    ] == [{"shells"}, set(), set()]
    play_on(game, "Resolute: Shells 30, lost fire control")
    assert ships(game)["Resolute"].ammunition["shells"] == 50
    assert "System repair (Resolute, fire control)" in view_text(game.view("blue"))


def test_a_supply_ship_rearms_a_group_that_holds_until_her_store_runs_out(run):
    game = play_turn(run(NEAR, TENDER, ("turns = 4", "turns = 6")), "Convoy: E7")
    play_on(game, "Resolute: shells 70; Falco: sunk")

    def shells():
        return [ships(game)[name].ammunition["shells"] for name in ("Resolute", "Larkspur")]

    assert shells() == [10, 50]
    play_turn(game, "Convoy: E8")
    assert shells() == [10, 50]
    play_turn(play_turn(game))
    assert shells() == [60, 0]
    assert len(events(game, Rearmed, "blue")) == 1
