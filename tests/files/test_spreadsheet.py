import csv

import pytest

from shipwreck.files.spreadsheet import Spreadsheet, read_sheet, write_sheet
from shipwreck.rules.errors import BadFile, Unreadable

COLUMNS = {"name": ("ship name",), "tons": (), "loyalty": ()}


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "ships.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_sheet(tmp_path / "ships.csv", COLUMNS)

    return read


@pytest.mark.parametrize(
    ("data", "number"),
    [
        ("name,tons\nBjörn,4", 2),
        ("\ufeffNAME;Tons\r\nBjörn;4\r\n", 2),
        ("Ship Name\ttons\r\nBjörn\t4\r\n".encode("utf-16"), 2),
        ("name;tons\rBjörn;4\r", 2),
        ("Ships, by name, 1066;;\n;;\ntons;name;\n\n;;\n 4 ; Björn ;\n", 6),
        ('sep=,\n,name,tons\n# the first\n,"Bjo\u0308rn", "4"\n,name,tons\n', 4),
    ],
)
def test_a_sheet_is_read_however_it_was_saved(read, data, number):
    [row] = read(data).rows
    assert (row.number, row.cells, row.overflow) == (number, {"name": "Björn", "tons": "4"}, ())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no row names the columns"),
        (b"PK\x03\x04\x00", "not a workbook that can be read"),
        ("name,tons,Loyality\n", "row 1: there is no column 'Loyality'. Did you mean 'loyalty'"),
        ("name,tons,ship name\n", "second column for 'name'"),
        ('name,tons\nA,1\n"B,2\nC,3\n', "row 3: a quoted cell"),
    ],
)
def test_a_sheet_that_cannot_be_trusted_is_refused(read, data, cause):
    with pytest.raises(BadFile, match=cause):
        read(data)


def test_other_columns_are_a_warning_and_stray_cells_are_kept_apart(read):
    sheet = read("name,tons,notes\nA,1,old,2\n")
    assert "'notes' is not used" in sheet.warnings[0]
    assert sheet.rows[0].overflow == ("2",)


def test_numbers_lose_their_dress_unless_it_is_ambiguous():
    commas, semicolons = (Spreadsheet((), delimiter, ()) for delimiter in ",;")
    assert [commas.digits(cell) for cell in ("2,000", "2 000", "4.0", "4.5")] == ["2000", "2000", "4", "4.5"]
    assert [semicolons.digits(cell) for cell in ("2.000", "4,00", "1,5E+03", "１０")] == [
        "2000",
        "4",
        "1500",
        "10",
    ]
    with pytest.raises(Unreadable, match="digits alone"):
        commas.digits("2.000")


def test_formulas_are_written_as_text_and_read_back(tmp_path):
    names, path = ["=1+1", "+A1", "-A1", "@SUM(A1)"], tmp_path / "out.csv"
    write_sheet(path, [["name", "tons"], *([name, -1] for name in names)])
    written = list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert written[1:] == [[f"'{name}", "-1"] for name in names]
    assert [row.cells["name"] for row in read_sheet(path, COLUMNS).rows] == names


def test_a_title_may_have_a_quoted_line_break_after_a_space(read):
    (row,) = read('Fleets, "a\nb"\n\nname,tons\nAda,3\n').rows
    assert (row.number, row.cells) == (4, {"name": "Ada", "tons": "3"})


def test_a_letter_typed_in_another_encoding_does_not_stop_a_sheet(tmp_path):
    write_sheet(tmp_path / "log.csv", [["Bj\udcf6rn"]])
    assert (tmp_path / "log.csv").read_text(encoding="utf-8-sig") == '"Bj?rn"\n'
