"""Real dice and corrections by command."""

from pathlib import Path


def test_real_dice_are_asked_for_checked_and_logged(cli):
    cli.text("new sonar-drill.toml game.json --seed 1 --real-dice")
    cli.first_choices(until="dice")
    (asking,) = cli.json("show game.json")["asking"]
    assert (asking["choices"], asking["table"], asking["dice"]) == (["roll"], "initiative", 1)
    assert "not a face" in cli.refused("answer game.json --as public 11")
    assert "typed in 4" in cli.answer("public", "4")


def test_a_correction_is_saved_and_exported_and_prints_no_secret(drill):
    drill.first_choices(until="search")
    group = drill.json("show game.json --as red")["groups"][0]["name"]
    assert "not one of your groups" in drill.refused(f"correct game.json --as blue 'move {group}: C3'")
    printed = drill.text(f"correct game.json 'move {group}: C3'")
    assert "correction was made" in printed
    assert "C3" not in printed
    assert drill.json("show game.json --as red")["groups"][0]["at"] == "C3"
    drill.text("report game.json --as red red.csv")
    assert "to C3" in Path("red.csv").read_text(encoding="utf-8-sig")


def test_only_a_campaign_is_corrected(cli):
    cli.text("new breakdown-log log.json")
    assert "Only a campaign" in cli.refused("correct log.json reopen")
