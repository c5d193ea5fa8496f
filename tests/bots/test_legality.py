"""Every level plays every kind of game to its end, and no answer is ever refused."""

import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.play.simulation import play_out
from shipwreck.rules.board import Board, Grid, Lane, Layout, Terrain, space_name
from tests.support.campaign import board, new_game, play_on, plot

BLUE = {"Alpha": "Yorktown ticonderoga, Caron spruance, Stark perry light", "no": "Dallas los-angeles"}
RED = {"Grom": "Kirov kirov, Udaloy udaloy", "Volk": "K-525 oscar, K-502 victor-iii heavy"}
LEVELS = ("random", "scripted", "admiral")


def open_sea(size, land=""):
    spaces = [space_name(column, row) for row in range(size) for column in range(size)]
    terrain = tuple(Terrain.LAND if space in land.split() else Terrain.DEEP for space in spaces)
    lanes = (Lane("North", "red", ("B1", "C1")), Lane("South", "blue", (f"C{size}",)))
    return Board(Layout(Grid.SQUARE, size, size), terrain, lanes)


GAMES = {
    "hex": {"chart": board(grid=Grid.HEX), "helicopter_clocks": True},
    "diagonals": {"diagonals": True, "replot_die": 6},
    "simultaneous": {"movement": "simultaneous", "chart": open_sea(6), "cruising_finds_cruising": True},
    "large": {"chart": open_sea(20), "turns": 3},
    "two seas": {"chart": open_sea(6, land="A3 B3 C3 D3 E3 F3")},
    "open table": {"chart": open_sea(6), "open_table": True},
    "placed": {"blue": {"Alpha E5": "Kestrel, Tub cargo"}, "red": {"Grom E5": "Kirov kirov crippled, Akula"}},
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_no_answer_is_refused(name, level):
    usual = {"blue": BLUE, "red": RED, "turns": 6, "missions": {"blue": 7, "red": 3}}
    game = new_game(**usual | GAMES[name], battles="auto", flagships={"blue": None, "red": None})
    play_out(game, {"blue": level, "red": level})
    assert game.over


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_briefs_for_the_tabletop_and_plays_on_with_no_ships(level):
    game = plot(new_game({"Wolf E6": "Dallas submarine"}, {"Grom E5": "Kirov"}), blue="Wolf: E5")
    while not game.asking("public"):
        game.answer(game.asking()[0].seat, "no")
    game.answer("public", "table")
    for seat in ("blue", "red"):
        game.answer(seat, make_bot(game, seat, level).decide(game.view(seat)).text)
    play_on(game, "Dallas: sunk; Kirov: sunk")
    assert not list(game.view("umpire").groups)
    assert play_out(game, {"blue": level, "red": level}).outcome == "draw"
