"""The command line. Only the window and `picture` load pygame."""

import argparse
import io
import json
import multiprocessing
import os
import re
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from tek import __version__
from tek.files.errors import BadFile
from tek.files.library import installed
from tek.game import load
from tek.rules.phases import scoring
from tek.words.language import ENGLISH, english
from tek.words.narration import Narrator

BAD_INPUT, INTERRUPTED = 2, 130
SMALLEST_PICTURE, LARGEST_PICTURE = (640, 360), (7680, 4320)


class BadUse(Exception):
    """A mistake that gets one message, never a traceback."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadUse(f"{message} (see '{self.prog} --help')")


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name may hold what the terminal cannot show
            stream.reconfigure(errors="backslashreplace")
    try:
        options = _parse(list(sys.argv[1:] if arguments is None else arguments))
        command: Callable[[argparse.Namespace], None] = options.command
        command(options)
    except (BadFile, BadUse) as error:
        print(f"tek: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def opens_window(arguments: Sequence[str]) -> bool:
    try:
        return _parse(list(arguments)).command is play
    except BadUse:
        return False


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="tek", usage="tek [FILE] | tek COMMAND ...", description="With no command, opens the window.")
    parser.add_argument("--version", action="version", version=f"tek {__version__}")
    commands = parser.add_subparsers(prog="tek", metavar="COMMAND")

    def add(command: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        added = commands.add_parser(command.__name__, help=command.__doc__, description=command.__doc__)
        added.set_defaults(command=command)
        return added

    add(play).add_argument("file", type=Path, nargs="?")
    options = add(replay)
    options.add_argument("file", type=Path)
    options.add_argument("--json", action="store_true", help="print the last position instead")
    options = add(picture)
    options.add_argument("file", type=Path)
    options.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")
    options.add_argument("--size", type=_size, default=(1920, 1080), metavar="1920x1080")
    options.add_argument("--lang", default=ENGLISH, metavar="zh-TW")
    options = add(arena)
    options.add_argument("bots", nargs="+", metavar="BOT", help="random, easy, normal, hard or module:Class")
    options.add_argument("--games", type=int, default=100, metavar="N")
    options.add_argument("--seed", type=int, default=0, metavar="S")
    options.add_argument("--rules", default="original", metavar="R")
    options.add_argument("--factions", nargs="+", metavar="F")
    options.add_argument("--seconds", type=float, default=0.05, help="the most that one decision may take")
    options.add_argument("--json", action="store_true")
    add(check).add_argument("folder", type=Path, nargs="?")
    if not arguments or not (arguments[0] in commands.choices or arguments[0].startswith("-")):
        near = get_close_matches(arguments[0], commands.choices, 1) if arguments else []
        if near and not Path(arguments[0]).exists():
            raise BadUse(f"there is no command or file '{arguments[0]}'; did you mean '{near[0]}'?")
        arguments.insert(0, "play")
    return parser.parse_args(arguments)


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip()):
        width, height = int(match[1]), int(match[2])
        if SMALLEST_PICTURE[0] <= width <= LARGEST_PICTURE[0] and SMALLEST_PICTURE[1] <= height <= LARGEST_PICTURE[1]:
            return width, height
    smallest, largest = ("x".join(map(str, size)) for size in (SMALLEST_PICTURE, LARGEST_PICTURE))
    raise argparse.ArgumentTypeError(f"'{text}' is not a size from {smallest} to {largest}")


def _need_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        raise BadUse("the window needs pygame-ce: pip install pygame-ce") from None
    if not getattr(pygame, "IS_CE", False):
        raise BadUse(
            "the window needs pygame-ce, which cannot sit beside pygame: uninstall both, then install pygame-ce"
        )


def _report_skipped_mods() -> None:
    """Otherwise a faulty mod's cards would seem not to exist."""
    for error in installed().skipped_mods:
        print(f"tek: a mod was skipped:\n{error}", file=sys.stderr)


# ---- The commands. Each docstring is its line of help.


def play(options: argparse.Namespace) -> None:
    """Open the window, on a game if one is given."""
    game = load(options.file) if options.file else None
    _need_pygame()
    from tek.ui.window import NoDisplay, Window

    try:
        window = Window()
    except NoDisplay as error:
        raise BadUse(error) from None
    window.run(game, options.file)


def replay(options: argparse.Namespace) -> None:
    """Print a game's log and result."""
    _report_skipped_mods()
    game = load(options.file)
    if options.json:
        print(json.dumps(game.position(), indent=2))
        return
    language, state = english(), game.state
    narrator = Narrator(language, game.setup, game.players)
    for played in game.history():
        for event in played.events:
            print(narrator.event(event))
    print()
    for seat in scoring.ranking(state):
        parts = ", ".join(f"{narrator.part(part)} = {part.value}" for part in scoring.breakdown(state, seat))
        print(f"{scoring.score(state, seat):3}  {narrator.name(seat.number)} ({seat.faction.id}): {parts}")
    if game.to_move:
        print(language.say("result.unfinished", name=narrator.name(game.to_move)))
    else:
        print(narrator.verdict(state), narrator.tie_break(state))


def picture(options: argparse.Namespace) -> None:
    """Draw a game's table to an image, with no display."""
    _report_skipped_mods()
    game, languages = load(options.file), {code.lower(): code for code in installed().languages}
    if (language := languages.get(options.lang.lower().replace("_", "-"))) is None:
        raise BadUse(f"there is no language '{options.lang}'; choose from {', '.join(languages.values())}")
    _need_pygame()
    from tek.ui.picture import save_picture

    try:
        save_picture(game, options.output, options.size, language)
    except OSError as error:
        raise BadUse(f"{options.output}: {error.strerror}") from None


def arena(options: argparse.Namespace) -> None:
    """Play bots against each other, rotating seats."""
    from tek.bots.arena import run

    _report_skipped_mods()
    try:
        report = run(options.bots, options.games, options.seed, options.rules, options.factions, options.seconds)
    except ValueError as error:
        raise BadUse(error) from None
    print(json.dumps(report.as_json(), indent=2) if options.json else report.table())


def check(options: argparse.Namespace) -> None:
    """Check the shipped data, or a mod, and report every fault."""
    from tek.files.check import check as faults_in

    if faults := faults_in(options.folder):
        raise BadUse("\n".join([f"found {len(faults)} {'fault' if len(faults) == 1 else 'faults'}:", *faults]))
    print("No faults.")
