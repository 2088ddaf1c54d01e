"""How a group has done over several games. A player is known by colour, which a rematch keeps."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from tek.content.record import Colour, colours_of
from tek.game import Game
from tek.rules.model.bounds import Range
from tek.rules.phases import scoring


class Standing(NamedTuple):
    colour: Colour
    games: int = 0
    wins: int = 0
    points: Annotated[int, Range(-(10**9), 10**9)] = 0


def with_result(standings: Iterable[Standing], game: Game) -> tuple[Standing, ...]:
    """The standings after one more finished game, best first."""
    by_colour = {standing.colour: standing for standing in standings}
    places = game.places()
    for seat, colour in zip(game.state.seats, colours_of(game.players), strict=True):
        before = by_colour.get(colour, Standing(colour))
        wins = before.wins + (places[seat.number] == 1)
        points = before.points + scoring.score(game.state, seat)
        by_colour[colour] = Standing(colour, before.games + 1, wins, points)
    return tuple(sorted(by_colour.values(), key=lambda standing: (-standing.wins, -standing.points)))
