"""The tabletop's set-up diagram, on screen and on paper, and what comes first on the private sheet."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from shipwreck.files.settings import Settings, load_settings, save_settings
from shipwreck.reports.campaign.paper.ships import battle_sheet
from shipwreck.reports.campaign.table_plan import table_plan
from shipwreck.reports.printing.pages import Pages
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet
from tests.support.campaign import new_game, play_on, play_turn
from tests.support.window import SMALL, Window

BLUE, RED = {"Alpha E6": "Kestrel, Dallas submarine"}, {"Grom E5": "Kirov"}
LURKING = RED | {"Wolf D5": "Akula submarine"}


def on_the_table(red=RED, plot="hold"):
    game = play_turn(new_game(BLUE, red, movement="simultaneous"), "Alpha: E5", plot)
    return play_on(game, "range 25", "table")


def plan(game, seat="public", **settings):
    view = game.view(seat)
    return table_plan(view.setting, view.sheet, Settings(**settings))


def printed(game, seat, private):
    pages, view = Pages("a4", "Drill"), game.view(seat)
    battle_sheet(pages, view.setting, view.sheet, "", private=private)
    return bytes(pages.pdf.output())


@pytest.mark.parametrize(
    ("unit", "length", "miles", "distance", "scale"),
    [
        ("in", 1, 2, "12.5 inches", "1 inch to 2 miles"),
        ("in", 1, 25, "1 inch", "1 inch to 25 miles"),
        ("in", 4, 1, "100 inches", "4 inches to 1 mile"),
        ("cm", 5, 3, "41.7 cm", "5 cm to 3 miles"),
    ],
)
def test_the_range_is_measured_at_the_clubs_scale(unit, length, miles, distance, scale):
    drawn = plan(on_the_table(), table_unit=unit, table_length=length, table_miles=miles)
    assert (drawn.distance, drawn.miles, drawn.scale) == (distance, "25 miles", scale)


@pytest.mark.parametrize(
    ("start", "north", "directions"),
    [("E4", 1, [1, -1]), ("D5", 1j**0.5, [1j**0.5, 1j**1.5]), ("E6", -1j, [-1j, -1j])],
)
def test_the_sides_close_on_their_headings_or_else_sail_abreast(start, north, directions):
    drawn = plan(on_the_table({f"Grom {start}": "Kirov"}, "Grom: E5"))
    assert drawn.north == pytest.approx(north)
    assert [placing.direction for _, (placing,) in drawn.ends] == pytest.approx(directions)


def test_a_hidden_submarine_changes_neither_the_shared_diagram_nor_her_owners_north(tmp_path):
    games = on_the_table(), on_the_table(LURKING, "Wolf: E5")
    assert [placing.groups for placing in plan(games[1], "red").ends[1][1]] == ["Grom", "Wolf"]
    assert plan(games[1], "red").north == plan(games[0]).north
    for seat, private in ("public", False), ("umpire", False), ("blue", True):
        assert printed(games[0], seat, private) == printed(games[1], seat, private)
    one, other = (Window(SMALL).sit(g, tmp_path / f"{n}.json").press("Enter") for n, g in enumerate(games))
    assert "12.5 inches" in one.text
    assert one.pixels == other.pixels


def test_the_scale_is_set_from_the_diagram_and_kept(path):
    window = Window(SMALL).sit(on_the_table(), path).press("Enter").click("Table scale", "Unit: cm")
    window.tab_to("table_length").type("10").tab_to("table_miles").type("0").press("Esc")
    assert "250 cm" in window.text
    assert (load_settings().table_length, load_settings().table_miles) == (10, 1)


def test_the_private_sheet_starts_with_the_hidden_submarine_and_her_orders(path):
    game = on_the_table()
    window = Window(SMALL).sit(game, path).press("Enter", "1", "Enter")
    assert window.scene is PrivateSheet
    save_settings(Settings(table_unit="cm"))
    paper = PdfReader(BytesIO(printed(game, "blue", True))).pages[0].extract_text()
    assert "12.5 cm" in paper
    for text in window.text, paper:
        assert max(text.index("Dallas"), text.index("Orders: attack")) < text.index("Kestrel")
