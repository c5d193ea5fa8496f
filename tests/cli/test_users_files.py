"""Files as players bring them: in other encodings, as workbooks, and with rows that are not data."""

import io
import json
import shlex
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

DATA = Path(__file__).parents[1] / "data"
HEADER, ROUTE = "Name,XT,Nav,From,To\n", ",10,2,Dorestad,Antioch\n"
BATCH = "batch fleets.csv results.csv --seed 1"


def write(text, encoding="utf-8", name="fleets.csv"):
    Path(name).write_bytes(text.encode(encoding))


def sailed(cli, line=BATCH):
    return [fleet["name"] for fleet in cli.json(line)["fleets"]]


def test_fleets_above_the_header_are_named(cli):
    write(f"Alpha{ROUTE}Bravo,10,,Dorestad,Antioch\n{HEADER}Zulu{ROUTE}")
    first, second = cli.refused(BATCH).splitlines()
    assert "row 1: this looks like part of the table, but is above the header in row 3" in first
    assert "row 2: " in second


@pytest.mark.parametrize(
    "text",
    [
        f"Turn 3, spring\nUmpire:,Ann,Date:,May\n{HEADER}A{ROUTE}",
        f"{HEADER}A{ROUTE}# B{ROUTE}#C{ROUTE}",
        f"{HEADER}# turn 3, spring\nA{ROUTE}#4\n",
        f"# B{ROUTE}# name, xt, nav, from, to, loyalty\n{HEADER}A{ROUTE}",
        f"# {HEADER}A{ROUTE}",
        f",{HEADER},A{ROUTE},# B{ROUTE}",
    ],
)
def test_titles_and_comments_do_not_sail(cli, text):
    write(text)
    assert sailed(cli) == ["A"]


@pytest.mark.parametrize("name", ["#1 Convoy", "#REF!", "#N/A"])
def test_a_name_that_could_be_a_comment_is_refused(cli, name):
    write(f"{HEADER}A{ROUTE}{name}{ROUTE}")
    assert f"row 3: '{name}' may or may not start a comment" in cli.refused(BATCH)


def test_a_column_with_no_heading_is_refused(cli):
    write("Name,XT,,Nav,From,To\nA,10,,2,Dorestad,Antioch\nB,10,5,2,Dorestad,Antioch\n")
    assert "column 3 has no heading, but row 3 has '5' in it" in cli.refused(BATCH)


@pytest.mark.parametrize(("heading", "first", "second"), [("", 0, 1), ("#", "#1", "#2")])
def test_row_numbers_are_only_a_warning(cli, heading, first, second):
    write(f"{heading},{HEADER}{first},A{ROUTE}{second},B{ROUTE}")
    ran = cli.run(f"{BATCH} --json")
    assert [fleet["name"] for fleet in json.loads(ran.out)["fleets"]] == ["A", "B"]
    assert "is not used" in ran.err


@pytest.mark.parametrize(
    ("name", "encoding"), [("Киров", "windows-1251"), ("Björn", "windows-1252"), ("大和", "shift_jis")]
)
def test_another_encoding_is_refused_until_it_is_named(cli, name, encoding):
    write(f"{HEADER}A{ROUTE}{name}{ROUTE}".replace("\n", "\r\n"), encoding)
    message = cli.refused(BATCH)
    assert "fleets.csv: line 3: this is not UTF-8 text" in message
    assert "--encoding" in message
    assert sailed(cli, f"{BATCH} --encoding {encoding}") == ["A", name]


def test_names_are_printed_in_utf_8_whatever_the_locale(cli, monkeypatch):
    write(f"{HEADER}Киров{ROUTE}")
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert cli.run(BATCH).status == 0
    assert pipe.buffer.getvalue().startswith("Киров".encode())


def test_a_byte_order_mark_overrides_the_named_encoding(cli):
    write(f"{HEADER}Киров{ROUTE}", "utf-8-sig")
    assert sailed(cli, f"{BATCH} --encoding windows-1252") == ["Киров"]


def test_damaged_utf_16_is_refused_at_its_line(cli):
    Path("fleets.csv").write_bytes(f"{HEADER}ĊĊ\r\n".encode("utf-16") + b"\x00\xd8A\x00")
    assert "line 3: this is not UTF-16" in cli.refused(BATCH)


def test_an_unknown_encoding_is_named(cli):
    assert "there is no encoding 'klingon'" in cli.refused("check sonar-drill.toml --encoding klingon")


