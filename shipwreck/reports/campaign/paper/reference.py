"""The reference page and the rulebook. Every number is asked of the rules, with this game's options."""

from typing import Any

from attrs import evolve

from shipwreck.files.rulebook import DiceTable, Grid, Passage, rulebook
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.paper.ships import break_off_turns
from shipwreck.reports.printing.pages import SMALL, Pages
from shipwreck.reports.rulebook import rulebook_for
from shipwreck.reports.words import capital, signed
from shipwreck.rules.board import Heading
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.air.tables import RULE as STRIKES
from shipwreck.rules.campaign.battle.sheet import CONCEALMENT
from shipwreck.rules.campaign.forces import Group, Mode
from shipwreck.rules.campaign.movement.contact import can_initiate
from shipwreck.rules.campaign.phases import MOVEMENT
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Kind, Ship, ShipClass
from shipwreck.rules.dice import Mark, Table

_SONARS = range(4)
_DICE_SHARES = (46, 27, 109)


def reference(pages: Pages, setting: Setting) -> None:
    pages.begin("Reference")
    for part in _sequence, _speeds, _contacts, _dice:
        part(pages, setting)


def _sequence(pages: Pages, setting: Setting) -> None:
    pages.heading("The turn")
    section = next(section for section in rulebook("campaign").sections if section.id == "turn")
    header, *steps = next(block.rows for block in section.blocks if isinstance(block, Grid))
    pages.table(header, steps, (1, 8, 6), SMALL)
    way = setting.options.movement
    phases = " → ".join(names.PHASES[phase] for phase in MOVEMENT[way])
    pages.paragraph(f"Movement is {way}: {phases}.", SMALL, after=0)


def _ship(kind: Kind, sonar: int = 0) -> Ship:
    return Ship("", ShipClass("", kind, "", sonar=sonar))


def _speeds(pages: Pages, setting: Setting) -> None:
    pages.heading("Spaces a turn")
    kinds: dict[tuple[str, ...], list[Kind]] = {}
    for kind in Kind:
        speeds = (setting.house.speeds.of_ship(evolve(_ship(kind), damage=damage)) for damage in Damage)
        kinds.setdefault(tuple(map(str, speeds)), []).append(kind)
    header = ("Ship", *(capital(names.damage_name(damage)) for damage in Damage))
    pages.table(header, [(capital(", ".join(kinds[row])), *row) for row in kinds], style=SMALL)


def _contacts(pages: Pages, setting: Setting) -> None:
    def group(ship: Ship, steps: int = 0) -> Group:
        return Group("", "", "", (ship,), Heading.NORTH, plotted=steps)

    def verdict(hunter: Group, enemy: Group) -> str:
        def able(entered: bool) -> bool:
            return can_initiate(hunter, enemy, setting.options, enemy_entered=entered)

        can_enter = enemy.is_surface or enemy.mode is not Mode.STATIONARY
        return "yes" if able(False) else "if it enters" if can_enter and able(True) else "–"

    boats = {mode: group(_ship(Kind.SUBMARINE), mode) for mode in Mode}
    hunters = {f"Submarines {names.mode_name(mode)} (plotted {mode})": boats[mode] for mode in Mode}
    hunters |= {f"Surface group, best sonar {n}": group(_ship(Kind.COMBATANT, n)) for n in _SONARS}
    enemies = [group(_ship(Kind.COMBATANT)), *boats.values()]
    pages.heading("Contact: who can start a fight with whom")
    pages.table(
        ("This group", "Surface group", *(f"{capital(names.mode_name(mode))} subs" for mode in Mode)),
        [(name, *(verdict(hunter, enemy) for enemy in enemies)) for name, hunter in hunters.items()],
        style=SMALL,
    )
    hiding = ", ".join(f"{names.mode_name(mode)} {signed(by)}" for mode, by in CONCEALMENT.items() if by)
    pages.paragraph(f"To detect a submarine in battle, until it is first found: {hiding}.", SMALL, after=0)


def _dice(pages: Pages, setting: Setting) -> None:
    pages.heading("Dice")
    turns = break_off_turns()
    rolled = tables.rulebook_tables(setting.house, setting.options).values()
    # The rolls for strikes are left to the rules, so that this stays one page.
    rows = [_dice_row(each) for each in rolled if each != tables.break_off(turns[0]) and each.rule != STRIKES]
    pages.table(("Roll", "Die", "Result"), rows, _DICE_SHARES, SMALL)
    rolls = [tables.break_off(turn) for turn in turns]
    ends = (f"Breaks off on a d{rolls[0].sides} of", *(roll.span(roll.bands[0]) for roll in rolls))
    pages.table(("End of battle turn", *map(str, turns)), [ends], (4, *[1] * len(turns)), SMALL)


def _dice_row(table: Table[Any]) -> tuple[str, str, str]:
    die = ", ".join([f"d{table.sides}", *(f"{signed(m.value)} {m.name}" for m in table.modifiers)])
    die += ", modified" * table.open_ended
    return table.title, die, "  ·  ".join(f"{table.span(band)}: {band.label}" for band in table.bands)


def rules(pages: Pages, setting: Setting) -> None:
    pages.begin("The rules")
    dice = tables.rulebook_tables(setting.house, setting.options)
    for section in rulebook_for("campaign", setting).sections:
        pages.heading(section.title)
        for block in section.blocks:
            match block:
                case Passage(text, mark, bullet):
                    marked = text if mark is Mark.PUBLISHED else f"[{mark}] {text}"
                    pages.paragraph("• " * bullet + marked, SMALL, indent=3 * bullet, after=1)
                case Grid(rows):
                    pages.table(rows[0], rows[1:], style=SMALL)
                case DiceTable(id):
                    pages.table((), [_dice_row(dice[id])], _DICE_SHARES, SMALL)
