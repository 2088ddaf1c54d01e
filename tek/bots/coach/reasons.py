"""Why a plan is good, read from the difference that it makes."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from tek.bots.coach.wording import Reason, because
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.seat_features import PURCHASES
from tek.bots.planner import Plan
from tek.rules.model.events import AbilityUsed, Event
from tek.rules.model.resources import RESOURCES
from tek.rules.model.state import Seat, State
from tek.rules.phases import actions, costs, growth, scoring, strength, turn

_MOST_REASONS = 2


class Change(NamedTuple):
    evaluator: Evaluator
    before: State
    after: State
    plan: Plan
    events: list[Event]

    @property
    def seats(self) -> tuple[Seat, Seat]:
        """The seat that decides, before and after."""
        return self.before.seat(self.before.step.seat), self.after.seat(self.before.step.seat)


def reasons(evaluator: Evaluator, state: State, plan: Plan) -> tuple[Reason, ...]:
    """The weightiest one or two. The first kinds in `_KINDS` weigh most."""
    after, events = state, []
    for move in plan.moves:
        after = turn.preview(after, move)
        events += after.events
    change = Change(evaluator, state, plan.state, plan, events)
    found = (reason for kind in _KINDS for reason in islice(kind(change), 1))
    chance = because("chance", percent=round(100 * evaluator.chances(plan.state)[state.step.seat - 1]))
    return tuple(islice(found, _MOST_REASONS)) or (chance,)


def _ending(change: Change) -> Iterator[Reason]:
    ahead = change.seats[0].number in scoring.result(change.after).winners
    if ahead and change.after.step.phase == "over":
        yield because("wins")
    elif ahead and change.after.ending and not change.before.ending:
        yield because("triggers_end")
    elif ahead and change.before.ending and len(change.after.markers) > len(change.before.markers):
        yield because("hurries_end")


def _war(change: Change) -> Iterator[Reason]:
    war, (before, after), verb = change.after.war, change.seats, change.plan.moves[0].verb
    if verb == "boost":
        yield because("boosts")
    elif verb == "retreat":
        yield because("retreats")
    elif verb == "pass" and change.before.step.phase in ("boost", "retreat"):
        yield because("too_dear")
    elif war and war.attacker == after.number and not change.before.war:
        rival = war.defender
        mine, theirs = (strength.utmost(strength.side(change.after, war, seat)) for seat in (after.number, rival))
        key = "outmatches" if mine > theirs else "may_ally" if war.peace and len(change.after.seats) > 2 else "drains"
        yield because(key, rival=rival, number=mine, theirs=theirs)
    elif verb == "betray":
        yield because("frees", rival=change.plan.moves[0].seat)
    elif after.stats.neutrals_beaten > before.stats.neutrals_beaten:
        yield because("conquers")


def _points(change: Change) -> Iterator[Reason]:
    before, after = change.seats
    gained = scoring.score(change.after, after) - scoring.score(change.before, before)
    if after.magic > before.magic:
        yield because("learns", faction=after.faction.id, level=after.magic, number=gained)
    elif gained > 0 and change.before.step.phase != "settle" and not change.after.war:
        yield because("scores", number=gained)


def _income(change: Change) -> Iterator[Reason]:
    index = change.before.step.seat - 1
    before, after = (change.evaluator.describe(state)[0][index].land for state in (change.before, change.after))
    for crop, resource in enumerate(RESOURCES):
        if after[crop] > before[crop]:
            yield because("yields", resource=resource, number=after[crop])
    if after.free_income > before.free_income:
        yield because("yields_any")
    if after.lone_meeples and not before.lone_meeples:
        yield because("makes_room")


def _marker(change: Change) -> Iterator[Reason]:
    (seat, _), move, state = change.seats, change.plan.moves[0], change.before
    if move.verb != "choose" or move.word not in PURCHASES:
        return
    able = [rival for rival in state.rivals(seat) if actions.can_perform(state, rival, move.word)]
    if state.rules.following and not able:
        yield because("nobody_follows", action=move.word)
    elif not state.rules.following and able and move.word in change.after.markers:
        yield because("blocks", action=move.word, rival=able[0].number)


def _means(change: Change) -> Iterator[Reason]:
    before, after = change.seats
    lacks = [
        (costs.bill(change.after, after, purchase), costs.bill(change.before, before, purchase).short, purchase)
        for purchase in PURCHASES
        if costs.next_level(after, purchase) <= growth.top(change.after.rules, purchase)
    ]
    for bill, lacked, purchase in sorted(lacks, key=lambda lack: (lack[0].short, -lack[0].price)):
        if bill.short < lacked and not bill.short:
            yield because("affords", action=purchase)
        elif bill.short < lacked:
            yield because("nears", action=purchase, number=bill.short, resource=bill.resource)
    for bill, _, purchase in lacks:
        if change.plan.moves[-1].verb == "trade" and change.plan.moves[-1].word == bill.resource:
            yield because("stocks", action=purchase, resource=bill.resource)


def _safety(change: Change) -> Iterator[Reason]:
    journey, (_, after) = change.plan.moves[-1], change.seats
    if journey.verb in ("patrol", "quest") and not change.after.war:
        owners = change.after.holders.get(journey.region, ())
        if len(owners) >= change.after.rules.region_all_meeples:
            yield because("shelters")
        elif set(owners) & set(after.allies):
            yield because("joins_ally", rival=next(owner for owner in owners if owner != after.number))


def _ability(change: Change) -> Iterator[Reason]:
    for event in change.events:
        if isinstance(event, AbilityUsed) and event.seat == change.before.step.seat:
            yield because("uses", faction=event.source.faction, level=event.source.level)


def _patience(change: Change) -> Iterator[Reason]:
    state, (before, after) = change.before, change.seats
    last_marker = state.step.phase == "turn" and len(state.markers) == state.rules.markers - 1
    if last_marker and change.plan.moves[0].verb == "collect":
        yield because("delays_end" if state.ending else "keeps_markers")
    if (gained := sum(after.town) - sum(before.town)) > 0:
        yield because("gathers", number=gained)
    if last_marker and change.plan.moves[0].verb == "choose" and not change.after.ending:
        yield because("clears")
    if change.plan.moves[-1].verb == "stand":
        yield because("stands")
    if change.plan.moves[0].verb == "choose" and change.plan.moves[-1].verb == "pass":
        yield because("harmless", action=change.plan.moves[0].word)


_KINDS: tuple[Callable[[Change], Iterator[Reason]], ...] = (
    _ending,
    _war,
    _points,
    _income,
    _marker,
    _means,
    _ability,
    _safety,
    _patience,
)
