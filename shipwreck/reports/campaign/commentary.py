"""Each beat of a turn's timeline in words: who moves, and why now."""

from shipwreck.play.campaign.timeline import Beat, Timeline, Track
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.narration import result_sentences
from shipwreck.reports.campaign.verdicts import Verdict, verdict
from shipwreck.reports.words import counted, roll_sentence
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.phases import LAST_PHASES, STEPS, Phase
from shipwreck.rules.campaign.setting import Movement
from shipwreck.rules.events import Rolled

PHASES = {
    Phase.ORDERS: ("Orders", "Each side writes its orders in private."),
    Phase.STRIKES: ("Air strikes", "A strike has found its target. It falls before any ship moves."),
    Phase.INITIATIVE: ("Initiative", "Each side rolls. The higher chooses who moves first."),
    Phase.THREE_SPACES: ("Three-space groups", "They take their first two steps."),
    Phase.TWO_SPACES: ("Two-space groups", "They take both their steps."),
    Phase.ONE_SPACE: ("One-space groups", "They take their one step."),
    Phase.REPLOT: ("Re-plot", "A group that has a third step to take may try to change it."),
    Phase.LAST_STEP: ("The last step", "Three-space groups finish their plots."),
    Phase.FIRST_IMPULSE: ("First impulse", "Every group with a step to take takes one."),
    Phase.SECOND_IMPULSE: ("Second impulse", "Every group with a step left takes one."),
    Phase.THIRD_IMPULSE: ("Third impulse", "Three-space groups finish their plots."),
    Phase.REPAIRS: ("Repairs", "Crippled ships and damaged systems are rolled for, and missions score."),
}
_ORDER = {
    Movement.PHASED: "The fastest class moves first. Within a class, {} moves all its groups first.",
    Movement.SIMULTANEOUS: "The sides take turns, a group at a time, fastest first. {} begins.",
}


def commentary(timeline: Timeline, now: int) -> Verdict:
    """A title and a few sentences for a beat. A meeting also has its cells of the contact table."""
    beat, setting = timeline.beats[now], timeline.setting
    track = beat.tracks.get(beat.groups[0]) if beat.groups else None
    match event := beat.event:
        case e.MovesFirst(side):
            name = setting.side(side).name
            return Verdict(f"{name} moves first", _ORDER[setting.options.movement].format(name))
        case e.PhaseBegan(Phase.REPAIRS):
            return Verdict("Movement is over", _summary(timeline))
        case e.PhaseBegan(Phase.STRIKES):
            return Verdict(*PHASES[Phase.STRIKES])
        case e.PhaseBegan(phase):
            title, text = PHASES[phase]
            due = {step.phase for each in beat.tracks.values() for step in each.steps}
            if phase is Phase.REPLOT:
                return Verdict(
                    title, text if due & set(LAST_PHASES) else "No group on this chart has a third step."
                )
            return Verdict(title, text if phase in due else "No group on this chart moves in this phase.")
        case e.Stepped(_, group, start, end, True):
            text = f"It had a step left, so it falls back from {start}, and its plot ends."
            return Verdict(f"{group} retreats to {end}", f"{text} An enemy at {end} would be a new contact.")
        case e.Stepped(_, group, start, end) if track:
            title = f"{group}: step {len(track.taken)} of {track.plotted}, {start} → {end}"
            return Verdict(title, _why_now(timeline, beat, track))
        case e.PlotCut(_, group, route) if track:
            why = "Damage has slowed it" if route else "It is too damaged to go on, or has nowhere to retreat"
            end = route[-1] if route else track.counter.at
            return Verdict(f"The plot of {group} is cut", f"{why}, so it stops at {end}.")
        case e.Replotted(_, group, was, to):
            change = f"keeps its last step, to {was}" if to == was else f"will go to {to}, and not to {was}"
            return Verdict(f"{group} re-plots", f"It {change if to else f'halts, and will not go to {was}'}.")
        case Rolled(by=by):
            who = track.counter.name if track else setting.side(by).name
            return Verdict(
                f"{who} tries to re-plot", f"{roll_sentence(event, '')} A group has one try a turn."
            )
        case e.BattleEnded(at, result) if beat.phase is Phase.STRIKES:
            return Verdict(
                f"The strike at {at} is over", " ".join(result_sentences(result, setting)) or "No losses."
            )
        case e.BattleEnded(at, result):
            said = [*result_sentences(result, setting), "Groups that do not retreat go on with their plots."]
            if result.retreating_sides or result.retreating_groups:
                said.append("A retreat takes a plotted step, so a group with none left stays where it is.")
            return Verdict(f"The battle at {at} is over", " ".join(said))
    plots = "The number of steps plotted for a group is its speed class, which decides when it moves."
    return verdict(setting, beat) or Verdict(f"The plots of turn {timeline.turn}", plots)


def _summary(timeline: Timeline) -> str:
    meetings = (verdict(timeline.setting, beat) for beat in timeline.beats)
    if titles := dict.fromkeys(f"{each.title}." for each in meetings if each):
        return f"{' '.join(titles)} In the timeline, × is a battle and ! a meeting without one. Click either."
    return "Every group has finished its plot."


def _why_now(timeline: Timeline, beat: Beat, track: Track) -> str:
    side, plotted = track.key[0], counted(track.plotted, "step")
    name, place = timeline.setting.side(side).name, "first" if side == timeline.first else "second"
    if beat.phase not in STEPS:
        return (
            f"It plotted {plotted}, and takes one in each impulse. The sides take turns, and {name} goes "
            f"{place}. Contacts are judged once everyone has stepped."
        )
    when = f"so it moves in the phase “{names.PHASES[beat.phase]}”"
    when = "and the third waits until the slower groups have moved" if beat.phase is Phase.LAST_STEP else when
    return f"It plotted {plotted}, {when}. By the initiative, {name} moves {place} in each phase."
