"""Print the balance table of docs/measurements.md. From the top folder: python -m tools.measure.balance"""

import argparse

from tek.bots.arena.matches import play, schedule
from tek.bots.arena.pool import in_parallel
from tek.bots.arena.rates import Rate
from tek.bots.arena.report import Heading, Report
from tek.files.library import shipped

SEED = 77
COLUMNS = (("original", 2), ("rulebook", 2), ("original", 4), ("rulebook", 4))
BANDS = {2: (0.42, 0.58), 4: (0.18, 0.32)}  # by seats: the win rates within which a card counts as even
SECONDS = 60.0  # never reached, so the games repeat on any machine


def measure(rules: str, seats: int, games: int) -> Report:
    """Every game is a deal of its own, so that the games are independent and the intervals hold."""
    matches = list(schedule(["normal"] * seats, games * seats, SEED, rules, None, SECONDS))[::seats]
    return Report(rules, SEED, SECONDS, in_parallel(play, matches))


def cell(rate: Rate | None, seats: int) -> str:
    """In bold if it is outside its band."""
    if rate is None:
        return ""
    low, high = rate.interval
    least, most = BANDS[seats]
    text = f"{100 * rate.share:.0f} ±{50 * (high - low):.0f}"
    return text if least <= round(rate.share, 2) <= most else f"**{text}**"


def rows(heading: Heading, names: dict[str, str], reports: list[Report]) -> list[str]:
    columns = [(report.rates(heading), seats) for report, (_, seats) in zip(reports, COLUMNS, strict=True)]
    return [
        " | ".join([f"| {name}", *[cell(rates.get(key), seats) for rates, seats in columns]]) + " |"
        for key, name in names.items()
    ]


def table(reports: list[Report]) -> str:
    factions = sorted(shipped().factions.values(), key=lambda card: (not card.published, card.id))
    names = {card.id: f"{card.name} (founding)" if card.published else card.name for card in factions}
    lines = [
        "| Wins, % | " + " | ".join(f"`{rules}`, {seats} seats" for rules, seats in COLUMNS) + " |",
        "|---" * (len(COLUMNS) + 1) + "|",
        *rows("faction", names, reports),
        *rows("territory", {key: f"*{card.name}*" for key, card in sorted(shipped().territories.items())}, reports),
        *rows("seat", {str(seat): f"Seat {seat}" for seat in range(1, 5)}, reports),
    ]
    for name in reports[0].per_game():
        means = " | ".join(f"{report.per_game()[name]:.1f}" for report in reports)
        lines.append(f"| {name.capitalize()} a game | {means} |")
    return "\n".join([*lines, "| Unfinished | " + " | ".join(str(report.unfinished) for report in reports) + " |"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats-taken", type=int, default=4_000, help="in each column, by all the factions together")
    args = parser.parse_args()
    print(table([measure(rules, seats, args.seats_taken // seats) for rules, seats in COLUMNS]))


if __name__ == "__main__":
    main()
