"""Reading a move from one line of text, forgivingly."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from tek.rules.model.moves import HANDFULS, Move
from tek.rules.model.resources import RESOURCES, Amounts
from tek.rules.model.rule_set import ACTIONS

LONGEST_MOVE = 200


class _Form(NamedTuple):
    """What follows a verb."""

    pattern: str = ""
    example: str = ""


_REGION = r"(?P<region>[1-9l][a-z])"
_ORIGIN = r"(?P<origin>[1-9l][a-z])"
_AMOUNT = r"(?:food|ore|mana)=[0-9]{1,3}"
_AMOUNTS = rf"(?P<amounts>{_AMOUNT}(?: {_AMOUNT})*)"
_FORMS = {
    **dict.fromkeys(("collect", "build", "research", "peace", "boost", "pass"), _Form()),
    **dict.fromkeys(HANDFULS, _Form(f"nothing|{_AMOUNTS}", "ore=1 mana=2")),
    **dict.fromkeys(("settle", "expand", "stand", "place"), _Form(_REGION, "1A")),
    **dict.fromkeys(("patrol", "quest"), _Form(f"{_ORIGIN} {_REGION}(?P<pair> pair)?(?P<war> war)?", "1A 1B")),
    **dict.fromkeys(("betray", "target"), _Form("(?P<seat>[1-9])", "3")),
    "retreat": _Form(f"{_ORIGIN} {_REGION}", "1A 1B"),
    "choose": _Form(f"(?P<word>{'|'.join(ACTIONS)})", "patrol"),
    "trade": _Form(f"{_AMOUNTS} for (?P<word>food|ore|mana)", "food=3 for mana"),
    "deed": _Form(f"(?P<deed>[1-9][0-9]{{0,2}})(?: {_REGION})?", "1"),
}
VERBS = tuple(_FORMS)
_WORDS = (*VERBS, *RESOURCES, "nothing", "for", "pair", "war")


class Unreadable(ValueError):
    """Text that is no move. `example` shows the right form, if the verb at least is known."""

    def __init__(self, text: str, example: str = "") -> None:
        super().__init__(text, example)
        self.text = text
        self.example = example

    @property
    def meant(self) -> str:
        """The nearest right word to the first that is misspelt, if one is near."""
        words: list[str] = re.findall("[a-z]{3,}", self.text[:LONGEST_MOVE].lower())
        for word in words:
            if word not in _WORDS and (near := get_close_matches(word, _WORDS, 1)):
                return near[0]
        return ""


@lru_cache(maxsize=1024)  # a game has few different moves, and a list of saves replays many games
def parse(text: str) -> Move:
    verb, _, rest = _tidied(text[:LONGEST_MOVE]).partition(" ")
    if verb not in _FORMS or text[LONGEST_MOVE:].strip():
        raise Unreadable(text)
    form = _FORMS[verb]
    match = re.fullmatch(form.pattern, rest)
    found = match.groupdict("") if match else {}
    given = [item.split("=") for item in found.get("amounts", "").split()]
    amounts = {name: int(amount) for name, amount in given}
    if not match or len(amounts) < len(given):
        raise Unreadable(text, f"{verb} {form.example}".strip())
    return Move(
        verb,
        region=found.get("region", "").upper(),
        origin=found.get("origin", "").upper(),
        amounts=Amounts(**amounts),
        word=found.get("word", ""),
        seat=int(found.get("seat", 0)),
        pair=bool(found.get("pair")),
        war=bool(found.get("war")),
        deed=int(found.get("deed", 0)),
    )


def _tidied(text: str) -> str:
    """In lower case and ordinary letters, with no commas and with single spaces."""
    words = unicodedata.normalize("NFKC", text).lower().replace(",", " ").split()
    return re.sub(r" ?= ?", "=", " ".join(words))
