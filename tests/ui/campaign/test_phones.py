"""The window as the table, while the sides are on phones."""

import threading
from concurrent.futures import ThreadPoolExecutor
from zlib import crc32

import pytest

from shipwreck.play.match import Match
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.phone_code import PhoneCode
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import new_game
from tests.support.serving import Client, quick_charts
from tests.support.window import SMALL, Window


@pytest.fixture(autouse=True)
def charts():
    with quick_charts():
        yield


def beside(window, work):
    """The window must keep running while a phone calls it."""
    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(work)
        while not done.done():
            window.frame()
            threading.Event().wait(0.001)
    window.wait()
    return done.result()


def scan(window, name=""):
    link = window.app.scene.link
    phone = Client(link.partition("/join")[0])
    beside(window, lambda: phone.join(link, name).raise_for_status())
    return phone


def with_phones(game, path, size=(1280, 720)):
    window = Window(size).sit(game, path).press("Enter", "Esc").click("Use phones")
    blue = scan(window, "Ann")
    window.press("Enter")
    return window, blue, scan(window, "Ben")


def leave(window):
    window.press("Esc").click("Leave for the main menu")


def test_nothing_listens_until_phones_are_asked_for(tmp_path):
    threads = set(threading.enumerate())
    Window().sit(new_game(), tmp_path / "game.json").press("Enter")
    assert set(threading.enumerate()) <= threads
    assert not list(tmp_path.glob("*.phones"))


def test_the_table_follows_the_phones_through_a_battle_to_the_end(tmp_path):
    game = new_game({"Alpha E8": "Kestrel"}, {"Grom E6": "Kirov"}, turns=1, battles="auto")
    window, blue, red = with_phones(game, tmp_path / "game.json")
    assert window.scene is PublicScreen
    assert all(words in window.text for words in ("Ann", "Ben", "Waiting for USN and USSR"))
    beside(window, lambda: blue.answer("Alpha: E7 E6"))
    assert "Waiting for USSR" in window.text
    seen = ""
    while not window.match.over:
        beside(window, {"blue": blue, "red": red}[window.match.asked[0]].answer)
        seen += window.text
    assert "Is giving its orders by phone" in seen
    assert window.press(*["Enter"] * (window.scene is not FinalScore)).scene is FinalScore
    leave(window)


def test_a_side_goes_back_to_the_curtain_with_its_draft_and_seats_outlast_the_window(tmp_path):
    window, blue, _ = with_phones(new_game(), path := tmp_path / "game.json")
    beside(window, lambda: blue.edit("Alpha", press="On contact: Avoid"))
    assert window.press("1").scene is Curtain
    assert window.press("Enter").app.scene.draft.text == "Alpha: hold, avoid"
    window.click_spaces("J8")
    assert beside(window, lambda: blue.desk)["answers"][0]["text"] == "Alpha: J8, avoid"
    beside(window, lambda: blue.edit("Alpha", press="On contact: Engage"))
    assert window.app.scene.draft.text == "Alpha: J8, engage"
    leave(window)
    show_match(window.app, Match.open(path))
    assert beside(window.wait(), lambda: blue.view)["seat"] == "blue"
    window.press("Esc").click("Phones", "Code for USN").press("Enter")
    assert window.scene is PhoneCode
    window.click("Sign them all out").press("Esc")
    assert (window.scene, beside(window, lambda: blue.get("/api/view")).status_code) == (Plotting, 401)
    leave(window)


def test_the_table_does_not_stir_for_what_a_side_drafts(tmp_path):
    window, blue, _ = with_phones(new_game(), tmp_path / "game.json", SMALL)
    frames = []
    window.on_frame = lambda _: frames.append(crc32(window.surface.get_buffer()))
    beside(window, lambda: [blue.edit("Alpha", press="On contact: Avoid"), blue.answer("Alpha: Z99")])
    assert frames == []
    leave(window)
