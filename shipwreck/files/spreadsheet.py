"""Tables, read from workbooks or CSV however they were saved, and written as CSV that any can open."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from functools import partial
from itertools import islice
from pathlib import Path

from attrs import frozen

from shipwreck.files.reading import MEGABYTE, UTF8, decode_text, read_bytes
from shipwreck.files.toml_schema import Reader
from shipwreck.files.workbook import is_workbook, visible_sheets
from shipwreck.files.writing import write_atomically
from shipwreck.rules.errors import BadFile, Unreadable

Columns = Mapping[str, Sequence[str]]
"""Each column's name, and the other headings that it may have."""
Needed = Sequence[Sequence[str]]
"""Sets of columns. A table must have one out of each; a message names only the first two."""

SHEET_SUFFIXES = (".xlsx", ".ods", ".csv", ".tsv", ".txt")

_LIMIT = 16 * MEGABYTE
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_DASHES = ("-", "–", "—")
"""How a spreadsheet may show nothing."""
_NUMBER_OR_ERROR = re.compile(r"#([0-9]|N/A$|[A-Z/0]+[!?]$)")
"""What starts with # and may be no comment: '#1 Convoy', or a formula's '#REF!'."""
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))


@frozen
class Row:
    number: int
    """As the spreadsheet shows it."""
    cells: Mapping[str, str]
    """By column. Empty cells are left out."""
    overflow: tuple[str, ...] = ()
    """Cells beyond the last heading, which mean that the others may have slipped."""

    def without_dashes(self) -> "Row":
        return Row(self.number, {column: cell for column, cell in self.cells.items() if cell not in _DASHES})


@frozen
class Spreadsheet:
    rows: tuple[Row, ...]
    delimiter: str
    """A comma for a workbook."""
    warnings: tuple[str, ...]

    def checked_rows(self, reader: Reader) -> Iterator[tuple[Row, Callable[[str], None]]]:
        """Yields each row with a function that records a problem in it. A row that overflows is an error."""
        for row in self.rows:
            name = row.cells.get("name", "")
            complain = partial(reader.complain, f"row {row.number}" + f" ({name})" * bool(name))
            if row.overflow:
                extra, mark = row.overflow[0], self.delimiter
                complain(f"'{extra}' is beyond the last column. Quote any cell with '{mark}' in it.")
            else:
                yield row, complain

    def digits(self, cell: str) -> str:
        """The digits of a whole number written as '2,000', '4.0' or '2E+03'. Other text is left alone."""
        cell = unicodedata.normalize("NFKC", cell)
        if re.fullmatch(r"[0-9]([.,][0-9]{1,15})?[Ee]\+?0?[0-9]", cell):
            number = Fraction(cell.replace(",", "."))
            return str(number) if number.denominator == 1 else cell
        if found := re.fullmatch(r"([0-9]+)[.,]00?", cell):
            return found[1]
        if found := re.fullmatch(r"[1-9][0-9]{0,2}([., '’])[0-9]{3}(\1[0-9]{3})*", cell):
            # Where semicolons divide the cells, the comma is the decimal mark.
            if found[1] == ("," if self.delimiter == ";" else "."):
                raise Unreadable(f"'{cell}' could be a fraction or thousands. Write it with digits alone.")
            return cell.replace(found[1], "")
        return cell


def read_sheet(path: Path, columns: Columns, needed: Needed = (), encoding: str = UTF8) -> Spreadsheet:
    """The rows under the header, which is the row that names the most columns.

    Titles and comments are skipped. Raises `BadFile` rather than skip what may be part of the table.
    """
    data = read_bytes(path, _LIMIT)
    known = {_plain(heading): name for name, others in columns.items() for heading in (name, *others)}
    if is_workbook(data):
        delimiter, records = ",", _workbook_records(path, data, known)
    else:
        delimiter, records = _csv_records(path, decode_text(path, data, encoding), known)
    rank, top = _find_header(records, known)
    if not rank:
        listed = ", ".join(columns)
        raise BadFile(f"{path}: no row names the columns. Add a header, with some of: {listed}.")
    rows, warnings = _Table(path, records, top, known).read(needed)
    return Spreadsheet(rows, delimiter, warnings)


