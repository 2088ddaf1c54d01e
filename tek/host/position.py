"""A game as its host holds it: the moves that all may see, and the answers that wait for their time."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tek.content.record import About, Player
from tek.game import Game
from tek.host.intention import Intention
from tek.host.past import Past, Stop
from tek.rules.model.moves import Move
from tek.rules.phases.war import current


class Position:
    """It does what it is told: `Host` decides what may be done."""

    def __init__(self, game: Game, table: str, timer: int) -> None:
        """`table` is what `to_table` last gave, if the game is being resumed."""
        stored = json.loads(table) if table else {}
        self.game = game.unsealed()  # it never holds a sealed bid, so it may be shown and stored
        self.question: int = stored.get("question", 1)
        self.timer: int = stored.get("timer", timer)
        self.past = Past(self.game, stored.get("unasked", ()))
        self._bids: dict[int, tuple[Move, bool]] = {}  # by seat, with whether it was made by hand; in memory alone
        self._intentions: dict[tuple[int, int], Intention] = {}  # by turn and seat
        self._shown = {self.question: self.game.copy()}  # the game at each question of this turn
        for length, seat, answer in stored.get("ahead", ()):
            self.say_ahead(self.game.at(length), seat, answer)
        if game.sealed:
            self._bids[current(game.state).attacker] = (game.last_move, True)

    def to_table(self) -> str:
        """All that should outlast the program, besides the game."""
        ahead = [(said.length, said.seat, said.answer) for said in self._intentions.values()]
        return json.dumps(
            {"question": self.question, "timer": self.timer, "unasked": self.past.unasked, "ahead": ahead}
        )

    def change_about(self, **changes: Any) -> None:
        self.game.about = replace(self.game.about, **changes)

    def change_player(self, seat: int, player: Player) -> None:
        players = self.game.players
        self.game.players = (*players[: seat - 1], player, *players[seat:])
        self.past.end_redo()

    # ---- Moves

    def play(self, moves: Sequence[Move], by_hand: Sequence[bool]) -> None:
        for move, is_by_hand in zip(moves, by_hand, strict=True):
            self.past.add(self.game, is_by_hand)
            self.game.play(move)
        self.ask_anew()

    def ask_anew(self) -> None:
        """Close the question, with any bid that was sealed in answer to it."""
        turn = self.game.state.turns
        if self._shown[self.question].state.turns != turn:
            self._shown.clear()
            # Those of the last turn are kept, since an undo may return to it.
            self._intentions = {key: said for key, said in self._intentions.items() if turn - 1 <= key[0] <= turn}
        self._bids.clear()
        self.question += 1
        self._shown[self.question] = self.game.copy()

    def undo(self, stop: Stop) -> None:
        """What was said after that point is forgotten, as is what the seat itself said there."""
        self._intentions = {
            key: said
            for key, said in self._intentions.items()
            if said.length < stop.length or (said.length == stop.length and said.seat != stop.seat)
        }
        self._jump_to(self.past.undo(self.game, stop), self.game.about)
        if self.past.follows_another(stop):
            self.change_about(settled=stop.length)
        else:
            self.change_about(settled=min(stop.length, self.game.about.settled))

    def redo(self) -> None:
        game = self.past.redo()
        self._jump_to(game, replace(self.game.about, settled=game.about.settled))

    def _jump_to(self, game: Game, about: About) -> None:
        game.about = about
        self.game = game
        self.ask_anew()
        self._shown = {self.question: game.copy()}

    # ---- Sealed bids

    @property
    def sealed(self) -> tuple[int, ...]:
        """The seats that have bid."""
        return tuple(sorted(self._bids))

    def seal(self, seat: int, bid: Move, by_hand: bool) -> list[Move]:
        """With the second bid, both are played and returned."""
        self._bids[seat] = (bid, by_hand)
        sides = current(self.game.state).sides
        if len(self._bids) < len(sides):
            return []
        bids = [self._bids[side] for side in sides]
        moves = [move for move, _ in bids]
        self.play(moves, [is_by_hand for _, is_by_hand in bids])
        return moves

    def with_attack(self) -> Game:
        """The game with the attacker's bid, if that is sealed. It is for no client."""
        sealed = self._bids.get(self.game.to_move or 0)
        if sealed is None:
            return self.game
        game = self.game.copy()
        game.play(sealed[0])
        return game

    # ---- Answers given ahead

    def shown_at(self, question: int) -> Game | None:
        """The game as it was at a question, if that was in this turn."""
        return self._shown.get(question)

    def say_ahead(self, seen: Game, seat: int, answer: str) -> bool:
        """`seen` is the game that the seat was looking at. Returns whether it is an answer that it could give."""
        key = (seen.state.turns, seat)
        if not answer:
            self._intentions.pop(key, None)
        elif said := Intention.said(seen.state, seen.length, seat, answer):
            self._intentions[key] = said
        else:
            return False
        return True

    def intention(self, seat: int) -> Intention | None:
        return self._intentions.get((self.game.state.turns, seat))


def deciding_view(game: Game, seat: int) -> Game:
    """The game with the seat to move. For a defender that takes a stand-in for the attacker's bid, and any will do."""
    if game.to_move == seat:
        return game
    view = game.copy()
    view.play(view.legal_moves()[0])
    return view
