"""Squadrons and strikes, in words and as JSON."""

from collections.abc import Iterator

from attrs import asdict

from shipwreck.reports.words import counted, listed
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.air.raids import Flights, Raid
from shipwreck.rules.campaign.air.readiness import Grounded, OnDeck, on_deck
from shipwreck.rules.campaign.air.squadrons import Duty, Role, Sortie
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import Event

PARTS = {"strike": "Strike aircraft", "escort": "Escorting fighters", "cover": "Covering fighters"}
_STATES = {
    Grounded.LOST: "lost",
    Grounded.DAMAGED: "base out of action",
    Grounded.REARMING: "rearming",
    Grounded.NIGHT: "grounded by night",
}


def state_of(deck: OnDeck) -> str:
    if deck.grounded:
        return _STATES[deck.grounded]
    return "ready" if deck.flights == deck.squadron.strength else f"{deck.flights} can launch"


def numbers_of(deck: OnDeck) -> str:
    each = deck.squadron
    return f"{each.role}, {counted(each.strength, 'flight')}, reach {each.reach}{', night' * each.night}"


def order_text(deck: OnDeck, sortie: Sortie | None) -> str:
    """What the squadron will do, with this order or with none."""
    if sortie is None:
        return f"covers {deck.squadron.base}" if deck.squadron.role is Role.FIGHTER else "stays at its base"
    return _doing(sortie)


def _doing(sortie: Sortie) -> str:
    if sortie.duty is Duty.STAND_DOWN:
        return "stands down"
    return f"{sortie.duty}s {sortie.target}" + f", {sortie.priority} first" * (sortie.duty is Duty.STRIKE)


def raid_text(setting: Setting, raid: Raid) -> str:
    up = raid.flights
    escort = f", with {counted(up.escort, 'flight')} of escorts," if up.escort else ""
    cover = f"{counted(up.cover, 'flight')} of fighters" if up.cover else "no fighters"
    come = "come" if up.strike > 1 else "comes"
    flights = f"{counted(up.strike, 'flight')} of {setting.side(raid.side).name} strike aircraft{escort}"
    rearming = f" {listed(raid.rearming)} {'have' if raid.rearming[1:] else 'has'} aircraft rearming."
    return f"{flights} {come} from the {raid.bearing}, against {cover}." + rearming * bool(raid.rearming)


def opening(setting: Setting, sheet: BattleSheet) -> str:
    """How a battle stands: its range or, for a strike, the aircraft."""
    return raid_text(setting, sheet.raid) if sheet.raid else f"Range {counted(sheet.miles, 'mile')}."


def losses_text(lost: Flights) -> list[str]:
    losses = [f"{count} of the {part}" for part, count in asdict(lost).items() if count]
    return [f"Flights lost: {listed(losses)}."] * bool(losses)


def air_sentence(event: Event) -> str | None:
    match event:
        case e.Scouted(_, squadron, spaces):
            return f"{squadron} searched {listed(spaces)}."
        case e.AirOrdered(_, sorties) if sorties:
            return f"Air orders: {'; '.join(f'{each.squadron} {_doing(each)}' for each in sorties)}."
        case e.FoundNothing(_, at, searched):
            return f"The strike on {at} {'found no ships there' if searched else 'lost its way'}."
        case e.FlightsLost(_, squadron, lost, left):
            return f"{squadron} lost {counted(lost, 'flight')}, with {left or 'none'} left."
        case e.Diverted(_, squadron, base):
            return f"{squadron}, with no deck to land on, {f'flew to {base}' if base else 'ditched'}."
    return None


def squadron_lines(fleet: Fleet, turn: int) -> Iterator[str]:
    for name, deck in on_deck(fleet, turn).items():
        where = f" on {deck.squadron.base} at {deck.at}" * bool(deck.at)
        yield f"{name}{where}: {numbers_of(deck)}; {state_of(deck)}"


def squadrons_json(fleet: Fleet, turn: int) -> Iterator[dict[str, object]]:
    for deck in on_deck(fleet, turn).values():
        facts = {key: value for key, value in asdict(deck.squadron).items() if key != "flew"}
        yield facts | {
            "side": fleet.side,
            "at": deck.at or None,
            "state": state_of(deck),
            "flights": deck.flights,
        }


def raid_json(raid: Raid) -> dict[str, object]:
    return {
        "side": raid.side,
        "from": raid.bearing,
        "flights": asdict(raid.flights),
        "rearming": raid.rearming,
    }
