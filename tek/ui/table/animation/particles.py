"""The small things that cross the table in an animation: resources in flight, and sparkles."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tek.rules.model.resources import RESOURCES, Amounts
from tek.ui.art.shapes import Point
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import between
from tek.ui.table.animation.easing import arc, during, ease
from tek.ui.table.draw_context import DrawContext

STAGGER = 0.35  # the share of an animation over which its flights set off
FLIGHT_HEIGHT = 46
RESOURCE_SIZE = 46

SPARKLES = 6
SPARKLE_SIZE = 34
SPARKLE_START = 16  # from the middle
SPARKLE_TRAVEL = 54


class Flight(NamedTuple):
    """One resource on its way."""

    resource: str
    start: Point
    end: Point


def fly(ui: Canvas, flights: Sequence[Flight], share: float) -> None:
    for index, flight in enumerate(flights):
        sets_off = STAGGER * index / len(flights)
        flown = during(share, sets_off, sets_off + 1 - STAGGER)
        if 0 < flown < 1:
            x, y = between(flight.start, flight.end, ease(flown))
            ui.icon(flight.resource, (x, y - FLIGHT_HEIGHT * arc(flown)), RESOURCE_SIZE)


def pay(context: DrawContext, seat: int, amounts: Amounts, to: Point, share: float) -> None:
    """Resources fly out of a seat's town."""
    home = context.layout.home(seat)
    fly(context.ui, [Flight(name, home.counter(name).centre, to) for name in _one_by_one(amounts)], share)


def receive(context: DrawContext, seat: int, amounts: Amounts, source: Point, share: float) -> None:
    """Resources fly into a seat's town."""
    home = context.layout.home(seat)
    fly(context.ui, [Flight(name, source, home.counter(name).centre) for name in _one_by_one(amounts)], share)


def sparkle(ui: Canvas, at: Point, share: float) -> None:
    if not 0 < share < 1:
        return
    x, y = at
    reach = SPARKLE_START + SPARKLE_TRAVEL * ease(share)
    for index in range(SPARKLES):
        angle = index * math.tau / SPARKLES + share
        ui.icon("sparkle", (x + reach * math.cos(angle), y + reach * math.sin(angle)), SPARKLE_SIZE, alpha=1 - share**2)


def _one_by_one(amounts: Amounts) -> list[str]:
    return [name for name, amount in zip(RESOURCES, amounts, strict=True) for _ in range(amount)]
