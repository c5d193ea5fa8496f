"""Screens show a scenario's own house numbers."""

import re

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.catalogue import start
from shipwreck.ui.voyage.report import VoyageReport
from tests.support.campaign import (
    play_until,
)
from tests.support.window import SMALL, Window


def with_house_rule(tmp_path, name, rule):
    (file := tmp_path / "house.toml").write_text(f"{find_scenario(name).read_text()}\n[house]\n{rule}\n")
    return load_scenario(file).scenario


def test_the_worth_of_a_first_report_is_the_houses(tmp_path, path):
    game = start(with_house_rule(tmp_path, "sugar-boat", "score.report_first = 5"), 0)
    window = Window(SMALL).sit(play_until(game, "contact"), path).wait()
    after = int(re.search(r"The report earns (\d+)", window.text)[1])
    assert f"The report earns {5 * after} points" in window.click("Report: First").text


def test_a_loyalty_die_of_any_size_is_drawn(tmp_path, path):
    game = start(with_house_rule(tmp_path, "antioch", "loyalty_die = 100"), 0)
    seen = []
    window = Window(SMALL, on_frame=lambda window: seen.append(window.text)).sit(game, path)
    for _ in range(30):
        if window.scene is not VoyageReport:
            window.press("Enter")
    assert window.scene is VoyageReport
    assert any("Loyalty check" in text for text in seen)
    dice = window.press("Esc").click("Replay the game so far", "Page: Dice").text
    assert "50.5 16.0 mean 2 Loyalty check" in dice
