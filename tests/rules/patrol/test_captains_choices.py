"""The captain's choices in an attack: what they do, their odds, and that each is worth having."""

from fractions import Fraction
from itertools import product

import pytest
from attrs import evolve
from icepool import d6

from shipwreck.bots.patrol.weighing import worth
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.odds import odds
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.state import Call, Ending
from shipwreck.rules.patrol.tactics.engagement import Engagement
from shipwreck.rules.patrol.tactics.events import ContactLost
from shipwreck.rules.patrol.tactics.terms import Weather
from tests.support.patrol import Drill

NIGHT, DAY = 0, 9


def meeting(ships, hour=NIGHT, weather=Weather.CLEAR, deep_dives=0, kind=0, harbour=False, **boat):
    drill = Drill(hour, attack="captain", harbour=harbour).place(ships, kind=kind).set(**boat)
    drill._change(sortie=evolve(drill.sortie, weather=weather, deep_dives=deep_dives))
    return drill


def offered(question, text):
    return next(option for option in question.options if option.text == text)


@pytest.mark.parametrize(("hour", "escorts", "damaged"), [*product((NIGHT, DAY), (1, 2, 5), (False, True))])
def test_default_choices_show_the_published_odds(hour, escorts, damaged):
    drill = Drill(hour, attack="captain", air=True).place("tanker" + " escort" * escorts).set(damaged=damaged)
    question = drill.says(contact="let go").attack().last("contact")
    for report, position in (("after", 3), ("first", 2)):
        choice = offered(question, f"attack, report {report}")
        skies = [(choice.odds, 2, 4), (choice.odds_with_aircraft, 3, 5)][: 2 if hour == DAY else 1]
        for shown, before, during in skies:
            placed, blow = d6 <= position, d6 + escorts // 2
            hunted = placed & (d6 <= during)
            sunk = hunted & (blow >= (4 if damaged else 6))
            hurt = hunted & blow.map(lambda total: total in (4, 5) and not damaged)
            published = (placed & (d6 > before), hurt, sunk, sunk & (d6 <= 5))
            expected = tuple(each.probability(True) for each in published)
            assert (shown.fires, shown.damaged, shown.sunk, shown.lost) == expected


class Captain:
    """Gives the rules a referee's dice, and answers with these words or else the default."""

    def __init__(self, referee, answers):
        self.roll, self._answers = referee.roll, answers

    def tell(self, *_):
        pass

    meanwhile = tell

    def ask(self, question):
        return question.read(self._answers.get(question.kind, "carry on"))


@pytest.mark.parametrize(
    ("ships", "kind", "text"),
    [
        ("freighter escort", "contact", "attack, no report"),
        ("coaster", "contact", "gun"),
        ("freighter escort", "approach", "surface close"),
        ("freighter escort", "approach", "periscope long"),
        ("freighter escort", "evade", "go deep"),
        ("freighter escort", "evade", "fire at the escort"),
    ],
)
def test_the_odds_shown_are_those_of_every_way_that_the_dice_can_fall(ships, kind, text):
    answers = {"contact": "attack, no report", kind: text}
    shown = offered(meeting(ships, torpedoes=1).says(**answers).attack(detection=1).last(kind), text).odds
    state, certain = (
        meeting(ships, torpedoes=1).state,
        {"approach": ("position",), "evade": ("position", "detection")},
    )

    def play(referee):
        captain = Captain(referee, answers)

        def roll(table, *given, **named):
            if table.id in certain.get(kind, ()):
                return table.bands[0].result
            if table.id == "target":
                # The roll for a class that is absent is made again, without end.
                table = evolve(table, sides=4, bands=(table.bands[0], evolve(table.bands[2], upto=4)))
            return referee.roll(table, *given, **named)

        captain.roll = roll
        engagement = Engagement(state.patrol, state.patrol.forces[0], False, state.scenario, captain)
        engagement.sight()
        sortie = engagement.outcome.sortie
        return sortie.tons, sortie.boat.damaged, sortie.ending is Ending.SUNK

    ways = odds(play)
    means = [sum((chance * way[n] for way, chance in ways.items()), Fraction(0)) for n in range(3)]
    assert means == [shown.tons, shown.damaged, shown.lost]


SEEN, SURFACE = {"detection": 1}, {"approach": "surface"}


