"""All that a side's page shows, made from that side's view alone."""

from collections.abc import Iterator
from functools import partial

from attrs import asdict, evolve

from shipwreck.art.theme import Colour
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.air import squadron_lines
from shipwreck.reports.campaign.chart import liveries
from shipwreck.reports.campaign.signals import worth_reading
from shipwreck.reports.words import number_text
from shipwreck.rules.campaign.events import InitiativeAnswer, ReplotAnswer
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import UMPIRE, Rolled
from shipwreck.web.forms import Card, Desk, chip_id, choice
from shipwreck.web.marks import Json, PageChart

_RECENT_ROLLS, _RECENT_ENTRIES = 4, 2000


def css_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def side_cards(match: CampaignMatch, view: CampaignView) -> Iterator[Card]:
    """Missions, squadrons and standing answers. After the game, the enemy's missions too."""
    setting, standing = view.setting, match.standing(view.seat)
    for fleet in view.fleets:
        for mission in fleet.missions:
            card = names.mission_card(setting, fleet.side, mission)
            whose = f"{setting.side(fleet.side).name}: " * (fleet.side != view.seat)
            yield Card(
                f": mission {fleet.side} {mission.id}",
                whose + card.title,
                card.points,
                [card.task],
                folds=False,
            )
    if squadrons := list(squadron_lines(view.fleet, view.turn)):
        yield Card(": squadrons", "Squadrons", lines=squadrons, folds=False)

    def leave(part: str, answer: InitiativeAnswer | ReplotAnswer) -> None:
        match.leave_standing(evolve(standing, **{part: answer}))  # type: ignore[arg-type]

    initiative = dict(zip(InitiativeAnswer, ("Ask", "Move first", "Move second"), strict=True))
    rows = [
        choice("With the initiative", initiative, standing.initiative, partial(leave, "initiative")),
        choice(
            "Re-plot",
            dict(zip(ReplotAnswer, ("Ask", "Pass"), strict=True)),
            standing.replot,
            partial(leave, "replot"),
        ),
    ]
    if not view.over:
        yield Card(": standing", "Standing answers", "Both sides are told", rows=rows, folds=False)


def page_json(match: CampaignMatch, view: CampaignView, desk: Desk, chart: PageChart) -> Json:
    setting, recent = view.setting, view.log[-_RECENT_ENTRIES:]
    kind = view.question.kind if view.question else "battle" * bool(view.sheet)
    lessons = (each.text for each in setting.lessons if each.when == kind and each.turn in (None, view.turn))
    rolls = [
        e.event
        for e in recent
        if isinstance(e.event, Rolled) and e.turn == view.turn and e.audience != UMPIRE
    ]
    return {
        "name": setting.side(view.seat).called,
        "sides": {
            side: {"colour": css_colour(each.colour), "dark": css_colour(each.dark), "shape": each.shape}
            for side, each in liveries(setting).items()
        },
        "turn": f"Turn {view.turn} of {setting.turns}",
        "shift": names.shift_name(view.turn),
        "score": " · ".join(f"{setting.side(s).name} {number_text(n)}" for s, n in view.score.items()),
        "desk": {
            "id": desk.id,
            "title": desk.title,
            "prompt": desk.prompt,
            "lesson": next(lessons, ""),
            "answers": [asdict(answer) for answer in desk.answers],
            "cards": [_card_json(card, chart) for card in desk.cards],
            "undo": bool(desk.draft and desk.draft.can_undo),
            "redo": bool(desk.draft and desk.draft.can_redo),
            "typed": desk.typed,
        },
        "side_cards": [_card_json(card, chart) for card in side_cards(match, view)],
        "signals": worth_reading(view, recent, salvos=bool(view.sheet)),
        "rolls": [{"title": roll.table.title, "faces": roll.faces} for roll in rolls[-_RECENT_ROLLS:]],
        "chart": chart.frame(),
        "marks": chart.marks(view, desk),
    }


def _card_json(card: Card, chart: PageChart) -> Json:
    rows = [
        {
            "label": row.label,
            "chips": [
                {
                    "id": chip.press and chip_id(row, chip),
                    "label": chip.label,
                    "on": chip.on,
                    "note": chip.note,
                }
                for chip in row.chips
            ],
        }
        for row in card.rows
    ]
    return {
        **{name: getattr(card, name) for name in ("id", "title", "note", "lines", "details", "folds")},
        "rows": rows,
        "takes_taps": bool(card.tap),
        "offers": chart.points(card.offers),
        "reach": chart.points(card.reach),
        "regrouping": card.regrouping and asdict(card.regrouping),
    }
