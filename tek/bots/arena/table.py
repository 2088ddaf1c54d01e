"""Bots at one table, playing a game to its end."""

from collections.abc import Sequence

from tek.bots.base import Bot
from tek.game import Game, IllegalMove

MOST_TURNS = 1000


class Foul(ValueError):
    """An illegal move by the bot in a seat."""

    def __init__(self, seat: int, what: str) -> None:
        super().__init__(seat, what)
        self.seat = seat
        self.what = what


def play_out(game: Game, bots: Sequence[Bot], most_turns: int = MOST_TURNS) -> None:
    while game.to_move and game.state.turns < most_turns:
        play_one(game, bots)


def play_one(game: Game, bots: Sequence[Bot]) -> None:
    """One move, and any talk before it."""
    seat = game.state.step.seat
    war = game.state.war
    if war and game.may_call(seat):
        _ask(game, bots, war.attacker)
        _ask(game, bots, war.defender)
        if game.callers == [war.defender]:
            _ask(game, bots, war.attacker)
    move = bots[seat - 1].choose(game.view(seat))
    try:
        game.play(move)
    except IllegalMove as error:
        raise Foul(seat, f"played an illegal move, {error}") from None


def _ask(game: Game, bots: Sequence[Bot], seat: int) -> None:
    if game.may_call(seat) and bots[seat - 1].calls_for_peace(game.view(seat), seat):
        game.call_for_peace(seat)
