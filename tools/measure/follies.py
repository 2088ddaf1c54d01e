"""Counting the attacks that no person would make. It reads a game as an onlooker does, and asks no bot anything."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tek.game import Game
from tek.rules.model import events
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import NOTHING
from tek.rules.model.state import State
from tek.rules.phases import strength
from tek.rules.phases.war import can_ally, current

Folly = Literal[
    "hopeless",  # its best hand would not beat an empty one
    "outgunned",  # the defender could make sure of holding
    "unpaid",  # it bid nothing, or peace, where a hand was needed
    "repeated",  # its last attack on the region failed, and it is not sure to win this one
]
BLUFFS: tuple[Folly, ...] = ("outgunned", "unpaid")  # these can pay, if they are calculated


class Attack(NamedTuple):
    """One war, from the attacker's side."""

    state: State  # before the bids
    has_called: bool  # for peace
    bid: Move
    is_lost: bool


def follies(game: Game, seat: int) -> Counter[Folly]:
    """A seat's foolish attacks, each counted once. A call for an alliance that has not yet been refused is none."""
    found: Counter[Folly] = Counter()
    lost_at: set[str] = set()
    refused_by: set[int] = set()
    for attack in _attacks(game, seat):
        war = current(attack.state)
        hopes_for_peace = attack.has_called and can_ally(attack.state) and war.defender not in refused_by
        if not hopes_for_peace and (folly := _folly(attack, war.regions[0] in lost_at)):
            found[folly] += 1
        lost_at.discard(war.regions[0])
        if attack.is_lost:
            lost_at.add(war.regions[0])
            if attack.bid == PEACE:
                refused_by.add(war.defender)
    return found


def _folly(attack: Attack, has_failed_here: bool) -> Folly | None:
    state = attack.state
    war = current(state)
    ours, theirs = (strength.side(state, war, seat) for seat in war.sides)
    tie_break = 1 if strength.tie_winner(state, war) == war.attacker else 0
    best = strength.utmost(ours) + tie_break
    defence = strength.utmost(theirs)
    if best <= strength.force(theirs, NOTHING).strength:
        return "hopeless"
    if best <= defence:
        return "repeated" if has_failed_here else "outgunned"
    wins_for_nothing = strength.reach(ours, NOTHING) + tie_break > defence
    if attack.bid == PEACE or (attack.bid.amounts == NOTHING and not wins_for_nothing):
        return "unpaid"
    return None


def _attacks(game: Game, seat: int) -> Iterator[Attack]:
    history = game.history()
    calls = {call.after for call in game.calls if call.seat == seat}
    replay = Game(game.setup)
    for index, played in enumerate(history):
        war = replay.state.war
        if war and war.attacker == seat and replay.state.step.asks("bid", seat):
            later = (event for each in history[index:] for event in each.events)
            verdict = next((event for event in later if isinstance(event, events.WarWon | events.Allied)), None)
            is_lost = isinstance(verdict, events.WarWon) and verdict.loser == seat
            yield Attack(replay.state.copy(), index in calls, played.move, is_lost)
        replay.play(played.move)
