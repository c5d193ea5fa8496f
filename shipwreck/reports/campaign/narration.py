"""Events as sentences."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from shipwreck.reports.campaign import air, names
from shipwreck.reports.words import asked_again, counted, listed, roll_sentence, signed
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.battle.result import BattleResult
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, System
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, UMPIRE, AskedAgain, Entry, Event, PinReset, Rolled

_ENDS = {
    e.End.SUNK: "was sunk",
    e.End.FOUNDERED: "has foundered",
    e.End.SCUTTLED: "was scuttled, which denies the enemy any points for her",
}
_STATES = {
    Damage.NONE: "her hull is sound",
    Damage.LIGHT: "her damage stands at light",
    Damage.HEAVY: "her damage stands at heavy",
    Damage.CRIPPLED: "she lies crippled, and will be left behind",
}
_MATTERS = {
    e.Matter.POSITION: "the position of a {} group",
    e.Matter.SHIP: "the record of a {} ship",
    e.Matter.SCORE: "the {} score",
}


def log_lines(view: CampaignView, entries: Iterable[Entry] | None = None) -> Iterator[tuple[int, str]]:
    """The log as turns and sentences. In a view of both sides, a private line starts with its side's name."""
    for turn, audience, event in view.log if entries is None else entries:
        private = audience not in (PUBLIC, UMPIRE)
        whose = f"{view.setting.side(audience).name} · " if private and len(view.fleets) > 1 else ""
        whose *= not isinstance(event, e.Scored)
        for sentence in sentences(event, view.setting, private):
            yield turn, whose + sentence


def sentences(event: Event, setting: Setting, private: bool = False) -> list[str]:
    match event:
        case Rolled(by=by):
            aimed = evolve(event, subject=f"at {event.subject}") if event.table.id == "hits" else event
            said = roll_sentence(aimed, setting.side(by).name if by and not private else "")
            return [said + " Every shot misses." * is_miss(event)]
        case e.Deployed(_, counters, flagship):
            places = listed(f"{counter.name} at {counter.at}" for counter in counters)
            return [f"Deployed {places}. Command ship: {flagship}."]
        case e.Plotted(_, counters):
            return [f"Plotted {'; '.join(map(_plot, counters)) or 'nothing'}."]
        case e.Considered(_, _, intents):
            return list(intents)
        case e.StrikeBegan(at, forces, raid):
            ships = listed(ship for force in forces for ship in force.ships)
            return [f"Air strike at {at}, on {ships or 'the airfield'}.", air.raid_text(setting, raid)]
        case e.BattleBegan(at, forces):
            seen = [f"{setting.side(f.side).name}, heading {f.heading}: {listed(f.ships)}." for f in forces]
            return [f"Battle at {at}.", *seen]
        case e.BattleEnded(at, result):
            told = result_sentences(result, setting, sinkings=False)
            unhurt = not result.ships and result.flights == Flights()
            return [f"The battle at {at} is over{', with no losses' * unhurt}.", *told]
        case e.StandingAnswers(side):
            return [f"From now on, {setting.side(side).name} {standing_text(event)}."]
        case e.Reopened(at, was, corrections):
            also = f", with {counted(corrections, 'correction')}" * bool(corrections)
            return [
                f"The result of the battle at {at} was reopened, and what followed it is taken back{also}.",
                f"The result withdrawn: {' '.join(result_sentences(was, setting)) or 'no losses.'}",
            ]
    sentence = (
        _public(event, setting)
        or _private(event)
        or _upkeep(event)
        or air.air_sentence(event)
        or _combat(event, setting)
    )
    return [sentence] if sentence else []


def is_miss(roll: Rolled) -> bool:
    return roll.table.id == "hits" and not roll.total


def result_sentences(result: BattleResult, setting: Setting, *, sinkings: bool = True) -> list[str]:
    ships = [ship for ship in result.ships if (sinkings or not ship.sunk) and names.ship_result_text(ship)]
    return [
        *(f"{ship.name} ({setting.side(ship.side).name}): {names.ship_result_text(ship)}." for ship in ships),
        *(f"{setting.side(side).name} retreats." for side in result.retreating_sides),
        *(f"{group} ({setting.side(side).name}) retreats." for side, group in result.retreating_groups),
        *air.losses_text(result.flights),
    ]


def standing_text(answers: e.StandingAnswers) -> str:
    asked = answers.initiative is e.InitiativeAnswer.ASK
    initiative = "is asked" if asked else f"moves {answers.initiative}"
    replot = "is offered" if answers.replot is e.ReplotAnswer.ASK else "passes"
    return f"{initiative} on winning the initiative, and {replot} the re-plot"


def _plot(counter: e.Counter) -> str:
    route = " → ".join((counter.at, *counter.route)) if counter.route else f"holding at {counter.at}"
    return f"{counter.name} {route}, {counter.order}"


