"""Measure how hard each battle of a campaign is, and find a line of play that earns each star. From the top folder:

python -m tools.measure.campaign odds [BATTLE ...]     how often a stand-in wins in the person's seat
python -m tools.measure.campaign lines [BATTLE ...]    renew the lines in `lines.yaml` that no longer earn their stars

Games are kept in a journal, so a run that is stopped goes on where it was, and `lines` starts from the games of `odds`.
A battle is played afresh when its set-up, its cards or its rivals' numbers have changed.
"""

import argparse
import copy
import random
import sys
import textwrap
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tek import feats
from tek.bots import bot
from tek.bots.arena.rates import Rate
from tek.bots.arena.table import play_one
from tek.bots.base import Bot
from tek.content.campaign import Campaign, Site
from tek.content.record import About
from tek.files.campaigns import read_campaign
from tek.files.game_file import game_text
from tek.files.library import installed
from tek.files.values import read
from tek.files.yaml.documents import read_document
from tek.game import Game, IllegalMove, resume
from tek.profile.names import digest
from tek.rules.model.moves import Move
from tools.measure import duels
from tools.measure.journal import Journal

BAND = (0.35, 0.75)  # the share of wins within which a battle is fair
MOST_TURNS = 300
SEEKER_LEVEL = "normal"  # a weak stand-in might never attack, whatever the feat
KEENNESS = 0.7  # how often a seeker takes a step towards its feat, when it sees one
LINES_FILE = "lines.yaml"
LINES_HEAD = "# Every seat's moves in games that earn each battle's stars. Written by tools/measure/campaign.py.\n"

Line = list[str]


class Try(NamedTuple):
    """A game to be played."""

    campaign: str
    battle: str
    seed: int
    sought: int | None = None  # the star that the person's seat goes out of its way for


class Outcome(NamedTuple):
    """A game that has been played."""

    line: Line
    seconds: float  # of the processor's time


class Seeker(Bot):
    """A bot that plays as another does, but is often drawn to a move that brings one feat nearer."""

    def __init__(self, usual: Bot, watcher: feats.Watcher, star: int, seed: int) -> None:
        self._usual = usual
        self._watcher = watcher
        self._index = star - feats.WIN - 1
        self._random = random.Random(seed)

    def choose(self, game: Game) -> Move:
        now = self._watcher.standings(game)[self._index]
        if not now.is_met and game.state.war is None and self._random.random() < KEENNESS:
            steps = [move for move in game.legal_moves() if self._reach(game, move, self._watcher) > now.have]
            if steps:
                return self._random.choice(steps)
        return self._usual.choose(game)

    def _reach(self, game: Game, move: Move, watcher: feats.Watcher) -> int:
        """How near the feat would be after a move, and after the best way to perform the action that it chooses."""
        game = game.copy()
        game.play(move)
        watcher = copy.copy(watcher)
        watcher.see(game)
        if game.state.step.phase == "action":
            return max(self._reach(game, second, watcher) for second in game.legal_moves())
        return watcher.standings(game)[self._index].have


@cache
def campaign_named(name: str) -> Campaign:
    return read_campaign(installed().campaigns[name], installed())


def play(attempt: Try) -> Outcome:
    began = time.process_time()
    site = campaign_named(attempt.campaign).sites[attempt.battle]
    game = resume(site.record)
    seeds = random.Random(attempt.seed)
    bots = [bot(name, seeds.getrandbits(32)) for name in _bot_names(site)]
    watcher = feats.Watcher(game)
    if attempt.sought:
        index = feats.leader(game) - 1
        bots[index] = Seeker(bot(SEEKER_LEVEL, attempt.seed), watcher, attempt.sought, attempt.seed)
    while game.to_move and game.state.turns < MOST_TURNS:
        play_one(game, bots)
        watcher.see(game)
    return Outcome(list(game.record().moves), time.process_time() - began)


def _bot_names(site: Site) -> list[str]:
    return [player.bot or site.placing.meant_for for player in site.record.players]


def outcomes(journal: Journal, site: Site, tries: list[Try]) -> list[Outcome]:
    bots = [duels.fingerprint(name) for name in _bot_names(site)]
    version = digest(f"{game_text(replace(site.record, about=About()))} {bots}")
    tasks = {f"{site.battle.id} {version} {each.seed} {each.sought}": each for each in tries}
    return [Outcome(*result) for result in journal.results(play, tasks)]


def all_stars(site: Site) -> frozenset[int]:
    return frozenset(range(1, site.battle.stars + 1))


