"""Advice in a war: which bids to make, how often, and how often each wins."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from tek.bots.coach.certainty import hedged, percent
from tek.bots.coach.fights import fights
from tek.bots.coach.wars import Bidder
from tek.bots.coach.wording import Reason, because
from tek.bots.levels import HardBot
from tek.bots.war import talk
from tek.bots.war.bidding import unsealed
from tek.game import Game
from tek.rules.model.moves import PEACE, Move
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
        self._side = hard.side(view.state, view.state.step.seat)
        self._bidder = Bidder(self._state, self._side.seat)
        self._has_pact = talk.has_pact(view)
        self._expected = self._expected_bids()
        earlier = fights(view, self._side.seat)
        self._gave_up_last = bool(earlier) and earlier[-1].gave_up

    def best_mix(self) -> tuple[BidOdds, ...]:
        """The commonest bids of the best mix, with their shares made up to the whole."""
        shares = dict(zip(self._side.bids, self._hard.negotiator.mix(self._view, self._side), strict=True))
        commonest = sorted((bid for bid in shares if shares[bid]), key=lambda bid: -shares[bid])[:_MOST_BIDS]
        whole = sum(shares[bid] for bid in commonest)
        return tuple(BidOdds(bid, shares[bid] / whole, self.chance_of(bid)) for bid in commonest)

    def pick(self, odds: tuple[BidOdds, ...], dice: random.Random) -> BidOdds:
        """Drawn from the mix, since whoever always took its commonest bid could be read.

        Every bid of the mix is as good as another, so a seat that gave up its last war is told to fight this one.
        """
        if self._has_pact:
            return odds[0]
        paying = tuple(each for each in odds if any(each.move.amounts))
        if self._gave_up_last and paying:
            odds = paying
        return dice.choices(odds, [each.share for each in odds])[0]

    def chance_of(self, bid: Move) -> float:
        if self._bidder.is_sure(bid):
            return 1
        if bid == PEACE:
            return hedged(self._expected.get(PEACE, 0))
        return hedged(sum(share for other, share in self._expected.items() if self._bidder.beats(bid, other)))

    def reasons(self, picked: BidOdds, odds: tuple[BidOdds, ...]) -> Iterator[Reason]:
        rival = self._side.enemy
        most = self._bidder.enemy.utmost
        is_peace = picked.move == PEACE
        if self._has_pact:
            yield because("pact" if is_peace else "break_pact", rival=rival)
        if picked.wins == 1:
            yield because("enough", rival=rival, number=most)
        elif is_peace and self._has_pact:
            yield because("pact_risk", rival=rival, region=current(self._state).regions[0])
        elif is_peace and picked.wins >= _LONG_ODDS and can_ally(self._state):
            yield because("may_ally", rival=rival)
        elif not any(picked.move.amounts) and (is_peace or picked.wins < _LONG_ODDS):
            yield because("spare", rival=rival, number=most)
        else:
            yield because("gamble", rival=rival, number=most, percent=percent(picked.wins))
        if len(odds) > 1 and not self._has_pact and picked.wins < 1:
            yield because("surprise" if self._gave_up_last and any(picked.move.amounts) else "vary")

    def _expected_bids(self) -> dict[Move, float]:
        """The enemy's best mix. After a pact it offers peace as often as it is trusted, and otherwise any hand."""
        enemy = self._hard.side(self._view.state, self._side.enemy)
        if not self._has_pact:
            return dict(zip(enemy.bids, enemy.mix, strict=True))
        trust = self._hard.negotiator.trust(self._view, enemy.seat)
        hands = [bid for bid in enemy.bids if bid != PEACE]
        return {PEACE: trust} | {hand: (1 - trust) / len(hands) for hand in hands}
