"""The story of a game in sentences, for the log in the window and on the command line."""

import unicodedata
from collections.abc import Sequence

from tek.rules.model.events import Event, Part
from tek.rules.model.moves import Move
from tek.rules.model.record import Player
from tek.rules.model.setup import Setup
from tek.rules.model.state import NEUTRAL, State
from tek.rules.phases import scoring
from tek.rules.refusals import Refusal
from tek.words.language import Language

_VARIED_BY_NAME = ("war", "victory", "ending")
_UNPRINTABLE = ("Cc", "Cf", "Co", "Cs", "Zl", "Zp")


def plain(text: str) -> str:
    """Text from a player or a mod, on one line and with nothing that a terminal or the window would act on."""
    return "".join(char for char in " ".join(text.split()) if unicodedata.category(char) not in _UNPRINTABLE)


def reason(language: Language, refusal: Refusal) -> str:
    return language.say(
        f"refusal.{refusal.key}",
        number=refusal.number,
        region=refusal.region,
        resource=refusal.resource and language.say(f"resource.{refusal.resource}"),
        action=refusal.action and language.say(f"action.{refusal.action}"),
    )


class Narrator:
    def __init__(self, language: Language, setup: Setup, players: Sequence[Player], longest_name: int = 200) -> None:
        self.language, self._players, self._longest_name = language, players, longest_name
        self._factions = {faction.id: faction for faction in setup.factions}

    def name(self, seat: int) -> str:
        if seat == NEUTRAL:
            return self.language.say("seat.neutral")
        player = self._players[seat - 1]
        name = plain(player.name or self.language.rival(player.bot)) or self.language.say(f"seat.colour{seat}")
        return name if len(name) <= self._longest_name else name[: self._longest_name - 1] + "…"

    def names(self, seats: Sequence[int]) -> str:
        return self.language.join(map(self.name, seats))

    def ability(self, faction: str, level: int) -> str:
        """An ability's name, or its card and level if it has none."""
        card, language = self._factions[faction], self.language
        name = language.ability(card, level, "name")
        return plain(name or language.say("ability.unnamed", faction=language.faction(card), number=level))

    def event(self, event: Event, amounts: str = "") -> str:
        """`amounts` is a shorter way to show the event's own."""
        say, key, thing = self.language.say, f"event.{event.kind}", ""
        if event.kind in _VARIED_BY_NAME or (event.kind == "reveal" and event.name):
            key += f".{event.name}"
        elif event.kind == "death" and event.seat == NEUTRAL:
            key += ".neutral"
        elif event.kind == "tokens" and event.number < 0:
            key += ".spent"
        elif event.kind == "ability":
            thing = self.ability(event.name, event.number)
        elif event.kind == "choose":
            thing = say(f"action.{event.name}")
        elif event.kind == "trade":
            thing = say(f"amount.{event.name}", number=event.number)
        return say(
            key,
            name=self.name(event.seat),
            other=self.name(event.other),
            amounts=amounts or self.language.amounts(event.amounts),
            number=abs(event.number) if event.kind == "tokens" else event.number,
            region=event.region,
            origin=event.origin,
            thing=thing,
        )

    def move(self, move: Move) -> str:
        """A move as advice: "Patrol from 1A to 1B"."""
        say = self.language.say
        word = move.word and say(f"action.{move.word}" if move.verb == "choose" else f"resource.{move.word}")
        return say(
            f"move.{move.verb}" + ".pair" * move.pair + ".war" * move.war,
            amounts=self.language.amounts(move.amounts),
            other=self.name(move.seat),
            region=move.region,
            origin=move.origin,
            thing=word,
        )

    def part(self, part: Part) -> str:
        """The label of one line of a strength or a score."""
        if part.source == "ability":
            return self.ability(part.faction, part.amount)
        return self.language.say(f"part.{part.source}", number=part.amount)

    def verdict(self, state: State) -> str:
        result = scoring.result(state)
        key = "result.shared" if len(result.winners) > 1 else "result.wins"
        return self.language.say(key, name=self.names(result.winners))

    def tie_break(self, state: State) -> str:
        decisive = scoring.result(state).tie_break
        return self.language.say(f"result.tie.{decisive}") if decisive else ""
