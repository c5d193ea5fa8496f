"""How any game's view is put into words and pictures."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from attrs import frozen

from shipwreck.play.match import Match
from shipwreck.rules.catalogue import import_from_game
from shipwreck.rules.events import Entry, Seat
from shipwreck.rules.referee import Question


@frozen
class Reporter:
    """What each game gives as `REPORTER` in its `show` module. Each takes a view."""

    json: Callable[[Any], dict[str, object]]
    text: Callable[[Any, Sequence[Entry] | None], str]
    """With the whole log, or only the entries given."""
    headline: Callable[[Any], tuple[str, str]]
    """The game's name and a line about it, for a list of saved games."""


def reporter(game: str) -> Reporter:
    found: Reporter = import_from_game("reports", game, "show", "REPORTER")
    return found


def seat_json(match: Match[Any, Any], seat: Seat) -> dict[str, object]:
    """What `show --json` prints: the seat's view, with the id of each open question."""
    shown: dict[str, Any] = reporter(match.kind).json(match.view(seat))
    queued = Counter[Seat]()
    for question in shown["asking"]:
        question["id"] = match.question_id(question["seat"], queued[question["seat"]])
        queued[question["seat"]] += 1
    return shown


def head_json(game: str, view: Any) -> dict[str, object]:
    """The keys with which every game's JSON begins."""
    return {"game": game, "seat": view.seat, "over": view.over, "turn": view.turn}


def page_text(sections: Iterable[Sequence[str]]) -> str:
    """With a blank line between the sections that have anything in them."""
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def asking_json(questions: Sequence[Question[Any]]) -> list[dict[str, object]]:
    return [
        {"seat": q.seat, "kind": q.kind, "prompt": q.prompt, "choices": list(q.choices), **q.details}
        for q in questions
    ]


def asking_lines(questions: Sequence[Question[Any]]) -> list[str]:
    return [
        f"Asked of {q.seat} ({q.kind}): {q.prompt}\n  For example: {' | '.join(q.choices)}" for q in questions
    ]
