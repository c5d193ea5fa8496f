"""Controls that read and write one key of a TOML table."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from shipwreck.art import theme
from shipwreck.files.toml_schema import plain_key
from shipwreck.files.toml_text import TomlTable
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import Field, choice

T = TypeVar("T")

ROW = 34
_LABEL = 104


def labelled(ui: Canvas, room: Box, label: str, width: float = _LABEL) -> Box:
    """Cuts a row off the room, and gives what the label leaves of it."""
    row = room.top(ROW, theme.S)
    ui.text(row.left(width), label)
    return row


def grid(room: Box, columns: int, height: float = ROW) -> Iterator[Box]:
    """Boxes from left to right, cutting each row off the room as it is needed."""
    while True:
        yield from room.top(height, theme.S).columns(columns, theme.S)


def value_of(table: TomlTable, key: str, usual: T) -> T:
    """The table's value, unless it is missing or of the wrong type."""
    return value if isinstance(value := table.get(key), type(usual)) else usual


def put(table: TomlTable, key: str, value: object) -> None:
    """None takes the key out, which leaves its default."""
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value


def take_out(tables: list[TomlTable], table: TomlTable) -> None:
    """That very one, though another may be written alike."""
    tables[:] = [each for each in tables if each is not table]


def optional(text: str) -> str | None:
    return text or None


def space(text: str) -> str | None:
    return text.strip().upper() or None


def whole_number(text: str) -> int | str | None:
    """Anything but plain digits is kept as it was typed, for the scenario's check to refuse."""
    return int(text) if text.isdecimal() else optional(text)


def chips(
    ui: Canvas, box: Box, id: str, table: TomlTable, key: str, labels: Mapping[Any, str], usual: object = None
) -> None:
    written = plain_key(str(table.get(key, usual)))
    chosen = next((option for option in labels if plain_key(str(option)) == written), "")
    choice(ui, box, id, labels, chosen, partial(put, table, key))


class Fields:
    """Text fields that always show the table, so that an undo or an import needs no telling."""

    def __init__(self) -> None:
        self._fields: dict[str, Field] = {}

    def draw(
        self,
        ui: Canvas,
        box: Box,
        id: str,
        table: TomlTable,
        key: str,
        hint: str = "",
        read: Callable[[str], object] = str,
        most: int = 60,
    ) -> None:
        field = self._fields.setdefault(id, Field())
        field.text = " ".join(str(table.get(key, "")).splitlines())
        field.most = max(most, len(field.text))
        field.draw(ui, box, id, hint)

        def written_back(handle: Callable[[str], Any] | None, text: str) -> bool:
            before = field.text
            used = bool(handle and handle(text))
            if field.text != before:
                put(table, key, read(field.text))
            return used

        control = ui.controls[id]
        control.on_key = partial(written_back, control.on_key)
        control.on_text = partial(written_back, control.on_text)

    def select(self, id: str) -> None:
        """So that typing replaces what is there."""
        self._fields[id] = Field(selected=True)
