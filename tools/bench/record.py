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
from pathlib import Path
from typing import NamedTuple

import tek
from tek.bots.arena.table import play_out
from tek.content.record import About, Player
from tek.files.game_file import EXTENSION, game_text
from tek.files.library import installed
from tek.profile.history.finished import summarise
from tek.profile.history.lines import to_line
from tek.ui.app import App
from tek.ui.window import FRAME, Window

SIZE = (1920, 1080)
REAL_GAMES = 12  # the rest are copies, under other ids
DAILY_EVERY = 5


class Route(NamedTuple):
    """The spots to click from the title, of which the last is timed, and the frames that are timed with it."""

    clicks: tuple[str, ...]
    frames: int = 1


HOME = "home"  # not a spot: the way back to the title from a game
SCREENS = {
    "Title": Route((HOME,)),
    "Saved games": Route(
        (
            "menu",
            "saves",
        )
    ),
    "Past games, from Statistics": Route(("menu", "statistics", "past")),
    "The same, until every row is filled in": Route(("menu", "statistics", "past"), frames=4),
    "Statistics: rating": Route(
        (
            "menu",
            "statistics",
        )
    ),
    "Statistics: factions": Route(("menu", "statistics", "tab.factions")),
    "Statistics: rivals": Route(("menu", "statistics", "tab.rivals")),
    "Statistics: rules and seats": Route(("menu", "statistics", "tab.tables")),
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
    "Rules": Route(
        (
            "lessons",
            "manual",
        )
    ),
    "Settings": Route(
        (
            "menu",
            "settings",
        )
    ),
    "Mods": Route(
        (
            "menu",
            "mods",
        )
    ),
    "About": Route(
        (
            "menu",
            "about",
        )
    ),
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
    """A save for each game, and its entry in the history."""
    games = [real_game(seed) for seed in range(REAL_GAMES)]
    texts = [game_text(game.record()) for game in games]
    results = [summarise(game, installed().rivals, "2026-01-01", "") for game in games]
    folder = home / "saves" / "finished"
    folder.mkdir(parents=True)
    lines = []
    for number in range(count):
        game_id = f"game-{number:027}"
        save = folder / f"{game_id}{EXTENSION}"
        save.write_text(texts[number % REAL_GAMES].replace("original-id", game_id), encoding="utf-8")
        result = results[number % REAL_GAMES]._replace(id=game_id, save=save.name)
        if number % DAILY_EVERY == 0:
            day = datetime.date.today() - datetime.timedelta(number // DAILY_EVERY)
            result = result._replace(kind="daily", subject=str(day), rated=False)
        lines.append(to_line(result) + b"\n")
    (home / "history.jsonl").write_bytes(b"".join(lines))


def seconds_to_open(home: Path, route: Route) -> float:
    os.environ.update(TEK_HOME=str(home), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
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
    window.close()
    return seconds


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


def measure(home: Path, route: Route, runs: int) -> float:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        return statistics.median(pool.map(seconds_to_open, [home] * runs, [route] * runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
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
                times = [f"{1000 * measure(Path(home), route, arguments.runs):.0f} ms" for home in (empty, full)]
                print(f"| {name} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
