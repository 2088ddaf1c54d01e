"""The event being acted out: meeples hop, resources fly, markers drop."""

import math
from collections.abc import Callable, Sequence

from tek.rules.model.events import Event, Kind
from tek.rules.model.resources import RESOURCES, Amounts, only
from tek.ui.art.shapes import Point
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import CENTRE
from tek.ui.kit.geometry import Box, between
from tek.ui.kit.theme import CREAM, MAGIC, RED, TEAL
from tek.ui.table import pieces, tower_card
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import CardPlace

STAGGER = 0.35  # the share of a flight over which its pieces set off
Flight = tuple[str, Point, Point]


def draw(context: DrawContext, still: bool) -> None:
    """With `still`, each event is a picture of its outcome rather than a movement."""
    event = context.event
    if event and event.kind in _ACTS:
        _ACTS[event.kind](context, event, _STILLS.get(event.kind, 1) if still else min(1, context.share))


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def _home(context: DrawContext, seat: int) -> CardPlace:
    return context.layout.cards[str(seat)]


def _each(amounts: Amounts) -> list[str]:
    return [name for name, amount in zip(RESOURCES, amounts, strict=True) for _ in range(amount)]


def _fly(context: DrawContext, flights: Sequence[Flight], share: float) -> None:
    for n, (icon, start, end) in enumerate(flights):
        own = (share - STAGGER * n / len(flights)) / (1 - STAGGER)
        if 0 < own < 1:
            x, y = between(start, end, ease(own))
            context.ui.icon(icon, (x, y - 46 * math.sin(math.pi * own)), 46)


def _pay(context: DrawContext, event: Event, to: Point, share: float) -> None:
    home = _home(context, event.seat)
    _fly(context, [(name, home.counter(name).centre, to) for name in _each(event.amounts)], share)


def _receive(context: DrawContext, seat: int, amounts: Amounts, source: Point, share: float) -> None:
    _fly(context, [(name, source, _home(context, seat).counter(name).centre) for name in _each(amounts)], share)


def _sparkle(context: DrawContext, at: Point, share: float) -> None:
    for n in range(6) if 0 < share < 1 else ():
        angle, reach = n * math.tau / 6 + share, 16 + 54 * ease(share)
        context.ui.icon(
            "sparkle", (at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)), 34, alpha=1 - share**2
        )


def _arrivals(context: DrawContext, region: str, count: int) -> list[Point]:
    return context.layout.slots(region, len(context.state.holders.get(region, ())) + count)[-count:]


def _hop(context: DrawContext, event: Event, share: float) -> None:
    size, hops = context.layout.meeple_size(event.region), 1 if event.kind == "quest" else 2
    starts, ends = _arrivals(context, event.origin, event.number), _arrivals(context, event.region, event.number)
    for start, end in zip(starts, ends, strict=True):
        x, y = between(start, end, ease(share))
        pieces.shadow(context.ui, (x, y), size)
        pieces.meeple(context.ui, event.seat, (x, y - 110 / hops**1.5 * abs(math.sin(hops * math.pi * share))), size)


def _fall(share: float) -> float:
    """The height of something dropped, which bounces once."""
    return 1 - (share / 0.7) ** 2 if share < 0.7 else 0.12 * math.sin(math.pi * (share - 0.7) / 0.3)


def _appear(context: DrawContext, event: Event, share: float) -> None:
    size = context.layout.meeple_size(event.region)
    _pay(context, event, context.layout.anchor(event.region), share * 1.4)
    for x, y in _arrivals(context, event.region, 1 if event.kind == "expand" else event.number):
        pieces.shadow(context.ui, (x, y), size)
        pieces.meeple(context.ui, event.seat, (x, y - 90 * _fall(share)), size, alpha=min(1, share * 3))


def _die(context: DrawContext, event: Event, share: float) -> None:
    size = context.layout.meeple_size(event.region)
    for x, y in _arrivals(context, event.region, event.number):
        pieces.meeple(context.ui, event.seat, (x, y), size, share > 0.15, 1 - ease(share))
        context.ui.icon("skull", (x, y - 70 * ease(share)), 48, alpha=math.sin(math.pi * share))


