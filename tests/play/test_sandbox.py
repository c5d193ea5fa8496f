"""The scenes of How movement works show what their words say, and so do the changes that they suggest."""

from random import Random

import pytest

from shipwreck.files.campaign.exercises import exercises
from shipwreck.play.campaign.sandbox import Sandbox
from shipwreck.rules.campaign.events import Met, Stepped
from shipwreck.rules.campaign.forces import Order
from shipwreck.rules.campaign.setting import Movement


def scene(number):
    return Sandbox(exercises()[number - 1])


def story(sandbox, movement=Movement.PHASED):
    """Each step as 'Alpha C5', each battle as '×' and each other meeting as '!'."""
    events = (entry.event for entry in sandbox.play(movement)[1])
    return ", ".join(
        f"{event.group} {event.end}" if isinstance(event, Stepped) else "×" if event.is_battle else "!"
        for event in events
        if isinstance(event, Stepped | Met)
    )


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (1, "Burya A2, Burya B2, Alpha C5, Alpha C4, Grom D2, Grom D3, Bravo D5, Burya B3, Alpha C3"),
        (2, "Alpha D5, Alpha D4, ×, Burya D5, Burya E5, Grom C4, Alpha D3"),
        (3, "Alpha C3, ×, Grom C4"),
        (4, "Alpha C5, Alpha C4, !, Alpha C3"),
        (5, "Wolf C4, Wolf C3, Volk C2, Volk C3, !"),
        (6, "Alpha C5, Alpha C4, Burya D5, Burya C5, Grom C4, ×, Alpha C5, ×"),
        (7, "Alpha C5, Alpha C4, Grom C5, Grom D5, Alpha C3"),
    ],
)
def test_a_scene_plays_as_it_says(number, expected):
    assert story(scene(number)) == expected


def test_the_suggested_changes_turn_out_as_promised():
    swap = scene(3)
    swap.move_first("red")
    assert story(swap) == "Grom C4, ×, Alpha C3"

    listening, ambush = scene(4), scene(4)
    listening.fit_sonar("Alpha", 3)
    ambush.give_order("Volk", Order.ENGAGE)
    assert story(listening) == story(ambush) == "Alpha C5, Alpha C4, ×, Alpha C3"

    stalk = scene(5)
    stalk.place("Wolf", "C4")
    stalk.take_back("Wolf")
    assert story(stalk) == "Volk C2, Volk C3, Wolf C3, ×"

    spent = scene(6)
    spent.step("Alpha", "C3")
    assert story(spent).endswith("Grom C4, ×")

    both = scene(7)
    assert story(both, Movement.SIMULTANEOUS).startswith("Alpha C5, Grom C5, ×")
    both.place("Grom", "C4")
    both.take_back("Grom")
    assert ("×" in story(both), "×" in story(both, Movement.SIMULTANEOUS)) == (True, False)


def test_a_moved_group_brings_its_plot_as_far_as_the_coast():
    sandbox = scene(1)
    sandbox.place("Alpha", "A5")
    assert sandbox.group("Alpha").route == ("A4",)
    sandbox.place("Alpha", "A3")
    assert sandbox.group("Alpha").at == "A5"


@pytest.mark.parametrize("seed", range(14))
def test_whatever_is_changed_the_turn_can_be_played(seed):
    dice, sandbox = Random(seed), scene(seed % 7 + 1)
    spaces = list(sandbox.now.setting.board.cells)
    for _ in range(10):
        name = dice.choice(sandbox.now.groups).name
        sandbox.place(name, dice.choice([*spaces, *(group.at for group in sandbox.now.groups)] * 9))
        sandbox.step(name, dice.choice([*sandbox.offers(name), dice.choice(spaces)]))
        sandbox.retreat(None)
        steps = sum(len(group.route) for group in sandbox.now.groups)
        for movement in Movement:
            assert sum(isinstance(entry.event, Stepped) for entry in sandbox.play(movement)[1]) == steps
