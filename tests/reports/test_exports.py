"""Each format, read back; and twin games, whose exports must match to the byte."""

import csv
import io
from base64 import b64decode
from datetime import datetime
from functools import cache
from html.parser import HTMLParser
from itertools import islice

import pytest
from attrs import evolve
from PIL import Image

from shipwreck.files.writing import WriteFailed
from shipwreck.play.simulation import play_out
from shipwreck.reports import gif, pictures, webpage
from shipwreck.reports.account import exporter_of
from shipwreck.reports.campaign.score_graph import running_score
from shipwreck.reports.exports import FORMATS, export
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import BadFile
from tests.support import campaign, cruise, patrol, voyage

NAMES = ("<b>Kirov</b>", "=1+1", "Київ", "W" * 200)
BLUE = {"Alpha E8": "Kestrel sonar=1"}


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    for module in (gif, pictures, webpage):
        monkeypatch.setattr(module, "_PIXELS", 240)


@pytest.fixture
def exported(tmp_path):
    def read(game, seat, suffix):
        export(game.rules.game, game.view(seat), tmp_path / f"out{suffix}")
        return (tmp_path / f"out{suffix}").read_bytes()

    return read


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += f"{data}\n"


def rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def campaign_twin(red, missions="", plot=""):
    """Blue sails through E7 and sinks Kirov at E5."""
    game = campaign.new_game(BLUE, {"Grom E3": "Kirov"} | red, missions={"red": missions})
    campaign.play_turn(game, "Alpha: E7 E6 E5", f"Grom: E4 E5{plot}")
    return campaign.play_on(game, "red Kirov: sunk")


@cache
def campaign_twins():
    hidden = {"Wolf E7": "Akula submarine", "Fox B2": "Rys submarine"}
    return (
        campaign_twin({"Fox J2": "Tigr submarine"}),
        campaign_twin(hidden, "sub-hunt head-hunter", "; Wolf: hold, avoid; Fox: B3 B4"),
    )


@cache
def patrol_twins():
    """One has a task force far beyond radar and radio."""
    game = patrol.new_game(patrol.scenario(traffic=True, task="reconnaissance"))
    far = patrol.force("carrier destroyer", "L1 L2 K2", datetime(1943, 9, 6), kind=2)
    one, other = patrol.with_forces(game), patrol.with_forces(game, far)
    for twin in one, other:
        list(islice(patrol.bot_answers(twin, "careful"), 3))
    return one, other


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(
    ("twins", "seat"), [(campaign_twins, "blue"), (campaign_twins, "public"), (patrol_twins, "player")]
)
def test_twins_export_the_same_bytes(exported, twins, seat, suffix):
    one, other = twins()
    assert not one.over
    assert one.view("umpire") != other.view("umpire")
    assert exported(one, seat, suffix) == exported(other, seat, suffix)


@pytest.mark.parametrize("suffix", [".html", ".gif", ".csv", ".png"])
def test_the_twins_differ_to_the_side_that_has_the_secret(exported, suffix):
    one, other = campaign_twins()
    assert exported(one, "red", suffix) != exported(other, "red", suffix)


@cache
def finished(name):
    if name == "campaign":
        return campaign.play_until(campaign_twin({"Fox J2": "Tigr submarine"}))
    games = {
        "patrol": lambda: patrol.new_game(patrol.scenario(task="reconnaissance", patrols=2)),
        "voyage": lambda: voyage.new_game(1),
        "cruise": lambda: cruise.new_game(1),
    }
    play_out(game := games[name](), {"player": "careful"})
    return game


