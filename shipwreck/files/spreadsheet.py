"""Tables in CSV, read however a spreadsheet saved them, and written so that any can open them."""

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

from shipwreck.files.reading import MEGABYTE, read_bytes, read_text
from shipwreck.files.toml_schema import Reader
from shipwreck.files.writing import write_atomically
from shipwreck.rules.errors import BadFile, Unreadable

Columns = Mapping[str, Sequence[str]]
"""Each column's name, and the other headings that it may have."""

_LIMIT = 16 * MEGABYTE
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_DASHES = ("-", "–", "—")
"""How a spreadsheet may show nothing."""
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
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
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    delimiter: str
    warnings: tuple[str, ...]

    def check_columns(self, reader: Reader, needed: Iterable[Sequence[str]]) -> None:
        """Complains unless the sheet has one column out of each set."""
        for names in needed:
            if not set(names) & set(self.columns):
                reader.complain("", f"there is no column {' or '.join(map(repr, map(str, names)))}. Add one.")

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


def read_sheet(path: Path, columns: Columns) -> Spreadsheet:
    """The rows under the header, which is the row that names the most columns."""
    if read_bytes(path, _LIMIT).startswith(_WORKBOOKS):
        raise BadFile(f"{path}: this is a workbook. Save the sheet as CSV, and give that file.")
    text = read_text(path, _LIMIT).translate(_INVISIBLE)
    known = {_plain(heading): name for name, others in columns.items() for heading in (name, *others)}
    delimiter, top = _find_header(path, text, known)
    headings, *body = islice(_records(path, text, delimiter), top, None)
    names = [known.get(_plain(heading)) for heading in headings]
    warnings = _check_headings(f"{path}: row {top + 1}", headings, known)
    width = max(n for n, heading in enumerate(headings, 1) if heading)
    rows = (
        Row(
            number,
            {name: cell for name, cell in zip(names, cells, strict=False) if name and cell},
            tuple(filter(None, cells[width:])),
        )
        for number, cells in enumerate(body, top + 2)
        if cells != headings and not _is_comment(cells)
    )
    filled = tuple(row for row in rows if row.cells or row.overflow)
    return Spreadsheet(tuple(filter(None, names)), filled, delimiter, warnings)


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


def _is_comment(cells: Sequence[str]) -> bool:
    return bool(cells) and cells[0].startswith("#") and not any(cells[1:])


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


def _find_header(path: Path, text: str, known: Mapping[str, str]) -> tuple[str, int]:
    """The delimiter, and the number of rows above the header."""
    named: dict[tuple[str, int], int] = {}
    for delimiter in _DELIMITERS:
        start = io.StringIO(text[: csv.field_size_limit()])
        records = csv.reader(start, delimiter=delimiter, skipinitialspace=True)
        for above, cells in enumerate(islice(records, _ROWS_ABOVE_HEADER)):
            named[delimiter, above] = len({_plain(cell) for cell in cells} & known.keys())
    if max(named.values(), default=0) < 2:
        names = ", ".join(dict.fromkeys(known.values()))
        raise BadFile(f"{path}: no row names the columns. Add a header, with some of: {names}.")
    return max(named, key=named.__getitem__)


def _check_headings(place: str, headings: Sequence[str], known: Mapping[str, str]) -> tuple[str, ...]:
    """Returns a warning for each unused heading. A misspelt one is an error, or defaults would play."""
    reader, warnings = Reader(place), []
    names = [known.get(_plain(heading)) for heading in headings]
    missing = [heading for heading, name in known.items() if name not in names]
    for column, (heading, name) in enumerate(zip(headings, names, strict=True)):
        if name and name in names[:column]:
            reader.complain("", f"'{heading}' is a second column for '{name}'. Keep one.")
        elif heading and not name:
            if near := get_close_matches(_plain(heading), missing, n=1, cutoff=0.8):
                reader.complain("", f"there is no column '{heading}'. Did you mean '{known[near[0]]}'?")
            warnings.append(f"{place}: the column '{heading}' is not used.")
    reader.stop_if_wrong()
    return tuple(warnings)
