"""The desks at which a side moves its ships: set-up, the plot, initiative and the re-plot."""

from functools import partial

from attrs import evolve

from shipwreck.play.campaign.order_drafts import DeploymentDraft, PlotDraft
from shipwreck.play.campaign.text_draft import TextDraft
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.journeys import journey
from shipwreck.reports.words import capital, percent
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.forces import Fleet, Group, Order
from shipwreck.rules.campaign.orders.destinations import pace_of
from shipwreck.rules.campaign.orders.regrouping import new_group_name
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer, replotted
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.web.forms import Answer, Card, Chip, Desk, Regrouping, Row, choice


def group_card(view: CampaignView, group: Group) -> Card:
    setting, bound = view.setting, journey(view, group)
    plot = " → ".join((group.at, *group.route)) if group.route else f"At {group.at}"
    notes = [plot, *[bound.text if bound else ""] * bool(bound), str(group.order)]
    notes += [] if group.is_surface else [names.mode_name(group.mode)]
    return Card(
        group.name,
        group.name,
        f"Speed {setting.house.speeds.of(group)}",
        [" · ".join(notes)],
        [names.ship_line(setting.shown(ship)) for ship in group.ships],
    )


def group_cards(view: CampaignView) -> list[Card]:
    return [group_card(view, group) for group in view.fleet.groups]


def _regrouping(fleet: Fleet, group: Group, anywhere: bool) -> Regrouping | None:
    joins = [each.name for each in fleet.groups if each is not group and (anywhere or each.at == group.at)]
    return Regrouping(group.makeup.names, joins, new_group_name(fleet)) if joins or group.ships[1:] else None


def deploying(view: CampaignView, draft: DeploymentDraft) -> Desk:
    def say(head: str, value: str) -> None:
        draft.type(f"{head}: {answer_name(value)}")

    cards = [
        evolve(
            group_card(view, group),
            tap=partial(say, answer_name(group.name)),
            offers=draft.offers(group),
            regrouping=_regrouping(draft.fleet, group, anywhere=True),
        )
        for group in draft.fleet.groups
    ]
    if len(ships := draft.question.flagships) > 1:
        row = choice("", {name: name for name in ships}, draft.fleet.flagship, partial(say, "flagship"))
        cards.append(Card(": flagship", "Command ship", draft.fleet.flagship or "", rows=[row]))
    prompt = "Pick a group, then tap a ringed space for it to start in."
    return Desk("Set-up", prompt, [Answer("Deploy", draft.text)], cards, draft=draft, fleet=draft.fleet)


def plotting(view: CampaignView, draft: PlotDraft) -> Desk:
    cards = [_plot_card(view, draft, group) for group in draft.fleet.groups]
    prompt = "Tap ringed spaces to move the open group, or a far one to send it there."
    return Desk("Plot", prompt, [Answer("Seal orders", draft.text)], cards, draft=draft, fleet=draft.fleet)


def _plot_card(view: CampaignView, draft: PlotDraft, group: Group) -> Card:
    def tap(space: Space) -> None:
        draft.plot(group, group.route[:-1] if group.route[-1:] == (space,) else draft.way_to(group, space))

    setting, bound = view.setting, group.destination
    orders = {order: capital(order) for order in Order}
    rows = [choice("On contact", orders, group.order, partial(draft.plot, group, bound or group.route))]
    if bound and group.route:
        paces = {pace: str(pace) for pace in range(1, setting.house.speeds.of(group) + 1)}
        rows.append(
            choice(
                "Spaces a turn",
                paces,
                pace_of(setting, group),
                lambda to: draft.plot(group, evolve(bound, pace=to)),
            )
        )
    if bound or group.route:
        rows.append(Row("", [Chip("Clear the plot", partial(draft.plot, group, ()))]))
    card = group_card(view, group)
    return evolve(
        card,
        details=[f"Can find {names.contact_table_row(setting, group)}.", *card.details],
        rows=rows,
        tap=tap,
        offers=draft.offers(group),
        regrouping=_regrouping(draft.fleet, group, anywhere=False),
    )


def initiative(view: CampaignView) -> Desk:
    answers = [Answer("Move first", "first"), Answer("Move second", "second")]
    return Desk("Initiative", "You have won the initiative.", answers, group_cards(view))


def replot_offer(view: CampaignView, question: ReplotOffer) -> Desk:
    chance = percent(tables.replot(view.setting.options.replot_die).chances()[True])
    prompt = f"A group may roll in the open to change its third step, at {chance}."
    tries = [Answer(f"Roll for {group.name}", question.naming(group)) for group in question.groups]
    return Desk(
        "Re-plot",
        prompt if tries else "None of your groups can change a third step.",
        [Answer("Keep the plots", question.choices[0]), *tries],
        group_cards(view),
    )


def new_step(view: CampaignView, draft: TextDraft, question: NewStep) -> Desk:
    group, step = question.group, question.read(draft.text)
    fleet, (*steps, halt) = replotted(view.fleet, {group.name: step}), question.choices
    card = evolve(
        group_card(view, fleet.by_name[group.name]),
        tap=draft.type,
        offers=[each for each in steps if each != step],
        rows=[Row("", [Chip("Halt", partial(draft.type, halt), step is None)])],
    )
    answer = Answer(f"Step to {step}" if step else "Halt", draft.text)
    return Desk(
        "Re-plot", "The roll allows it. Tap a new last step.", [answer], [card], draft=draft, fleet=fleet
    )
