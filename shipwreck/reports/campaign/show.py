"""A seat's view as plain text and as JSON."""

from collections.abc import Iterator, Sequence

from shipwreck.reports.campaign import air, names
from shipwreck.reports.campaign.forecast import forecast_lines
from shipwreck.reports.campaign.journeys import journey
from shipwreck.reports.campaign.narration import log_lines, standing_text
from shipwreck.reports.games import Reporter, asking_json, asking_lines, head_json, page_text
from shipwreck.reports.words import listed
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force
from shipwreck.rules.campaign.events import StandingAnswers
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.orders.standing import STANDING_WORDINGS, standing_answers
from shipwreck.rules.campaign.ships import MAGAZINES, Ship
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Entry

_SHORT_CUTS = {
    "air": "A strike may name what it attacks first: 'NAME: strike E5, transports', or carriers or largest.",
    "search": "The plot may follow in the same answer, as in 'search none; carry on'.",
    "plot": "A group can be sent many turns' sail away, as in 'NAME: to E1'.",
    **dict.fromkeys(("initiative", "replot"), f"To answer every turn alike: {STANDING_WORDINGS}."),
}


def view_json(view: CampaignView) -> dict[str, object]:
    return {
        **head_json("campaign", view),
        "turns": view.setting.turns,
        "phase": view.phase,
        "asking": asking_json(view.asking),
        "groups": [_group_json(view, group) for group in view.groups],
        "squadrons": [each for fleet in view.fleets for each in air.squadrons_json(fleet, view.turn)],
        "airfields": [
            {"side": side.id, "name": each.name, "at": each.at}
            for side in view.setting.sides
            for each in side.airfields
        ],
        "missions": {fleet.side: [mission.id for mission in fleet.missions] for fleet in view.fleets},
        "flagships": {fleet.side: fleet.flagship for fleet in view.fleets},
        "standing": {
            each.side: {"initiative": each.initiative, "replot": each.replot} for each in _standing(view)
        },
        "battle": view.sheet and _sheet_json(view.sheet),
        "score": view.score,
        "log": [f"Turn {turn}: {sentence}" for turn, sentence in log_lines(view)],
    }


def _standing(view: CampaignView) -> list[StandingAnswers]:
    return [standing_answers(view.log, side) for side in view.setting.seats]


def _group_json(view: CampaignView, group: Group) -> dict[str, object]:
    bound = journey(view, group)
    return {
        "name": group.name,
        "side": group.side,
        "at": group.at,
        "heading": group.heading,
        "speed": view.setting.house.speeds.of(group),
        "order": group.order,
        "route": list(group.route),
        "destination": bound and bound.json,
        "ships": [_ship_json(view.setting.shown(ship)) for ship in group.ships],
    }


def _ship_json(ship: Ship, rounds_known: bool = True) -> dict[str, object]:
    magazines = (*MAGAZINES, *ship.ship_class.ammunition.kinds)
    return {
        "name": ship.name,
        "class": ship.ship_class.name,
        "kind": ship.kind,
        "sonar": ship.sonar,
        "helicopters": ship.helicopters,
        "damage": ship.damage,
        "systems": list(ship.systems),
        "ammunition": {str(name): ship.ammunition[name] for name in magazines} if rounds_known else None,
        "speed": ship.full_speed,
        "points": ship.points,
    }


def _sheet_json(sheet: BattleSheet) -> dict[str, object]:
    forces = [
        {
            "side": force.side,
            "name": force.name,
            "heading": force.heading,
            "ships": [_ship_json(ship, force.rounds_known) for ship in force.ships],
            "helicopters": [{"state": each.state, "clock": each.clock} for each in force.helicopters],
            "hidden": [
                _ship_json(boat.ship) | {"mode": names.mode_name(boat.mode), "modifier": boat.modifier}
                for boat in force.hiding
            ],
        }
        for force in sheet.forces
    ]
    return {
        "at": sheet.at,
        "shallow": sheet.shallow,
        "night": sheet.night,
        "turn": sheet.turn,
        "miles": sheet.miles,
        "broken_off": sheet.broken_off,
        "forces": forces,
        "strike": sheet.raid and air.raid_json(sheet.raid),
    }


