"""Exporting from the menu."""

import threading

import pytest

from shipwreck.reports import exports
from tests.support import voyage
from tests.support.campaign import new_game, play_until
from tests.support.window import Window


def hot_seat(folder):
    return Window().sit(new_game(), folder / "game.json")


def seats_offered(window):
    return [copy.view.seat for copy in window.app.scene.copies]


def test_a_side_exports_only_behind_its_own_curtain(tmp_path, home):
    window = hot_seat(tmp_path).click("Menu", "Export")
    assert seats_offered(window) == ["public"]
    window.press("Esc", "Enter").click("Menu", "Export")
    assert seats_offered(window) == ["blue", "public"]
    window.click("Format: CSV", "Write the file")
    assert "It was written to" in window.text
    log = (home / "exports" / "usn-drill.csv").read_text(encoding="utf-8")
    assert "Kestrel" in log
    assert "Kirov" not in log
    window.press("F2").click("Menu", "Export")
    assert seats_offered(window) == ["public"]


def test_the_truth_is_offered_with_the_final_score(tmp_path):
    window = Window().sit(play_until(new_game(turns=1)), tmp_path / "game.json").press("Enter")
    assert seats_offered(window.click("Export")) == ["umpire", "public"]


def test_a_bad_path_can_be_mended_and_nothing_is_replaced_unasked(tmp_path):
    (old := tmp_path / "old.csv").write_text("old", "utf-8")
    window = Window().sit(voyage.new_game(1), tmp_path / "game.json").click("Menu", "Export")
    window.click("File").type(str(tmp_path / "nowhere" / "log.csv")).press("Enter")
    assert "could not be written" in window.app.scene.problem
    window.press("Ctrl+A").type(str(old)).press("Enter")
    assert "not an earlier output" in window.app.scene.problem
    assert old.read_text("utf-8") == "old"


def test_an_earlier_export_is_replaced_once_the_player_agrees(tmp_path):
    game = voyage.new_game(1)
    exports.export("voyage", game.view("player"), old := tmp_path / "old.csv")
    whole = old.read_bytes()
    old.write_bytes(header := whole.splitlines()[0])
    window = Window().sit(game, tmp_path / "game.json").click("Menu", "Export")
    assert "Replace the file?" in window.click("File").type(str(old)).press("Enter").text
    window.press("Esc")
    assert old.read_bytes() == header
    window.press("Enter").click("Replace it")
    assert old.read_bytes() == whole


def test_a_path_may_be_pasted_in_quotation_marks(tmp_path):
    window = Window().sit(voyage.new_game(1), tmp_path / "game.json").click("Menu", "Export")
    window.click("File").type(f' "{tmp_path / "my log.csv"}"').press("Enter")
    assert (tmp_path / "my log.csv").exists()


def test_a_bare_name_goes_in_the_usual_folder(tmp_path, home):
    window = Window().sit(voyage.new_game(1), tmp_path / "game.json").click("Menu", "Export")
    window.click("File").type("mine").click("Format: CSV", "Write the file")
    assert (home / "exports" / "mine.csv").exists()


@pytest.mark.parametrize("key", ["Esc", "F2"])
def test_an_export_that_is_cancelled_or_curtained_writes_nothing(key, tmp_path, monkeypatch):
    begun, go, workers = threading.Event(), threading.Event(), []

    def slow_png(game, view):
        workers.append(threading.current_thread())
        begun.set()
        go.wait(5)
        return b"picture"

    monkeypatch.setattr(exports, "view_png", slow_png)
    window = hot_seat(tmp_path).press("Enter").click("Menu", "Export")
    window.click("File").type(str(tmp_path / "chart.png")).tap("Enter")
    assert begun.wait(5)
    window.frame(seconds=1)
    window.tap(key)
    go.set()
    workers[0].join(5)
    assert not (tmp_path / "chart.png").exists()


def test_a_path_may_come_with_the_quotes_that_windows_copies(tmp_path):
    window = Window().sit(voyage.new_game(1), tmp_path / "game.json").click("Menu", "Export")
    window.click("File").type(f'"{tmp_path / "my log.csv"}"').press("Enter")
    assert (tmp_path / "my log.csv").exists()
