from shipwreck.rules.regatta.game import WIND

from shipwreck.rules.events import PUBLIC
from shipwreck.rules.procedures import Procedure

PROCEDURES = (
    Procedure("wind", "Wind", "Miles made good", "wind", lambda referee: str(referee.roll(WIND, PUBLIC))),
)
