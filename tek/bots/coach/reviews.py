"""Looking back on a game: how the chances went, and how well each person chose."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from tek.bots.coach import mistakes
from tek.bots.coach.chances import POSITIONS_A_SECOND, Chances
from tek.bots.coach.fights import Fight, cure, fights, remark, summary, waste
from tek.bots.coach.inquiry import SLIGHT, Inquiry
from tek.bots.coach.mistakes import BestMove, Kind, Mistake
from tek.bots.coach.wording import Reason
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases.war import current

COSTLY = 0.03  # of a win: a move that costs as much is a mistake

_FIRST_SHARE = 0.5  # of the effort, for a first look at every moment
_PROOFS_SHARE = 0.5  # on top, since the solver's positions are quicker
_MOST_EFFORT = 4000  # positions for one look
_SUSPECTS = 7  # for each person, the moves that are weighed again for seeming the worst
_CANDIDATES = 3  # and for seeming the best
_RIVALS_SUSPECTS = 3  # for all the bots together
_MOST_MISTAKES = 10  # that are explained
_LOOKS_TO_WEIGH = 3  # before a move, after it, and after the alternative

Progress = Callable[[float], None]


class Point(NamedTuple):
    """The chances at one moment of a game, and what was done next."""

    length: int  # moves played
    chances: Chances
    state: State
    played: tuple[Move, ...] = ()  # none for a war, or at the end
    better: tuple[Move, ...] = ()  # if the coach found a better move. Its cost is the fall to the next point.
    fault: Reason | None = None  # if that cost made it a mistake

    @property
    def turns(self) -> int:
        """That had ended."""
        return self.state.turns

    @property
    def seat(self) -> int:
        """That decided; nobody in a war or at the end."""
        return self.state.step.seat if self.played else 0

    @property
    def is_aftermath(self) -> bool:
        """Whether it only winds up the war before it."""
        return bool(self.played) and self.state.step.phase in ("boost", "retreat") and not self.fault

    @property
    def end(self) -> int:
        """How many moves had been played once the decision was made, or the two bids of the war."""
        return self.length + (len(self.played) or 2)


class WarNote(NamedTuple):
    """One of a person's wars. Each pair has that person's side first."""

    length: int  # moves played before its first bid
    turns: int
    region: str
    attacked: bool
    enemy: int
    winner: int | None
    bids: tuple[Move, Move]
    strengths: tuple[int, int]
    utmost: tuple[int, int]
    remark: Reason
    wasteful: bool


class Report(NamedTuple):
    """How one person played."""

    choices: int  # those that were judged: not forced, not bids, and not in a game as good as decided
    sound: int  # those of them that were no mistake
    mistakes: tuple[Mistake, ...]  # the costliest, in that order
    best_move: BestMove | None
    wars: tuple[WarNote, ...]
    war_summary: tuple[Reason, ...]
    cure: Reason | None  # for a habit in those wars

    @property
    def kinds(self) -> Counter[Kind]:
        """How many mistakes there were of each kind. A wasteful bid is one."""
        found = Counter(mistake.kind for mistake in self.mistakes if mistake.kind)
        found.update("war" for war in self.wars if war.wasteful)
        return found

    @property
    def advice(self) -> Reason | None:
        """Against the commonest kind of mistake."""
        return next((Reason(f"mistake.{kind}.advice", {}) for kind, _ in self.kinds.most_common(1)), None)


class Review(NamedTuple):
    """What the coach makes of a game."""

    points: tuple[Point, ...]
    reports: Mapping[int, Report]  # for each seat that a person plays

    def chances_at(self, length: int) -> Chances:
        """After so many moves. They change once a whole decision is made, or both bids."""
        return next((point for point in self.points if length < point.end), self.points[-1]).chances

    def decision_at(self, length: int) -> int | None:
        """The index of the point whose decision the last of so many moves belongs to."""
        spans = enumerate(self.points)
        return next((index for index, point in spans if point.played and point.length < length <= point.end), None)

    def after(self, index: int) -> int:
        """The index of the point that shows what came of a decision, or of a war with its boosts and retreats."""
        after = index + 1
        if not self.points[index].played:
            while self.points[after].is_aftermath:
                after += 1
        return after

    def swing(self, index: int, seat: int) -> float:
        """How a decision or a war changed a seat's chance."""
        return self.points[self.after(index)].chances[seat - 1] - self.points[index].chances[seat - 1]

    def decided_at(self) -> Point | None:
        """The point from which on one seat could always force the win, if that was before the last."""
        last = self.points[-1]
        if 1 not in last.chances:
            return None
        decided = None
        for point in reversed(self.points[:-1]):
            if point.chances != last.chances:
                break
            decided = point
        return decided


