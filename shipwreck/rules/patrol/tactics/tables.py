"""The dice tables of the captain's game, made from its house numbers."""

from functools import cache

from shipwreck.rules.dice import Band, Mark, Table, success_on
from shipwreck.rules.patrol.attack import Blow
from shipwreck.rules.patrol.tactics.numbers import Chase, Climate, Defences, Gun
from shipwreck.rules.patrol.tactics.terms import Defence, Weather


@cache
def _chance(id: str, title: str, on: int, yes: str, no: str, rule: str) -> Table[bool]:
    return Table(id, title, 6, success_on(on, 6, yes, no), rule, Mark.HOUSE)


@cache
def keeping_contact(chase: Chase) -> Table[bool]:
    bands = (Band(chase.keeps_on, True, "still in touch"), Band(6, False, "lost them"))
    return Table("keep-contact", "Keeping contact", 6, bands, "sighting", Mark.HOUSE, open_ended=True)


def hull(deep_dives: int) -> Table[bool]:
    """Whether the hull gives, after so many earlier deep dives in this patrol."""
    return _chance("hull", "The hull, deep", deep_dives + 1, "it gives", "it holds", "evasion")


def hidden_gun(gun: Gun) -> Table[bool]:
    return _chance("hidden-gun", "A hidden gun", gun.hidden_gun_on, "she opens fire", "none", "gun")


@cache
def her_gun(gun: Gun) -> Table[Blow]:
    bands = (Band(gun.hurts_on, Blow.DAMAGED, "damaged"), Band(6, Blow.DRIVEN_OFF, "driven off"))
    return Table("her-gun", "Her shooting", 6, bands, "gun", Mark.HOUSE)


def gunnery(gun: Gun, tons: int) -> Table[bool]:
    on = gun.sinks_small_on if tons <= gun.small_tons else gun.sinks_on
    return _chance("gunnery", "Our shooting", on, "she sinks", "she gets away", "gun")


def call_for_help(gun: Gun) -> Table[bool]:
    return _chance("call-for-help", "Her call for help", gun.aircraft_on, "an aircraft", "no answer", "gun")


@cache
def defences(harbour: Defences) -> Table[Defence]:
    bands = (
        Band(harbour.mine_upto, Defence.MINE, "a mine"),
        Band(harbour.net_upto, Defence.NET, "the nets"),
        Band(harbour.patrol_upto, Defence.PATROL, "a patrol craft"),
        Band(6, Defence.NOTHING, "inside"),
    )
    return Table("harbour", "Going in", 6, bands, "harbours", Mark.HOUSE)


@cache
def weather(climate: Climate) -> Table[Weather]:
    bands = (
        Band(climate.clear_upto, Weather.CLEAR, "clear"),
        Band(climate.rain_upto, Weather.RAIN, "rain"),
        Band(12, Weather.GALE, "a gale"),
    )
    return Table("weather", "The day's weather", 6, bands, "weather", Mark.HOUSE, dice=2)
