"""Solving the end of a game exactly: what a seat can force, against every reply and every bid."""

import math
import time
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import fields
from enum import Enum
from operator import attrgetter
from typing import NamedTuple

from tek.bots.last_war import telling_bids
from tek.bots.war.bidding import unsealed
from tek.rules.model.moves import Move
from tek.rules.model.rule_set import GROWTH
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, scoring, turn
from tek.rules.phases.war import current

MOST_TURNS = 8  # looked ahead
LONGEST_LINE = 150  # in moves: a mod may let a seat do one deed for ever


class Verdict(Enum):
    """What is certain about a seat's game."""

    WON = "won"  # it can win alone, whatever the others do or bid
    LOST = "lost"  # it cannot even share the win, so long as a rival who can force a win does so
    UNKNOWN = "unknown"


class _Proof(NamedTuple):
    """The move that wins a position, and within how many turns."""

    turns: int
    move: Move | None  # none where another seat decides


class OutOfBudget(Exception):
    """Unwinds a search that has used up its positions or its time."""


def is_near_end(state: State) -> bool:
    """Whether the solver is worth asking: the end is triggered, or a seat can afford the purchase that triggers it."""
    if state.ending:
        return True
    rules = state.rules
    last_levels = zip(GROWTH, (rules.top_tower, rules.ending_magic, rules.meeples), strict=True)
    return any(
        costs.next_level(seat, purchase) == last and not costs.bill(state, seat, purchase).short
        for purchase, last in last_levels
        for seat in state.seats
    )


