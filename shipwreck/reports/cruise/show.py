"""The commodore's view as plain text and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import asdict

from shipwreck.reports.cruise.narration import log_lines, ship_state, stranger_text
from shipwreck.reports.games import Reporter, asking_json, asking_lines, head_json, page_text
from shipwreck.reports.words import percent
from shipwreck.rules.cruise.book import Exit
from shipwreck.rules.cruise.exits import Onward, Risk
from shipwreck.rules.cruise.squadron import QUALITIES, Ship
from shipwreck.rules.cruise.view import CruiseView
from shipwreck.rules.events import Entry


def _risk_text(risk: Risk) -> str:
    chance = risk.chance
    odds = f"{chance.numerator} in {chance.denominator}" if chance.denominator < 40 else percent(chance)
    return f"{'Certain' if chance == 1 else odds}: {risk.what}" + ", which ends the cruise" * risk.ends


def risk_lines(question: Onward, exit: Exit) -> list[str]:
    """A line for each roll that the exit brings about, since each has its own odds."""
    lines = ["This ends the cruise."] * question.ends(exit)
    for roll, risks in groupby(question.risks(exit), key=lambda risk: risk.roll):
        texts = list(map(_risk_text, risks))
        lines += [f"{roll}. {'; '.join(texts)}."] if roll else [f"{text}." for text in texts]
    return lines


def _log(view: CruiseView, entries: Sequence[Entry]) -> list[str]:
    return [said or f"Paragraph {heading}" for heading, said in log_lines(view.scenario, entries)]


def _ship_json(ship: Ship) -> dict[str, object]:
    return {
        "name": ship.name,
        "rate": ship.rate.name,
        "status": ship.status,
        "quality": QUALITIES[ship.quality],
        "damage": ship.damage,
        "hull": ship.rate.hull,
        "prize_crews": ship.prize_crews,
    }


def view_json(view: CruiseView) -> dict[str, object]:
    standing, stranger = view.standing, view.stranger
    return {
        **head_json("cruise", view),
        "paragraph": view.paragraph.number,
        "text": view.paragraph.text,
        "asking": asking_json(view.asking),
        "ships": [_ship_json(ship) for ship in standing.ships],
        "seatime": standing.seatime,
        "scurvy": standing.scurvy,
        "calendar": standing.calendar,
        "track": list(standing.track),
        "stranger": stranger and {"range": stranger.range.name.lower(), "seen": stranger_text(stranger)},
        "enemy": [_ship_json(ship) for ship in view.action.enemy] if view.action else [],
        "ending": view.ending and view.ending.title,
        "points": asdict(view.points) | {"total": view.points.total},
        "log": _log(view, view.log),
    }


def view_text(view: CruiseView, entries: Sequence[Entry] | None = None) -> str:
    standing, paragraph = view.standing, view.paragraph
    clocks = f"Seatime {standing.seatime}, calendar {standing.calendar} of {view.scenario.house.calendar}"
    sections = [
        _log(view, view.log if entries is None else entries),
        [
            f"{clocks}, scurvy {standing.scurvy}. Score {view.points.total}.",
            *(f"  {s.name}: {ship_state(s)}" for s in standing.ships),
        ],
        [f"{paragraph.number}. {paragraph.title}", paragraph.text],
        list(_situation_lines(view)),
        asking_lines(view.asking),
    ]
    return page_text(sections)


def _situation_lines(view: CruiseView) -> Iterator[str]:
    if view.stranger:
        yield f"In sight: {stranger_text(view.stranger)}"
    if view.action:
        yield from (f"Enemy {ship.name}: {ship_state(ship)}" for ship in view.action.enemy)
    if isinstance(question := view.question, Onward):
        for exit in question.exits:
            if lines := risk_lines(question, exit):
                yield " ".join([f"{exit.label}.", *lines])
    if view.over and view.scenario.history.text:
        yield view.scenario.history.text


def _headline(view: CruiseView) -> tuple[str, str]:
    return (
        view.scenario.name,
        f"{view.ending.title if view.ending else view.paragraph.title} · score {view.points.total}",
    )


REPORTER = Reporter(view_json, view_text, _headline)
