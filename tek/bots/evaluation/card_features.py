"""What a faction card offers, read from its effects alone, so that a mod's faction is understood like any other."""

from collections.abc import Iterator
from typing import NamedTuple

from tek.rules.abilities.places import PLACES, Place
from tek.rules.abilities.standing_effects import Cost, Score
from tek.rules.abilities.triggered_effects import Gain, Triggered
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.state import Seat


class CardFeatures(NamedTuple):
    """What the bots make of a seat's abilities. It does not change during a game."""

    kinds: tuple[tuple[str, ...], ...]  # for each magic level, the kinds of effect held, next, and to come
    places: tuple[str, ...]  # those that the effects name, such as "coast"
    scores_to_come: tuple[tuple[Power[Score], ...], ...]  # for each magic level


def card_features(seat: Seat) -> CardFeatures:
    powers = list(seat.powers_at[-1])
    scores = seat.powers_at[-1].of(Score)
    levels = range(len(seat.powers_at))
    places = {place for power in powers for place in places_named(power.effect)}
    return CardFeatures(
        kinds=tuple(tuple(_kinds(powers, magic)) for magic in levels),
        places=tuple(sorted(places - {"anywhere"})),
        scores_to_come=tuple(tuple(power for power in scores if _level(power) > magic) for magic in levels),
    )


def places_named(effect: Effect) -> Iterator[str]:
    yield from (count.qualifier for count in effect.counts() if count.qualifier in PLACES)
    yield from (value.text for value in vars(effect).values() if isinstance(value, Place))


def _level(power: Power[Effect]) -> int:
    """The magic level at which a seat gets an effect."""
    return power.loans[0].source.level if power.loans else power.source.level


def _kinds(powers: list[Power[Effect]], magic: int) -> Iterator[str]:
    for power in powers:
        if _level(power) <= magic:
            when = "held"
        elif _level(power) == magic + 1:
            when = "next"
        else:
            when = "later"
        yield from (f"{when} {kind}" for kind in _describe(power.effect))


def _describe(effect: Effect) -> Iterator[str]:
    """These words are keys in the networks' files."""
    name = effect.key.replace("_", "")
    if isinstance(effect, Cost):
        yield from (f"cost of {action}" if effect.who == "me" else "cost for rivals" for action in effect.action)
    elif isinstance(effect, Triggered):
        yield from (f"{name} on {when}" for when in effect.when)
    else:
        yield name
    if isinstance(effect, Gain) and effect.tokens:
        yield "tokens"
