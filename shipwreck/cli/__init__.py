"""The command line."""

from shipwreck.cli.app import main

__all__ = ["main"]
