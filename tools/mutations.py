"""Ways to spoil a good file, as hypothesis strategies."""

import json
import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from datetime import date, datetime
from typing import Any
from xml.etree import ElementTree

from hypothesis import strategies as st

_NUMBERS = [0, 1, -1, 2, 3, 6, 7, 10, 11, 99, 500, 9999, 10**9, -(10**9), 10**30]
_WORDS = [
    *map(str, _NUMBERS),
    *("", " ", "\n", "\0", "²", "٣", "ß", "İ", "1.5", "1e999", "nan", "-inf", "..", "/", "A0", "ZZ999", "C4"),
    *(":", ";", ",", "=", "-", '"', "#", "{", "[", "<", "&", "9" * 5000, "x" * 300, "public", "umpire"),
]
_words = st.sampled_from(_WORDS) | st.text(max_size=4)
_values = st.sampled_from([*_NUMBERS, True, False, 1.5, float("inf"), [], {}, [[]], [{}]]) | _words


def _slots(tree: Any) -> Iterator[tuple[Any, Any]]:
    """Every place in a tree, as its container and its key."""
    for key in tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from _slots(tree[key])


@st.composite
def _pick(draw: st.DrawFn, items: Sequence[Any]) -> Any:
    # Left to itself, hypothesis favours the start of a list.
    return draw(st.randoms(use_true_random=True)).choice(items)


@st.composite
def trees(draw: st.DrawFn, good: Any, extras: Sequence[object] = ()) -> Any:
    """Parsed TOML or JSON with a few values changed, borrowed, doubled or dropped."""
    tree = deepcopy(good)
    for _ in range(draw(st.integers(1, 2))):
        if not (slots := list(_slots(tree))):
            break
        holder, key = draw(_pick(slots))
        old = holder[key]
        match draw(st.sampled_from(["alike", "near", "any", "drop", "double"])):
            case "near" if type(old) is int:
                holder[key] = draw(_pick([*_NUMBERS, old + 1, old - 1]))
            case "alike" | "near":
                holder[key] = deepcopy(draw(_pick([h[k] for h, k in slots if type(h[k]) is type(old)])))
            case "drop":
                del holder[key]
            case "double" if isinstance(holder, list):
                holder.append(deepcopy(old))
            case _:
                holder[key] = deepcopy(draw(_values | st.sampled_from(extras) if extras else _values))
    return tree


@st.composite
def texts(draw: st.DrawFn, good: str, vocabulary: Sequence[str] = ()) -> str:
    """Text with a few words changed, added or dropped, or its end cut off."""
    parts = re.findall(r"\w+|\W", good) or [""]
    known = _pick([*parts, *vocabulary])
    for _ in range(draw(st.integers(0, 3))):
        at, word = draw(_pick(range(len(parts)))), draw(known | _words)
        parts[at] = draw(st.sampled_from([word, f"{parts[at]} {word}", f"{word}{parts[at]}", ""]))
    return "".join(parts[: draw(_pick([None] * 9 + [len(parts) // 2]))])


@st.composite
def xml(draw: st.DrawFn, good: str) -> str:
    """Well-formed XML with a few attributes, texts or elements changed."""
    root = ElementTree.fromstring(good)
    for _ in range(draw(st.integers(1, 3))):
        nodes = list(root.iter())
        node, other = draw(_pick(nodes)), draw(_pick(nodes))
        name = draw(_pick([*node.attrib, *other.attrib, "rotation", "gid", "visible", "offsetx"]))
        match draw(st.sampled_from(["set", "edit", "borrow", "unset", "text", "drop", "copy"])):
            case "set":
                node.set(name, draw(_words))
            case "edit":
                node.set(name, draw(texts(node.get(name, ""))))
            case "borrow":
                node.set(name, draw(_pick([each.get(name, "1") for each in nodes])))
            case "unset":
                node.attrib.pop(name, None)
            case "text":
                node.text = draw(texts(node.text or ""))
            case "drop" if len(node):
                node.remove(draw(_pick(list(node))))
            case _:
                node.append(deepcopy(other))
    return ElementTree.tostring(root, "unicode")


def toml_trees(good: dict[str, Any]) -> st.SearchStrategy[str]:
    changed = trees(good, (date.min, date.max, date(2100, 12, 31), datetime(1943, 1, 1)))
    return changed.map(lambda table: "\n".join(_pairs(table)))


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_toml(key)} = {_toml(value)}" for key, value in table.items()]


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(_pairs(value))}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return str(value) if isinstance(value, date | float) else json.dumps(value, ensure_ascii=False)
