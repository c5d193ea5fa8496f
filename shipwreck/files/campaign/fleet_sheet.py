"""A side's fleet from a ship list: a spreadsheet with a ship to a row."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path

from attrs import Factory, define, frozen

from shipwreck.files.campaign.classes import Classes, class_id
from shipwreck.files.campaign.ratings import NUMBERS
from shipwreck.files.campaign.scenario import MOST_SHIPS
from shipwreck.files.campaign.ship_types import (
    TYPES,
    are_alike,
    class_alone,
    classes_called,
    type_in,
    type_of,
)
from shipwreck.files.campaign.spaces import is_one_line, sea_space
from shipwreck.files.reading import UTF8
from shipwreck.files.spreadsheet import Columns, read_sheet
from shipwreck.files.toml_schema import LONGEST_NAME, Reader, plain_key
from shipwreck.files.toml_text import TomlTable
from shipwreck.rules.board import Board
from shipwreck.rules.campaign.ships import SUBMERGED, Damage, Kind
from shipwreck.rules.errors import BadFile, Refusal, Unreadable, suggest
from shipwreck.rules.parameters import Number
from shipwreck.rules.parsing import fold_name, pick_named

COLUMNS: Columns = {
    "group": ("group name", "task group", "task force"),
    "name": ("ship", "ship name", "vessel", "vessel name", "name of ship"),
    "class": ("ship class", "class name", "class/type", "type/class", "class or type"),
    "kind": ("type", "ship type", "vessel type", "type of ship"),
    "hull type": ("hull code", "hull classification", "designation"),
    "hull number": ("hull", "hull no"),
    "sonar": (),
    "helicopters": ("helos",),
    "points": (),
    "damage": (),
    "at": ("space", "start", "position"),
}
_TYPE_COLUMNS = ("kind", "hull type", "hull number")
_NEEDED = (("name",), ("class", *_TYPE_COLUMNS))
_RATINGS = [Number(name, name.title(), "", 0, *NUMBERS[name]) for name in ("sonar", "helicopters", "points")]
_FOOTNOTE = re.compile(r"\s*\[(?:\d{1,3}|[a-z]|(?:note|n|nb) ?\d+)\]", re.IGNORECASE)


@define
class Reading:
    """How one row was understood."""

    number: int
    name: str
    ship: TomlTable = Factory(dict)
    """As a scenario file has her."""
    model: str | None = None
    """The id of her listed class, or of the plain class of her type."""
    new_class: str = ""
    """The name of her class, if it is not listed."""
    problems: list[str] = Factory(list)
    doubt: str = ""
    """Why a listed class may have been meant instead."""

    @property
    def listed(self) -> str | None:
        return None if self.model in TYPES else self.model


@frozen
class ImportedFleet:
    rows: tuple[Reading, ...]
    groups: list[TomlTable]
    classes: dict[str, TomlTable]
    """The new ones. With `groups`, they are as a scenario file has them."""
    warnings: tuple[str, ...]

    @property
    def is_sound(self) -> bool:
        return 1 <= len(self.rows) <= MOST_SHIPS and not any(row.problems for row in self.rows)


class ShipList:
    """The rows of a file. Change their `cells`, or delete one, and read the fleet again."""

    def __init__(self, path: Path, encoding: str = UTF8) -> None:
        """Raises `BadFile` unless the file is a table with the columns that are needed."""
        self.path, self._sheet, reader = path, read_sheet(path, COLUMNS, _NEEDED, encoding), Reader(path)
        if not 1 <= len(self._sheet.rows) <= MOST_SHIPS:
            reader.complain("", f"a side has from 1 to {MOST_SHIPS} ships, not {len(self._sheet.rows)}.")
        self.warnings = self._sheet.warnings
        self.cells: dict[int, dict[str, str]] = {}
        group = "Alpha"
        for row, _ in self._sheet.checked_rows(reader):
            cells = {column: _FOOTNOTE.sub("", cell) for column, cell in row.without_dashes().cells.items()}
            # A merged cell is saved on its first row alone.
            group = cells.setdefault("group", group)
            self.cells[row.number] = cells
        reader.stop_if_wrong()

    def fleet(
        self, classes: Classes, board: Board | None = None, taken: Collection[str] = ()
    ) -> ImportedFleet:
        """The fleet, with each row's problems. No new class gets an id from `classes` or `taken`."""
        rows, groups, new = list[Reading](), dict[str, TomlTable](), dict[str, TomlTable]()
        rows_by_name: dict[str, int] = {}
        for number, written in self.cells.items():
            cells = {column: cell.strip() for column, cell in written.items() if cell.strip()}
            rows.append(row := self._read_row(number, cells, classes))
            if not fold_name(row.name):
                row.problems.append("The ship has no name. Give her one.")
            elif len(row.name) > LONGEST_NAME or not is_one_line(row.name):
                row.problems.append(
                    f"A name is one line of ordinary text, of at most {LONGEST_NAME} letters."
                )
            elif (first := rows_by_name.setdefault(fold_name(row.name), number)) != number:
                row.problems.append(f"Row {first} has a ship of this name. Rename one.")
            if row.new_class:
                row.ship["class"] = _new_id(
                    {"like": row.model, "name": row.new_class}, new, {*classes, *taken}
                )
            name = cells.get("group", "Alpha")
            group = groups.setdefault(fold_name(name), {"name": name, "ships": []})
            group["ships"].append(row.ship)
            if "at" in cells:
                _place(group, cells["at"], board, row)
        firsts = {row.ship["class"]: row for row in reversed(rows) if row.new_class}
        notes = (
            f"{self._label(row)}: '{row.new_class}' is not listed, so it is a new class. {row.doubt}".strip()
            for row in rows
            if row.new_class and firsts[row.ship["class"]] is row
        )
        return ImportedFleet(tuple(rows), list(groups.values()), new, (*self.warnings, *notes))

    def sound_fleet(self, classes: Classes, board: Board | None = None) -> ImportedFleet:
        """As `fleet`, but raises a `BadFile` that names every bad row."""
        fleet = self.fleet(classes, board)
        if problems := [f"{self._label(row)}: {each}" for row in fleet.rows for each in row.problems]:
            raise BadFile("\n".join(problems))
        return fleet

    def _label(self, row: Reading) -> str:
        return f"{self.path}: row {row.number}" + f" ({row.name[:LONGEST_NAME]})" * bool(row.name)

    def _read_row(self, number: int, cells: Mapping[str, str], classes: Classes) -> Reading:
        row = Reading(number, name := cells.get("name", ""), {"name": name})
        try:
            _read_class(row, cells, classes)
        except Refusal as refusal:
            row.problems.append(str(refusal))
        for rating in (rating for rating in _RATINGS if rating.name in cells):
            try:
                row.ship[rating.name] = rating.read(self._sheet.digits(cells[rating.name]))
            except Refusal as refusal:
                row.problems.append(str(refusal))
        try:
            if "damage" in cells:
                levels = {each.value: each.value for each in Damage}
                row.ship["damage"] = pick_named(cells["damage"], levels, "a level of damage")
        except Refusal as refusal:
            row.problems.append(str(refusal))
        if row.model and row.ship.get("helicopters") and classes[row.model].kind in SUBMERGED:
            row.problems.append("A submarine can carry no helicopters.")
        return row