def _public(event: Event, setting: Setting) -> str | None:
    def name(side: str) -> str:
        return setting.side(side).name

    match event:
        case e.InitiativeWon(side):
            return f"{name(side)} won the initiative."
        case e.MovesFirst(side):
            return f"{name(side)} moves first."
        case e.RangeOverruled(miles):
            return f"The players set the starting range at {counted(miles, 'mile')}."
        case e.KeptReady(side, group, count):
            return f"{group} ({name(side)}) keeps {counted(count, 'helicopter')} at ready."
        case e.SubmarineFound(side, ship, ship_class, _, _):
            return f"Submarine found: {ship} ({name(side)}, {ship_class})."
        case e.NothingFound(tried):
            quoted = listed(f"'{each}'" for each in tried)
            return f"An answer named {quoted}, not on the shared sheet, and found no submarine."
        case e.ShipLost(side, ship, ship_class, _, end):
            return f"{ship} ({name(side)}, {ship_class}) {_ENDS[end]}."
        case e.Scored(award):
            mission = f" ({award.title})" if award.mission else ""
            return f"{name(award.side)} scores {signed(award.points)} for {names.award_text(award)}{mission}."
        case e.EndedEarly(conceded):
            return f"{name(conceded)} concedes." if conceded else "The game is ended early, as it stands."
        case e.GameEnded(winner):
            return f"The game is over: {f'{name(winner)} wins' if winner else 'a draw'}."
        case e.Corrected(side, matter):
            return f"An umpire's correction was made to {_MATTERS[matter].format(name(side))}."
        case PinReset(seat):
            return f"The PIN of {name(seat)} was reset."
    return None


def _private(event: Event) -> str | None:
    match event:
        case e.MissionsDrawn(titles=titles):
            return f"Missions: {listed(titles) or 'none'}."
        case e.Searched(_, at, found, ships):
            named = f": {listed(ships)}" if ships else ""
            return f"Air patrol found {'a surface group' if found else 'no surface ships'} at {at}{named}."
        case e.Stepped(_, group, _, end, retreat):
            return f"{group} {'retreated' if retreat else 'moved'} to {end}."
        case e.ReplotTried(_, group):
            return f"{group} tried to re-plot."
        case e.Replotted(_, group, was, to):
            change = "kept" if to == was else f"{to or 'a halt'} in place of"
            return f"{group} re-plotted its last step: {change} {was}."
        case e.PlotCut(_, group, route):
            return f"The plot of {group} is cut short{f' at {route[-1]}' if route else ''}."
        case e.Sighted(_, group, at, heading, surface):
            return (
                f"{group} sighted a {'surface group' if surface else 'submarine'} at {at}, heading {heading}."
            )
        case e.StanceTaken(_, group, stance):
            return f"The hidden submarines of {group} are to {stance}."
        case AskedAgain():
            return asked_again(event)
    return None


def _upkeep(event: Event) -> str | None:
    match event:
        case e.Overspent(_, ship, magazine, spent, had):
            return (
                f"The result has {ship} spend {names.rounds(spent, magazine)}, but she had {had}. "
                "She has none left. The enemy has not been told."
            )
        case e.GotUnderWay(_, ship):
            return f"{ship} is under way again, with heavy damage."
        case e.Rearmed(_, ship, by, taken):
            return f"{ship} took on {names.rounds_text(taken)} from {by}."
        case e.GroupMoved(_, group, was, to):
            return f"Correction: {group} is moved from {was} to {to}."
        case e.ShipAmended(_, ship, damage, left):
            rounds = names.rounds_text(left)
            return f"Correction: {ship}, {names.damage_name(damage)}, has {rounds or 'no ammunition'} left."
    return None


def _combat(event: Event, setting: Setting) -> str | None:
    match event:
        case combat.BattleTurnBegan(turn):
            return f"Battle turn {turn}."
        case combat.TacticsGiven(side, tactics):
            return f"{setting.side(side).name}: {tactics.text}."
        case combat.Launched(_, group, count):
            return f"{group} launches {counted(count, 'helicopter')}."
        case combat.Salvo(_, weapon, shots, shooters, target):
            who = f"{listed(shooters) or 'An unseen submarine'} {'fire' if len(shooters) > 1 else 'fires'}"
            kinds = {System.GUNS: "gun salvo", System.ASW: "ASW weapon"}
            what = counted(shots, kinds[weapon]) if weapon in kinds else names.rounds(shots, weapon)
            return f"{who} {what} at {target}."
        case combat.Struck(_, ship, None):
            return f"{ship} is hit, and sinks."
        case combat.Struck(_, ship, damage, system, helicopter) if damage:
            lost = (
                [f"{names.system_name(system)} knocked out"] if system else ["a helicopter lost"] * helicopter
            )
            if damage is Damage.NONE and not lost:
                return f"{ship} is hit, to no effect."
            return f"{ship} is hit{''.join(f', with {each}' for each in lost)}; {_STATES[damage]}."
        case combat.RangeChanged(miles):
            return f"The range is now {miles} miles."
        case combat.SlippedAway(_, group):
            return f"{group} has slipped away."
    return None
