"""Choosing the rivals for a fair match."""

import random
from collections.abc import Iterable

from tek.content.rival import Rival
from tek.profile.rating import NEWCOMER, Rating, chance


def fair_rivals(rating: Rating, rivals: Iterable[Rival], count: int, rng: random.Random) -> list[Rival]:
    """So many different rivals at the player's level. Until a rated game has been played, they are the gentlest."""
    left = sorted(rivals, key=lambda rival: (rival.rating, rival.id))
    if rating == NEWCOMER:
        return left[:count]
    chosen = []
    for _ in range(count):
        chosen.append(_fair_rival(rating.value, left, rng))
        left.remove(chosen[-1])
    return chosen


def _fair_rival(level: float, weakest_first: list[Rival], rng: random.Random) -> Rival:
    """The next one down or the next one up, drawn so that the chance of beating whichever comes is even."""
    below = [rival for rival in weakest_first if rival.rating <= level]
    above = [rival for rival in weakest_first if rival.rating > level]
    if not below:
        return above[0]
    if not above:
        return below[-1]
    advantage = chance(level, below[-1].rating) - 0.5
    handicap = 0.5 - chance(level, above[0].rating)
    return rng.choices([below[-1], above[0]], weights=[handicap, advantage])[0]
