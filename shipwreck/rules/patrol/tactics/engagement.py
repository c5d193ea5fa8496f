"""The boat against one force, from the sighting to the report."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from attrs import evolve

from shipwreck.rules.events import PUBLIC
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.aftermath import bombed, signal, suffer, worth
from shipwreck.rules.patrol.attack import Blow, Detection, Run, Situation
from shipwreck.rules.patrol.boat import Attack, Boat, Report, is_night, on_surface
from shipwreck.rules.patrol.events import ForceSighted, RunBegan, RunEnded
from shipwreck.rules.patrol.house import RangeRow
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import Force, Sighting, Vessel
from shipwreck.rules.patrol.state import Call, Ending, Kill, Patrol, Stalk
from shipwreck.rules.patrol.tactics import chase, choices, forecast, tables
from shipwreck.rules.patrol.tactics import events as e
from shipwreck.rules.patrol.tactics.alertness import area_of, roused
from shipwreck.rules.patrol.tactics.questions import Choice, Choose, Scene, Shot
from shipwreck.rules.patrol.tactics.setup import CHASES, Setup, left_behind
from shipwreck.rules.patrol.tactics.terms import Defence, Tactic
from shipwreck.rules.patrol.torpedoes import (
    ATTACK_HOURS,
    Salvo,
    dives_to_attack,
    range_table,
    roll_target,
    strike,
)
from shipwreck.rules.referee import Referee


class Engagement:
    """Played by one call of `sight`, `resume`, `ambush` or `raid`. `outcome` is then the patrol after it."""

    def __init__(
        self, patrol: Patrol, force: Force, air: bool, scenario: Scenario, referee: Referee, name: str = ""
    ) -> None:
        """`air` is the secret of whether an aircraft is overhead. `name` replaces the force's own."""
        self._patrol, self._force, self._air = patrol, force, air
        self._scenario, self._house, self._referee = scenario, scenario.house, referee
        self._kind, self._before = scenario.house.forces[force.kind], patrol.boat
        self._name, self._heading = name or self._kind.name, force.heading(patrol.boat.now, scenario)
        self._night = is_night(patrol.boat.now, scenario.house.sea)
        self._opening, self._surfaced = Tactic.ATTACK, False
        self._approach: Tactic | None = None
        self.blow: Blow | None = None

    @property
    def outcome(self) -> Patrol:
        patrol, boat = self._patrol.with_force(self._force), self._boat
        if boat.damaged and not self._before.damaged:
            patrol = patrol.calling(Call.ACTION)
        return patrol.calling(Call.TORPEDOES) if self._before.torpedoes and not boat.torpedoes else patrol

    def sight(self) -> None:
        self._tell_sighting()
        tactic, report = self._opening_choice()
        if self._scenario.captains_game or tactic is Tactic.LET_GO:
            # A force that is spared only by a breakdown may be attacked once it is mended.
            self._force = evolve(self._force, let_go=self._boat.faults.fires or tactic is not Tactic.LET_GO)
            self._patrol = evolve(self._patrol, chasing=None)
        if tactic in CHASES:
            self._give_chase(tactic, report)
        elif tactic is Tactic.ATTACK:
            self._attack(report)
        else:
            if tactic is Tactic.GUN:
                self._shell()
            self._report(report is not Report.NONE)

    def resume(self, stalk: Stalk, broken_off: bool) -> None:
        """End a chase, with an attack if she has kept contact."""
        self._patrol, self._opening = evolve(self._patrol, stalk=None), stalk.tactic
        table, modifiers = tables.keeping_contact(self._house.tactics.chase), self._setup.contact_modifiers()
        if broken_off or not self._boat.salvo or not self._referee.roll(table, PUBLIC, modifiers=modifiers):
            self._referee.tell(e.ContactLost(), PUBLIC)
            self._report(stalk.report is Report.AFTER)
        else:
            self._tell_sighting()
            self._attack(stalk.report)

    def ambush(self) -> None:
        """The force has found the boat. By day she sees it coming in time to dive."""
        self._surfaced = self._night and not self._boat.submerged
        self._tell_sighting()
        self._referee.tell(e.Ambushed(), PUBLIC)
        self._end_run(Detection.BEFORE, self._setup.scene.sighting.escorts)

    def raid(self) -> None:
        """Offer the captain the ships in a harbour."""
        self._tell_sighting()
        if self._choose(Tactic.STAND_OFF, lambda: choices.harbour(self._setup)) is Tactic.STAND_OFF:
            return
        self._opening = Tactic.GO_IN
        self._patrol = evolve(self._patrol, raided=(*self._patrol.raided, self._boat.at))
        self._referee.tell(RunBegan(Report.NONE), PUBLIC)
        met = self._referee.roll(tables.defences(self._house.tactics.harbour), PUBLIC)
        self._referee.tell(e.DefenceMet(met), PUBLIC)
        if met is Defence.MINE:
            self._suffer(Blow.DAMAGED)
        elif met is Defence.PATROL:
            self._end_run(Detection.BEFORE, self._setup.scene.sighting.escorts)
        elif met is Defence.NOTHING:
            self._close_in()

    @property
    def _boat(self) -> Boat:
        return self._patrol.boat

    @property
    def _setup(self) -> Setup:
        sortie, boat = self._patrol.sortie, self._boat
        sighting = Sighting(self._name, boat.at, self._heading, self._force.ships)
        air_possible = self._scenario.theatre.aircraft_may_fly(boat.at, self._night, sortie.weather)
        scene = Scene(sighting, boat, self._night, sortie.weather, air_possible, self._surfaced)
        used = sortie.deep_dives, sortie.gun_actions
        return Setup(scene, self._house, self._kind.knots, self._opening, self._approach, *used)

    def _tell_sighting(self) -> None:
        self._referee.tell(ForceSighted(self._setup.scene.sighting, self._night), PUBLIC)

    def _ask(self, question: Callable[[], Choose]) -> Choice | None:
        """The captain's choice, or None if his standing orders leave attacks to the crew."""
        if self._boat.orders.attack is not Attack.ASK:
            return None
        asked = question()
        if len(asked.options) == 1:
            return asked.options[0]
        self._referee.meanwhile(partial(evolve, patrol=self._patrol.with_force(self._force)))
        return self._referee.ask(asked)

    def _choose(self, usual: Tactic, question: Callable[[], Choose]) -> Tactic:
        chosen = self._ask(question)
        tactic = chosen.tactic if chosen else usual
        self._referee.tell(e.Chose(tactic), PUBLIC)
        return tactic

    def _opening_choice(self) -> tuple[Tactic, Report]:
        setup, orders, reported = self._setup, self._boat.orders, self._force.reported
        usual = Report.AFTER if reported and orders.report is Report.FIRST else orders.report
        credits = {} if reported else {each: self._credit(each) for each in (Report.AFTER, Report.FIRST)}
        can_fight = self._boat.salvo or (self._scenario.captains_game and setup.gun_target is not None)
        if can_fight and (
            chosen := self._ask(lambda: choices.sighted(setup, self._scenario, credits, usual))
        ):
            return chosen.tactic, chosen.report
        wanted = {Attack.ALWAYS: True, Attack.UNARMED: not setup.scene.sighting.armed}.get(orders.attack)
        return Tactic.ATTACK if wanted and self._boat.salvo else Tactic.LET_GO, usual

    def _credit(self, report: Report) -> int:
        times = self._house.score.report_first if report is Report.FIRST else 1
        return worth(self._kind.credit * times, self._patrol, self._scenario)

    def _report(self, sends: bool, report: Report = Report.AFTER) -> None:
        """A force is reported once, and a sunk boat sends nothing."""
        sortie = self._patrol.sortie
        if sends and not self._force.reported and sortie.ending is not Ending.SUNK:
            sent = signal(self._patrol, self._name, self._credit(report), self._scenario, self._referee)
            area = area_of(self._boat.at, self._scenario)
            self._patrol = sent.with_sortie(reported_from=(*sortie.reported_from, area))
            self._force = evolve(self._force, reported=True)

    def _give_chase(self, tactic: Tactic, report: Report) -> None:
        if tactic not in (Tactic.AGAIN, Tactic.FINISH):
            self._referee.tell(e.Chose(tactic), PUBLIC)
        now, force = self._boat.now, self._force
        lasts = timedelta(hours=self._house.sea.watch_hours * chase.watches_for(tactic, now, self._house))
        ships = left_behind(force.ships) if tactic is Tactic.FINISH else force.ships
        self._force = evolve(force, ships=ships)
        self._patrol = evolve(self._patrol, stalk=Stalk(force.id, tactic, now + lasts, report))

    def _attack(self, report: Report) -> None:
        self._referee.tell(RunBegan(report), PUBLIC)
        first = report is Report.FIRST
        self._report(first, report)
        in_touch = False
        if not self._scenario.captains_game:
            self._run_the_chart(first)
        elif self._gains_position(first):
            in_touch = self._close_in()
        else:
            self._referee.tell(RunEnded(Run()), PUBLIC)
        self._report(report is Report.AFTER)
        if (
            in_touch
            and self._force.ships
            and not self._patrol.sortie.ending
            and chase.can_follow(self._setup)
        ):
            tactic = self._choose(Tactic.CLEAR, lambda: choices.afterwards(self._setup, self._scenario))
            if tactic in CHASES:
                self._give_chase(tactic, Report.NONE)

    def _run_the_chart(self, reported_first: bool) -> None:
        sighting, dives = self._setup.scene.sighting, dives_to_attack(self._boat, self._house)
        situation = Situation(self._air, sighting.escorts, sighting.armed)
        run = attack.attack_run(situation, reported_first, self._referee, self._fire_by_the_die)
        self._referee.tell(RunEnded(run), PUBLIC)
        if run.detection and dives:
            self._set(self._boat.dived(ATTACK_HOURS, self._house.sea.attack_battery))
        self._suffer(run.blow)

    def _gains_position(self, reported_first: bool) -> bool:
        setup, table = self._setup, attack.POSITION_LATE if reported_first else attack.POSITION
        return not setup.needs_position or self._referee.roll(
            table, PUBLIC, modifiers=setup.position_modifiers()
        )

    def _close_in(self) -> bool:
        """Play from the approach to the counterattack. Returns whether she is still in touch."""
        self._approach = self._choose(self._setup.approaches[0], lambda: choices.approach(self._setup))
        setup = self._setup.approaching(self._approach)
        self._surfaced = setup.scene.surfaced
        self._set(setup.boat)
        table = attack.DETECTION_AIR if self._air else attack.DETECTION
        detection = self._referee.roll(table, PUBLIC, modifiers=setup.detection_modifiers())
        if detection is Detection.DURING:
            self._fire_by_the_die()
        elif detection is Detection.UNDETECTED:
            row = self._roll_range()
            chosen = self._ask(lambda: choices.firing(setup, row))
            self._fire((chosen and chosen.shots) or [self._shot_by_the_die()], row)
        return self._end_run(detection, setup.scene.sighting.escorts, setup.scene.sighting.armed)

    def _roll_range(self) -> RangeRow:
        numbers, modifiers = self._house.torpedoes, self._setup.range_modifiers()
        return numbers.ranges[self._referee.roll(range_table(numbers), PUBLIC, modifiers=modifiers)]

    def _shot_by_the_die(self) -> Shot:
        return Shot(roll_target(self._force.ships, self._referee), self._boat.salvo)

    def _fire_by_the_die(self) -> None:
        self._fire([self._shot_by_the_die()], self._roll_range())

    def _fire(self, shots: Sequence[Shot], row: RangeRow) -> None:
        self._launch([(shot.ship, forecast.aimed(self._setup, shot, row)) for shot in shots], row.inches)

    def _launch(self, salvos: Sequence[tuple[int, Salvo]], inches: int) -> None:
        """Torpedoes that were meant for a ship already sunk stay in their tubes."""
        ships = list(self._force.ships)
        for index, salvo in salvos:
            if not ships[index].sunk:
                ships[index] = strike(ships[index], salvo, inches, self._referee)
                self._set(evolve(self._boat, torpedoes=self._boat.torpedoes - salvo.torpedoes))
        self._count_sinkings(ships)

    def _count_sinkings(self, ships: Sequence[Vessel]) -> None:
        kills = tuple(Kill(ship.type, self._boat.now, self._boat.at) for ship in ships if ship.sunk)
        self._force = evolve(self._force, ships=tuple(ship for ship in ships if not ship.sunk))
        self._patrol = self._patrol.with_sortie(kills=self._patrol.sortie.kills + kills)
        self._rouse(self._house.tactics.alertness.sinking * len(kills))

    def _end_run(self, detection: Detection, escorts: int, armed: bool = True) -> bool:
        """Play any counterattack, by the force as it was before any hits. Returns whether she is in touch."""
        blow, evasion = None, None
        if detection is not Detection.UNDETECTED:
            self._rouse(self._house.tactics.alertness.seen)
            blow = Blow.DRIVEN_OFF
            if armed:
                evasion = self._choose(
                    Tactic.SILENT, lambda: choices.counterattack(self._setup, self._scenario, escorts)
                )
                blow = self._evade(evasion, escorts)
        self._referee.tell(RunEnded(Run(detection, blow)), PUBLIC)
        self._suffer(blow)
        return evasion not in (Tactic.DEEP, Tactic.RUN)

    def _evade(self, evasion: Tactic, escorts: int) -> Blow | None:
        """The counterattack's blow, or None if she has sunk the only ship that could deal one."""
        setup, boat = self._setup, self._boat
        if evasion is Tactic.FIRE_AT_ESCORT:
            assert setup.nearest_escort is not None
            closest = min(row.inches for row in self._house.torpedoes.ranges)
            self._launch([(setup.nearest_escort, forecast.down_the_throat(setup))], closest)
            if not self._setup.scene.sighting.armed:
                return None
        elif evasion is Tactic.RUN:
            self._set(on_surface(boat, boat.top_speed(False), self._scenario))
        else:
            self._set(boat.dived(ATTACK_HOURS, min(boat.battery, setup.battery_for(evasion))))
        modifiers = setup.counterattack_modifiers(evasion, escorts)
        blow = self._referee.roll(attack.COUNTERATTACK, PUBLIC, modifiers=modifiers)
        if evasion is Tactic.DEEP:
            self._patrol = self._patrol.with_sortie(deep_dives=setup.deep_dives + 1)
            if blow is Blow.DRIVEN_OFF and self._referee.roll(tables.hull(setup.deep_dives), PUBLIC):
                return Blow.DAMAGED
        return blow

    def _shell(self) -> None:
        setup, gun, referee = self._setup, self._house.tactics.gun, self._referee
        index, ships = setup.gun_target, list(self._force.ships)
        assert index is not None
        referee.tell(e.Chose(Tactic.GUN), PUBLIC)
        self._patrol = self._patrol.with_sortie(gun_actions=setup.gun_actions + 1)
        self._rouse(self._house.tactics.alertness.seen)
        target, answered = ships[index].type, referee.roll(tables.hidden_gun(gun), PUBLIC)
        sank = not answered and referee.roll(tables.gunnery(gun, target.tons), PUBLIC)
        referee.tell(e.Shelled(target, sank, answered), PUBLIC)
        if sank:
            ships[index] = Vessel(target, target.hits)
            self._count_sinkings(ships)
        if answered:
            self._suffer(referee.roll(tables.her_gun(gun), PUBLIC))
        elif setup.scene.air_possible and referee.roll(tables.call_for_help(gun), PUBLIC):
            self.blow = referee.roll(attack.AIR_STRIKE, PUBLIC)
            self._patrol = bombed(self._patrol, self.blow, self._scenario, referee)

    def _suffer(self, blow: Blow | None) -> None:
        self.blow, self._patrol = blow, suffer(self._patrol, blow, self._referee)

    def _rouse(self, points: int) -> None:
        self._patrol = roused(self._patrol, points, self._scenario)

    def _set(self, boat: Boat) -> None:
        self._patrol = self._patrol.with_boat(boat)
