"""Moves and their notation: one line of text each, read forgivingly and always written the same way."""

import re
import unicodedata
from difflib import get_close_matches
from typing import NamedTuple

from tek.rules.model.resources import INDEX, NOTHING, RESOURCES, Amounts
from tek.rules.model.rule_set import ACTIONS

LONGEST_MOVE = 200


class Move(NamedTuple):
    verb: str
    region: str = ""  # where it happens, or where the meeple goes
    origin: str = ""
    amounts: Amounts = NOTHING
    word: str = ""  # the action chosen, or the resource traded for
    seat: int = 0  # the ally betrayed
    pair: bool = False  # two meeples move together
    war: bool = False  # the move betrays the ally who is there

    def __str__(self) -> str:
        parts = [self.verb, self.origin, self.region]
        parts += [f"{name}={amount}" for name, amount in zip(RESOURCES, self.amounts, strict=True) if amount]
        if self.verb in _HANDFULS and self.amounts == NOTHING:
            parts.append("nothing")
        parts += ["for" * (self.verb == "trade"), self.word, str(self.seat or ""), "pair" * self.pair, "war" * self.war]
        return " ".join(part for part in parts if part)


COLLECT, BUILD, RESEARCH, PEACE, BOOST, PASS = (
    Move(verb) for verb in ("collect", "build", "research", "peace", "boost", "pass")
)
CHOOSE: dict[str, Move] = {action: Move("choose", word=action) for action in ACTIONS}

_HANDFULS = ("take", "gain", "bid", "pay")
_REGION = r"[1-9l][a-z]"
_AMOUNT = r"(?:food|ore|mana)=[0-9]{1,3}"
_AMOUNTS = rf"(?P<amounts>{_AMOUNT}(?: {_AMOUNT})*)"
_FORMS = {  # the pattern of what follows each verb, and an example
    **dict.fromkeys(("collect", "build", "research", "peace", "boost", "pass"), ("", "")),
    **dict.fromkeys(_HANDFULS, (f"nothing|{_AMOUNTS}", "ore=1 mana=2")),
    **dict.fromkeys(("settle", "expand", "stand", "place"), (f"(?P<region>{_REGION})", "1A")),
    **dict.fromkeys(
        ("patrol", "quest"), (f"(?P<origin>{_REGION}) (?P<region>{_REGION})(?P<pair> pair)?(?P<war> war)?", "1A 1B")
    ),
    "retreat": (f"(?P<origin>{_REGION}) (?P<region>{_REGION})", "1A 1B"),
    "choose": (f"(?P<word>{'|'.join(ACTIONS)})", "patrol"),
    "trade": (f"{_AMOUNTS} for (?P<word>food|ore|mana)", "food=3 for mana"),
    "betray": ("(?P<seat>[1-9])", "3"),
}
VERBS = tuple(_FORMS)
_WORDS = (*VERBS, *RESOURCES, "nothing", "for", "pair", "war")


class Unreadable(ValueError):
    """Text that is no move. `example` shows the right form, if the verb at least is known."""

    def __init__(self, text: str, example: str = "") -> None:
        super().__init__(text, example)
        self.text, self.example = text, example

    @property
    def meant(self) -> str:
        """The nearest right word to the first that is misspelt, if one is near."""
        words: list[str] = re.findall("[a-z]{3,}", self.text[:LONGEST_MOVE].lower())
        for word in words:
            if word not in _WORDS and (near := get_close_matches(word, _WORDS, 1)):
                return near[0]
        return ""


def parse(text: str) -> Move:
    plain = unicodedata.normalize("NFKC", text[:LONGEST_MOVE]).lower().replace(",", " ")
    verb, _, rest = re.sub(r" ?= ?", "=", " ".join(plain.split())).partition(" ")
    if verb not in _FORMS or text[LONGEST_MOVE:].strip():
        raise Unreadable(text)
    pattern, example = _FORMS[verb]
    match = re.fullmatch(pattern, rest)
    found = match.groupdict("") if match else {}
    given = [item.split("=") for item in found.get("amounts", "").split()]
    amounts = {INDEX[name]: int(amount) for name, amount in given}
    if not match or len(amounts) < len(given):
        raise Unreadable(text, f"{verb} {example}".strip())
    return Move(
        verb,
        region=found.get("region", "").upper(),
        origin=found.get("origin", "").upper(),
        amounts=(amounts.get(0, 0), amounts.get(1, 0), amounts.get(2, 0)),
        word=found.get("word", ""),
        seat=int(found.get("seat", 0)),
        pair=bool(found.get("pair")),
        war=bool(found.get("war")),
    )
