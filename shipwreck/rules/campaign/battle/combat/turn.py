"""A built-in battle turn: orders, detection, fire, then the change of range."""

from collections.abc import Iterable, Mapping
from functools import partial

from attrs import evolve

from shipwreck.rules.campaign.battle.aftermath import settle
from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.chase import bands_opened, range_after
from shipwreck.rules.campaign.battle.combat.detection import boats_found, fly_helicopters, gets_fix
from shipwreck.rules.campaign.battle.combat.events import (
    BattleJoined,
    BattleTurnBegan,
    Model,
    RangeChanged,
    SlippedAway,
    TacticsGiven,
)
from shipwreck.rules.campaign.battle.combat.fire import Exchange
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Course, Tactics
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, BattleOrders, Salvage
from shipwreck.rules.campaign.battle.result import BattleResult, ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet, battle_sheet, reveal
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Fate
from shipwreck.rules.campaign.state import Battle, Campaign, Stage, Stance
from shipwreck.rules.campaign.tables import breaks_off
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee


def join(state: Campaign, battle: Battle, referee: Referee) -> Battle:
    ranges = state.setting.house.battle.range
    miles = ranges.bands[ranges.band(battle.miles)]
    show_models(state, battle, miles, referee)
    return evolve(battle, stage=Stage.FIGHTING, turn=1, miles=miles)


def show_models(state: Campaign, battle: Battle, miles: int, referee: Referee) -> None:
    models = tuple(
        Model(side, name, ship.ship_class.picture, ship.is_submarine, ship.damage)
        for (side, name), ship in battle_sheet(state, battle).ships.items()
    )
    referee.tell(BattleJoined(miles, models), PUBLIC)


def fight_turn(state: Campaign, battle: Battle, referee: Referee) -> Battle:
    referee.tell(BattleTurnBegan(battle.turn), PUBLIC)
    battle, orders = _take_orders(state, battle, referee)
    battle = _search(state, battle, referee)
    numbers = state.setting.house.battle
    exchange = Exchange(battle_sheet(state, battle, state.seats), battle.tally, orders, numbers, referee)
    for side in state.seats:
        exchange.fire(side, state.setting.enemy(side))
    battle = evolve(
        battle, tally=tuple(exchange.casualties.tally.values()), fired=tuple(exchange.fired_unseen)
    )

    sheet = battle_sheet(state, battle, state.seats)
    if leaving := _slip_away(sheet, numbers, referee):
        battle = evolve(battle, gone=battle.gone + leaving)
        sheet = battle_sheet(state, battle, state.seats)
    if not all(map(sheet.of, state.seats)):
        return evolve(battle, stage=Stage.AFTERMATH)
    battle = _manoeuvre(state.setting, sheet, battle, orders, referee)
    if battle.retreating:
        return evolve(battle, stage=Stage.AFTERMATH)
    if breaks_off(battle.turn, referee):
        return evolve(battle, stage=Stage.AFTERMATH, broken_off=True)
    return evolve(battle, turn=battle.turn + 1)


def _take_orders(state: Campaign, battle: Battle, referee: Referee) -> tuple[Battle, dict[Seat, Tactics]]:
    def hear(side: Seat) -> tuple[Tactics, bool]:
        """The side's orders, and whether they were left to the advice."""
        sheet = battle_sheet(state, battle, (side,))
        question = BattleOrders(side, sheet, state.setting.house.battle)
        given = None if side in battle.delegated else referee.ask(question)
        return given or question.advice, not given

    heard = dict(zip(state.seats, referee.together(partial(hear, side) for side in state.seats), strict=True))
    orders = {side: tactics for side, (tactics, _) in heard.items()}
    for side, tactics in orders.items():
        referee.tell(TacticsGiven(side, tactics), PUBLIC)
    delegated = tuple(side for side, (_, advised) in heard.items() if advised)
    courses = tuple((side, tactics.course) for side, tactics in orders.items())
    return evolve(battle, delegated=delegated, courses=courses), orders


