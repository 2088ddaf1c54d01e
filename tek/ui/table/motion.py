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
from tek.ui.table.draw_context import Sight
from tek.ui.table.layout import CardPlace

STAGGER = 0.35  # the share of a flight over which its pieces set off
Flight = tuple[str, Point, Point]


def draw(sight: Sight, still: bool) -> None:
    """With `still`, each event is a picture of its outcome rather than a movement."""
    event = sight.event
    if event and event.kind in _ACTS:
        _ACTS[event.kind](sight, event, _STILLS.get(event.kind, 1) if still else min(1, sight.share))


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def _home(sight: Sight, seat: int) -> CardPlace:
    return sight.layout.cards[str(seat)]


def _each(amounts: Amounts) -> list[str]:
    return [name for name, amount in zip(RESOURCES, amounts, strict=True) for _ in range(amount)]


def _fly(sight: Sight, flights: Sequence[Flight], share: float) -> None:
    for n, (icon, start, end) in enumerate(flights):
        own = (share - STAGGER * n / len(flights)) / (1 - STAGGER)
        if 0 < own < 1:
            x, y = between(start, end, ease(own))
            sight.ui.icon(icon, (x, y - 46 * math.sin(math.pi * own)), 46)


def _pay(sight: Sight, event: Event, to: Point, share: float) -> None:
    home = _home(sight, event.seat)
    _fly(sight, [(name, home.counter(name).centre, to) for name in _each(event.amounts)], share)


def _receive(sight: Sight, seat: int, amounts: Amounts, source: Point, share: float) -> None:
    _fly(sight, [(name, source, _home(sight, seat).counter(name).centre) for name in _each(amounts)], share)


def _sparkle(sight: Sight, at: Point, share: float) -> None:
    for n in range(6) if 0 < share < 1 else ():
        angle, reach = n * math.tau / 6 + share, 16 + 54 * ease(share)
        sight.ui.icon(
            "sparkle", (at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)), 34, alpha=1 - share**2
        )


def _arrivals(sight: Sight, region: str, count: int) -> list[Point]:
    return sight.layout.slots(region, len(sight.state.holders.get(region, ())) + count)[-count:]


def _hop(sight: Sight, event: Event, share: float) -> None:
    size, hops = sight.layout.meeple_size(event.region), 1 if event.kind == "quest" else 2
    starts, ends = _arrivals(sight, event.origin, event.number), _arrivals(sight, event.region, event.number)
    for start, end in zip(starts, ends, strict=True):
        x, y = between(start, end, ease(share))
        pieces.shadow(sight.ui, (x, y), size)
        pieces.meeple(sight.ui, event.seat, (x, y - 110 / hops**1.5 * abs(math.sin(hops * math.pi * share))), size)


def _fall(share: float) -> float:
    """The height of something dropped, which bounces once."""
    return 1 - (share / 0.7) ** 2 if share < 0.7 else 0.12 * math.sin(math.pi * (share - 0.7) / 0.3)


def _appear(sight: Sight, event: Event, share: float) -> None:
    size = sight.layout.meeple_size(event.region)
    _pay(sight, event, sight.layout.anchor(event.region), share * 1.4)
    for x, y in _arrivals(sight, event.region, 1 if event.kind == "expand" else event.number):
        pieces.shadow(sight.ui, (x, y), size)
        pieces.meeple(sight.ui, event.seat, (x, y - 90 * _fall(share)), size, alpha=min(1, share * 3))


def _die(sight: Sight, event: Event, share: float) -> None:
    size = sight.layout.meeple_size(event.region)
    for x, y in _arrivals(sight, event.region, event.number):
        pieces.meeple(sight.ui, event.seat, (x, y), size, share > 0.15, 1 - ease(share))
        sight.ui.icon("skull", (x, y - 70 * ease(share)), 48, alpha=math.sin(math.pi * share))


def _collect(sight: Sight, event: Event, share: float) -> None:
    regions, home, flights = sight.state.board.regions, _home(sight, event.seat), []
    for index, name in enumerate(RESOURCES):
        fields = [
            region for region in sorted(set(sight.state.seat(event.seat).meeples)) if regions[region].crop == index
        ]
        flights += [(name, sight.layout.anchor(at), home.counter(name).centre) for at in fields[: event.amounts[index]]]
    _fly(sight, flights, share)


def _gain(sight: Sight, event: Event, share: float) -> None:
    source = _home(sight, event.other).town if event.other else _home(sight, event.seat).land
    _receive(sight, event.seat, event.amounts, source.centre, share)


def _spend(sight: Sight, event: Event, share: float) -> None:
    _pay(
        sight, event, sight.layout.anchor(event.region) if event.region else _home(sight, event.seat).land.centre, share
    )


def _trade(sight: Sight, event: Event, share: float) -> None:
    market = sight.layout.action("trade").at(36, 33)
    _pay(sight, event, market, 2 * share)
    _receive(sight, event.seat, only(event.name, event.number), market, 2 * share - 1)


def _build(sight: Sight, event: Event, share: float) -> None:
    at = tower_card.place(sight, event.seat, event.number)
    _pay(sight, event, at, share * 1.8)
    _sparkle(sight, at, 2.5 * share - 1.5)


def _research(sight: Sight, event: Event, share: float) -> None:
    at = _home(sight, event.seat).counter("magic").centre
    _pay(sight, event, at, share * 2)
    _sparkle(sight, at, 2 * share - 1)


def _mark(sight: Sight, event: Event, share: float) -> None:
    x, y = sight.layout.marker(event.name)
    sight.ui.icon("marker", (x, y - 70 * _fall(share)), 54, alpha=min(1, share * 3))


def _clear(sight: Sight, event: Event, share: float) -> None:
    for action in sight.state.markers:
        x, y = sight.layout.marker(action)
        sight.ui.icon("marker", (x + 70 * ease(share), y - 30 * ease(share)), 54, alpha=1 - ease(share))


def _presence(share: float) -> float:
    return max(0, min(1, share * 7, (1 - share) * 7))


def _ability(sight: Sight, event: Event, share: float) -> None:
    land = _home(sight, event.seat).land
    box = Box.around(land.at(land.w / 2, 40), min(330, land.w - 70), 44)
    ornaments.ribbon(sight.ui, box, MAGIC, _presence(share))
    words = sight.narrator.ability(event.name, event.number)
    sight.ui.text(words, box.inset(12, 7), 25, CREAM, "title", CENTRE, may_cut=True, alpha=_presence(share) * 0.99)
    _sparkle(sight, _home(sight, event.seat).crest, share)


def _proclaim(sight: Sight, event: Event, share: float) -> None:
    ui, alpha = sight.ui, _presence(share)
    box = Box.around(sight.layout.strip.centre, 1020, 76)
    icon = {"war": "swords", "alliance": "peace", "betrayal": "dagger", "ending": "hourglass"}[event.kind]
    ornaments.ribbon(ui, box, TEAL if event.kind == "alliance" else RED, alpha)
    ui.icon(icon, box.at(52, 38), 60, alpha=alpha)
    ui.text(sight.narrator.event(event), box.part(96, 10, -24, -10), 30, CREAM, "title", CENTRE, alpha=alpha * 0.99)


_ACTS: dict[Kind, Callable[[Sight, Event, float], None]] = {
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
