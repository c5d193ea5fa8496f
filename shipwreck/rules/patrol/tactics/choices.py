"""What the captain is offered at each moment of an attack, in words and odds."""

from collections.abc import Callable
from datetime import timedelta

from attrs import evolve

from shipwreck.rules.events import PLAYER
from shipwreck.rules.patrol.boat import Report, is_night, on_surface
from shipwreck.rules.patrol.house import YARDS_AN_INCH, RangeRow
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import Vessel
from shipwreck.rules.patrol.tactics import chase, forecast
from shipwreck.rules.patrol.tactics import questions as q
from shipwreck.rules.patrol.tactics.questions import Choice, Odds, Shot
from shipwreck.rules.patrol.tactics.setup import CLOSE, LONG, Setup, left_behind
from shipwreck.rules.patrol.tactics.terms import Tactic
from shipwreck.rules.patrol.torpedoes import by_size, target_chances

LABELS = {
    Tactic.ATTACK: "Attack now",
    Tactic.SHADOW: "Shadow until dark",
    Tactic.RUN_AHEAD: "Run round ahead",
    Tactic.GUN: "Battle surface: the deck gun",
    Tactic.LET_GO: "Let go",
    Tactic.PERISCOPE: "Periscope, normal range",
    Tactic.PERISCOPE_CLOSE: "Periscope, close in",
    Tactic.PERISCOPE_LONG: "Periscope, long range",
    Tactic.SURFACE: "On the surface, normal range",
    Tactic.SURFACE_CLOSE: "On the surface, close in",
    Tactic.SURFACE_LONG: "On the surface, long range",
    Tactic.FIRE: "Fire as they bear",
    Tactic.SILENT: "Run silent",
    Tactic.DEEP: "Go deep",
    Tactic.RUN: "Run for it on the surface",
    Tactic.FIRE_AT_ESCORT: "Fire at the escort",
    Tactic.CLEAR: "Clear the area",
    Tactic.FINISH: "Finish the cripple",
    Tactic.AGAIN: "Attack again",
    Tactic.STAND_OFF: "Stand off",
    Tactic.GO_IN: "Go in",
}
_REPORTS = {
    Report.AFTER: "report after",
    Report.FIRST: "report first",
    Report.NONE: "no report",
}


def _plain(tactic: Tactic, trade: str, odds: Odds | None = None) -> Choice:
    return Choice(tactic.value, LABELS[tactic], trade, tactic, odds or Odds())


def _under_any_sky(tactic: Tactic, trade: str, setup: Setup, odds: Callable[[Setup, bool], Odds]) -> Choice:
    with_aircraft = odds(setup, True) if setup.scene.air_possible else None
    return evolve(
        _plain(tactic, trade, odds(setup, False)),
        odds_with_aircraft=with_aircraft,
        torpedoes=setup.boat.salvo,
    )


def _points(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}" if points else "nothing"


def sighted(setup: Setup, scenario: Scenario, credits: dict[Report, int], usual: Report) -> q.Sighted:
    """`credits` is what each kind of report would earn. It is empty if the force has been reported."""
    heard = ", and the enemy hears the radio" if credits else ""
    after, first = (_points(credits.get(report, 0)) for report in (Report.AFTER, Report.FIRST))
    trades = {
        Report.AFTER: f"Go straight in. The report earns {after}{heard}.",
        Report.FIRST: f"The report earns {first}, but the position is harder to gain.",
        Report.NONE: "Go straight in, and keep radio silence.",
    }

    def attack(report: Report) -> Choice:
        def odds(setup: Setup, air: bool) -> Odds:
            return forecast.of_run(setup, air, report is Report.FIRST, not scenario.captains_game)

        text, made = f"attack, {_REPORTS[report]}", _under_any_sky(Tactic.ATTACK, trades[report], setup, odds)
        return evolve(made, text=text, label=text.capitalize(), report=report)

    options = [
        Choice("report only", "Report only", f"It earns {after}{heard}.", Tactic.LET_GO, report=Report.AFTER),
        _plain(Tactic.LET_GO, "No risk, no gain, and nobody knows that we are here."),
    ]
    if setup.boat.salvo:
        options += [attack(report) for report in _REPORTS if credits or report is not Report.FIRST]
    if scenario.captains_game:
        later = Report.NONE if usual is Report.NONE else Report.AFTER
        options += [evolve(each, report=later) for each in _other_openings(setup, scenario)]
    return q.Sighted(PLAYER, setup.scene, tuple(options), usual)