def _collect(context: DrawContext, event: Event, share: float) -> None:
    regions, home, flights = context.state.board.regions, _home(context, event.seat), []
    for index, name in enumerate(RESOURCES):
        fields = [
            region for region in sorted(set(context.state.seat(event.seat).meeples)) if regions[region].crop == index
        ]
        flights += [
            (name, context.layout.anchor(at), home.counter(name).centre) for at in fields[: event.amounts[index]]
        ]
    _fly(context, flights, share)


def _gain(context: DrawContext, event: Event, share: float) -> None:
    source = _home(context, event.other).town if event.other else _home(context, event.seat).land
    _receive(context, event.seat, event.amounts, source.centre, share)


def _spend(context: DrawContext, event: Event, share: float) -> None:
    _pay(
        context,
        event,
        context.layout.anchor(event.region) if event.region else _home(context, event.seat).land.centre,
        share,
    )


def _trade(context: DrawContext, event: Event, share: float) -> None:
    market = context.layout.action("trade").at(36, 33)
    _pay(context, event, market, 2 * share)
    _receive(context, event.seat, only(event.name, event.number), market, 2 * share - 1)


def _build(context: DrawContext, event: Event, share: float) -> None:
    at = tower_card.token_place(context, event.seat, event.number)
    _pay(context, event, at, share * 1.8)
    _sparkle(context, at, 2.5 * share - 1.5)


def _research(context: DrawContext, event: Event, share: float) -> None:
    at = _home(context, event.seat).counter("magic").centre
    _pay(context, event, at, share * 2)
    _sparkle(context, at, 2 * share - 1)


def _mark(context: DrawContext, event: Event, share: float) -> None:
    x, y = context.layout.marker(event.name)
    context.ui.icon("marker", (x, y - 70 * _fall(share)), 54, alpha=min(1, share * 3))


def _clear(context: DrawContext, event: Event, share: float) -> None:
    for action in context.state.markers:
        x, y = context.layout.marker(action)
        context.ui.icon("marker", (x + 70 * ease(share), y - 30 * ease(share)), 54, alpha=1 - ease(share))


def _presence(share: float) -> float:
    return max(0, min(1, share * 7, (1 - share) * 7))


def _ability(context: DrawContext, event: Event, share: float) -> None:
    land = _home(context, event.seat).land
    box = Box.around(land.at(land.w / 2, 40), min(330, land.w - 70), 44)
    ornaments.ribbon(context.ui, box, MAGIC, _presence(share))
    words = context.narrator.ability(event.name, event.number)
    context.ui.text(words, box.inset(12, 7), 25, CREAM, "title", CENTRE, may_cut=True, alpha=_presence(share) * 0.99)
    _sparkle(context, _home(context, event.seat).crest, share)


def _proclaim(context: DrawContext, event: Event, share: float) -> None:
    ui, alpha = context.ui, _presence(share)
    box = Box.around(context.layout.strip.centre, 1020, 76)
    icon = {"war": "swords", "alliance": "peace", "betrayal": "dagger", "ending": "hourglass"}[event.kind]
    ornaments.ribbon(ui, box, TEAL if event.kind == "alliance" else RED, alpha)
    ui.icon(icon, box.at(52, 38), 60, alpha=alpha)
    ui.text(context.narrator.event(event), box.part(96, 10, -24, -10), 30, CREAM, "title", CENTRE, alpha=alpha * 0.99)


_ACTS: dict[Kind, Callable[[DrawContext, Event, float], None]] = {
    "patrol": _hop,
    "quest": _hop,
    "retreat": _hop,
    "settle": _appear,
    "expand": _appear,
    "place": _appear,
    "death": _die,
    "collect": _collect,
    "take": _gain,
    "gain": _gain,
    "steal": _gain,
    "lose": _spend,
    "conquer": _spend,
    "trade": _trade,
    "build": _build,
    "research": _research,
    "choose": _mark,
    "clear": _clear,
    "ability": _ability,
    "war": _proclaim,
    "alliance": _proclaim,
    "betrayal": _proclaim,
    "ending": _proclaim,
}
_STILLS = {kind: 0.5 for kind, act in _ACTS.items() if act in (_ability, _proclaim, _die)}
