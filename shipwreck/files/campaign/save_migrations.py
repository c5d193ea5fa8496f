"""The campaign's part of each migration. Values here are literal, and never read from rules or data files."""

from shipwreck.files.saves.json_paths import Json, add, each

_NO_MISSION = {
    **{"goal": None, "points": 0, "stakes": [], "quarry": None, "place": None, "spaces": []},
    **{"undamaged": False, "forward": False, "group": "", "brings": []},
}
_MISSIONS: dict[str, Json] = {
    "cargo": {"name": "Cargo escort", "goal": "deliver", "place": "enemy edge", "points": 3},
    "amphibious": {"name": "Amphibious escort", "goal": "deliver", "place": "enemy edge", "points": 10},
    "boomer": {
        "name": "Boomer escort",
        "goal": "deliver",
        "place": "enemy lane",
        "points": 10,
        "undamaged": True,
    },
    "sub-hunt": {"name": "Sub hunt", "goal": "sink", "quarry": "submarines", "points": 3},
    "sub-screen": {"name": "Sub screen", "forward": True},
    "patrol": {"name": "Aggressive patrolling", "goal": "reach", "place": "enemy lane", "points": 3},
    "head-hunter": {"name": "Head hunter", "goal": "sink", "quarry": "flagship", "points": 6},
}
_ROLES = {
    "cargo": ("cargo", 3, -1),
    "carrier": ("amphibious", 10, -4),
    "rogov": ("amphibious", 6, -2),
    "alligator": ("amphibious", 2, -1),
    "boomer": ("boomer", 10, -4),
    "screen": ("sub-screen", 0, 0),
}
"""What format 1 stored on a mission's ship: the mission, and the points for her arrival and her loss."""
_SHIPS = (
    *("state.fleets[].groups[].ships[]", "state.forces[].groups[].ships[]"),
    "state.overflown[].groups[].ships[]",
    "state.setting.house.mission_groups[].ships[]",
)


def to_format_2(save: Json) -> None:
    """Gives a format-1 campaign whatever format 2 adds, with values under which it plays as it did."""
    add(save, "state", overflown=[], conceded="", veterans=[])
    add(save, "state.fleets[].groups[]", "state.overflown[].groups[]", destination=None)
    musters = ("deployed", "plotted", "mustered", "reformed")
    add(save, *(f"events.{name}.counters[]" for name in musters), profile=None)
    add(save, "state.setting.sides[]", player="")
    _add_ratings(save)
    _add_aircraft(save)
    _write_out_missions(save)


def _add_ratings(save: Json) -> None:
    classes = [f"{ship}.ship_class" for ship in _SHIPS]
    ratings = ("armour", "optics", "flak", "gun_range", "gun_weight", "tubes", "torpedo_range")
    add(save, *classes, speed=None, points=None, own_systems=[], stand_ins=[], **dict.fromkeys(ratings, 0))
    results = ("state.battle.tally[]", "events.battle-ended.result.ships[]", "events.reopened.was.ships[]")
    loads = (f"{holder}.ammunition" for holder in (*_SHIPS, *classes, "events.ship-amended"))
    add(save, *loads, *(f"{result}.spent" for result in results), other=[])
    add(save, "state.setting.house.battle", spotting=False)
    add(save, "state.setting.house.battle.radar", night=0)


def _add_aircraft(save: Json) -> None:
    none = {"strike": 0, "escort": 0, "cover": 0}
    add(save, "state", strikes=[])
    add(save, "state.battle", strike=None, flights_lost=none)
    add(save, "events.battle-ended.result", "events.reopened.was", flights=none)
    add(save, "state.fleets[]", "state.overflown[]", squadrons=[], airfields=[], sorties=[], sightings=[])
    add(save, "state.forces[]", squadrons=[])
    add(save, "state.setting.sides[]", airfields=[])
    fights = {"dogfight_on": 2, "intercept_on": 3, "flak_on": 2, "flak_a_flight": 2, "hit_on": 8, "weight": 3}
    bases = {"rearming": 2, "airfield_size": 2, "airfield_flak": 4}
    add(
        save, "state.setting.house", air={"find": {"report": 9, "sighting": 5, "blind": 2}, **fights, **bases}
    )


def _write_out_missions(save: Json) -> None:
    """Format 1 stored a mission as its id, and its ships by their roles."""
    ships = [ship for path in _SHIPS for ship in each(save, path)]
    for state in each(save, "state"):
        brought = state["setting"]["house"].pop("mission_groups")
        for side, forces in zip(state["setting"]["sides"], state["forces"], strict=True):
            groups = {group["mission"]: group for group in brought if group["navy"] == side["navy"]}
            cards = {id: _card(id, groups.get(id)) for id in _MISSIONS}
            side["cards"] = list(cards.values())
            forces["deck"] = [card for id, card in cards.items() if id not in forces["missions"]]
            forces["missions"] = [cards[id] for id in forces["missions"]]
            for fleet in (
                fleet for fleet in (*state["fleets"], *state["overflown"]) if fleet["side"] == side["id"]
            ):
                fleet["reached"] = [["patrol", lane] for lane in fleet.pop("lanes_patrolled")]
                fleet["missions"] = [_as_held(cards[id], fleet, forces) for id in fleet["missions"]]
    for ship in ships:
        del ship["role"]
    for award in (*each(save, "state.awards[]"), *each(save, "events.scored.award")):
        title = _MISSIONS[award["mission"]]["name"] if award["mission"] else ""
        award |= {"title": title, "withheld": award["mission"] == "head-hunter"}
    for drawn in each(save, "events.missions-drawn"):
        drawn["titles"] = [_MISSIONS[id]["name"] for id in drawn["missions"]]


def _stake(ship: Json) -> Json:
    _, points, lost = _ROLES[ship["role"]]
    return {"ship": ship["name"], "points": points, "lost": lost}


def _card(id: str, group: Json | None) -> Json:
    card = {"id": id, **_NO_MISSION, **_MISSIONS[id]}
    if group:
        card |= {
            "group": group["name"],
            "brings": group["ships"],
            "stakes": list(map(_stake, group["ships"])),
        }
    return card


def _as_held(card: Json, fleet: Json, forces: Json) -> Json:
    """A ship that it brought was numbered if the side had one of that name."""
    taken = {ship["name"].casefold() for group in forces["groups"] for ship in group["ships"]}
    stakes = {stake["ship"]: stake for stake in card["stakes"] if stake["ship"].casefold() not in taken}
    for ship in (ship for group in fleet["groups"] for ship in group["ships"]):
        if ship["role"] and _ROLES[ship["role"]][0] == card["id"]:
            stakes[ship["name"]] = _stake(ship)
    return card | {"stakes": list(stakes.values())}
