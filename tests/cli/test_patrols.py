import pytest


def test_a_patrol_is_begun_shown_and_answered_to_its_end(cli):
    cli.text("new mindanao game.json --seed 1 --option breakdowns=simple")
    shown = cli.json("show game.json")
    assert (shown["game"], shown["seat"], shown["forces"]) == ("patrol", "player", [])
    assert (shown["boat"]["fuel"], shown["boat"]["torpedoes"]) == (100, 12)
    assert cli.json("show game.json --as umpire")["forces"]
    assert "Speed standard." in cli.answer("player", "speed standard; wait 1")
    assert cli.json("show game.json")["turn"] == 2
    assert "Safe home" in cli.answer("player", "home")
    ended = cli.json("show game.json")
    assert (ended["over"], ended["record"][0]["ending"]) == (True, "home")


@pytest.mark.parametrize(
    ("name", "answer", "reason"),
    [("sugar-boat", "speed flank", "standard"), ("breakdown-log", "fuel 130%", "from 0 to 100")],
)
def test_a_bad_answer_is_refused_with_the_reason(cli, name, answer, reason):
    cli.text(f"new {name} game.json")
    assert reason in cli.refused(f"answer game.json --as player '{answer}'")


def test_a_scenario_with_an_unknown_place_is_refused(cli, tmp_path):
    (tmp_path / "mine.toml").write_text(
        'game = "patrol"\nmap = "pacific"\n[[patrols]]\nsails = 1943-01-01\nbase = "Midwya"\n'
        'task = "hunt"\nplace = "Empire Waters"\nboat = { name = "Mine", type = "fleet" }\n',
        encoding="utf-8",
    )
    assert "Did you mean 'Midway'?" in cli.refused("new mine.toml game.json")


def test_patrols_are_simulated(cli):
    result = cli.json("simulate sugar-boat --games 2 --seed 1 --jobs 1")
    assert list(result["outcomes"]) == ["returned", "lost"]
    assert (sum(result["outcomes"].values()), result["bots"]) == (2, {"player": "careful"})


def test_a_finished_patrol_is_told_endorsed_and_put_on_the_roll(cli):
    assert cli.json("captains") == {"captains": []}
    cli.text("new mindanao game.json --seed 1")
    told = cli.answer("player", "home")
    shown = cli.json("show game.json")
    assert "The admiral's endorsement: Idle." in told
    assert shown["record"][0]["story"][0] in " ".join(told.split())
    assert shown["crew"]["captain"] in cli.text("captains")
    cli.text("new sugar-boat same-seed.json --seed 1")
    cli.text("answer same-seed.json --as player home")
    assert len(cli.json("captains")["captains"]) == 2
