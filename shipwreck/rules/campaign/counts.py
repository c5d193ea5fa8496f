"""A name and its number, as in 'missiles 4'."""

import re
from collections.abc import Iterable

from shipwreck.rules.parsing import find_named


def read_count(text: str, names: Iterable[str]) -> tuple[str, int] | None:
    """One of the names and a whole number, or None. '2 3', '2.5' and '-2' are not whole numbers."""
    found = re.fullmatch(r"(.{1,200}?)(?<!\d)(\d{1,9})", text.strip())
    known = {name.replace("_", " "): name for name in names}
    name = find_named(found[1].replace("_", " "), known) if found else None
    return (name, int(found[2])) if found and name else None