@pytest.mark.parametrize(
    ("kind", "best", "drill", "answers", "dice"),
    [
        ("contact", "attack, report after", lambda: meeting("tanker", weather=Weather.GALE), {}, {}),
        ("contact", "shadow", lambda: meeting("tanker", DAY), {}, {}),
        ("contact", "run ahead", lambda: meeting("tanker"), {}, {}),
        ("contact", "report only", lambda: meeting("tanker escort escort"), {}, {}),
        ("contact", "gun", lambda: meeting("coaster"), {}, {}),
        ("approach", "periscope", lambda: meeting("freighter", DAY), {}, {}),
        ("approach", "periscope close", lambda: meeting("tanker", DAY), {}, {}),
        ("approach", "periscope long", lambda: meeting("tanker escort"), {}, {}),
        ("approach", "surface", lambda: meeting("tanker"), {}, {}),
        ("approach", "surface close", lambda: meeting("coaster"), {}, {}),
        ("approach", "surface long", lambda: drilled(meeting("freighter")), {}, {}),
        ("fire", "fire 4 at 1", lambda: meeting("freighter"), {}, {"firing_range": 3}),
        ("fire", "fire 1 at 1", lambda: meeting("escort"), {}, {"firing_range": 1}),
        ("fire", "fire 4 at 1, stern 2 at 1", lambda: meeting("tanker"), {}, {"firing_range": 3}),
        ("fire", "fire 4 at 1, stern 2 at 2", lambda: meeting("freighter coaster"), {}, {"firing_range": 3}),
        ("fire", "fire 2 at 1, 2 at 2", lambda: meeting("freighter freighter"), {}, {"firing_range": 1}),
        ("fire", "fire 4 at 2", lambda: meeting("battleship tanker", torpedoes=4), {}, {"firing_range": 3}),
        ("evade", "run silent", lambda: meeting("tanker escort", deep_dives=5, torpedoes=1), {}, SEEN),
        ("evade", "go deep", lambda: meeting("tanker escort escort"), {}, SEEN),
        ("evade", "run on the surface", lambda: meeting("tanker escort escort"), SURFACE, SEEN),
        ("evade", "fire at the escort", lambda: meeting("tanker destroyer"), {}, SEEN),
        ("afterwards", "clear the area", lambda: meeting("tanker escort"), {}, {}),
        ("afterwards", "attack again", lambda: meeting("tanker"), {}, {}),
        (
            "afterwards",
            "finish her",
            lambda: meeting("tanker"),
            {},
            {"torpedo_hits": [(1, 6, 6, 6)], "torpedo_duds": 1},
        ),
    ],
)
def test_each_choice_is_the_best_somewhere(kind, best, drill, answers, dice):
    """By the careful captain's values, which are the same in every situation."""
    question = drill().says(**answers).attack(**dice).last(kind)
    others = [worth(each, question) for each in question.options if each.text != best]
    assert worth(offered(question, best), question) > max(others)


def drilled(drill):
    return drill.set(command=evolve(drill.boat.command, drilled=True))


def test_to_let_go_is_best_once_a_report_earns_nothing_and_would_be_heard():
    def after(text):
        drill = meeting("tanker escort escort").says(contact=text)
        drill._change(sortie=evolve(drill.sortie, reported_from=("Narrows",) * 5))
        return drill.attack().sortie.credit, bool(drill.state.patrol.alertness)

    assert (after("let go"), after("report only")) == ((0, False), (0, True))


def test_shadowing_waits_for_dark_and_eases_the_position():
    drill = meeting("tanker", DAY).says(contact="shadow").attack().load(keep_contact=5).run(6)
    assert not drill.rolled("position")
    (position,) = drill.run().rolled("position")
    assert [each.value for each in position.modifiers] == [-2]
    assert [each.night for each in drill.told(e.ForceSighted)] == [False, True]


def test_a_chase_that_loses_contact_still_reports():
    drill = meeting("tanker").says(contact="run ahead").attack().run(9)
    assert (len(drill.told(ContactLost)), len(drill.told(e.Reported)), drill.rolled("position")) == (1, 1, [])


def test_a_typed_spread_is_fired_and_spares_the_torpedoes_meant_for_a_sunk_ship():
    drill = meeting("freighter coaster").says(fire="Fire 1 at 1, 3 at 1, stern 2 at 2")
    drill.attack(torpedo_hits=1, torpedo_duds=1)
    assert [(each.torpedoes, each.target.id, each.sank) for each in drill.told(e.Fired)] == [
        (1, "freighter", True),
        (2, "coaster", False),
    ]
    assert drill.boat.torpedoes == 21


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("fire 5 at 1", Illegal, "bow tubes can fire 4, not 5"),
        ("fire stern 3 at 1", Illegal, "stern tubes can fire 2"),
        ("fire 4 at 1, stern 2 at 1", Illegal, "the boat has 5"),
        ("fire 2 at 3", Illegal, "no ship 3"),
        ("fire everything", Unreadable, "not a shot"),
    ],
)
def test_a_spread_that_cannot_be_fired_is_refused_with_its_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        meeting("freighter coaster", torpedoes=5).attack().last("fire").read(text)


def test_the_last_torpedo_is_not_called_damage():
    assert meeting("freighter", torpedoes=4).attack().calls == [Call.TORPEDOES]


def test_standing_orders_to_attack_ask_nothing():
    drill = meeting("tanker escort").order("attack always").attack(detection=3, counterattack=1)
    assert {question.kind for question in drill.asked} == {"orders"}
    assert drill.boat.torpedoes == 20


def test_the_chart_alone_asks_only_whether_to_attack():
    drill = Drill().place("tanker escort").attack(detection=3, counterattack=1)
    assert {question.kind for question in drill.asked} == {"contact"}
    assert not {"shadow", "run ahead"} & set(drill.last("contact").choices)
    assert not drill.state.patrol.alertness


def test_a_gale_keeps_the_gun_secured_and_hides_ships():
    assert "gun" not in meeting("coaster", weather=Weather.GALE).attack().last("contact").choices
    assert not meeting("coaster", weather=Weather.RAIN).attack(sight_night=2).told(e.ForceSighted)
    assert meeting("coaster").attack(sight_night=2).told(e.ForceSighted)


def test_a_harbour_shelters_its_traffic_from_standing_orders():
    drill = meeting("tanker", harbour=True).order("attack always").attack()
    assert not drill.told(e.ForceSighted)


@pytest.mark.parametrize(
    ("face", "rolls"), [(1, {"boat-damage"}), (2, set()), (3, {"counterattack"}), (4, {"detection"})]
)
def test_going_into_a_harbour_is_a_gamble_made_once(face, rolls):
    drill = Drill(attack="captain", harbour=True).says(harbour="go in")
    drill.load(harbour=face, counterattack=1, makeup=1).run().order("stay").run()
    assert {id for id in ("boat-damage", "counterattack", "detection") if drill.rolled(id)} == rolls
    assert len(drill.rolled("harbour")) == 1
