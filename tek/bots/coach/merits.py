"""What a plan does for the seat that makes it."""

from collections.abc import Container, Iterator

from tek.bots.coach import openings
from tek.bots.coach.change import Change
from tek.bots.coach.wars import Bidder
from tek.bots.coach.wording import Reason, because, margin
from tek.rules.model.events import AbilityUsed
from tek.rules.model.faction import Source
from tek.rules.model.resources import RESOURCES, Amounts
from tek.rules.model.state import State
from tek.rules.phases import growth, scoring, town
from tek.rules.phases.war import can_ally


def merits(change: Change, unsaid: Container[Reason] = ()) -> Iterator[Reason]:
    """At most one of each kind, the weightiest first."""
    for kind in _merits_by_kind(change):
        if reason := next((each for each in kind if each not in unsaid), None):
            yield reason


def every_merit(change: Change) -> Iterator[Reason]:
    for kind in _merits_by_kind(change):
        yield from kind


def _merits_by_kind(change: Change) -> list[Iterator[Reason]]:
    return [kind(change) for kind in (_ending, _war, _points, _defence, _income, _ability, _company)]


def small_merits(change: Change) -> Iterator[Reason]:
    """For a plan of which nothing better can be said."""
    if change.move.verb == "stand":
        yield because("stands")
    if change.marker and change.move.verb == "pass":
        yield because("must_mark")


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
    verb = change.move.verb
    if verb == "boost" and change.moved.step.phase != "boost":
        yield because("boosts")
    elif verb == "retreat":
        yield because("retreats")
    elif verb == "pass" and change.before.step.phase in ("boost", "retreat"):
        yield because("too_dear")
    elif change.attacks:
        yield from _attack(change)
    elif verb == "betray":
        yield because("frees", rival=change.move.seat)
    elif verb in (*openings.JOURNEYS, "pay") and after.stats.neutrals_beaten > before.stats.neutrals_beaten:
        yield because("conquers")


@openings.if_known
def _attack(change: Change) -> Iterator[Reason]:
    enemy = Bidder(change.after, change.seat).enemy
    if raid := openings.overpowering(change.after):
        yield because("outmatches", margin=margin(raid.attack, raid.defence))
    elif change.after.war and change.after.war.peace and can_ally(change.after):
        yield because("may_ally", rival=enemy.seat)
    elif not enemy.free_win():
        yield because("drains", rival=enemy.seat)


def _points(change: Change) -> Iterator[Reason]:
    before, after = change.seats
    if change.points <= 0 or change.before.step.phase == "settle" or change.after.war:
        return
    if after.magic > before.magic:
        yield because("learns", ability=Source(after.faction.id, after.magic), number=change.points)
    else:
        yield because("scores", number=change.points)


@openings.if_known
def _defence(change: Change) -> Iterator[Reason]:
    """A marker is no defence, since the card will clear. So every action is tried."""
    raiders = [raid.rival for raid in change.raids_after]
    for raid in change.raids_before:
        is_held = raid.region in change.after.seat(change.seat).meeples
        if is_held and raid.rival not in raiders and not openings.raid_on(change.after, raid.rival, raid.region):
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
    if before.meeples and _has_room(change.after, change.seat) and not _has_room(change.before, change.seat):
        yield because("makes_room")


def _has_room(state: State, seat: int) -> bool:
    """Whether it could Expand with a full town."""
    table = openings.acting(state, seat, "expand")
    limit = state.rules.town_limit
    table.seat(seat).town = Amounts(limit, limit, limit)
    return any(growth.expansions(table, table.seat(seat)))


def _ability(change: Change) -> Iterator[Reason]:
    for event in change.moved.events:
        if isinstance(event, AbilityUsed) and event.seat == change.seat:
            yield because("uses", ability=event.source)


def _company(change: Change) -> Iterator[Reason]:
    after = change.after
    region = change.move.region
    if change.move.verb not in openings.JOURNEYS or after.war:
        return
    me = after.seat(change.seat)
    owners = after.holders.get(region, ())
    if allies := [owner for owner in owners if owner in me.allies]:
        yield because("joins_ally", rival=allies[0])
    elif len(owners) >= after.rules.region_all_meeples and not any(
        any(openings.attacks(after, rival.number, region)) for rival in after.rivals(me)
    ):
        yield because("shelters")
