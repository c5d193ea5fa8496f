import sys
from types import SimpleNamespace

from shipwreck.cli import main, terminal


def test_the_console_is_told_to_obey_escape_codes_before_it_is_wiped(monkeypatch, capsys):
    colorama = SimpleNamespace(just_fix_windows_console=lambda: print("obey", end=""))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(terminal, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    monkeypatch.setattr("builtins.input", lambda prompt: "blue" if prompt.startswith("For ") else "quit")
    main(["play", "first-contact", "--text", "--seed", "1"])
    assert "obey\x1b[H\x1b[2J" in capsys.readouterr().out
