"""Check the bots' promises. From the top folder: python -m tools.bench.bots MEASUREMENT

clock        how closely `hard` keeps to its time
calibration  the chances that the review gives, against how often those seats win
"""

import argparse
import time
from statistics import median

import tek
from tek.bots import coach
from tek.bots.arena.matches import Match, schedule
from tek.bots.arena.pool import in_parallel
from tek.bots.arena.rates import rates
from tek.bots.arena.table import play_one, play_out
from tek.content.record import Player
from tek.rules.phases import scoring

RULE_SETS = ("original", "rulebook")
SEED = 2024  # far from the seeds of training
FIFTHS = 5
MOVES_BETWEEN_TIMINGS = 7


def clock() -> None:
    """Every seventh decision of a game between `normal` bots is put to a new `hard`, as the worker does."""
    for seconds in (0.02, 0.2, 1.0):
        spent = []
        judged = []
        for rules, seats in zip(RULE_SETS * 2, (2, 2, 4, 5), strict=True):
            game = next(schedule(["normal"] * seats, 1, SEED, rules, None, 1)).game()
            bots = [tek.bot("normal", seat) for seat in range(seats)]
            while game.to_move:
                if game.length % MOVES_BETWEEN_TIMINGS == 0 and len(game.legal_moves()) > 1:
                    thinker = tek.bot("hard", 1, seconds)
                    start = time.perf_counter()
                    thinker.choose(game)
                    spent.append(time.perf_counter() - start)
                    judged.append(thinker.evaluator(game.state).judged)
                play_one(game, bots)
        late = len([each for each in spent if each > 1.2 * seconds])
        print(
            f"{seconds} s: median {median(spent):.3f}, longest {max(spent):.3f}, {late} of {len(spent)} over by 20%; "
            f"median {median(judged):.0f} positions"
        )


def forecasts(match: Match) -> list[tuple[float, float]]:
    """Each chance that the review gives before the end of a fresh game, and that seat's share of the win."""
    game = match.game()
    play_out(game, [tek.bot(name, match.seed + seat) for seat, name in enumerate(match.bots)])
    game.players = (Player(bot="normal"),) * len(match.bots)
    winners = scoring.result(game.state).winners
    return [
        (chance, 1 / len(winners) if seat in winners else 0.0)
        for point in coach.review(game).points[:-1]
        for seat, chance in enumerate(point.chances, 1)
    ]


def calibration(games: int) -> None:
    for rules in RULE_SETS:
        for seats in (2, 4):
            matches = list(schedule(["normal"] * seats, games, SEED + 1, rules, None, 1))
            pairs = [pair for found in in_parallel(forecasts, matches) for pair in found]
            said = rates((_fifth(chance), chance) for chance, _ in pairs)
            won = rates((_fifth(chance), share) for chance, share in pairs)
            fifths = [f"{said[fifth].share:.1%} won {won[fifth].share:.1%}" for fifth in sorted(said)]
            print(f"{rules}, {seats} seats, {games} games:", "; ".join(fifths), flush=True)


def _fifth(chance: float) -> str:
    return str(min(int(chance * FIFTHS), FIFTHS - 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measurement", choices=("clock", "calibration"))
    parser.add_argument("--games", type=int, default=400, help="for calibration")
    args = parser.parse_args()
    if args.measurement == "clock":
        clock()
    else:
        calibration(args.games)


if __name__ == "__main__":
    main()
