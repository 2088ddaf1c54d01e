"""Which seats of a game's record are people's."""

from tek.game import Game


def is_person(game: Game, seat: int | None) -> bool:
    return seat is not None and game.players[seat - 1].bot is None


def people(game: Game) -> list[int]:
    return [seat for seat in range(1, len(game.players) + 1) if is_person(game, seat)]


def home_seat(game: Game) -> int:
    """The seat from which the table is seen: the first person's, or the first of all."""
    return min(people(game), default=1)
