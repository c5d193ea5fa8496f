"""An attack as the captain would tell it."""

from collections.abc import Sequence
from zlib import crc32

from shipwreck.play.patrol.action import Action
from shipwreck.reports.patrol import names
from shipwreck.reports.words import capital, counted, listed
from shipwreck.rules.events import Event, Rolled
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.attack import Blow, Detection
from shipwreck.rules.patrol.house import Rate, ShipType
from shipwreck.rules.patrol.tactics import events as t
from shipwreck.rules.patrol.tactics.terms import Defence, Tactic, Weather

_OPENINGS = {
    (False, Weather.CLEAR): (
        "Smoke on the horizon, then masts beneath it.",
        "Topmasts, fine as needles, stand up out of the glare.",
        "The officer of the deck steadies on one bearing, and sends for the captain.",
    ),
    (True, Weather.CLEAR): (
        "Something blacker than the night slides across the path of the moon.",
        "A lookout smells coal smoke before he sees anything at all.",
        "A bow wave glimmers where there should be only sea.",
    ),
    (False, Weather.RAIN): ("A squall draws aside like a curtain.", "Grey shapes thicken in the rain."),
    (True, Weather.RAIN): ("Screws are heard first; then the rain thins.", "Shadows loom in the wet dark."),
    (False, Weather.GALE): ("Masts swing into sight from the top of a sea, and are gone, and are back.",),
    (True, Weather.GALE): ("Spray bursts white on something long and black to windward.",),
}
_TACTICS = {
    Tactic.SHADOW: "We drop back until only their mastheads show, and wait for the dark.",
    Tactic.RUN_AHEAD: "All four engines on the line. We swing wide, hull down, to get ahead of them.",
    Tactic.GUN: "Battle surface! The gun's crew is out of the hatch with the deck still awash.",
    Tactic.PERISCOPE: "We creep in at periscope depth, taking short looks.",
    Tactic.PERISCOPE_CLOSE: "We go right in, showing a hand's breadth of periscope. Men speak in whispers.",
    Tactic.PERISCOPE_LONG: "We keep well out, where a periscope is hard to see.",
    Tactic.SURFACE: "We go in on the surface, bows on, with the dark of the sky behind us.",
    Tactic.SURFACE_CLOSE: "We run in on the surface until we can see men on their decks.",
    Tactic.SURFACE_LONG: "We stay out on the surface, at the edge of the dark.",
    Tactic.SILENT: "Fans and pumps are stopped. We hang in the heat, and listen to the screws.",
    Tactic.DEEP: "Take her deep! The needle passes the red mark, and the hull begins to creak.",
    Tactic.RUN: "All ahead flank! We turn our stern to the searchlight, and run.",
    Tactic.FIRE_AT_ESCORT: "The periscope stays up. Her bow grows in it, dead on.",
    Tactic.CLEAR: "We draw off, and reload.",
    Tactic.FINISH: "We come back for the cripple.",
    Tactic.AGAIN: "The tubes are reloaded, and we go after them again.",
    Tactic.STAND_OFF: "We take a last look at the anchorage, and leave it be.",
    Tactic.GO_IN: "We start up the channel, with the land close on both sides.",
}
_DEFENCES = {
    Defence.MINE: "A mooring wire scrapes slowly down the side.",
    Defence.NET: "The boat slows, and hangs. We are in a net.",
    Defence.PATROL: "A patrol boat stops her engine to listen, and then starts it again.",
    Defence.NOTHING: "The gate is open, and nobody is looking. We are inside.",
}
_BLOWS = {
    Blow.DRIVEN_OFF: (
        "A click, and then the sea is struck like a gong. The next pattern is farther off, and the next.",
        "They pass overhead like a train. Cork sifts down with each charge, but the hull holds.",
    ),
    Blow.DAMAGED: (
        "The pattern is right on top of us. The lights go out, and somewhere water is coming in.",
        "One charge lifts the stern bodily. Glass, cork and men are thrown about in the dark.",
    ),
    Blow.SUNK: ("The last charge is too close. The hull is holed, and she starts down.",),
}
_GUNFIRE = {
    Blow.DRIVEN_OFF: "Shells fall in our wake, and then farther astern. The dark closes behind us.",
    Blow.DAMAGED: "A shell bursts against the conning tower, and we dive with water coming in.",
    Blow.SUNK: "They have the range. A shell goes through the pressure hull.",
}


def ship_name(ship: ShipType) -> str:
    """Her own name if it is known, and otherwise her kind."""
    return ship.called or f"the {ship.name}"


