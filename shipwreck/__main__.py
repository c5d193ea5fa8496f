import sys

from shipwreck.cli.app import program

sys.exit(program())
