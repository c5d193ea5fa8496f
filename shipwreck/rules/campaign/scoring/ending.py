"""Ending a campaign before its last turn, by agreement or by concession."""

from functools import partial

from attrs import evolve

from shipwreck.rules.campaign.battle.aftermath import settle
from shipwreck.rules.campaign.battle.combat.turn import tally_result
from shipwreck.rules.campaign.events import EndedEarly, GameEnded
from shipwreck.rules.campaign.game import CampaignGame
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.scoring.awards import winner
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee


def end_now(game: CampaignGame, conceded: Seat = "") -> None:
    """End the game with the score as it stands. A side that has `conceded` loses, whatever the score.

    What a built-in battle has sunk so far counts. A tabletop battle with no result yet does not.
    """
    if game.over:
        raise Refusal("The game is already over.")
    if conceded and conceded not in game.state.seats:
        raise Refusal(f"Only a side can concede: {' or '.join(game.state.seats)}.")
    # Dice that are half thrown are finished by the program, so that no salvo is left in the air.
    game.use_real_dice(False)
    game.break_off(partial(_end, conceded))


def _end(conceded: Seat, state: Campaign, referee: Referee) -> Campaign:
    if (battle := state.battle) and battle.built_in:
        result = evolve(tally_result(battle.tally), flights=battle.flights_lost)
        state = settle(state, evolve(battle, tally=(), gone=()), result, referee)
    state = evolve(state, phase=Phase.OVER, battle=None, moves=(), strikes=(), conceded=conceded)
    referee.tell(EndedEarly(conceded), PUBLIC)
    referee.tell(GameEnded(winner(state.seats, state.awards, conceded)), PUBLIC)
    return state
