"""Which pages each seat of a campaign is given."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import asdict, evolve

from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.reports.campaign.paper.chart import PaperChart
from shipwreck.reports.campaign.paper.kit import labels, mission_cards
from shipwreck.reports.campaign.paper.plots import plot_sheet
from shipwreck.reports.campaign.paper.reference import reference, rules
from shipwreck.reports.campaign.paper.ships import battle_sheet, ship_records
from shipwreck.reports.printing.pages import NOTE, SMALL, STRONG, Pages
from shipwreck.reports.words import capital, counted, listed, number_text, signed
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.setting import Setting, is_night
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, UMPIRE

_UMPIRE_ONLY = "Secret: the umpire only"
_REPORTS = (e.Sighted, e.Searched, e.BattleBegan, e.FoundNothing, e.ShipLost)


def printed_pages(pages: Pages, view: CampaignView) -> Iterator[Callable[[], None]]:
    """The seat's pages, as functions that each draw some, so that progress can be counted."""
    setting = view.setting
    if view.seat in (PUBLIC, UMPIRE):
        if view.sheet:
            yield partial(battle_sheet, pages, setting, view.sheet, "For both sides", private=False)
        yield partial(_blank_chart, pages, setting)
        yield partial(labels, pages, setting)
        yield from (partial(mission_cards, pages, setting, side) for side in setting.sides)
        yield partial(reference, pages, setting)
    if view.seat == PUBLIC:
        return
    reader = _UMPIRE_ONLY if view.seat == UMPIRE else _secret(setting, view.fleet)
    yield partial(_position, pages, view, reader)
    if view.seat == UMPIRE:
        yield partial(_state_of_play, pages, view)
    if view.sheet:
        yield partial(battle_sheet, pages, setting, view.sheet, reader, private=True)
    for fleet in view.fleets if view.seat == UMPIRE else [view.fleet]:
        for part in plot_sheet, ship_records, _missions:
            yield partial(part, pages, view, fleet, _secret(setting, fleet))
    if view.seat == UMPIRE:
        yield partial(rules, pages, setting)


def _secret(setting: Setting, fleet: Fleet) -> str:
    return f"Secret: {setting.side(fleet.side).name}"


def _blank_chart(pages: Pages, setting: Setting) -> None:
    pages.begin("Chart", counted(setting.turns, "turn"))
    PaperChart(pages, setting)
    rows = [
        (
            side.name,
            "; ".join(f"{n.name} {' '.join(n.spaces)}" for n in setting.board.lanes if n.side == side.id),
        )
        for side in setting.sides
    ]
    pages.table(("Side", "Lanes"), rows, (1, 3))
    options = [
        option.replace("_", " ") + ("" if value is True else f": {value}")
        for option, value in asdict(setting.options).items()
        if value
    ]
    pages.paragraph(f"Options · {' · '.join(options)}", NOTE)


def _moment(view: CampaignView) -> str:
    night = ", night" * is_night(view.turn)
    turn = f"Turn {view.turn} of {view.setting.turns}. {names.shift_name(view.turn)}{night}"
    return f"{turn}. Phase: {names.PHASES[view.phase]}."


def _position(pages: Pages, view: CampaignView, reader: str) -> None:
    pages.begin("The true position" if view.seat == UMPIRE else "Chart", reader)
    pages.paragraph(_moment(view), STRONG, after=0)
    PaperChart(pages, view.setting).mark(view)
    pages.paragraph("Arrows are the steps still to take. Dashed boxes are recent reports.", NOTE)
    if view.seat != UMPIRE:
        _groups(pages, view)


def _groups(pages: Pages, view: CampaignView) -> None:
    for fleet in view.fleets:
        side = view.setting.side(fleet.side).name
        header = ("No.", side, "At", "Heading", "Speed", "Order", "Plotted", "Steps left", "Came from")
        rows = [(str(n), *_group_row(view, group)) for n, group in enumerate(fleet.groups, 1)]
        pages.table(header, rows, (8, 46, 10, 19, 12, 24, 23, 22, 18), SMALL)


def _group_row(view: CampaignView, group: Group) -> tuple[str, ...]:
    mode = "" if group.is_surface else f", {names.mode_name(group.mode)}"
    return (
        *(group.name, group.at, group.heading, str(view.setting.house.speeds.of(group)), group.order),
        *(f"{group.plotted}{mode}", " ".join(group.route) or "–", group.came_from or "–"),
    )


def _state_of_play(pages: Pages, view: CampaignView) -> None:
    pages.begin("Where play stands", _UMPIRE_ONLY)
    setting, this_turn = view.setting, [entry for entry in view.log if entry.turn == view.turn]
    first = [setting.side(event.side).name for _, _, event in this_turn if isinstance(event, e.MovesFirst)]
    waiting = [f"{_who(setting, question.seat)} ({question.kind})" for question in view.asking]
    rows = [
        ("Now", _moment(view)),
        ("Moves first", listed(first) or "Not settled"),
        ("Battle", f"At {view.sheet.at}: see the battle sheets" if view.sheet else "None"),
        ("Waiting for", listed(waiting) or "Nobody"),
    ]
    pages.table((), rows, (1, 6))
    pages.heading("Groups, as numbered on the chart")
    _groups(pages, view)
    _score(pages, view, "The true score")
    if told := list(log_lines(view, this_turn)):
        pages.heading("This turn so far")
        pages.paragraph(" ".join(sentence for _, sentence in told), SMALL)


def _who(setting: Setting, seat: str) -> str:
    return setting.side(seat).name if seat in setting.seats else "Both sides"


def _missions(pages: Pages, view: CampaignView, fleet: Fleet, reader: str) -> None:
    pages.begin("Missions and score", reader)
    pages.heading("Missions")
    cards = [names.mission_card(view.setting, fleet.side, mission) for mission in fleet.missions]
    rows = [(card.title, card.points, card.task) for card in cards]
    pages.table(("Mission", "Points", "Task"), rows or [("None", "", "")], (3, 2, 9))
    pages.paragraph(f"Command ship: {fleet.flagship or 'not yet named'}.")
    # The umpire may hand this page over, so it leaves out what only the umpire knows.
    audiences = (*view.setting.seats, PUBLIC, UMPIRE) if view.over else (fleet.side, PUBLIC)
    known = evolve(view, awards=tuple(award for award in view.awards if award.audience in audiences))
    _score(pages, known, "Score" if view.over else "Score, without the points that are still secret")
    log = [entry for entry in view.log if entry.audience in (fleet.side, PUBLIC)]
    if told := list(log_lines(view, (entry for entry in log if isinstance(entry.event, _REPORTS)))):
        pages.heading("Sightings, battles and losses")
        pages.table(("Turn", "Report"), [(str(turn), text) for turn, text in told], (1, 15), SMALL)


def _score(pages: Pages, view: CampaignView, title: str) -> None:
    pages.heading(title)
    side = view.setting.side
    pages.paragraph(
        ", ".join(f"{side(seat).name} {number_text(n)}" for seat, n in view.score.items()), STRONG
    )
    rows = [
        (
            side(a.side).name,
            signed(a.points),
            capital(names.award_text(a)),
            a.title,
        )
        for a in view.awards
    ]
    to_come = [("",) * 4] * (0 if view.over else 6)
    pages.table(("Side", "Points", "For", "Mission"), rows + to_come, (3, 1.2, 7, 3))
