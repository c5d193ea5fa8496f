"""The screen that both players watch: the cabinet, the dice, and whatever is asked in public."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.cabinet import draw_cabinet
from shipwreck.art.charts.air_marks import draw_formation, way_of
from shipwreck.art.theme import Livery
from shipwreck.play.waiting import Wait
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.air import raid_text
from shipwreck.reports.campaign.commentary import PHASES
from shipwreck.reports.words import listed
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.battle.tabletop import BattleCall, Call
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.state import Stage
from shipwreck.rules.events import PUBLIC, Rolled, Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.frame import LEAST_LOG, draw_frame, draw_lesson, draw_looks, draw_phones
from shipwreck.ui.campaign.moving_chart import draw_moving_chart
from shipwreck.ui.campaign.phases.following import Following
from shipwreck.ui.campaign.phases.pane import STEPPER_HEIGHT, PhasesPane, cut_panel
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.campaign.watching import Watching
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, chip
from shipwreck.ui.parts.bar import draw_name
from shipwreck.ui.parts.dice_tray import draw_tray


class PublicScreen(Watching):
    def __init__(self, context: CampaignContext, playback: CampaignPlayback) -> None:
        super().__init__(context, playback)
        self._awaited, self._call = context.match.waiting(Wait.PRIVATE), context.match.view(PUBLIC).question
        self._to_call = context.at_laptop(self._awaited)
        self._thinking = bool(context.match.waiting(Wait.COMPUTER))
        chart = context.charts.get(context.match.watcher, context.charts[PUBLIC])
        self._following = Following(context.setting, playback, chart)
        self._reading_log = False

    def goes_straight_on(self) -> bool:
        """A quiet turn goes straight on to the next. Otherwise the players say when."""
        news = any(isinstance(entry.event, e.ShipLost | e.BattleEnded) for entry in self.playback.entries)
        on_table = self.view.sheet and self.view.sheet.stage is Stage.TABLETOP
        quiet = self._to_call and not (news or self.playback.shown.battle or self.context.match.open_table)
        return bool(on_table or quiet or self.context.match.hands_off)

    def draw(self, ui: Canvas) -> None:
        playback, following = self.playback, self._following
        pane = None if self.context.match.curtained else following.pane
        looking = pane is not None and following.looking is not None
        first_step = playback.shown.phase is Phase.ORDERS and isinstance(self.view.question, Search)
        room = draw_frame(
            ui,
            self.context,
            self.context.match.watcher,
            pane.timeline.turn if pane and looking else playback.shown.turn,
            pane.beat.phase if pane and looking else playback.shown.phase,
            first_step and not looking,
        )
        if pane:
            self._draw_phases(ui, room, pane)
            return
        panel = room.right(max(480, min(620, room.w - room.h * 1.14)), theme.XL)
        if self.context.match.curtained:
            self._draw_cabinet(ui, room)
        else:
            draw_moving_chart(ui, room, self.context, self.context.match.watcher, playback)
        title, text = self._headline()
        ui.text(panel.top(44), title, theme.TITLE)
        ui.paragraph(panel, text, colour=theme.MUTED, gap=11)
        self._draw_buttons(ui, panel)
        if playback.shown.battle:
            self._draw_sides(ui, panel.top(66, theme.S), playback.shown.battle)
        if playback.shown.rolls:
            self._draw_dice(ui, panel)
        self.draw_log(ui, panel)

    def _draw_phases(self, ui: Canvas, room: Box, pane: PhasesPane) -> None:
        """The table of those who have a chart to watch: an open one, or one player's against the computer."""
        playback, following, panel = self.playback, self._following, cut_panel(room)
        if following.between_turns:
            draw_moving_chart(ui, room, self.context, self.context.match.watcher, playback)
        else:
            pane.draw_chart(ui, room)
        title, text = self._headline()
        ui.text(panel.top(28), title, theme.HEADING)
        ui.paragraph(panel, text, theme.SMALL, theme.MUTED)
        self._draw_buttons(ui, panel)
        self._draw_stepper(ui, panel.bottom(STEPPER_HEIGHT, theme.S), pane)
        if self._reading_log:
            self.draw_log(ui, panel)
            return
        if playback.shown.rolls and following.looking is None:
            pane.draw_timeline(ui, panel, self._jump)
            self._draw_dice(ui, panel)
        elif following.between_turns or self._says_it_already(pane):
            pane.draw_timeline(ui, panel, self._jump)
        else:
            pane.draw_panel(ui, panel, self._jump)
        if panel.h >= LEAST_LOG:
            self.draw_log(ui, panel)

    def _says_it_already(self, pane: PhasesPane) -> bool:
        """Play is waiting at the start of a phase, which the headline names."""
        waiting = self.playback.done and self._following.looking is None
        return waiting and isinstance(pane.beat.event, e.PhaseBegan)

    def _draw_stepper(self, ui: Canvas, row: Box, pane: PhasesPane) -> None:
        flip = partial(setattr, self, "_reading_log", not self._reading_log)
        chip(ui, row.right(110, theme.S), "All signals", self._reading_log, flip)
        back, forward = row.columns(2, theme.S)
        button(ui, back, "Step back", partial(self._jump, pane.now - 1), "Left")
        onward = partial(self._jump, pane.now + 1) if pane.now < pane.last else self._skip
        button(ui, forward, "Step", onward, "Right")

    def _jump(self, beat: int) -> None:
        self._following.jump(beat)
        self.stopped = True
        if self._following.looking is None:
            self.catch_up()

    def _skip(self) -> None:
        self._following.looking = None
        super()._skip()

    def tick(self, seconds: float) -> None:
        self._following.looking = None
        super().tick(seconds)

    def _draw_buttons(self, ui: Canvas, panel: Box) -> None:
        playback = self.playback
        replots = (
            playback.done
            and playback.shown.phase is Phase.REPLOT
            and self.asked
            and not playback.shown.battle
        )
        draw_looks(ui, panel, self.context, playback.done, "Look, or re-plot" if replots else "")
        if self.context.seating.record.in_window:
            draw_phones(ui, panel, self.context)
        if playback.done and not self._thinking and not self.context.match.hands_off:
            self._draw_question(ui, panel)
        else:
            self.draw_transport(ui, panel, steps=not playback.shown.plotted)

    def _draw_dice(self, ui: Canvas, room: Box) -> None:
        playback, places = self.playback, 2 if self.playback.shown.phase is Phase.INITIATIVE else 1
        rolls = playback.shown.rolls[(len(playback.shown.rolls) - 1) // places * places :]
        tray = room.top(room.h if playback.shown.battle and room.h < 320 else min(room.h, 210), theme.S)
        draw_tray(ui, tray, rolls, playback.tumble(), self.context.open_rule, self._owner, places)

    def _owner(self, roll: Rolled) -> tuple[str, Livery | None]:
        return (self.context.name(roll.by), self.context.liveries[roll.by]) if roll.by else ("", None)

    def _headline(self) -> tuple[str, str]:
        playback = self.playback
        if isinstance(strike := playback.shown.battle, e.StrikeBegan):
            return f"Air strike at {strike.at}", raid_text(self.context.setting, strike.raid)
        if battle := playback.shown.battle:
            waters = f" {names.battle_conditions(self.view.sheet)}." if self.view.sheet else ""
            return f"Contact at {battle.at}", f"Movement waits until this battle is settled.{waters}"
        if playback.done and self.view.over:
            return "The last turn is over", "The missions can now be turned face up."
        winners = [side for side in self.context.match.people if self.context.match.question(side)]
        if playback.done and winners and playback.shown.phase is Phase.INITIATIVE:
            return "Initiative", f"{self.context.name(winners[0])} has won, and chooses who moves first."
        alone = self.context.match.watcher in self.context.match.people
        if playback.done and self._awaited and alone and playback.shown.turn > 1:
            return f"Turn {playback.shown.turn - 1} is over", "Your air patrol and your plot come next."
        if playback.shown.phase is Phase.REPLOT and not alone:
            return PHASES[Phase.REPLOT][0], "Either side may take a look, and try to change a third step."
        if playback.done and self._awaited:
            return PHASES[Phase.ORDERS][0], f"Waiting for {listed(map(self.context.name, self._awaited))}."
        return PHASES[playback.shown.phase]

    def _draw_cabinet(self, ui: Canvas, box: Box) -> None:
        playback, context = self.playback, self.context
        battle = playback.shown.battle
        pictures = {force.side: force.picture for force in reversed(battle.forces)} if battle else {}
        raid = battle.raid if isinstance(battle, e.StrikeBegan) else None
        if raid:
            pictures = {context.setting.enemy(raid.side): "airfield", **pictures, raid.side: "aircraft"}
        inside = [
            (context.liveries[side], pictures.get(side), context.name(side)) for side in context.setting.seats
        ]
        sweep = playback.progress(e.PhaseBegan) if isinstance(playback.event, e.PhaseBegan) else None
        opened = battle.at if battle else None
        draw_cabinet(
            ui.surface,
            ui.rect(box),
            context.setting.board,
            opened,
            playback.progress(e.BattleBegan),
            inside,
            sweep,
        )
        if raid:
            way, size = way_of(raid.bearing), min(box.w, box.h)
            lead = complex(*box.centre) + way * size * (0.3 + 0.45 * (1 - playback.progress(e.BattleBegan)))
            with ui.clipped(ui.rect(box)):
                count, colour = min(7, raid.flights.strike), context.liveries[raid.side].pale
                draw_formation(
                    ui.surface, lead * ui.scale, -way, count, ui.px(size / 14), colour, theme.NIGHT
                )

    def _draw_sides(self, ui: Canvas, row: Box, battle: e.BattleBegan) -> None:
        for side, box in zip(self.context.setting.seats, row.columns(2, theme.S), strict=True):
            livery = self.context.liveries[side]
            forces = [force for force in battle.forces if force.side == side]
            ui.fill(box, theme.PANEL)
            ui.fill(box.left(6, theme.M), livery.colour, 3)
            inner = box.inset(0, theme.S)
            draw_name(ui, inner.top(26), self.context.name(side), livery)
            headings = listed(dict.fromkeys(force.heading for force in forces))
            seen = f"Ships heading {headings}" if forces else "Nothing in sight"
            if isinstance(battle, e.StrikeBegan) and not forces:
                seen = f"From the {battle.raid.bearing}" if side == battle.raid.side else "An airfield"
            ui.text(inner, seen, colour=theme.MUTED)

    def _draw_question(self, ui: Canvas, room: Box) -> None:
        context, kind = self.context, self.view.phase.value
        if isinstance(self._call, BattleCall):
            kind = self._call.kind
            self._draw_battle_calls(ui, room, self._call)
        elif not self.view.over and not self.asked:
            kind = ""
        elif self.view.over or self._awaited:
            kind = BattleCall.kind if self.view.sheet else ""
            button(ui, room.bottom(MAIN_HEIGHT, theme.S), self._onward(), context.go_on, main=True)
        elif self.view.phase is Phase.INITIATIVE:
            winner, loser = self.asked[0], context.setting.enemy(self.asked[0])
            first, second = room.bottom(MAIN_HEIGHT, theme.S).columns(2, theme.S)
            for box, side, when, key in ((first, winner, "first", ""), (second, loser, "second", "S")):
                say, name = partial(context.say, winner, when), context.name(side)
                button(ui, box, f"{name} moves first", say, key, main=not key, name=name)
        elif context.match.watcher in self.asked:
            replot = partial(context.call, context.match.watcher)
            button(ui, room.bottom(BUTTON_HEIGHT, theme.S), "Try to change a last step", replot, "R")
            button(
                ui,
                room.bottom(MAIN_HEIGHT, theme.S),
                "Keep the plots",
                partial(self._pass, self.asked),
                main=True,
            )
        else:
            self._draw_passes(ui, room)
        draw_lesson(ui, room, self.view, kind)

    def _onward(self) -> str:
        if self.view.over:
            return "See the final score"
        if self.context.match.curtained:
            return f"Hand over to {self.context.name(self._to_call[0])}"
        return "Go to the battle" if self.view.sheet else f"Go on to turn {self.view.turn}"

    def _draw_battle_calls(self, ui: Canvas, room: Box, call: BattleCall) -> None:
        context, row = self.context, room.bottom(BUTTON_HEIGHT, theme.S)
        if Call.AUTO in call.calls:
            here = partial(context.say, PUBLIC, Call.AUTO.value)
            button(ui, row.left(row.w / 2 - theme.XS, theme.S), "Fight it here, on screen", here, "B")
        button(ui, row, "Enter a result straight away", context.show_form, "R")
        fight = partial(context.say, PUBLIC, Call.TABLE.value)
        button(ui, room.bottom(MAIN_HEIGHT, theme.S), "Fight it on the tabletop", fight, main=True)

    def _draw_passes(self, ui: Canvas, room: Box) -> None:
        boxes = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        for side, box in zip(self.context.setting.seats, boxes, strict=True):
            asked = side in self.asked
            doing = "passes" if asked else "is on a phone" if self.context.on_phone(side) else "is done"
            label = f"{self.context.name(side)} {doing}"
            button(
                ui, box, label, partial(self._pass, [side]) if asked else None, name=self.context.name(side)
            )
        label = "Both sides pass" if len(self.asked) > 1 else "Pass, and move on"
        button(ui, room.bottom(MAIN_HEIGHT, theme.S), label, partial(self._pass, self.asked), main=True)

    def _pass(self, sides: list[Seat]) -> None:
        for side in sides:
            self.context.match.pass_replot(side)
        self.context.carry_on()
