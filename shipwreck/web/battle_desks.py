"""A side's private battle sheet, and the desks for its briefing, its battle orders and the aftermath."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import asdict, evolve

from shipwreck.play.campaign.battle_drafts import LEAVES, SCUTTLED, STAYS, SalvageDraft, TacticsDraft
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.campaign.text_draft import TextDraft
from shipwreck.reports.campaign import air, names
from shipwreck.reports.campaign import forecast as words
from shipwreck.reports.campaign.show import force_lines
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.battle.briefing import Brief, Briefing
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire
from shipwreck.rules.campaign.battle.combat.questions import FIGHT_IT_OUT, Aftermath, BattleOrders
from shipwreck.rules.campaign.battle.sheet import Force
from shipwreck.rules.campaign.state import Stage
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.web.forms import Answer, Card, Chip, Desk, Row, choice, counter


def sheet_cards(match: CampaignMatch, view: CampaignView) -> Iterator[Card]:
    """Nothing, if there is no battle."""
    if not (sheet := view.sheet):
        return
    turn = f"Battle turn {sheet.turn}" * (sheet.turn > 0 and not sheet.raid)
    about = f"{names.battle_conditions(sheet)}. {air.opening(view.setting, sheet)}"
    yield Card(
        ": sheet", f"{'Air strike' if sheet.raid else 'Battle'} at {sheet.at}", turn, [about], folds=False
    )
    for force in sorted(sheet.forces, key=lambda force: force.side != view.seat):
        may_show = force.side == view.seat and sheet.stage in (Stage.CONTACT, Stage.TABLETOP)
        boats = [boat.ship.name for boat in force.hiding if may_show]
        found = [Chip(name, partial(match.show_submarine, view.seat, answer_name(name))) for name in boats]
        yield Card(
            f": {force.side} {force.name}",
            f"{view.setting.side(force.side).name}: {force.name}",
            "" if force.ashore else f"Heading {force.heading}",
            list(force_lines(force)),
            rows=[Row("She has been found: show her to both sides", found)] * bool(found),
        )


def briefing(view: CampaignView, draft: TextDraft, question: Briefing) -> Desk:
    cards = [
        Card(force.name, force.name, rows=rows, folds=False)
        for force in question.sheet.of(view.seat)
        if (rows := list(_briefing_rows(draft, question, force)))
    ]
    prompt = "Read your private sheet" + ", and give your hidden forces their orders" * bool(cards) + "."
    return Desk("Private sheet", prompt, [Answer("Ready", draft.text)], cards, draft=draft)


def _briefing_rows(draft: TextDraft, question: Briefing, force: Force) -> Iterator[Row]:
    brief: Brief = question.read(draft.text)

    def change(part: str, value: object) -> None:
        changed: Any = tuple((dict(getattr(brief, part)) | {force.key: value}).items())
        draft.type(evolve(brief, **{part: changed}).text)

    if stances := question.stances(force):
        now = dict(brief.stances).get(force.key, stances[0])
        yield choice(
            "Hidden submarines", {each: capital(each) for each in stances}, now, partial(change, "stances")
        )
    if most := question.may_keep(force):
        kept = dict(brief.kept_ready).get(force.key, 0)
        yield counter("Helicopters kept at ready", kept, most, partial(change, "kept_ready"))


def tactics(view: CampaignView, draft: TextDraft, question: BattleOrders) -> Desk:
    now = question.read(draft.text) or question.advice
    orders = TacticsDraft(view.setting, question.sheet, view.seat, asdict(now, recurse=False))
    forecast, now = orders.forecast(), orders.tactics

    def change(part: str, value: object) -> None:
        orders.changes[part] = value
        draft.type(orders.text)

    def toggle(part: str, name: str) -> None:
        orders.toggle(part, name)
        draft.type(orders.text)

    prospects = {each.target: words.prospect_words(each) for each in forecast.prospects[now.fire]}
    courses = [
        Chip(
            capital(each),
            partial(change, "course", each),
            each is now.course,
            words.range_words(forecast.ranges[each]),
        )
        for each in Course
    ]
    fires = [
        Chip(
            capital(each),
            partial(change, "fire", each),
            each is now.fire,
            words.hits_words(forecast.prospects[each]),
        )
        for each in Fire
    ]
    targets = [
        Chip(n, partial(toggle, "targets", n), n in now.targets, prospects.get(n, "")) for n in orders.enemy
    ]
    screens = [Chip(name, partial(toggle, "screened", name), name in now.screened) for name in orders.own]
    rows = [Row("Course", courses), Row("Fire", fires), Row("Targets", targets), Row("Screen", screens)]
    notes = [*map(words.reach_words, forecast.reaches), words.fix_words(forecast)]
    basis = f"{words.basis_words(forecast)} Next ranges are {words.supposing(forecast)}."
    card = Card(
        ": orders",
        "",
        "",
        [" · ".join(filter(None, notes))],
        [basis],
        [r for r in rows if r.chips],
        folds=False,
    )
    return Desk(
        "Battle orders",
        f"Battle turn {question.sheet.turn}, at {question.sheet.miles} miles. Sensible orders are filled in.",
        [Answer("Fight this turn", orders.text), Answer("Fight it out", FIGHT_IT_OUT)],
        [card],
        draft=draft,
    )


def aftermath(draft: TextDraft, question: Aftermath) -> Desk:
    salvage, now = SalvageDraft(question), question.read(draft.text)
    for name in salvage.fates:
        salvage.fates[name] = SCUTTLED if name in now.scuttled else LEAVES if name in now.detached else STAYS

    def change(name: str, fate: str) -> None:
        salvage.fates[name] = fate
        draft.type(salvage.text)

    rows = [
        choice(
            name,
            {f: f for f in (STAYS, LEAVES, *[SCUTTLED] * (name in question.crippled))},
            fate,
            partial(change, name),
        )
        for name, fate in salvage.fates.items()
    ]
    prompt = "The firing is over. Damaged ships slow their group, unless they leave it."
    card = Card(": damaged", "Damaged ships", rows=rows, folds=False)
    return Desk("After the battle", prompt, [Answer("End the battle", draft.text)], [card], draft=draft)
