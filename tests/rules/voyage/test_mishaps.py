import pytest

from shipwreck.rules.voyage.events import Ending, LoyaltyChecked, Struck
from shipwreck.rules.voyage.fleet import Rounding, read_fleet
from shipwreck.rules.voyage.mishaps import Mishap
from tests.support.voyage import sail

STORM, REEF, WIND, OMENS, MUTINY, COLLISION = range(1, 7)
PASS = 1
ONE_OF_EACH = "XT=1, T=1, HT=1, XW=1, W=1, HW=1"


def mishap(plan, *faces, **options):
    """The end of a voyage of one zone, in which there is a mishap."""
    return sail(f"to Quay; {plan}", 1, *faces, **options)[0]


@pytest.mark.parametrize("face", range(2, 7))
def test_only_a_one_is_a_mishap(face):
    _, told = sail("to Quay", face)
    assert not any(isinstance(event, Struck) for event in told)


@pytest.mark.parametrize(
    ("plan", "faces", "kind", "units", "ap", "checked"),
    [
        ("nav 2", (STORM, 3, 4, PASS), Mishap.STORM, 5, 3, True),
        ("nav 3", (STORM, 1, 1, PASS), Mishap.STORM, 10, 3, True),
        ("nav 0", (STORM, 6, 6), Mishap.STORM, 0, 3, False),
        ("nav 2", (REEF, 5), Mishap.REEF, 7, 3, False),
        ("nav 2", (REEF, 1), Mishap.REEF, 10, 3, False),
        ("nav 1", (WIND, 3), Mishap.WIND, 10, 1, False),
        ("nav 1", (WIND, 4), Mishap.WIND, 10, 0, False),
        ("nav 1", (WIND, 5, 3, PASS), Mishap.WIND, 8, 0, True),
        ("nav 3", (WIND, 1), Mishap.WIND, 10, 3, False),
        ("nav 3; ap 1", (WIND, 3), Mishap.WIND, 10, 0, False),
        ("nav 0", (OMENS, PASS), Mishap.OMENS, 10, 2, True),
        ("ap 1", (OMENS, PASS), Mishap.OMENS, 10, 0, True),
        ("nav 6", (MUTINY,), Mishap.MUTINY, 9, 3, False),
        *(("nav 6", (COLLISION, odd), Mishap.COLLISION, 9, 3, False) for odd in (1, 3, 5)),
        *(("nav 6", (COLLISION, even), Mishap.COLLISION, 10, 3, False) for even in (2, 4, 6)),
    ],
)
def test_each_mishap_and_each_clamp_on_ten_units_with_three_ap_left(plan, faces, kind, units, ap, checked):
    end, told = sail(f"to Quay; {plan}", 1, *faces)
    [struck] = [event for event in told if isinstance(event, Struck)]
    assert (struck.mishap, struck.lost.size, struck.ap) == (kind, 10 - units, ap)
    assert (end.fleet.size, end.clock.ap) == (units, ap)
    assert 0 <= struck.percent <= 100
    assert any(isinstance(event, LoyaltyChecked) for event in told) == checked
    assert end.ending is (Ending.ARRIVED if units else Ending.LOST)


@pytest.mark.parametrize(
    ("faces", "order"),
    [
        ((REEF, 1), "XT XW T W HT HW"),
        ((MUTINY,), "XT T HT XW W HW"),
        ((COLLISION, 1), "HT HW T W XT XW"),
    ],
)
def test_each_order_of_loss(faces, order):
    fleet, taken = read_fleet(ONE_OF_EACH), []
    while fleet.size:
        end = mishap(f"fleet {fleet.text}", *faces, rounding=Rounding.UP)
        fleet = end.fleet
        taken += end.lost.units
    assert taken == order.split()


def test_a_large_loss_uses_up_each_type_in_turn():
    end = mishap("fleet XT=2, T=2, HT=2, XW=1, W=2, HW=1", STORM, 3, 3, PASS)
    assert end.fleet == read_fleet("HT=2, W=1, HW=1")


@pytest.mark.parametrize(
    ("units", "nearest", "down", "up"),
    [(14, 1, 1, 2), (15, 2, 1, 2), (25, 3, 2, 3), (4, 0, 0, 1), (20, 2, 2, 2)],
)
def test_a_tenth_is_rounded_as_the_option_says(units, nearest, down, up):
    lost = [mishap(f"fleet W={units}", REEF, 1, rounding=each).lost.size for each in Rounding]
    assert lost == [nearest, down, up]


@pytest.mark.parametrize(
    ("fleet", "faces", "troops"),
    [
        (ONE_OF_EACH, (MUTINY,), 500),
        (ONE_OF_EACH, (COLLISION, 1), 300),
        ("XT=1, HW=1", (COLLISION, 1), 600),
        ("XT=1, HW=1", (MUTINY,), 0),
    ],
)
def test_troops_are_lost_with_the_capacity_that_carried_them(fleet, faces, troops):
    assert mishap(f"fleet {fleet}; troops 600", *faces).troops == troops


@pytest.mark.parametrize(("faces", "highest"), [((STORM, 1, 1), 7), ((WIND, 6, 1), 7), ((OMENS,), 9)])
def test_loyalty_passes_at_or_under_and_nav_counts_for_omens_only(faces, highest):
    assert mishap("nav 2", *faces, highest).ending is Ending.ARRIVED
    assert mishap("nav 2", *faces, highest + 1).ending is Ending.TURNED_BACK
