import multiprocessing

import pytest

from shipwreck.cli.workers import each_seed

QUICK = "simulate norwegian-sea --games 4 --seed 7 --bot blue=scripted --bot RED=Random"


def test_a_seed_gives_the_same_result_with_any_number_of_workers(cli):
    result = cli.json(f"{QUICK} --jobs 1")
    assert result == cli.json(f"{QUICK} --jobs 2")
    assert list(result["outcomes"]) == ["blue", "red", "draw"]
    assert sum(result["outcomes"].values()) == result["games"] == 4
    assert result["actions"] > 400
    assert result["bots"] == {"blue": "scripted", "red": "random"}


def test_rates_have_intervals_and_battles_are_built_in_whatever_the_scenario_says(cli):
    text = cli.text("simulate sonar-drill.toml --games 1 --option battles=table")
    assert "blue=admiral, red=admiral" in text
    assert "100.0%   20.7% to 100.0%" in text


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--games 0", "--games"),
        ("--games 1 --jobs 0", "--jobs"),
        ("--games 1 --bot admiral", "'=' is missing"),
        ("--games 1 --bot umpire=admiral", "Choose from: blue, red"),
        ("--games 1 --bot red=admirel", "Did you mean 'admiral'?"),
    ],
)
def test_bad_flags_are_refused(cli, flags, message):
    assert message in cli.refused(f"simulate norwegian-sea {flags}")


def test_an_interrupt_ends_the_workers():
    def interrupted():
        with each_seed(abs, range(1000), jobs=2):
            assert len(multiprocessing.active_children()) == 2
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert not multiprocessing.active_children()
