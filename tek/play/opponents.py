"""Asking the bots, in their own process, what they say and do. Each is given only its seat's view."""

import random

from tek.bots.worker import Job, Worker
from tek.game import Game
from tek.rules.model.moves import Move

Question = tuple[int, int, int]  # the moves played, the calls made and the seat asked


class Opponents:
    def __init__(self, worker: Worker, seed: str) -> None:
        self._worker, self._seeds = worker, random.Random(seed)
        self._silent: set[Question] = set()
        self._call: tuple[Question, Job[bool]] | None = None
        self._move: tuple[Question, Job[Move]] | None = None

    def forget(self) -> None:
        """The game has jumped, or the worker has been put to other use."""
        self._worker.cancel()
        self._call = self._move = None

    def yet_to_speak(self, game: Game) -> int | None:
        """A bot at war that has not decided whether to call for peace, since the last call was made."""
        war = game.state.war
        for seat in (war.attacker, war.defender) if war else ():
            if game.players[seat - 1].bot and game.may_call(seat) and _question(game, seat) not in self._silent:
                return seat
        return None

    def calls(self, game: Game, seat: int) -> bool:
        """False while it thinks, and if it keeps silent."""
        question, level = _question(game, seat), game.players[seat - 1].bot or "normal"
        if not self._call or self._call[0] != question:
            self._call = question, self._worker.call(level, game.view(seat), seat, self._seeds.getrandbits(32))
        answer = self._call[1].poll()
        if answer is False:
            self._silent.add(question)
        return bool(answer)

    def move(self, game: Game, seat: int) -> Move | None:
        """None while it thinks."""
        question, level = _question(game, seat), game.players[seat - 1].bot or "normal"
        if not self._move or self._move[0] != question:
            self._move = question, self._worker.move(level, game.view(seat), self._seeds.getrandbits(32))
        return self._move[1].poll()


def _question(game: Game, seat: int) -> Question:
    return game.length, len(game.calls), seat
