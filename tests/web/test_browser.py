"""The page in a real browser."""

from shipwreck.files.settings import Settings, save_settings
from shipwreck.play.campaign.seating import Seating
from shipwreck.play.match import Match
from shipwreck.rules.campaign.events import BattleBegan, StrikeBegan
from shipwreck.rules.campaign.game import start
from shipwreck.web.marks import PageChart
from tests.support.air import SURE
from tests.support.browser import needs_chromium, phones
from tests.support.campaign import AIR_DRILL, changed_scenario, events, new_game, plot, ships
from tests.support.serving import served
from tests.support.xvfb import needs_xvfb, real_window

MARKUP = "<img src=x onerror=alert(1)>"


def finish_the_turn(path, seats):
    """Each phone takes what its main button offers."""
    turn = Match.open(path).view("public").turn
    while (match := Match.open(path)).view("public").turn == turn and not match.over:
        kinds = {"initiative": "Initiative", "replot": "Re-plot", "briefing": "Private sheet"}
        kinds |= {"tactics": "Battle orders", "aftermath": "After the battle"}
        phone = seats[match.asked[0]].asked(kinds[kind := match.question(match.asked[0]).kind])
        if kind == "tactics" and match.view("public").sheet.turn == 1:
            phone.press("Half", "Fight this turn")
        elif kind == "tactics":
            phone.press("Fight it out")
        else:
            phone.page.locator("footer .main").tap()
            phone.saved()


@needs_chromium
@needs_xvfb
def test_two_phones_play_a_whole_campaign_beside_the_real_window(tmp_path):
    changes = (
        ('"table"', '"auto"'),
        ("turns = 6", "turns = 2"),
        ('at = "E8"\n', ""),
        ("strength = 4", "strength = 1"),
    )
    tough = '[{ name = "Kestrel", class = "ticonderoga" }, { name = "Osprey", class = "spruance" }]'
    fleet = '[{ name = "Kestrel", kind = "combatant" }]', tough
    drill = changed_scenario(tmp_path, *changes, fleet, more=SURE, source=AIR_DRILL)
    (match := Match.at(path := tmp_path / "game.json", start(drill, 1))).create()
    with (seating := Seating(match)).changing() as record:
        record.in_window = True
    tokens, at = {side: seating.invite(side) for side in match.people}, PageChart(drill.setting).point
    save_settings(Settings(animation="none"))

    with real_window("play", path) as desktop, phones("small", "phone") as (blue, red):
        desktop.until(lambda: Seating(match).record.port)
        seats = {"blue": blue, "red": red}
        for side, phone in seats.items():
            phone.join(f"http://127.0.0.1:{Seating(match).record.port}/join#{tokens[side]}")
        blue.asked("Set-up").tap(at("F10")).press("Deploy").asked("Plot").tap(at("F9"), at("E8"))
        red.asked("Plot").press("Seal orders").asked("Waiting")
        blue.press("Seal orders")
        finish_the_turn(path, seats)
        red.asked("Air patrol").press("Eye").tap(at("E8")).asked("Air patrol").press("Fly 1 patrol")
        red.asked("Air orders").tap(at("E8")).press("Shield").tap(at("E8")).asked("Air orders")
        red.press("Order 1 strike").asked("Plot").tap(at("E6"), at("E7"), at("E8")).press("Seal orders")
        blue.asked("Air patrol").press("No patrol").asked("Plot").press(
            "Split or merge", "Cancel", "Seal orders"
        )
        finish_the_turn(path, seats)
        blue.asked("Game over").press("Replay", "Step").look("Replay")
        assert blue.page.locator("#chart text", has_text="Deck").count() == 1
        blue.press("Signals").look("Signals")
    assert [type(each) for each in events(Match.open(path).game, BattleBegan)] == [StrikeBegan, BattleBegan]


@needs_chromium
def test_a_phone_loses_nothing_and_names_stay_text(tmp_path):
    path, game = tmp_path / "game.json", new_game({"Alpha E8": "Kestrel, Osprey"}, {"Grom E6": "Kirov"})
    with phones("small", "tablet") as (ann, ben):
        with served(path, game) as table:
            ann.join(link := table.link("blue"), MARKUP).press("Side", "Show a code").look("Side")
            ben.page.goto(link)
            ben.page.get_by_role("button", name="Take this seat").tap()
            ben.page.get_by_text("That code is wrong, or has been used").wait_for()
            ben.join(ann.page.locator("#invitation").inner_text())
            ben.page.get_by_text(f"{MARKUP} has not finished").wait_for()
            ann.press("Orders", "Split or merge", "Osprey").look("Splitting")
            ann.page.get_by_label("Name of the new group").fill("<b>Picket")
            ann.press("Form it").tap(table.point("E7"))
            ben.page.get_by_text("E8 → E7").wait_for()
            assert ben.page.locator("img, .head b b").count() == 0
            ben.page.reload()
            ben.page.get_by_text("<b>Picket", exact=True).wait_for()
            ann.context.set_offline(True)
            ann.page.get_by_role("button", name="Avoid", exact=True).tap()
            ann.page.get_by_text("Offline: not saved yet").wait_for()
            ann.context.set_offline(False)
            ben.page.get_by_text("E8 → E7 · avoid").wait_for()
        ann.page.get_by_role("button", name="Seal orders").tap()
        with served(path):
            ben.asked("Waiting")
        assert Match.open(path).question("blue") is None


@needs_chromium
def test_a_tabletop_result_is_entered_on_one_phone_and_confirmed_on_the_other(tmp_path):
    game = plot(new_game({"Alpha E8": "Kestrel"}, {"Grom E6": "Kirov kirov"}), "Alpha: E7 E6")
    with served(tmp_path / "game.json", game) as table, phones("phone", "phone") as (blue, red):
        blue.join(table.link("blue")).press("Set up the tabletop").asked("Private sheet").press("Ready")
        red.join(table.link("red")).asked("Private sheet").press("Ready")
        blue.asked("The table").press("Kirov", "Heavy").look("A result")
        blue.press("Send the result")
        red.page.get_by_text("has entered this result").wait_for()
        red.look("Confirming")
        red.press("Confirm")
        assert ships(table.match.game)["Kirov"].damage == "heavy"
