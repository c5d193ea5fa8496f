"""Where the built program starts."""

import multiprocessing
import sys

from shipwreck.cli.app import program

if __name__ == "__main__":
    # The workers of `simulate --jobs` are this same program, started again.
    multiprocessing.freeze_support()
    sys.exit(program())
