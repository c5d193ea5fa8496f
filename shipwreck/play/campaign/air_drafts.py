"""A side's half-made searches and air orders."""

from contextlib import suppress

from attrs import evolve

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.draft import Draft
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.geometry import flying_distance
from shipwreck.rules.campaign.air.orders import NONE, AirOrders, Sorties, air_answer, posts
from shipwreck.rules.campaign.air.readiness import check_ready
from shipwreck.rules.campaign.air.squadrons import TIRING, Duty, Priority, Role, Sortie
from shipwreck.rules.campaign.air.tables import Lead
from shipwreck.rules.campaign.events import AirOrdered, Scouted
from shipwreck.rules.campaign.intel.air_patrol import MOST_SPACES, OWN_PATROL, Patrols, Search, search_answer
from shipwreck.rules.errors import Illegal, Refusal
from shipwreck.rules.parsing import fold_name, split_lines


class SearchDraft(Draft[Patrols]):
    def __init__(self, match: CampaignMatch, question: Search) -> None:
        self.question = question
        super().__init__(match, question.seat, {})

    @property
    def text(self) -> str:
        return search_answer(self.now)

    def parse(self, text: str) -> Patrols:
        """Patrols that the text does not name are kept, unless it is 'none'."""
        named = self.question.read(text)
        return {**self.now, **named} if named else {}

    def offers(self, squadron: str = OWN_PATROL) -> tuple[Space, ...]:
        """The spaces that may be added to those chosen for the patrol."""
        spaces, board, deck = (
            self.now.get(squadron, ()),
            self.question.board,
            self.question.ready.get(squadron),
        )
        near = {near: None for space in spaces for near in board.neighbours[space] if near not in spaces}
        reached = (
            at for at in near if not deck or flying_distance(board, deck.at, at) <= deck.squadron.reach
        )
        return tuple(reached) if len(spaces) < MOST_SPACES else ()

    def choose(self, space: Space, squadron: str = OWN_PATROL) -> None:
        """Add a space that adjoins, drop a chosen one and those after it, or begin again somewhere else."""
        spaces = self.now.get(squadron, ())
        if space in spaces:
            spaces = spaces[: spaces.index(space)]
        else:
            spaces = (*spaces, space) if space in self.offers(squadron) else (space,)
        self.push(self.question.read(search_answer({**self.now, squadron: spaces})))

    def repeat(self) -> None:
        """Send each squadron where it searched last turn, if it still can."""
        view, patrols = self.match.view(self.seat), dict(self.now)
        for turn, _, event in view.log:
            if turn == view.turn - 1 and isinstance(event, Scouted) and event.side == self.seat:
                with suppress(Refusal):
                    patrols |= self.question.read(search_answer({event.squadron: event.spaces}))
        self.push(patrols)


class AirDraft(Draft[Sorties]):
    def __init__(self, match: CampaignMatch, question: AirOrders) -> None:
        self.question = question
        super().__init__(match, question.seat, ())

    @property
    def text(self) -> str:
        return air_answer(self.now)

    def parse(self, text: str) -> Sorties:
        """Each line replaces its squadron's order, and 'none' rubs out all that came before."""
        sorties, typed = {sortie.squadron: sortie for sortie in self.now}, set()
        for line in split_lines(text):
            if fold_name(line) == NONE:
                sorties.clear()
            else:
                sortie = self.question.read_line(line)
                sorties[sortie.squadron] = sortie
                typed.add(sortie.squadron)
        kept = [each for each in sorties.values() if each.squadron in typed or self._can_fly(each, sorties)]
        return self.question.read(air_answer(tuple(kept)))

    def _can_fly(self, sortie: Sortie, sorties: dict[str, Sortie]) -> bool:
        """An escort's order lapses when its strike is called off or sent beyond its reach."""
        if sortie.duty is not Duty.ESCORT:
            return True
        strike = sorties.get(sortie.target)
        return bool(
            strike and strike.duty is Duty.STRIKE and self.question.reaches(sortie.squadron, strike.target)
        )

    def order(self, squadron: str) -> Sortie | None:
        return next((sortie for sortie in self.now if sortie.squadron == squadron), None)

    def destination(self, squadron: str) -> Space | None:
        """Where the squadron is ordered to fly."""
        order = self.order(squadron)
        if not order or order.duty is Duty.STAND_DOWN:
            return None
        if order.duty is Duty.ESCORT:
            return self.destination(order.target)
        return order.target if order.duty is Duty.STRIKE else posts(self.question.fleet)[order.target]

    def options(self, squadron: str) -> dict[Space, Sortie]:
        """What a click on each space would have the squadron do."""
        question = self.question
        if not question.is_free(squadron, Role.FIGHTER):
            usual = self.order(squadron) or Sortie(squadron, Duty.STRIKE)
            return {at: evolve(usual, duty=Duty.STRIKE, target=at) for at in question.strike_spaces(squadron)}
        covers = {
            at: Sortie(squadron, Duty.COVER, post) for post, at in reversed(posts(question.fleet).items())
        }
        escorts = {
            s.target: Sortie(squadron, Duty.ESCORT, s.squadron) for s in self.now if s.duty is Duty.STRIKE
        }
        return {at: sortie for at, sortie in (covers | escorts).items() if question.reaches(squadron, at)}

    def choose(self, squadron: str, space: Space) -> None:
        """Send the squadron there, or call it back if that is where it was going."""
        deck = self.question.decks[squadron]
        if space == self.destination(squadron):
            self.call_back(squadron)
        elif sortie := self.options(squadron).get(space):
            self.type(sortie.text)
        elif deck.squadron.role is Role.FIGHTER:
            check_ready(deck)
            raise Illegal(
                "Send fighters to a strike, or to your own ships or airfield, in reach.", "air-orders"
            )
        else:
            self.type(Sortie(squadron, Duty.STRIKE, space).text)

    def offers(self, squadron: str) -> tuple[Space, ...]:
        """The other spaces to which it can be sent, less those that it would strike blind."""
        options, now = self.options(squadron).items(), self.destination(squadron)
        known = (
            at
            for at, each in options
            if each.duty is not Duty.STRIKE or self.question.lead(at) is not Lead.BLIND
        )
        return tuple(at for at in known if at != now)

    def set_priority(self, order: Sortie, priority: Priority) -> None:
        """Squadrons that are sent to one space attack together, so they all take it."""
        together = (each for each in self.now if (each.duty, each.target) == (order.duty, order.target))
        self.type("; ".join(evolve(each, priority=priority).text for each in together))

    def call_back(self, squadron: str) -> None:
        others = {sortie.squadron: sortie for sortie in self.now if sortie.squadron != squadron}
        self.push(tuple(sortie for sortie in others.values() if self._can_fly(sortie, others)))

    def repeat(self) -> None:
        """Give each squadron its latest order again, if it can carry it out."""
        log = (event for _, _, event in self.match.view(self.seat).log if isinstance(event, AirOrdered))
        turns = [event.sorties for event in log if event.side == self.seat]
        # A squadron that struck was rearming in the turn after, so look two turns back.
        earlier = [sortie for sorties in turns[-2:-1] for sortie in sorties if sortie.duty in TIRING]
        latest = {
            each.squadron: each for each in (*earlier, *(each for sorties in turns[-1:] for each in sorties))
        }
        orders = list(self.now)
        for sortie in sorted(latest.values(), key=lambda sortie: sortie.duty is Duty.ESCORT):
            with suppress(Refusal):
                orders = list(self.question.read(air_answer((*orders, sortie))))
        self.push(tuple(orders))
