"""The event being acted out: meeples hop, resources fly, markers drop."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tek.rules.model import events
from tek.rules.model.events import Event
from tek.rules.model.resources import RESOURCES
from tek.ui.art.shapes import Point
from tek.ui.kit.geometry import between
from tek.ui.table import pieces
from tek.ui.table.animation import announcements, particles
from tek.ui.table.animation.easing import arc, during, ease, fade_in, fall
from tek.ui.table.animation.particles import Flight
from tek.ui.table.cards import tower_card
from tek.ui.table.cards.action_card import MARKER_SIZE
from tek.ui.table.draw_context import DrawContext, travellers

LEAP_HEIGHT = 110  # of a Quest
STEP_HEIGHT = 38.89  # of each hop of a shorter move
STEPS = 2
MEEPLE_DROP = 90
MARKER_DROP = 70
MARKER_SWEEP = (70, -30)
SKULL_RISE = 70
SKULL_SIZE = 48

# Moments, as shares of an animation
HALFWAY = 0.5
FALLS_OVER = 0.15
MEEPLE_PAID_FOR = 1 / 1.4
STOREY_PAID_FOR = 1 / 1.8
STOREY_SPARKLES = 0.6


class Animation(NamedTuple):
    """How one kind of event is acted out."""

    draw: Callable[[DrawContext, Any, float], None]  # it takes the class of event that it is listed under
    still_at: float = 1  # the moment that stands for it when motion is reduced


def draw(context: DrawContext, still: bool) -> None:
    """With `still`, each event is a picture of its outcome rather than a movement."""
    event = context.event
    if event and (animation := _ANIMATIONS.get(type(event))):
        animation.draw(context, event, animation.still_at if still else min(1, context.share))


# ---- Meeples


def _free_slots(context: DrawContext, region: str, count: int) -> list[Point]:
    """Where so many meeples would stand, beside those that are in the region."""
    present = len(context.owners_in(region))
    return context.layout.slots(region, present + count)[present:]


def _hop(context: DrawContext, event: events.Journey | events.Retreated, share: float) -> None:
    size = context.layout.meeple_size(event.region)
    meeples = travellers(event)
    height = LEAP_HEIGHT * arc(share) if isinstance(event, events.Quested) else STEP_HEIGHT * abs(arc(STEPS * share))
    starts = _free_slots(context, event.origin, meeples)
    ends = _free_slots(context, event.region, meeples)
    for start, end in zip(starts, ends, strict=True):
        x, y = between(start, end, ease(share))
        pieces.shadow(context.ui, (x, y), size)
        pieces.meeple(context.ui, event.seat, (x, y - height), size)


def _drop_meeples(context: DrawContext, seat: int, region: str, count: int, share: float) -> None:
    size = context.layout.meeple_size(region)
    for x, y in _free_slots(context, region, count):
        pieces.shadow(context.ui, (x, y), size)
        pieces.meeple(context.ui, seat, (x, y - MEEPLE_DROP * fall(share)), size, alpha=fade_in(share))


def _settle(context: DrawContext, event: events.Settled, share: float) -> None:
    _drop_meeples(context, event.seat, event.region, event.meeples, share)


def _place(context: DrawContext, event: events.Placed, share: float) -> None:
    _drop_meeples(context, event.seat, event.region, 1, share)


def _expand(context: DrawContext, event: events.Expanded, share: float) -> None:
    at = context.layout.anchor(event.region)
    particles.pay(context, event.seat, event.paid, at, during(share, 0, MEEPLE_PAID_FOR))
    _drop_meeples(context, event.seat, event.region, 1, share)


def _die(context: DrawContext, event: events.Died | events.MeepleGivenUp, share: float) -> None:
    size = context.layout.meeple_size(event.region)
    meeples = event.meeples if isinstance(event, events.Died) else 1
    for x, y in _free_slots(context, event.region, meeples):
        pieces.meeple(context.ui, event.seat, (x, y), size, lying=share > FALLS_OVER, alpha=1 - ease(share))
        context.ui.icon("skull", (x, y - SKULL_RISE * ease(share)), SKULL_SIZE, alpha=arc(share))


# ---- Resources


def _collect(context: DrawContext, event: events.Collected, share: float) -> None:
    """Each resource flies from a region that yields it."""
    regions = context.state.board.regions
    seat = context.state.seat(event.seat)
    held = sorted(set(seat.meeples))
    home = context.layout.home(event.seat)
    flights = []
    for resource, amount in zip(RESOURCES, event.gained, strict=True):
        fields = [region for region in held if seat.crop(regions[region]) == resource]
        for field in fields[:amount]:
            flights.append(Flight(resource, context.layout.anchor(field), home.counter(resource).centre))
    particles.fly(context.ui, flights, share)


def _gain(context: DrawContext, event: events.Income, share: float) -> None:
    particles.receive(context, event.seat, event.gained, context.layout.home(event.seat).land.centre, share)


def _steal(context: DrawContext, event: events.Stole, share: float) -> None:
    particles.receive(context, event.seat, event.loot, context.layout.home(event.victim).town.centre, share)


def _lose(context: DrawContext, event: events.Lost, share: float) -> None:
    particles.pay(context, event.seat, event.lost, context.layout.home(event.seat).land.centre, share)


def _pay_for_deed(context: DrawContext, event: events.DeedPaid, share: float) -> None:
    particles.pay(context, event.seat, event.paid, context.layout.home(event.seat).land.centre, share)


def _conquer(context: DrawContext, event: events.Conquered, share: float) -> None:
    particles.pay(context, event.seat, event.paid, context.layout.anchor(event.region), share)


def _trade(context: DrawContext, event: events.Traded, share: float) -> None:
    market = context.layout.action_icon("trade")
    particles.pay(context, event.seat, event.paid, market, during(share, 0, HALFWAY))
    particles.receive(context, event.seat, event.taken, market, during(share, HALFWAY, 1))


def _build(context: DrawContext, event: events.Built, share: float) -> None:
    at = tower_card.token_place(context, event.seat, event.level)
    particles.pay(context, event.seat, event.paid, at, during(share, 0, STOREY_PAID_FOR))
    particles.sparkle(context.ui, at, during(share, STOREY_SPARKLES, 1))


def _research(context: DrawContext, event: events.Researched, share: float) -> None:
    at = context.layout.home(event.seat).counter("magic").centre
    particles.pay(context, event.seat, event.paid, at, during(share, 0, HALFWAY))
    particles.sparkle(context.ui, at, during(share, HALFWAY, 1))


# ---- Markers


def _drop_marker(context: DrawContext, event: events.Chose, share: float) -> None:
    x, y = context.layout.marker(event.action)
    context.ui.icon("marker", (x, y - MARKER_DROP * fall(share)), MARKER_SIZE, alpha=fade_in(share))


def _sweep_markers(context: DrawContext, event: events.Cleared, share: float) -> None:
    across, down = MARKER_SWEEP
    gone = ease(share)
    for action in context.state.markers:
        x, y = context.layout.marker(action)
        context.ui.icon("marker", (x + across * gone, y + down * gone), MARKER_SIZE, alpha=1 - gone)


_ANIMATIONS: dict[type[Event], Animation] = {
    events.Patrolled: Animation(_hop),
    events.Quested: Animation(_hop),
    events.Retreated: Animation(_hop),
    events.Settled: Animation(_settle),
    events.Placed: Animation(_place),
    events.Expanded: Animation(_expand),
    events.Died: Animation(_die, still_at=HALFWAY),
    events.MeepleGivenUp: Animation(_die, still_at=HALFWAY),
    events.DeedPaid: Animation(_pay_for_deed),
    events.LevelLost: Animation(announcements.news, still_at=HALFWAY),
    events.Collected: Animation(_collect),
    events.Took: Animation(_gain),
    events.Gained: Animation(_gain),
    events.Stole: Animation(_steal),
    events.Lost: Animation(_lose),
    events.Conquered: Animation(_conquer),
    events.Traded: Animation(_trade),
    events.Built: Animation(_build),
    events.Researched: Animation(_research),
    events.Chose: Animation(_drop_marker),
    events.Cleared: Animation(_sweep_markers),
    events.AbilityUsed: Animation(announcements.ability, still_at=HALFWAY),
    events.WarBegan: Animation(announcements.news, still_at=HALFWAY),
    events.Allied: Animation(announcements.news, still_at=HALFWAY),
    events.Betrayed: Animation(announcements.news, still_at=HALFWAY),
    events.EndTriggered: Animation(announcements.news, still_at=HALFWAY),
}
