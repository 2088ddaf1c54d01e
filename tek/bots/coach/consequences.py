"""What a plan means for the rivals: who is blocked, who can follow, who gets the clear card, and what they can take."""

from collections.abc import Iterator

from tek.bots.coach import openings
from tek.bots.coach.change import Change
from tek.bots.coach.openings import Bargain
from tek.bots.coach.wording import Reason, because, margin
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH
from tek.rules.phases import actions, turn


def consequences(change: Change) -> Iterator[Reason]:
    """The weightiest first."""
    for kind in (_spoils, _blocked, _followers, _last_marker, _exposure):
        yield from kind(change)


def next_move(change: Change) -> Iterator[Reason]:
    if change.next_turn and (bargain := openings.best_bargain(change.after, change.next_turn)):
        yield because("next_buys", rival=bargain.seat, action=bargain.action, number=bargain.points)


def follower_bargains(change: Change) -> list[Bargain]:
    """What the rivals who are about to follow the plan's action can score by it, the most first."""
    after = change.after
    steps = [step for step in (after.step, *after.agenda) if step.phase == "follow" and step.seat != change.seat]
    found = [bargain for step in steps if (bargain := openings.bargain(after, step.seat, step.action))]
    return sorted(found, key=lambda bargain: -bargain.points)


def _spoils(change: Change) -> Iterator[Reason]:
    war = change.after.war
    if not war or not change.attacks or war.kind != "invasion":
        return
    region = change.after.board.regions[war.regions[0]]
    crop = change.after.seat(war.defender).crop(region)
    if crop in RESOURCES:
        yield because("spoils_crop", rival=war.defender, region=region.id, resource=crop)
    else:
        yield because("spoils", rival=war.defender, region=region.id)


def tactics(change: Change) -> Iterator[Reason]:
    """For a plan that scores nothing, the point may be the marker that it places, or the one that it does not."""
    if not change.points:
        yield from _blocked(change)
    if change.move.verb == "collect":
        yield from _last_marker(change)


def _blocked(change: Change) -> Iterator[Reason]:
    """An ability may let a rival make the same purchase by another action."""
    state = change.after
    if state.rules.following or change.marker not in state.markers or not change.is_play:
        return
    blocked = []
    for rival in state.rivals(state.seat(change.seat)):
        still_open = [each.action for each in openings.open_bargains(state, rival.number)]
        blocked += [
            each for each in openings.bargains(state, rival.number, change.marker) if each.action not in still_open
        ]
    if bargain := openings.best_of(blocked):
        yield because("blocks", rival=bargain.seat, action=bargain.action, number=bargain.points)


def _followers(change: Change) -> Iterator[Reason]:
    state = change.after
    action = change.marker
    if not state.rules.following or action not in GROWTH or state.step.phase != "follow":
        return
    rivals = state.rivals(state.seat(change.seat))
    able = [rival for rival in rivals if actions.can_perform(state, rival, action)]
    bargains = follower_bargains(change)
    if bargains:
        first = bargains[0]
        key = "only_one_follows" if len(able) == 1 < len(rivals) else "follows"
        yield because(key, rival=first.seat, action=first.action, number=first.points)
    elif not able and len(rivals) == 1:
        yield because("cannot_follow", rival=rivals[0].number, action=action)
    elif not able:
        yield because("nobody_follows", action=action)


def _last_marker(change: Change) -> Iterator[Reason]:
    after = change.after
    if change.before.step.phase != "turn" or not change.is_play:
        return
    if change.clears_card and not after.ending:
        chooser = openings.next_chooser(after)
        if change.next_turn and (bargain := openings.best_bargain(after, chooser)):
            yield because("clears_for", rival=chooser, action=bargain.action, number=bargain.points)
        elif change.next_turn:
            yield because("clears_safely", rival=chooser)
    elif after.markers_left == 1 and change.move.verb == "collect" and _could_mark(change):
        yield _why_not_the_last_marker(change)
    elif after.markers_left == 1 and change.marker and _gets_next_clear_card(change):
        yield because("leaves_last", rival=after.step.seat)


def _could_mark(change: Change) -> bool:
    return any(move.verb == "choose" for move in turn.legal_moves(change.before))


def _gets_next_clear_card(change: Change) -> bool:
    after = change.after
    return after.step.phase == "turn" and not after.ending and turn.next_active(after, card_is_full=True) == change.seat


def _why_not_the_last_marker(change: Change) -> Reason:
    if change.before.ending:
        return because("delays_end")
    cleared = change.before.copy()
    cleared.markers = ()
    chooser = turn.next_active(change.before, card_is_full=True)
    bargain = openings.best_bargain(cleared, chooser)
    if bargain and bargain not in openings.open_bargains(change.after, chooser):
        return because("withholds_card", rival=chooser, action=bargain.action, number=bargain.points)
    return because("keeps_markers", rival=chooser)


@openings.if_known
def _exposure(change: Change) -> Iterator[Reason]:
    raiders = [raid.rival for raid in change.raids_before]
    for raid in change.raids_after:
        if raid.rival not in raiders:
            yield because("exposes", rival=raid.rival, region=raid.region, margin=margin(raid.attack, raid.defence))