@pytest.mark.parametrize("command", ["play", "demo", "simulate", "forecast", "map"])
def test_commands_pass_the_encoding_on(cli, command):
    Path("bad.toml").write_bytes(b"\n\x81")
    line = f"{command} bad.toml --encoding shift_jis" + " --games 1" * (command == "simulate")
    assert "line 2: this is not SHIFT_JIS text" in cli.refused(line)


def test_a_stored_scenario_in_windows_1252_stays_listed_and_plays(cli, home):
    (home / "scenarios").mkdir(parents=True)
    text = Path("sonar-drill.toml").read_text("utf-8").replace("Alpha", "Tromsø")
    write(text.replace("open-sea.tmx", "open-sea"), "cp1252", home / "scenarios" / "club.toml")
    ran = cli.run("list --json")
    assert {"id": "club", "game": "campaign", "name": "club"} in json.loads(ran.out)
    assert "--encoding" in ran.err
    assert "a sound campaign" in cli.text("check club norwegian-sea --encoding windows-1252")
    cli.text("new club game.json --encoding windows-1252")
    assert cli.json("show game.json --as blue")["groups"][0]["name"] == "Tromsø"


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_workbook_sails_as_its_csv_does(cli, suffix):
    write(f"{HEADER}Киров{ROUTE}1066,4,3,Dorestad,Antioch\n")
    book = shutil.copy(DATA / "sheets" / f"fleets.{suffix}", f"fleets.{suffix}")
    assert cli.json(f"batch {book} other.csv --seed 1") == cli.json(BATCH)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_workbook_cut_short_is_refused(cli, suffix):
    Path("cut").write_bytes((DATA / "sheets" / f"fleets.{suffix}").read_bytes()[:1200])
    assert "not a workbook that can be read" in cli.refused("batch cut results.csv")


def test_a_formulas_error_is_not_taken_for_an_empty_cell(cli):
    book = shutil.copy(DATA / "sheets" / "formula-error.xlsx", "formula-error.xlsx")
    message = cli.refused(f"batch {book} results.csv")
    assert "row 2 (A): Loyalty" in message
    assert "'#REF!'" in message


@pytest.mark.parametrize("value", ['"string" office:string-value=""', '"float" office:value="0"'])
def test_nor_is_it_in_an_opendocument_workbook(cli, value):
    good = '"float" office:value="3"><text:p>3<'
    failed = f'{value} table:formula="of:=1/0"><text:p>#DIV/0!<'
    with ZipFile(DATA / "sheets" / "fleets.ods") as old, ZipFile("failed.ods", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(good.encode(), failed.encode()))
    message = cli.refused("batch failed.ods results.csv")
    assert "(1066)" in message
    assert "'#DIV/0!'" in message


def test_an_old_excel_workbook_is_refused_with_the_fix(cli):
    book = shutil.copy(DATA / "sheets" / "fleets.xls", "fleets.xls")
    assert "Save it again as .xlsx." in cli.refused(f"batch {book} results.csv")


def test_a_workbook_with_two_tables_is_refused(cli):
    book = shutil.copy(DATA / "sheets" / "two-turns.xlsx", "two-turns.xlsx")
    assert "such a table: 'Turn 2', 'Turn 3'. Hide" in cli.refused(f"batch {book} results.csv")


@pytest.mark.parametrize("path", [r"C:\Users\Ann\sea.tmx", r"maps\sea.tmx", r"maps\new.tmx", "maps\\"])
def test_backslashes_in_a_path_are_explained(cli, path):
    cli.edit("sonar-drill.toml", "open-sea.tmx", path)
    assert "Write / in a path" in cli.refused("check sonar-drill.toml")


def test_fleet_shows_how_a_ship_list_is_read(cli):
    path = shlex.quote(str(Path(__file__).parents[1] / "data" / "sheets" / "convoy-1942.csv"))
    read = cli.json(f"fleet {path} --navy RN-1942")
    assert [ship["class"] or ship["kind"] for ship in read["groups"][0]["ships"]] == [
        *("queen-elizabeth", "nelson", "combatant", "illustrious", "carrier", "crown-colony", "town", "dido"),
        *("combatant", "combatant", "tribal", "tribal", "combatant", "hunt", "combatant", "u-class"),
        *("submarine", "supply", "cargo", "cargo"),
    ]
    assert "the column 'Disposition' is not used" in read["warnings"][2]
    assert cli.json(f"fleet {path}")["groups"] == read["groups"]
    assert "HMS Orion: Leander cruiser, a new class" in cli.run(f"fleet {path}").out
    assert "Did you mean 'rn-1942'?" in cli.refused(f"fleet {path} --navy rn1942")
