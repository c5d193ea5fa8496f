"""Rewrites the `save_shape.txt` files, which describe what a save holds: python tools/save_shapes.py

It refuses to change the shape of a format that has been released.
"""

import sys
from collections.abc import Iterator
from datetime import date, datetime
from enum import Enum
from hashlib import sha256
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import attrs

from shipwreck.files.saves.format import Head
from shipwreck.files.saves.migrations import VERSION
from shipwreck.files.saves.schema import SHARED, Schema, schema_of
from shipwreck.rules.catalogue import GAMES, rules_of

FILES = Path(__file__).resolve().parent.parent / "shipwreck" / "files"
RELEASES: dict[str, tuple[int, dict[str, str]]] = {
    "0.1.0": (1, {}),
    "0.2.0": (
        2,
        {
            "saves": "1760b033b80c",
            "campaign": "358883133b0c",
            "patrol": "41a72737987f",
            "voyage": "33aee0448299",
            "cruise": "f161ee180d85",
        },
    ),
}
"""Each release's format version, and the digest of each of its shapes. Add a line, and never change one."""

_PLAIN = {
    str: "text",
    int: "integer",
    float: "number",
    bool: "boolean",
    date: "date",
    datetime: "date and time",
    NoneType: "null",
}
_Lines = dict[str, str]


def _describe(schema: Schema, kind: Any, path: str, lines: _Lines) -> str:
    """The type in words. The keys of any object within it are added to `lines`, by their paths."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if kind is Any or isinstance(kind, TypeVar):
        return "any"
    if kind in _PLAIN:
        return _PLAIN[kind]
    if origin in (UnionType, Union):
        return " or ".join(_describe(schema, each, path, lines) for each in arguments)
    if origin is Literal or issubclass(origin, Enum):
        return " | ".join(sorted(repr(value) for value in arguments or [each.value for each in kind]))
    if origin is tuple:
        items = ("..." if each is ... else _describe(schema, each, f"{path}[]", lines) for each in arguments)
        return f"[{', '.join(items)}]"
    if origin is dict:
        keys, values = (_describe(schema, each, f"{path}.*", lines) for each in arguments)
        return f"{{{keys}: {values}}}"
    if not attrs.has(origin):
        raise TypeError(f"{path}: a save cannot hold {kind}. Use a tuple, a dict or an attrs class.")
    attrs.resolve_types(origin)
    for name, field in schema.fields(origin).items():
        inner = f"{path}.{name}".removeprefix(".")
        is_table = origin is SHARED.events["rolled"] and name == "table"
        lines[inner] = "index into tables" if is_table else _describe(schema, field.type, inner, lines)
    return "object"


def describe(schema: Schema, roots: dict[str, Any]) -> str:
    """One line for each key under the roots, sorted by path."""
    lines: _Lines = {}
    for path, kind in roots.items():
        lines[path] = _describe(schema, kind, path, lines)
    return "".join(f"{path}: {words}\n" for path, words in sorted(lines.items()) if path)


def shapes() -> dict[str, str]:
    """What the code would store now, by folder: `saves` for what every game shares, and then each game."""
    found = {
        "saves": describe(SHARED, {"": Head} | {f"events.{n}": kind for n, kind in SHARED.events.items()})
    }
    for game in GAMES:
        schema = schema_of(game)
        events = {
            f"events.{n}": kind for n, kind in schema.events.items() if SHARED.events.get(n) is not kind
        }
        found[game] = describe(schema, {"state": rules_of(game).state} | events)
    heading = f"# Format {VERSION}, as tools/save_shapes.py wrote it. See docs/saves.md.\n"
    return {folder: heading + text for folder, text in found.items()}


def path_of(folder: str) -> Path:
    return FILES / folder / "save_shape.txt"


def digests() -> dict[str, str]:
    return {folder: sha256(text.encode()).hexdigest()[:12] for folder, text in shapes().items()}


def broken_promises() -> Iterator[str]:
    """A sentence for each shape that differs from what a release stored under this same format version."""
    now = digests()
    for release, (version, released) in RELEASES.items():
        for folder in released if version == VERSION else ():
            if now.get(folder) != released[folder]:
                yield (
                    f"The shape of '{folder}' has changed, but format {VERSION} was released in {release}. "
                    f"Keep the stored names, or begin format {VERSION + 1}, as docs/saves.md says."
                )


def main() -> int:
    if problems := list(broken_promises()):
        print("\n".join(problems), file=sys.stderr)
        return 1
    for folder, text in shapes().items():
        path_of(folder).write_bytes(text.encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
