"""Which puzzle to play next, and setting it on the table."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from tek.bots.endgame import wins_alone
from tek.client.first_times import rules_met
from tek.content.record import About, Player, colours_of
from tek.game import Game, IllegalMove
from tek.profile.games import Games
from tek.profile.puzzles import LeftPuzzle, Puzzles
from tek.profile.record import Record
from tek.puzzles.files import Analysis, Puzzle, Theme, puzzles_under

NEAREST = 5  # of the puzzles nearest to the player's rating, any may come next
RIVAL = "hard"  # what the other seats are called


class Exercise(NamedTuple):
    """A puzzle that is ready to be played: a shipped one, or a win that the player missed."""

    id: str
    game: Game  # the player is to move
    analysis: Analysis
    is_own: bool = False
    theme: Theme | None = None  # if the player asked for one

    @property
    def seat(self) -> int:
        return self.game.state.step.seat

    def solved_game(self) -> Game:
        """Raises `IllegalMove`."""
        game = self.game.copy()
        for move in self.analysis.line:
            game.play(move)
        return game

    def holds(self) -> bool:
        """Whether its line still wins. A card or a save may have changed since it was found."""
        try:
            solved = self.solved_game()
        except IllegalMove:
            return False
        return solved.is_finished and wins_alone(solved.state, self.seat)


def puzzles_for(record: Record) -> list[Puzzle]:
    """The shipped ones under the rules that the player has met."""
    return [puzzle for rules in rules_met(record) for puzzle in puzzles_under(rules)]


def next_exercise(record: Record, name: str, chance: random.Random, theme: Theme | None = None) -> Exercise | None:
    """A shipped puzzle, for a player with this name. One that was left comes first."""
    puzzles = [puzzle for puzzle in puzzles_for(record) if theme in (None, puzzle.theme)]
    left = record.progress.all(LeftPuzzle)
    in_order = _in_order(puzzles, record.progress.load(Puzzles), chance)
    in_order.sort(key=lambda puzzle: puzzle.id not in left)
    exercises = (exercise_of(puzzle, name)._replace(theme=theme) for puzzle in in_order)
    return next(filter(Exercise.holds, exercises), None)


def _in_order(puzzles: Sequence[Puzzle], record: Puzzles, chance: random.Random) -> list[Puzzle]:
    """New ones near the player's rating; when none is left, those that were tried longest ago, failures first."""
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    # Puzzles of one theme are alike in difficulty, so they would come in runs, each giving away the next.
    last_theme = next((by_id[each].theme for each in reversed(record.solved) if each in by_id), None)
    new = [puzzle for puzzle in puzzles if puzzle.id not in record.solved]
    new.sort(key=lambda puzzle: (puzzle.theme == last_theme, abs(puzzle.difficulty - record.points)))
    nearest = new[:NEAREST]
    chance.shuffle(nearest)
    tried = [by_id[each] for each in sorted(record.solved, key=record.solved.__getitem__) if each in by_id]
    return [*nearest, *new[NEAREST:], *tried]


def exercise_of(puzzle: Puzzle, name: str) -> Exercise:
    return Exercise(puzzle.id, _seated(Game(puzzle.setup()), name), puzzle)


def next_own_exercise(record: Puzzles, games: Games, name: str) -> Exercise | None:
    """A missed win whose game is still saved: a new one, or else the one tried longest ago, failures first."""
    new = [save for save in reversed(record.missed_wins) if save not in record.solved]
    tried = [save for save in sorted(record.solved, key=record.solved.__getitem__) if save in record.missed_wins]
    for save in new + tried:
        missed = record.missed_wins[save]
        if game := games.finished_game(save):
            exercise = Exercise(save, _seated(game.at(missed.length), name), missed, is_own=True)
            if exercise.holds():
                return exercise
    return None


def _seated(game: Game, name: str) -> Game:
    """With the player in the seat that is to move, and nothing left of what the game was for."""
    players = [Player(bot=RIVAL, colour=colour) for colour in colours_of(game.players)]
    if game.to_move:
        players[game.to_move - 1] = Player(name, colour=players[game.to_move - 1].colour)
    game.players = tuple(players)
    game.about = About(practice=True)
    return game
