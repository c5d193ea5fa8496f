"""Prizes, and the crews that they take from the squadron."""

from collections import Counter

from attrs import evolve, frozen

from shipwreck.rules.cruise.events import Entered, PrizesTaken, Resumed
from shipwreck.rules.cruise.squadron import Ships
from shipwreck.rules.cruise.state import Cruise, Prizes
from shipwreck.rules.cruise.tables import prize_crew
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.parsing import answer_name, pick_named
from shipwreck.rules.referee import Question, Referee

MAN, BURN = "man them", "burn them"
Crews = tuple[tuple[str, int], ...]


@frozen
class PrizeCrews(Question[Crews]):
    """Asks which ships man the prizes. An answer that reads as no crews burns them."""

    kind = "prizes"
    prizes: Prizes
    ships: Ships

    @property
    def prompt(self) -> str:
        return "Send the prizes home with crews from the squadron, or burn them for less?"

    @property
    def options(self) -> dict[str, Crews]:
        """The crews that each answer means. 'man them' draws on the ships with the most men to spare."""
        given = Counter[str]()
        for _ in range(self.prizes.count):
            given[
                max(
                    self.ships, key=lambda ship: ship.rate.guns / (1 + ship.prize_crews + given[ship.name])
                ).name
            ] += 1
        options = {MAN: self.prizes.crews or tuple(given.items()), BURN: ()}
        alone = self.ships if self.prizes.count == 1 and not self.prizes.crews else ()
        return options | {f"man from {answer_name(ship.name)}": ((ship.name, 1),) for ship in alone}

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(self.options)

    def read(self, text: str) -> Crews:
        return pick_named(text, self.options, "one of the choices")


def take_prizes(cruise: Cruise, prizes: Prizes, referee: Referee) -> Cruise:
    """Interrupt the present paragraph with the prizes' paragraph. It resumes once they are dealt with."""
    referee.tell(Entered(cruise.scenario.prizes), PUBLIC)
    return evolve(cruise, prizes=prizes)


def man_prizes(cruise: Cruise, prizes: Prizes, referee: Referee) -> Cruise:
    crews, haul = dict(referee.ask(PrizeCrews(PLAYER, prizes, cruise.ships))), cruise.standing.haul
    referee.tell(PrizesTaken(evolve(prizes, crews=tuple(crews.items())), burnt=not crews), PUBLIC)
    for ship in (ship for ship in cruise.ships if ship.name in crews):
        keeps = referee.roll(prize_crew(ship.rate.frigate), PUBLIC, subject=ship.name)
        cruise = cruise.with_ship(
            evolve(ship.worn(not keeps), prize_crews=ship.prize_crews + crews[ship.name])
        )
    if not crews:
        haul = evolve(haul, burnt=haul.burnt + prizes.count)
    elif prizes.indiamen:
        haul = evolve(haul, indiamen=haul.indiamen + prizes.count)
    else:
        haul = evolve(haul, prizes=haul.prizes + prizes.count)
    if cruise.number != cruise.scenario.prizes:
        referee.tell(Resumed(cruise.number), PUBLIC)
    return evolve(cruise.noting(haul=haul), prizes=None)
