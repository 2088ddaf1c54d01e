"""Proving that a move forces a win, and proving that one does not."""

from collections.abc import Hashable
from enum import Enum

from tek.bots.endgame import LONGEST_LINE, Solver, as_seen_by, cannot_end, defends, greediest, position_key, wins_alone
from tek.bots.war.bidding import unsealed
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import strength, turn

Decision = tuple[Move, ...]  # what a player sees as one move: choosing an action and performing it are two to the rules


class Judgement(Enum):
    """Whether a seat can force a win."""

    WINS = "wins"
    STOPPED = "stopped"  # whatever it does, the rivals can bring the game to an end that it does not win alone
    UNPROVED = "unproved"


def after(state: State, moves: Decision) -> State:
    for move in moves:
        state = turn.preview(state, move)
    return state


class Prover(Solver):
    """Answers for one seat. It raises `OutOfBudget` when it has used up its positions.

    That the solver finds no win shows only that there is no quick one. This also proves that there is none at all.
    """

    def __init__(self, seat: int, positions: float, turns: int) -> None:
        super().__init__(positions, turns=turns)
        self.seat = seat
        self.positions_used = 0
        self._stopped: set[Hashable] = set()
        self._not_stopped_within: dict[Hashable, int] = {}
        self._answers: dict[Hashable, Move] = {}  # the rival's move in each position in which the seat is stopped
        self._attacks: dict[tuple[Hashable, Move], Move] = {}  # and the attack that beats each defence

    def legal_moves(self, state: State) -> list[Move]:
        """The seat's. No bid is left out here, though the solver takes some to stand for others."""
        if state.war and state.step.phase == "bid":
            return strength.bids(state, state.war, self.seat)
        return self._ordered(state, self.seat)

    def decisions(self, state: State) -> list[Decision]:
        """All that the seat may do now."""
        found: list[Decision] = []
        for move in self.legal_moves(state):
            if move.verb == "choose":
                found += [(move, then) for then in self.legal_moves(turn.preview(state, move))]
            else:
                found.append((move,))
        return found

    def judge(self, state: State, decision: Decision = ()) -> Judgement:
        """Whether the seat forces a win, after its decision if one is given."""
        seen = as_seen_by(state, self.seat)
        for end in self._horizons(state):
            if self._is_stopped_after(seen, decision, end):
                return Judgement.STOPPED
            if self._wins_after(seen, decision, end):
                return Judgement.WINS
        return Judgement.UNPROVED

    def answer(self, state: State) -> Move | None:
        """The rival's move that has been proved to stop the seat here."""
        return self._answers.get(position_key(state, self.seat))

    def punishment(self, state: State, decision: Decision) -> list[Move]:
        """A decision that was judged to be stopped, and play from there to the end. The seat plays for points.

        For a defence it begins a move earlier, with the attack that beats it.
        """
        state = as_seen_by(state, self.seat)
        moves = self._with_attack(state, decision)
        state = after(state, moves)
        while state.step.phase != "over":
            if defends(state, self.seat):
                following = self._with_attack(state, (max(self.legal_moves(state), key=_size),))
            else:
                following = (self.answer(state) or greediest(state),)
            moves += following
            state = after(state, following)
        return list(moves)

    def _with_attack(self, state: State, decision: Decision) -> Decision:
        if defends(state, self.seat):
            return (self._attacks[position_key(state, self.seat), decision[0]], *decision)
        return decision

    def _wins_after(self, state: State, decision: Decision, end: int) -> bool:
        if not decision:
            return self._can_win(state, self.seat, end, 0)
        return self._wins_with(after(state, decision[:-1]), self.seat, decision[-1], end, 0)

    def _is_stopped_after(self, state: State, decision: Decision, end: int) -> bool:
        if not decision:
            return self._is_stopped(state, end, 0)
        return self._fails_with(after(state, decision[:-1]), decision[-1], end, 0)

    def _is_stopped(self, state: State, end: int, depth: int) -> bool:
        if state.step.phase == "over":
            return not wins_alone(state, self.seat)
        if cannot_end(state, end) or depth > LONGEST_LINE:
            return False
        if defends(state, self.seat):
            state = unsealed(state)
        key = position_key(state, self.seat)
        turns = end - state.turns
        if key in self._stopped:
            return True
        if key in self._wins or self._not_stopped_within.get(key, 0) >= turns:
            return False
        if state.step.seat == self.seat or defends(state, self.seat):
            stopped = all(self._fails_with(state, move, end, depth) for move in self.legal_moves(state))
        else:
            stopped = self._has_answer(state, end, depth)
        if stopped:
            self._stopped.add(key)
        else:
            self._not_stopped_within[key] = turns
        return stopped

    def _fails_with(self, state: State, move: Move, end: int, depth: int) -> bool:
        if state.step.seat == self.seat:
            return self._is_stopped(self._play(state, move), end, depth + 1)
        attacker = state.step.seat
        for attack in self._ordered(state, attacker):
            if self._is_stopped(self._play(self._play(state, attack), move), end, depth + 2):
                self._decisive[attacker, attack] += 1
                self._attacks[position_key(state, self.seat), move] = attack
                return True
        return False

    def _has_answer(self, state: State, end: int, depth: int) -> bool:
        rival = state.step.seat
        for move in self._ordered(state, rival):
            if self._is_stopped(self._play(state, move), end, depth + 1):
                self._decisive[rival, move] += 1
                self._answers[position_key(state, self.seat)] = move
                return True
        return False

    def _play(self, state: State, move: Move) -> State:
        self.positions_used += 1
        return super()._play(state, move)


def _size(bid: Move) -> int:
    return sum(bid.amounts)
