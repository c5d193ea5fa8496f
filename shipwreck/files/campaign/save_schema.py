"""The names under which a campaign is stored. `docs/saves.md` says how to change what is stored."""

from shipwreck.files.campaign.save_migrations import to_format_2
from shipwreck.files.saves.schema import Schema
from shipwreck.rules.campaign import events
from shipwreck.rules.campaign.battle.combat import events as combat

SCHEMA = Schema(
    events={
        "battle-began": events.BattleBegan,
        "battle-ended": events.BattleEnded,
        "battle-joined": combat.BattleJoined,
        "battle-turn-began": combat.BattleTurnBegan,
        "considered": events.Considered,
        "corrected": events.Corrected,
        "deployed": events.Deployed,
        "ended-early": events.EndedEarly,
        "game-ended": events.GameEnded,
        "got-under-way": events.GotUnderWay,
        "group-moved": events.GroupMoved,
        "initiative-won": events.InitiativeWon,
        "kept-ready": events.KeptReady,
        "launched": combat.Launched,
        "missions-drawn": events.MissionsDrawn,
        "moves-first": events.MovesFirst,
        "mustered": events.Mustered,
        "nothing-found": events.NothingFound,
        "overspent": events.Overspent,
        "phase-began": events.PhaseBegan,
        "plot-cut": events.PlotCut,
        "plotted": events.Plotted,
        "range-changed": combat.RangeChanged,
        "range-overruled": events.RangeOverruled,
        "reformed": events.Reformed,
        "reopened": events.Reopened,
        "replot-tried": events.ReplotTried,
        "replotted": events.Replotted,
        "salvo": combat.Salvo,
        "scored": events.Scored,
        "searched": events.Searched,
        "ship-amended": events.ShipAmended,
        "ship-lost": events.ShipLost,
        "sighted": events.Sighted,
        "slipped-away": combat.SlippedAway,
        "stance-taken": events.StanceTaken,
        "standing-answers": events.StandingAnswers,
        "stepped": events.Stepped,
        "struck": combat.Struck,
        "submarine-found": events.SubmarineFound,
        "tactics-given": combat.TacticsGiven,
    },
    renamed={},
    migrations={2: to_format_2},
)
