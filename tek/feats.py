"""How far the person in a battle has come with its feats, and the stars that the game earns."""

from typing import NamedTuple

from tek.content.record import Feat
from tek.game import Game
from tek.rules.abilities.conditions import all_hold, holds, value_of
from tek.rules.abilities.context import Context
from tek.rules.model.effect import Condition
from tek.rules.model.events import AbilityUsed
from tek.rules.model.faction import HOUSE_RULE, Source
from tek.rules.phases import scoring

WIN = 1  # the number of the star for winning; the feats' stars follow it


class Standing(NamedTuple):
    """How one feat stands."""

    feat: Feat
    have: int
    need: int
    is_done: bool  # for good: one that is judged at the end may be met, and yet not be done

    @property
    def is_met(self) -> bool:
        return self.have >= self.need


class Watcher:
    """A follower of one battle, which must be shown the game after each move."""

    def __init__(self, start: Game) -> None:
        self._seat = leader(start)
        self._feats = start.about.battle.feats if start.about.battle else ()
        self._counts = (0,) * len(self._feats)  # of the moves that counted towards each feat

    def see(self, game: Game) -> None:
        self._counts = tuple(
            count + 1 if count < feat.times and self._counts_towards(feat, game) else count
            for feat, count in zip(self._feats, self._counts, strict=True)
        )

    def standings(self, game: Game) -> list[Standing]:
        return [self._standing(feat, count, game) for feat, count in zip(self._feats, self._counts, strict=True)]

    def _counts_towards(self, feat: Feat, game: Game) -> bool:
        if feat.at_end and game.to_move is not None:
            return False
        if feat.ability is not None:
            faction = game.state.seat(self._seat).faction
            source = Source(faction.id, feat.ability) if feat.ability else HOUSE_RULE
            if AbilityUsed(self._seat, source) not in game.last_events:
                return False
        return all_hold(feat.conditions, self._context(feat, game))

    def _standing(self, feat: Feat, count: int, game: Game) -> Standing:
        is_done = count >= feat.times
        if feat.ability is not None:
            return Standing(feat, count, feat.times, is_done)
        have, need = _measure(feat.conditions, self._context(feat, game))
        return Standing(feat, need if is_done else have, need, is_done)

    def _context(self, feat: Feat, game: Game) -> Context:
        state = scoring.as_scored(game.state) if feat.at_end else game.state
        return Context(state, state.seat(self._seat))


def _measure(conditions: tuple[Condition, ...], context: Context) -> tuple[int, int]:
    """So many out of so many: the count itself if the feat is to reach a number, or else the conditions that hold."""
    match conditions:
        case [Condition(comparison=">=", negated=False, right=target) as only] if target and target.form == "number":
            need = value_of(target, context)
            return min(value_of(only.left, context), need), need
    return len([condition for condition in conditions if holds(condition, context)]), len(conditions)


def leader(game: Game) -> int:
    """The seat that the person leads. In a practice copy that has been handed to bots, it is the first."""
    return next((seat for seat, player in enumerate(game.players, 1) if player.bot is None), 1)


def standings(game: Game) -> list[Standing]:
    """None, unless the game is a battle."""
    if game.about.battle is None:
        return []
    replayed = game.at(0)
    watcher = Watcher(replayed)
    for played in game.history():
        replayed.play(played.move)
        watcher.see(replayed)
    return watcher.standings(replayed)


def is_won(game: Game) -> bool:
    return game.to_move is None and game.places()[leader(game)] == 1


def stars(game: Game) -> tuple[int, ...]:
    """The numbers of the stars that a battle is worth. A feat counts only in a win."""
    if game.about.battle is None or not is_won(game):
        return ()
    return (WIN, *[star for star, standing in enumerate(standings(game), WIN + 1) if standing.is_done])
