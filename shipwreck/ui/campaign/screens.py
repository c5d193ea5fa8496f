"""Chooses the campaign's screen: each side behind the curtain, and the table for what all may see."""

from functools import partial

from shipwreck.bots.bot import Decision
from shipwreck.files.campaign.house_rules import house_numbers
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.waiting import Wait
from shipwreck.rules.campaign.air.orders import AirOrders
from shipwreck.rules.campaign.battle.briefing import Briefing
from shipwreck.rules.campaign.corrections import REOPEN
from shipwreck.rules.campaign.events import StrikeBegan
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.state import Stage
from shipwreck.rules.campaign.tables import rulebook_tables
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, UMPIRE, Seat
from shipwreck.ui.app import App
from shipwreck.ui.campaign.battle.built_in import BattleScreen
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet
from shipwreck.ui.campaign.battle.result_form import ResultForm
from shipwreck.ui.campaign.battle.strike import StrikeScreen
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.correcting import Correcting
from shipwreck.ui.campaign.desks.air_orders import OrderingAircraft
from shipwreck.ui.campaign.desks.deploying import Deploying
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.recap import Recap, recap_playback
from shipwreck.ui.campaign.desks.replotting import Replotting
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.campaign.desks.standing import STANDING, Standing
from shipwreck.ui.campaign.ending import ending_options
from shipwreck.ui.campaign.new_game import CampaignForm
from shipwreck.ui.campaign.phones import Phones
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.campaign.review.replay import CampaignReplay
from shipwreck.ui.campaign.tutorial.screen import Tutorial
from shipwreck.ui.campaign.watching import Watching
from shipwreck.ui.dialogs.busy_notice import BusyNotice
from shipwreck.ui.dialogs.dice import BareTable, DiceDialog
from shipwreck.ui.dialogs.exporting import Copy
from shipwreck.ui.game.catalogue import Screens
from shipwreck.ui.game.curtain import Curtain, Lock
from shipwreck.ui.kit.canvas import Action
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.replay.screen import ReplayScreen


