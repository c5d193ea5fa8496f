"""A half-made order to fire: which tubes are meant for which ships."""

from collections import Counter
from collections.abc import Iterable

from shipwreck.rules.patrol.house import YARDS_AN_INCH, House
from shipwreck.rules.patrol.tactics.forecast import of_shots
from shipwreck.rules.patrol.tactics.questions import Firing, Odds, Shot, shots_text
from shipwreck.rules.patrol.tactics.setup import Setup


class Spread:
    """It never holds more torpedoes than the boat can fire."""

    def __init__(self, question: Firing, house: House) -> None:
        boat = question.scene.boat
        self._bow, self._stern = boat.salvo, min(question.stern_tubes, boat.torpedoes - boat.salvo)
        self._setup = Setup(question.scene, house, knots=0)
        self._row = next(
            row for row in house.torpedoes.ranges if row.inches * YARDS_AN_INCH == question.yards
        )
        self._tubes: dict[bool, list[int]] = {}
        """The ship for each tube in use, the oldest order first: forward, and then aft."""
        self.load(next(option.shots for option in question.options if option.shots))

    def tubes(self, stern: bool) -> int:
        """How many can fire from that end."""
        return self._stern if stern else self._bow

    def count(self, ship: int, stern: bool) -> int:
        return self._tubes[stern].count(ship)

    def load(self, shots: Iterable[Shot]) -> None:
        self._tubes = {False: [], True: []}
        for shot in shots:
            self.aim(shot.ship, shot.stern, shot.torpedoes)

    def aim(self, ship: int, stern: bool, torpedoes: int) -> None:
        """Tubes are taken from other ships if too few are free."""
        tubes = [each for each in self._tubes[stern] if each != ship] + [ship] * torpedoes
        self._tubes[stern] = tubes[max(0, len(tubes) - self.tubes(stern)) :]

    @property
    def shots(self) -> tuple[Shot, ...]:
        return tuple(
            Shot(ship, count, stern)
            for stern, tubes in self._tubes.items()
            for ship, count in sorted(Counter(tubes).items())
        )

    @property
    def text(self) -> str:
        return shots_text(self.shots)

    @property
    def odds(self) -> Odds:
        return of_shots(self._setup, self.shots, self._row) if self.shots else Odds()