class _Table:
    """Sorts records into rows of the table, things to skip, and mistakes."""

    def __init__(self, path: Path, records: Sequence[list[str]], top: int, known: Mapping[str, str]) -> None:
        self._path, self._reader, self._top, self._headings = path, Reader(path), top, records[top]
        self._warnings = list(_check_headings(f"{path}: row {top + 1}", self._headings, known))
        self._names = [known.get(_plain(heading)) for heading in self._headings]
        headed = [column for column, heading in enumerate(self._headings) if heading]
        self._left, self._width = headed[0], headed[-1] + 1
        kept = [
            (number, cells)
            for number, cells in enumerate(records, 1)
            if any(cells) and cells != self._headings and not self._is_comment(number, cells)
        ]
        self._above = {number: cells for number, cells in kept if number <= top}
        self._body = {number: cells for number, cells in kept if number > top}

    def read(self, needed: Needed) -> tuple[tuple[Row, ...], tuple[str, ...]]:
        """The rows, and the warnings."""
        for names in needed:
            if not set(names) & set(self._names):
                listed = " or ".join(f"'{name}'" for name in names[:2])
                self._reader.complain("", f"there is no column {listed}. Add one.")
        self._check_rows_above(needed)
        self._check_unheaded_columns()
        self._reader.stop_if_wrong()
        rows = (self._row(number, cells) for number, cells in self._body.items())
        return tuple(row for row in rows if row.cells or row.overflow), tuple(self._warnings)

    def _row(self, number: int, cells: Sequence[str]) -> Row:
        named = {name: cell for name, cell in zip(self._names, cells, strict=False) if name and cell}
        return Row(number, named, tuple(filter(None, cells[self._width :])))

    def _is_comment(self, number: int, cells: Sequence[str]) -> bool:
        column = next(column for column, cell in enumerate(cells) if cell)
        if column > self._left or not cells[column].startswith("#"):
            return False
        if not _NUMBER_OR_ERROR.match(cells[column]) or not any(cells[column + 1 :]):
            return True
        if self._names[column]:
            self._reader.complain(
                f"row {number}",
                f"'{cells[column]}' may or may not start a comment. Put a space after the # to leave the "
                "row out, or remove the # to keep it.",
            )
        return False

    def _check_rows_above(self, needed: Needed) -> None:
        """A row that fills most of the needed columns is no title, unless it starts with a label."""
        for number, cells in self._above.items():
            filled = self._row(number, cells).cells.keys()
            found = sum(not filled.isdisjoint(names) for names in needed)
            if 2 * found > len(needed) and not next(filter(None, cells)).endswith(":"):
                self._reader.complain(
                    f"row {number}",
                    f"this looks like part of the table, but is above the header in row {self._top + 1}. "
                    "Move it below, or start it with # if it is a title.",
                )

    def _check_unheaded_columns(self) -> None:
        for column in (n for n, heading in enumerate(self._headings[: self._width]) if not heading):
            held = {n: cells[column] for n, cells in self._body.items() if any(cells[column : column + 1])}
            if not held:
                continue
            place = f"row {self._top + 1}"
            if column < self._left and _counts_rows(list(held.values())):
                self._warnings.append(f"{self._path}: {place}: the column of row numbers is not used.")
                continue
            number, cell = next(iter(held.items()))
            self._reader.complain(
                place,
                f"column {column + 1} has no heading, but row {number} has '{cell}' in it. "
                "Give it one: 'Notes', if it is not to be used.",
            )


def _counts_rows(cells: Sequence[str]) -> bool:
    return any(cells == [str(first + n) for n in range(len(cells))] for first in (0, 1))


def write_sheet(path: Path, rows: Iterable[Iterable[str | int]], delimiter: str = ",") -> None:
    write_atomically(path, sheet_bytes(rows, delimiter))


