"""Food, ore and mana, and amounts of them."""

from functools import cache
from typing import Literal, get_args

Resource = Literal["food", "ore", "mana"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
INDEX: dict[str, int] = {name: index for index, name in enumerate(RESOURCES)}

Amounts = tuple[int, int, int]
NOTHING: Amounts = (0, 0, 0)


def only(resource: str, amount: int) -> Amounts:
    """So much of one resource, and none of the others."""
    if resource == "food":
        return (amount, 0, 0)
    return (0, amount, 0) if resource == "ore" else (0, 0, amount)


def plus(a: Amounts, b: Amounts) -> Amounts:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


def minus(a: Amounts, b: Amounts) -> Amounts:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def least(a: Amounts, b: Amounts) -> Amounts:
    return (a[0] if a[0] < b[0] else b[0], a[1] if a[1] < b[1] else b[1], a[2] if a[2] < b[2] else b[2])


def within(most: Amounts) -> list[Amounts]:
    """Every handful that can be made from `most`, the empty one first."""
    return [
        (food, ore, mana) for food in range(most[0] + 1) for ore in range(most[1] + 1) for mana in range(most[2] + 1)
    ]


@cache
def splits(total: int) -> tuple[Amounts, ...]:
    """Every way to take `total` resources."""
    return tuple((food, ore, total - food - ore) for food in range(total + 1) for ore in range(total - food + 1))
