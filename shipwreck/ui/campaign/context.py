"""Who has the screen: the host calls each side behind the curtain, and shows the public what it may see."""

from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from typing import Any

from attrs import evolve

from shipwreck.bots.bot import Decision
from shipwreck.bots.seats import computers
from shipwreck.files.campaign.marks import MarksFile
from shipwreck.files.saves import SavedGame
from shipwreck.files.writing import Overtaken
from shipwreck.reports.campaign.chart import liveries
from shipwreck.reports.fresh import fresh
from shipwreck.rules.campaign.battle.briefing import Briefing
from shipwreck.rules.campaign.battle.combat.events import Model
from shipwreck.rules.campaign.corrections import REOPEN, correct
from shipwreck.rules.campaign.events import BattleBegan, BattleEnded
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.state import Campaign, Stage
from shipwreck.rules.campaign.tables import rulebook_tables
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.dice import Table
from shipwreck.rules.events import PUBLIC, UMPIRE, Entry, Seat
from shipwreck.rules.real_dice import RealDice
from shipwreck.ui.app import App
from shipwreck.ui.campaign.battle.built_in import BattleScreen
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet
from shipwreck.ui.campaign.battle.result_form import ResultForm
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.campaign.correcting import Correcting
from shipwreck.ui.campaign.desks.deploying import Deploying
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.recap import Recap, last_turn
from shipwreck.ui.campaign.desks.replotting import Replotting
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.campaign.playback import Playback
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.campaign.result_draft import ResultDraft
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.campaign.review.replay import CampaignFilm
from shipwreck.ui.campaign.watching import Watching
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.dialogs.busy_notice import BusyNotice
from shipwreck.ui.dialogs.dice import BareTable, DiceDialog
from shipwreck.ui.dialogs.exporting import Copy
from shipwreck.ui.game.context import Sitting
from shipwreck.ui.game.curtain import Curtain, Lock
from shipwreck.ui.kit.canvas import Action
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.parts.bar import short_name
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.replay.screen import Replay

_PRIVATE = (Deploy, Search, Plot, Briefing, RealDice)
"""The questions that both sides are always called to the screen for."""


