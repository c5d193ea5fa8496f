"""Ship records and battle sheets, with boxes to tick."""

from collections.abc import Iterator

from attrs import evolve

from shipwreck.files.settings import load_settings
from shipwreck.reports.campaign import air, names
from shipwreck.reports.campaign.paper.set_up import set_up
from shipwreck.reports.campaign.table_plan import table_plan
from shipwreck.reports.printing import boxes
from shipwreck.reports.printing.boxes import BoxMark, BoxRun, TickBox, tally
from shipwreck.reports.printing.pages import NOTE, SMALL, STRONG, Pages
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.air.readiness import on_deck
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, Fate, Ship
from shipwreck.rules.campaign.tables import FIRST_BREAK_OFF, break_off
from shipwreck.rules.campaign.view import CampaignView

_HOW_TO_TICK = "Cross off damage, losses and rounds spent. A system with one stroke awaits its repair roll."
_FIRST_RECORD = 28


def break_off_turns() -> range:
    """From the first battle turn that is rolled for, to the one that is certain."""
    return range(FIRST_BREAK_OFF, FIRST_BREAK_OFF + break_off(FIRST_BREAK_OFF).sides)


def ship_records(pages: Pages, view: CampaignView, fleet: Fleet, reader: str) -> None:
    pages.begin("Ship records", reader)
    pages.paragraph(_HOW_TO_TICK, NOTE)
    if view.sheet:
        pages.paragraph("For what the present battle has done to these ships, see the battle sheet.", NOTE)
    for number, group in enumerate(fleet.groups, 1):
        speed = view.setting.house.speeds.of(group)
        pages.heading(f"{number}. {group.name}", _FIRST_RECORD)
        pages.paragraph(f"At {group.at}, speed {speed}", SMALL, after=0.5)
        for ship in group.ships:
            _record(
                pages,
                view.setting.shown(ship),
                "COMMAND SHIP" * (ship.name == fleet.flagship),
                "to be escorted" * (ship.name in fleet.escorted),
                f"at the end of the shift: {ship.fate}" * (ship.fate is not Fate.ROLL),
            )
    if not fleet.groups:
        pages.paragraph("No ships are left on the chart.")
    if decks := on_deck(fleet, view.turn):
        pages.heading("Squadrons")
        rows = [(name, d.squadron.base, air.numbers_of(d), air.state_of(d)) for name, d in decks.items()]
        pages.table(("Squadron", "Base", "Aircraft", "This turn"), rows, (3, 2, 4, 2), SMALL)


def battle_sheet(pages: Pages, setting: Setting, sheet: BattleSheet, reader: str, *, private: bool) -> None:
    if not private:
        # The umpire's own sheet has both sides' secrets.
        sheet = evolve(sheet, forces=tuple(evolve(force, hiding=()) for force in sheet.forces if force.ships))
    pages.begin(f"{'Private' if private else 'Shared'} battle sheet, {sheet.at}", reader)
    state = f"Battle turn {sheet.turn}" if sheet.turn else "Not yet begun"
    facts = [names.battle_conditions(sheet), air.opening(setting, sheet)[:-1], *[state] * (not sheet.raid)]
    fixed = "has spotted the enemy" if setting.house.battle.spotting else "has a radar fix"
    facts += ["Broken off"] * sheet.broken_off
    facts += [f"{setting.side(side).name} {fixed}" for side in sheet.fixes]
    facts += [f"{setting.side(side).name} last chose to {course}" for side, course in sheet.courses]
    pages.paragraph(". ".join(facts) + ".", STRONG)
    for force in sheet.forces:
        if force.hiding:
            pages.heading(f"Hidden: {force.name}, {setting.side(force.side).name}", _FIRST_RECORD)
            pages.paragraph(f"Heading {force.heading}. Orders: {force.stance}.", STRONG, after=0.5)
        for boat in force.hiding:
            _record(pages, boat.ship, f"HIDDEN: {names.hiding_note(boat)}")
    if not sheet.built_in and not sheet.raid:
        set_up(pages, setting, table_plan(setting, sheet, load_settings()))
    boxes.draw(pages, boxes.lay_out(pages, _counts(sheet)))
    pages.paragraph(_HOW_TO_TICK, NOTE)
    for side in setting.sides:
        forces = [force for force in sheet.of(side.id) if force.ships]
        if not sheet.of(side.id) and not sheet.raid:
            pages.heading(side.name)
            pages.paragraph("Nothing in sight.")
        for force in forces:
            pages.heading(f"{side.name}: {force.name}", _FIRST_RECORD)
            _force(pages, force, private)


def _counts(sheet: BattleSheet) -> Iterator[BoxRun]:
    if sheet.raid:
        yield from ((title, tally(getattr(sheet.raid.flights, part), 0)) for part, title in air.PARTS.items())
    else:
        clock = tally(break_off_turns()[-1], max(0, sheet.turn - 1))
        yield f"Battle turns (break-off from {FIRST_BREAK_OFF})", clock


def _force(pages: Pages, force: Force, private: bool) -> None:
    facts = ["Ashore" if force.ashore else f"Heading {force.heading}"]
    facts += [f"Helicopters: {names.helicopters(force)}"] if force.helicopters else []
    pages.paragraph(". ".join(facts) + ".", SMALL, after=0.5)
    for ship in force.ships:
        _record(pages, ship, rounds_known=private and force.rounds_known)


def _record(pages: Pages, ship: Ship, *remarks: str, rounds_known: bool = True) -> None:
    title = " · ".join(filter(None, (ship.name, ship.ship_class.name, *remarks)))
    lines = [*boxes.lay_out(pages, _condition(ship)), *boxes.lay_out(pages, _stores(ship, rounds_known))]
    pages.need(
        min(len(lines), 12) * boxes.LINE + len(pages.wrap(title, STRONG, pages.width)) * STRONG.line + 8
    )
    pages.rule()
    pages.y += 1
    pages.paragraph(title, STRONG, after=0)
    pages.paragraph(" · ".join([capital(ship.kind), *names.ratings(ship.ship_class)]), SMALL, after=0.3)
    boxes.draw(pages, lines)
    pages.y += 1.3


def _condition(ship: Ship) -> Iterator[BoxRun]:
    levels = [*DAMAGE_LEVELS[1:], "sunk"]
    ticks = tally(len(levels), ship.damage.level)
    yield "Damage", [TickBox(box.tick, level) for box, level in zip(ticks, levels, strict=True)]
    harm = dict.fromkeys(ship.knocked_out, BoxMark.SLASHED) | dict.fromkeys(ship.destroyed, BoxMark.CROSSED)
    yield (
        "Systems",
        [TickBox(harm.get(each, BoxMark.EMPTY), names.system_name(each)) for each in ship.ship_class.systems],
    )


def _stores(ship: Ship, rounds_known: bool) -> Iterator[BoxRun]:
    def left(name: str, total: int, count: int) -> BoxRun:
        return f"{capital(name)} {count}/{total}", tally(total, total - count)

    yield left("helicopters", ship.ship_class.helicopters, ship.helicopters)
    for magazine, total in ship.ship_class.ammunition.kinds.items():
        name = names.system_name(magazine)
        yield (
            left(name, total, ship.ammunition[magazine])
            if rounds_known
            else (f"{capital(name)} fired", tally(total, 0))
        )
