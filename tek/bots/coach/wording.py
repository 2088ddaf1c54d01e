"""A reason as plain data, and putting it into words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tek.rules.model.faction import Source
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases.actions import action_of
from tek.words.narration import Narrator

Value = int | str | Source | list[Move]


class Reason(NamedTuple):
    """The name of a phrase, and what fills its slots. A `rival` is a seat's number."""

    key: str
    values: dict[str, Value]


def because(key: str, **values: Value) -> Reason:
    return Reason(f"coach.{key}", values)


def say_reason(narrator: Narrator, reason: Reason) -> str:
    values = {slot: _say_value(narrator, slot, value) for slot, value in reason.values.items()}
    return narrator.language.say(reason.key, **values)


def say_reasons(narrator: Narrator, reasons: Iterable[Reason]) -> str:
    return narrator.language.sentences(say_reason(narrator, reason) for reason in reasons)


def say_plan(narrator: Narrator, moves: Sequence[Move], state: State | None = None) -> str:
    """A move, or a choice and what follows it. The choice goes without saying if that performs it."""
    first = moves[0]
    last = moves[-1]
    if first == last or action_of(last) == first.word:
        return narrator.move(last, state)
    return narrator.language.say("hint.choose_then", choice=narrator.move(first), move=narrator.move(last))


def _say_value(narrator: Narrator, slot: str, value: Value) -> int | str:
    if isinstance(value, Source):
        return narrator.ability(value)
    if isinstance(value, list):
        return say_plan(narrator, value)
    if slot == "rival":
        return narrator.name(int(value))
    if slot in ("action", "resource"):
        return narrator.language.say(f"{slot}.{value}")
    return value
