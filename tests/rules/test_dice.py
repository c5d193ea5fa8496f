from collections import Counter
from fractions import Fraction

import pytest

from shipwreck.rules.dice import Band, Mark, Modifier, Table, handful, throw
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.procedures import DiceOnlyReferee

BANDS = (Band(6, "low", "low"), Band(7, "seven", "seven"), Band(12, "high", "high"))
TABLE = Table("test", "Test", 6, BANDS, "test", dice=2)


def test_a_throw_depends_only_on_its_seed_and_key():
    assert throw("1", "a", 8, 10) == throw("1", "a", 8, 10)
    assert len({throw("1", "a", 8, 10), throw("1", "b", 8, 10), throw("2", "a", 8, 10)}) == 3


def test_every_pair_of_faces_is_about_as_likely():
    counts = Counter(throw("seed", str(key), 2, 6) for key in range(7200))
    assert set(counts) == {(one, other) for one in range(1, 7) for other in range(1, 7)}
    assert all(150 < count < 250 for count in counts.values())


def test_a_table_knows_its_chances():
    assert TABLE.chances() == {"low": Fraction(15, 36), "seven": Fraction(6, 36), "high": Fraction(15, 36)}
    assert TABLE.chances(6) == {"high": 1}


def test_the_end_rows_are_open_only_where_a_modifier_can_reach_past_them():
    modified = Table(
        "test", "Test", 6, BANDS, "test", dice=2, modifiers=(Modifier("a", -1), Modifier("b", 1))
    )
    assert [TABLE.span(band) for band in BANDS] == ["2–6", "7", "8–12"]
    assert [modified.span(band) for band in BANDS] == ["6 or less", "7", "8 or more"]


def test_given_faces_are_used_in_order_and_the_rest_are_rolled():
    dice = DiceOnlyReferee("1", [3, 4, 6])
    assert dice.roll(TABLE, "public") == "seven"
    dice.roll(TABLE, "public")
    assert (dice.rolls[1].faces[0], len(dice.rolls[1].faces), dice.unused) == (6, 2, [])


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(ShipwreckError, match="has no 7"):
        DiceOnlyReferee("1", [7]).roll(TABLE, "public")


def test_a_handful_too_large_for_any_scenario_is_refused_before_it_is_built():
    assert len(handful("guns", "Guns", 500 * 30, 10, 3, "fire", Mark.HOUSE).bands) == 15_001
    with pytest.raises(ValueError, match="too many"):
        handful("guns", "Guns", 10**9, 10, 3, "fire", Mark.HOUSE)