def salvo_away(fired: e.Fired) -> str:
    """What is known of a salvo while it runs."""
    torpedoes = "One torpedo" if fired.torpedoes == 1 else f"{fired.torpedoes} torpedoes"
    return f"{torpedoes} away at {ship_name(fired.target)}, {fired.yards:,} yards."


def verdict(action: Action) -> str:
    """What the action has come to, in a line."""
    sunk = [ship.type for ship in action.ships if ship.sunk]
    if not sunk:
        hit = [each.target for each in action.story if isinstance(each, e.Fired) and each.hits]
        return f"{capital(ship_name(hit[-1]))} is hit, but afloat" if hit else ""
    which = listed(map(ship_name, sunk)) if len(sunk) < 3 else counted(len(sunk), "ship")
    return f"Sank {which}: {sum(ship.tons for ship in sunk):,} tons"


def attack_prose(action: Action, told: int, weather: Weather) -> list[str]:
    """A passage for each of the first `told` events of the action that has anything to say."""
    passages = []
    for number, event in enumerate(action.story[:told]):
        ways = _rolled(event, action) if isinstance(event, Rolled) else _told(event, action, weather)
        # The wording varies from one meeting to the next, but never between two drawings.
        lot = crc32(f"{action.sighted.sighting.at} {action.ships[0].type.tons} {number}".encode())
        passages += [ways[lot % len(ways)]] if ways else []
    return passages


def _rolled(roll: Rolled, action: Action) -> Sequence[str]:
    result, armed = roll.band.result, action.sighted.sighting.armed
    if roll.table.id in (attack.POSITION.id, attack.POSITION_LATE.id):
        if result:
            return (
                "They zig towards us. We are on their track.",
                "The plot comes right: we lie ahead of them.",
            )
        return "They zig away, and we cannot close.", "They pass out of reach, and draw ahead."
    if result is Detection.BEFORE:
        seen = "A signal lamp stutters, and an escort heels round towards us."
        return (seen if armed else "A whistle shrieks. They have seen us, and turn away.",)
    if result is Detection.DURING:
        return ("We are seen just as the sights come on. There is time for one snap shot.",)
    if result is Detection.UNDETECTED:
        return (
            "They come steadily on, suspecting nothing.",
            "Nobody is looking our way. Open the outer doors.",
        )
    if roll.table.id == attack.COUNTERATTACK.id:
        return (_GUNFIRE[result],) if action.evasion is Tactic.RUN else _BLOWS[result]
    if roll.table.id == attack.WITHDRAWAL.id:
        return ("Blow everything! She hangs, shudders, and rises." if result else "She does not come up.",)
    return ()


def _told(event: Event, action: Action, weather: Weather) -> Sequence[str]:
    match event:
        case e.ForceSighted(sighting, night):
            ships = capital(names.ships(sighting))
            if action.harbour:
                return (f"Behind the boom, against the hills, ships lie at anchor. {ships}.",)
            return [f"{each} {ships}, heading {sighting.heading}." for each in _OPENINGS[night, weather]]
        case t.Chose(tactic) if tactic in _TACTICS:
            return (_TACTICS[tactic],)
        case t.DefenceMet(defence):
            return (_DEFENCES[defence],)
        case t.Ambushed():
            return ("They are not passing by. They are pinging, and they have us.",)
        case t.ContactLost():
            return ("When we look again, the sea is empty.",)
        case e.Fired():
            opening = salvo_away(event)
            return [f"{opening} {each}" for each in _salvo(event)]
        case t.Shelled(target, sank, answered):
            reply = "A screen drops on her stern: she has a gun! " * answered
            end = "burns from end to end, and rolls under" if sank else "is still afloat when we break off"
            return (f"{reply}{capital(ship_name(target))} {end}.",)
        case e.Damaged(tubes):
            return (f"Only {tubes} tubes will fire now." if tubes else "Not one tube will fire now.",)
        case e.Reported(what):
            return (f"Our report of the {what} goes out.",)
    return ()


def _salvo(fired: e.Fired) -> Sequence[str]:
    duds = f" {capital(counted(fired.duds, 'dud'))} as well." * bool(fired.duds)
    hits = capital(counted(fired.hits, "hit"))
    if fired.sank and fired.target.rate is Rate.ESCORT:
        return (f"{hits}! Her own depth charges go up with her.{duds}",)
    if fired.sank:
        return (
            f"{hits}! Her bow rears up, hangs, and slides under.{duds}",
            f"{hits}! She goes by the stern, and we hear her bulkheads break.{duds}",
        )
    if fired.hits:
        return (f"{hits}! She slows, burning, but will not go down.{duds}",)
    if fired.duds:
        return ("A clang, a puff of air at her side, and nothing more. Duds.",)
    return "The stopwatch runs on, and on. All missed.", "The wakes pass astern of her."
