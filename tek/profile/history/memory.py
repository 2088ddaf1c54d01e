"""What a rival remembers of a person."""

from collections.abc import Iterable

from tek.content.rival import Memory
from tek.profile.history.finished import FinishedGame, SeatResult


def memory_of(games: Iterable[FinishedGame], rival_id: str, name: str | None = None) -> Memory:
    """From the games in which both sat. A win is a better place than the rival's, and it saw every pact at its table.

    With no `name` the person is the one who plays alone, by whatever name.
    """
    wins = 0
    losses = 0
    kept = 0
    broken = 0
    for game in games:
        rival = _seat_of(game, rival_id)
        if rival is None or (person := _person(game, name)) is None:
            continue
        if person.place < rival.place:
            wins += 1
        elif person.place > rival.place:
            losses += 1
        kept += person.kept
        broken += person.broken
    return Memory(wins, losses, kept, broken)


def _seat_of(game: FinishedGame, rival_id: str) -> SeatResult | None:
    for seat in game.seats:
        if seat.bot == rival_id:
            return seat
    return None


def _person(game: FinishedGame, name: str | None) -> SeatResult | None:
    people = game.people
    if name is None:
        return people[0] if len(people) == 1 else None
    return next((person for person in people if person.name == name), None)