def sheet_bytes(rows: Iterable[Iterable[str | int]], delimiter: str = ",") -> bytes:
    """The rows as CSV. Text that looks like a formula gets an apostrophe, so that nothing runs it."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    # Excel takes a file with no byte order mark for Windows-1252.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


def _tidy(cell: str) -> str:
    """One line, with single spaces, and without the apostrophe that kept it from being a formula."""
    cell = " ".join(unicodedata.normalize("NFC", cell).split())
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _workbook_records(path: Path, data: bytes, known: Mapping[str, str]) -> list[list[str]]:
    """The one visible sheet that has a header, or no records if none has."""
    sheets = {
        name: [[_tidy(cell.translate(_INVISIBLE)) for cell in cells] for cells in rows]
        for name, rows in visible_sheets(path, data).items()
    }
    tables = [name for name, records in sheets.items() if _find_header(records, known)[0] > 1]
    if len(tables) > 1:
        raise BadFile(
            f"{path}: more than one sheet has such a table: {', '.join(map(repr, tables))}. "
            "Hide all but the one to be read, or save it as a file of its own."
        )
    return sheets[tables[0]] if tables else []


def _csv_records(path: Path, text: str, known: Mapping[str, str]) -> tuple[str, list[list[str]]]:
    """The delimiter that gives the best header, and the records. There are none if there is no header."""
    text = text.translate(_INVISIBLE)
    ranks = {mark: _find_header(_first_records(text, mark), known)[0] for mark in _DELIMITERS}
    delimiter = max(ranks, key=ranks.__getitem__)
    return delimiter, list(_records(path, text, delimiter)) if ranks[delimiter] else []


def _records(path: Path, text: str, delimiter: str) -> Iterator[list[str]]:
    # A quotation mark left open would otherwise swallow the rows after it, and nobody would know.
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in records:
            yield [_tidy(cell) for cell in cells]
            number += 1
    except csv.Error:
        raise BadFile(
            f"{path}: row {number}: a quoted cell does not end where it should, or is far too long. "
            'Check its quotation marks (").'
        ) from None


def _first_records(text: str, delimiter: str) -> list[list[str]]:
    """Those among which to look for the header. The delimiter may be wrong, so no quoting is refused."""
    start = io.StringIO(text[: csv.field_size_limit()])
    return list(islice(csv.reader(start, delimiter=delimiter, skipinitialspace=True), _ROWS_ABOVE_HEADER))


def _find_header(records: Sequence[Sequence[str]], known: Mapping[str, str]) -> tuple[int, int]:
    """How good the best header is, 0 if there is none, and the number of rows above it."""

    def rank(cells: Sequence[str]) -> int:
        if (named := len({_plain(cell) for cell in cells} & known.keys())) < 2:
            # One heading is no table, but it shows where to say which column is missing.
            return named
        # A comment is the header only if no other row can be. A lone # heads a column of numbers.
        return named if re.match(r"#.", cells[0]) else named + len(known)

    ranks = [rank(cells) for cells in records[:_ROWS_ABOVE_HEADER]] or [0]
    return max(ranks), ranks.index(max(ranks))


def _check_headings(place: str, headings: Sequence[str], known: Mapping[str, str]) -> tuple[str, ...]:
    """Returns a warning for each unused heading. A misspelt one is an error, or defaults would play."""
    reader, warnings = Reader(place), []
    names = [known.get(_plain(heading)) for heading in headings]
    missing = [heading for heading, name in known.items() if name not in names]
    for column, (heading, name) in enumerate(zip(headings, names, strict=True)):
        if name and name in names[:column]:
            reader.complain("", f"'{heading}' is a second column for '{name}'. Keep one.")
        elif heading and not name:
            # 'Disposition' is no slip for 'position'.
            slips = [each for each in missing if abs(len(each) - len(_plain(heading))) <= 2]
            if near := get_close_matches(_plain(heading), slips, n=1, cutoff=0.8):
                reader.complain("", f"there is no column '{heading}'. Did you mean '{known[near[0]]}'?")
            warnings.append(f"{place}: the column '{heading}' is not used.")
    reader.stop_if_wrong()
    return tuple(warnings)