def review(game: Game, progress: Progress | None = None, seconds: float = 6.0) -> Review:
    """Every decision gets a first look, and those that stand out a longer one. `seconds` are a desktop computer's."""
    report = progress or (lambda _: None)
    inquiry = Inquiry(game)
    moments = inquiry.moments
    people = inquiry.people
    positions = seconds * POSITIONS_A_SECOND * 2 / len(game.players)  # each seat adds to the time that one takes
    late = [moment for moment in moments if inquiry.is_late(moment.state)]
    inquiry.proofs = _effort(positions * _PROOFS_SHARE, len(late))

    first_effort = _effort(positions * _FIRST_SHARE, 1.5 * len(moments))  # about half need a look at an alternative
    for done, index in enumerate(reversed(range(len(moments)))):  # what is proved of an ending helps before it
        report(_FIRST_SHARE * done / len(moments))
        inquiry.weigh(index, first_effort)

    jobs = (_SUSPECTS + _CANDIDATES) * len(people) + _RIVALS_SUSPECTS
    second_effort = max(first_effort, _effort(positions * (1 - _FIRST_SHARE), _LOOKS_TO_WEIGH * jobs))
    for done, index in enumerate(_standing_out(inquiry, people)):
        report(_FIRST_SHARE + (1 - _FIRST_SHARE) * done / jobs)
        inquiry.weigh(index, second_effort, even_if_best=True)

    chances, costs = inquiry.graph()
    points = tuple(_point(inquiry, index, chances[index], costs.get(index, 0)) for index in range(len(moments)))
    reports = {seat: _report(game, inquiry, seat) for seat in people}
    report(1.0)
    return Review(points, reports)


def _effort(positions: float, looks: float) -> float:
    return min(positions / max(1, looks), _MOST_EFFORT)


def _standing_out(inquiry: Inquiry, people: list[int]) -> Iterator[int]:
    """The moments to weigh again. Each is picked after the one before was weighed, which may have moved the blame."""
    weighed: set[int] = set()
    bots = [seat.number for seat in inquiry.moments[0].state.seats if seat.number not in people]
    for seat in people:
        leads = _leads(inquiry, seat)
        for index in sorted(leads, key=leads.__getitem__, reverse=True)[:_CANDIDATES]:
            weighed.add(index)
            yield index
    for seats, count in [(bots, _RIVALS_SUSPECTS), *[([seat], _SUSPECTS) for seat in people]]:
        for _ in range(count):
            _, costs = inquiry.graph()
            suspects = [index for index in costs if inquiry.moments[index].seat in seats and index not in weighed]
            if suspects:
                worst = max(suspects, key=costs.__getitem__)
                weighed.add(worst)
                yield worst


def _leads(inquiry: Inquiry, seat: int) -> dict[int, float]:
    """For each turn or follow in which a seat made the coach's own move, how far that seemed ahead of the next."""
    leads = {}
    for index, moment in enumerate(inquiry.moments):
        if moment.seat == seat and moment.played and moment.state.step.phase in ("turn", "follow"):
            first = inquiry.looks[index].plans[0]
            if first.moves == moment.played and (second := inquiry.runner_up(index)):
                leads[index] = first.values[seat - 1] - second.values[seat - 1]
    return leads


def _point(inquiry: Inquiry, index: int, chances: Chances, cost: float) -> Point:
    moment = inquiry.moments[index]
    better = inquiry.alternatives[index].plan.moves if cost else ()
    fault = mistakes.fault_of(inquiry, index, cost) if cost >= COSTLY else None
    return Point(moment.length, chances, moment.state, moment.played, better, fault)


def _report(game: Game, inquiry: Inquiry, seat: int) -> Report:
    chances, costs = inquiry.graph()
    own = [index for index, moment in enumerate(inquiry.moments) if moment.seat == seat and moment.played]
    costly = sorted((index for index in own if costs.get(index, 0) >= COSTLY), key=lambda index: -costs[index])
    undecided = [index for index in own if COSTLY < chances[index][seat - 1] < 1 - COSTLY]
    choices = {*costly, *[index for index in undecided if len(inquiry.looks[index].plans) > 1]}
    gains = {
        index: -inquiry.alternatives[index].edge
        for index in own
        if index in inquiry.alternatives and inquiry.moments[index].state.step.phase in ("turn", "follow")
    }
    best = max(gains, key=gains.__getitem__, default=None)
    wars = fights(game, seat)
    return Report(
        choices=len(choices),
        sound=len(choices) - len(costly),
        mistakes=tuple(mistakes.mistake(inquiry, index, costs[index]) for index in costly[:_MOST_MISTAKES]),
        best_move=mistakes.best_move(inquiry, best) if best is not None and gains[best] >= SLIGHT else None,
        wars=tuple(map(_war_note, wars)),
        war_summary=tuple(summary(wars)),
        cure=cure(wars),
    )


def _war_note(fight: Fight) -> WarNote:
    war = current(fight.state)
    me = fight.bidder
    enemy = me.enemy
    wasted = waste(fight)
    return WarNote(
        length=fight.length,
        turns=fight.state.turns,
        region=war.regions[0],
        attacked=war.attacker == fight.seat,
        enemy=fight.enemy,
        winner=fight.winner,
        bids=(fight.bid, fight.their_bid),
        strengths=(me.strength(fight.bid), enemy.strength(fight.their_bid)),
        utmost=(me.utmost, enemy.utmost),
        remark=wasted or remark(fight),
        wasteful=wasted is not None,
    )
