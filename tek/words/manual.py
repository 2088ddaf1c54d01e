"""The manual's chapters. Only the shipped English says what there is in each: a language, or a mod, only words it."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from tek.words.language import Language, english


class Passage(NamedTuple):
    """A paragraph of the rules, and how this edition settles what the sources leave open in it. Either may be empty."""

    paragraph: str
    ruling: str


class Chapter(NamedTuple):
    """One topic of the rules."""

    title: str
    icon: str
    caption: str  # of its picture
    passages: list[Passage]


def chapters(language: Language) -> list[Chapter]:
    keys = (f"manual.{number}" for number in count(1))
    return [_chapter(language, key) for key in takewhile(lambda key: english().knows(f"{key}.title"), keys)]


def _chapter(language: Language, key: str) -> Chapter:
    return Chapter(
        title=language.say(f"{key}.title"),
        icon=english().say(f"{key}.icon"),
        caption=language.say(f"{key}.caption"),
        passages=list(_passages(language, key)),
    )


def _passages(language: Language, chapter_key: str) -> Iterator[Passage]:
    for number in count(1):
        paragraph = _optional(language, f"{chapter_key}.{number}")
        ruling = _optional(language, f"{chapter_key}.{number}.ruling")
        if not paragraph and not ruling:
            return
        yield Passage(paragraph, language.say("manual.ruling", words=ruling) if ruling else "")


def _optional(language: Language, key: str) -> str:
    return language.say(key) if english().knows(key) else ""
