"""The event being acted out: meeples hop, resources fly, markers drop."""

from collections.abc import Callable
from typing import NamedTuple

from tek.rules.model.events import Event, Kind
from tek.rules.model.resources import RESOURCES, only
from tek.ui.art.shapes import Point
from tek.ui.kit.geometry import between
from tek.ui.table import announcements, particles, pieces, tower_card
from tek.ui.table.action_card import MARKER_SIZE
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.easing import arc, during, ease, fade_in, fall
from tek.ui.table.particles import Flight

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

    draw: Callable[[DrawContext, Event, float], None]
    still_at: float = 1  # the moment that stands for it when motion is reduced


def draw(context: DrawContext, still: bool) -> None:
    """With `still`, each event is a picture of its outcome rather than a movement."""
    event = context.event
    if event and (animation := _ANIMATIONS.get(event.kind)):
        animation.draw(context, event, animation.still_at if still else min(1, context.share))


# ---- Meeples


def _free_slots(context: DrawContext, region: str, count: int) -> list[Point]:
    """Where so many meeples would stand, beside those that are in the region."""
    present = len(context.state.holders.get(region, ()))
    return context.layout.slots(region, present + count)[present:]


def _hop(context: DrawContext, event: Event, share: float) -> None:
    size = context.layout.meeple_size(event.region)
    height = LEAP_HEIGHT * arc(share) if event.kind == "quest" else STEP_HEIGHT * abs(arc(STEPS * share))
    starts = _free_slots(context, event.origin, event.number)
    ends = _free_slots(context, event.region, event.number)
    for start, end in zip(starts, ends, strict=True):
        x, y = between(start, end, ease(share))
        pieces.shadow(context.ui, (x, y), size)
        pieces.meeple(context.ui, event.seat, (x, y - height), size)


def _drop_meeples(context: DrawContext, seat: int, region: str, count: int, share: float) -> None:
    size = context.layout.meeple_size(region)
    for x, y in _free_slots(context, region, count):
        pieces.shadow(context.ui, (x, y), size)
        pieces.meeple(context.ui, seat, (x, y - MEEPLE_DROP * fall(share)), size, alpha=fade_in(share))


def _settle(context: DrawContext, event: Event, share: float) -> None:
    _drop_meeples(context, event.seat, event.region, event.number, share)


def _expand(context: DrawContext, event: Event, share: float) -> None:
    at = context.layout.anchor(event.region)
    particles.pay(context, event.seat, event.amounts, at, during(share, 0, MEEPLE_PAID_FOR))
    _drop_meeples(context, event.seat, event.region, 1, share)


def _die(context: DrawContext, event: Event, share: float) -> None:
    size = context.layout.meeple_size(event.region)
    for x, y in _free_slots(context, event.region, event.number):
        pieces.meeple(context.ui, event.seat, (x, y), size, lying=share > FALLS_OVER, alpha=1 - ease(share))
        context.ui.icon("skull", (x, y - SKULL_RISE * ease(share)), SKULL_SIZE, alpha=arc(share))


# ---- Resources


def _collect(context: DrawContext, event: Event, share: float) -> None:
    """Each resource flies from a region that yields it."""
    regions = context.state.board.regions
    held = sorted(set(context.state.seat(event.seat).meeples))
    home = context.layout.home(event.seat)
    flights = []
    for resource, amount in zip(RESOURCES, event.amounts, strict=True):
        fields = [region for region in held if regions[region].ground.yields == resource]
        for field in fields[:amount]:
            flights.append(Flight(resource, context.layout.anchor(field), home.counter(resource).centre))
    particles.fly(context.ui, flights, share)


def _gain(context: DrawContext, event: Event, share: float) -> None:
    particles.receive(context, event.seat, event.amounts, context.layout.home(event.seat).land.centre, share)


def _steal(context: DrawContext, event: Event, share: float) -> None:
    particles.receive(context, event.seat, event.amounts, context.layout.home(event.other).town.centre, share)


def _lose(context: DrawContext, event: Event, share: float) -> None:
    particles.pay(context, event.seat, event.amounts, context.layout.home(event.seat).land.centre, share)


def _conquer(context: DrawContext, event: Event, share: float) -> None:
    particles.pay(context, event.seat, event.amounts, context.layout.anchor(event.region), share)


def _trade(context: DrawContext, event: Event, share: float) -> None:
    market = context.layout.action_icon("trade")
    particles.pay(context, event.seat, event.amounts, market, during(share, 0, HALFWAY))
    particles.receive(context, event.seat, only(event.name, event.number), market, during(share, HALFWAY, 1))


def _build(context: DrawContext, event: Event, share: float) -> None:
    at = tower_card.token_place(context, event.seat, event.number)
    particles.pay(context, event.seat, event.amounts, at, during(share, 0, STOREY_PAID_FOR))
    particles.sparkle(context.ui, at, during(share, STOREY_SPARKLES, 1))


def _research(context: DrawContext, event: Event, share: float) -> None:
    at = context.layout.home(event.seat).counter("magic").centre
    particles.pay(context, event.seat, event.amounts, at, during(share, 0, HALFWAY))
    particles.sparkle(context.ui, at, during(share, HALFWAY, 1))


# ---- Markers


def _drop_marker(context: DrawContext, event: Event, share: float) -> None:
    x, y = context.layout.marker(event.name)
    context.ui.icon("marker", (x, y - MARKER_DROP * fall(share)), MARKER_SIZE, alpha=fade_in(share))


def _sweep_markers(context: DrawContext, event: Event, share: float) -> None:
    across, down = MARKER_SWEEP
    gone = ease(share)
    for action in context.state.markers:
        x, y = context.layout.marker(action)
        context.ui.icon("marker", (x + across * gone, y + down * gone), MARKER_SIZE, alpha=1 - gone)


_ANIMATIONS: dict[Kind, Animation] = {
    "patrol": Animation(_hop),
    "quest": Animation(_hop),
    "retreat": Animation(_hop),
    "settle": Animation(_settle),
    "place": Animation(_settle),
    "expand": Animation(_expand),
    "death": Animation(_die, still_at=HALFWAY),
    "collect": Animation(_collect),
    "take": Animation(_gain),
    "gain": Animation(_gain),
    "steal": Animation(_steal),
    "lose": Animation(_lose),
    "conquer": Animation(_conquer),
    "trade": Animation(_trade),
    "build": Animation(_build),
    "research": Animation(_research),
    "choose": Animation(_drop_marker),
    "clear": Animation(_sweep_markers),
    "ability": Animation(announcements.ability, still_at=HALFWAY),
    "war": Animation(announcements.news, still_at=HALFWAY),
    "alliance": Animation(announcements.news, still_at=HALFWAY),
    "betrayal": Animation(announcements.news, still_at=HALFWAY),
    "ending": Animation(announcements.news, still_at=HALFWAY),
}
