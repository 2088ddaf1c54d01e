import re
from dataclasses import replace

import pytest

from tek.files.library import shipped
from tek.words.language import Language, english
from tek.words.third_person import third_person


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("You win tied wars.", "They win tied wars."),
        ("Building costs you 1 less ore.", "Building costs them 1 less ore."),
        ("When you are attacked, take 1 food.", "When they are attacked, they take 1 food."),
        ("After you Expand, copy the seat after you.", "After they Expand, copy the seat after them."),
        ("Gain 2 mana for each meeple of yours that dies.", "They gain 2 mana for each meeple of theirs that dies."),
        ("A young bayou gains nothing.", "A young bayou gains nothing."),
    ],
)
def test_english_keeps_its_grammar(text, told):
    assert third_person(english(), text) == told


@pytest.mark.parametrize("code", shipped().languages)
def test_no_shipped_card_still_addresses_the_reader(code):
    language = Language(shipped(), code)
    texts = [language.ability(faction, level) for faction in shipped().factions.values() for level in range(1, 6)]
    assert [text for text in texts if re.search(r"(?i)\byou|你", third_person(language, text))] == []


def test_an_untranslated_card_is_told_in_english():
    assert third_person(Language(shipped(), "zh-TW"), "Your ore is worth 2.") == "Their ore is worth 2."


@pytest.mark.parametrize(
    ("table", "told"), [("vous > ils; (.* > \\1", "Ils gagnent \\1"), (";>; vous", "Vous gagnent (.*")]
)
def test_a_mods_table_is_only_ever_text(table, told):
    french = Language(replace(shipped(), words={"fr": {"voice.third_person": table}}, _phrases={}), "fr")
    assert third_person(french, "Vous gagnent (.*") == told
