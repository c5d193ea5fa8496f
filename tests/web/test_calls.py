"""Joining, answering and drafting over HTTP, and what goes wrong."""

import json
import signal
import socket
import subprocess
import sys

import pytest

from shipwreck.bots.seats import with_computers
from shipwreck.cli import main
from shipwreck.files.saves import save_file
from shipwreck.files.writing import WriteFailed
from shipwreck.play.match import Match
from shipwreck.rules.campaign.game import start
from shipwreck.web.addresses import ranked
from shipwreck.web.guards import LARGEST_BODY, MOST_WRONG_TOKENS
from shipwreck.web.streams import MOST_A_PHONE
from tests.support.air import BLUE_CARRIER, at_dawn
from tests.support.campaign import groups, new_game, plot, scenario, ships
from tests.support.serving import Client, served
from tools.trials.campaign_player import RandomPlayer

BLUE, RED = {"Alpha E8": "Kestrel, Osprey"}, {"Grom E6": "Kirov", "Wolf E7": "Akula submarine"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def table(path):
    with served(path, new_game(BLUE, RED)) as table:
        yield table


def test_a_code_works_once_and_gives_a_guarded_cookie(table, path):
    link, client = table.link("blue"), table.client()
    assert client.get("/api/view").status_code == 401
    assert client.get(link).status_code == 200
    joined = client.join(link)
    assert {"httponly", "samesite=strict"} <= set(joined.headers["set-cookie"].lower().split("; "))
    assert (client.view["seat"], client.view["asking"][0]["id"]) == ("blue", "blue-1")
    assert [table.client().join(each).status_code for each in (link, "#wrong")] == [403, 403]
    stored = path.with_name("game.json.phones").read_text("utf-8")
    assert not any(secret in stored for secret in (link.partition("#")[2], *client.cookies.values()))


def test_the_view_holds_what_show_gives(table, path, capsys):
    main(["show", str(path), "--as", "blue", "--json"])
    assert json.loads(capsys.readouterr().out).items() <= table.phone("blue").view.items()


def test_an_answer_is_saved_and_applied_once(table, path):
    blue, reply = table.phone("blue"), {"id": "blue-1", "text": "Alpha: D8"}
    refused = blue.post("/api/answer", json=reply | {"text": "Alpha: A1 A2"})
    assert (refused.status_code, "A1" in refused.json()["error"]) == (422, True)
    assert [blue.post("/api/answer", json=reply).status_code for _ in range(2)] == [200, 409]
    assert Match.open(path).question("blue") is None


def test_team_mates_share_a_draft_and_a_resent_tap_counts_once(table):
    ann, ben = table.phone("blue", "Ann"), table.phone("blue", "Ann")
    for _ in range(2):
        ann.edit("Alpha", tap=table.point("D8"), nonce="same")
    ben.edit("Alpha", press="On contact: Avoid")
    assert ann.desk["answers"][0]["text"] == "Alpha: D8, avoid"
    ben.post("/api/team", json={"card": "Alpha", "on": True})
    ann.post("/api/team", json={"on": True})
    assert [(each["cards"], each["finished"]) for each in ben.view["team"]] == [
        ([], True),
        (["Alpha"], False),
    ]
    assert ann.view["you"] != ben.view["you"]
    ben.edit("", press="undo")
    assert ann.desk["answers"][0]["text"] == "Alpha: D8, engage"


def test_ships_are_regrouped_and_sent_far(table):
    blue = table.phone("blue")
    blue.edit("Alpha", ships=["Osprey"], into="Picket")
    blue.edit("Picket", tap=table.point("J1"))
    blue.answer()
    table.phone("red").answer()
    assert groups(table.match.game)["Picket"].destination.to == "J1"


def test_seats_and_drafts_outlast_the_server(path):
    with served(path, new_game(BLUE, RED)) as table:
        blue, unused, port = table.phone("blue"), table.link("red"), table.server.port
        blue.edit("Alpha", tap=table.point("D8"))
        cookies = dict(blue.cookies)
    with served(path) as table:
        (blue := table.client()).cookies.update(cookies)
        assert (table.server.port, blue.desk["answers"][0]["text"]) == (port, "Alpha: D8, engage")
        assert table.client().join(unused).status_code == 200
    path.unlink()
    with served(path, new_game(seed=2)) as table:
        (blue := table.client()).cookies.update(cookies)
        assert blue.get("/api/view").status_code == 401


def test_a_phone_invites_a_team_mate_and_signs_the_side_out(table):
    blue, red, mate = table.phone("blue"), table.phone("red"), table.client()
    used, unused = (blue.post("/api/invite").json()["url"] for _ in range(2))
    assert mate.join(used).json() == {"seat": "blue"}
    with mate.stream("GET", "/api/events") as stream:
        blue.post("/api/sign-out")
        assert stream.read().startswith(b"data: ")
    assert [each.get("/api/view").status_code for each in (blue, mate, red)] == [401, 401, 200]
    assert table.client().join(unused).status_code == 403


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"\xff\xfe\xfd", 400),
        (b"[" * 100_000, 400),
        (b"[]", 400),
        (b'{"id": "blue-1"}', 400),
        (b'{"id": 1, "text": null}', 400),
        (b'{"id": "blue-1", "text": "\\ud800"}', 400),
        (b" " * (LARGEST_BODY + 1), 413),
    ],
    ids=range(8),
)
def test_a_bad_body_is_named_and_changes_nothing(table, body, status):
    blue = table.phone("blue")
    before = blue.view
    for call in ("join", "answer", "draft", "team"):
        refused = blue.post(f"/api/{call}", content=body)
        assert (refused.status_code, "body" in refused.json()["error"]) == (status, True)
    assert blue.view == before


