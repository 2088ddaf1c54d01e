"""The shipped languages say everything that the English says, in characters that the fonts can draw."""

from collections.abc import Iterable, Iterator
from typing import get_args

import pytest

from tek.content.record import Translated
from tek.files.cards.translations import card_keys
from tek.files.library import shipped
from tek.modes.curriculum import shipped_games
from tek.ui.kit.faces import Font, shipped_face_of
from tek.words.language import ENGLISH, SLOT, english

LANGUAGES = shipped().languages
TRANSLATIONS = [code for code in LANGUAGES if code != ENGLISH]


def originals() -> dict[str, str]:
    return {**shipped().phrases(ENGLISH), **card_keys(shipped())}


def needs_translating(key: str) -> bool:
    """A singular is only grammar if the plural shows its number. If not, it means something else: one, not a pair."""
    if key.endswith(".one"):
        return "{number}" not in shipped().phrases(ENGLISH)[key.removesuffix(".one")]
    return not (key.startswith("manual.") and key.endswith(".icon"))


def english_cards() -> Iterator[str]:
    library = shipped()
    for faction in library.factions.values():
        yield from (faction.name, faction.title, faction.advice)
        for ability in faction.levels:
            yield from (ability.name, ability.text)
    for rules in library.rules.values():
        yield from (rules.name, rules.summary)
    yield from map(english().territory, library.territories.values())


def lesson_words() -> Iterator[Translated]:
    for game in shipped_games("lessons"):
        if lesson := game.about.lesson:
            yield from (lesson.title, lesson.summary, *(beat.say for beat in lesson.beats if beat.say))


def without_glyphs(texts: Iterable[str]) -> set[str]:
    chars = set("".join(texts)) - {"\n"}
    return {char for font in get_args(Font) for char in chars if shipped_face_of(char, font) is None}


def test_traditional_chinese_is_shipped() -> None:
    assert "zh-TW" in TRANSLATIONS


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_every_phrase_and_card_is_translated(code: str) -> None:
    phrases = shipped().phrases(code)
    assert [key for key in originals() if needs_translating(key) and not phrases.get(key)] == []


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_translation_outlives_its_english(code: str) -> None:
    assert {key.removesuffix(".one") for key in shipped().phrases(code)} - set(originals()) == set()


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_translation_has_the_slots_of_the_english(code: str) -> None:
    phrases = shipped().phrases(code)
    source = originals()
    shared = [key for key in source if key in phrases]
    assert [key for key in shared if set(SLOT.findall(phrases[key])) != set(SLOT.findall(source[key]))] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_lesson_is_translated(code: str) -> None:
    assert [words for words in lesson_words() if not words.get(code)] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_character_has_a_glyph(code: str) -> None:
    games = [words.get(code, "") for words in lesson_words()]
    assert games
    assert without_glyphs([*shipped().phrases(code).values(), *games]) == set()


def test_every_character_on_the_english_cards_has_a_glyph() -> None:
    assert without_glyphs(english_cards()) == set()


def test_a_missing_glyph_would_be_noticed() -> None:
    assert without_glyphs(["米寶 A\U0010fffd"]) == {"\U0010fffd"}