class Solver:
    """Searches every legal move, a turn deeper at a time, and remembers what it proves. It serves one game.

    All its answers together take at most so many `positions` and `seconds`. No seat is ever shown a sealed bid: to
    force a win, a defender needs one hand that wins against every attack.
    """

    def __init__(self, positions: float, seconds: float = math.inf, turns: int = MOST_TURNS) -> None:
        self.positions_left = positions
        self._deadline = time.perf_counter() + seconds
        self._most_turns = turns
        # Each of these is keyed by a seat and a position.
        self._wins: dict[Hashable, _Proof] = {}
        self._no_win_within: dict[Hashable, int] = {}
        self._denials: dict[Hashable, Move] = {}  # the rival's move that stopped the seat from forcing a win
        self._bids: dict[Hashable, list[Move]] = {}
        self._decisive: Counter[tuple[int, Move]] = Counter()  # how often a seat's move has settled a position

    # ---- Answers

    def verdict(self, state: State, seat: int) -> Verdict:
        """For any seat, whether or not it is to move."""
        return self.standings(state, [seat])[seat]

    def standings(self, state: State, seats: Iterable[int]) -> dict[int, Verdict]:
        """For several seats, which share the budget fairly."""
        found = dict.fromkeys(seats, Verdict.UNKNOWN)
        with suppress(OutOfBudget):
            for end in self._horizons(state):
                undecided = [seat for seat, verdict in found.items() if verdict is Verdict.UNKNOWN]
                for seat in undecided:
                    if self._can_win(as_seen_by(state, seat), seat, end, 0):
                        return {each: Verdict.WON if each == seat else Verdict.LOST for each in found}
                for seat in undecided:
                    if self._is_lost(as_seen_by(state, seat), seat, end, 0):
                        found[seat] = Verdict.LOST
        return found

    def proven_winner(self, state: State) -> int | None:
        """The seat that earlier answers have shown to force a win from here. This searches nothing."""
        for seat in state.seats:
            if position_key(as_seen_by(state, seat.number), seat.number) in self._wins:
                return seat.number
        return None

    def verdicts(self, state: State) -> dict[Move, Verdict]:
        """For the seat that is to move, after each of its legal moves."""
        seat = state.step.seat
        found = dict.fromkeys(turn.legal_moves(state), Verdict.UNKNOWN)
        state = as_seen_by(state, seat)
        with suppress(OutOfBudget):
            for end in self._horizons(state):
                for move in [move for move, verdict in found.items() if verdict is Verdict.UNKNOWN]:
                    found[move] = self._verdict_after(state, seat, move, end)
        return found

    def winning_move(self, state: State) -> Move | None:
        """The move that forces the quickest win for the seat that is to move."""
        seat = state.step.seat
        state = as_seen_by(state, seat)
        with suppress(OutOfBudget):
            for end in self._horizons(state):
                if seat and self._can_win(state, seat, end, 0):
                    return self._wins[position_key(state, seat)].move
        return None

    def line(self, state: State) -> list[Move]:
        """Play to the game's end from a position that was found won or lost. Whoever cannot win plays for points."""
        moves: list[Move] = []
        while state.step.phase != "over" and len(moves) < LONGEST_LINE:
            moves.append(self._proven_move(state) or greediest(state))
            state = turn.preview(state, moves[-1])
        return moves

    def refutation(self, state: State, move: Move) -> list[Move]:
        """The play that follows a move which `verdicts` did not find won, for as long as the rivals' answer is known.

        A defence has none, since it meets an attack that is already made.
        """
        seat = state.step.seat
        if state.war and state.step.asks("bid", state.war.defender):
            return []
        state = turn.preview(state, move)
        moves: list[Move] = []
        known = 0
        while state.step.phase != "over" and len(moves) < LONGEST_LINE:
            if state.step.seat == seat:
                moves.append(greediest(state))
            elif answer := self._proven_move(state) or self._denials.get(position_key(state, seat)):
                moves.append(answer)
                known = len(moves)
            else:
                break
            state = turn.preview(state, moves[-1])
        is_refuted = state.step.phase == "over" and not wins_alone(state, seat)
        return moves if is_refuted else moves[:known]

    # ---- The search. `end` is the count of turns by which the game must be over; `depth` counts moves.

    def _horizons(self, state: State) -> range:
        return range(state.turns + 1, state.turns + self._most_turns + 1)

    def _verdict_after(self, state: State, seat: int, move: Move, end: int) -> Verdict:
        if self._wins_with(state, seat, move, end, 0):
            return Verdict.WON
        is_defence = state.step.seat != seat
        if is_defence and self._can_win(state, state.step.seat, end, 0):
            return Verdict.LOST
        if all(self._is_lost(after, seat, end, 1) for after in self._outcomes(state, seat, move)):
            return Verdict.LOST
        return Verdict.UNKNOWN

    def _can_win(self, state: State, seat: int, end: int, depth: int) -> bool:
        if state.step.phase == "over":
            return wins_alone(state, seat)
        if cannot_end(state, end) or depth > LONGEST_LINE:
            return False
        if defends(state, seat):
            state = unsealed(state)
        key = position_key(state, seat)
        turns = end - state.turns
        if key in self._wins and self._wins[key].turns <= turns:
            return True
        if self._no_win_within.get(key, 0) >= turns:
            return False
        if state.step.seat == seat or defends(state, seat):
            move = self._find_win(state, seat, end, depth)
            wins = move is not None
        else:
            move = None
            wins = not self._find_denial(state, seat, end, depth)
        if not wins:
            self._no_win_within[key] = turns
        elif key not in self._wins or turns < self._wins[key].turns:
            self._wins[key] = _Proof(turns, move)
        return wins

    def _find_win(self, state: State, seat: int, end: int, depth: int) -> Move | None:
        for move in self._ordered(state, seat):
            if self._wins_with(state, seat, move, end, depth):
                self._decisive[seat, move] += 1
                return move
        return None

    def _wins_with(self, state: State, seat: int, move: Move, end: int, depth: int) -> bool:
        if state.step.seat == seat:
            return self._can_win(self._play(state, move), seat, end, depth + 1)
        attacker = state.step.seat
        for attack in self._ordered(state, attacker):
            if not self._can_win(self._play(self._play(state, attack), move), seat, end, depth + 2):
                self._decisive[attacker, attack] += 1
                return False
        return True

    def _find_denial(self, state: State, seat: int, end: int, depth: int) -> Move | None:
        rival = state.step.seat
        for move in self._ordered(state, rival):
            if not self._can_win(self._play(state, move), seat, end, depth + 1):
                self._decisive[rival, move] += 1
                self._denials[position_key(state, seat)] = move
                return move
        return None

    def _is_lost(self, state: State, seat: int, end: int, depth: int) -> bool:
        """Rivals are not taken to gang up: one of them forces its own win, or else nothing that it does matters."""
        if state.step.phase == "over":
            return seat not in scoring.result(state).winners
        if cannot_end(state, end) or depth > LONGEST_LINE:
            return False
        mover = state.step.seat
        if mover != seat and self._can_win(state, mover, end, depth):
            return True
        moves = self._ordered(state, mover)
        return all(self._is_lost(self._play(state, move), seat, end, depth + 1) for move in moves)

    def _outcomes(self, state: State, seat: int, move: Move) -> Iterator[State]:
        """Where a seat's move may lead: for a defence, one position for each attack."""
        if state.step.seat == seat:
            yield self._play(state, move)
            return
        for attack in self._moves(state, state.step.seat):
            yield self._play(self._play(state, attack), move)

    def _ordered(self, state: State, seat: int) -> list[Move]:
        """A seat's moves, with those first that have most often settled a position, and large hands before small."""
        decisive = self._decisive
        return sorted(self._moves(state, seat), key=lambda move: (-decisive.get((seat, move), 0), _promise(move)))

    def _moves(self, state: State, seat: int) -> list[Move]:
        if state.step.phase != "bid":
            return turn.legal_moves(state)
        state = unsealed(state)
        key = position_key(state, seat)
        if key not in self._bids:
            self._bids[key] = telling_bids(state, current(state), seat)
        return self._bids[key]

    def _play(self, state: State, move: Move) -> State:
        if self.positions_left <= 0 or time.perf_counter() > self._deadline:
            raise OutOfBudget
        self.positions_left -= 1
        return turn.preview(state, move)

    def _proven_move(self, state: State) -> Move | None:
        seat = state.step.seat
        proof = self._wins.get(position_key(as_seen_by(state, seat), seat))
        return proof.move if proof else None


