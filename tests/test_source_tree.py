"""The source stays easy to find one's way in: no import circles, no crowded folders, no ways round a view."""

import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent
MOST_MODULES = 24


def find_circle(graph):
    """The modules of one circle of imports, or an empty list."""
    try:
        TopologicalSorter({m: graph.find_modules_directly_imported_by(m) for m in graph.modules}).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_modules_import_each_other_in_a_circle():
    # grimp counts imports inside functions and under TYPE_CHECKING too.
    graph = grimp.build_graph("shipwreck", cache_dir=None)
    assert find_circle(graph) == []


def test_no_source_folder_is_crowded():
    files = [path for top in ("shipwreck", "tools") for path in (ROOT / top).rglob("*.py")]
    counts = Counter(path.parent.relative_to(ROOT).as_posix() for path in files)
    assert {folder for folder, count in counts.items() if count > MOST_MODULES} == set()


def test_no_front_end_touches_the_whole_truth():
    fronts = [
        path for path in (ROOT / "shipwreck").rglob("*.py") if "play" not in path.relative_to(ROOT).parts
    ]
    assert [path for path in fronts if re.search(r"match\.game\b", path.read_text(encoding="utf-8"))] == []
