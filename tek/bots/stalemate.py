"""The way out of a stalled game. Under odd house rules a bot's judgement may see no point in ever growing."""

import random

from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.rule_set import GROWTH

DROUGHT = 20  # rounds in which nobody has grown; games under the shipped rules hardly ever come near it


def is_stalled(game: Game) -> bool:
    longest = DROUGHT * len(game.players)
    if game.state.turns < longest or game.state.step.phase not in ("turn", "action", "follow"):
        return False
    moves_a_turn = len(game.players) + 1 if game.state.rules.following else 2
    recent = game.history()[-longest * moves_a_turn :]
    return not any(played.move.verb in GROWTH for played in recent)


def push_on(game: Game, chance: random.Random) -> Move:
    """Buy something, or else collect, or else try anything."""
    moves = game.legal_moves()
    buying = [move for move in moves if move.verb in GROWTH or _leads_to_growth(game, move)]
    return chance.choice(buying or [move for move in moves if move.verb == "collect"] or moves)


def _leads_to_growth(game: Game, move: Move) -> bool:
    if move.verb != "choose":
        return False
    trial = game.copy()
    trial.play(move)
    return any(then.verb in GROWTH for then in trial.legal_moves())
