"""A side's fleet from a spreadsheet, a ship to a row."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from attrs import frozen

from shipwreck.files.campaign.scenario import MOST_SHIPS, sea_space
from shipwreck.files.campaign.scenario_draft import TomlTable
from shipwreck.files.reading import UTF8
from shipwreck.files.spreadsheet import Columns, Spreadsheet, read_sheet
from shipwreck.files.toml_schema import Reader, plain_key
from shipwreck.rules.board import Board
from shipwreck.rules.campaign.ships import SUBMERGED, Damage, Kind, ShipClass
from shipwreck.rules.errors import Refusal, Unreadable, suggest
from shipwreck.rules.parameters import Number
from shipwreck.rules.parsing import fold_name

COLUMNS: Columns = {
    "group": ("group name", "task group", "task force"),
    "name": ("ship", "ship name"),
    "class": ("ship class", "class name"),
    "kind": ("type", "ship type"),
    "sonar": (),
    "helicopters": ("helos",),
    "damage": (),
    "at": ("space", "start", "position"),
}
_NEEDED = (("name",), ("class", "kind"))
_RATINGS = (Number("sonar", "Sonar", "", 0, 0, 3), Number("helicopters", "Helicopters", "", 0, 0, 60))
_TYPES = {
    Kind.COMBATANT: "warship|battleship|battlecruiser|cruiser|destroyer|frigate|corvette|escort"
    "|(?:guided_)?missile_(?:cruiser|destroyer|frigate)|bb|bcgn|cgn?|ddg?|ff[gl]?",
    Kind.SUBMARINE: "(?:(?:attack|diesel|nuclear)_)*sub(?:marine)?|ss[gk]?|ssg?n",
    Kind.BOOMER: "(?:ballistic_)?missile_submarine|ssbn?",
    Kind.CARGO: "cargo_ship|merchant(?:man|_ship)?|freighter|tanker|oiler|supply_ship|a[kot]|ao[er]",
    Kind.AMPHIBIOUS: "landing_ship|(?:amphibious_)?assault_(?:ship|carrier)|lh[ad]|lp[dh]|ls[dt]",
}
"""What fleet lists call each kind, in words or by hull code, as patterns over `plain_key`."""
_CLASS_AND_TYPE = re.compile(rf"(?:_class)?(?:_(?:{'|'.join(_TYPES.values())}))?$")


@frozen
class FleetSheet:
    groups: list[TomlTable]
    """As a scenario file has them."""
    warnings: tuple[str, ...]


def read_fleet_sheet(
    path: Path, classes: Mapping[str, ShipClass], board: Board | None, encoding: str = UTF8
) -> FleetSheet:
    """Reads a side's groups, or raises a `BadFile` that names every bad row."""
    sheet, reader = read_sheet(path, COLUMNS, _NEEDED, encoding), Reader(path)
    if not 1 <= len(sheet.rows) <= MOST_SHIPS:
        reader.complain("", f"a side has from 1 to {MOST_SHIPS} ships, not {len(sheet.rows)}.")
    reader.stop_if_wrong()
    groups: dict[str, TomlTable] = {}
    rows_by_name: dict[str, int] = {}
    group_name = "Alpha"
    for row, complain in sheet.checked_rows(reader):
        cells = row.without_dashes().cells
        name = cells.get("name", "")
        if not fold_name(name):
            complain("The ship has no name. Give it one.")
        elif (first := rows_by_name.setdefault(fold_name(name), row.number)) != row.number:
            complain(f"Row {first} has a ship of this name. Rename one.")
        # A merged cell is saved on its first row alone.
        group_name = cells.get("group", group_name)
        group = groups.setdefault(fold_name(group_name), {"name": group_name, "ships": []})
        group["ships"].append(_ship(sheet, cells, classes, complain))
        if "at" in cells:
            _place(group, cells["at"], board, complain)
    reader.stop_if_wrong()
    return FleetSheet(list(groups.values()), sheet.warnings)


def _ship(
    sheet: Spreadsheet,
    cells: Mapping[str, str],
    classes: Mapping[str, ShipClass],
    complain: Callable[[str], None],
) -> TomlTable:
    readers: dict[str, Callable[[str], Any]] = {
        "name": str,
        "class": partial(_ship_class, classes),
        "kind": _kind,
        **{rating.name: partial(_number, sheet, rating) for rating in _RATINGS},
        "damage": partial(_one_of, "damage", {damage.value: damage.value for damage in Damage}),
    }
    ship: TomlTable = {}
    for column, read in readers.items():
        try:
            if column in cells:
                ship[column] = read(cells[column])
        except Refusal as refusal:
            complain(str(refusal))
    if not cells.keys() & {"class", "kind"}:
        complain(f"Give a class, or a kind ({', '.join(Kind)}).")
    if listed := classes.get(ship.get("class") or ship.get("kind", "")):
        kind = ship.pop("kind", listed.kind) if "class" in ship else listed.kind
        if kind != listed.kind and (kind, listed.kind) != (Kind.SUBMARINE, Kind.BOOMER):
            complain(f"A {listed.name} is not '{cells['kind']}'. Leave the kind empty.")
        if ship.get("helicopters") and listed.kind in SUBMERGED:
            complain("A submarine can carry no helicopters.")
    return ship


def _number(sheet: Spreadsheet, rating: Number, cell: str) -> int:
    return rating.read(sheet.digits(cell))


def _one_of(what: str, names: Mapping[str, str], cell: str) -> str:
    for id, name in names.items():
        if plain_key(cell) in (plain_key(id), plain_key(name)):
            return id
    raise Unreadable(f"There is no {what} '{cell}'. {suggest(cell, names)}")


def _kind(cell: str) -> str:
    for kind, pattern in _TYPES.items():
        if re.fullmatch(pattern, plain_key(cell)):
            return kind.value
    return _one_of("kind", {kind.value: kind.value for kind in Kind}, cell)


def _class_alone(name: str) -> str:
    """'Spruance-class destroyer' is 'spruance'."""
    return _CLASS_AND_TYPE.sub("", plain_key(name.replace(".", " ")))


def _ship_class(classes: Mapping[str, ShipClass], cell: str) -> str:
    names = {id: each.name for id, each in classes.items()}
    try:
        return _one_of("class", names, cell)
    except Unreadable as error:
        named = [id for id, name in names.items() if _class_alone(cell) in map(_class_alone, (id, name))]
        # A plain ship's name is all type: 'Missile cruiser' must not be taken for 'Missile submarine'.
        if len(named) == 1 and named[0] not in _TYPES:
            return named[0]
        raise Unreadable(
            f"{error} For a ship of no listed class, write its kind: {', '.join(Kind)}."
        ) from None


def _place(group: TomlTable, cell: str, board: Board | None, complain: Callable[[str], None]) -> None:
    try:
        space = sea_space(cell, board) if board else cell.upper()
    except Refusal as refusal:
        complain(str(refusal))
        return
    if group.setdefault("at", space) != space:
        complain(f"An earlier row puts {group['name']} at {group['at']}. A group starts in one space.")