def _other_openings(setup: Setup, scenario: Scenario) -> list[Choice]:
    options = []
    if chase.can_follow(setup):
        if not setup.scene.night:
            options.append(_chase(Tactic.SHADOW, "A better position, and the dark.", setup, scenario))
        if setup.spare_knots >= setup.house.tactics.evasion.outrun_knots:
            options.append(_chase(Tactic.RUN_AHEAD, "The best position.", setup, scenario))
    if (target := setup.gun_target) is not None:
        left = setup.house.tactics.gun.actions - setup.gun_actions
        risks = "She may have a hidden gun" + ", or call an aircraft" * setup.scene.air_possible
        trade = f"Shell {_called(setup.ships[target])} and save torpedoes. {risks}. Shells for {left} more."
        options.append(_plain(Tactic.GUN, trade, forecast.of_gun(setup, target)))
    return options


def _chase(tactic: Tactic, gain: str, setup: Setup, scenario: Scenario) -> Choice:
    """The odds are those of the attack that ends the chase, if no aircraft breaks it off."""
    boat, sea = setup.boat, setup.house.sea
    watches = chase.watches_for(tactic, boat.now, setup.house)
    for _ in range(watches):
        boat = chase.follow(evolve(boat, now=boat.now + timedelta(hours=sea.watch_hours)), tactic, scenario)
    night = is_night(boat.now, sea)
    air = scenario.theatre.aircraft_may_fly(boat.at, night, setup.scene.weather)
    then = evolve(setup, scene=evolve(setup.scene, boat=boat, night=night, air_possible=air), opening=tactic)
    fuel = setup.boat.fuel - boat.fuel
    cost = f"{watches * sea.watch_hours} hours on the surface and {fuel:.1f}% of fuel"
    exposed = ", under their aircraft" * (air or setup.scene.air_possible)
    return evolve(
        _under_any_sky(tactic, f"{gain} It costs {cost}{exposed}.", then, forecast.of_run), fuel=fuel
    )


def approach(setup: Setup) -> q.Approach:
    def choice(tactic: Tactic) -> Choice:
        made = setup.approaching(tactic)
        distance = (
            "More hits, but likelier to be detected."
            if tactic in CLOSE
            else "Fewer hits, but likelier to stay unseen."
            if tactic in LONG
            else "Neither bold nor shy."
        )
        drain = setup.boat.battery - made.boat.battery
        depth = f" The dive takes {drain}% of the battery." * bool(drain)
        if tactic.on_surface:
            depth = " Free to run, slow to dive." if setup.scene.night else " We cannot dive."
        return _under_any_sky(tactic, distance + depth, made, forecast.of_approach)

    return q.Approach(PLAYER, setup.scene, tuple(map(choice, setup.approaches)))


def _called(ship: Vessel) -> str:
    return f"the {ship.type.name} {ship.type.called}".strip()


