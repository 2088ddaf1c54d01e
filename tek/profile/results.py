"""What is remembered of a game once it is over."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from tek.content.campaign import STARS
from tek.content.rival import Rival
from tek.game import Game
from tek.modes import mode_of
from tek.modes.campaigns import earned_stars
from tek.modes.mode import Kind
from tek.rules.model.bounds import Range, SeatNumber
from tek.rules.phases import scoring
from tek.seats import people

Ending = Literal["played", "resigned", "stopped", "discarded"]
Score = Annotated[int, Range(-999_999, 999_999)]

_KINDS_IN_STATISTICS = ("game", "daily")


class SeatResult(NamedTuple):
    """Who sat in a seat, and how it went for them."""

    name: str
    bot: str  # a level or a rival's id; with none, a person
    rating: Annotated[int, Range(0, 4000)] | None  # a rival's, as it was then
    faction: str
    score: Score
    place: SeatNumber  # from 1; seats that nothing tells apart share one
    kept: int  # pacts
    broken: int

    @property
    def won(self) -> bool:
        return self.place == 1


class Result(NamedTuple):
    """How one game ended."""

    id: str
    kind: Kind
    subject: str  # the date of a daily game, or the id of a battle
    date: str  # only to be shown: the order of games is that in which they were stored
    rules: str
    rated: bool
    ending: Ending
    save: str  # the name of its file in an export, though the game may since have been deleted
    seats: tuple[SeatResult, ...]
    stars: tuple[Annotated[int, Range(1, STARS)], ...] = ()  # the numbers of those that a battle earned
    helped: bool = False
    online: bool = False
    own_seat: int = 0  # if only one of its people is the player
    in_totals: bool = False  # the totals that the record began with count it already
    guests: tuple[int, ...] = ()  # the seats of those whom the player hosted

    @property
    def people(self) -> list[SeatResult]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def own_seats(self) -> list[int]:
        """Those that were played from this record's screen."""
        people = [number for number, seat in enumerate(self.seats, 1) if not seat.bot and number not in self.guests]
        return [number for number in people if self.own_seat in (0, number)]

    @property
    def own(self) -> list[SeatResult]:
        return [self.seats[number - 1] for number in self.own_seats]

    @property
    def best(self) -> SeatResult:
        """Where several people shared the screen, a game went as it did for the best of them."""
        return min(self.own, key=lambda seat: seat.place)

    @property
    def in_statistics(self) -> bool:
        return self.kind in _KINDS_IN_STATISTICS and bool(self.own)

    @property
    def is_final(self) -> bool:
        """Whether it stands even if the same game is finished again in another way."""
        return self.rated or self.kind == "daily"

    def replaced_by(self, later: "Result") -> "Result":
        """The same game's later ending. The stars that a battle has earned stay."""
        stars = tuple(sorted({*self.stars, *later.stars})) if later.kind == self.kind else later.stars
        return later._replace(stars=stars, in_totals=self.in_totals)


def summarise(game: Game, rivals: Mapping[str, Rival], date: str, save: str) -> Result:
    """A game that is not finished is taken to be discarded: its people share the last place."""
    places = game.places() if game.is_finished else scoring.places(game.state, last=people(game))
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
    about = game.about
    mode = mode_of(about)
    return Result(
        id=about.id,
        kind=mode.kind,
        subject=mode.subject,
        date=date,
        rules=game.setup.rules.id,
        rated=mode.is_rated,
        ending=_ending(game),
        save=save,
        seats=tuple(seats),
        stars=earned_stars(game),
        helped=about.helped,
        online=about.online,
        own_seat=about.own_seat,
        guests=about.guests,
    )


def _ending(game: Game) -> Ending:
    if game.to_move is None:
        return "played"
    if game.about.resigned:
        return "resigned"
    return "stopped" if game.about.stopped else "discarded"
