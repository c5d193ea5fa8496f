"""A battle fought by the built-in rules. On a shared screen it shows only the shared sheet."""

from functools import partial

from attrs import evolve

from shipwreck.art import theme
from shipwreck.play.campaign.battle_drafts import SalvageDraft, TacticsDraft
from shipwreck.play.campaign.fight import Fight
from shipwreck.reports.campaign import forecast as words
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.narration import sentences
from shipwreck.reports.words import counted
from shipwreck.rules.campaign.battle.combat.events import Model, Salvo
from shipwreck.rules.campaign.battle.combat.forecast import Forecast
from shipwreck.rules.campaign.battle.combat.orders import Fire
from shipwreck.rules.campaign.battle.combat.questions import FIGHT_IT_OUT, Aftermath, BattleOrders
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.campaign.state import Stage
from shipwreck.rules.events import Seat
from shipwreck.ui.campaign.battle.orders import SalvagePanel, TacticsPanel
from shipwreck.ui.campaign.battle.outcome import draw_outcome
from shipwreck.ui.campaign.battle.sea_pane import Markings, draw_battle
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.frame import draw_frame, draw_lesson, draw_looks
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.campaign.watching import Watching
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, link
from shipwreck.ui.parts.bar import draw_name, short_name
from shipwreck.ui.parts.dice_tray import AT_REST, draw_handful, draw_tray


def _hiding(sheet: BattleSheet) -> tuple[Model, ...]:
    return tuple(
        Model(force.side, boat.ship.name, boat.ship.ship_class.picture, True, boat.ship.damage)
        for force in sheet.forces
        for boat in force.hiding
    )


def _rounds(ship: Ship, known: bool) -> str:
    """As much as fits under a model: what is left in two magazines, or else what one has fired."""
    if known:
        return " · ".join(names.magazines(ship)[:2])
    fired = ship.ship_class.ammunition - ship.ammunition
    return next((f"fired {names.rounds(fired[each], each)}" for each in fired.kinds), "")


