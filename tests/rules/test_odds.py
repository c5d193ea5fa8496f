from fractions import Fraction

import pytest

from shipwreck.rules.dice import Band, Modifier, Table, plain_die
from shipwreck.rules.odds import chain_odds, odds

D6 = plain_die("d6", "Die", 6, "test")
TWO_D6 = Table("2d6", "Dice", 6, tuple(Band(total, total, "") for total in range(2, 13)), "test", dice=2)


def test_odds_merge_the_branches_that_end_alike():
    found = odds(lambda referee: referee.roll(D6, "public") + referee.roll(D6, "public"))
    assert found == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


def test_odds_follow_a_roll_that_only_some_branches_make():
    found = odds(lambda referee: referee.roll(D6, "public") == 6 and referee.roll(D6, "public") > 3)
    assert found == {True: Fraction(1, 12), False: Fraction(11, 12)}


def test_a_modifier_moves_the_odds_and_the_end_rows_take_the_overflow():
    found = odds(lambda referee: referee.roll(D6, "public", modifiers=(Modifier("luck", 4),)))
    assert found == {5: Fraction(1, 6), 6: Fraction(5, 6)}


def test_a_procedure_with_no_dice_is_certain():
    assert odds(lambda referee: "calm") == {"calm": 1}


def test_a_chase_that_can_go_on_for_ever_is_solved_exactly():
    def close(distance, referee):
        ours, theirs = referee.roll(TWO_D6, "public") - 1, referee.roll(TWO_D6, "public")
        return distance + (ours > theirs) - (ours < theirs)

    flag, sail, parted = 0, 2, 3
    found = chain_odds(sail, close, lambda distance: distance in (flag, parted))
    assert found == {flag: Fraction(519841, 1022701), parted: Fraction(502860, 1022701)}


@pytest.mark.parametrize("purse", range(1, 7))
def test_a_fair_gambler_reaches_seven_in_proportion_to_the_purse(purse):
    def bet(coins, referee):
        return coins + (1 if referee.roll(D6, "public") > 3 else -1)

    assert chain_odds(purse, bet, lambda coins: coins in (0, 7))[7] == Fraction(purse, 7)


def test_a_chain_may_start_at_its_end():
    assert chain_odds(0, lambda state, referee: 1, lambda state: True) == {0: 1}


def test_a_chain_with_no_way_out_is_an_error():
    with pytest.raises(ValueError, match="never ends"):
        chain_odds(0, lambda state, referee: 1 - state, lambda state: False)
