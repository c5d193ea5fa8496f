"""PDFs, read back."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from shipwreck.files.campaign.missions import published_missions
from shipwreck.reports.account import exporter_of
from shipwreck.reports.pdf import pdf
from shipwreck.rules.board import Grid
from tests.support import voyage
from tests.support.campaign import board, new_game, play_turn, plot

LONG = "W" * 200


class Printed:
    def __init__(self, data):
        self.reader = PdfReader(BytesIO(data))
        self.pages = [" ".join(page.extract_text().split()) for page in self.reader.pages]
        self.text = " ".join(self.pages)

    def titled(self, title):
        return [page for page in self.pages if page.startswith(title)]


def in_battle(boat="Akula", lair="A2", mission="head-hunter"):
    """Turn 2, with a hidden submarine on each side. The arguments are Red's secrets."""
    game = new_game(
        {"Alpha E8": "Kestrel, Dallas submarine", "Bravo J9": "Osprey light"},
        {"Grom E4": f"Kirov, {boat} submarine", f"Wolf {lair}": "Tango submarine"},
        missions={"blue": "patrol", "red": mission},
    )
    play_turn(game, "Alpha: E7 E6, engage surface")
    return plot(game, "Alpha: E5 E4 E3; Bravo: J10")


@pytest.fixture(scope="module")
def printed():
    game = in_battle()
    return {seat: pdf("campaign", game.view(seat), "letter") for seat in ("blue", "public", "umpire")}


@pytest.fixture(scope="module")
def read(printed):
    return {seat: Printed(data) for seat, data in printed.items()}


def test_a_side_has_its_plots_ships_missions_and_private_sheet(read):
    blue = read["blue"]
    [plots], [sheet] = blue.titled("Plot sheet"), blue.titled("Private battle sheet, E4")
    assert "1 Alpha E8 E7 E6 engage surface Bravo J9 hold engage" in plots
    assert "3 Alpha Bravo" in plots
    assert "Kestrel · Warship · COMMAND SHIP" in blue.titled("Ship records")[0]
    assert "Aggressive patrolling" in blue.titled("Missions and score")[0]
    assert "Dallas · Submarine · HIDDEN: sprinting" in sheet
    assert "Kirov" in sheet


def test_the_public_has_the_shared_sheet_and_the_blank_kit(read):
    public = read["public"]
    [sheet], [labels], [reference] = map(public.titled, ("Shared battle sheet", "Matchbox", "Reference"))
    assert "Kestrel" in sheet
    assert "Dallas" not in public.text
    assert set(board().cells) <= set(labels.split())
    assert [
        sum(card.name in deck for card in published_missions().values()) for deck in public.titled("Mission")
    ] == [7, 7]
    assert "Submarines cruising (plotted 2) yes – yes – yes" in reference
    assert "Cargo, amphibious, supply 2 1 1 0" in reference
    assert "Re-plot d10 1–5: may change the step" in reference


def test_the_umpire_can_finish_the_game(read):
    umpire, kit = read["umpire"], read["public"].pages
    [play] = umpire.titled("Where play stands")
    assert umpire.pages[: len(kit)] == kit
    for fact in "Turn 2 of 3", "Phase: 3 spaces", "Moves first USN", "Battle At E4", "Wolf A2":
        assert fact in play
    assert "Alpha E4 north 3 engage surface 3 E3 E5" in play
    assert "Akula" in umpire.titled("Private battle sheet")[0]
    assert "Head hunter" in umpire.titled("Missions and score")[1]
    assert umpire.titled("The rules")


@pytest.mark.parametrize("seat", ["blue", "public"])
def test_twin_games_print_the_same_bytes(printed, seat):
    twin = in_battle("Victor", "J2", "sub-hunt")
    assert twin.view("umpire") != in_battle().view("umpire")
    assert pdf("campaign", twin.view(seat), "letter") == printed[seat]


def test_the_metadata_is_the_name_and_a_fixed_date(read):
    metadata = dict(read["umpire"].reader.metadata)
    assert metadata.pop("/CreationDate").startswith("D:20000101")
    assert metadata == {"/Title": "Drill", "/Creator": "Shipwreck"}


def test_odd_names_stay_plain_text_on_a_hex_board():
    ships = f"<b>Kirov</b>, =1+1, {{nb}}, {LONG}"
    game = new_game({"Київ E6": ships, f"{LONG} E6": "Osprey"}, chart=board(grid=Grid.HEX))
    blue = Printed(pdf("campaign", game.view("blue"), "a4"))
    for name in "<b>Kirov</b>", "=1+1", "Київ", "{nb}":
        assert name in blue.text
    assert LONG in blue.text.replace(" ", "")
    assert max(map(len, blue.text.split())) < 80
    assert [round(side) for side in blue.reader.pages[0].mediabox[2:]] == [595, 842]


def test_a_solo_game_prints_its_account_and_tells_its_progress():
    view, told = voyage.new_game(1).view("player"), []
    account, report = exporter_of("voyage").account(view), Printed(pdf("voyage", view, "letter", told.append))
    for words in account.summary, *(section.heading for section in account.sections):
        assert words in report.text
    assert 0 < told[0] < told[-1] < 1
    assert report.reader.pages[0].mediabox[2:] == [612, 792]
