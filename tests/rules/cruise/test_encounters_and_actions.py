import pytest
from attrs import evolve

from shipwreck.reports.cruise.show import view_json
from shipwreck.rules.cruise.events import ActionEnded, Resumed
from shipwreck.rules.cruise.squadron import Status
from shipwreck.rules.cruise.state import Haul
from shipwreck.rules.cruise.strangers import Range
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import Rolled
from tests.support.cruise import Cabin, rodgers

CLOSES = {"our_sailing": [1, 1], "their_sailing": [6, 6]}
OPENS = {"our_sailing": [6, 6], "their_sailing": [1, 1]}


def two_dice(total):
    return [total // 2, total - total // 2]


def sighted(total=7, at=42, **dice):
    return Cabin(at, encounter=[1], how_many=two_dice(total), **dice)


def frigate(order="close", **flags):
    return sighted().say("close", one_hull=[4, 5], **CLOSES).say(order, **flags, **CLOSES)


def merchant(flag, at=42):
    return sighted(at=at).say("close", **CLOSES).say("close", merchant_flag=[flag], **CLOSES)


def convoy():
    """Against a frigate and a sloop."""
    return Cabin(9, escort=[1])


def dice_thrown(cabin, table):
    return [len(roll.faces) for roll in cabin.told(Rolled) if roll.table.id == table]


@pytest.mark.parametrize(
    ("total", "fewest", "most"),
    [(2, 1, 1), (7, 1, 1), (8, 2, 9), (9, 2, 9), (10, 2, 7), (11, 8, 14), (12, 15, 99)],
)
def test_sail_range_tells_how_many_and_nothing_more(total, fewest, most):
    cabin = sighted(total)
    stranger = cabin.view.stranger
    assert fewest <= stranger.count <= most
    assert (stranger.range, stranger.hulls, stranger.warships, stranger.flag) == (Range.SAIL, None, (), None)
    assert set(cabin.rolls) == {"encounter", "how-many", "count"}


def test_hull_range_tells_what_but_not_whose_and_is_rolled_once():
    cabin = sighted().say("close", one_hull=[5, 6], **CLOSES)
    assert view_json(cabin.view)["stranger"] == {"range": "hull", "seen": "1 ship of the line."}
    cabin.say("run", **OPENS).say("close", **CLOSES)
    assert (cabin.rolls.count("one-hull"), cabin.view.stranger.hulls) == (1, "ship-of-the-line")
    assert not [table for table in cabin.rolls if "flag" in table]


@pytest.mark.parametrize(
    ("order", "ours", "now"),
    [("close", 7, "HULL"), ("close", 8, "SAIL"), ("close", 9, None), ("hold", 7, "SAIL"), ("hold", 8, None),
     ("run", 5, "HULL"), ("run", 6, "SAIL"), ("run", 7, None)],
)  # fmt: skip
def test_the_higher_roll_opens_the_range_whatever_was_wanted(order, ours, now):
    stranger = sighted().say(order, our_sailing=two_dice(ours), their_sailing=[3, 4]).view.stranger
    assert (stranger and stranger.range.name) == now


@pytest.mark.parametrize("face", range(1, 7))
def test_only_british_merchants_are_taken(face):
    assert merchant(face).question.kind == ("prizes" if face >= 5 else "exit")


def test_warships_are_british_or_others_or_indiamen():
    assert frigate(warship_flag=[4]).question.kind == "action"
    assert frigate(warship_flag=[5], other_flag=[4]).question.kind == "exit"


@pytest.mark.parametrize(("face", "ships"), [(1, 3), (2, 4), (3, 5), (4, 6)])
def test_indiamen_sail_in_convoy(face, ships):
    cabin = frigate(warship_flag=[5], other_flag=[5], indiamen=[face])
    assert cabin.say("man them").standing.haul.indiamen == ships


def test_enemies_have_names_and_one_that_was_taken_is_not_met_again():
    names = next(each.ships for each in rodgers().house.names if each.id == "frigate")
    assert frigate().view.action.enemy[0].name in names
    cabin = Cabin(42, {"haul": Haul(taken=names[1:])}, encounter=[1], how_many=two_dice(7))
    cabin.say("close", one_hull=[4, 5], **CLOSES).say("close", **CLOSES)
    assert cabin.say(f"result won; {names[0]}: struck").standing.haul.taken == (*names[1:], names[0])


@pytest.mark.parametrize(("order", "gauge"), [("close", True), ("hold", False), ("run", False)])
def test_the_wind_gauge_goes_with_the_last_order(order, gauge):
    assert frigate(order).view.action.gauge is gauge


@pytest.mark.parametrize(("end", "next_kind"), [("won", "prizes"), ("parted", "exit"), ("beaten", "exit")])
def test_escorted_merchants_use_the_merchants_flag_and_fall_with_their_escort(end, next_kind):
    cabin = sighted(8).say("close", several_hulls=[5, 5], **CLOSES).say("close", merchant_flag=[5], **CLOSES)
    assert cabin.say(f"result {end}").question.kind == next_kind


def test_each_round_of_a_chase_may_bring_an_encounter_that_waits():
    cabin = sighted().say("close", encounter=[1], **CLOSES).say("run", encounter=[1], **OPENS)
    assert cabin.rolls.count("how-many") == 1
    assert cabin.say("run", **OPENS).rolls.count("how-many") == 2
    assert cabin.say("run", **OPENS).rolls.count("how-many") == 3
    assert (cabin.say("run", **OPENS).question.kind, cabin.rolls.count("encounter")) == ("exit", 3)


def test_prizes_interrupt_a_paragraph_which_resumes_where_it_stopped():
    cabin = merchant(6, at=6)
    assert (cabin.view.paragraph.number, "paragraph" in cabin.rolls) == (10, False)
    cabin.say("man them", paragraph=[4])
    assert (cabin.read, cabin.told(Resumed), cabin.standing.seatime) == ([6, 10, 11], [Resumed(6)], 1)


@pytest.mark.parametrize(
    ("name", "table", "face", "lost"),
    [("Essex", "crew_frigate", 5, 0), ("Essex", "crew_frigate", 6, 1),
     ("Argus", "crew_small", 4, 0), ("Argus", "crew_small", 5, 1)],
)  # fmt: skip
def test_a_prize_crew_costs_firepower_and_perhaps_quality(name, table, face, lost):
    cabin, gunnery = merchant(6), rodgers().house.gunnery
    before, after = cabin.ship(name), cabin.say(f"man from {name}", **{table: [face]}).ship(name)
    assert (before.quality - after.quality, after.prize_crews) == (lost, 1)
    assert after.firepower(gunnery) < before.firepower(gunnery)


def test_a_burnt_prize_costs_no_men_and_earns_less():
    burnt, manned = merchant(6).say("burn them"), merchant(6).say("man them")
    assert burnt.standing.ships == rodgers().ships
    assert 0 < burnt.view.points.total < manned.view.points.total


def test_a_frigate_that_is_engaged_strikes_and_is_scored():
    cabin = frigate().say("engage")
    assert (cabin.told(ActionEnded)[0].end, cabin.view.points.warships) == ("won", 10)


def test_breaking_off_is_free_if_it_works_and_takes_fire_unanswered_if_not():
    cabin = frigate().say("break off", escape=[6], their_fire=[1, 1])
    assert (cabin.ship("President").damage, "our-fire" in cabin.rolls) == (2, False)
    assert (cabin.say("break off").question.kind, cabin.rolls.count("their-fire")) == ("exit", 1)


def test_concentrated_fire_falls_on_the_weakest_ship():
    cabin = convoy().say("concentrate", our_fire=[1, 1, 1] + [6] * 11)
    assert [(ship.status, ship.damage) for ship in cabin.view.action.enemy] == [
        (Status.READY, 0),
        (Status.LOST, 3),
    ]


def test_drill_adds_to_our_fire():
    raw, drilled = (Cabin(9, {"drill": drill}).say("engage", paragraph=[1]) for drill in (0, 2))
    assert dice_thrown(drilled, "our-fire") > dice_thrown(raw, "our-fire")


def test_a_tabletop_result_is_entered_ship_by_ship():
    cabin = frigate().say("Result WON; president: 2; Argus: sunk; frigate: struck")
    assert (cabin.ship("President").damage, cabin.ship("Argus").status) == (2, Status.LOST)
    assert cabin.view.points.warships == 10


@pytest.mark.parametrize(
    "text",
    ["", "result", "result won", "result won; Victory: 1; convoy failure",
     "result beaten; convoy partial success", "result won; Argus: many; convoy failure"],
)  # fmt: skip
def test_a_result_that_makes_no_sense_is_refused(text):
    with pytest.raises(Refusal):
        convoy().question.read(text)


@pytest.mark.parametrize(
    ("text", "dice", "to"),
    [
        ("result parted; convoy failure", {"paragraph": [1]}, 13),
        ("result beaten; convoy failure", {}, 14),
        ("result won; convoy complete success", {"paragraph": [1]}, 12),
    ],
)
def test_where_the_convoy_action_leads(text, dice, to):
    assert convoy().say(text, **dice).read == [9, to]


@pytest.mark.parametrize(("result", "each"), [("partial failure", (1, 2)), ("partial success", (3, 4))])
def test_a_partial_result_gives_each_ship_her_prizes(result, each):
    cabin = convoy().say(f"result parted; convoy {result}", "man them", prizes_each=[3, 4, 1, 6, 2, 5, 3])
    assert tuple(ship.prize_crews for ship in cabin.standing.ships) == (*each * 3, each[0])
    assert (cabin.read, set(cabin.question.choices)) == ([9, 10], {"14", "16", "45"})


@pytest.mark.parametrize(
    ("orders", "dice", "result"),
    [
        (["break off"], {"paragraph": [1]}, "failure"),
        (["chase merchants", "break off"], {"our_fire": [6] * 4}, "partial failure"),
        (["chase merchants"] * 3 + ["break off"], {"our_fire": [6] * 12}, "partial success"),
        (["engage"], {"paragraph": [1]}, "complete success"),
    ],
)
def test_the_built_in_rules_give_all_four_results(orders, dice, result):
    assert convoy().say(*orders, **dice).told(ActionEnded)[0].convoy == result


def test_escorted_strangers_have_a_merchant_whatever_the_house_numbers():
    cabin = sighted(8)
    scenario = cabin.state.scenario
    house = evolve(scenario.house, strangers=evolve(scenario.house.strangers, many_warships=10))
    cabin.state = evolve(cabin.state, scenario=evolve(scenario, house=house))
    assert cabin.say("close", several_hulls=[5, 6], **CLOSES).view.stranger.merchants == 1
