"""Starts Shipwreck, setting it up first if need be. Takes the arguments of the `shipwreck` command."""

import sys

from bootstrap import hand_over, prepare

if __name__ == "__main__":
    hand_over(prepare(dev=False), "-m", "shipwreck", *sys.argv[1:])
