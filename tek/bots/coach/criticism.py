"""What was wrong with a move, read from what it allowed that a better one would not have."""

from collections.abc import Iterator
from itertools import chain

from tek.bots.coach import openings
from tek.bots.coach.change import Change
from tek.bots.coach.consequences import follower_bargains
from tek.bots.coach.openings import Raid
from tek.bots.coach.wars import Bidder
from tek.bots.coach.wording import Reason, because, margin
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH
from tek.rules.phases import costs, growth, town


def criticism(played: Change, better: Change) -> Reason:
    """The weightiest difference between the two."""
    return next(faults(played, better), because("fault.subtle", name=played.seat))


def faults(played: Change, better: Change) -> Iterator[Reason]:
    for kind in (_lost_cause, _gift_to_follower, _gift, _points, _exposure, _missed_raid, _shortage, _income, _thrift):
        yield from kind(played, better)


def _lost_cause(played: Change, better: Change) -> Iterator[Reason]:
    if played.attacks:
        me = Bidder(played.after, played.seat)
        enemy = me.enemy
        if enemy.can_be_sure():
            yield because("fault.outmatched", rival=enemy.seat, margin=margin(enemy.utmost, me.utmost))


def _gift_to_follower(played: Change, better: Change) -> Iterator[Reason]:
    if not played.marker:
        return
    avoidable = [each for each in follower_bargains(played) if each not in follower_bargains(better)]
    for bargain in avoidable:
        if bargain.points >= played.points:
            yield because("fault.followed", rival=bargain.seat, action=bargain.action, number=bargain.points)


def _gift(played: Change, better: Change) -> Iterator[Reason]:
    chooser = played.next_turn
    if played.before.step.phase != "turn" or not chooser or better.next_turn != chooser:
        return
    given = openings.best_bargain(played.after, chooser)
    anyway = openings.best_bargain(better.after, chooser)
    if given and given.points > (anyway.points if anyway else 0):
        key = "fault.cleared" if played.clears_card else "fault.unblocked"
        yield because(key, rival=chooser, action=given.action, number=given.points)


def _points(played: Change, better: Change) -> Iterator[Reason]:
    if better.points > played.points and not better.after.war and not played.after.war:
        yield because("fault.points", number=better.points - played.points)


@openings.if_known
def _exposure(played: Change, better: Change) -> Iterator[Reason]:
    raiders = [raid.rival for raid in better.raids_after]
    for raid in played.raids_after:
        if better.is_play and raid.rival not in raiders:
            yield because(
                "fault.exposed", rival=raid.rival, region=raid.region, margin=margin(raid.attack, raid.defence)
            )


@openings.if_known
def _missed_raid(played: Change, better: Change) -> Iterator[Reason]:
    for victim, raid in chain(_raids_declined(played, better), _raids_forgone(played, better)):
        yield because("fault.missed_raid", rival=victim, region=raid.region, margin=margin(raid.attack, raid.defence))


def _raids_declined(played: Change, better: Change) -> Iterator[tuple[int, Raid]]:
    """The better move is itself an attack that is sure to win."""
    war = better.after.war
    if not war or not better.attacks or played.after.war:
        return
    if raid := openings.overpowering(better.after):
        yield war.defender, raid


def _raids_forgone(played: Change, better: Change) -> Iterator[tuple[int, Raid]]:
    """The better move prepares one, for a seat that chooses next. A rival who moved first could arm or flee."""
    seat = played.seat
    if not played.is_play or not better.is_play or not better.after.step.asks("turn", seat):
        return
    for rival in better.after.rivals(better.after.seat(seat)):
        for raid in openings.raids(better.after, rival.number):
            if raid.rival == seat and not openings.raid_on(played.after, seat, raid.region):
                yield rival.number, raid


def _shortage(played: Change, better: Change) -> Iterator[Reason]:
    seat = played.seat
    for purchase in GROWTH:
        if played.move.verb == purchase or growth.is_at_top(played.after.rules, played.after.seat(seat), purchase):
            continue
        bill = costs.bill(played.after, played.after.seat(seat), purchase)
        if bill.short and purchase in [each.action for each in openings.bargains(better.after, seat, purchase)]:
            yield because("fault.short", name=seat, action=purchase, number=bill.short, resource=bill.resource)


def _income(played: Change, better: Change) -> Iterator[Reason]:
    if better.after.war or played.after.war:
        return
    had, missed = (town.harvest(each.after, each.after.seat(each.seat)).crops for each in (played, better))
    for resource in RESOURCES:
        shortfall = missed.of(resource) - had.of(resource)
        if shortfall > 0:
            yield because("fault.income", name=played.seat, resource=resource, number=shortfall)


def _thrift(played: Change, better: Change) -> Iterator[Reason]:
    if better.after.war:  # its bid is still to be paid
        return
    had, missed = (sum(each.after.seat(each.seat).town) for each in (played, better))
    if missed > had and played.points > better.points:
        yield because("fault.hasty", name=played.seat, number=missed - had)
    elif missed > had:
        yield because("fault.poorer", name=played.seat, number=missed - had)
