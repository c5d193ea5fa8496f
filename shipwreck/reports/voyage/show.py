"""A voyage as plain text and as JSON."""

from collections.abc import Sequence

from shipwreck.reports.games import Reporter, asking_json, asking_lines, head_json, page_text
from shipwreck.reports.voyage.forecast import forecast_json, forecast_lines
from shipwreck.reports.voyage.narration import ENDINGS, force_text, sentences
from shipwreck.reports.words import counted
from shipwreck.rules.events import Entry
from shipwreck.rules.voyage.fleet import Fleet
from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.questions import Calling, Planning
from shipwreck.rules.voyage.state import Passage
from shipwreck.rules.voyage.view import VoyageView


def _on_offer(view: VoyageView) -> tuple[Plan, ...]:
    match question := view.question:
        case Planning():
            return question.plans
        case Calling():
            return (question.plan,)
    return ()


def _counts(fleet: Fleet) -> dict[str, int]:
    return {unit.value: count for unit, count in fleet.units.items()}


def view_json(view: VoyageView) -> dict[str, object]:
    passage = view.passage or Passage.begin(view.scenario.plan)
    return {
        **head_json("voyage", view),
        "asking": asking_json(view.asking),
        "at": passage.at,
        "fleet": _counts(passage.fleet),
        "lost": _counts(passage.lost),
        "troops": passage.troops,
        "ap": passage.clock.ap,
        "homeward": passage.course.homeward,
        "track": list(passage.track),
        "outcome": passage.ending,
        "forecasts": [forecast_json(plan, forecast(plan, view.scenario)) for plan in _on_offer(view)],
        "log": sentences(view.log),
    }


def view_text(view: VoyageView, entries: Sequence[Entry] | None = None) -> str:
    passage = view.passage or Passage.begin(view.scenario.plan)
    plan = passage.plan
    standing = (
        f"At {passage.at}: {force_text(passage.fleet, passage.troops)}. "
        f"Nav {plan.nav}, loyalty {plan.loyalty}, {passage.clock.ap} of {plan.ap} AP left."
    )
    sections = [
        [view.scenario.name],
        sentences(view.log if entries is None else entries),
        [] if view.over else [standing],
        *(list(forecast_lines(each, forecast(each, view.scenario))) for each in _on_offer(view)),
        asking_lines(view.asking),
    ]
    return page_text(sections)


def _headline(view: VoyageView) -> tuple[str, str]:
    if (passage := view.passage) is None:
        return view.scenario.name, "Planning"
    where = f"{ENDINGS[passage.ending]} {passage.at}" if passage.ending else passage.at
    return view.scenario.name, f"Turn {view.turn} · {where} · {counted(passage.fleet.size, 'unit')}"


REPORTER = Reporter(view_json, view_text, _headline)
