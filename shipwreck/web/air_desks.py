"""The desks for searches and for air orders."""

from functools import partial

from attrs import evolve

from shipwreck.play.campaign.air_drafts import AirDraft, SearchDraft
from shipwreck.reports.campaign import air
from shipwreck.reports.words import capital, counted, listed, percent
from shipwreck.rules.campaign.air.geometry import within_reach
from shipwreck.rules.campaign.air.readiness import OnDeck
from shipwreck.rules.campaign.air.squadrons import Duty, Priority, Role, Sortie
from shipwreck.rules.campaign.intel.air_patrol import OWN_PATROL, search_chances
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.web.forms import Answer, Card, Chip, Desk, Row, choice

_REPEAT = "Repeat last turn's"


def _squadron_card(view: CampaignView, deck: OnDeck, able: bool) -> Card:
    name, reach = deck.squadron.name, deck.squadron.reach
    return Card(
        name,
        name,
        capital(air.state_of(deck)),
        [capital(air.numbers_of(deck))],
        reach=within_reach(view.setting.board, deck.at, reach) if able else (),
    )


def _repeat_card(draft: SearchDraft | AirDraft) -> Card:
    return Card(": repeat", "", rows=[Row("", [Chip(_REPEAT, draft.repeat)])], folds=False)


def searching(view: CampaignView, draft: SearchDraft) -> Desk:
    scouts = sorted(draft.question.ready.items(), key=lambda each: each[1].squadron.role is not Role.SCOUT)
    blank = {OWN_PATROL: Card(": patrol", "Air patrol", "Any reach")}
    blank |= {name: _squadron_card(view, deck, True) for name, deck in scouts}
    cards = [
        evolve(
            card,
            lines=[*card.lines, *[f"Searches {listed(draft.now.get(name, ()))}"] * (name in draft.now)],
            tap=partial(draft.choose, squadron=name),
            offers=draft.offers(name),
        )
        for name, card in blank.items()
    ]
    marks = [
        ("", at, percent(chance))
        for spaces in draft.now.values()
        for at, chance in zip(spaces, search_chances(len(spaces)), strict=True)
    ]
    label = f"Fly {counted(len(draft.now), 'patrol')}" if draft.now else "No patrol"
    return Desk(
        "Air patrol",
        "Tap one space for a close look, or up to three that connect for a poorer one.",
        [Answer(label, draft.text)],
        cards + [_repeat_card(draft)] * bool(scouts),
        draft=draft,
        flights=marks,
    )


def ordering(view: CampaignView, draft: AirDraft) -> Desk:
    question = draft.question
    free = [
        name
        for role in (Role.STRIKE, Role.FIGHTER)
        for name in question.decks
        if question.is_free(name, role)
    ]
    cards = [_order_card(view, draft, name) for name in free]
    cards += [_squadron_card(view, deck, False) for name, deck in question.decks.items() if name not in free]
    flights = [
        (question.decks[each.squadron].at, end, _chance(draft, each))
        for each in draft.now
        if (end := draft.destination(each.squadron))
    ]
    strikes = len({each.target for each in draft.now if each.duty is Duty.STRIKE})
    return Desk(
        "Air orders",
        "Tap a space for the open squadron to strike. Fighters escort a strike, or cover your own.",
        [Answer(f"Order {counted(strikes, 'strike')}" if strikes else "No strike", draft.text)],
        cards + [_repeat_card(draft)] * bool(free),
        draft=draft,
        flights=flights,
    )


def _chance(draft: AirDraft, sortie: Sortie | None) -> str:
    return (
        f"{percent(draft.question.chance(sortie.target))} to find"
        if sortie and sortie.duty is Duty.STRIKE
        else ""
    )


def _order_card(view: CampaignView, draft: AirDraft, name: str) -> Card:
    deck, order, rows = draft.question.decks[name], draft.order(name), []
    if order and order.duty is Duty.STRIKE:
        priorities = {each: capital(each) for each in Priority}
        rows.append(choice("First", priorities, order.priority, partial(draft.set_priority, order)))
    if order:
        rows.append(Row("", [Chip("Cancel the order", partial(draft.call_back, name))]))
    elif deck.squadron.role is Role.FIGHTER:
        rows.append(Row("", [Chip("Stand down", partial(draft.type, Sortie(name, Duty.STAND_DOWN).text))]))
    card = _squadron_card(view, deck, True)
    doing = " · ".join(filter(None, [capital(air.order_text(deck, order)), _chance(draft, order)]))
    return evolve(
        card,
        lines=[*card.lines, doing],
        rows=rows,
        tap=partial(draft.choose, name),
        offers=draft.offers(name),
    )
