"""Big5 whose bytes happen to be sound UTF-8 as well, as those of a short name now and then are.

Read as UTF-8, such a name is nothing that anybody writes: `蘇耀` is `Ĭģ`, and `鄔怡君` is a Gurmukhi digit and two
Latin letters. Text that has any other word outside ASCII is taken for UTF-8.
"""

import re
import unicodedata

from tek.files.yaml.legacy_encodings import BIG5

# The characters outside ASCII, with the letter on either side of them.
_WORD = re.compile(r"([A-Za-z0-9]?)([^\x00-\x7f]+)([A-Za-z]?)")
_SURNAMES = "羅蘇簡".encode(BIG5).decode("utf-8")  # the common ones that are a character in UTF-8 too: ù, Ĭ and ²
_UNASSIGNED = ("Cn", "Co")
_WRITTEN = ("L", "M", "Nd")  # letters, their marks and digits; most signs belong to no script
_NO_WORD_ALONE = re.compile("[\u0800-\u1dff\u3400-\u4dbf]")  # the scripts of South Asia, and very rare Han
_EAST_ASIAN = ("CJK", "HANGUL", "HIRAGANA", "KATAKANA", "BOPOMOFO", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH")


def is_likely_big5(content: bytes, as_utf_8: str) -> bool:
    if not is_gibberish(as_utf_8):
        return False
    try:
        content.decode(BIG5)
    except UnicodeDecodeError:
        return False
    return True


def is_gibberish(text: str) -> bool:
    """Whether it has words outside ASCII, and every one of them looks like misread Big5."""
    return not text.isascii() and all(_is_misread(*word.groups()) for word in _WORD.finditer(text))


def _is_misread(before: str, characters: str, after: str) -> bool:
    if before:
        return False
    if characters[0] in _SURNAMES and len(set(characters)) > 1:
        return True
    if any(unicodedata.category(character) in _UNASSIGNED for character in characters):
        return True
    written = [character for character in characters if _has_a_script(character)]
    if _NO_WORD_ALONE.fullmatch("".join(written)):
        return True
    scripts = {_script(character) for character in written}
    if after and "CJK" not in scripts:  # `大S` is a name
        scripts.add("LATIN")
    return len(scripts) > 1


def _has_a_script(character: str) -> bool:
    return unicodedata.category(character).startswith(_WRITTEN) or bool(_NO_WORD_ALONE.match(character))


def _script(character: str) -> str:
    """A character's name in Unicode begins with its script."""
    name = unicodedata.name(character, "")
    if name.startswith(_EAST_ASIAN):
        return "CJK"
    if name.startswith(("COMBINING", "MODIFIER")):
        return "LATIN"
    return name.partition(" ")[0]
