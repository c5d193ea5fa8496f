"""Each side's private visit before a battle: its helicopters, and orders for its hidden submarines."""

import re
from functools import partial

from attrs import evolve, frozen

from shipwreck.rules.campaign.battle.helicopters import keep_ready, may_keep_ready
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force, battle_sheet
from shipwreck.rules.campaign.events import KeptReady, StanceTaken
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.state import Battle, Campaign, Stance
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.parsing import answer_name, fold_name, pick_named, split_commas, split_lines, split_named
from shipwreck.rules.referee import Question, Referee

_KEEP = re.compile(r"keep\s*(\d{1,3})\s*(?:ready)?")


@frozen
class Brief:
    """A side's orders before a battle."""

    kept_ready: tuple[tuple[Key, int], ...] = ()
    stances: tuple[tuple[Key, Stance], ...] = ()

    @property
    def text(self) -> str:
        lines = [f"{answer_name(name)}: keep {count} ready" for (_, name), count in self.kept_ready]
        lines += [f"{answer_name(name)}: {stance}" for (_, name), stance in self.stances]
        return "; ".join(lines) or "ready"


@frozen
class Briefing(Question[Brief]):
    """Put to both sides before every battle, since calling only one to the screen would tell a secret."""

    kind = "briefing"
    sheet: BattleSheet

    @property
    def prompt(self) -> str:
        flies = any(force.helicopters for force in self.sheet.forces)
        keeping = "keep helicopters on deck ('Alpha: keep 1 ready') and " * flies
        return (
            f"Read your private sheet. You may {keeping}give "
            "hidden submarines their orders ('Wolf: withdraw'). 'ready' changes nothing."
        )

    @property
    def choices(self) -> tuple[str, ...]:
        forces = self.sheet.of(self.seat)
        briefs = [Brief(stances=((f.key, stance),)) for f in forces for stance in self.stances(f)]
        briefs += [Brief(kept_ready=((f.key, self.may_keep(f)),)) for f in forces if self.may_keep(f)]
        return ("ready", *(brief.text for brief in briefs))

    @staticmethod
    def may_keep(force: Force) -> int:
        return may_keep_ready(force.helicopters, force.key)

    def stances(self, force: Force) -> tuple[Stance, ...]:
        """Submarines that sail with surface ships leave only when those do."""
        stances = (
            [Stance.ATTACK]
            + [Stance.LIE_LOW] * self.sheet.built_in
            + [Stance.WITHDRAW] * (not force.is_surface)
        )
        return tuple(stances) if force.hiding and len(stances) > 1 else ()

    def read(self, text: str) -> Brief:
        if not split_lines(text):
            raise Unreadable("The answer is empty. 'ready' changes nothing.")
        kept, stances = dict[Key, int](), dict[Key, Stance]()
        forces = {force.name: force for force in self.sheet.of(self.seat)}
        for line in split_lines(text):
            if fold_name(line) == "ready":
                continue
            head, _, rest = split_named(line, forces)
            force = pick_named(head, forces, "'ready', or one of your groups in this battle")
            for item in split_commas(rest) or [""]:
                if keep := _KEEP.fullmatch(item.strip().casefold()):
                    if force.key in kept:
                        raise Unreadable(f"{force.name} is told twice how many to keep. Give one number.")
                    kept[force.key] = self._keep(force, int(keep[1]))
                else:
                    known = {stance.value: stance for stance in self.stances(force)}
                    stances[force.key] = pick_named(item, known, f"an order for {force.name}")
        return Brief(tuple(kept.items()), tuple(stances.items()))

    def _keep(self, force: Force, count: int) -> int:
        if count > (most := self.may_keep(force)):
            raise Illegal(
                f"{force.name} may keep {most} at ready, not {count}: only airborne helicopters beyond the "
                "first two may stay on deck.",
                "helicopters",
            )
        return count


def brief_sides(state: Campaign, battle: Battle, referee: Referee) -> Battle:
    questions = [Briefing(side, battle_sheet(state, battle, (side,))) for side in state.seats]
    briefs = referee.together(partial(referee.ask, question) for question in questions)
    for brief in briefs:
        for (side, group), count in brief.kept_ready:
            if count:
                referee.tell(KeptReady(side, group, count), PUBLIC)
                battle = evolve(battle, helicopters=keep_ready(battle.helicopters, (side, group), count))
        for (side, group), stance in brief.stances:
            referee.tell(StanceTaken(side, group, stance), side)
        battle = evolve(battle, stances=battle.stances + brief.stances)
    return battle