def wins_alone(state: State, seat: int) -> bool:
    return scoring.result(state).winners == (seat,)


def cannot_end(state: State, end: int) -> bool:
    """A game ends only on a full action card, and a turn places one marker at most."""
    return state.step.phase == "turn" and state.turns + state.markers_left > end


def defends(state: State, seat: int) -> bool:
    return state.step.phase == "bid" and state.war is not None and state.war.defender == seat


def as_seen_by(state: State, seat: int) -> State:
    if state.war and state.step.phase == "bid" and seat != state.war.attacker:
        return unsealed(state)
    return state


def _promise(move: Move) -> int:
    """Lowest for the moves that are likeliest to settle a position."""
    if move.verb == "bid":
        return -sum(move.amounts)
    if move.verb == "collect":
        return -2
    return -1 if move.verb in GROWTH or move.word in GROWTH else 0


def greediest(state: State) -> Move:
    """The move that leaves the mover furthest ahead, or else the largest hand."""
    seat = state.step.seat

    def lead(after: State) -> int:
        if after.step.asks("action", seat):
            return max(lead(turn.preview(after, move)) for move in turn.legal_moves(after))
        me = after.seat(seat)
        return scoring.score(after, me) - max(scoring.score(after, rival) for rival in after.rivals(me))

    moves = sorted(turn.legal_moves(state), key=_promise)
    if state.step.phase == "bid":
        return moves[0]
    return max(moves, key=lambda move: lead(turn.preview(state, move)))


def _changing_fields(kind: type, fixed: set[str]) -> "attrgetter[tuple[Hashable, ...]]":
    """Listed by what is left out, so that a field added to the rules is never missed."""
    return attrgetter(*[field.name for field in fields(kind) if field.name not in fixed])


_OF_SEAT = _changing_fields(Seat, {"number", "faction", "powers_at"})
_OF_STATE = _changing_fields(State, {"rules", "board", "seats", "holders", "turns", "events"})


def position_key(state: State, seat: int) -> Hashable:
    return seat, _OF_STATE(state), tuple(map(_OF_SEAT, state.seats)), frozenset(state.holders.items())
