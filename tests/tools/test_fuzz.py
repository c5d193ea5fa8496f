"""A short, seeded run of each fuzzer. Any exception but our own fails it."""

from importlib import import_module
from pathlib import Path

import pytest


@pytest.fixture
def fuzz(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    return import_module("fuzz")


@pytest.mark.parametrize(
    ("kind", "examples"), [("scenarios", 30), ("maps", 25), ("orders", 20), ("saves", 8)]
)
def test_a_spoiled_file_is_refused_or_plays(fuzz, kind, examples):
    outcomes = set()
    with fuzz.case_folder() as folder:
        cases = fuzz.KINDS[kind](False)
        fuzz.each_case(cases, examples, 1, lambda case: outcomes.add(fuzz.attempt(kind, case, folder)))
    assert "refused" in outcomes
    assert outcomes <= {"refused", "played"}


def test_a_crash_is_not_taken_for_a_refusal(fuzz, monkeypatch, tmp_path):
    monkeypatch.setattr(fuzz, "load_scenario", lambda path: {}[path])
    with pytest.raises(KeyError):
        fuzz.attempt("scenarios", ("any.toml", ""), tmp_path)