def view_text(view: CampaignView, entries: Sequence[Entry] | None = None) -> str:
    """Everything that the seat knows, with the whole log or only `entries` of it."""
    setting, phase = view.setting, names.PHASES[view.phase]
    table = ", open table" if setting.options.open_table else ""
    sections = [
        [
            f"{setting.name}, as {view.seat} sees it{table}",
            f"Turn {view.turn} of {setting.turns}. {names.shift_name(view.turn)}. Phase: {phase}.",
            "Score: "
            + ", ".join(f"{setting.side(side).name} {points}" for side, points in view.score.items()),
            *(
                f"{setting.side(each.side).name} {standing_text(each)}."
                for each in _standing(view)
                if each != StandingAnswers(each.side)
            ),
            *(
                f"Airfields of {side.name}: {listed(f'{each.name} at {each.at}' for each in side.airfields)}."
                for side in setting.sides
                if side.airfields
            ),
        ],
        *(list(_fleet_lines(view, fleet)) for fleet in view.fleets),
        [f"Turn {turn}: {sentence}" for turn, sentence in log_lines(view, entries)],
        list(_sheet_lines(view, view.sheet)) if view.sheet else [],
        list(_asking_lines(view)),
    ]
    return page_text(sections)


def _fleet_lines(view: CampaignView, fleet: Fleet) -> Iterator[str]:
    setting = view.setting
    yield f"{setting.side(fleet.side).name} ({fleet.side}). Lanes: {', '.join(setting.lanes(fleet.side))}."
    for mission in fleet.missions:
        card = names.mission_card(setting, fleet.side, mission)
        yield f"  Mission: {card.title} ({card.points}). {card.task}"
    for group in fleet.groups:
        plot = f", plotted {' '.join(group.route)}" if group.route else ""
        if bound := journey(view, group):
            plot += f", next {' '.join(bound.now)}" * bool(bound.now and not plot) + f"; {bound.text}"
        yield f"  {group.name} at {group.at}: speed {setting.house.speeds.of(group)}, {group.order}{plot}"
        for ship in group.ships:
            flag = ", command ship" * (ship.name == fleet.flagship)
            yield f"    {names.ship_line(setting.shown(ship))}{flag}"
    for field in fleet.airfields:
        yield f"  Airfield {field.name} at {field.at}: {names.damage_name(field.damage)}"
    yield from (f"  {line}" for line in air.squadron_lines(fleet, view.turn))


def _sheet_lines(view: CampaignView, sheet: BattleSheet) -> Iterator[str]:
    yield f"Battle sheet, {sheet.at}. {names.battle_conditions(sheet)}. {air.opening(view.setting, sheet)}"
    for side in view.setting.sides:
        if not sheet.of(side.id) and not sheet.raid:
            yield f"  {side.name}: nothing in sight"
        for force in sheet.of(side.id):
            yield f"  {side.name}: {force.name}" + f", heading {force.heading}" * (not force.ashore)
            yield from (f"    {line}" for line in force_lines(force))
        if forecast := list(forecast_lines(view.setting, sheet, side.id, {})):
            yield f"  {side.name}, this battle turn:"
            yield from (f"    {line}" for line in forecast)


def force_lines(force: Force) -> Iterator[str]:
    yield from (names.ship_line(ship, force.rounds_known) for ship in force.ships)
    yield from (f"Hidden: {names.ship_line(boat.ship)}; {names.hiding_note(boat)}" for boat in force.hiding)
    if force.helicopters:
        yield f"Helicopters: {names.helicopters(force)}"


def _asking_lines(view: CampaignView) -> Iterator[str]:
    yield from asking_lines(view.asking)
    if view.question and view.question.kind in _SHORT_CUTS:
        yield f"  {_SHORT_CUTS[view.question.kind]}"
    if not view.asking and not view.over:
        yield f"Nothing is asked of {view.seat} just now."


def _headline(view: CampaignView) -> tuple[str, str]:
    progress = "Finished" if view.over else f"Turn {view.turn} of {view.setting.turns}"
    return view.setting.name, f"{progress} · {' against '.join(side.called for side in view.setting.sides)}"


REPORTER = Reporter(view_json, view_text, _headline)
