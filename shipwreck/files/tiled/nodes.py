"""An element of a Tiled file that knows where it came from, so that any complaint can name the place."""

import re
from pathlib import Path

from attrs import Factory, define

from shipwreck.files.tiled.finding import find_file
from shipwreck.rules.errors import BadFile

FARTHEST = 100_000_000
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")


def tidy(text: str) -> str:
    return " ".join(text.split())


def quoted(text: str) -> str:
    return repr(text if len(text) <= 80 else f"{text[:80]}…")


@define(eq=False)
class Node:
    tag: str
    attributes: dict[str, str]
    file: Path
    line: int | None = None
    children: list["Node"] = Factory(list)
    text: str = ""

    def remark(self, message: str) -> str:
        line = f"line {self.line}, " if self.line else ""
        label = quoted(self.name) if self.name else self.get("id")
        return f"{self.file}: {line}{tidy(f'{self.tag} {label}')}: {message}"

    def error(self, message: str) -> BadFile:
        return BadFile(self.remark(message))

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Node | None":
        return next((child for child in self.children if child.tag == tag), None)

    def get(self, key: str) -> str:
        return self.attributes.get(key, "").strip()

    def word(self, key: str) -> str:
        return self.get(key).casefold()

    @property
    def name(self) -> str:
        return tidy(self.get("name"))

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
            entry.name.casefold(): tidy(entry.get("value") or entry.text)
            for group in self.all("properties")
            for entry in group.all("property")
        }

    def number(self, key: str, default: float = 0) -> float:
        return self.to_number(self.get(key), key) if key in self.attributes else default

    def to_number(self, text: str, meaning: str) -> float:
        if not _NUMBER.fullmatch(text):
            raise self.error(
                f"{meaning} is {quoted(text)}, which is not a number. Write one like 32 or 40.5."
            )
        if abs(float(text)) > FARTHEST:
            raise self.error(
                f"{meaning} is {quoted(text)}, beyond the limit of {FARTHEST:,}. Make it smaller."
            )
        return float(text)

    def whole(self, key: str, least: int, most: int = FARTHEST, default: int | None = None) -> int:
        if key not in self.attributes:
            if default is None:
                raise self.error(f"{key} is missing. Add it, or save the file again from Tiled.")
            return default
        value = self.number(key)
        if value != int(value) or not least <= value <= most:
            raise self.error(f"{key} is {self.get(key)}. Make it a whole number from {least:,} to {most:,}.")
        return int(value)

    def linked_file(self, key: str) -> Path:
        if path := find_file(self.get(key), self.file.parent):
            return path
        raise self.error(
            f"the file {quoted(self.get(key))} is missing. Copy it there (the path starts from this file's "
            "folder), or open the map in Tiled and locate it."
        )

    def missing_images(self) -> list[str]:
        """A warning for its image, if that is not where it says."""
        return [
            self.remark(f"the image {quoted(source)} is missing. Copy it there, or locate it in Tiled.")
            for image in self.all("image")
            if (source := image.get("source")) and not find_file(source, self.file.parent)
        ]
