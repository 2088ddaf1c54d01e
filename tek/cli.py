"""The command line. pygame is loaded only by the commands that draw."""

import argparse
import io
import json
import multiprocessing
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TextIO

from tek import __version__
from tek.files.cards.ids import language_code
from tek.files.errors import BadFile, nearest, printable
from tek.files.folders import home_folder
from tek.files.library import installed
from tek.game import Game, load
from tek.rules.phases import scoring
from tek.words.language import ENGLISH, english
from tek.words.narration import Narrator

if TYPE_CHECKING:
    from tek.net.invites import Invite
    from tek.profile.record import Record
    from tek.ui.window import Window

# Exit statuses
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130

SMALLEST_PICTURE = (640, 360)
USUAL_PICTURE = (1920, 1080)
LARGEST_PICTURE = (7680, 4320)
LAST_PORT = 65_535

Command = Callable[[argparse.Namespace], str]  # it returns what is to be printed


class BadUse(Exception):
    """A mistake that gets one message, never a traceback."""


class Failure(Exception):
    """Something that could not be written or reached. It too gets one message."""


class _Parser(argparse.ArgumentParser):
    """A parser that raises `BadUse` for a mistake, instead of leaving the program."""

    def error(self, message: str) -> NoReturn:
        raise BadUse(f"{message} (see '{self.prog} --help')")


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name may hold what the terminal cannot show
            stream.reconfigure(errors="backslashreplace")
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        command: Command = options.command
        return _print_output(command(options))
    except (BadFile, BadUse) as error:
        _print_error(str(error))
        return BAD_INPUT
    except Failure as error:
        _print_error(str(error))
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED


def opens_window(arguments: Sequence[str]) -> bool:
    try:
        return _parse(arguments).command is play
    except BadUse:
        return False


# ---- Output


def _print_output(text: str) -> int:
    """Returns the exit status."""
    if not text:
        return 0
    if sys.stdout is None:
        _print_error("the output could not be written: standard output is closed")
        return FAILED
    try:
        _print_now(text, sys.stdout)
    except OSError as error:
        _print_error(f"the output could not be written: {error.strerror}")
        return FAILED
    return 0


