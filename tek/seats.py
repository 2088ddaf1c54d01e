"""Which seats of a game's record are people's."""

from collections.abc import Sequence

from tek.content.record import COLOURS, colours_of
from tek.game import Game


def is_person(game: Game, seat: int | None) -> bool:
    return seat is not None and game.players[seat - 1].bot is None


def people(game: Game) -> list[int]:
    return [seat for seat in range(1, len(game.players) + 1) if is_person(game, seat)]


def is_shared(game: Game) -> bool:
    """Whether several people play, or anyone does so from another machine."""
    return len(people(game)) > 1 or game.about.online


def home_seat(game: Game, in_the_room: Sequence[int] = ()) -> int:
    """The seat from which the table is seen: a guest's own, or else that of someone in the room, or of any person.

    It goes by colour, so that everyone's card lies in the same place whoever starts.
    """
    if game.about.own_seat:
        return game.about.own_seat
    colours = colours_of(game.players)
    hosts = [seat for seat in people(game) if seat not in game.about.guests]
    seats = in_the_room or hosts or people(game) or range(1, len(colours) + 1)
    return min(seats, key=lambda seat: COLOURS.index(colours[seat - 1]))
