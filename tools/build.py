"""Builds dist/Shipwreck and its zip, which need no Python, for the system that this runs on."""

import os

from bootstrap import ROOT, hand_over, prepare

if __name__ == "__main__":
    python = prepare(dev=True)
    os.chdir(ROOT)
    hand_over(python, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "tools/program/shipwreck.spec")