@pytest.mark.parametrize(
    ("name", "told", "logged"),
    [
        ("campaign", ("USN won", "Turn 1 · Action at E5", "USN moved Alpha from E8 to E5"), "moved to E6"),
        ("patrol", ("The career", "Patrol 2: Narrows", "Tester left Haven on 6 Sep 1943"), "Tester sails"),
        ("voyage", ("The fleet mustered at Home", "The fleet sails into", "The muster"), "Sails from Home"),
        ("cruise", (cruise.rodgers().book[1].text.split("\n")[0], "What really happened"), "Readiness"),
    ],
)
def test_each_format_reads_back(exported, name, told, logged):
    game = finished(name)
    page = Page(exported(game, "umpire", ".HTML"))
    assert [words for words in told if words not in page.text] == []
    assert not any(words in page.text for words in (": rolled", "url(", "@import"))
    assert not page.tags & {"script", "link", "iframe"}
    charts = [b64decode(source.removeprefix("data:image/webp;base64,")) for source in page.sources]
    assert {max(Image.open(io.BytesIO(chart)).size) for chart in charts} <= {239, 240}
    assert charts
    assert any(logged in entry for _, entry in rows(exported(game, "umpire", ".Csv")))
    film = Image.open(io.BytesIO(exported(game, "umpire", ".gif")))
    assert film.n_frames > 2
    assert film.info.pop("comment") == b"Shipwreck"
    assert set(film.info) <= {"version", "background", "loop", "duration", "extension", "transparency"}


@pytest.mark.parametrize(
    "new_game",
    [
        lambda: campaign.new_game({"Alpha": "Kestrel"}, {"Grom": "Kirov"}),
        lambda: patrol.new_game(patrol.scenario()),
        lambda: start(patrol.shipped("breakdown-log"), 1),
        lambda: voyage.new_game(1),
        lambda: cruise.new_game(1),
    ],
)
def test_a_game_that_has_only_begun_has_something_to_tell(new_game):
    game = new_game()
    tell, view = exporter_of(game.rules.game), game.view("public")
    assert tell.account(view).summary
    assert tell.gif_frames(view)
    assert all(len(row) == 2 for row in tell.log(view).rows)


def test_frames_are_lettered_with_turn_and_phase():
    captions = [
        frame.caption for frame in exporter_of("campaign").gif_frames(campaign_twins()[0].view("blue"))
    ]
    assert {"Turn 1 of 3 · Plot", "Turn 1 of 3 · 3 spaces"} <= set(captions)


def test_the_graph_ends_at_the_score():
    view = finished("campaign").view("public")
    assert {side: line[-1] for side, line in running_score(view).items()} == view.score
    assert view.score["blue"] > 0


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_names_stay_plain_text(exported, name):
    drill = campaign.scenario({f"{name} E8": name})
    sides = evolve(drill.setting.sides[0], name=name), drill.setting.sides[1]
    game = start(evolve(drill, setting=evolve(drill.setting, name=name, sides=sides)), 1)
    campaign.play_until(game, "plot")
    page = Page(exported(game, "blue", ".html"))
    assert f"The command ship was {name}." in page.text
    assert "b" not in page.tags
    entries = [entry for _, entry in rows(exported(game, "umpire", ".csv"))]
    assert any(entry.removeprefix("'").startswith(name) for entry in entries)
    assert not any(entry.startswith("=") for entry in entries)
    assert Image.open(io.BytesIO(exported(game, "blue", ".gif"))).width <= 240


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "log.csv").write_text("old", encoding="utf-8")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(WriteFailed, match=r"log\.csv: could not be written \(No space left"):
        export("voyage", finished("voyage").view("player"), path)
    assert [each.read_text(encoding="utf-8") for each in tmp_path.iterdir()] == ["old"]


def test_progress_only_rises(tmp_path):
    shares = []
    export("voyage", finished("voyage").view("player"), tmp_path / "a.gif", progress=shares.append)
    assert len(shares) > 2
    assert [0, *shares, 1] == sorted([0, *shares, 1])


def test_an_unknown_suffix_lists_the_known(tmp_path):
    with pytest.raises(BadFile, match=r"\.html, \.pdf, \.gif, \.csv, \.png"):
        export("voyage", finished("voyage").view("player"), tmp_path / "a.doc")
