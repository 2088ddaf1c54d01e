"""What a faction card offers, read from its effects alone, so that a mod's faction is understood like any other."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tek.rules.abilities.places import PLACES
from tek.rules.abilities.standing_effects import Cost, Reach, Score, Spread
from tek.rules.abilities.triggered_effects import Gain, Triggered
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.rules.model.state import Seat, State


class Talents(NamedTuple):
    kinds: tuple[tuple[str, ...], ...]  # for each magic level, the kinds of effect held, next, and to come
    places: tuple[str, ...]  # those that the effects name, such as "coast"
    scores: tuple[Power[Score], ...]
    sets_prices: bool  # whether it can change what a rival pays


def talents(state: State, seat: Seat) -> Talents:
    powers: list[Power[Any]] = list(dict.fromkeys(seat.powers_at[MAGIC_LEVELS]))
    effects = [power.effect for power in powers]
    return Talents(
        kinds=tuple(tuple(_kinds(powers, magic)) for magic in range(MAGIC_LEVELS + 1)),
        places=tuple(sorted({place for effect in effects for place in _places(effect) if place in PLACES})),
        scores=tuple(power for power in powers if isinstance(power.effect, Score)),
        sets_prices=any(isinstance(effect, Cost) and effect.who != "me" for effect in effects),
    )


def _kinds(powers: list[Power[Any]], magic: int) -> Iterator[str]:
    for power in powers:
        level = power.loans[0].source.level if power.loans else power.source.level
        when = "held" if level <= magic else "next" if level == magic + 1 else "later"
        yield from (f"{when} {kind}" for kind in _describe(power.effect))


def _describe(effect: Effect) -> list[str]:
    name = type(effect).__name__.lower()
    if isinstance(effect, Cost):
        return [f"cost of {action}" if effect.who == "me" else "cost for rivals" for action in effect.action]
    if isinstance(effect, Triggered):
        tokens = ["tokens"] if isinstance(effect, Gain) and effect.tokens else []
        return [*[f"{name} on {when}" for when in effect.when], *tokens]
    return [name]


def _places(effect: Effect) -> Iterator[str]:
    counts = [count for condition in effect.conditions for count in (condition.left, condition.right)]
    yield from (count.qualifier for count in (*counts, getattr(effect, "per", None)) if count)
    if isinstance(effect, Reach):
        yield effect.origin.text
    if isinstance(effect, (Reach, Spread)):
        yield effect.to.text
    if isinstance(effect, Gain) and effect.yields:
        yield effect.yields.text
