"""The phrases after `if:` and `per:` in a faction file, such as `regions in forest >= 2`.

A phrase is matched word by word against the tables in `counts`. Nothing in it is ever run as code.
"""

import operator
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal, Self

from tek.rules.abilities.counts import COUNTS, PIECES, PLACES, Context, is_in

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_COMPARISON = re.compile(r"(<=|>=|!=|==?|<|>)")


class BadPhrase(ValueError):
    """`word` is none of the `choices` that may stand there; `what` says what they are."""

    def __init__(self, word: str, what: str, choices: Collection[str] = ()) -> None:
        super().__init__(word, what)
        self.word, self.what, self.choices = word, what, tuple(choices)


@dataclass(frozen=True, slots=True)
class Count:
    text: str
    form: Literal["number", "name", "in", "is", "rivals"]
    name: str
    detail: str = ""  # a place, or "more" or "less"
    their: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        words = text.lower().split()
        text, their = " ".join(words), words[:1] == ["their"]
        match words[their:]:
            case [number] if re.fullmatch("[0-9]{1,3}", number):
                return cls(text, "number", number)
            case [name]:
                return cls(text, "name", _known(name, "thing to count", COUNTS), their=their)
            case [name, "in", place]:
                return cls(text, "in", _known(name, "piece", PIECES), _known(place, "place", PLACES), their)
            case [name, "is", place]:
                return cls(
                    text, "is", _known(name, "region", ("here", "origin")), _known(place, "place", PLACES), their
                )
            case ["rivals", "with", "more" | "less" as which, name]:
                return cls(text, "rivals", _known(name, "thing to count", COUNTS), which, their)
        if not {"and", "or"}.isdisjoint(words):
            raise BadPhrase(text, "single phrase; for 'and' list the conditions, and for 'or' write the effect twice")
        if not {"+", "-", "*", "/"}.isdisjoint(words):
            raise BadPhrase(text, "single count; there is no arithmetic, so write an effect for each part")
        raise BadPhrase(text, "phrase like 'tower', 'regions in forest', 'here is coast' or 'rivals with less mana'")

    def of(self, moment: Context) -> int:
        if self.their:
            if moment.other is None:
                return 0
            moment = moment.between(moment.other, moment.me)
        match self.form:
            case "name":
                return COUNTS[self.name](moment)
            case "number":
                return int(self.name)
            case "in":
                return self._pieces(moment)
            case "is":
                return is_in(moment, moment.region if self.name == "here" else moment.origin, self.detail)
            case "rivals":
                return self._rivals(moment)

    def _pieces(self, moment: Context) -> int:
        place, regions = PLACES[self.detail], moment.state.board.regions
        looked_at, tally = PIECES[self.name]
        return tally([region for region in looked_at(moment) if place(moment, regions[region])])

    def _rivals(self, moment: Context) -> int:
        count, sign = COUNTS[self.name], 1 if self.detail == "more" else -1
        rivals = moment.state.rivals(moment.me)
        return sum(sign * (count(moment.between(rival, moment.other)) - count(moment)) > 0 for rival in rivals)


@dataclass(frozen=True, slots=True)
class Condition:
    """Two counts compared. A count on its own holds if it is above 0, and `not` turns either round."""

    text: str
    left: Count
    comparison: str = ">"
    right: Count | None = None
    negated: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        text = " ".join(text.lower().split())
        negated = text.startswith("not ")
        match _COMPARISON.split(text.removeprefix("not ")):
            case [count] if " is not " in count:
                return cls(text, Count.parse(count.replace(" is not ", " is ", 1)), negated=not negated)
            case [count]:
                return cls(text, Count.parse(count), negated=negated)
            case [left, comparison, right]:
                return cls(text, Count.parse(left), comparison.replace("==", "="), Count.parse(right), negated)
        raise BadPhrase(text, "condition with one comparison, like 'ore >= 5'")

    def holds(self, moment: Context) -> bool:
        right = self.right.of(moment) if self.right else 0
        return COMPARISONS[self.comparison](self.left.of(moment), right) != self.negated


@dataclass(frozen=True, slots=True)
class Where:
    """The name of a place."""

    text: str

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(_known(text.lower().strip(), "place", PLACES))

    def holds(self, moment: Context, region: str) -> bool:
        return is_in(moment, region, self.text)


def _known(word: str, what: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise BadPhrase(word, what, choices)
    return word
