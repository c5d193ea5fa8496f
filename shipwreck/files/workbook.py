"""The cells of Excel and OpenDocument workbooks, as text."""

from io import BytesIO
from pathlib import Path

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
        return {name: _rows(path, book, name) for name in shown}
    except PasswordError:
        raise BadFile(f"{path}: this workbook has a password. Save a copy without one.") from None
    except CalamineError:
        raise BadFile(
            f"{path}: this is not a workbook that can be read. Save it again as .xlsx, .ods or CSV."
        ) from None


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
