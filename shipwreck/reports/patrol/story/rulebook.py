"""The story's numbers, for the rulebook."""

from attrs import asdict

from shipwreck.reports.patrol import names
from shipwreck.reports.words import listed
from shipwreck.rules.patrol.story.numbers import Story


def story_figures(story: Story) -> dict[str, object]:
    career, at_sea = story.career, story.at_sea
    endorsements = [
        (f"{each.share}%", each.verdict, each.merit, each.decoration or "None")
        for each in career.endorsements
    ]
    return {
        **{f"crew.{name}": number for name, number in asdict(story.crew).items()},
        "event_hours": listed(f"{hour:02}:00" for hour in at_sea.hours),
        "event_on": at_sea.happens_on,
        "quiet_days": at_sea.quiet_days,
        "pars": [("Task", "Par adds"), *((names.TASKS[each.task], each.points) for each in career.pars)],
        "s_boat_par": career.s_boat_par,
        "dud_par": career.dud_par,
        "endorsements": [("Of par, at least", "Endorsement", "Merit", "Decoration"), *endorsements],
        "ranks": listed(f"{each.name} at {each.merit}" for each in career.ranks[1:]),
        "idle_patrols": career.idle_patrols,
        "claims": career.claims,
        "merchant_sizes": f"{min(story.names.sizes)}% to {max(story.names.sizes)}%",
    }
