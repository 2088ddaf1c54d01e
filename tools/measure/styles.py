"""Print how much each style does its own thing, and how the games end: python -m tools.measure.styles"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

import tek
from tek.bots.arena.matches import Match
from tek.bots.arena.pool import in_parallel
from tek.bots.arena.table import play_out
from tek.bots.characters.rival_bot import RivalBot
from tek.content.rival import Style
from tek.files.library import shipped
from tek.rules.model import events

SEED = 600
SEATS = 3  # the fewest at which seats can ally
MOST_POSITIONS = 40  # searching makes a rival slower, but leaves its likings as they are
HABITS: dict[Style, str] = {
    "builder": "Resources spent on Build",
    "scholar": "Resources spent on Research",
    "settler": "Resources spent on Expand",
    "warlord": "Attacks, but for those in which it calls for peace",
    "diplomat": "Alliances made",
    "schemer": "Betrayals and broken pacts",
}
ENDINGS = {"build": "the tower", "research": "magic", "expand": "meeples"}


class Observation(NamedTuple):
    """What one game showed."""

    habits: list[Counter[Style]]  # for each seat, how much it did of what each style is known for
    ending: str


def tables(rules: str, games: int, seed: int) -> Iterator[Match]:
    """Rivals of different styles, with factions drawn by lot."""
    chance = random.Random(seed)
    rivals = sorted(shipped().rivals.values(), key=lambda rival: rival.id)
    for _ in range(games):
        styles = chance.sample(list(HABITS), SEATS)
        names = [chance.choice([rival.id for rival in rivals if rival.style == style]) for style in styles]
        factions = chance.sample(sorted(shipped().factions), SEATS)
        yield Match(tuple(names), tuple(factions), rules, chance.getrandbits(32), chance.getrandbits(32), math.inf)


def play(match: Match) -> tek.Game:
    rivals = [shipped().rivals[name] for name in match.bots]
    quick = [replace(rival, positions=min(rival.positions, MOST_POSITIONS)) for rival in rivals]
    game = match.game()
    play_out(game, [RivalBot(rival, match.seed + seat, match.seconds, {}) for seat, rival in enumerate(quick)])
    return game


def observe(match: Match) -> Observation:
    game = play(match)
    habits: dict[int, Counter[Style]] = {seat.number: Counter() for seat in game.state.seats}
    calls = {(call.after, call.seat) for call in game.calls}
    ending = ""
    for length, played in enumerate(game.history(), 1):
        for event in played.events:
            match event:
                case events.Built():
                    habits[event.seat]["builder"] += sum(event.paid)
                case events.Researched():
                    habits[event.seat]["scholar"] += sum(event.paid)
                case events.Expanded():
                    habits[event.seat]["settler"] += sum(event.paid)
                case events.WarBegan() if (length, event.seat) not in calls:
                    habits[event.seat]["warlord"] += 1
                case events.Allied():
                    habits[event.seat]["diplomat"] += 1
                    habits[event.ally]["diplomat"] += 1
                case events.Betrayed():
                    habits[event.seat]["schemer"] += 1
                case events.EndTriggered():
                    ending = event.action
    for seat, counts in habits.items():
        counts["schemer"] += game.pacts_kept(seat).count(False)
    return Observation(list(habits.values()), ending)


def compared(style: Style, matches: list[Match], observations: list[Observation]) -> str:
    """The style's own mean for a game, that of the seats of every other style, and their ratio."""
    own = []
    field = []
    for match, observation in zip(matches, observations, strict=True):
        for name, habits in zip(match.bots, observation.habits, strict=True):
            group = own if shipped().rivals[name].style == style else field
            group.append(habits[style])
    return f"{fmean(own):.1f} against {fmean(field):.1f} ({fmean(own) / fmean(field):.1f} times)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in each rule set")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    columns = []
    for rules in ("original", "rulebook"):
        matches = list(tables(rules, args.games, args.seed))
        columns.append((matches, in_parallel(observe, matches)))
    print("| Style | For each seat and game | `original` | `rulebook` |\n|---|---|---|---|")
    for style, habit in HABITS.items():
        print(f"| {style.capitalize()} | {habit} | {' | '.join(compared(style, *column) for column in columns)} |")
    for action, name in ENDINGS.items():
        shares = [[each.ending for each in observations].count(action) / args.games for _, observations in columns]
        print(f"| | Games ended by {name} | {' | '.join(f'{share:.0%}' for share in shares)} |")


if __name__ == "__main__":
    main()
