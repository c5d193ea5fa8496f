"""Gives a procedure the house numbers that the pure rules cannot read for themselves."""

from attrs import evolve

from shipwreck.rules.catalogue import import_from_game
from shipwreck.rules.procedures import Procedure


def with_house_numbers(game: str, procedure: Procedure) -> Procedure:
    """Returns the procedure with its game's shipped house numbers, if it uses any."""
    if not procedure.uses_house:
        return procedure
    return evolve(procedure, given={"house": import_from_game("files", game, "scenario", "house_numbers")()})
