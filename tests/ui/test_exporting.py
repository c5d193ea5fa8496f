"""Exporting from the menu."""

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
    assert "Replace the file?" in window.text
    window.press("Esc")
    assert old.read_text("utf-8") == "old"
    window.press("Enter", "Enter")
    assert "Entry" in old.read_text(encoding="utf-8")


def test_a_bare_name_goes_in_the_usual_folder(tmp_path, home):
    window = Window().sit(voyage.new_game(1), tmp_path / "game.json").click("Menu", "Export")
    window.click("File").type("mine").click("Format: CSV", "Write the file")
    assert (home / "exports" / "mine.csv").exists()
