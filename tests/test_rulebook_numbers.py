"""The rulebook gives a scenario's own numbers, in prose and in every table."""

import re
from io import BytesIO
from pathlib import Path

import attrs
import pytest
from attrs import evolve
from pypdf import PdfReader

from shipwreck.files.rulebook import Grid, Passage, parse_rulebook, rulebook_text
from shipwreck.files.scenarios import load_scenario
from shipwreck.reports.campaign.paper.reference import rules
from shipwreck.reports.printing.pages import Pages
from shipwreck.reports.rulebook import rulebook_for, with_numbers
from shipwreck.rules.catalogue import GAMES, import_from_game, start
from shipwreck.rules.dice import Mark
from tests.support.window import Window
from tools.rulebooks import shipped_terms

OWN = Path(__file__).parent / "data" / "own-numbers.toml"

# House numbers on which the rulebook is silent, by the start of their paths.
UNTOLD = {
    "campaign": (
        "battle.advice",
        "battle.guns.shots",
        "battle.missiles.reach",
        "battle.missiles.shots",
    ),
    "cruise": tuple(
        f"strangers.{key}"
        for key in ["few_warships", "in_port", "many_warships", "sails_an_escort", "several", "very_large"]
    ),
    "patrol": (
        *("boats.battery_an_hour", "boats.fuel_a_day", "forces.knots"),
        *("enemy.forces_a_traffic", "enemy.hint_hexes", "enemy.hint_on"),
        *("sea.charge_an_hour", "sea.charging_fuel_a_day", "sea.reserve"),
    ),
    "voyage": ("ap",),
}
# Numbers in house rules that no house number changes, by section.
FIXED = {
    "campaign": {},
    "cruise": {"paragraphs": set(range(1, 51)), "ports": {6}},
    "patrol": {"score": {1}, "torpedoes": {1, 6}},
    "voyage": {},
}


def changes(value, path=""):
    """The path of each number in the value, with a copy in which that one number differs."""
    if type(value) is int:
        yield path, value - 1 if value > 1 else value + 1
    elif isinstance(value, tuple):
        for n, item in enumerate(value):
            for where, new in changes(item, path):
                yield where, (*value[:n], new, *value[n + 1 :])
    elif attrs.has(type(value)):
        for name, item in attrs.asdict(value, recurse=False).items():
            for where, new in changes(item, f"{path}.{name}".lstrip(".")):
                yield where, evolve(value, **{name: new})


@pytest.mark.parametrize("game", GAMES)
def test_every_house_number_changes_the_book_unless_the_book_is_silent_on_it(game):
    terms, text = shipped_terms(game), rulebook_text(game)
    tables = import_from_game("rules", game, "tables", "rulebook_tables")
    options = [terms.options] if game == "campaign" else []

    def book(house):
        return with_numbers(text, game, evolve(terms, house=house)), tables(house, *options)

    usual, told, paths = book(terms.house), set(), set()
    for path, house in changes(terms.house):
        paths.add(path)
        if path not in told and not path.startswith(UNTOLD[game]) and book(house) != usual:
            told.add(path)
    assert sorted(path for path in paths - told if not path.startswith(UNTOLD[game])) == []


@pytest.mark.parametrize("game", GAMES)
def test_no_house_rule_has_a_number_that_is_not_marked(game):
    text = re.sub(r"<data .*?</data>|<!-- grid: .*\n(\|.*\n)*", "", rulebook_text(game))
    found = {}
    for section in parse_rulebook(text).sections:
        ours = [b.text for b in section.blocks if isinstance(b, Passage) and b.mark is Mark.HOUSE]
        rows = (" ".join(row) for b in section.blocks if isinstance(b, Grid) for row in b.rows)
        ours += [row for row in rows if row.startswith("[house]") or section.id == "score"]
        # Dice, years and a cruise's paragraphs are names.
        words = re.sub(r"\(\d+\)|\b19\d\d\b", "", " ".join(ours))
        if numbers := set(map(int, re.findall(r"\b\d+\b", words))) - FIXED[game].get(section.id, set()):
            found[section.id] = numbers
    assert found == {}


def test_the_printed_rules_have_the_scenarios_numbers():
    pages = Pages("a4", "Own numbers")
    rules(pages, load_scenario(OWN).scenario.setting)
    text = " ".join(" ".join(p.extract_text() for p in PdfReader(BytesIO(pages.pdf.output())).pages).split())
    assert "By class 1–3" in text
    assert "On 1 to 6 it is under way with heavy damage. On 7 or 8 roll again" in text
    assert "quarter speed 2" in text


def own_campaign():
    return start(load_scenario(OWN).scenario, 1)


def with_house(game, change):
    scenario = shipped_terms(game)
    return start(evolve(scenario, house=change(scenario.house)), 1)


@pytest.mark.parametrize(
    ("game", "rule", "says"),
    [
        (own_campaign, "Fire", "By class 1–3"),
        (lambda: with_house("cruise", lambda h: evolve(h, calendar=44)), "Seatime", "At 44 the season"),
        (lambda: with_house("voyage", lambda h: evolve(h, zone_ap=2)), "The route", "costs 2 AP"),
        (
            lambda: with_house("patrol", lambda h: evolve(h, refits=evolve(h.refits, days=1))),
            "A career",
            "takes 1 day,",
        ),
    ],
)
def test_the_window_has_the_scenarios_numbers(game, rule, says, tmp_path):
    window = Window().sit(game(), tmp_path / "game.json")
    assert says in window.click("Menu", "Rulebook", rule).text


def test_a_scenarios_names_stay_text():
    scenario, name = shipped_terms("cruise"), '*A* | <data value="x">b</data> [c](d) &amp; \\'
    ships = (evolve(scenario.ships[0], name=name),)
    sections = {each.id: each for each in rulebook_for("cruise", evolve(scenario, ships=ships)).sections}
    grid = next(block for block in sections["squadron"].blocks if isinstance(block, Grid))
    assert grid.rows[1] == (name, "Heavy frigate", "Good", "Never")