def firing(setup: Setup, row: RangeRow) -> q.Firing:
    """Offers the usual spreads at the two largest ships. Any other may be typed."""
    boat, ships = setup.boat, setup.ships
    full, half = boat.salvo, (boat.salvo + 1) // 2
    stern = min(setup.stern_tubes, boat.torpedoes - full)
    first, *others = by_size(ships)
    spreads = [[Shot(first, full)], [Shot(first, half)]]
    if ships[first].type.hits - ships[first].hits > 1:
        spreads.append([Shot(first, full), Shot(first, stern, True)])
    elif not others:
        spreads.append([Shot(first, 1)])
    for second in others[:1]:
        spreads += [
            [Shot(second, full)],
            [Shot(first, half), Shot(second, full - half)],
            [Shot(first, full), Shot(second, stern, True)],
        ]
    plans = dict.fromkeys(tuple(shot for shot in spread if shot.torpedoes) for spread in spreads)

    def choice(shots: tuple[Shot, ...]) -> Choice:
        fired = sum(shot.torpedoes for shot in shots) or full
        left = boat.torpedoes - fired
        keeps = f"Leaves {left} torpedo{'es' * (left != 1)}."
        odds = forecast.of_shots(setup, shots, row)
        if not shots:
            trade = f"A full salvo, and the chart's die picks the ship. {keeps}"
            return evolve(_plain(Tactic.FIRE, trade, odds), torpedoes=fired)
        label = ", and ".join(
            f"{shot.torpedoes}{' from the stern' * shot.stern} at {_called(ships[shot.ship])}"
            for shot in shots
        )
        aim = "Two chances, neither sure. " * (len({shot.ship for shot in shots}) > 1)
        worse = "Stern shots hit less often. " * any(shot.stern for shot in shots)
        return Choice(
            q.shots_text(shots), label, aim + worse + keeps, Tactic.FIRE, odds, shots=shots, torpedoes=fired
        )

    by_die: list[tuple[Shot, ...]] = [()] * (len(target_chances(ships)) > 1)
    options = tuple(map(choice, (*by_die, *plans)))
    return q.Firing(PLAYER, setup.scene, options, row.inches * YARDS_AN_INCH, setup.stern_tubes)


def counterattack(setup: Setup, scenario: Scenario, escorts: int) -> q.Counterattack:
    """`escorts` is their number before any torpedo hit."""
    boat, scene = setup.boat, setup.scene
    silent = f"It takes {setup.battery_for(Tactic.SILENT)}% of the battery, and we stay in touch."
    trades = {Tactic.SILENT: silent if setup.can_stay_down(Tactic.SILENT) else "We cannot stay down long."}
    if setup.can_stay_down(Tactic.DEEP):
        trades[Tactic.DEEP] = (
            f"Harder to hit, but each deep dive strains the hull more. It takes "
            f"{setup.battery_for(Tactic.DEEP)}% of the battery, and we lose contact."
        )
    if scene.surfaced and scene.night:
        trades[Tactic.RUN] = "Good against a slow force or in thick weather. It costs fuel, and the contact."
    if boat.salvo and setup.nearest_escort is not None:
        alone = scene.sighting.warships == 1
        then = "Sink her and we are safe; miss" if alone else "The others will still attack"
        trades[Tactic.FIRE_AT_ESCORT] = f"{boat.salvo} down her throat. {then}, and we are caught shallow."
    burnt = boat.fuel - on_surface(boat, boat.top_speed(False), scenario).fuel
    options = (
        evolve(
            _plain(each, trade, forecast.of_evasion(setup, each, escorts)),
            torpedoes=boat.salvo * (each is Tactic.FIRE_AT_ESCORT),
            fuel=burnt * (each is Tactic.RUN),
        )
        for each, trade in trades.items()
    )
    return q.Counterattack(PLAYER, scene, tuple(options))


def afterwards(setup: Setup, scenario: Scenario) -> q.Afterwards:
    setup = evolve(setup, approach=None)
    options = [_plain(Tactic.CLEAR, "Keep the torpedoes and the boat for another day.")]
    if behind := left_behind(setup.ships):
        guard = ", with an escort standing by" * (len(behind) > 1)
        gain = f"We would find {_called(behind[0])} stopped{guard}."
        options.append(_chase(Tactic.FINISH, gain, setup.with_ships(behind), scenario))
    if setup.ships != behind:
        options.append(_chase(Tactic.AGAIN, "Another try, but they are watching for us.", setup, scenario))
    return q.Afterwards(PLAYER, setup.scene, tuple(options))


def harbour(setup: Setup) -> q.Harbour:
    risks = "Mines, nets and a patrol craft lie between us and ships that cannot dodge."
    options = (
        _plain(Tactic.STAND_OFF, "Stay outside. Ships pass here behind the defences, out of our reach."),
        _under_any_sky(Tactic.GO_IN, risks, setup, forecast.of_harbour),
    )
    return q.Harbour(PLAYER, setup.scene, options)
