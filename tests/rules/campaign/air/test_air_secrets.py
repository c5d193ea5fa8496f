"""Twins that differ in Red's aircraft look alike to Blue, to the public and to Blue's computer."""

import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.intel.enemy_estimate import estimate_enemy
from shipwreck.rules.campaign.intel.likelihood import shading
from tests.support.air import AIR_TWINS, air_melee, air_twins, at_dawn, visit
from tests.support.campaign import play_on
from tests.support.twins import Leak, Twins
from tools.trials.campaign_player import RandomPlayer


@pytest.mark.parametrize("secret", AIR_TWINS)
@pytest.mark.parametrize("battles", ["table", "auto"])
def test_the_secret_leaves_no_trace(tmp_path, secret, battles):
    games, orders = air_twins(tmp_path, secret, battles)
    twins = visit(visit(Twins(*games), "blue"), "red", air=orders)
    play_on(twins, *["Kestrel: light; aircraft: strike 1"] * (twins.asking()[0].kind == "battle"))
    assert twins.differ
    for kind in ("search", "air", "plot"):
        assert twins.games[0].view("blue").question.kind == kind
        one, other = (make_bot(game, "blue", "admiral").decide(game.view("blue")) for game in games)
        assert one == other
        assert shading(games[0].view("blue")) == shading(games[1].view("blue"))
        twins.answer("blue", one.text)


def test_the_twins_can_be_told_apart_when_the_direction_differs(tmp_path):
    games = at_dawn(tmp_path), at_dawn(tmp_path, ('at = "E5"', 'at = "H5"'))
    with pytest.raises(Leak):
        visit(visit(Twins(*games), "blue"), "red", air="Hammer: strike E8")


@pytest.mark.parametrize("seed", range(16))
def test_the_shading_never_rules_out_a_true_position(tmp_path, seed):
    game, player = start(air_melee(tmp_path, seed), seed), RandomPlayer(seed)
    while not game.over:
        for side, enemy in (("blue", "red"), ("red", "blue")):
            view, truth = game.view(side), {group.at for group in game.view(enemy).fleet.groups}
            assert truth <= estimate_enemy(view).possible
        player.step(game)
