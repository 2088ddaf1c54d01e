"""A reason as plain data, and putting it into words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tek.rules.model.faction import Source
from tek.rules.model.moves import BOOST, PASS, Move
from tek.rules.model.state import State
from tek.rules.phases.actions import action_of
from tek.rules.phases.war import current, saving_boost
from tek.words.narration import Narrator

_PASS_BUTTONS = {"retreat": "button.stay", "boost": "war.concede"}


class Reason(NamedTuple):
    """The name of a phrase, and what fills its slots. A `rival` or a `name` is a seat's number."""

    key: str
    values: dict[str, "Value"]


Value = int | str | Source | list[Move] | Reason | tuple[Reason, ...]


def because(key: str, **values: Value) -> Reason:
    return Reason(f"coach.{key}", values)


def margin(sure: int, beaten: int) -> Reason:
    """How the side that is sure to win a war stands against the other."""
    return because("margin" if sure > beaten else "margin_on_tie", number=sure, theirs=beaten)


def say_reason(narrator: Narrator, reason: Reason, state: State | None = None, you: int | None = None) -> str:
    """`state` is where any move that the reason names would be made. The seat `you` is called that, not by name."""
    values = {slot: _say_value(narrator, slot, value, state, you) for slot, value in reason.values.items()}
    return narrator.language.say(reason.key, **values)


def say_reasons(
    narrator: Narrator, reasons: Iterable[Reason], state: State | None = None, you: int | None = None
) -> str:
    return narrator.language.sentences(say_reason(narrator, reason, state, you) for reason in reasons)


def say_plan(narrator: Narrator, moves: Sequence[Move], state: State | None = None) -> str:
    """A move, or a choice and what follows it, in the words of the buttons that make it from `state`."""
    say = narrator.language.say
    first = moves[0]
    last = moves[-1]
    if first.verb == "choose" and last == PASS:
        return say("coach.move.pass_on", action=say(f"action.{first.word}"))
    if first != last and action_of(last) != first.word:
        return say("coach.move.instead", action=say(f"action.{first.word}"), move=narrator.move(last))
    if state and last == PASS and state.step.phase in _PASS_BUTTONS:
        return say(_PASS_BUTTONS[state.step.phase])
    if state and last == BOOST and (boost := saving_boost(state, current(state), state.seat(state.step.seat))):
        return say("war.boost", amounts=say(f"amount.{boost[0].effect.resource}", number=1))
    return narrator.move(last, state)


def _say_value(narrator: Narrator, slot: str, value: Value, state: State | None, you: int | None) -> int | str:
    if isinstance(value, Source):
        return narrator.ability(value)
    if isinstance(value, Reason):
        return say_reason(narrator, value, state)
    if isinstance(value, tuple):
        return narrator.language.say("list.comma").join(say_reason(narrator, each, state) for each in value)
    if isinstance(value, list):
        return say_plan(narrator, value, state)
    if slot in ("rival", "name"):
        return narrator.language.say("coach.you") if value == you else narrator.name(int(value))
    if slot in ("action", "resource"):
        return narrator.language.say(f"{slot}.{value}")
    return value
