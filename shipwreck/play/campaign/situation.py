"""A campaign as a seat's events have shown it so far."""

from collections.abc import Sequence

from attrs import evolve

from shipwreck.play.campaign.fight import Fight
from shipwreck.play.situation import Situation
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, Entry, Event, Rolled

QUIET_TABLES = (tables.SPARE_HELICOPTER.id, tables.HELICOPTER_CLOCK.id, "system-hit")
"""Their results are on the battle sheet, and they are too many to watch."""
MEMORY = 3
"""Turns for which a sighting stays on the chart."""

Counters = dict[Key, e.Counter]


class CampaignSituation(Situation):
    def __init__(self) -> None:
        self.counters: Counters = {}
        self.turn, self.phase = 1, Phase.ORDERS
        self.plotted = 0
        """The last turn for which a plot has been seen."""
        self.rolls: list[Rolled] = []
        """The latest public rolls on one table."""
        self.battle: e.BattleBegan | None = None
        self.fight: Fight | None = None

    def apply(self, entry: Entry) -> None:
        self.turn = entry.turn
        update_counters(self.counters, entry.event)
        if self.fight and (is_watched_roll(entry) or not isinstance(entry.event, Rolled)):
            self.fight.follow(entry.event)
        match event := entry.event:
            case combat.BattleJoined():
                self.fight = Fight.joined(event)
            case e.Plotted():
                self.plotted = entry.turn
            case e.PhaseBegan(phase):
                self.phase, self.rolls = phase, []
            case Rolled() if is_watched_roll(entry):
                self.rolls = [roll for roll in self.rolls if roll.table.id == event.table.id] + [event]
            case e.BattleBegan():
                self.battle, self.rolls = event, []
            case e.BattleEnded():
                self.battle, self.fight, self.rolls = None, None, []


def is_watched_roll(entry: Entry) -> bool:
    """Whether it is a roll that is shown with dice on the table."""
    event = entry.event
    return isinstance(event, Rolled) and entry.audience == PUBLIC and event.table.id not in QUIET_TABLES


def last_turn(view: CampaignView) -> tuple[Sequence[Entry], list[Entry]]:
    """A side's log up to its latest plot, and then the rest of that turn."""
    log = view.log
    plots = (n for n in reversed(range(len(log))) if isinstance(log[n].event, e.Plotted))
    start = next((n for n in plots if log[n].audience == view.seat), len(log))
    turn = log[start].turn if start < len(log) else 0
    return log[:start], [entry for entry in log[start:] if entry.turn == turn]


def update_counters(counters: Counters, event: Event) -> None:
    """Move the counters as the event says."""
    match event:
        case e.Mustered(side, mustered):
            for key in [key for key in counters if key[0] == side]:
                del counters[key]
            counters.update({(side, each.name): each for each in mustered})
        case e.Reformed(side, fought, left):
            for name in set(fought) - {each.name for each in left}:
                counters.pop((side, name), None)
            counters.update({(side, each.name): each for each in left})
        case e.Stepped(side, group, _, end, retreat) if moved := counters.get((side, group)):
            counters[side, group] = evolve(moved, at=end, route=() if retreat else moved.route[1:])
        case e.Replotted(side, group, _, to) if moved := counters.get((side, group)):
            counters[side, group] = evolve(moved, route=(to,) if to else ())
        case e.PlotCut(side, group, route) if moved := counters.get((side, group)):
            counters[side, group] = evolve(moved, route=route)


def latest_reports(log: Sequence[Entry], turn: int) -> dict[Space, Entry]:
    """The last that was heard of each space, if that is recent."""
    reports: dict[Space, Entry] = {}
    for entry in reversed(log):
        if entry.turn < turn - MEMORY:
            break
        match event := entry.event:
            case e.Searched(found=False) | e.FoundNothing(searched=True):
                if entry.turn == turn:
                    reports.setdefault(event.at, entry)
            case e.Sighted() | e.Searched() | e.BattleBegan():
                reports.setdefault(event.at, entry)
    return reports