def test_a_tap_that_is_no_place_is_refused(table):
    body = b'{"id": "blue-1", "nonce": "", "card": "Alpha", "tap": [NaN, 1e999]}'
    assert table.phone("blue").post("/api/draft", content=body).json() == {"error": "That is off the chart."}


def test_other_hosts_and_sites_are_turned_away(path):
    with served(path, new_game(), url="https://club.example") as table:
        blue = table.phone("blue")
        tried = {
            "host": {"evil.example": 403, "[": 403, "club.example": 200, "laptop.local:80": 200},
            "origin": {"http://evil.example": 403, "null": 403, "http://127.0.0.1:1": 403, table.url: 200},
        }
        for header, statuses in tried.items():
            assert {
                each: blue.get("/api/view", headers={header: each}).status_code for each in statuses
            } == statuses
        assert table.link("red").startswith("https://club.example/join#")
        assert "default-src 'none'" in blue.get("/").headers["content-security-policy"]


def test_wrong_codes_and_streams_are_limited(table):
    blue = table.phone("blue")
    assert [blue.join("#wrong").status_code for _ in range(MOST_WRONG_TOKENS + 1)][-2:] == [403, 429]
    streams = [
        blue.send(blue.build_request("GET", "/api/events"), stream=True) for _ in range(MOST_A_PHONE + 1)
    ]
    assert streams[0].read().count(b"data: ") == 1


def test_an_answer_that_is_not_on_disk_is_not_acknowledged(table, path, monkeypatch):
    def full(path, *_, **__):
        raise WriteFailed(path, OSError("the disk is full"))

    blue = table.phone("blue")
    with monkeypatch.context() as patch:
        patch.setattr(save_file, "write_atomically", full)
        assert (blue.answer().status_code, blue.view["saved"]) == (503, False)
    table.phone("red").answer()
    assert (blue.view["saved"], Match.open(path).question_id("blue")) == (True, "blue-2")


def test_one_side_enters_a_result_and_the_other_confirms_it(path):
    with served(path, plot(new_game(BLUE, {"Grom E6": "Kirov"}), "Alpha: E7 E6")) as table:
        blue, red = table.phone("blue"), table.phone("red")
        blue.edit(": result red Kirov", press=": Sunk")
        sent = next(each["text"] for each in blue.desk["answers"] if each["label"] == "Send the result")
        for _ in range(2):
            blue.answer(sent)
        assert "Kirov" in ships(table.match.game)
        assert [each["label"] for each in red.desk["answers"]] == ["Confirm", "Change it"]
        red.answer()
        assert "Kirov" not in ships(table.match.game)


def test_the_computer_replies_and_has_no_seat(path):
    with served(path, start(with_computers(scenario(), {"red": "scripted"}), 1)) as table:
        blue = table.phone("blue")
        assert blue.answer().json()["asking"][0]["kind"] in ("initiative", "replot")


@pytest.mark.parametrize("seed", range(4))
def test_every_chip_and_tap_of_a_random_game_is_taken_or_refused(tmp_path, path, seed):
    game, player = (
        at_dawn(tmp_path, BLUE_CARRIER, ('"table"', '"ask"'), ("turns = 6", "turns = 3")),
        RandomPlayer(seed),
    )
    game.use_real_dice(seed == 0)
    with served(path, game) as table:
        phones, dice = [table.phone("blue"), table.phone("red")], player.dice
        while not table.match.over:
            if not (desk := (phone := dice.choice(phones)).desk)["id"]:
                continue
            for card in dice.sample(desk["cards"], min(2, len(desk["cards"]))):
                changes = [
                    {"press": chip["id"]} for row in card["rows"] for chip in row["chips"] if chip["id"]
                ]
                changes += [
                    {"tap": at} for at in (*card["offers"], *[table.point("E6")] * card["takes_taps"])
                ]
                if changes:
                    assert phone.edit(card["id"], **dice.choice(changes)).status_code in (200, 422)
            assert phone.answer(dice.choice(phone.desk["answers"])["text"]).status_code == 200
        assert {each["side"] for each in phones[0].get("/api/replay").json()["frames"][1]["counters"]} == {
            "blue",
            "red",
        }


def test_serve_prints_its_links_and_stops_when_interrupted(path):
    Match.at(path, new_game()).create()
    command = [sys.executable, "-m", "shipwreck", "serve", str(path), "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            printed = json.loads(server.stdout.readline())
            with Client(printed["url"]) as red:
                red.join(printed["join"]["red"])
                with red.stream("GET", "/api/events") as stream:
                    lines = filter(None, stream.iter_lines())
                    first = next(lines)
                    main(["answer", str(path), "--as", "red", "hold"])
                    assert next(lines) != first
                    server.terminate() if sys.platform == "win32" else server.send_signal(signal.SIGINT)
                    assert server.wait(30) == (1 if sys.platform == "win32" else 130)
        finally:
            server.kill()


def test_a_port_in_use_is_named(path, capsys):
    Match.at(path, new_game()).create()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", str(path), "--port", str(port := taken.getsockname()[1])]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_real_adapters_come_before_virtual_ones():
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "Ethernet": "169.254.3.4",
        "eth1": "10.0.0.5",
        "Wi-Fi": "192.168.1.20",
    }
    assert ranked(adapters.items())[:2] == ["192.168.1.20", "10.0.0.5"]
