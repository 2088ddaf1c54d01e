"""What is remembered of a game once it is over."""

import hashlib
from collections.abc import Mapping
from typing import Literal, NamedTuple

from tek import feats
from tek.content.rival import Rival
from tek.game import Game
from tek.rules.phases import scoring

Kind = Literal["game", "daily", "challenge", "battle", "practice"]
Ending = Literal["played", "resigned", "discarded"]

_KINDS_IN_STATISTICS = ("game", "daily")


class SeatResult(NamedTuple):
    """Who sat in a seat, and how it went for them."""

    name: str
    bot: str  # a level or a rival's id; with none, a person
    rating: int | None  # a rival's, as it was then
    faction: str
    score: int
    place: int  # from 1; seats that nothing tells apart share one
    kept: int  # pacts
    broken: int

    @property
    def won(self) -> bool:
        return self.place == 1


class FinishedGame(NamedTuple):
    """One entry in the list of finished games."""

    id: str
    kind: Kind
    subject: str  # the date of a daily game, or the id of a challenge or a battle
    date: str  # only to be shown: the order of games is their order in the list
    rules: str
    rated: bool
    ending: Ending
    save: str  # the name of its autosave, which may since have been deleted
    seats: tuple[SeatResult, ...]
    stars: tuple[int, ...] = ()  # the numbers of those that a battle earned

    @property
    def people(self) -> list[SeatResult]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def best_person(self) -> SeatResult:
        return min(self.people, key=lambda seat: seat.place)

    @property
    def in_statistics(self) -> bool:
        return self.kind in _KINDS_IN_STATISTICS and bool(self.people)

    @property
    def is_final(self) -> bool:
        """Whether it stands even if the same game is finished again in another way."""
        return self.rated or self.kind == "daily"


def summarise(game: Game, rivals: Mapping[str, Rival], date: str, save: str) -> FinishedGame:
    """A game that was neither played out nor resigned is taken to be discarded: its people share the last place."""
    ending, quitters = _ending(game)
    places = scoring.places(game.state, last=quitters)
    seats = []
    for seat, player in zip(game.state.seats, game.players, strict=True):
        rival = rivals.get(player.bot or "")
        pacts = game.pacts_kept(seat.number)
        result = SeatResult(
            name=player.name,
            bot=player.bot or "",
            rating=rival.rating if rival else None,
            faction=seat.faction.id,
            score=scoring.score(game.state, seat),
            place=places[seat.number],
            kept=pacts.count(True),
            broken=pacts.count(False),
        )
        seats.append(result)
    kind, subject = _purpose(game)
    rated = game.about.rated and kind == "game"
    rules = game.setup.rules.id
    stars = feats.stars(game)
    return FinishedGame(_identity(game), kind, subject, date, rules, rated, ending, save, tuple(seats), stars)


def _ending(game: Game) -> tuple[Ending, list[int]]:
    """How the game ended, and the seats that gave it up."""
    if game.to_move is None:
        return "played", []
    if game.about.resigned:
        return "resigned", [game.about.resigned]
    return "discarded", [seat for seat, player in enumerate(game.players, 1) if player.bot is None]


def _purpose(game: Game) -> tuple[Kind, str]:
    about = game.about
    if about.practice or about.lesson:
        return "practice", ""
    if about.battle:
        return "battle", about.battle.id
    if about.daily:
        return "daily", about.daily
    return "game", ""


def _identity(game: Game) -> str:
    """A game from a file typed by hand has no id, and is known by its moves."""
    return game.about.id or fingerprint("\n".join(game.record().moves))


def fingerprint(text: str) -> str:
    return hashlib.blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()
