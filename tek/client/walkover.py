"""A war that a player wins for nothing, whatever is bid. It needs no screen of its own."""

from typing import NamedTuple

from tek.bots.coach.wars import Bidder
from tek.client.client import Client
from tek.rules.model.moves import Move
from tek.rules.phases.war import current


class Walkover(NamedTuple):
    """The side that has one, and the bid that takes it."""

    seat: int
    enemy: int
    region: str
    bid: Move


def walkover(client: Client) -> Walkover | None:
    """A lesson has its own words for a war, and two sides at one screen both need the war's screen to bid."""
    state = client.view.state
    if state.step.phase != "bid" or client.view.is_finished or client.mode.speaks:
        return None
    war = current(state)
    here = [seat for seat in war.sides if seat in client.at_screen]
    if len(here) != 1:
        return None
    bid = Bidder(state, here[0]).free_win()
    return Walkover(here[0], war.enemy(here[0]), war.regions[0], bid) if bid else None
