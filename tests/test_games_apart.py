"""What each part of the package may know. import-linter checks the order of the layers."""

import ast
import sys
from functools import cache
from pathlib import Path

from shipwreck.rules.catalogue import GAMES

PACKAGE = Path(__file__).parent.parent / "shipwreck"
CATALOGUE = "rules/catalogue.py"
# The menus open the campaign's editor, and put a dropped map or fleet into it.
KNOW_THE_CAMPAIGN = ("ui/editor/", "ui/menus/dropping.py", "ui/menus/new_game.py")
# Only the campaign is played on phones.
CAMPAIGN_ONLY = "web/"


@cache
def modules():
    """Each file's imports and strings."""
    found = {}
    for path in PACKAGE.rglob("*.py"):
        imports, strings = found[path.relative_to(PACKAGE).as_posix()] = set(), set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imports |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imports |= {f"{node.module}.{alias.name}" for alias in node.names}
            elif isinstance(node, ast.Constant):
                strings.add(node.value)
    return found


def game_of(parts):
    """Of a layer and what follows it."""
    return set(parts[1:2]) & set(GAMES)


def test_the_rules_import_only_attrs_and_the_standard_library_and_never_random():
    names = {
        name for file, (imports, _) in modules().items() if file.startswith("rules/") for name in imports
    }
    outside = {name.split(".")[0] for name in names if not name.startswith("shipwreck.rules.")}
    assert "attrs" in outside
    # Dice come from the game's seed alone.
    assert outside <= (sys.stdlib_module_names | {"attrs"}) - {"random"}


def test_no_rule_reaches_a_game_through_the_catalogue():
    users = {
        file for file, (imports, _) in modules().items() if any(".rules.catalogue" in n for n in imports)
    }
    assert users
    assert not {file for file in users if file.startswith("rules/")}


def test_no_game_imports_another_and_no_shared_module_imports_or_names_one():
    strays = {}
    for file, (imports, strings) in modules().items():
        known = {
            game for name in imports if name.startswith("shipwreck.") for game in game_of(name.split(".")[1:])
        }
        own = {"campaign"} if file.startswith(CAMPAIGN_ONLY) else game_of(file.split("/"))
        if not own and file != CATALOGUE:
            known |= strings & set(GAMES)
        if file.startswith(KNOW_THE_CAMPAIGN):
            known -= {"campaign"}
        if known - own:
            strays[file] = known - own
    assert strays == {}
