"""A move: one decision of one seat. `notation` reads one from its text."""

from functools import cache
from typing import NamedTuple

from tek.rules.model.resources import NOTHING, RESOURCES, Amounts
from tek.rules.model.rule_set import ACTIONS

HANDFULS = ("take", "gain", "discard", "bid", "pay")  # the verbs that are followed by resources alone


class Move(NamedTuple):
    """A verb, and those of the other fields that it needs. `str(move)` is its notation."""

    verb: str
    region: str = ""  # where it happens, or where the meeple goes
    origin: str = ""
    amounts: Amounts = NOTHING
    word: str = ""  # the action chosen, or the resource traded for
    seat: int = 0  # the ally betrayed, or the rival singled out
    pair: bool = False  # two meeples move together
    war: bool = False  # the move betrays the ally who is there
    deed: int = 0  # which of the seat's deeds, counting from 1

    @property
    def party(self) -> int:
        """How many meeples travel."""
        return 2 if self.pair else 1

    def __str__(self) -> str:
        words = [self.verb]
        words += [str(number) for number in (self.seat, self.deed) if number]
        words += [region for region in (self.origin, self.region) if region]
        words += [f"{name}={amount}" for name, amount in zip(RESOURCES, self.amounts, strict=True) if amount]
        if self.verb in HANDFULS and self.amounts == NOTHING:
            words.append("nothing")
        if self.verb == "trade":
            words.append("for")
        if self.word:
            words.append(self.word)
        if self.pair:
            words.append("pair")
        if self.war:
            words.append("war")
        return " ".join(words)


@cache
def journey(action: str, origin: str, region: str) -> Move:
    """Every game lists the same few hundred, and finding one is several times quicker than making it."""
    return Move(action, region, origin)


@cache
def handful(verb: str, food: int, ore: int, mana: int, word: str = "") -> Move:
    """Each is made once, so that the remembered lists of bids and trades, up to a thousand long, share their moves."""
    return Move(verb, amounts=Amounts(food, ore, mana), word=word)


def handfuls(verb: str, total: int) -> list[Move]:
    """Every way to take so many resources."""
    return [
        handful(verb, food, ore, total - food - ore) for food in range(total + 1) for ore in range(total - food + 1)
    ]


COLLECT = Move("collect")
BUILD = Move("build")
RESEARCH = Move("research")
PEACE = Move("peace")
BOOST = Move("boost")
PASS = Move("pass")
CHOOSE: dict[str, Move] = {action: Move("choose", word=action) for action in ACTIONS}
