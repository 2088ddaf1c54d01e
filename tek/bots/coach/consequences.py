"""What a plan means for the rivals: who is blocked, who can follow, who gets the clear card, and what they can take."""

from collections.abc import Iterator

from tek.bots.coach import openings
from tek.bots.coach.change import Change
from tek.bots.coach.openings import Bargain
from tek.bots.coach.wording import Reason, because
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH
from tek.rules.phases import actions, turn


def consequences(change: Change) -> Iterator[Reason]:
    """The weightiest first."""
    for kind in (_spoils, _blocked, _followers, _last_marker, _exposure):
        yield from kind(change)


def next_move(change: Change) -> Iterator[Reason]:
    """What the next seat to choose can buy, which can be said of almost any turn."""
    if not change.is_play or change.after.step.phase != "turn":
        return
    chooser = change.after.step.seat
    if chooser == change.seat:
        yield because("you_next")
    elif bargain := openings.best_bargain(change.after, chooser):
        yield because("next_buys", rival=chooser, action=bargain.action, number=bargain.points)
    else:
        yield because("next_idle", rival=chooser)


def follower_bargains(change: Change) -> list[Bargain]:
    """What the rivals who are about to follow the plan's action can score by it, the most first."""
    after = change.after
    steps = [step for step in (after.step, *after.agenda) if step.phase == "follow" and step.seat != change.seat]
    found = [bargain for step in steps if (bargain := openings.bargain(after, step.seat, step.action))]
    return sorted(found, key=lambda bargain: -bargain.points)


def _spoils(change: Change) -> Iterator[Reason]:
    war = change.after.war
    if not war or change.before.war or war.attacker != change.seat or war.kind != "invasion":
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
    state = change.after
    action = change.marker
    if state.rules.following or action not in GROWTH or action not in state.markers or not change.is_play:
        return
    rivals = state.rivals(state.seat(change.seat))
    bargains = [bargain for rival in rivals if (bargain := openings.bargain(state, rival.number, action))]
    if bargain := max(bargains, key=lambda each: each.points, default=None):
        yield because("blocks_points", rival=bargain.seat, action=action, number=bargain.points)
    elif able := [rival for rival in rivals if actions.can_perform(state, rival, action)]:
        yield because("blocks", rival=able[0].number, action=action)


def _followers(change: Change) -> Iterator[Reason]:
    state = change.after
    action = change.marker
    if not state.rules.following or action not in GROWTH or state.step.phase != "follow":
        return
    bargains = follower_bargains(change)
    if len(bargains) > 1:
        yield because("several_follow", rival=bargains[0].seat, action=action, number=len(bargains))
    elif bargains:
        yield because("one_follows", rival=bargains[0].seat, action=bargains[0].action, number=bargains[0].points)
    elif not any(actions.can_perform(state, rival, action) for rival in state.rivals(state.seat(change.seat))):
        yield because("nobody_follows", action=action)


def _last_marker(change: Change) -> Iterator[Reason]:
    before = change.before
    after = change.after
    if before.step.phase != "turn" or not change.is_play:
        return
    markers_left = after.markers_left
    if change.clears_card and not after.ending:
        chooser = openings.next_chooser(after)
        if bargain := openings.best_bargain(after, chooser):
            yield because("clears_for", rival=chooser, action=bargain.action, number=bargain.points)
        else:
            yield because("clears_safely", rival=chooser)
    elif markers_left == 1 and change.move.verb == "collect":
        yield _why_not_the_last_marker(change)
    elif markers_left == 1 and change.marker and _gets_next_clear_card(change):
        yield because("leaves_last", rival=after.step.seat)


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
    if bargain and bargain != openings.best_bargain(change.after, chooser):
        return because("withholds_card", rival=chooser, action=bargain.action, number=bargain.points)
    return because("keeps_markers")


def _exposure(change: Change) -> Iterator[Reason]:
    raiders = [raid.rival for raid in change.raids_before]
    for raid in change.raids_after:
        if raid.rival not in raiders:
            yield because("exposes", rival=raid.rival, region=raid.region, theirs=raid.attack, number=raid.defence)