class BattleScreen(Watching):
    def __init__(self, context: CampaignContext, playback: CampaignPlayback, fight: Fight) -> None:
        super().__init__(context, playback)
        self.fight = fight
        self._orders: dict[Seat, TacticsPanel] = {}
        self._salvage: dict[Seat, SalvagePanel] = {}
        self._drafts = {
            side: TacticsDraft(context.setting, sheet, side, context.battle_orders.setdefault(side, {}))
            for side in context.setting.seats
            if (sheet := self.view.sheet)
        }
        for side in self.asked:
            question = context.match.view(side).question
            if isinstance(question, BattleOrders):
                self._orders[side] = TacticsPanel(
                    context.app, self._drafts[side], partial(self._forecast, side)
                )
            elif isinstance(question, Aftermath):
                self._salvage[side] = SalvagePanel(SalvageDraft(question))

    def draw(self, ui: Canvas) -> None:
        context, playback, fight = self.context, self.playback, self.fight
        room = draw_frame(ui, context, context.match.watcher, playback.shown.turn, playback.shown.phase)
        panel, below = room.right(340, theme.L), room.bottom(196, theme.M)
        sheet = self.view.sheet if playback.done else None
        unfound = tuple(boat for boat in context.hiding if (boat.side, boat.name) not in fight.models)
        marks = self._markings(sheet) if sheet else Markings(hidden=unfound)
        draw_battle(ui, room, context, playback, fight, marks)
        ui.text(
            panel.top(44),
            f"Battle at {playback.shown.battle.at if playback.shown.battle else ''}",
            theme.TITLE,
        )
        row = panel.top(24, theme.S)
        link(ui, row.right(84), "house rules", partial(context.open_rule, "built-in"), "right")
        ui.text(
            row,
            f"Battle turn {fight.turn}" + (f" · {names.battle_conditions(sheet)}" if sheet else ""),
            colour=theme.MUTED,
        )
        if playback.playing or context.match.hands_off:
            self.draw_transport(ui, panel)
            self._draw_dice(ui, below)
        elif playback.held:
            button(ui, panel.bottom(MAIN_HEIGHT, theme.S), "Resume movement", self.release, main=True)
            draw_outcome(ui, below, "The battle is over", self.view, playback, fight)
        elif sheet:
            draw_looks(ui, panel, context)
            self._draw_sides(ui, below, sheet)
            self._draw_buttons(ui, panel)
            if self._orders:
                self._draw_basis(ui, panel)
        self.draw_log(ui, panel)

    def _forecasts(self, sheet: BattleSheet) -> dict[Seat, Forecast]:
        if self._salvage or sheet.stage is not Stage.FIGHTING:
            return {}
        return {side: self._forecast(side) for side in self._drafts}

    def _forecast(self, side: Seat) -> Forecast:
        """From the watcher's sheet. Orders on a shared screen lie open to both sides."""
        theirs = self._orders.get(self.context.setting.enemy(side))
        return self._drafts[side].forecast(theirs.draft.tactics if theirs else None)

    def _markings(self, sheet: BattleSheet) -> Markings:
        enemy, forecasts = self.context.setting.enemy, self._forecasts(sheet)
        orders = {side: panel.draft.tactics for side, panel in self._orders.items()}
        rounds = {
            (force.side, ship.name): _rounds(ship, force.rounds_known)
            for force in sheet.forces
            for ship in force.every_ship
        }
        prospects = {
            (enemy(side), each.target): words.prospect_words(each)
            for side, tactics in orders.items()
            for each in forecasts[side].prospects[tactics.fire]
        }
        return Markings(
            {(enemy(side), name) for side, tactics in orders.items() for name in tactics.targets},
            {(side, name) for side, tactics in orders.items() for name in tactics.screened},
            rounds | prospects,
            _hiding(sheet),
            self._pick if orders else None,
            {side: forecast.reaches for side, forecast in forecasts.items()},
        )

    def _pick(self, ship: Key) -> None:
        """A ship is a target for its enemy; if that is the computer, it is one for its friends to screen."""
        side, name = ship
        if panel := self._orders.get(self.context.setting.enemy(side)):
            panel.draft.toggle("targets", name)
        elif panel := self._orders.get(side):
            panel.draft.toggle("screened", name)

    def _draw_sides(self, ui: Canvas, room: Box, sheet: BattleSheet) -> None:
        context, forecasts = self.context, self._forecasts(sheet)
        for side, box in zip(context.setting.seats, room.columns(2, theme.M), strict=True):
            ui.fill(box, theme.PANEL)
            inner, forecast = box.inset(theme.M, theme.XS), forecasts.get(side)
            head = inner.top(28, 2)
            if forecast:
                ui.text(head.right(180), words.fix_words(forecast), theme.SMALL, theme.TEXT, "right")
            draw_name(ui, head, context.name(side), context.liveries[side], ink=context.liveries[side].pale)
            if side in self._salvage:
                self._salvage[side].draw(ui, inner)
            elif not forecast and not (context.on_phone(side) and context.match.question(side)):
                ui.paragraph(inner, "Has nothing to decide here.", colour=theme.MUTED)
            elif context.on_phone(side):
                said = (
                    "Is giving its orders by phone."
                    if context.match.question(side)
                    else "Its orders are given."
                )
                ui.paragraph(inner, said, colour=theme.MUTED)
            elif side in self._orders:
                self._orders[side].draw(ui, inner)
            else:
                course = dict(sheet.courses).get(side)
                said = f"Its last order was to {course}." if course else "Its orders are given."
                ui.paragraph(inner, said, colour=theme.MUTED)
                if forecast and (prospects := forecast.prospects[Fire.FULL]):
                    ui.paragraph(inner, words.threat_words(prospects))

    def _draw_basis(self, ui: Canvas, room: Box) -> None:
        """What the forecasts know and suppose."""
        if len(self._orders) > 1:
            said = words.BOTH_IN_THE_OPEN
        else:
            forecast = self._forecast(next(iter(self._orders)))
            said = f"{words.basis_words(forecast)} Next ranges are {words.supposing(forecast)}."
        box = room.bottom(min(54, ui.height(said, room.w, theme.SMALL)), theme.S)
        ui.paragraph(box, said, theme.SMALL, theme.MUTED, most=3)

    def _draw_buttons(self, ui: Canvas, room: Box) -> None:
        if self._salvage:
            button(ui, room.bottom(MAIN_HEIGHT, theme.S), "End the battle", self._give, main=True)
            ui.paragraph(room, "The firing is over. Damaged ships slow their group, unless they leave it.")
        elif self._orders:
            rest = partial(self._give, FIGHT_IT_OUT)
            button(ui, room.bottom(BUTTON_HEIGHT, theme.S), "Fight it out on sensible orders", rest, "A")
            button(ui, room.bottom(MAIN_HEIGHT, theme.S), "Fight this turn", self._give, main=True)
            draw_lesson(ui, room, self.view, BattleOrders.kind)

    def _draw_dice(self, ui: Canvas, room: Box) -> None:
        fight, tumble = self.fight, self.playback.tumble()
        singles = [roll for roll in fight.rolls if not roll.table.hit_on]
        if singles:
            last = singles[-1]
            tray = room.right(room.w * 0.55, theme.M)
            draw_tray(
                ui, tray, [last], tumble if last is fight.rolls[-1] else AT_REST, self.context.open_rule
            )
        ui.fill(room, theme.PANEL)
        inner = room.inset(theme.M, theme.S)
        if fight.salvo:
            ui.paragraph(inner, self._salvo_words(ui, inner, fight.salvo), theme.STRONG, gap=0, most=2)
            if any(fight.models[fight.salvo.side, name].damage is None for name in fight.salvo.shooters):
                ui.text(
                    inner.top(18),
                    "Both sides fire at once, so a sunk ship's shots count.",
                    theme.SMALL,
                    theme.MUTED,
                )
        for roll in fight.rolls:
            if roll.table.hit_on:
                falling = tumble if roll is fight.rolls[-1] else AT_REST
                draw_handful(ui, inner.top(34), roll, falling, self.context.liveries[roll.by])

    def _salvo_words(self, ui: Canvas, room: Box, salvo: Salvo) -> str:
        """The log has the names in full."""
        said = sentences(salvo, self.context.setting)[0]
        if len(ui.lines(said, room.w, theme.STRONG)) <= 2:
            return said
        shooters = [short_name(name) for name in salvo.shooters[:1]]
        shooters += [counted(len(salvo.shooters) - 1, "other")] * (len(salvo.shooters) > 1)
        return sentences(
            evolve(salvo, shooters=tuple(shooters), target=short_name(salvo.target)), self.context.setting
        )[0]

    def _give(self, text: str = "") -> None:
        panels: dict[Seat, TacticsPanel | SalvagePanel] = {**self._orders, **self._salvage}
        self.context.hiding = _hiding(self.view.sheet) if self.view.sheet else ()
        for side, panel in panels.items():
            self.context.match.answer(side, text or panel.draft.text)
        self.context.carry_on()
