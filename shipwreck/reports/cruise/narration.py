"""Events as sentences."""

from collections.abc import Iterable, Iterator

from shipwreck.reports.words import asked_again, capital, counted, listed, roll_sentence, signed
from shipwreck.rules.cruise import events as e
from shipwreck.rules.cruise.book import Do
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.scoring import Points
from shipwreck.rules.cruise.squadron import QUALITIES, Ship, Status
from shipwreck.rules.cruise.state import Stranger
from shipwreck.rules.cruise.strangers import Flag, Range
from shipwreck.rules.cruise.tables import prize_crew
from shipwreck.rules.events import UMPIRE, AskedAgain, Entry, Event, Rolled

_FLAGS = {
    Flag.AMERICAN: "American colours",
    Flag.BRITISH: "British colours",
    Flag.OTHER: "The colours of a nation that is at peace with us",
    Flag.INDIAMEN: "Not men-of-war at all, but a convoy of East Indiamen, homeward bound",
}
_COUNSEL = {
    e.Counsel.PRESS_ON: "The ships are sound and the men healthy. The captains are all for pressing on.",
    e.Counsel.DIVIDED: "The captains are divided. Some would strike a blow; the rest would turn south.",
    e.Counsel.GO_HOME: "The squadron is short of ships and of health. The captains advise you to turn away.",
}
_PRIZE_CREWS = (prize_crew(True), prize_crew(False))
_CHANGES = {True: ("higher", "opens"), False: ("lower", "closes")}
_ENDS = {
    e.End.WON: "The action is won.",
    e.End.PARTED: "The ships part.",
    e.End.BEATEN: "The squadron is beaten.",
}


def ship_state(ship: Ship) -> str:
    if ship.status is not Status.READY:
        return "lost" if ship.status is Status.LOST else "not ready"
    crews = [counted(ship.prize_crews, "prize crew")] * bool(ship.prize_crews)
    return ", ".join(
        [QUALITIES[ship.quality], *[f"{ship.damage} of {ship.rate.hull} hits"] * bool(ship.damage), *crews]
    )


def score_rows(score: Points) -> dict[str, int]:
    return {
        "Prizes": score.prizes,
        "Warships taken": score.warships,
        "Alarm raised in Britain": score.alarm,
        "Ships and crews brought home": score.ships_home,
        "For the ending itself": score.ending,
    }


def stranger_text(stranger: Stranger) -> str:
    """What is known of the stranger so far, as a sentence or two."""
    if stranger.hulls is None:
        return "One sail." if stranger.count == 1 else f"{stranger.count} sail."
    names = [rate.name for rate in stranger.warships]
    kinds = [f"{names.count(name)} {_plural(name, names.count(name))}" for name in dict.fromkeys(names)]
    hulls = listed([*kinds, *[counted(stranger.merchants, "merchant")] * bool(stranger.merchants)])
    return f"{capital(hulls)}." + (f" {_FLAGS[stranger.flag]}." if stranger.flag else "")


def _plural(name: str, count: int) -> str:
    head, of, tail = name.partition(" of ")
    return name if count == 1 else f"{head}s{of}{tail}"


def log_lines(scenario: Scenario, entries: Iterable[Entry], rolls: bool = True) -> Iterator[tuple[str, str]]:
    """Each sentence under the heading of its paragraph."""
    heading = ""
    for _, audience, event in entries:
        if isinstance(event, e.Entered | e.Resumed):
            heading = f"{event.number}. {scenario.book[event.number].title}"
        if isinstance(event, Rolled):
            shown = audience != UMPIRE and (rolls or event.table.id in ("paragraph", "readiness"))
            said = roll_sentence(event) if shown else None
        else:
            said = sentence(event)
        if said or isinstance(event, e.Entered):
            yield heading, said or ""


def sentence(event: Event) -> str | None:
    match event:
        case e.Chose(label):
            return f"{label}."
        case e.Befell():
            return _befell(event)
        case e.Advised(counsel):
            return _COUNSEL[counsel]
        case e.Seen(stranger):
            return f"At {stranger.range.name.lower()} range. {stranger_text(stranger)}"
        case e.Manoeuvred(course, was, now):
            total, change = ("equal", "holds") if now is was else _CHANGES[now > was]
            gone = " The stranger is gone." * (now is Range.GONE)
            return f"Ordered to {course}. Our total is {total}, so the range {change}.{gone}"
        case e.Parted(True):
            return "The ships part in peace."
        case e.Struck(ship, ours):
            name = capital(ship) if ship[-1:].isdigit() else f"The {ship}"
            return f"{ship} is lost." if ours else f"{name} strikes her colours."
        case e.ActionEnded(end, convoy):
            return _ENDS[end] + (f" Against the convoy it is a {convoy}." if convoy else "")
        case e.PrizesTaken(prizes, burnt):
            what = counted(prizes.count, "prize") + " from India" * prizes.indiamen
            return (
                f"Burnt {what}."
                if burnt
                else f"Manned {what}, from {listed(name for name, _ in prizes.crews)}."
            )
        case e.Ended(ending, points):
            return f"{ending.title}. The cruise scores {signed(points)}."
        case AskedAgain():
            return asked_again(event)
    return None


def news(entries: Iterable[Entry]) -> list[str]:
    """What has happened, without the dice. The crews that prizes have weakened share a sentence."""
    told, weakened = list[str](), list[str]()
    for _, _, event in entries:
        if isinstance(event, Rolled) and event.table in _PRIZE_CREWS and not event.band.result:
            told = told[:-1] if weakened else told
            weakened.append(event.subject)
            told.append(f"That costs {listed(weakened)} a step of quality.")
        elif not isinstance(event, e.Seen) and (said := sentence(event)):
            told, weakened = [*told, said], []
    return told


def _befell(event: e.Befell) -> str:
    number, ship = event.number, event.ship
    return {
        Do.SEATIME: "The long time at sea tells on every crew.",
        Do.SICKNESS: "Sickness spreads through the squadron, and every crew is the worse.",
        Do.DAMAGE: f"{ship} is damaged.",
        Do.LOSE_MEN: f"{ship} has lost good men.",
        Do.RESUPPLY: "Fresh provisions come aboard, and the crews pick up. Seatime starts again.",
        Do.REFIT: "The dockyard makes good some of the damage.",
        Do.ALARM: f"Alarm in Britain rises by {number}.",
        Do.BREAK_UP_CREWS: f"The crews are broken up. The navy gains {counted(number, 'seasoned crew')}.",
        Do.FOUND_IN_PORT: f"The British have brought {counted(number, 'ship')}.",
    }[event.what]
