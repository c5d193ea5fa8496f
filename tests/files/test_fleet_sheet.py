import pytest

from shipwreck.files.campaign.fleet_sheet import read_fleet_sheet
from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.files.scenarios import find_scenario
from shipwreck.rules.errors import BadFile


def read(tmp_path, text):
    (path := tmp_path / "fleet.csv").write_text(text, encoding="utf-8")
    draft = ScenarioDraft(find_scenario("first-contact"))
    return read_fleet_sheet(path, draft.classes(), draft.board)


def test_a_sheet_is_read_as_people_type_it(tmp_path):
    text = "Our fleet\nShip;Class;Type;Sonar;Damage\nAjax;Victor III;;2,0;LIGHT\nTide;-;Cargo;;\n"
    ships = [
        {"name": "Ajax", "class": "victor-iii", "sonar": 2, "damage": "light"},
        {"name": "Tide", "kind": "cargo"},
    ]
    assert read(tmp_path, text).groups == [{"name": "Alpha", "ships": ships}]


def test_every_bad_row_is_named_with_its_cause(tmp_path):
    rows = {
        "Ajax,spruence,,": "Did you mean 'spruance'?",
        "ajax,knox,,": "Row 2 has a ship of this name",
        ",knox,,": "no name",
        "Otter,kilo,1,": "no helicopters",
        "Tide,,,": "Give a class",
        "Hood,knox,many,": "whole number",
        "Kent,knox,,Z99": "Z99",
        "York,knox,,,9": "beyond the last column",
    }
    with pytest.raises(BadFile) as error:
        read(tmp_path, "\n".join(["name,class,helicopters,at", *rows]))
    for number, (line, cause) in enumerate(zip(str(error.value).splitlines(), rows.values(), strict=True), 2):
        assert f"row {number}" in line
        assert cause in line


@pytest.mark.parametrize(
    ("cells", "ship"),
    [
        ("Destroyer,Spruance", {"class": "spruance"}),
        ("Frigate,Oliver Hazard Perry", {"class": "perry"}),
        ("SSN,Los Angeles", {"class": "los-angeles"}),
        ("Submarine,Ohio", {"class": "ohio"}),
        (",Spruance-class", {"class": "spruance"}),
        (",ｋｎｏｘ", {"class": "knox"}),
        (",Knox class frigate", {"class": "knox"}),
        ("DDG,Charles F Adams", {"class": "adams"}),
        ("combatant,", {"kind": "combatant"}),
        ("Guided-missile cruiser,", {"kind": "combatant"}),
        ("SSBN,", {"kind": "boomer"}),
        ("Tanker,", {"kind": "cargo"}),
    ],
)
def test_types_and_classes_are_read_as_fleet_lists_give_them(tmp_path, cells, ship):
    groups = read(tmp_path, f"ship_name,ship_type,Class\nKnot,{cells}\n").groups
    assert groups[0]["ships"] == [{"name": "Knot", **ship}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Type,Class\nKnot,SSN,Spruance", "Spruance destroyer is not 'SSN'"),
        ("Name,Class\nKnot,Missile cruiser", "no class 'Missile cruiser'"),
        ("Name,Type\nKnot,Airship", "no kind 'Airship'"),
        ("Ship Name,Tonnage\nKnot,4000", "no column 'class' or 'kind'"),
    ],
)
def test_a_ship_is_never_guessed(tmp_path, text, cause):
    with pytest.raises(BadFile, match=cause):
        read(tmp_path, text)
