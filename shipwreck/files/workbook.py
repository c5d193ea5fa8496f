"""The cells of Excel and OpenDocument workbooks, as text."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from shipwreck.rules.errors import BadFile

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

MOST_CELLS = 2_000_000
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_FailedCell = tuple[str, int, int, str]
"""A sheet's name, a row, a column, and the error that the cell shows."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def visible_sheets(path: Path, data: bytes) -> dict[str, list[list[str]]]:
    """Each sheet's rows from A1, by its name. A formula gives the value that was saved with it."""
    # Imported here, since it needs a library of Windows 10 that Wine 8 lacks.
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        if data.startswith(_OLE):
            # Calamine gives a formula's error as an empty cell, and in this format we cannot look for it.
            raise BadFile(f"{path}: this is Excel's old .xls format. Save it again as .xlsx.")
        shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = {name: _rows(path, book, name) for name in shown}
        for name, row, column, text in _failed_cells(data):
            if (rows := sheets.get(name)) is not None:
                _check_size(path, name, row, column)
                rows += ([] for _ in range(len(rows), row + 1))
                rows[row] += [""] * (column + 1 - len(rows[row]))
                rows[row][column] = text
        return sheets
    except PasswordError:
        raise BadFile(f"{path}: this workbook has a password. Save a copy without one.") from None
    except (CalamineError, BadZipFile, KeyError, NotImplementedError, ParseError, ValueError, zlib.error):
        raise BadFile(
            f"{path}: this is not a workbook that can be read. Save it again as .xlsx, .ods or CSV."
        ) from None


def _failed_cells(data: bytes) -> Iterator[_FailedCell]:
    """The cells that show an error such as #REF!. Calamine gives them as empty, and a default would play."""
    book = ZipFile(BytesIO(data))
    return _failed_in_ods(book) if "content.xml" in book.namelist() else _failed_in_xlsx(book)


def _failed_in_ods(book: ZipFile) -> Iterator[_FailedCell]:
    for sheet in fromstring(book.read("content.xml")).iter(f"{_TABLE}table"):
        row = 0
        for cells in sheet.iter(f"{_TABLE}table-row"):
            column = 0
            for cell in cells:
                text = cell.findtext("{*}p") or ""
                if cell.get(f"{_TABLE}formula") and text.startswith(("#", "Err:")):
                    yield sheet.attrib[f"{_TABLE}name"], row, column, text
                column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            row += int(cells.get(f"{_TABLE}number-rows-repeated", 1))


def _failed_in_xlsx(book: ZipFile) -> Iterator[_FailedCell]:
    links = fromstring(book.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    for sheet in fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        target = targets[next((id for key, id in sheet.items() if key.endswith("}id")), "")]
        xml = book.read(target[1:] if target.startswith("/") else f"xl/{target}")
        for cell in fromstring(xml).iterfind(".//{*}c[@t='e']") if b't="e"' in xml else ():
            if place := re.fullmatch(r"([A-Z]{1,3})([1-9][0-9]{0,6})", cell.get("r", "")):
                column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(place[1])))
                yield sheet.attrib["name"], int(place[2]) - 1, column - 1, cell.findtext("{*}v") or "#N/A"


def _check_size(path: Path, name: str, row: int, column: int) -> None:
    if (row + 1) * (column + 1) > MOST_CELLS:
        raise BadFile(
            f"{path}: the sheet '{name}' reaches row {row + 1:,} and column {column + 1:,}, which is more "
            f"than {MOST_CELLS:,} cells. Delete any stray cells far from the table, or hide the sheet."
        )


def _rows(path: Path, book: "CalamineWorkbook", name: str) -> list[list[str]]:
    sheet = book.get_sheet_by_name(name)
    _check_size(path, name, *(sheet.end or (0, 0)))
    # Every number is stored as a float, of which a spreadsheet shows 15 digits.
    return [
        [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells]
        for cells in sheet.to_python(skip_empty_area=False)
    ]
