"""No command's output costs the user a file."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

FLEETS = Path(__file__).parents[2] / "docs" / "fleets.csv"
LINES = {
    "show game.json --png {}": "mine.png",
    "map open-sea.tmx --png {}": "mine.png",
    "batch fleets.csv {}": "mine.csv",
    "report game.json {}": "mine.csv",
}
EXPORTS = [("report game.json {}", f"mine.{ending}") for ending in ("html", "pdf", "gif", "png")]


@pytest.fixture
def voyage(cli):
    shutil.copy(FLEETS, ".")
    cli.text("new antioch game.json --seed 1")
    return cli


@pytest.mark.parametrize(("line", "name"), [*LINES.items(), *EXPORTS])
def test_a_users_file_is_replaced_only_by_force_and_an_output_freely(voyage, line, name):
    line, path = line.format(name), Path(name)
    if path.suffix in (".png", ".gif", ".pdf"):
        Image.new("RGB", (4, 4)).save(path)
    else:
        shutil.copy(FLEETS, path)
    mine = path.read_bytes()
    assert "add --force" in voyage.refused(line)
    voyage.text(f"{line} --force")
    assert path.read_bytes() != mine
    voyage.text(line)


def test_the_demo_leaves_a_users_animation_alone(cli):
    Image.new("RGB", (4, 4)).save("mine.gif")
    assert "add --force" in cli.refused("demo --gif mine.gif")


def test_a_log_and_a_batchs_results_are_different_kinds(voyage):
    voyage.text("report game.json log.csv")
    voyage.text("batch fleets.csv results.csv")
    voyage.refused("batch fleets.csv log.csv")
    voyage.refused("report game.json results.csv")


def test_results_are_known_after_a_spreadsheet_has_saved_them_but_not_with_a_column_added(voyage):
    voyage.text("batch fleets.csv results.csv")
    path = Path("results.csv")
    header = path.read_text("utf-8-sig").splitlines()[0].replace('"', "").replace(",", ";")
    path.write_text(f"{header};my notes\n", "utf-8")
    voyage.refused("batch fleets.csv results.csv")
    path.write_text(f"{header}\n", "utf-8")
    voyage.text("batch fleets.csv results.csv")


@pytest.mark.parametrize("line", [*(f"{line} --force" for line in LINES), "new antioch {}"])
@pytest.mark.parametrize("name", ["out.xlsx", "out.TOML"])
def test_nothing_is_written_under_another_formats_ending(voyage, line, name):
    assert " in " in voyage.refused(line.format(name)).partition(" end")[2]


def test_force_does_not_replace_what_the_command_reads(voyage):
    assert "would replace the fleets" in voyage.refused("batch fleets.csv fleets.csv --force")


def test_a_new_game_keeps_the_backup_of_each_deleted_one(cli):
    backups = []
    for seed in range(3):
        ran = cli.run(f"new antioch game.json --seed {seed}")
        assert (f"now game.json-{seed + 1}.bak" in ran.err) == bool(seed)
        cli.answer("player", "sail")
        backups.append(Path("game.json.bak").read_bytes())
        Path("game.json").unlink()
    assert [Path(f"game.json{n}.bak").read_bytes() for n in ("-2", "-3", "")] == backups
