"""What anybody at the table can see of an attack: who is the stronger, and how the last ones went."""

from typing import Literal, NamedTuple

from tek.game import Game
from tek.rules.model import events
from tek.rules.model.resources import NOTHING
from tek.rules.model.state import State
from tek.rules.phases import strength
from tek.rules.phases.war import current

Prospect = Literal[
    "hopeless",  # the attacker's best hand would not beat an empty one
    "outgunned",  # it wins only if the defender holds back
    "sure",  # it wins if it pays enough
]


def prospect(state: State) -> Prospect:
    """Of the war that waits for its bids."""
    war = current(state)
    attacker, defender = (strength.side(state, war, seat) for seat in war.sides)
    best = strength.utmost(attacker)
    if strength.tie_winner(state, war) == war.attacker:
        best += 1
    if best <= strength.force(defender, NOTHING).strength:
        return "hopeless"
    return "sure" if best > utmost_defence(state) else "outgunned"


def utmost_defence(state: State) -> int:
    war = current(state)
    return strength.utmost(strength.side(state, war, war.defender))


class Setbacks(NamedTuple):
    """What a seat has learnt from its attacks in this game."""

    regions: set[str]  # where its last attack failed
    unfriendly: set[int]  # the seats that have fought it when it came in peace


def setbacks(game: Game, seat: int) -> Setbacks:
    found = Setbacks(set(), set())
    attacker = None
    for played in game.history():
        for event in played.events:
            if isinstance(event, events.WarBegan):
                attacker = event.seat
                if attacker == seat:
                    found.regions.discard(event.region)
            elif isinstance(event, events.WarWon) and event.loser == seat == attacker:
                found.regions.add(event.region)
                if event.why in ("peace", "truce"):
                    found.unfriendly.add(event.seat)
    return found