class Host(Sitting[Campaign, CampaignView]):
    SAVED = "Every sealed order is saved"

    def __init__(self, app: App, saved: SavedGame[Campaign, CampaignView], to_menu: Action) -> None:
        super().__init__(app, saved, to_menu)
        self.setting = self.view(PUBLIC).setting
        self.liveries = liveries(self.setting)
        self.open_table = self.setting.options.open_table
        self.people = [side.id for side in self.setting.sides if not side.computer]
        self.hands_off = not self.people
        self.watcher = UMPIRE if self.hands_off else PUBLIC if len(self.people) == 2 else self.people[0]
        """Whose view the table shows. One person against the computer has nobody to hide from."""
        self.sees_both = self.open_table or self.hands_off
        self.curtained = self.watcher == PUBLIC and not self.open_table
        self.battle_orders: dict[Seat, dict[str, Any]] = {}
        self.hiding: tuple[Model, ...] = ()
        """The watcher's hidden submarines when it last gave battle orders, to show while the dice fall."""
        self._bots = computers(saved.game)
        # One each, or a side would find the chart where the other had zoomed it.
        self.charts = {seat: ChartPane(self.setting.board) for seat in (*self.setting.seats, PUBLIC)}
        self._marks: ResultDraft | None = None
        self.paused, self.speed = False, 1.0
        self._shown = self._public_log()
        self._desks: dict[Seat, tuple[object, Desk | PrivateSheet]] = {}
        self._recapped: dict[Seat, int] = {}

    def tables(self) -> Mapping[str, Table[Any]]:
        return rulebook_tables(self.setting.house, self.setting.options)

    def name(self, side: Seat) -> str:
        return short_name(self.setting.side(side).name)

    def begin(self) -> None:
        self._marks = None
        if self.awaited() or not self.curtained:
            self.go_on()
        else:
            self._hide_table()

    def copies(self) -> list[Copy]:
        """For whoever has the screen, so that a side's secrets come out only behind its own curtain."""
        seat = self._at_desk() or (UMPIRE if self.view(PUBLIC).over else self.watcher)
        return [self._copy(self.view(each)) for each in dict.fromkeys((seat, PUBLIC))]

    def _at_desk(self) -> Seat | None:
        screen = self.app.scenes[0]
        return screen.view.seat if isinstance(screen, Desk | Recap | PrivateSheet) else None

    def menu_options(self) -> list[tuple[str, Action]]:
        *options, leave = super().menu_options()
        if self.people and not isinstance(self.app.scene, DiceDialog):
            options.append(("Umpire's correction", self._open_correction))
        return [*options, leave]

    def marks(self) -> ResultDraft:
        """For the battle in hand, as its ships now stand."""
        view, game = self.view(PUBLIC), sha256(str(self._saved.game.seed).encode()).hexdigest()[:8]
        assert view.sheet
        number = sum(isinstance(entry.event, BattleBegan) for entry in view.log)
        battle = f"Game {game}, battle {number}, at {view.sheet.at}"
        if not self._marks or self._marks.file.battle != battle:
            self._marks = ResultDraft(MarksFile(self._saved.path, battle), self.setting, view.sheet)
        self._marks.fit(view.sheet)
        return self._marks

    def forget_marks(self) -> None:
        if self._marks:
            self._marks.file.remove()
        self._marks = None

    def _once_saved(self, go: Action) -> None:
        if self._marks and self._marks.unsaved:
            self._marks.keep()
        if not (self._marks and self._marks.unsaved):
            super()._once_saved(go)
            return
        text = "The marks on the result form could not be written beside the saved game."
        onward = partial(super()._once_saved, go)
        self._last_chance = Message(self.app, "The marks will be lost", text, "Leave all the same", onward)
        self.app.open(self._last_chance)

    def _open_correction(self) -> None:
        view = self.view(self._at_desk() or self.watcher)
        fleet = view.fleet if view.seat in self.people and not view.over else None
        self.app.open(Correcting(self.app, fleet, partial(self._correct, view.seat)))

    def _correct(self, seat: Seat, text: str) -> None:
        self._amend(lambda game: correct(game, text, seat))
        if text == REOPEN:
            self._desks, self._recapped, self._shown = {}, {}, self._public_log()
            self.forget_marks()
            self.show_table()
        elif self._at_desk():
            self.show_desk(seat)
        else:
            self.carry_on()

    def make_room_for_dice(self, seat: Seat) -> None:
        if seat == PUBLIC and not isinstance(self.app.scene, Watching | Tabletop):
            self._show_public(BareTable())
            # What waits on the die, such as a chosen step, must outlast the curtain.
            self.app.hide = partial(self._hide_table, self._resume)

    def dice_title(self, question: RealDice) -> str:
        return evolve(question, by=question.by and self.name(question.by)).title

    def _copy(self, view: CampaignView) -> Copy:
        if view.seat == PUBLIC:
            return Copy(view, "Public", "What both sides know. As a PDF, the umpire's blank kit.")
        name = "Umpire" if view.seat == UMPIRE else self.name(view.seat)
        secret = f"It holds the secrets of {name}. Keep it from the other side."
        return Copy(view, name, secret if len(view.fleets) == 1 else "It shows everything.")

    def open_replay(self, playing: bool = False) -> None:
        view = self.copies()[0].view
        self.app.open(Replay(self.app, CampaignFilm(view), view.log, playing))

    def awaited(self) -> list[Seat]:
        """The sides that have yet to make their private visit."""
        return [side for side in self.people if isinstance(self.view(side).question, _PRIVATE)]

    def computer_to_play(self) -> Seat | None:
        """It waits for a person's private visit, so that nobody sits waiting for it to begin theirs."""
        return (
            None if self.awaited() else next((side for side in self._bots if self.view(side).question), None)
        )

    def playback(self) -> Playback:
        """Whatever has happened in public since this was last asked for."""
        before, self._shown = self._shown, self._public_log()
        return Playback(before, fresh(before, self._shown))

    def say(self, seat: Seat, text: str) -> None:
        self.answer(seat, text)
        self.carry_on()

    def carry_on(self) -> None:
        """After an answer: show what came of it, then whatever is asked next."""
        self.after_dice(PUBLIC, self._play_out)

    def _play_out(self) -> None:
        offer = self.view(self.watcher).question if self.watcher in self.people else None
        if isinstance(offer, ReplotOffer) and not offer.groups:
            # Against the computer, there is nobody to hide this from.
            self.say(self.watcher, offer.choices[0])
            return
        playback = self.playback()
        if any(isinstance(entry.event, BattleEnded) for entry in playback.entries):
            self.forget_marks()
        if playback.done:
            self.go_on()
        else:
            self.watch(playback)

    def watch(self, playback: Playback) -> None:
        fight = playback.fight
        if not fight:
            self.battle_orders, self.hiding = {}, ()
        scene = BattleScreen(self, playback, fight) if fight else PublicScreen(self, playback)
        self._show_public(scene)

    def go_on(self) -> None:
        view = self.view(PUBLIC)
        if self.dice_for(PUBLIC):
            self.carry_on()
        elif view.over:
            self._show_public(FinalScore(self))
        elif sides := self.awaited():
            self.call(sides[0])
        else:
            self.show_table()

    def _think(self, side: Seat) -> None:
        def answer(decision: Decision) -> None:
            self.answer(side, decision.text, decision.thoughts)
            self.carry_on()

        if not isinstance(self.app.scene, Watching):
            self.watch(self.playback())
        decide = partial(self._bots[side].decide, self.view(side))
        self.app.open(BusyNotice(self.app, f"{self.name(side)} is thinking", decide, answer))

    def show_table(self) -> None:
        sheet = self.view(PUBLIC).sheet
        if sheet and sheet.stage is Stage.TABLETOP:
            self._show_public(Tabletop(self))
        elif side := self.computer_to_play():
            self._think(side)
        else:
            self.watch(self.playback())

    def show_form(self) -> None:
        self._show_public(ResultForm(self))

    def call(self, side: Seat) -> None:
        """Drop the curtain for a side's private visit."""
        question = self.view(side).question
        if side == self.watcher and isinstance(question, Briefing) and len(question.choices) == 1:
            self.say(side, question.choices[0])
            return
        if not self.curtained or self.view(PUBLIC).over:
            self._admit(side)
            return
        self._show_curtain(
            f"{self.name(side)} only",
            f"{self.name(self.setting.enemy(side))}, please look away.",
            side,
            partial(self._admit, side),
            [("Back to the table", self.show_table, "Esc")],
            self.lock(side),
        )

    def lock(self, side: Seat) -> Lock | None:
        if not (self.curtained and self._saved.has_pin(side)):
            return None
        return Lock(partial(self._saved.pin_fits, side), partial(self._reset_pin, side))

    def show_desk(self, side: Seat) -> None:
        """A desk is kept until its question is answered or changed, so that no draft is lost needlessly."""
        view, place = self.view(side), self._saved.game.place(side)
        asked, desk = self._desks.get(side, (None, None))
        if desk and place and asked == (place, view.question):
            desk.look_at(view)
        else:
            desk = self._new_desk(view)
            self._desks[side] = (place, view.question), desk
        self.app.show(desk)
        if self.dice_for(side):
            self.after_dice(side, partial(self.show_desk, side))

    def _new_desk(self, view: CampaignView) -> Desk | PrivateSheet:
        match question := view.question:
            case Deploy():
                return Deploying(self, view, question)
            case Search():
                return Searching(self, view, question)
            case Plot():
                return Plotting(self, view, question)
            case ReplotOffer() | NewStep():
                return Replotting(self, view, question)
        return PrivateSheet(self, view) if view.sheet else Desk(self, view)

    def _admit(self, side: Seat) -> None:
        self.app.hide = partial(self._hide_desk, side)
        view = self.view(side)
        playback, seen = last_turn(view), self._recapped.get(side)
        self._recapped[side] = heard = len(playback.log) + len(playback.to_come)
        if heard == seen or not playback.has_news or not self.curtained or view.over:
            self.show_desk(side)
        else:
            self.app.show(Recap(self, view, playback))

    def _hide_desk(self, side: Seat) -> None:
        if not self.curtained or self.view(PUBLIC).over:
            self._hide_table()
        else:
            self.call(side)

    def _hide_table(self, lift: Action | None = None) -> None:
        self._show_curtain(
            "Both players" if len(self.people) == 2 else "Paused",
            "The table is as you left it.",
            None,
            lift or self.go_on,
            [],
            None,
        )

    def _show_curtain(
        self,
        title: str,
        text: str,
        side: Seat | None,
        lift: Action,
        others: list[tuple[str, Action, str]],
        lock: Lock | None,
    ) -> None:
        menu: tuple[str, Action, str] = ("Menu", self.open_menu, "" if others else "Esc")
        self.app.hide = None
        self.app.show(
            Curtain(self.app, title, text, self.liveries.get(side or ""), lift, [*others, menu], lock)
        )

    def _show_public(self, scene: Scene) -> None:
        self.app.hide = self._hide_table
        self.app.show(scene)

    def _reset_pin(self, side: Seat, pin: str) -> None:
        seen = self._saved.game
        self._saving(partial(self._saved.reset_pin, side, pin))
        if self._saved.game is not seen:
            raise Overtaken("The PIN is reset. Another program has changed this game, so look again.")
        self.call(side)

    def _public_log(self) -> list[Entry]:
        """The last turn is played out as secretly as the others, though the finished game hides nothing."""
        log, audiences = self.view(self.watcher).log, (PUBLIC, self.watcher)
        return [entry for entry in log if self.sees_both or entry.audience in audiences]
