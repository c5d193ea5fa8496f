import pytest

from shipwreck.files.campaign.fleet_sheet import ShipList
from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.files.scenarios import find_scenario
from shipwreck.rules.errors import BadFile


def read(tmp_path, text):
    (path := tmp_path / "fleet.csv").write_text(text, encoding="utf-8")
    draft = ScenarioDraft(find_scenario("first-contact"))
    return ShipList(path).sound_fleet(draft.classes_of_period("blue"), draft.board)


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
        ("Guided-missile cruiser,", {"class": "any-cruiser"}),
        (",Missile cruiser", {"class": "any-cruiser"}),
        ("Type 42 destroyer,", {"class": "type-42"}),
        ("Destroyer,Sheffield", {"class": "type-42"}),
        ("CVN-68,Nimitz", {"class": "nimitz"}),
        ("CVN,", {"class": "any-carrier"}),
        ("AOE,", {"class": "any-supply"}),
        ("Attack submarine,Improved Los Angeles", {"class": "los-angeles"}),
        ("Destroyer,Arleigh Burke (Flight II)[4]", {"class": "arleigh-burke-destroyer"}),
        ("SSN,Virginia", {"class": "virginia-submarine"}),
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
        ("Name,Class\nKnot,Niteroi", "no class 'Niteroi'.* give its type"),
        ("Name,Class\nYork,knox,9", "beyond the last column"),
        ("Class,Type\nKnox,Frigate", "no column 'name'"),
        ("Name,Type\nKnot,Airship", "no type 'Airship'"),
        ("Ship Name,Tonnage\nKnot,4000", "no column 'class' or 'kind'"),
    ],
)
def test_a_ship_is_never_guessed(tmp_path, text, cause):
    with pytest.raises(BadFile, match=cause):
        read(tmp_path, text)


def test_a_class_that_may_be_a_slip_is_new_and_is_warned_of(tmp_path):
    fleet = read(tmp_path, "Name,Type,Class\nKnot,Frigate,Pery\nStint,FFG,pery\nRuff,SSN,Spruance")
    assert fleet.classes == {
        "pery-frigate": {"like": "any-frigate", "name": "Pery frigate"},
        "spruance-submarine": {"like": "submarine", "name": "Spruance submarine"},
    }
    first, second = fleet.warnings
    assert "row 2 (Knot)" in first
    assert "Did you mean 'perry'?" in first
    assert "Spruance destroyer is of another type" in second
