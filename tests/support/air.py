"""The air drill, changed to suit a test. Red has the aircraft: a carrier at E5 and an airfield at J1."""

from shipwreck.rules.campaign.game import start
from tests.support.campaign import AIR_DRILL, changed_scenario, play_turn

BLUE_CARRIER = (
    '[{ name = "Kestrel", kind = "combatant" }]',
    """[{ name = "Kestrel", kind = "combatant" }, { name = "Eagle", kind = "carrier", squadrons = [
  { name = "Lance", role = "strike", strength = 6, reach = 5 },
  { name = "Buckler", role = "fighter", strength = 2, reach = 4 }] }]""",
)
SURE = "[house.air]\nfind = { report = 10, sighting = 10, blind = 10 }"
"""Every strike finds what is there."""


def at_dawn(folder, *changes, more=SURE, seed=1):
    """The drill as turn 2 begins."""
    return play_turn(start(changed_scenario(folder, *changes, more=more, source=AIR_DRILL), seed))


def visit(game, side, search="none", air="none", plot="hold"):
    """One side's whole private visit. Each answer may be a pair, for twins."""
    answers = {"search": search, "air": air, "plot": plot}
    for kind, text in answers.items():
        if text and any((question.seat, question.kind) == (side, kind) for question in game.asking()):
            game.answer(side, text)
    return game


def struck(game, red="Hammer: strike E8", blue="none"):
    return visit(visit(game, "blue", air=blue), "red", air=red)


def air_melee(folder, number):
    """Both sides have aircraft, and every other game is fought on the screen."""
    battles = ('"table"', '"auto"' if number % 2 else '"table"')
    return changed_scenario(folder, BLUE_CARRIER, battles, more=SURE, source=AIR_DRILL)


AIR_TWINS = {
    "a strike on empty sea": ((), ("Hammer: strike C5; Shield: escort Hammer", "none")),
    "a base's distance": ((('at = "E5"', 'at = "E3"'),), ("Hammer: strike E8",) * 2),
    "aircraft that were not seen": (
        (
            ("strength = 3, reach = 8", "strength = 9, reach = 2"),
            ("strength = 4, reach = 5", "strength = 4, reach = 9"),
        ),
        ("Hammer: strike E8", "Hammer: strike E8; Shield: stand down"),
    ),
}
"""Each secret, with what the second twin changes, and Red's air orders in each."""


def air_twins(folder, secret, battles):
    changes, orders = AIR_TWINS[secret]
    both = BLUE_CARRIER, ('"table"', f'"{battles}"')
    return (at_dawn(folder, *both), at_dawn(folder, *both, *changes)), orders
