from dataclasses import replace

import pytest

from tek.files.library import shipped
from tek.words.language import Language, english

FRENCH = {
    "event.pass": "{name} passe.",
    "event.tokens": "{name} gagne {number} jetons.",
    "faction.orcs.name": "Orques",
    "faction.orcs.1.text": "Vous gagnez les égalités.",
}


@pytest.fixture
def french() -> Language:
    return Language(replace(shipped(), words={"fr": FRENCH}, _phrases={}), "fr")


def test_a_missing_phrase_falls_back_to_english(french: Language) -> None:
    assert french.say("event.pass", name="Ana") == "Ana passe."
    assert french.say("event.over") == "The game is over."


def test_a_singular_is_used_only_from_the_same_language(french: Language) -> None:
    assert english().say("event.tokens", name="Ana", number=1) == "Ana gains a token."
    assert french.say("event.tokens", name="Ana", number=1) == "Ana gagne 1 jetons."


def test_a_name_is_only_ever_text() -> None:
    assert english().say("event.betrayal", name="{other} %s \\1", other="Bo") == "{other} %s \\1 betrays Bo!"


@pytest.mark.parametrize(
    ("amounts", "words"), [((0, 0, 0), "nothing"), ((0, 2, 0), "2 ore"), ((1, 2, 3), "1 food, 2 ore and 3 mana")]
)
def test_amounts_read_as_a_list(amounts: tuple[int, int, int], words: str) -> None:
    assert english().amounts(amounts) == words


def test_a_card_is_translated_unless_a_save_carries_an_older_one(french: Language) -> None:
    orcs = shipped().factions["orcs"]
    older = replace(orcs, levels=(replace(orcs.levels[0], text="You win every war."), *orcs.levels[1:]))
    assert (french.faction(orcs), french.ability(orcs, 1)) == ("Orques", "Vous gagnez les égalités.")
    assert french.ability(older, 1) == "You win every war."


def test_words_in_a_game_file_fall_back_to_english_then_to_any(french: Language) -> None:
    assert french.pick({"en": "Hello", "fr": "Salut"}) == "Salut"
    assert french.pick({"de": "Hallo", "en": "Hello"}) == "Hello"
    assert french.pick({"de": "Hallo"}) == "Hallo"
