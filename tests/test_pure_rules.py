import ast
import sys
from pathlib import Path

RULES = Path(__file__).parent.parent / "shipwreck" / "rules"
# Dice come from the game's seed alone.
ALLOWED = (sys.stdlib_module_names | {"attrs"}) - {"random"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_the_rules_import_only_attrs_and_the_standard_library_and_never_random():
    found = {(path.name, name) for path in RULES.rglob("*.py") for name in imports(path)}
    outside = {(file, name) for file, name in found if not name.startswith("shipwreck.rules")}
    assert outside
    assert {(file, name) for file, name in outside if name.split(".")[0] not in ALLOWED} == set()
