"""Small turns of phrase that every game uses."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from shipwreck.rules.dice import Table
from shipwreck.rules.events import AskedAgain, Rolled


def listed(words: Iterable[str]) -> str:
    """As in 'A, B and C'."""
    *others, last = list(words) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, thing: str) -> str:
    """As in '1 ship' or '3 ships'."""
    return f"{number} {thing}{'' if number == 1 else 's'}"


def number_text(number: int) -> str:
    """The number, with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return "+" * (number > 0) + number_text(number)


def percent(chance: Fraction | float) -> str:
    """As in '12.5%'. It is never 0% for what can happen, nor 100% for what can fail."""
    rounded = f"{float(chance) * 100:.1f}".removesuffix(".0")
    if 0 < chance < 1:
        rounded = {"0": "<0.1", "100": ">99.9"}.get(rounded, rounded)
    return f"{rounded}%"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def arithmetic(roll: Rolled) -> str:
    """As in '7 − 1 at night = 6'."""
    if hit_on := roll.table.hit_on:
        return f"{' '.join(map(str, roll.faces))}: {roll.total} on 1–{hit_on}"
    dice = " + ".join(map(str, roll.faces))
    if len(roll.faces) == 1 and not roll.modifiers:
        return dice
    changes = "".join(f" {'−' if m.value < 0 else '+'} {abs(m.value)} {m.name}" for m in roll.modifiers)
    return f"{dice}{changes} = {roll.total}"


def table_heading(table: Table[Any]) -> str:
    """As in 'Storm: 2d6', with any modifiers that can apply."""
    notes = (f"{signed(modifier.value)} {modifier.name}" for modifier in table.modifiers)
    return ", ".join([f"{table.title}: {table.dice if table.dice > 1 else ''}d{table.sides}", *notes])


def roll_sentence(roll: Rolled, roller: str = "") -> str:
    about = ", ".join(filter(None, (roller, roll.subject)))
    title = f"{roll.table.title} ({about})" if about else roll.table.title
    # After a bare comma, '12 miles' would read as more of the sum.
    joint = ", giving " if roll.band.label[:1].isdigit() else ", "
    outcome = "" if roll.table.is_plain else joint + roll.band.label
    return f"{title}: {'typed in' if roll.typed else 'rolled'} {arithmetic(roll)}{outcome}."


def asked_again(event: AskedAgain) -> str:
    return f"A saved '{event.kind}' answer no longer fits the rules, so it is asked again."
