"""The cells of Excel and OpenDocument workbooks, as text."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from shipwreck.rules.errors import BadFile

MOST_CELLS = 2_000_000
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def visible_sheets(path: Path, data: bytes) -> dict[str, list[list[str]]]:
    """Each sheet's rows from A1, by its name. A formula gives the value that was saved with it."""
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = {name: _rows(path, book, name) for name in shown}
        for name, row, column, text in _failed_cells(data):
            if (rows := sheets.get(name)) is not None:
                rows += ([] for _ in range(len(rows), row + 1))
                rows[row] += [""] * (column + 1 - len(rows[row]))
                rows[row][column] = text
        return sheets
    except PasswordError:
        raise BadFile(f"{path}: this workbook has a password. Save a copy without one.") from None
    except (CalamineError, BadZipFile, KeyError, NotImplementedError, ParseError, zlib.error):
        raise BadFile(
            f"{path}: this is not a workbook that can be read. Save it again as .xlsx, .ods or CSV."
        ) from None


def _failed_cells(data: bytes) -> Iterator[tuple[str, int, int, str]]:
    """The sheet, row, column and text of each cell in an .xlsx file that shows an error such as #REF!.

    Calamine gives these as empty, and a default would then play in their place.
    """
    if not is_zipfile(BytesIO(data)) or "xl/workbook.xml" not in (book := ZipFile(BytesIO(data))).namelist():
        return
    links = fromstring(book.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    for sheet in fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        target = targets[next((id for key, id in sheet.items() if key.endswith("}id")), "")]
        xml = book.read(target[1:] if target.startswith("/") else f"xl/{target}")
        for cell in fromstring(xml).iterfind(".//{*}c[@t='e']") if b't="e"' in xml else ():
            if place := re.fullmatch(r"([A-Z]{1,3})([1-9][0-9]{0,6})", cell.get("r", "")):
                column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(place[1])))
                yield sheet.attrib["name"], int(place[2]) - 1, column - 1, cell.findtext("{*}v") or "#N/A"


def _rows(path: Path, book: CalamineWorkbook, name: str) -> list[list[str]]:
    sheet = book.get_sheet_by_name(name)
    row, column = sheet.end or (0, 0)
    if (row + 1) * (column + 1) > MOST_CELLS:
        raise BadFile(
            f"{path}: the sheet '{name}' reaches row {row + 1:,} and column {column + 1:,}, which is more "
            f"than {MOST_CELLS:,} cells. Delete any stray cells far from the table, or hide the sheet."
        )
    # Every number is stored as a float, of which a spreadsheet shows 15 digits.
    return [
        [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells]
        for cells in sheet.to_python(skip_empty_area=False)
    ]
