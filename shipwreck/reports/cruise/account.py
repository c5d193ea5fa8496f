"""The commodore's log: each paragraph as it was read, and what came of it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise

from attrs import evolve

from shipwreck.reports.account import Account, Exporter, Figure, ReportSection, ReportTable
from shipwreck.reports.cruise.chart import picture
from shipwreck.reports.cruise.narration import log_lines, score_rows, sentence, ship_state
from shipwreck.reports.words import capital, counted, number_text
from shipwreck.rules.cruise import events as e
from shipwreck.rules.cruise.squadron import ships_present
from shipwreck.rules.cruise.view import CruiseView
from shipwreck.rules.events import Event, Rolled


def account(view: CruiseView) -> Account:
    history, ships = view.scenario.history, view.standing.ships
    summary = (
        f"{view.ending.title if view.ending else 'Still at sea'}, with {len(ships_present(ships))} of "
        f"{counted(len(ships), 'ship')} in company. "
        f"The cruise scores {number_text(view.points.total)}."
    )
    key = "The solid blue line is the squadron's track."
    key += " The dashed red one is history's." * bool(view.over and history.track)
    squadron = [(ship.name, capital(ship.rate.name), capital(ship_state(ship))) for ship in ships]
    score = [*score_rows(view.points).items(), ("In all", view.points.total)]
    sections = [
        ReportSection("The track", chart=Figure(key, partial(picture, view))),
        *_paragraphs(view),
        ReportSection("The squadron", table=ReportTable(("Ship", "Rate", "State"), squadron)),
        ReportSection("The score", table=ReportTable(("For", "Points"), score)),
        *[ReportSection("What really happened", history.text.split("\n"))] * bool(view.over and history.text),
    ]
    return Account(view.scenario.name, "The commodore's log", summary, sections)


def _paragraphs(view: CruiseView) -> Iterator[ReportSection]:
    """A section for each paragraph read. Its text is given only on the first visit."""
    entered = [(n, event.number) for n, (_, _, event) in enumerate(view.log) if isinstance(event, e.Entered)]
    # Staying on in a paragraph continues its section.
    starts = dict(next(run) for _, run in groupby(entered, key=lambda each: each[1]))
    read = set()
    for start, end in pairwise([*starts, len(view.log)]):
        paragraph = view.scenario.book[starts[start]]
        text = [] if paragraph.number in read else paragraph.text.split("\n")
        read.add(paragraph.number)
        deeds = " ".join(filter(None, (_deed(event) for _, _, event in view.log[start:end])))
        yield ReportSection(f"{paragraph.number}. {paragraph.title}", [*text, deeds])


def _deed(event: Event) -> str | None:
    match event:
        case e.Chose(label):
            return f"The order is given: “{label}.”"
        case Rolled(table) if table.id == "paragraph":
            return f"{table.title}: {event.band.label}."
        case e.Manoeuvred(was=was, now=now) if was is now:
            return None
    return sentence(event)


def _log(view: CruiseView) -> ReportTable:
    return ReportTable(
        ("Paragraph", "Entry"),
        [(heading, said or "Read.") for heading, said in log_lines(view.scenario, view.log)],
    )


def gif_frames(view: CruiseView) -> list[Figure]:
    frames, heading, sailed = [], "", 0
    for turn, _, event in view.log:
        if isinstance(event, e.Entered):
            heading = f"Turn {turn} · {view.scenario.book[event.number].title}"
        elif isinstance(event, e.Stood) and len(event.standing.track) > sailed:
            sailed, then = len(event.standing.track), evolve(view, standing=event.standing, ending=None)
            frames.append(Figure(heading, partial(picture, then)))
    last = view.ending.title if view.ending else view.paragraph.title
    return [*frames, Figure(f"Turn {view.turn} · {last}", partial(picture, view))]


EXPORTER = Exporter(account, _log, gif_frames)
