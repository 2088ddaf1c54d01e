"""What was wrong with a move, read from what it allowed that a better one would not have."""

from collections.abc import Iterator
from itertools import chain

from tek.bots.coach import openings
from tek.bots.coach.change import Change
from tek.bots.coach.consequences import follower_bargains
from tek.bots.coach.merits import purchases_left
from tek.bots.coach.openings import Raid
from tek.bots.coach.wording import Reason, because
from tek.rules.model.resources import RESOURCES
from tek.rules.phases import costs, strength, town


def criticism(played: Change, better: Change) -> Reason:
    """The weightiest difference between the two."""
    kinds = (_lost_cause, _gift_to_follower, _gift, _points, _exposure, _missed_raid, _shortage, _income, _thrift)
    return next((reason for kind in kinds for reason in kind(played, better)), because("fault.subtle"))


def _lost_cause(played: Change, better: Change) -> Iterator[Reason]:
    war = played.after.war
    if war and not played.before.war and war.attacker == played.seat:
        mine, theirs = (strength.utmost(strength.side(played.after, war, seat)) for seat in war.sides)
        if theirs >= mine:
            yield because("fault.outmatched", rival=war.defender, number=mine, theirs=theirs)


def _gift_to_follower(played: Change, better: Change) -> Iterator[Reason]:
    if not played.marker:
        return
    avoidable = [each for each in follower_bargains(played) if each not in follower_bargains(better)]
    for bargain in avoidable:
        if bargain.points >= played.points:
            yield because("fault.followed", rival=bargain.seat, action=bargain.action, number=bargain.points)


def _gift(played: Change, better: Change) -> Iterator[Reason]:
    if played.before.step.phase != "turn" or not played.is_play or not better.is_play:
        return
    chooser = openings.next_chooser(played.after)
    given = openings.best_bargain(played.after, chooser)
    anyway = openings.best_bargain(better.after, chooser)
    if given and given.points > (anyway.points if anyway else 0):
        key = "fault.cleared" if played.clears_card else "fault.unblocked"
        yield because(key, rival=chooser, action=given.action, number=given.points)


def _points(played: Change, better: Change) -> Iterator[Reason]:
    if better.points > played.points and not better.after.war:
        yield because("fault.points", number=better.points - played.points)


def _exposure(played: Change, better: Change) -> Iterator[Reason]:
    raiders = [raid.rival for raid in better.raids_after]
    for raid in played.raids_after:
        if better.is_play and raid.rival not in raiders:
            yield because(
                "fault.exposed", rival=raid.rival, region=raid.region, theirs=raid.attack, number=raid.defence
            )


def _missed_raid(played: Change, better: Change) -> Iterator[Reason]:
    for victim, raid in chain(_raids_declined(played, better), _raids_forgone(played, better)):
        yield because("fault.missed_raid", rival=victim, region=raid.region, number=raid.attack, theirs=raid.defence)


def _raids_declined(played: Change, better: Change) -> Iterator[tuple[int, Raid]]:
    """The better move is itself an attack that is sure to win."""
    war = better.after.war
    if not war or war.attacker != better.seat or better.before.war or played.after.war:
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
            if raid.rival == seat and not openings.is_possible(played.after, raid, rival.number):
                yield rival.number, raid


def _shortage(played: Change, better: Change) -> Iterator[Reason]:
    seat = played.seat
    for purchase in purchases_left(played.after, seat):
        bill = costs.bill(played.after, played.after.seat(seat), purchase)
        if bill.short and played.move.verb != purchase and openings.bargain(better.after, seat, purchase):
            yield because("fault.short", action=purchase, number=bill.short, resource=bill.resource)


def _income(played: Change, better: Change) -> Iterator[Reason]:
    if better.after.war:
        return
    had, missed = (town.harvest(each.after, each.after.seat(each.seat)).crops for each in (played, better))
    for resource in RESOURCES:
        shortfall = missed.of(resource) - had.of(resource)
        if shortfall > 0:
            key = "fault.income" if sum(missed) > sum(had) else "fault.crop"
            yield because(key, resource=resource, number=shortfall)


def _thrift(played: Change, better: Change) -> Iterator[Reason]:
    if better.after.war:  # its bid is still to be paid
        return
    had, missed = (sum(each.after.seat(each.seat).town) for each in (played, better))
    if missed > had and played.points > better.points:
        yield because("fault.hasty")
    elif missed > had:
        yield because("fault.poorer", number=missed - had)
