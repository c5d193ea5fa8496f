"""Runs the tests, setting up first if need be. Takes pytest's arguments; paths start from the project."""

import os
import sys

from bootstrap import ROOT, hand_over, prepare

if __name__ == "__main__":
    python, arguments = prepare(dev=True), sys.argv[1:]
    # Three for two cores, since some tests wait on a browser. A later -n overrides this one.
    # The debugger cannot be used with workers.
    workers = [] if {"--pdb", "--trace", "no:xdist"} & set(arguments) else ["-n", "3", "--dist", "worksteal"]
    os.chdir(ROOT)
    # The tests start the program many times, and each would compile it afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    hand_over(python, "-m", "pytest", *workers, *arguments)