def _search(state: Campaign, battle: Battle, referee: Referee) -> Battle:
    numbers, clocks = state.setting.house.battle, state.setting.options.helicopter_clocks
    sheet = battle_sheet(state, battle, ())
    known = {side for side, _ in (*battle.found, *battle.fired)}
    known |= {side for side in state.seats if not sheet.of(side)}
    flights = [
        fly_helicopters(force, battle.turn, state.setting.enemy(force.side) in known, clocks, referee)
        for force in sheet.forces
        if force.helicopters
    ]
    battle = evolve(battle, helicopters=tuple(each for flight in flights for each in flight))
    sheet = battle_sheet(state, battle, state.seats)
    fixes = tuple(
        side for side in state.seats if side in battle.fixes or gets_fix(sheet, side, numbers, referee)
    )
    found = [
        key
        for side in sorted(state.seats)
        for key in boats_found(sheet, side, battle.fired, numbers, referee)
    ]
    return reveal(state, evolve(battle, fixes=fixes), found, referee)


def _slip_away(sheet: BattleSheet, numbers: Numbers, referee: Referee) -> tuple[Key, ...]:
    if sheet.turn < numbers.range.slip_away_turn:
        return ()
    leaving = tuple(
        force.key for force in sheet.forces if force.stance is Stance.WITHDRAW and not force.ships
    )
    for side, group in leaving:
        referee.tell(SlippedAway(side, group), side)
    return leaving


def _manoeuvre(
    setting: Setting, sheet: BattleSheet, battle: Battle, orders: Mapping[Seat, Tactics], referee: Referee
) -> Battle:
    courses = {side: tactics.course for side, tactics in orders.items()}
    withdrawing = tuple(side for side, course in courses.items() if course is Course.WITHDRAW)
    if (opened := bands_opened(setting, sheet, courses)) is None:
        chase = tables.chase(setting.house.battle.range.outrun_on)
        opened = int(referee.roll(chase, PUBLIC, by=withdrawing[0]))
    if (miles := range_after(setting, sheet, opened)) is None:
        return evolve(battle, retreating=withdrawing)
    if miles != battle.miles:
        referee.tell(RangeChanged(miles), PUBLIC)
    return evolve(battle, miles=miles)


def conclude(state: Campaign, battle: Battle, referee: Referee) -> Campaign:
    """Hear what becomes of the damaged ships, then settle the battle as a tabletop one is settled."""
    sheet = battle_sheet(state, battle)

    def salvage(side: Seat) -> Salvage:
        ships = tuple(ship for force in sheet.of(side) if not force.ashore for ship in force.ships)
        hurt = any(ship.damage is not Damage.NONE for ship in ships)
        return referee.ask(Aftermath(side, ships)) if hurt else Salvage()

    tally = {entry.key: entry for entry in battle.tally}
    for side, orders in zip(
        state.seats, referee.together(partial(salvage, side) for side in state.seats), strict=True
    ):
        for name in (*orders.detached, *orders.scuttled):
            entry = tally.get((side, name), ShipResult(side, name))
            fate = Fate.SCUTTLE if name in orders.scuttled else None
            tally[side, name] = evolve(entry, detach=name in orders.detached, fate=fate)
    result = evolve(tally_result(tally.values(), battle.retreating), flights=battle.flights_lost)
    return settle(state, evolve(battle, tally=(), gone=()), result, referee)


def tally_result(tally: Iterable[ShipResult], retreating: tuple[Seat, ...] = ()) -> BattleResult:
    """A built-in battle's result. Of a sunk ship it says only that."""
    ordered = sorted(tally, key=lambda entry: entry.key)
    ships = tuple(ShipResult(*entry.key, sunk=True) if entry.sunk else entry for entry in ordered)
    return BattleResult(ships, retreating)
