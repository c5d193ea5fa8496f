"""The manual agrees with the program, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from shipwreck.cli import main
from shipwreck.files.reading import read_text
from shipwreck.files.rulebook import DiceTable, rulebook
from shipwreck.rules.catalogue import GAMES, procedures
from shipwreck.ui.game.catalogue import screens
from tools.rulebooks import path_of, with_tables

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", read_text(page))


def links(page):
    """Each as its file and its heading."""
    targets = [target.partition("#") for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))]
    return [((page.parent / file).resolve() if file else page, heading) for file, _, heading in targets]


def headings(page):
    titles = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [(to, at) for to, at in links(page) if not to.exists() or (at and at not in headings(to))] == []


@each_page
def test_every_file_of_the_project_that_is_named_exists(page):
    named = re.findall(r"(?<![\w/])(?:tools|tests|assets|docs)/[\w/-]*(?:\.\w+)?", read_text(page))
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_page_and_picture_is_linked():
    assert set((ROOT / "docs").iterdir()) - {to for page in PAGES for to, _ in links(page)} == set()


def test_every_command_flag_and_table_is_described(capsys):
    def help_of(*command):
        assert main([*command, "--help"]) == 0
        return capsys.readouterr().out

    text = read_text(ROOT / "docs" / "commands.md")
    commands = re.findall(r"(?m)^  (\w+) ", help_of().partition("Commands:")[2])
    tables = [procedure.id for game in GAMES for procedure in procedures(game)]
    assert "new" in commands
    for *group, name in [*zip(commands), *(("odds", table) for table in tables)]:
        rows = " ".join(re.findall(rf"(?m)^\| (?:`[\w-]+`, )?`{name}[ `].*", text))
        flags = set(re.findall(r"(?m)^  (--[\w-]+)", help_of(*group, name))) - (
            {"--json"} if group else set()
        )
        assert rows, name
        assert [flag for flag in flags if flag not in rows] == [], name


@pytest.mark.parametrize("page", ["scenarios", "patrol", "voyage"])
def test_the_example_scenario_is_sound(page, tmp_path):
    (example,) = re.findall(r"(?s)```toml\n(game = .*?)```", read_text(ROOT / "docs" / f"{page}.md"))
    (path := tmp_path / "example.toml").write_text(example, encoding="utf-8")
    assert main(["check", str(path)]) == 0


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_shows_every_table_once_in_its_own_section(game):
    shown = [
        (block.id, section.id)
        for section in rulebook(game).sections
        for block in section.blocks
        if isinstance(block, DiceTable)
    ]
    assert sorted(shown) == sorted((id, table.rule) for id, table in screens(game).tables().items())


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_prints_the_tables_that_are_rolled(game):
    assert read_text(path_of(game)) == with_tables(game), "Run tools/rulebooks.py."
