"""Measure the bots. From the top folder: python -m tools.bench.bots MEASUREMENT"""

import argparse
import time
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from statistics import fmean, median

import tek
from tek.bots import coach
from tek.bots.arena.matches import Match, schedule
from tek.bots.arena.pool import in_parallel
from tek.bots.arena.rates import rates
from tek.bots.arena.report import Outcome, Report, outcome
from tek.bots.arena.table import play_one, play_out
from tek.content.record import Player
from tek.files.library import shipped
from tek.rules.phases import scoring
from tools.measure.sparring import HABITS, sparring_partner
from tools.train.self_play import without_standoffs

RULE_SETS = ("original", "rulebook")
SEED = 2024  # far from the seeds of training
FIFTHS = 5
MOVES_BETWEEN_TIMINGS = 7
NO_HURRY = 60.0  # seconds, which no bot with a limit of its own reaches


def spar(match: Match) -> Outcome:
    """The Lost Kingdom allows no alliance, so a habit of peace is tried without it."""
    peaceful = "bidder@peace" in match.bots
    game = tek.new_game(match.factions, match.rules, match.deal, lost_kingdom=False if peaceful else None)
    play_out(game, [sparring_partner(name, match.seed + seat, match.seconds) for seat, name in enumerate(match.bots)])
    return outcome(game, match.bots)


def contest(bots: Sequence[str], rules: str, games: int) -> None:
    report = Report(rules, SEED, NO_HURRY, in_parallel(spar, list(schedule(bots, games, SEED, rules, None, NO_HURRY))))
    print(
        f"{rules}: {bots[0]} against {', '.join(bots[1:])} wins {report.rates('bot')[bots[0]]}; "
        f"{games} games, {report.unfinished} unfinished, {report.per_game()}",
        flush=True,
    )


def ladder(games: int, hard: str) -> None:
    for rules in RULE_SETS:
        for pair in (("easy", "random"), ("normal", "easy"), (hard, "normal")):
            contest(pair, rules, games)
    contest((hard, "miser"), "original", games)


def beginner(games: int, hard: str) -> None:
    """How a stand-in for a new player fares against the weakest rivals."""
    for rules in RULE_SETS:
        for rival in tek.rivals()[:4]:
            contest(("casual", rival.id), rules, games)


def collecting(forbid_standoff: bool, match: Match) -> tuple[int, int, int]:
    """A game's turns, its Collects, and their longest unbroken run."""
    game = without_standoffs(match.game()) if forbid_standoff else match.game()
    play_out(game, [tek.bot(name, match.seed + seat, match.seconds) for seat, name in enumerate(match.bots)])
    turns = [played.move.verb for played in game.history() if played.move.verb in ("choose", "collect")]
    runs = [len(list(run)) for verb, run in groupby(turns) if verb == "collect"]
    return len(turns), sum(runs), max(runs, default=0)


def standoffs(games: int, hard: str) -> None:
    matches = list(schedule(["normal"] * 3, games * 3, SEED, "original", None, NO_HURRY))[::3]
    for forbid_standoff in (False, True):
        turns, collects, longest = zip(*in_parallel(partial(collecting, forbid_standoff), matches), strict=True)
        print(
            f"forbid_standoff {forbid_standoff}: {fmean(turns):.0f} turns, {sum(collects) / sum(turns):.0%} of them "
            f"Collects; the longest run is {fmean(longest):.1f} on average; {games} games"
        )


def four(games: int, hard: str) -> None:
    for rules in RULE_SETS:
        contest((hard, "normal", "normal", "normal"), rules, games)


def habits(games: int, hard: str) -> None:
    for rules in RULE_SETS:
        for habit in HABITS:
            contest(("bidder@hard", f"bidder@{habit}"), rules, games)


def against_mcts(match: Match) -> tuple[Outcome, list[float]]:
    from tools.measure.spiel import SpielBot  # OpenSpiel is needed for this measurement alone

    game = match.game()
    rival = SpielBot(match.seed, 0.2)
    play_out(game, [rival if name == "mcts" else tek.bot(name, match.seed, match.seconds) for name in match.bots])
    return outcome(game, match.bots), rival.spent


def mcts(games: int, hard: str) -> None:
    founding = [faction.id for faction in shipped().factions.values() if faction.published]
    results = in_parallel(against_mcts, list(schedule(("hard", "mcts"), games, SEED, "original", founding, 0.02)))
    report = Report("original", SEED, 0.02, [result for result, _ in results])
    print(f"hard at 0.02 s wins {report.rates('bot')['hard']}; {games} games, {report.unfinished} unfinished")
    print(f"MCTSBot took {fmean(each for _, spent in results for each in spent):.3f} CPU seconds a decision")


def clock(games: int, hard: str) -> None:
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


def calibration(games: int, hard: str) -> None:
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


MEASUREMENTS = {each.__name__: each for each in (ladder, beginner, standoffs, four, habits, mcts, clock, calibration)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measurement", choices=MEASUREMENTS)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--positions", type=int, default=200, help="how many hard may judge for one decision")
    args = parser.parse_args()
    MEASUREMENTS[args.measurement](args.games, f"hard@{args.positions}")


if __name__ == "__main__":
    main()
