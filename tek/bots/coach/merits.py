"""What a plan does for the seat that makes it."""

from collections.abc import Container, Iterator

from tek.bots.coach import openings
from tek.bots.coach.change import Change
from tek.bots.coach.wording import Reason, because
from tek.rules.model.events import AbilityUsed
from tek.rules.model.faction import Source
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH, Purchase
from tek.rules.model.state import State
from tek.rules.phases import actions, costs, growth, scoring, strength, town
from tek.rules.phases.war import can_ally

_NEARLY = 3  # the most resources that a purchase may lack and be called near


def merits(change: Change, unsaid: Container[Reason] = ()) -> Iterator[Reason]:
    """At most one of each kind, the weightiest first."""
    for kind in _merits_by_kind(change):
        if reason := next((each for each in kind if each not in unsaid), None):
            yield reason


def every_merit(change: Change) -> Iterator[Reason]:
    for kind in _merits_by_kind(change):
        yield from kind


def _merits_by_kind(change: Change) -> list[Iterator[Reason]]:
    return [kind(change) for kind in (_ending, _war, _points, _defence, _income, _means, _ability, _company)]


def small_merits(change: Change) -> Iterator[Reason]:
    """For a plan of which nothing better can be said."""
    before, after = change.seats
    if change.move.verb == "stand":
        yield because("stands")
    if change.marker and change.move.verb == "pass":
        yield because("harmless", action=change.marker)
    if (gained := sum(after.town) - sum(before.town)) > 0:
        yield because("gathers", number=gained)
    if change.clears_card and not change.after.ending:
        yield because("clears")


def _ending(change: Change) -> Iterator[Reason]:
    if scoring.result(change.after).winners != (change.seat,):
        return
    if change.moved.step.phase == "over":
        yield because("wins")
    elif change.after.ending and not change.before.ending:
        yield because("triggers_end")
    elif change.before.ending and change.marker:
        yield because("hurries_end")


def _war(change: Change) -> Iterator[Reason]:
    before, after = change.seats
    war = change.after.war
    verb = change.move.verb
    if verb == "boost":
        yield because("boosts")
    elif verb == "retreat":
        yield because("retreats")
    elif verb == "pass" and change.before.step.phase in ("boost", "retreat"):
        yield because("too_dear")
    elif war and war.attacker == change.seat and not change.before.war:
        mine, theirs = (strength.utmost(strength.side(change.after, war, seat)) for seat in war.sides)
        if mine > theirs:
            yield because("outmatches", rival=war.defender, number=mine, theirs=theirs)
        elif war.peace and can_ally(change.after):
            yield because("may_ally", rival=war.defender)
        else:
            yield because("drains", rival=war.defender)
    elif verb == "betray":
        yield because("frees", rival=change.move.seat)
    elif after.stats.neutrals_beaten > before.stats.neutrals_beaten:
        yield because("conquers")


def _points(change: Change) -> Iterator[Reason]:
    before, after = change.seats
    if after.magic > before.magic:
        yield because("learns", ability=Source(after.faction.id, after.magic), number=change.points)
    elif change.points > 0 and change.before.step.phase != "settle" and not change.after.war:
        yield because("scores", number=change.points)


def _defence(change: Change) -> Iterator[Reason]:
    raiders = [raid.rival for raid in change.raids_after]
    for raid in change.raids_before:
        if raid.rival not in raiders and not openings.is_possible(change.after, raid, change.seat):
            yield because("guards", rival=raid.rival, region=raid.region)


def _income(change: Change) -> Iterator[Reason]:
    before, after = change.seats
    if change.after.war or change.before.step.phase == "take":
        return
    old = town.harvest(change.before, before)
    new = town.harvest(change.after, after)
    for resource in RESOURCES:
        if new.crops.of(resource) > old.crops.of(resource):
            yield because("yields", resource=resource, number=new.crops.of(resource))
    if new.chosen > old.chosen:
        yield because("yields_any")
    if before.meeples and _has_lone_meeple(after.meeples) and not _has_lone_meeple(before.meeples):
        yield because("makes_room")


def _has_lone_meeple(meeples: tuple[str, ...]) -> bool:
    return any(meeples.count(region) == 1 for region in meeples)


def _means(change: Change) -> Iterator[Reason]:
    before, after = change.seats
    bills = {
        purchase: costs.bill(change.after, after, purchase) for purchase in purchases_left(change.after, after.number)
    }
    nearest_first = sorted(bills, key=lambda purchase: (bills[purchase].short, -bills[purchase].price))
    for purchase in nearest_first:
        bill = bills[purchase]
        if bill.short > _NEARLY or bill.short >= costs.bill(change.before, before, purchase).short:
            continue
        if bill.short:
            yield because("nears", action=purchase, number=bill.short, resource=bill.resource)
        elif purchase not in openings.open_actions(change.after, change.seat):
            yield because("affords_later", action=purchase)
        elif bargain := openings.bargain(change.after, change.seat, purchase):
            yield because("affords_points", action=purchase, number=bargain.points)
        elif actions.can_perform(change.after, after, purchase):
            yield because("affords", action=purchase)
    for purchase in nearest_first:
        resource = bills[purchase].resource
        if change.move.verb in ("trade", "gain") and after.town.of(resource) > before.town.of(resource):
            yield because("stocks", action=purchase, resource=resource)


def purchases_left(state: State, seat: int) -> list[Purchase]:
    """Those in which a seat has not reached the top."""
    levels = {purchase: costs.next_level(state.seat(seat), purchase) for purchase in GROWTH}
    return [purchase for purchase, level in levels.items() if level <= growth.top(state.rules, purchase)]


def _ability(change: Change) -> Iterator[Reason]:
    for event in change.moved.events:
        if isinstance(event, AbilityUsed) and event.seat == change.seat:
            yield because("uses", ability=event.source)


def _company(change: Change) -> Iterator[Reason]:
    if change.move.verb not in openings.JOURNEYS or change.after.war:
        return
    owners = change.after.holders.get(change.move.region, ())
    allies = [owner for owner in owners if owner in change.after.seat(change.seat).allies]
    if allies:
        yield because("joins_ally", rival=allies[0])
    elif len(owners) >= change.after.rules.region_all_meeples:
        yield because("shelters")
