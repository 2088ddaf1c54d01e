"""The story of a game in sentences, for the log in the window and on the command line."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from tek.content.record import COLOURS, Battle, Colour, Player, colours_of
from tek.rules.model import events
from tek.rules.model.events import Event, Part
from tek.rules.model.faction import HOUSE_RULE, Source
from tek.rules.model.moves import Move
from tek.rules.model.resources import NOTHING, Amounts
from tek.rules.model.setup import Setup
from tek.rules.model.state import NEUTRAL, State
from tek.rules.phases import scoring
from tek.rules.phases.deeds import deeds
from tek.rules.refusals import Refusal
from tek.words.language import Language

_UNPRINTABLE = ("Cc", "Cf", "Co", "Cs", "Zl", "Zp")
_SHORTEST_NAME = 4  # characters; no name is cut shorter to make room for its colour


def plain(text: str) -> str:
    """Text from a player or a mod, on one line and with nothing that a terminal or the window would act on."""
    return "".join(char for char in " ".join(text.split()) if unicodedata.category(char) not in _UNPRINTABLE)


def colour_name(language: Language, colour: Colour) -> str:
    return language.say(f"seat.colour{COLOURS.index(colour) + 1}")


def seat_names(language: Language, players: Sequence[Player], longest: int) -> list[str]:
    """No two are alike: namesakes have their colours added."""
    colours = [colour_name(language, colour) for colour in colours_of(players)]
    given = [plain(player.name or language.rival(player.bot)) for player in players]
    names = [_shortened(name or colour, longest) for name, colour in zip(given, colours, strict=True)]
    for _ in players:  # a name with its colour added may be just what another person has typed
        counts = Counter(name.casefold() for name in names)
        for index, name in enumerate(names):
            if given[index] and counts[name.casefold()] > 1:
                names[index] = _with_colour(language, given[index], colours[index], longest)
    return names


def _with_colour(language: Language, name: str, colour: str, longest: int) -> str:
    added = len(language.say("seat.namesake", name="", colour=colour))
    return language.say("seat.namesake", name=_shortened(name, max(_SHORTEST_NAME, longest - added)), colour=colour)


def _shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"


def reason(language: Language, refusal: Refusal) -> str:
    return language.say(
        f"refusal.{refusal.key}",
        number=refusal.number,
        region=refusal.region,
        resource=refusal.resource and language.say(f"resource.{refusal.resource}"),
        action=refusal.action and language.say(f"action.{refusal.action}"),
    )


class Narrator:
    """Puts the seats, events, moves and scores of one game into one language."""

    def __init__(
        self,
        language: Language,
        setup: Setup,
        players: Sequence[Player],
        longest_name: int = 200,
        battle: Battle | None = None,
    ) -> None:
        self.language = language
        self.twist = plain(language.pick(battle.twist)) if battle else language.twist(setup.rules)
        self._players = players
        self._longest_name = longest_name
        self._rules = setup.rules
        self._factions = {faction.id: faction for faction in setup.factions}

    def name(self, seat: int) -> str:
        if seat == NEUTRAL:
            return self.language.say("seat.neutral")
        return self._names[seat - 1]

    @cached_property
    def _names(self) -> list[str]:
        return seat_names(self.language, self._players, self._longest_name)

    def names(self, seats: Sequence[int]) -> str:
        return self.language.join(map(self.name, seats))

    def ability(self, source: Source) -> str:
        """An ability's name, or its card and level if it has none."""
        language = self.language
        if source == HOUSE_RULE:
            return language.say("ability.house_rule")
        card = self._factions[source.faction]
        name = language.ability(card, source.level, "name")
        return plain(name or language.say("ability.unnamed", faction=language.faction(card), number=source.level))

    def card(self, source: Source) -> str:
        """The name of the faction whose card has an ability."""
        return plain(self.language.faction(self._factions[source.faction]))

    def ability_text(self, source: Source) -> str:
        """What an ability's card says. For a house rule, that is a battle's twist or the rule set's summary."""
        if source == HOUSE_RULE:
            return self.twist or plain(self.language.rules(self._rules, "summary")) or self.ability(source)
        return plain(self.language.ability(self._factions[source.faction], source.level))

    def event(self, event: Event, shorthand: Callable[[Amounts], str] | None = None) -> str:
        """`shorthand` is a shorter way than words to show the resources that the event is about."""
        return self._sentence(phrase_key(event), event, shorthand)

    def following(self, event: Event, shorthand: Callable[[Amounts], str] | None = None) -> str:
        """An action that a seat performs because a rival chose it."""
        return self._sentence(f"follow.{event.kind}", event, shorthand)

    def _sentence(self, key: str, event: Event, shorthand: Callable[[Amounts], str] | None) -> str:
        slots = self._slots(event)
        if isinstance(event, events.SeatEvent):
            slots["name"] = self.name(event.seat)

        def written(amounts: Amounts) -> str:
            return (shorthand and shorthand(amounts)) or self.language.amounts(amounts)

        slots["amounts"] = written(_amounts(event))
        if isinstance(event, events.Traded):
            slots["thing"] = written(event.taken)
        return self.language.say(key, **slots)

    def _slots(self, event: Event) -> dict[str, object]:
        """What an event's phrase has besides `name` and `amounts`."""
        match event:
            case events.Chose():
                return {"thing": self.language.say(f"action.{event.action}")}
            case events.AbilityUsed():
                return {"thing": self.ability(event.source)}
            case events.Collected():
                return {"number": event.chosen}
            case events.TokensChanged():
                return {"number": abs(event.change)}
            case events.Built() | events.Researched() | events.LevelLost():
                return {"number": event.level}
            case events.HandRevealed() | events.Boosted():
                return {"number": event.strength}
            case events.Journey():
                return {"origin": event.origin, "region": event.region, "number": event.meeples}
            case events.Retreated():
                return {"origin": event.origin, "region": event.region}
            case events.Settled() | events.Died():
                return {"region": event.region, "number": event.meeples}
            case events.StoodUp() | events.Expanded() | events.Placed() | events.Conquered() | events.MeepleGivenUp():
                return {"region": event.region}
            case events.WarBegan():
                return {"other": self.name(event.defender), "region": event.region}
            case events.WarWon():
                return {"other": self.name(event.loser), "region": event.region}
            case events.Allied() | events.Betrayed():
                return {"other": self.name(event.ally)}
            case events.Stole():
                return {"other": self.name(event.victim)}
        return {}

    def move(self, move: Move, state: State | None = None) -> str:
        """A move as advice: "Patrol from 1A to 1B". A deed is named if the `state` that it is done in is given."""
        say = self.language.say
        if move.deed and state:
            ability = self.ability(deeds(state.seat(state.step.seat))[move.deed].source)
            key = "move.named_deed.meeple" if move.region else "move.named_deed"
            return say(key, thing=ability, region=move.region)
        key = f"move.{move.verb}"
        if move.pair:
            key += ".pair"
        if move.war:
            key += ".war"
        if move.deed and move.region:
            key += ".meeple"
        if move.verb == "bid" and move.amounts == NOTHING:
            key += ".empty"
        word = move.word and say(f"action.{move.word}" if move.verb == "choose" else f"resource.{move.word}")
        return say(
            key,
            amounts=self.language.amounts(move.amounts),
            other=self.name(move.seat),
            region=move.region,
            origin=move.origin,
            number=move.deed,
            thing=word,
        )

    def part(self, part: Part) -> str:
        """The label of one line of a strength or a score."""
        if part.source:
            return self.ability(part.source)
        return self.language.say(f"part.{part.name}", number=part.amount)

    def verdict(self, state: State) -> str:
        return self.winners(scoring.result(state).winners)

    def winners(self, seats: Sequence[int]) -> str:
        return self.language.say("result.shared" if len(seats) > 1 else "result.wins", name=self.names(seats))

    def tie_break(self, state: State) -> str:
        decisive = scoring.result(state).tie_break
        return self.language.say(f"result.tie.{decisive}") if decisive else ""


def phrase_key(event: Event) -> str:
    key = f"event.{event.kind}"
    match event:
        case events.WarBegan():
            return f"{key}.{event.cause}"
        case events.WarWon():
            return f"{key}.{event.why}"
        case events.EndTriggered():
            return f"{key}.{event.action}"
        case events.LevelLost():
            return f"{key}.{event.track}"
        case events.HandRevealed() if event.paid == NOTHING:
            return f"{key}.empty"
        case events.Died() if event.seat == NEUTRAL:
            return f"{key}.neutral"
        case events.TokensChanged() if event.change < 0:
            return f"{key}.spent"
        case events.Collected() if event.gained == NOTHING:
            return f"{key}.choice" if event.chosen else f"{key}.nothing"
    return key


def _amounts(event: Event) -> Amounts:
    match event:
        case events.Income():
            return event.gained
        case events.Payment():
            return event.paid
        case events.Lost():
            return event.lost
        case events.Stole():
            return event.loot
    return NOTHING
