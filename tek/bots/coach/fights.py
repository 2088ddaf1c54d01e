"""A seat's wars, looked back on: what each bid could gain, and the habits that a rival could read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tek.bots.coach.wars import Bidder
from tek.bots.coach.wording import Reason, because
from tek.game import Game, Played
from tek.rules.model.events import Allied, Boosted, WarWon
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn
from tek.rules.phases.opening import begin
from tek.rules.phases.war import current

_HABIT_WARS = 3  # the fewest that make a habit
_HABIT_SHARE = 0.7  # of the wars in which a seat had a choice
_HIGH_PRICE = 3  # resources
_CURES = {
    "coach.habit.nothing": "habit.nothing.cure",
    "coach.habit.same": "habit.same.cure",
    "coach.habit.high": "habit.high.cure",
}


@dataclass(frozen=True)
class Fight:
    """One war whose bids were revealed, as one of its sides saw it."""

    length: int  # moves played before its first bid
    state: State  # at that moment
    seat: int
    enemy: int
    bid: Move
    their_bid: Move
    spent: int  # resources, with any boost
    their_spent: int
    winner: int | None  # nobody, if it ended in an alliance

    @cached_property
    def bidder(self) -> Bidder:
        return Bidder(self.state, self.seat)

    @property
    def had_a_choice(self) -> bool:
        """Whether it had something to bid, and a reason to."""
        bidder = self.bidder
        return self.winner is not None and any(any(bid.amounts) for bid in bidder.bids) and not bidder.free_win()

    @property
    def gave_up(self) -> bool:
        return not self.spent and self.winner == self.enemy and self.had_a_choice


def fights(game: Game, seat: int) -> list[Fight]:
    """A war that has not been decided is left out, so no sealed bid is looked at."""
    history = game.history()
    state = begin(game.setup)
    found = []
    for length, played in enumerate(history):
        if state.war and seat in state.war.sides and state.step.asks("bid", state.war.attacker):
            found.append(_fight(length, state, seat, history[length:]))
        state = turn.preview(state, played.move)
    return [fight for fight in found if fight]


def _fight(length: int, state: State, seat: int, sequel: Sequence[Played]) -> Fight | None:
    enemy = current(state).enemy(seat)
    bids = {played.seat: played.move for played in sequel[:2]}
    spent = Counter({side: sum(bid.amounts) for side, bid in bids.items()})
    for event in (event for played in sequel for event in played.events):
        if isinstance(event, Boosted):
            spent[event.seat] += sum(event.paid)
        elif isinstance(event, WarWon | Allied):
            winner = event.seat if isinstance(event, WarWon) else None
            return Fight(length, state, seat, enemy, bids[seat], bids[enemy], spent[seat], spent[enemy], winner)
    return None


# ---- One bid


def waste(fight: Fight) -> Reason | None:
    """A bid of which some part could gain nothing, whatever the enemy had bid."""
    bidder = fight.bidder
    smaller = bidder.smaller_and_as_good(fight.bid) if any(fight.bid.amounts) else None
    if smaller is None:
        return None
    if bidder.is_sure(fight.bid):
        return because("war.overbid", number=bidder.strength(fight.bid), theirs=bidder.enemy.utmost, move=[smaller])
    return because("war.needless", move=[smaller])


def remark(fight: Fight) -> Reason:
    """What there is to say of a bid that wasted nothing. A gamble that lost was not therefore wrong."""
    bidder = fight.bidder
    enemy = bidder.enemy
    if fight.winner is None:
        return because("war.allied", rival=enemy.seat)
    if fight.winner == fight.seat and bidder.is_sure(fight.bid):
        return because("war.sure" if fight.spent else "war.free")
    if fight.winner == fight.seat:
        return because("war.gamble", rival=enemy.seat, number=enemy.utmost)
    if sure := bidder.cheapest_to_beat(enemy.ladder[:1]):
        return because("war.could_be_sure", move=[sure])
    if not fight.spent and fight.their_spent >= _HIGH_PRICE:
        return because("war.saved", rival=enemy.seat, number=fight.their_spent)
    if enough := bidder.cheapest_to_beat([fight.their_bid]):
        return because("war.would_have_won", rival=enemy.seat, move=[enough])
    return because("war.outbid", rival=enemy.seat, number=bidder.utmost)


# ---- All of them


def summary(wars: Sequence[Fight]) -> Iterator[Reason]:
    """What the wars cost, and then any habit."""
    if not wars:
        yield because("war.none")
        return
    won = len([fight for fight in wars if fight.winner == fight.seat])
    spent = sum(fight.spent for fight in wars)
    theirs = sum(fight.their_spent for fight in wars)
    yield because("war.ledger", number=len(wars), won=won, spent=spent, theirs=theirs)
    if 2 * won < len(wars) and theirs - spent >= _HIGH_PRICE * _HABIT_WARS:
        yield because("war.worth_losing")
    if habit := _habit(wars):
        yield habit
    elif len([fight for fight in wars if fight.had_a_choice]) >= _HABIT_WARS:
        yield because("habit.none")


def cure(wars: Sequence[Fight]) -> Reason | None:
    """What to do about a habit."""
    habit = _habit(wars)
    return because(_CURES[habit.key]) if habit else None


def _habit(every_war: Sequence[Fight]) -> Reason | None:
    wars = [fight for fight in every_war if fight.had_a_choice]
    paid = [fight for fight in wars if any(fight.bid.amounts)]
    strengths = Counter(fight.bidder.strength(fight.bid) for fight in paid)
    usual, times = strengths.most_common(1)[0] if paid else (0, 0)
    counts = {
        "habit.nothing": len(wars) - len(paid),
        "habit.same": times,
        "habit.high": len([fight for fight in paid if _is_high(fight)]),
    }
    for key, count in counts.items():
        if count >= max(_HABIT_WARS, _HABIT_SHARE * len(wars)):
            return because(key, number=count, most=len(wars), strength=usual)
    return None


def _is_high(fight: Fight) -> bool:
    """Whether it cost much, and was sure to win or the strongest hand that the seat had."""
    if fight.spent < _HIGH_PRICE:
        return False
    bidder = fight.bidder
    return bidder.is_sure(fight.bid) or bidder.strength(fight.bid) == max(map(bidder.strength, bidder.bids))
