"""Text from older Windows editors: Windows-1252 in the West, and Big5 in Taiwan.

Nothing in such a file names its encoding, and most bytes can be decoded in both. So each reading is held against how
its languages are written, and the text is accepted only if exactly one makes sense. A detector library would not do:
it always guesses, and the evidence is often one name.
"""

import re
from collections.abc import Sequence

_WESTERN = "cp1252"
BIG5 = "cp950"  # Big5 as Windows writes it

_TOLERANCE = 0.1  # the share of oddities that a long text may have; a short one can afford none

_ACCENTED = "À-ÖØ-öø-ÿŠšŽžŒœŸ"
_LETTER = f"A-Za-z{_ACCENTED}"
_PUNCTUATION = "‘’“”„«»‹›–—…·´¡¿\xa0"
# A run of letters and of characters outside ASCII, of which it has at least one.
_WESTERN_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][^\x00-@\[-`{-\x7f]*")
_WESTERN_PART = re.compile(f"[^{_PUNCTUATION}]+")
_LETTERS = re.compile(f"([{_LETTER}]+)[®™²³ºª°]?")
_SIGN = re.compile("[€£¥¢§©®™°±×÷¼½¾²³ºªµ•†‡‰¶]|°[CF]")
_ACCENT_RUN = re.compile(f"[{_ACCENTED}]{{4}}|^[{_ACCENTED}]{{2,3}}$")  # or a word of nothing else
_SURNAME_PREFIX = re.compile("^Ma?c(?=[A-Z])")

_CHINESE_RUN = re.compile(r"[^\x00-\x7f]+")
_LONE_AMONG_LETTERS = re.compile(r"(?<=[A-Za-z])[^\x00-\x7f](?![^\x00-\x7f])|(?<![^\x00-\x7f])[^\x00-\x7f](?=[A-Za-z])")
_LAST_COMMON_CODE = b"\xc6\x7e"  # Big5 lists signs and the 5,401 common characters first, and then the rare ones
# The encodings of mainland China and Korea, and Cyrillic, put their usual letters where both bytes are at least these.
_CROWDED_FIRST_BYTE = 0xB0
_CROWDED_SECOND_BYTE = 0xA1
_CROWDED_SIGN_ROWS = (0xA1, 0xA3)  # and their punctuation in these rows


def decode_legacy(content: bytes) -> str:
    """Raises `UnicodeDecodeError`, unless the encoding is beyond doubt."""
    western = _western_reading(content)
    chinese = _chinese_reading(content)
    if western is not None and chinese is None:
        return western
    if chinese is not None and western is None and _is_surely_big5(chinese):
        return chinese
    raise in_doubt(content)


def in_doubt(content: bytes) -> UnicodeDecodeError:
    """The error for text that could be in more than one encoding. It points at the first byte outside ASCII."""
    start = next(index for index, byte in enumerate(content) if byte > 0x7F)
    return UnicodeDecodeError("legacy", content, start, start + 1, "the encoding is in doubt")


def _western_reading(content: bytes) -> str | None:
    try:
        text = content.decode(_WESTERN)
    except UnicodeDecodeError:
        return None
    words = list(set(_WESTERN_WORD.findall(text)))
    odd_words = [word for word in words if not all(map(_is_western, _WESTERN_PART.findall(word)))]
    return text if _are_few(odd_words, words) else None


def _is_western(word: str) -> bool:
    """Whether it is a sign on its own, or letters with ordinary capitals and not too many accents in a row."""
    match = _LETTERS.fullmatch(word)
    if not match:
        return bool(_SIGN.fullmatch(word))
    letters = _SURNAME_PREFIX.sub("", match[1])
    if _ACCENT_RUN.search(letters):
        return False
    return letters.islower() or letters.istitle() or letters.replace("ß", "").isupper()


def _chinese_reading(content: bytes) -> str | None:
    """Read as Big5, an accent and the letter after it become one character, alone among the rest of their word."""
    try:
        text = content.decode(BIG5)
    except UnicodeDecodeError:
        return None
    characters = "".join(_CHINESE_RUN.findall(text))
    if 2 * len(_LONE_AMONG_LETTERS.findall(text)) > len(characters):
        return None
    return text


def _is_surely_big5(text: str) -> bool:
    """Whether it is mostly common characters, and has some that other encodings would not have written."""
    codes = [character.encode(BIG5) for character in set(text) if not character.isascii()]
    common = [code for code in codes if code <= _LAST_COMMON_CODE]
    telling = [code for code in common if _is_only_big5(code)]
    return 2 * len(common) >= len(codes) and not _are_few(telling, codes)


def _is_only_big5(code: bytes) -> bool:
    first, second = code
    if second < _CROWDED_SECOND_BYTE:
        return True
    return first < _CROWDED_FIRST_BYTE and first not in _CROWDED_SIGN_ROWS


def _are_few(some: Sequence[object], whole: Sequence[object]) -> bool:
    return len(some) <= _TOLERANCE * len(whole)
