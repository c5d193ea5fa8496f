"""The story of a voyage."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from attrs import evolve

from shipwreck.reports.account import Account, Exporter, Figure, ReportSection, ReportTable
from shipwreck.reports.voyage.chart import picture
from shipwreck.reports.voyage.narration import force_text, outcome, sentence
from shipwreck.reports.words import capital, listed
from shipwreck.rules.events import Event, Rolled
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.state import Passage
from shipwreck.rules.voyage.view import VoyageView


def _dated(view: VoyageView) -> Iterator[tuple[int, Event]]:
    """Each event with its turn. An entry's own turn is that of its step, and a turn can begin in mid-step."""
    turn = 1
    for _, _, event in view.log:
        turn = event.turn if isinstance(event, e.TurnBegan) else turn
        yield turn, event


def account(view: VoyageView) -> Account:
    passage = view.passage or Passage.begin(view.scenario.plan)
    plan, ends = passage.plan, [event for _, _, event in view.log if isinstance(event, e.Ended)]
    now = outcome(ends[0]) if ends else f"At {passage.at} on turn {view.turn}."
    setting_out = (
        f"The fleet mustered at {plan.route.start}: {force_text(plan.fleet, plan.troops)}. "
        f"It had nav {plan.nav}, loyalty {plan.loyalty} and {plan.ap} action points (AP) a turn.",
        f"Its route to {plan.route.end} lay through {listed(plan.route.zones)}.",
    )
    mishaps = any(isinstance(event, e.Struck) for _, _, event in view.log)
    caption = (
        "The track sailed." + " Each burst is a mishap." * mishaps if view.passage else "The route planned."
    )
    turns = groupby(_dated(view), key=lambda dated: dated[0])
    told = [f"Turn {turn}. {' '.join(_story([event for _, event in dated]))}" for turn, dated in turns]
    rows = [
        (capital(unit.label), count, passage.lost[unit], passage.fleet[unit])
        for unit, count in plan.fleet.units.items()
    ]
    troops = [("Troops", plan.troops, plan.troops - passage.troops, passage.troops)] * bool(plan.troops)
    sections = [
        ReportSection("Setting out", setting_out, chart=Figure(caption, partial(picture, view))),
        ReportSection("The passage", told or ["The fleet has not sailed."]),
        ReportSection("The muster", table=ReportTable(("Type", "Set out", "Lost", "Left"), rows + troops)),
    ]
    summary = f"From {plan.route.start} for {plan.route.end}. {now}"
    return Account(view.scenario.name, "The story of a voyage", summary, sections)


def _story(events: Sequence[Event]) -> Iterator[str]:
    """Zones that were crossed without incident share a sentence."""
    notable = (event for event in events if not isinstance(event, Rolled | e.TurnBegan | e.Sailed))
    for crossing, run in groupby(notable, key=lambda event: isinstance(event, e.Entered)):
        if crossing:
            yield f"The fleet sails into {listed(each.zone for each in run if isinstance(each, e.Entered))}."
        else:
            yield from filter(None, map(sentence, run))


def _log(view: VoyageView) -> ReportTable:
    return ReportTable(
        ("Turn", "Entry"), [(turn, said) for turn, event in _dated(view) if (said := sentence(event))]
    )


def gif_frames(view: VoyageView) -> list[Figure]:
    frames, passage = [], Passage.begin(view.scenario.plan)
    for read, (turn, event) in enumerate(_dated(view), 1):
        match event:
            case e.Sailed(plan):
                passage, words = Passage.begin(plan), plan.route.start
            case e.Struck(zone, mishap):
                passage, words = evolve(passage, fleet=event.fleet), f"{zone} · {capital(mishap)}"
            case e.Entered(place) | e.Called(place) | e.Ended(at=place):
                words = place
            case _:
                continue
        then = evolve(view, passage=passage, log=view.log[:read])
        frames.append(Figure(f"Turn {turn} · {words}", partial(picture, then)))
    return frames or [Figure("The route planned", partial(picture, view))]


EXPORTER = Exporter(account, _log, gif_frames)