def _read_class(row: Reading, cells: Mapping[str, str], classes: Classes) -> None:
    written = cells.get("class", "")
    types = [cells[column] for column in _TYPE_COLUMNS if column in cells]
    hull = re.findall(r"\([^)]*\)$", row.name)
    stated = next(filter(None, map(type_in, (*types, written, *hull))), None)
    # A list with no column of classes may give them among its types, as in 'Type 42 destroyer'.
    called = classes_called(written or cells.get("kind", ""), classes)
    fitting = [id for id in called if not stated or are_alike(stated, type_of(classes[id], classes))]
    if fitting:
        row.model = min(fitting, key=lambda id: type_of(classes[id], classes) != stated)
    elif stated:
        row.model = stated
        if alone := class_alone(written):
            row.new_class = f"{alone} {classes[stated].name.lower()}"[:LONGEST_NAME]
            row.doubt = _doubt(alone, called, classes)
    elif types:
        raise Unreadable(f"There is no type '{types[0]}'. Write one such as Destroyer, Submarine or Cargo.")
    elif written:
        raise Unreadable(
            f"There is no class '{written}'. {suggest(written, classes)} For a class of your own, give its "
            "type too, such as Destroyer."
        )
    else:
        raise Unreadable("Give a class, or a type such as Destroyer, Submarine or Cargo.")
    row.ship["kind" if row.model in tuple(Kind) and not row.new_class else "class"] = row.model


def _doubt(name: str, called: list[str], classes: Classes) -> str:
    if called:
        return f"The listed {classes[called[0]].name} is of another type."
    near = get_close_matches(name.casefold(), [id for id in classes if id not in TYPES], n=1, cutoff=0.8)
    return f"Did you mean '{near[0]}'?" if near else ""


def _new_id(table: TomlTable, new: dict[str, TomlTable], taken: Collection[str]) -> str:
    """The id under which the class is in `new`, adding it if need be."""
    if same := [id for id, each in new.items() if plain_key(str(each)) == plain_key(str(table))]:
        return same[0]
    id = unused_id(table["name"], {*taken, *new})
    new[id] = table
    return id


def unused_id(name: str, taken: Collection[str]) -> str:
    """An id made from the name, numbered if need be."""
    id = stem = "-".join(re.findall(r"\w+", name.casefold()))[:40] or "own"
    number = 1
    while class_id(id, taken):
        id = f"{stem}-{(number := number + 1)}"
    return id


def _place(group: TomlTable, cell: str, board: Board | None, row: Reading) -> None:
    try:
        space = sea_space(cell, board) if board else cell.upper()
    except Refusal as refusal:
        row.problems.append(str(refusal))
        return
    if group.setdefault("at", space) != space:
        row.problems.append(
            f"An earlier row puts {group['name']} at {group['at']}. A group starts in one space."
        )