def _print_error(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # there is nowhere left to say so
            _print_now(f"tek: {message}", sys.stderr)


def _print_now(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except OSError:
        with suppress(OSError):
            stream.close()  # or Python would try the rest again as it exits, and complain
        raise


# ---- Arguments


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the function to run as `command`."""
    parser, command_names = _make_parser()
    if not arguments:
        arguments = ["play"]
    elif arguments[0] not in command_names and not arguments[0].startswith("-"):
        _refuse_misspelt_command(arguments[0], command_names)
        arguments = ["play", *arguments]
    # argparse prints the help and the version itself, and would hide a failure to write them.
    with redirect_stdout(io.StringIO()) as printed:
        try:
            return parser.parse_args(arguments)
        except SystemExit:
            return argparse.Namespace(command=lambda _: printed.getvalue().rstrip())


def _refuse_misspelt_command(word: str, command_names: list[str]) -> None:
    meant = nearest(word, command_names)
    if meant and not Path(word).exists():
        raise BadUse(f"there is no command or file '{word}'; did you mean '{meant}'?")


def _make_parser() -> tuple[_Parser, list[str]]:
    """The parser, and the names of its commands."""
    parser = _Parser(prog="tek", usage="tek [FILE] | tek COMMAND ...", description="With no command, opens the window.")
    parser.add_argument("--version", action="version", version=f"tek {__version__}")
    parser.set_defaults(command=play, file=None)
    commands = parser.add_subparsers(prog="tek", metavar="COMMAND")

    def add(command: Command) -> argparse.ArgumentParser:
        added = commands.add_parser(command.__name__.rstrip("_"), help=command.__doc__, description=command.__doc__)
        added.set_defaults(command=command)
        return added

    options = add(play)
    options.add_argument("file", type=Path, nargs="?")

    options = add(replay)
    options.add_argument("file", type=Path)
    options.add_argument("--json", action="store_true", help="print the last position instead")

    options = add(picture)
    options.add_argument("file", type=Path)
    options.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")
    options.add_argument("--size", type=_picture_size, default=USUAL_PICTURE, metavar="1920x1080")
    options.add_argument("--lang", default=ENGLISH, metavar="zh-TW")

    options = add(arena)
    options.add_argument("bots", nargs="+", metavar="BOT", help="random, easy, normal, hard, a rival or module:Class")
    options.add_argument("--games", type=int, default=100, metavar="N")
    options.add_argument("--seed", type=int, default=0, metavar="S")
    options.add_argument("--rules", default="original", metavar="R")
    options.add_argument("--factions", nargs="+", metavar="F")
    options.add_argument("--seconds", type=float, default=0.05, help="the most that one decision may take")
    options.add_argument("--json", action="store_true")

    options = add(check)
    options.add_argument("folder", type=Path, nargs="?")

    options = add(install)
    options.add_argument("path", type=Path, help="the mod's folder, or a zip of it")
    options.add_argument("--replace", action="store_true", help="in place of any mod that holds one of its cards")

    options = add(serve)
    options.add_argument("files", type=Path, nargs="*", metavar="FILE", help="a game file to open a new table for")
    options.add_argument("--host", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 is every adapter")
    options.add_argument("--port", type=_port, metavar="N", help="7435 unless given; 0 is any that is free")
    options.add_argument("--public-url", metavar="URL", help="where a proxy or a tunnel leads to it")
    options.add_argument("--json", action="store_true", help="print each new table's invites as a line of JSON")

    options = add(join)
    options.add_argument("invite", metavar="INVITE")
    options.add_argument("--bot", help="it plays the seat with no window: a level, a rival or module:Class")
    options.add_argument("--save", type=Path, metavar="FILE", help="write the game at its end")

    options = add(export)
    options.add_argument("folder", type=Path)

    options = add(import_)
    options.add_argument("folder", type=Path, help="an export, or a home folder")

    return parser, list(commands.choices)


def _picture_size(text: str) -> tuple[int, int]:
    least_width, least_height = SMALLEST_PICTURE
    most_width, most_height = LARGEST_PICTURE
    if match := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip()):
        width, height = map(int, match.groups())
        if least_width <= width <= most_width and least_height <= height <= most_height:
            return width, height
    raise argparse.ArgumentTypeError(
        f"'{text}' is not a size from {least_width}x{least_height} to {most_width}x{most_height}"
    )


def _port(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,5}", text.strip()) and int(text) <= LAST_PORT:
        return int(text)
    raise argparse.ArgumentTypeError(f"'{text}' is not a port from 0 to {LAST_PORT}")


# ---- What the commands share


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
        _print_error(f"a mod was skipped:\n{error}")


@contextmanager
def _open_record() -> Iterator["Record"]:
    from tek.profile.record import Record

    with closing(Record(home_folder())) as record:
        notices = [english().say(phrase, **values) for phrase, values in record.take_notices()]
        if record.database.is_unread:
            raise BadUse(*notices)
        for notice in notices:
            _print_error(notice)
        yield record


def _picture_faults(mod: Path) -> list[str]:
    """Only drawing a picture tells whether it can be drawn, so `tek.files` cannot find these."""
    from tek.files.cards.mods import picture_files

    paths = picture_files(mod)
    if not paths:
        return []
    _need_pygame()
    from tek.ui.art.mod_pictures import drawing_faults

    return [str(fault) for fault in drawing_faults(paths)]


# ---- The commands. Each docstring is its line of help.


def play(options: argparse.Namespace) -> str:
    """Open the window, on a game if one is given."""
    game = load(options.file) if options.file else None
    _open_window().run(game)
    return ""


def _open_window() -> "Window":
    _need_pygame()
    from tek.ui.window import NoDisplay, Window

    try:
        return Window()
    except NoDisplay as error:
        raise BadUse(error) from None


def replay(options: argparse.Namespace) -> str:
    """Print a game's log and result."""
    _report_skipped_mods()
    game = load(options.file)
    if options.json:
        return json.dumps(game.position(), indent=2)
    state = game.state
    narrator = Narrator(english(), game.setup, game.players)
    lines = [narrator.event(event) for played in game.history() for event in played.events]
    lines.append("")
    for seat in scoring.ranking(state):
        parts = ", ".join(f"{narrator.part(part)} = {part.value}" for part in scoring.breakdown(state, seat))
        lines.append(f"{scoring.score(state, seat):3}  {narrator.name(seat.number)} ({seat.faction.id}): {parts}")
    if game.to_move:
        lines.append(english().say("result.unfinished", name=narrator.name(game.to_move)))
    else:
        lines.append(f"{narrator.verdict(state)} {narrator.tie_break(state)}")
    return "\n".join(lines)


def picture(options: argparse.Namespace) -> str:
    """Draw a game's table to an image, with no display."""
    _report_skipped_mods()
    game = load(options.file)
    language = language_code(options.lang)
    if language not in installed().languages:
        raise BadUse(f"there is no language '{options.lang}'; choose from {', '.join(installed().languages)}")
    _need_pygame()
    from tek.ui.picture import save_picture

    try:
        save_picture(game, options.output, options.size, language)
    except OSError as error:
        raise BadUse(f"{options.output}: {error.strerror}") from None
    return ""


def arena(options: argparse.Namespace) -> str:
    """Play bots against each other, rotating seats."""
    from tek.bots.arena import run

    _report_skipped_mods()
    try:
        report = run(options.bots, options.games, options.seed, options.rules, options.factions, options.seconds)
    except ValueError as error:
        raise BadUse(error) from None
    if options.json:
        return json.dumps(report.as_json(), indent=2)
    return report.table()


def check(options: argparse.Namespace) -> str:
    """Check the shipped data, or a mod, and report every fault."""
    from tek.files.check import check as faults_in
    from tek.files.check import mod_warnings

    faults = faults_in(options.folder)
    if options.folder:
        faults += _picture_faults(options.folder)
    warnings = [f"warning: {warning}" for warning in mod_warnings(options.folder)] if options.folder else []
    if faults:
        count = "1 fault" if len(faults) == 1 else f"{len(faults)} faults"
        raise BadUse("\n".join([f"found {count}:", *faults, *warnings]))
    return "\n".join([*warnings, "No faults."])


def install(options: argparse.Namespace) -> str:
    """Check a mod, and copy it among the installed ones."""
    from tek.files.check import mod_warnings
    from tek.profile.mods import WouldReplace, install_mod

    try:
        mod, replaced = install_mod(options.path, options.replace)
    except WouldReplace as clash:
        others = printable(" and ".join(clash.others))
        raise BadUse(f"this is another version of {others}; to replace that, add --replace") from None
    except BadFile as error:
        raise BadUse(f"the mod was not installed:\n{error}") from None
    except OSError as error:
        raise BadUse(f"the mod was not installed: {error}") from None
    lines = [f"Installed {mod.name} in {mod.folder}"]
    if replaced:
        lines.append(f"The one that it replaces is kept in {replaced}")
    lines += [f"warning: {warning}" for warning in mod_warnings(mod.folder)]
    lines += [f"A plain picture will stand in for {fault}" for fault in _picture_faults(mod.folder)]
    return "\n".join(map(printable, lines))


def serve(options: argparse.Namespace) -> str:
    """Host this home folder's tables with no window, and open a new one for each game file."""
    from tek.net import serving
    from tek.net.invites import as_base
    from tek.ui.page_art import make_site

    _report_skipped_mods()
    games = [load(file) for file in options.files]
    public_url = as_base(options.public_url) if options.public_url else ""
    if public_url is None:
        raise BadUse("--public-url must be an address such as https://example.org/tek")
    with _open_record() as record, closing(make_site()) as site:
        try:
            serving.serve(record, games, options.host, options.port, public_url, site, options.json)
        except serving.CannotServe as error:
            raise Failure(error) from None
    return ""


def join(options: argparse.Namespace) -> str:
    """Take a seat at a table by its invite, in the window or with a bot."""
    from tek.net import joining
    from tek.net.invites import parse
    from tek.net.messages import Refused

    invite = parse(options.invite)
    if invite is None:
        raise BadUse("that is not a whole invite: one begins with http:// or https://, and has a part after '#'")
    if options.save and (options.save.is_dir() or not options.save.parent.is_dir()):
        raise BadUse(f"{options.save}: the game cannot be saved there")
    ending: Game | None
    try:
        if options.bot:
            ending = joining.play_as_bot(invite, options.bot)
        else:
            joining.check_invite(invite)
            ending = _join_in_window(invite)
    except Refused as refused:
        raise Failure(english().say(refused.phrase)) from None
    except ValueError as error:
        raise BadUse(error) from None
    if options.save and ending:
        try:
            ending.save(options.save)
        except OSError as error:
            raise Failure(f"{options.save}: {error.strerror}") from None
    return ""


def _join_in_window(invite: "Invite") -> Game | None:
    """Returns the first game that was played to its end."""
    window = _open_window()
    window.app.join(invite)
    guest = window.app.company.guest
    assert guest, "joining is refused only later, by the host"
    endings: list[Game] = []

    def note_ending() -> None:
        if not endings and guest.copy and guest.copy.game.is_finished:
            endings.append(guest.copy.game)

    guest.on_change = note_ending
    window.run()
    return endings[0] if endings else None


def export(options: argparse.Namespace) -> str:
    """Write every game, result and piece of progress to a folder, as plain files."""
    from tek.profile.exporting import export as export_steps

    with _open_record() as record:
        try:
            for _ in export_steps(record, options.folder):
                pass
        except OSError as error:
            raise Failure(printable(f"{options.folder}: the record was not exported: {error.strerror}")) from None
    return printable(f"Exported to {options.folder}")


def import_(options: argparse.Namespace) -> str:
    """Merge an export, or another home folder, into this record."""
    from tek.profile.record import listed
    from tek.profile.transfer import import_whole

    with _open_record() as record:
        try:
            merge = import_whole(record, options.folder)
        except OSError as error:
            raise Failure(f"the import could not be made: {error.strerror}") from None
        record.store_waiting()
        if record.trouble:
            raise Failure(f"the import could not be stored: {record.trouble}")
    if merge.faults:
        _print_error(english().say("record.unread", faults=listed(merge.faults)))
    return english().say("record.imported_words", games=merge.new_games, results=merge.new_results)
