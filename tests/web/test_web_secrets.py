"""Every byte that Blue receives is the same in twin games, and no call reaches another seat."""

import pytest

from tests.support.air import AIR_TWINS, air_twins
from tests.support.campaign import new_game
from tests.support.serving import served

BLUE = {"Alpha E8": "Kestrel sonar=1"}
CALLS = ("view", "replay", "chart", "events"), ("answer", "draft", "team", "invite", "sign-out")


def received_by_blue(path, game, blue_says, red_says, busy):
    """Plays a turn and a battle. If Red is `busy`, it also drafts, invites and is refused as it goes."""
    seen = []
    with served(path, game) as table:
        blue, red = table.phone("blue"), table.phone("red")
        blue.event_hooks["response"] = [
            lambda got: seen.append((got.status_code, got.headers.raw, got.read()))
        ]
        (listener := table.client()).cookies.update(blue.cookies)
        with listener.stream("GET", "/api/events") as stream:
            lines, turn = filter(None, stream.iter_lines()), blue.view["turn"]
            heard = [next(lines)]
            while blue.view["turn"] == turn:
                reds_turn = red.desk["id"].startswith("red") or "has entered" in red.desk["prompt"]
                phone, says = (red, red_says) if reds_turn else (blue, blue_says)
                if busy:
                    red.post("/api/invite")
                    red.post("/api/team", json={"on": True})
                    red.post("/api/answer", json={"id": red.desk["id"], "text": "Akula: Z99"})
                    red.edit("Grom", press="On contact: Avoid")
                    red.edit("", press="undo")
                phone.answer(says.get(phone.view["asking"][0]["kind"])).raise_for_status()
                table.settle()
                while not heard[-1].endswith(blue.view["version"]):
                    heard.append(next(lines))
                for probe in ("found Akula", "Akula: afloat", "Wolf: E5"):
                    blue.post("/api/answer", json={"id": blue.desk["id"], "text": probe})
            blue.get("/api/replay")
            blue.get("/api/chart")
    return seen, heard


@pytest.mark.parametrize("battles", ["table", "auto"])
def test_hidden_forces_and_private_acts_leave_no_trace(tmp_path, battles):
    plain = new_game(BLUE, {"Grom E3": "Kirov"}, battles=battles)
    hidden = {"Grom E3": "Kirov", "Wolf E7": "Akula submarine", "Fox B2": "Rys submarine"}
    other = new_game(BLUE, hidden, missions={"red": "sub-hunt"}, battles=battles)
    blue, plots = (
        {"plot": "Alpha: E7 E6 E5", "battle": "Kestrel: light"},
        ("", "; Wolf: hold, avoid; Fox: B3"),
    )
    one, two = (
        received_by_blue(
            tmp_path / f"{n}.json", game, blue, blue | {"plot": f"Grom: E4 E5{plots[n]}"}, busy=n
        )
        for n, game in enumerate((plain, other))
    )
    assert any(b"Kirov" in body for _, _, body in one[0])
    assert one == two


@pytest.mark.parametrize("secret", AIR_TWINS)
def test_aircraft_leave_no_trace(tmp_path, secret):
    games, orders = air_twins(tmp_path, secret, "auto")
    one, two = (received_by_blue(tmp_path / f"{n}.json", games[n], {}, {"air": orders[n]}, n) for n in (0, 1))
    assert one == two


def test_the_twins_can_be_told_apart_by_what_blue_may_know(tmp_path):
    games = (new_game(BLUE, {"Grom E6": name}) for name in ("Kirov", "Slava"))
    says = {"plot": "Alpha: E7 E6", "battle": "no losses"}
    one, two = (
        received_by_blue(tmp_path / f"{n}.json", game, says, {}, False) for n, game in enumerate(games)
    )
    assert one != two


def test_no_call_reaches_another_seat_or_works_without_one(tmp_path):
    with served(tmp_path / "game.json", new_game()) as table:
        blue, red, nobody = table.phone("blue"), table.phone("red"), table.client()
        before, body = red.view, {"id": "red-1", "text": "hold", "nonce": "", "card": "Grom", "on": True}
        for cookies in ({}, dict.fromkeys(red.cookies, "guess")):
            nobody.cookies = cookies
            assert {nobody.get(f"/api/{call}").status_code for call in CALLS[0]} == {401}
            assert {nobody.post(f"/api/{call}", json=body).status_code for call in CALLS[1]} == {401}
        replies = [blue.get(f"/api/{call}?seat=red") for call in CALLS[0][:2]]
        replies += [
            blue.post(f"/api/{call}", json=body | {"press": "On contact: Avoid"}) for call in CALLS[1]
        ]
        assert not any(secret in each.text for each in replies for secret in ("Grom", "Kirov"))
        assert red.view == before
        assert {blue.get(each).status_code for each in ("/game.json", "/static/%2e%2e/room.py")} == {404}
