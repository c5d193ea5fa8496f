"""The moments at which the two sides all but met."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from shipwreck.play.campaign.situation import Counters, update_counters
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import Entry, Seat


@frozen
class NearMiss:
    entry: int
    """Its place in the log."""
    at: Space
    text: str


def near_misses(log: Sequence[Entry], setting: Setting) -> Iterator[NearMiss]:
    """The near misses in a log, which must have both sides' events."""
    counters: Counters = {}
    left: dict[tuple[Seat, Space], tuple[int, str]] = {}
    phase = 0
    for index, (_, _, event) in enumerate(log):
        update_counters(counters, event)
        match event:
            case e.PhaseBegan(began):
                phase += began is not Phase.REPLOT
            case e.Stepped(side, group, start, end, _):
                enemy = setting.enemy(side)
                left[side, start] = phase, group
                when, other = left.get((enemy, end), (-2, ""))
                if phase - when <= 1 and not any(
                    (each.side, each.at) == (enemy, end) for each in counters.values()
                ):
                    del left[enemy, end]
                    yield NearMiss(
                        index, end, f"Near miss: {group} entered {end} just after {other} had left it."
                    )
            case e.Sighted(side, group, at, _, surface) if _is_submerged(counters[side, group]):
                what = "a surface group" if surface else "a submarine"
                yield NearMiss(index, at, f"Near miss: {group} watched {what} at {at}, and stayed silent.")


def _is_submerged(counter: e.Counter) -> bool:
    """A turn that was played under save format 1 has only the picture to go by."""
    return not counter.profile.is_surface if counter.profile else counter.picture in ("submarine", "boomer")
