"""Advice in a war: which bids to make, how often, and how often each wins."""

from collections.abc import Iterator
from typing import NamedTuple

from tek.bots.coach.certainty import hedged, percent
from tek.bots.coach.wording import Reason, because
from tek.bots.levels import HardBot
from tek.bots.war import talk
from tek.bots.war.bidding import unsealed
from tek.game import Game
from tek.rules.model.moves import PEACE, Move
from tek.rules.phases import strength, turn
from tek.rules.phases.war import can_ally, current

_MOST_BIDS = 4
_LONG_ODDS = 0.1  # a bid that wins less often than this is made to save resources, and not to win


class BidOdds(NamedTuple):
    """One bid of the best mix."""

    move: Move
    share: float  # how often to play it
    wins: float  # the chance that it wins the war; for peace, that it is met by peace


class WarAdviser:
    """Weighs the bids of the seat that is to bid, from public knowledge alone."""

    def __init__(self, view: Game, hard: HardBot) -> None:
        self._view = view
        self._hard = hard
        self._state = unsealed(view.state)
        self._war = current(self._state)
        self._side = hard.side(view.state, view.state.step.seat)
        self._most_against = strength.utmost(strength.side(self._state, self._war, self._side.enemy))
        self._expected = self._expected_bids()

    def best_mix(self) -> tuple[BidOdds, ...]:
        """The commonest bids of the best mix, with their shares made up to the whole."""
        shares = dict(zip(self._side.bids, self._hard.negotiator.mix(self._view, self._side), strict=True))
        commonest = sorted((bid for bid in shares if shares[bid]), key=lambda bid: -shares[bid])[:_MOST_BIDS]
        whole = sum(shares[bid] for bid in commonest)
        return tuple(BidOdds(bid, shares[bid] / whole, self.chance_of(bid)) for bid in commonest)

    def chance_of(self, bid: Move) -> float:
        if bid == PEACE:
            return hedged(self._expected.get(PEACE, 0))
        if self._is_unbeatable(bid):
            return 1
        return hedged(sum(share for other, share in self._expected.items() if self._beats(bid, other)))

    def reasons(self, odds: tuple[BidOdds, ...]) -> Iterator[Reason]:
        first = odds[0]
        rival = self._side.enemy
        has_pact = talk.has_pact(self._view)
        if has_pact:
            yield because("pact" if first.move == PEACE else "break_pact", rival=rival)
        if first.move == PEACE and has_pact:
            yield because("pact_risk", rival=rival, region=self._war.regions[0])
        elif first.wins == 1:
            yield because("enough", rival=rival, number=self._most_against)
        elif first.move == PEACE and first.wins >= _LONG_ODDS and can_ally(self._state):
            yield because("may_ally", rival=rival)
        elif first.move == PEACE or first.wins < _LONG_ODDS:
            yield because("spare", rival=rival, number=self._most_against)
        elif first.wins > 1 - _LONG_ODDS and not has_pact:
            yield because("cheap", rival=rival, number=self._most_against)
        else:
            yield because("gamble", rival=rival, number=self._most_against, percent=percent(first.wins))
        if len(odds) > 1 and not has_pact and first.wins < 1:
            yield because("vary")

    def _expected_bids(self) -> dict[Move, float]:
        """The enemy's best mix. After a pact it offers peace as often as it is trusted, and otherwise any hand."""
        enemy = self._hard.side(self._view.state, self._side.enemy)
        if not talk.has_pact(self._view):
            return dict(zip(enemy.bids, enemy.mix, strict=True))
        trust = self._hard.negotiator.trust(self._view, enemy.seat)
        hands = [bid for bid in enemy.bids if bid != PEACE]
        return {PEACE: trust} | {hand: (1 - trust) / len(hands) for hand in hands}

    def _is_unbeatable(self, bid: Move) -> bool:
        seat = self._side.seat
        fielded = strength.force(strength.side(self._state, self._war, seat), bid.amounts).strength
        if fielded == self._most_against:
            return strength.tie_winner(self._state, self._war) == seat
        return fielded > self._most_against

    def _beats(self, bid: Move, other: Move) -> bool:
        seat = self._side.seat
        attack, defence = (bid, other) if seat == self._war.attacker else (other, bid)
        revealed = turn.preview(turn.preview(self._state, attack), defence)
        after = self._hard.planner(revealed).resolve(revealed).state
        return after.seat(seat).stats.wins > self._state.seat(seat).stats.wins