class CampaignScreens(CampaignContext):
    def __init__(self, app: App, match: CampaignMatch) -> None:
        super().__init__(app, match)
        self._desks: dict[Seat, tuple[str, Desk | PrivateSheet]] = {}
        """Each side's desk, with the id of the question that it is for."""
        self._recapped: dict[Seat, int] = {}
        self._phones = Phones(self, self._at_desk)

    def put_away(self) -> None:
        self._phones.stop()

    def begin(self) -> None:
        if self._phones.resume() or self.match.waiting(Wait.PRIVATE) or not self.match.curtained:
            self.go_on()
        else:
            self._hide_table()

    def carry_on(self) -> None:
        self.after_dice(PUBLIC, self._play_out)

    def _play_out(self) -> None:
        if self.match.answer_formality(ReplotOffer):
            self.carry_on()
        elif (playback := self.playback()).done:
            self.go_on()
        else:
            self.watch(playback)

    def go_on(self) -> None:
        waiting = self.match.waiting_for()
        if not waiting:
            self._show_public(FinalScore(self))
        elif waiting.kind is Wait.DICE:
            self.carry_on()
        elif waiting.kind is Wait.PRIVATE and (sides := self.at_laptop(waiting.seats)):
            self.call(sides[0])
        else:
            self.show_table()

    def watch(self, playback: CampaignPlayback) -> None:
        fight = playback.shown.fight
        if not fight:
            self.battle_orders, self.hiding = {}, ()
            self._show_public(PublicScreen(self, playback))
        elif isinstance(began := playback.shown.battle, StrikeBegan):
            self._show_public(StrikeScreen(self, playback, fight, began))
        else:
            self._show_public(BattleScreen(self, playback, fight))

    def show_table(self) -> None:
        sheet = self.match.view(PUBLIC).sheet
        if sheet and sheet.stage is Stage.TABLETOP:
            self._show_public(Tabletop(self))
        elif thinking := self.match.waiting(Wait.COMPUTER):
            self._think(thinking[0])
        else:
            self.watch(self.playback())

    def _think(self, side: Seat) -> None:
        def answer(decision: Decision) -> None:
            self.match.play_decision(side, decision)
            self.carry_on()

        if not isinstance(self.app.scene, Watching):
            self.watch(self.playback())
        self.app.open(BusyNotice(self.app, f"{self.name(side)} is thinking", self.match.think(side), answer))

    def show_form(self) -> None:
        self._show_public(ResultForm(self))

    def _show_public(self, scene: Scene) -> None:
        self.app.hide = self._hide_table
        self.app.show(scene)

    def make_room_for_dice(self, seat: Seat) -> None:
        if seat == PUBLIC and not isinstance(self.app.scene, Watching | Tabletop):
            self._show_public(BareTable())
            self.app.hide = partial(self._hide_table, self._resume)

    # The curtain

    def call(self, side: Seat) -> None:
        if self.match.answer_formality(Briefing):
            self.carry_on()
        elif not self.match.curtained or self.match.over:
            self._admit(side)
        else:
            title = f"{self.name(side)} only"
            text = f"{self.name(self.setting.enemy(side))}, please look away."
            others: list[tuple[str, Action, str]] = [
                ("Back to the table", self.show_table, "Esc"),
                ("Menu", self.open_menu, ""),
            ]
            lift = partial(self._admit, side)
            self._show_curtain(
                Curtain(self.app, title, text, self.liveries[side], lift, others, self.lock(side))
            )

    def lock(self, side: Seat) -> Lock | None:
        def reset(pin: str) -> None:
            self.match.reset_pin(side, pin)
            self.call(side)

        locked = self.match.curtained and self.match.has_pin(side)
        return Lock(partial(self.match.pin_fits, side), reset) if locked else None

    def _hide_table(self, lift: Action | None = None) -> None:
        title = "Both players" if len(self.match.people) == 2 else "Paused"
        text = "The table is as you left it."
        self._show_curtain(
            Curtain(self.app, title, text, None, lift or self.go_on, [("Menu", self.open_menu, "Esc")])
        )

    def _hide_desk(self, side: Seat) -> None:
        if not self.match.curtained or self.match.over:
            self._hide_table()
        else:
            self.call(side)

    def _show_curtain(self, curtain: Curtain) -> None:
        self.app.hide = None
        self.app.show(curtain)

    # Behind the curtain

    def _admit(self, side: Seat) -> None:
        self.app.hide = partial(self._hide_desk, side)
        view = self.match.view(side)
        playback, seen = recap_playback(view), self._recapped.get(side)
        self._recapped[side] = heard = len(playback.log) + len(playback.to_come)
        if heard == seen or not playback.has_news or not self.match.curtained or view.over:
            self.show_desk(side)
        else:
            self.app.show(Recap(self, view, playback))
        self._phones.offer_code(side)

    def show_desk(self, side: Seat) -> None:
        """A desk is kept until its question is answered or changed, and so is what it can undo."""
        view, question_id = self.match.view(side), self.match.question_id(side)
        asked, desk = self._desks.get(side, ("", None))
        if (
            desk
            and asked == question_id
            and not (isinstance(desk, Desk) and desk.draft and not desk.draft.is_current)
        ):
            desk.look_at(view)
        else:
            desk = self._new_desk(view)
            self._desks[side] = question_id if self.match.question(side) else "", desk
        self.app.show(desk)
        if self.match.dice_for(side):
            self.after_dice(side, partial(self.show_desk, side))

    def _new_desk(self, view: CampaignView) -> Desk | PrivateSheet:
        match question := view.question:
            case Deploy():
                return Deploying(self, view, question)
            case Search():
                return Searching(self, view, question)
            case AirOrders():
                return OrderingAircraft(self, view, question)
            case Plot():
                return Plotting(self, view, question)
            case ReplotOffer() | NewStep():
                return Replotting(self, view, question)
        return PrivateSheet(self, view) if view.sheet else Desk(self, view)

    def _at_desk(self) -> Seat | None:
        screen = self.app.scenes[0]
        return screen.view.seat if isinstance(screen, Desk | Recap | PrivateSheet) else None

    # The menu

    def menu_options(self) -> list[tuple[str, Action]]:
        *options, leave = super().menu_options()
        final = self.match.over and not self.match.open_table
        if self.match.people and not self.match.over and not isinstance(self.app.scene, DiceDialog):
            options += [(STANDING, self.open_standing), (self._phones.label, self._phones.open)]
        if self.match.people and not final and not isinstance(self.app.scene, DiceDialog):
            options.append(("Umpire's correction", self._open_correction))
            options += ending_options(self, self._at_desk())
        return [*options, leave]

    def copies(self) -> list[Copy]:
        """For whoever has the screen, so that a side's secrets come out only behind its own curtain."""
        seat = self._at_desk() or (UMPIRE if self.match.over else self.match.watcher)
        return [self._copy(self.match.view(each)) for each in dict.fromkeys((seat, PUBLIC))]

    def _copy(self, view: CampaignView) -> Copy:
        if view.seat == PUBLIC:
            return Copy(view, "Public", "What both sides know. As a PDF, the umpire's blank kit.")
        name = "Umpire" if view.seat == UMPIRE else self.name(view.seat)
        secret = f"It holds the secrets of {name}. Keep it from the other side."
        return Copy(view, name, secret if len(view.fleets) == 1 else "It shows everything.")

    def open_replay(self, playing: bool = False) -> None:
        view = self.copies()[0].view
        self.app.open(ReplayScreen(self.app, CampaignReplay(view), view.log, playing))

    def open_standing(self) -> None:
        side, people = self._at_desk(), self.match.people
        asked = list(map(self.match.question_id, people))

        def go_on() -> None:
            if list(map(self.match.question_id, people)) != asked:
                self.carry_on()
            elif side:
                self.show_desk(side)

        self.app.open(Standing(self, [side] if side else people, go_on))

    def _open_correction(self) -> None:
        view = self.match.view(self._at_desk() or self.match.watcher)
        fleet = view.fleet if view.seat in self.match.people and not view.over else None
        self.app.open(Correcting(self.app, self.setting, fleet, partial(self._correct, view.seat)))

    def _correct(self, seat: Seat, text: str) -> None:
        self.match.correct(text, seat)
        if text == REOPEN:
            self._desks, self._recapped, self._played = {}, {}, self.match.watched().last
            self.show_table()
        elif self._at_desk():
            self.show_desk(seat)
        else:
            self.carry_on()


SCREENS = Screens(
    "Matchbox campaign",
    CampaignForm,
    CampaignScreens,
    lambda: rulebook_tables(house_numbers(), Options()),
    Tutorial,
)
