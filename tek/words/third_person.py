"""A card's text as told of somebody else: "You win tied wars" becomes "They win tied wars".

A card is free text, and may be a mod's. So the phrase `voice.third_person` of each language lists the words to replace.
"""

import re
from functools import cache

from tek.words.language import Language, english

_KEY = "voice.third_person"
_BETWEEN_PAIRS = ";"
_WITHIN_A_PAIR = ">"


def third_person(language: Language, text: str) -> str:
    """A card that has no translation is in English, so the English words are replaced in every language."""
    for table in dict.fromkeys([language.say(_KEY), english().say(_KEY)]):
        text = _replaced(table, text)
    return text


def _replaced(table: str, text: str) -> str:
    replacements = _replacements(table)
    if not replacements:
        return text
    longest_first = sorted(replacements, key=len, reverse=True)
    pattern = "|".join(map(_as_whole_words, longest_first))
    return re.sub(pattern, lambda found: replacements[found[0]], text)


@cache
def _replacements(table: str) -> dict[str, str]:
    """Each pair of the table, both as it is and as it would begin a sentence."""
    found = {}
    for pair in table.split(_BETWEEN_PAIRS):
        old, _, new = (side.strip() for side in pair.partition(_WITHIN_A_PAIR))
        if old and new:
            found[old] = new
            found[_capitalised(old)] = _capitalised(new)
    return found


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def _as_whole_words(words: str) -> str:
    """Only a script that has capitals is taken to set its words apart."""
    start = r"\b" if _has_case(words[0]) else ""
    end = r"\b" if _has_case(words[-1]) else ""
    return start + re.escape(words) + end


def _has_case(char: str) -> bool:
    return char.lower() != char.upper()
