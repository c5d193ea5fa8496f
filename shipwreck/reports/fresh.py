"""What is new in a log."""

from collections import Counter
from collections.abc import Sequence

from shipwreck.rules.events import Entry


def fresh(before: Sequence[Entry], after: Sequence[Entry]) -> list[Entry]:
    """The entries that have been added. When both sides act at once, those need not be at the end."""
    same = next(
        (n for n, (old, new) in enumerate(zip(before, after, strict=False)) if old != new), len(before)
    )
    old, added = Counter(before[same:]), []
    for entry in after[same:]:
        old[entry] -= 1
        if old[entry] < 0:
            added.append(entry)
    return added
