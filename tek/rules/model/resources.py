"""Food, ore and mana, and amounts of them."""

from typing import Literal, NamedTuple, get_args

Resource = Literal["food", "ore", "mana"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)


class Amounts(NamedTuple):
    """So much of each resource: a town, a hand, a price or a harvest."""

    food: int = 0
    ore: int = 0
    mana: int = 0

    def of(self, resource: str) -> int:
        amount: int = getattr(self, resource)
        return amount

    @property
    def kinds(self) -> int:
        """How many of the three resources there is any of."""
        return len(self) - self.count(0)


NOTHING = Amounts()


def only(resource: str, amount: int) -> Amounts:
    """So much of one resource, and none of the others."""
    if resource == "food":
        return Amounts(amount, 0, 0)
    if resource == "ore":
        return Amounts(0, amount, 0)
    return Amounts(0, 0, amount)


def tally(names: list[str]) -> Amounts:
    """How often each resource is named. Other words are passed over."""
    return Amounts(names.count("food"), names.count("ore"), names.count("mana"))


def plus(a: Amounts, b: Amounts) -> Amounts:
    return Amounts(a.food + b.food, a.ore + b.ore, a.mana + b.mana)


def minus(a: Amounts, b: Amounts) -> Amounts:
    return Amounts(a.food - b.food, a.ore - b.ore, a.mana - b.mana)


def times(amounts: Amounts, factor: int) -> Amounts:
    return Amounts(amounts.food * factor, amounts.ore * factor, amounts.mana * factor)


def least(a: Amounts, b: Amounts) -> Amounts:
    return Amounts(min(a.food, b.food), min(a.ore, b.ore), min(a.mana, b.mana))


def capped(amounts: Amounts, limit: int) -> Amounts:
    return Amounts(min(amounts.food, limit), min(amounts.ore, limit), min(amounts.mana, limit))


def within(most: Amounts) -> list[Amounts]:
    """Every handful that can be made from `most`, the empty one first."""
    return [
        Amounts(food, ore, mana)
        for food in range(most.food + 1)
        for ore in range(most.ore + 1)
        for mana in range(most.mana + 1)
    ]
