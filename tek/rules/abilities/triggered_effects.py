"""Effects that fire: each is set off by a trigger, and then does what its own `happen` says."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from tek.rules.abilities.context import Context
from tek.rules.abilities.places import Place
from tek.rules.abilities.standing_effects import Counted, Who
from tek.rules.abilities.trigger_names import DETAILS, Trigger
from tek.rules.model.board import card_of
from tek.rules.model.bounds import Positive, Signed, Small
from tek.rules.model.effect import Detail, Period
from tek.rules.model.events import Gained, LevelLost, Lost, Stole, TokensChanged
from tek.rules.model.resources import NOTHING, RESOURCES, Amounts, Resource, least, minus, only, plus, tally, times
from tek.rules.model.rule_set import Action
from tek.rules.model.state import Seat, State, Step

MOST_TOKENS = 99
MOST_TO_CHOOSE = 20

_BEFORE_AN_EXTRA_ACTION = ("gain", "discard", "target", "bid", "boost", "retreat", "place")


@dataclass(frozen=True, kw_only=True)
class DeedPrice:
    """What a seat gives for doing a deed at will."""

    food: Small = 0
    ore: Small = 0
    mana: Small = 0
    meeple: bool = False

    @property
    def amounts(self) -> Amounts:
        return Amounts(self.food, self.ore, self.mana)


FREE = DeedPrice()


@dataclass(frozen=True, kw_only=True)
class Triggered(Counted, ABC):
    """An effect that is set off `when` something is done by `who`. With `when: deed`, its owner sets it off at will."""

    when: tuple[Trigger, ...]
    who: Who = "me"
    price: DeedPrice = FREE

    @abstractmethod
    def happen(self, context: Context, repeats: int) -> None:
        """Change the state, and add an event or ask a decision for whatever changes."""

    @property
    def is_deed(self) -> bool:
        return "deed" in self.when

    @property
    def spent_for(self) -> Period | None:
        """A deed is done at most once a turn, so that a turn always ends."""
        if self.is_deed and self.once in (None, "war"):
            return "turn"
        return self.once

    def is_about_the_other_seat(self) -> bool:
        return any(count.their or count.name == "allied" or count.qualifier == "their_home" for count in self.counts())

    def details(self) -> set[Detail]:
        details = {detail for trigger in self.when for detail in DETAILS[trigger]}
        if self.who != "me":
            details.add("other")
            if "hand" in details:
                details.add("their_hand")
        return details

    def mistakes(self) -> Iterator[str]:
        yield from super().mistakes()
        if self.is_deed and (len(self.when) > 1 or self.who != "me"):
            yield "a deed is its owner's to do, so it takes no other 'when' and no 'who'"
        if self.price != FREE and not self.is_deed:
            yield "only 'when: deed' has a 'price'"
        regions = [count.name for count in self.counts() if count.form == "is"]
        if regions and self._lacks("here"):
            yield f"{self._when} has no '{regions[0]}', as it happens in no region; count 'regions in' a place instead"

    def _lacks(self, detail: Detail) -> bool:
        return bool(self.when) and detail not in self.details()

    @property
    def _when(self) -> str:
        return f"'when: {self.when[0]}'"


@dataclass(frozen=True, kw_only=True)
class Gain(Triggered):
    """The seat gains resources or tokens. A negative amount is a loss."""

    key = "gain"
    food: Signed = 0
    ore: Signed = 0
    mana: Signed = 0
    any: Small = 0
    same: Small = 0  # more of what a Trade took, or of what the region here yields
    yields: Place | None = None  # the crop of each region held in this place
    tokens: Signed = 0

    def happen(self, context: Context, repeats: int) -> None:
        state = context.state
        seat = context.me
        crops = self._crops(context)
        change = Amounts(self.food, self.ore, self.mana)
        if crops:
            change = plus(change, tally(crops))
        change = times(change, repeats)
        if min(change) < 0:
            loss = minus(NOTHING, least(change, NOTHING))
            _lose(state, seat, loss)
            change = plus(change, loss)
        gained = state.give(seat, change)
        if gained != NOTHING:
            state.events.append(Gained(seat.number, gained))
        _add_tokens(state, seat, self.tokens * repeats)
        offer_choice(state, seat, (self.any + crops.count("any")) * repeats)

    def is_about_the_other_seat(self) -> bool:
        return self.yields == Place("their_home") or super().is_about_the_other_seat()

    def _crops(self, context: Context) -> list[str]:
        regions = context.state.board.regions
        crops = []
        if context.traded_for:
            crops += [context.traded_for] * self.same
        elif context.region:
            crops += [regions[context.region].ground.yields] * self.same
        if self.yields:
            fields = [regions[name] for name in set(context.me.meeples) if self.yields.contains(context, name)]
            crops += [context.me.crop(region) for region in fields]
        return crops

    def mistakes(self) -> Iterator[str]:
        yield from super().mistakes()
        if not (self.food or self.ore or self.mana or self.any or self.same or self.yields or self.tokens):
            yield "a gain needs an amount of food, ore, mana, any, same or tokens, or else 'yields'"
        if self.same and "trade" not in self.when and self._lacks("here"):
            yield (
                f"'same' needs a Trade or a region, and {self._when} has neither; "
                "'yields' gives the crops of your regions"
            )


@dataclass(frozen=True, kw_only=True)
class Steal(Triggered):
    """The seat takes from the other seat concerned, or from the `owner` of the card here."""

    key = "steal"
    resource: Resource | Literal["most"] = "most"  # whatever the victim holds most of
    amount: Positive = 1
    victim: Literal["other", "owner"] = field(default="other", metadata={"key": "from"})

    def happen(self, context: Context, repeats: int) -> None:
        victim = _owner_of_card(context) if self.victim == "owner" else context.other
        if victim is None:
            return
        resource = max(RESOURCES, key=victim.town.of) if self.resource == "most" else self.resource
        loot = least(only(resource, self.amount * repeats), victim.town)
        if loot != NOTHING:
            victim.town = minus(victim.town, loot)
            context.state.give(context.me, loot)
            context.state.events.append(Stole(context.me.number, victim.number, loot))

    def is_about_the_other_seat(self) -> bool:
        return self.victim == "other" or super().is_about_the_other_seat()

    def mistakes(self) -> Iterator[str]:
        yield from super().mistakes()
        if self.victim == "owner" and self._lacks("here"):
            yield f"'from: owner' needs a region, and {self._when} has none"
        if self.victim == "other" and self._lacks("other"):
            yield f"{self._when} has no other seat to steal from"


@dataclass(frozen=True, kw_only=True)
class Harm(Triggered):
    """Rivals lose resources or levels: the `other` seat concerned, all `rivals`, or a `chosen` one."""

    key = "harm"
    target: Literal["other", "rivals", "chosen"] = "rivals"
    food: Small = 0
    ore: Small = 0
    mana: Small = 0
    any: Small = 0  # of the victim's own choice
    tower: Small = 0
    magic: Small = 0

    def happen(self, context: Context, repeats: int) -> None:
        state = context.state
        if self.target == "chosen":
            state.ask(Step("target", context.me.number, repeats=repeats, effect=self))
        elif self.target == "rivals":
            for rival in state.rivals(context.me):
                self.strike(state, rival, repeats)
        elif context.other:
            self.strike(state, context.other, repeats)

    def is_about_the_other_seat(self) -> bool:
        return self.target == "other" or super().is_about_the_other_seat()

    def strike(self, state: State, victim: Seat, repeats: int) -> None:
        _lose(state, victim, times(Amounts(self.food, self.ore, self.mana), repeats))
        _ask_to_discard(state, victim, self.any * repeats)
        if self.tower and victim.tower:
            victim.tower = max(victim.tower - self.tower * repeats, 0)
            state.events.append(LevelLost(victim.number, "tower", victim.tower))
        if self.magic and victim.magic:
            victim.set_magic(max(victim.magic - self.magic * repeats, 0))
            state.events.append(LevelLost(victim.number, "magic", victim.magic))

    def mistakes(self) -> Iterator[str]:
        yield from super().mistakes()
        if not (self.food or self.ore or self.mana or self.any or self.tower or self.magic):
            yield "a harm needs an amount of food, ore, mana, any, tower or magic"
        if self.target == "other" and self._lacks("other"):
            yield f"{self._when} has no other seat to harm"


@dataclass(frozen=True, kw_only=True)
class Act(Triggered):
    """The seat may perform an extra action, with no marker."""

    key = "act"
    action: Action
    discount: Small = 0

    def happen(self, context: Context, repeats: int) -> None:
        """It waits until a war is settled, so wars never nest. It earns no other, so turns always end."""
        state = context.state
        if state.in_bonus:
            return
        agenda = list(state.agenda)
        place = 0
        while place < len(agenda) and agenda[place].phase in _BEFORE_AN_EXTRA_ACTION:
            place += 1
        agenda.insert(place, Step("bonus", context.me.number, action=self.action, discount=self.discount))
        state.agenda = tuple(agenda)


def offer_choice(state: State, seat: Seat, amount: int) -> None:
    """Let a seat choose resources. Several such gains at once are one decision."""
    if amount == 0 or min(seat.town) == state.rules.town_limit:
        return
    if state.agenda and state.agenda[0].asks("gain", seat.number):
        amount += state.agenda[0].amount
        state.agenda = state.agenda[1:]
    state.ask(Step("gain", seat.number, amount=min(amount, MOST_TO_CHOOSE)))


def _ask_to_discard(state: State, seat: Seat, amount: int) -> None:
    """Seats choose their losses in the order in which they were struck."""
    if amount and seat.town != NOTHING:
        earlier = tuple(takewhile(lambda step: step.phase == "discard", state.agenda))
        state.agenda = (*earlier, Step("discard", seat.number, amount=amount), *state.agenda[len(earlier) :])


def _lose(state: State, seat: Seat, amounts: Amounts) -> None:
    lost = least(amounts, seat.town)
    if lost != NOTHING:
        seat.town = minus(seat.town, lost)
        state.events.append(Lost(seat.number, lost))


def _add_tokens(state: State, seat: Seat, amount: int) -> None:
    before = seat.stats.tokens
    after = max(0, min(before + amount, MOST_TOKENS))
    if after != before:
        seat.stats = seat.stats._replace(tokens=after)
        state.events.append(TokensChanged(seat.number, after - before))


def _owner_of_card(context: Context) -> Seat | None:
    """The rival on whose card it happens."""
    for rival in context.state.rivals(context.me):
        if context.region and card_of(context.region) == rival.card:
            return rival
    return None
