"""A stretch of the log as prose: what came of the dice, without the dice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from attrs import evolve

from shipwreck.reports.campaign.names import award_text
from shipwreck.reports.campaign.narration import result_sentences, sentences
from shipwreck.reports.words import counted, listed, signed
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Ammunition
from shipwreck.rules.events import Event


def _is_contact(event: Event) -> bool:
    return isinstance(event, e.Sighted) or (isinstance(event, e.Searched) and event.found)


def is_news(event: Event) -> bool:
    return _is_contact(event) or isinstance(
        event, e.BattleBegan | e.FoundNothing | e.ShipLost | e.Scored | e.Corrected
    )


def headline(events: Sequence[Event]) -> str:
    if battles := dict.fromkeys(event.at for event in events if isinstance(event, e.BattleBegan)):
        return f"Action at {listed(battles)}"
    return "Contact" if any(map(_is_contact, events)) else ""


def paragraphs(events: Sequence[Event], setting: Setting) -> list[str]:
    """The air searches and movements, then what followed with each battle set apart, then the points."""
    searches = [said for event in events for said in _search(event, setting)]
    told, action = [[*searches, *_movements(events, setting)], []], list[Event]()
    for event in events:
        if isinstance(event, e.BattleBegan):
            told.append([])
            action = []
        action.append(event)
        told[-1] += _incident(event, action, setting)
    told.append(list(_points(events, setting)))
    return [" ".join(dict.fromkeys(paragraph)) for paragraph in told if paragraph]


def _search(event: Event, setting: Setting) -> Iterator[str]:
    if isinstance(event, e.Searched) and event.found:
        what = listed(event.ships) or "a surface group"
        yield f"{setting.side(event.side).name} aircraft found {what} at {event.at}."


def _movements(events: Sequence[Event], setting: Setting) -> Iterator[str]:
    steps: dict[Key, list[e.Stepped]] = defaultdict(list)
    for event in events:
        if isinstance(event, e.Stepped):
            steps[event.side, event.group].append(event)
    for side in setting.sides:
        if moves := [f"{group} {_way(made)}" for (whose, group), made in steps.items() if whose == side.id]:
            yield f"{side.name} moved {listed(moves)}."


def _way(steps: Sequence[e.Stepped]) -> str:
    start, end = steps[0].start, steps[-1].end
    return f"from {start} to {end}" if start != end else f"out to {steps[len(steps) // 2].start} and back"


def _incident(event: Event, action: Sequence[Event], setting: Setting) -> list[str]:
    """The sentences for one event. `action` is all that has happened since the last battle began."""
    match event:
        case e.StrikeBegan() | e.FoundNothing() | e.Diverted():
            return sentences(event, setting)
        case e.BattleBegan(at, forces):
            met = [f"{setting.side(f.side).name} brought {listed(f.ships)}." for f in forces if f.ships]
            return [f"Battle was joined at {at}{'' if met else ', beneath the surface'}.", *met]
        case e.SubmarineFound(side, ship):
            return [f"The {setting.side(side).name} submarine {ship} was found."]
        case e.BattleEnded():
            return list(_outcome(event, action, setting))
        case e.Sighted(side):
            return [f"The {setting.side(side).name} group {said}" for said in sentences(event, setting)]
        case e.GotUnderWay() | e.Rearmed() | combat.SlippedAway() | e.ShipLost():
            return sentences(event, setting)
        case e.Corrected() | e.GroupMoved() | e.ShipAmended() | e.Reopened():
            return sentences(event, setting)
    return []


def _points(events: Sequence[Event], setting: Setting) -> Iterator[str]:
    awards = [event.award for event in events if isinstance(event, e.Scored)]
    for side in setting.sides:
        if own := [award for award in awards if award.side == side.id]:
            deeds = listed(dict.fromkeys(map(award_text, own)))
            yield f"{side.name} scored {signed(sum(award.points for award in own))} for {deeds}."


def _outcome(end: e.BattleEnded, action: Sequence[Event], setting: Setting) -> Iterator[str]:
    salvos = [event for event in action if isinstance(event, combat.Salvo)]
    hits = sum(isinstance(event, combat.Struck) for event in action)
    if salvos:
        yield (
            f"{setting.side(salvos[0].side).name} fired first, at {salvos[0].target}, "
            f"and the action ran to {counted(len(salvos), 'salvo')} and {counted(hits, 'hit')}."
        )
    # Spent ammunition is for the log. It would bury the damage here.
    ships = tuple(evolve(ship, spent=Ammunition()) for ship in end.result.ships)
    results = result_sentences(evolve(end.result, ships=ships), setting, sinkings=False)
    yield from results
    if not results and not any(ship.sunk for ship in ships):
        yield "The forces parted with no losses."
