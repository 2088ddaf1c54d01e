"""A reason as plain data, and putting it into words."""

from typing import NamedTuple

from tek.rules.model.faction import Source
from tek.words.narration import Narrator


class Reason(NamedTuple):
    """`key` names a phrase. Of the values, `rival` is a seat's number, and `faction` and `level` name an ability."""

    key: str
    values: dict[str, int | str]


def because(key: str, **values: int | str) -> Reason:
    return Reason(f"coach.{key}", values)


def say_reason(narrator: Narrator, reason: Reason) -> str:
    say, values = narrator.language.say, dict(reason.values)
    for slot in ("action", "resource"):
        if slot in values:
            values[slot] = say(f"{slot}.{values[slot]}")
    if "rival" in values:
        values["rival"] = narrator.name(int(values["rival"]))
    if "faction" in values:
        values["ability"] = narrator.ability(Source(str(values["faction"]), int(values["level"])))
    return say(reason.key, **values)
