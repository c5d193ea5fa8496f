"""How any game's view is put into words and pictures."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from shipwreck.rules.catalogue import part
from shipwreck.rules.events import Entry


@frozen
class Reporter:
    """What each game gives as `REPORTER` in its `show` module. Each takes a view."""

    json: Callable[[Any], dict[str, object]]
    text: Callable[[Any, Sequence[Entry] | None], str]
    """With the whole log, or only the entries given."""
    headline: Callable[[Any], tuple[str, str]]
    """The game's name and a line about it, for a list of saved games."""


def reporter(game: str) -> Reporter:
    found: Reporter = part("reports", game, "show", "REPORTER")
    return found
