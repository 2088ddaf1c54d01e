"""How long each screen takes to open with a long history. From the top folder: python -m tools.bench.record

Every figure is the window's CPU time from a click to the painted frame, in a fresh process, so it is the first time
that the screen is opened. Large pictures are then still drafts. An empty home folder is measured beside the full one.
"""

import argparse
import datetime
import multiprocessing
import os
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil

import tek
from tek.bots.arena.table import play_out
from tek.content.record import About, Change, Player
from tek.files.library import installed
from tek.profile.game_rows import GameRow, cards_file
from tek.profile.record import Record
from tek.profile.results import summarise
from tek.ui.app import App
from tek.ui.window import FRAME, Window

SIZE = (1920, 1080)
REAL_GAMES = 12  # the rest are copies, under other ids
DAILY_EVERY = 15
SAVED_GAMES = 4


class Route(NamedTuple):
    """The spots to click from the title, of which the last is timed, and the frames that are timed with it."""

    clicks: tuple[str, ...]
    frames: int = 1


HOME = "home"  # not a spot: the way back to the title from a game
SCREENS = {
    "Title": Route((HOME,)),
    "Saved games": Route(("menu", "saves")),
    "Past games, from Statistics": Route(("menu", "statistics", "past")),
    "The same, until every row is filled in": Route(("menu", "statistics", "past"), frames=4),
    "Statistics: rating": Route(("menu", "statistics")),
    "Statistics: accuracy": Route(("menu", "statistics", "tab.accuracy")),
    "Statistics: factions": Route(("menu", "statistics", "tab.factions")),
    "Statistics: rules and opponents": Route(("menu", "statistics", "tab.tables")),
    "Statistics: people": Route(("menu", "statistics", "tab.people")),
    "Fair match, to its table": Route(("fair_match", "start")),
    "Campaign": Route(("campaign",)),
    "Campaign, to a battle's table": Route(("campaign", "begin")),
    "Daily game": Route(("daily",)),
    "Rivals": Route(("fair_match", "rivals")),
    "Puzzles": Route(("puzzles",)),
    "Puzzles, to a puzzle's table": Route(("puzzles", "play")),
    "Lessons": Route(("lessons",)),
    "Lessons, to a lesson's table": Route(("lessons", "lesson.1")),
    "New game": Route(("new",)),
    "New game: factions": Route(("new", "faction.0")),
    "New game: opponents": Route(("new", "opponent.1")),
    "New game: colours": Route(("new", "colour.0")),
    "New game: more options": Route(("new", "options")),
    "Play together": Route(("together",)),
    "Rules": Route(("lessons", "manual")),
    "Settings": Route(("menu", "settings")),
    "Mods": Route(("menu", "mods")),
    "About": Route(("menu", "about")),
    "About: a licence": Route(("menu", "about", "licence.0")),
    "Launch: a new window, to its first frame": Route(()),
}


def real_game(seed: int) -> tek.Game:
    """A rated game of two to five seats."""
    rng = random.Random(seed)
    seats = 2 + seed % 4
    dealt = tek.new_game(rng.sample(list(installed().factions), seats), "rulebook", seed)
    players = [Player("Ada"), *[Player(bot=rival.id) for rival in rng.sample(tek.rivals(), seats - 1)]]
    game = tek.Game(dealt.setup, players, About(id="original-id", rated=True))
    play_out(game, [tek.bot("easy", seed)] * seats)
    return game


def fill(home: Path, count: int) -> None:
    """Each game whole, with its result."""
    games = [real_game(seed) for seed in range(REAL_GAMES)]
    rows = [GameRow.of(game, "", cards_file(game)) for game in games]
    real_results = [summarise(game, installed().rivals, "2026-01-01", "") for game in games]
    results = []
    with closing(Record(home)) as record:
        for number in range(count):
            names = {"id": f"game-{number:027}", "save": f"{number}.tek"}
            record.database.write(partial(record.games.put, rows[number % REAL_GAMES]._replace(**names)))
            result = real_results[number % REAL_GAMES]._replace(**names)
            if number % DAILY_EVERY == 0:
                day = datetime.date.today() - datetime.timedelta(number // DAILY_EVERY)
                result = result._replace(kind="daily", subject=str(day), rated=False)
            results.append(result)
        record.history.rebuild(results)


def seconds_to_save(home: Path) -> list[float]:
    """By the clock, for each move of whole games played at a move a frame."""
    times = []
    with closing(Record(home)) as record:
        for seed in range(SAVED_GAMES):
            ended = real_game(seed)
            game = ended.at(0)
            record.games.begin(game)
            for number, move in enumerate(ended.record().moves, 1):
                game.play(move)
                time.sleep(FRAME)
                start = time.perf_counter()
                record.games.keep(game, Change(number, number - 1, (move,), ""))
                times.append(time.perf_counter() - start)
    return sorted(times)


def cost_to_open(home: Path, route: Route) -> tuple[float, int]:
    """Seconds, and the bytes that the process then holds."""
    os.environ.update(TEK_HOME=str(home), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TEK_LISTEN="127.0.0.1")
    start = time.thread_time()
    window = Window(SIZE)
    window.start()
    for name in route.clicks:
        settle(window)
        start = time.thread_time()
        click(window.app, name)
        for _ in range(route.frames):
            window.step(0)
    seconds = time.thread_time() - start
    memory = psutil.Process().memory_info().rss
    if window.app.client:  # so that the next run finds the record as this one did
        window.app.discard(window.app.client.view.about.id)
    window.close()
    return seconds, memory


def settle(window: Window) -> None:
    """A player clicks on a finished screen."""
    window.step(0)
    while window.app.stage.has_drafts():
        time.sleep(FRAME)
        window.step(0)


def click(app: App, name: str) -> None:
    if name == HOME:
        app.go_home()
    else:
        spot = app.stage.frame().find(name)
        assert spot and spot.click, f"there is no {name} to click"
        spot.click()
    app.stage.resize(SIZE)  # so that the whole frame is drawn and painted anew


def measure(home: Path, route: Route, runs: int) -> str:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        seconds, memory = zip(*pool.map(cost_to_open, [home] * runs, [route] * runs), strict=True)
    return f"{1000 * statistics.median(seconds):.0f} ms, {statistics.median(memory) / 1e6:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=3, help="of which the median is given")
    parser.add_argument("--only", default="", help="measure the screens whose names hold this text")
    arguments = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        os.environ["TEK_HOME"] = full
        fill(Path(full), arguments.games)
        print(f"| Screen | No games | {arguments.games:,} games |\n|---|---|---|")
        for name, route in SCREENS.items():
            if arguments.only in name:
                costs = [measure(Path(home), route, arguments.runs) for home in (empty, full)]
                print(f"| {name} | {' | '.join(costs)} |", flush=True)
        times = seconds_to_save(Path(full))
        median, slowest = 1000 * statistics.median(times), 1000 * times[-1]
        late = len([seconds for seconds in times if seconds > FRAME])
        print(f"Saving {len(times)} moves: median {median:.2f} ms, slowest {slowest:.1f} ms, {late} over a frame")


if __name__ == "__main__":
    main()
