"""Proof-reading a book: links that lead nowhere, paragraphs never reached, dead ends and endless loops."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from shipwreck.rules.cruise.book import OUTCOMES, Do, Exit, Paragraph, Roll
from shipwreck.rules.cruise.exits import exits_at

Problem = tuple[int, str]
"""A paragraph's number, and what is wrong with it."""


def _roll_links(roll: Roll | None) -> list[int]:
    return [row.to for row in roll.rows if row.to is not None] if roll else []


def _exit_links(exit: Exit) -> list[int]:
    return [*([] if exit.to is None else [exit.to]), *_roll_links(exit.roll)]


def links(paragraph: Paragraph) -> list[int]:
    direct = (paragraph.to, paragraph.encounter_to, *(to for _, to in paragraph.outcomes))
    by_exits = (to for exit in paragraph.exits for to in _exit_links(exit))
    return [*(to for to in direct if to is not None), *_roll_links(paragraph.roll), *by_exits]


def _always_leads_on(roll: Roll | None) -> bool:
    return roll is not None and all(row.to is not None for row in roll.rows)


def _leaves_unasked(paragraph: Paragraph) -> bool:
    convoy = any(effect.do is Do.CONVOY for effect in paragraph.effects)
    return bool(paragraph.to is not None or paragraph.ending or convoy or _always_leads_on(paragraph.roll))


def _own_problems(paragraph: Paragraph, known: Mapping[int, Paragraph]) -> Iterator[str]:
    for to in dict.fromkeys(links(paragraph)):
        if to not in known:
            yield f"it leads to paragraph {to}, which does not exist."
    doings = {effect.do for effect in paragraph.effects}
    for outcome in (outcome for do in OUTCOMES if do in doings for outcome in OUTCOMES[do]):
        if outcome not in dict(paragraph.outcomes):
            yield f"its 'outcomes' must say where '{outcome}' leads."
    for exit in paragraph.exits:
        if not (exit.to is not None or exit.back or exit.ending or _always_leads_on(exit.roll)):
            yield f"the exit '{exit.label}' leads nowhere. Give it 'to', 'back' or an 'ending'."
    if not paragraph.aside and (paragraph.borrows_exits or any(exit.back for exit in paragraph.exits)):
        yield "only an aside can lead 'back' or borrow exits. Add 'aside = true'."
    if not (paragraph.exits or paragraph.borrows_exits or _leaves_unasked(paragraph)):
        yield "it is a dead end. Give it exits, a 'to' or an 'ending'."


def _reached(starts: list[int], onward: Mapping[int, set[int]]) -> set[int]:
    found = set(starts)
    for number in starts:
        starts += onward[number] - found
        found |= onward[number]
    return found


def _onward(known: Mapping[int, Paragraph]) -> dict[int, set[int]]:
    """The paragraphs to which each can lead. An aside's depend on the places from which it is entered."""
    onward = {number: set(links(paragraph)) & known.keys() for number, paragraph in known.items()}
    asides = {number: {to for to in tos if known[to].aside} for number, tos in onward.items()}
    for place in (each for each in known.values() if not each.aside):
        for aside in _reached(list(asides[place.number]), asides):
            if any(exit.back for exit in known[aside].exits):
                onward[aside].add(place.number)
            if known[aside].borrows_exits:
                lent = {to for exit in place.exits if not exit.once for to in _exit_links(exit)}
                onward[aside] |= lent & known.keys()
                if not (exits_at(known[aside], place) or _leaves_unasked(known[aside])):
                    onward[aside].add(place.number)
    return onward


def _takes_time(paragraph: Paragraph) -> bool:
    return bool(paragraph.seatime) or any(effect.do in (Do.SEATIME, Do.STAY) for effect in paragraph.effects)


def check_book(paragraphs: Sequence[Paragraph], first: int, prizes: int) -> list[Problem]:
    """Every problem with a book. `first` and `prizes` are the numbers of those two paragraphs."""
    known = {paragraph.number: paragraph for paragraph in paragraphs}
    counts = Counter(paragraph.number for paragraph in paragraphs)
    problems = [(number, "two paragraphs have this number.") for number, count in counts.items() if count > 1]
    problems += [
        (n, f"it is named as the {use} paragraph, but does not exist.")
        for use, n in (("first", first), ("prizes", prizes))
        if n not in known
    ]
    # The prizes' paragraph needs no way on if it only ever interrupts others.
    interlude = {prizes} - {first, *(to for each in paragraphs for to in links(each))}
    read = (each for each in paragraphs if each.number not in interlude)
    problems += [(each.number, problem) for each in read for problem in _own_problems(each, known)]
    if first not in known:
        return problems
    if known[first].aside:
        problems.append(
            (first, "it is the first paragraph, so it cannot be an aside: there is no place to return to.")
        )
    onward = _onward(known)
    reached = _reached([first], onward)
    problems += [
        (n, "nothing leads to it, so it can never be read.")
        for n in sorted(known.keys() - reached - {prizes})
    ]
    # The calendar ends any loop that takes time. One that takes none could go on, and score, for ever.
    timeless = {n: {to for to in tos if not _takes_time(known[to])} for n, tos in onward.items()}
    loops = (
        n for n in sorted(reached) if not _takes_time(known[n]) and n in _reached(list(timeless[n]), timeless)
    )
    return problems + [
        (n, "it can lead back to itself with no seatime or stay, so it need never end.") for n in loops
    ]
