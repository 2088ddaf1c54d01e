"""Reading the phrases after `if:` and `per:` in a file, such as `regions in forest >= 2`.

A phrase is matched word by word against the tables in `counts` and `places`. Nothing in it is ever run as code.
"""

import re
from collections.abc import Callable, Collection

from tek.rules.abilities.counts import COUNTS, PIECES
from tek.rules.abilities.places import PLACES, Place
from tek.rules.model.effect import Condition, Count

_COMPARISON = re.compile(r"(<=|>=|!=|==?|<|>)")
_MEEPLES = re.compile("([1-9])( or more)?")
_MORE_THAN_ANY = 100


class BadPhrase(ValueError):
    """`word` is none of the `choices` that may stand there; `what` says what they are."""

    def __init__(self, word: str, what: str, choices: Collection[str] = ()) -> None:
        super().__init__(word, what)
        self.word = word
        self.what = what
        self.choices = tuple(choices)


def parse_condition(text: str) -> Condition:
    text = " ".join(text.lower().split())
    negated = text.startswith("not ")
    match _COMPARISON.split(text.removeprefix("not ")):
        case [count] if " is not " in count:
            return Condition(text, parse_count(count.replace(" is not ", " is ", 1)), negated=not negated)
        case [count]:
            return Condition(text, parse_count(count), negated=negated)
        case [left, comparison, right]:
            return Condition(text, parse_count(left), comparison.replace("==", "="), parse_count(right), negated)
    raise BadPhrase(text, "condition with one comparison, like 'ore >= 5'")


def parse_count(text: str) -> Count:
    text = " ".join(text.lower().split())
    words = text.split()
    their = words[:1] == ["their"]
    match words[1:] if their else words:
        case [number] if re.fullmatch("[0-9]{1,3}", number):
            return Count(text, "number", number)
        case [name]:
            return Count(text, "name", _known(name, "thing to count", COUNTS), their=their)
        case [name, "in", place]:
            return Count(text, "in", _known(name, "piece", PIECES), _known(place, "place", PLACES), their)
        case ["regions", "with", *amount, "meeple" | "meeples"]:
            return Count(text, "with", "regions", "anywhere", their, _meeples(amount))
        case ["regions", "in", place, "with", *amount, "meeple" | "meeples"]:
            return Count(text, "with", "regions", _known(place, "place", PLACES), their, _meeples(amount))
        case [name, "is", place]:
            return Count(text, "is", _known(name, "region", ("here", "origin")), _known(place, "place", PLACES), their)
        case ["rivals", "with", "more" | "less" as which, name]:
            return Count(text, "rivals", _known(name, "thing to count", COUNTS), which, their)
    if not {"and", "or"}.isdisjoint(words):
        raise BadPhrase(text, "single phrase; for 'and' list the conditions, and for 'or' write the effect twice")
    if not {"+", "-", "*", "/"}.isdisjoint(words):
        raise BadPhrase(text, "single count; there is no arithmetic, so write an effect for each part")
    raise BadPhrase(text, "phrase like 'tower', 'regions in forest', 'here is coast' or 'rivals with less mana'")


def _meeples(words: list[str]) -> range:
    match = _MEEPLES.fullmatch(" ".join(words))
    if not match:
        raise BadPhrase(" ".join(words), "number of meeples like '1' or '2 or more'")
    number = int(match[1])
    return range(number, _MORE_THAN_ANY if match[2] else number + 1)


def parse_place(text: str) -> Place:
    return Place(_known(text.lower().strip(), "place", PLACES))


def _known(word: str, what: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise BadPhrase(word, what, choices)
    return word


# The classes that a file gives as a phrase. Each keeps that phrase as its `text`.
PHRASES: dict[type, Callable[[str], object]] = {Condition: parse_condition, Count: parse_count, Place: parse_place}