def stars_of(site: Site, line: Line) -> frozenset[int]:
    """None, if the line can no longer be played."""
    try:
        return frozenset(feats.stars(resume(replace(site.record, moves=tuple(line)))))
    except IllegalMove:
        return frozenset()


def print_odds(journal: Journal, site: Site, tries: list[Try]) -> bool:
    """Returns whether the battle is within the band."""
    played = outcomes(journal, site, tries)
    earned = [star for outcome in played for star in stars_of(site, outcome.line)]
    wins, *with_feats = [earned.count(star) for star in sorted(all_stars(site))]
    rate = Rate(wins, len(played))
    low, high = rate.interval
    is_fair = BAND[0] <= rate.share <= BAND[1]
    cells = [
        f"`{site.name}`",
        f"`{site.placing.meant_for}`",
        f"{wins} of {len(played)}",
        f"{rate.share:.0%} ({low:.0%} to {high:.0%}){'' if is_fair else ', outside'}",
        ", ".join(map(str, with_feats)),
        f"{sum(outcome.seconds for outcome in played):.0f} s",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return is_fair


def find_lines(journal: Journal, site: Site, known: list[Line], tries: list[Try]) -> list[Line]:
    """Few and short lines that earn every star between them, as far as the tries find any."""
    lines = _fewest(site, known)
    if not missing_stars(site, lines):
        return lines
    lines = _fewest(site, [*lines, *[outcome.line for outcome in outcomes(journal, site, tries)]])
    for attempt in _searches(site, tries):
        if attempt.sought in missing_stars(site, lines):
            lines = _fewest(site, [*lines, outcomes(journal, site, [attempt])[0].line])
    return lines


def _searches(site: Site, tries: list[Try]) -> Iterator[Try]:
    return (attempt._replace(sought=star) for attempt in tries for star in sorted(all_stars(site) - {feats.WIN}))


def _fewest(site: Site, lines: list[Line]) -> list[Line]:
    scored = sorted(((stars_of(site, line), line) for line in lines), key=lambda pair: (-len(pair[0]), len(pair[1])))
    kept = []
    earned: frozenset[int] = frozenset()
    for stars, line in scored:
        if not stars <= earned:
            kept.append(line)
            earned |= stars
    return kept


def missing_stars(site: Site, lines: list[Line]) -> frozenset[int]:
    return all_stars(site).difference(*[stars_of(site, line) for line in lines])


def lines_path(campaign: str) -> Path:
    return installed().campaigns[campaign].index.with_name(LINES_FILE)


def read_lines(path: Path) -> dict[str, list[Line]]:
    written = read(dict[str, tuple[str, ...]], read_document(path), "lines") if path.exists() else {}
    return {name: [text.split(", ") for text in texts] for name, texts in written.items()}


def write_lines(path: Path, lines: dict[str, list[Line]]) -> None:
    rows = []
    for name, found in lines.items():
        rows.append(f"{name}:")
        rows += [textwrap.fill(", ".join(line), 120, initial_indent="  - ", subsequent_indent="    ") for line in found]
    path.write_text(LINES_HEAD + "\n".join(rows) + "\n", encoding="utf-8", newline="\n")


def renew_lines(journal: Journal, site: Site, tries: list[Try]) -> bool:
    """Returns whether every star of the battle has a line."""
    path = lines_path(tries[0].campaign)
    lines = read_lines(path)
    lines[site.name] = find_lines(journal, site, lines.get(site.name, []), tries)
    write_lines(path, lines)
    missing = sorted(missing_stars(site, lines[site.name]))
    print(f"{site.name}: {f'no line for the stars {missing}' if missing else 'every star has a line'}", flush=True)
    return not missing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=("odds", "lines"))
    parser.add_argument("battles", nargs="*", help="by default, all")
    parser.add_argument("--campaign", default="letters", choices=list(installed().campaigns))
    parser.add_argument("--games", type=int, default=40, help="for each battle")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--journal", type=Path, default=Path("build/campaign.jsonl"))
    options = parser.parse_intermixed_args()
    sites = campaign_named(options.campaign).sites
    if strangers := set(options.battles) - set(sites):
        parser.error(f"there is no battle {', '.join(sorted(strangers))}")
    journal = Journal(options.journal)
    job = print_odds if options.job == "odds" else renew_lines
    seeds = range(options.seed, options.seed + options.games)
    passed = [
        job(journal, sites[name], [Try(options.campaign, name, seed) for seed in seeds])
        for name in options.battles or sites
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
