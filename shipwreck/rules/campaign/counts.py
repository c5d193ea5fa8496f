"""A word and its number, as in 'missiles 4'."""

import re
from collections.abc import Collection

from shipwreck.rules.parsing import fold_name


def read_count(text: str, words: Collection[str]) -> tuple[str, int] | None:
    """One of the words and a whole number, or None. '2 3', '2.5' and '-2' are not whole numbers."""
    found = re.fullmatch(r"([^\W\d]+)[\s:]*(\d{1,9})", text.strip())
    return (word, int(found[2])) if found and (word := fold_name(found[1])) in words else None
