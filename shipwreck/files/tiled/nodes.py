"""An element of a Tiled file, with its file and line for messages."""

import re
from pathlib import Path

from attrs import Factory, define

from shipwreck.files.tiled.finding import find_file
from shipwreck.rules.errors import BadFile

MOST = 100_000_000
"""No number in a file may be farther from zero."""
DEEPEST_NESTING = 64
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def quoted(text: str) -> str:
    return repr(text if len(text) <= 80 else f"{text[:80]}…")


@define(eq=False)
class Node:
    """The methods that read a value raise a BadFile that names this element if the value is unfit."""

    tag: str
    attributes: dict[str, str]
    file: Path
    line: int | None = None
    children: list["Node"] = Factory(list)
    text: str = ""

    def message(self, text: str) -> str:
        """`text`, led by the file, line and name of this element."""
        line = f"line {self.line}, " if self.line else ""
        label = quoted(self.name) if self.name else self.get("id")
        return f"{self.file}: {line}{single_spaced(f'{self.tag} {label}')}: {text}"

    def error(self, text: str) -> BadFile:
        return BadFile(self.message(text))

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Node | None":
        return next((child for child in self.children if child.tag == tag), None)

    def get(self, key: str) -> str:
        return self.attributes.get(key, "").strip()

    def word(self, key: str) -> str:
        return self.get(key).casefold()

    def flag(self, key: str) -> bool:
        return self.word(key) in ("1", "true")

    @property
    def name(self) -> str:
        return single_spaced(self.get("name"))

    @property
    def kind(self) -> str:
        """Its class. Tiled 1.9 writes `class`; versions before and since write `type`."""
        return self.word("type") or self.word("class")

    @property
    def visible(self) -> bool:
        return self.word("visible") not in ("0", "false")

    @property
    def properties(self) -> dict[str, str]:
        """The custom properties as text, by lower-cased name. Members of classes and lists are left out."""
        return {
            entry.name.casefold(): single_spaced(entry.get("value") or entry.text)
            for group in self.all("properties")
            for entry in group.all("property")
        }

    def number(self, key: str, default: float = 0) -> float:
        return self.to_number(self.get(key), key) if key in self.attributes else default

    def to_number(self, text: str, label: str) -> float:
        if not _NUMBER.fullmatch(text):
            raise self.error(f"{label} is {quoted(text)}, which is not a number. Write one like 32 or 40.5.")
        if abs(float(text)) > MOST:
            raise self.error(f"{label} is {quoted(text)}, beyond the limit of {MOST:,}. Make it smaller.")
        return float(text)

    def integer(self, key: str, least: int, most: int = MOST, default: int | None = None) -> int:
        if key not in self.attributes:
            if default is None:
                raise self.error(f"{key} is missing. Add it, or save the file again from Tiled.")
            return default
        value = self.number(key)
        if value != int(value) or not least <= value <= most:
            raise self.error(f"{key} is {self.get(key)}. Make it a whole number from {least:,} to {most:,}.")
        return int(value)

    def linked_file(self, key: str) -> Path | None:
        """The file that the attribute names, or None if it is not there."""
        return find_file(self.get(key), self.file.parent) if self.get(key) else None
