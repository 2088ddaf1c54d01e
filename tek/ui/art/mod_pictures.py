"""Pictures from mods, made safe to draw.

A hundred bytes of SVG can take hours and gigabytes to draw, and nothing short of drawing it tells which will. So a
mod's picture is drawn once, by a process that is stopped at a limit, and the window only ever loads the result.
"""

import hashlib
import io
import multiprocessing
import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path

import pygame

from tek.files.cards.crests import read_crest
from tek.files.disk import write_bytes
from tek.files.errors import BadFile, FileFault
from tek.files.folders import home_folder
from tek.files.limits import MOST_CREST_MEMORY, MOST_CREST_SECONDS

SIDE = 512  # pixels

_PATIENCE = 20.0  # seconds by the clock, in case the process never starts
_WATCH_INTERVAL = 0.005
_PYTHON_ERROR = 1  # exit statuses of the process
_TOO_COSTLY = 3
_REFUSED = b""  # what is stored for a picture that cannot be drawn


class Undrawable(Exception):
    """A picture that is damaged, or costs too much to draw. The message says which."""


def mod_picture(source: bytes, side: int = SIDE) -> pygame.Surface | None:
    """An SVG or PNG, fitted into a square of `side` pixels, or None if it cannot be drawn."""
    try:
        return pygame.image.load(io.BytesIO(_stored_png(source, side)), "picture.png")
    except pygame.error:
        return None


def drawing_faults(paths: Iterable[Path]) -> Iterator[FileFault]:
    """A file that is no picture at all is passed over, since reading its mod reports that."""
    for path in paths:
        try:
            draw_png(read_crest(path))
        except BadFile:
            continue
        except (Undrawable, OSError) as error:
            yield FileFault(str(path), 0, str(error))


@cache
def _stored_png(source: bytes, side: int) -> bytes:
    """The outcome is kept in the home folder, since starting a process takes long enough to be seen."""
    path = home_folder() / "cache" / f"{hashlib.sha256(source).hexdigest()}-{side}.png"
    with suppress(OSError):
        return path.read_bytes()
    try:
        png = draw_png(source, side)
    except Undrawable:
        png = _REFUSED
    except OSError:  # the machine's fault and not the picture's, so the next start tries again
        return _REFUSED
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(path, png)
    return png


def draw_png(source: bytes, side: int = SIDE) -> bytes:
    """Raises `Undrawable`, or `OSError` if the process could not do its work."""
    context = multiprocessing.get_context("spawn")
    connection, far_end = context.Pipe(duplex=False)
    process = context.Process(target=_draw_within_limits, args=(source, side, far_end), daemon=True)
    with connection:
        with far_end:
            process.start()
        try:
            if not connection.poll(_PATIENCE):
                raise TimeoutError("the process that draws pictures did not answer")
            return connection.recv_bytes()
        except (EOFError, BrokenPipeError):
            process.join(_PATIENCE)
            raise _failure(process.exitcode) from None
        finally:
            process.kill()
            process.join()


def _failure(exit_status: int | None) -> Exception:
    if exit_status == _PYTHON_ERROR:
        return ChildProcessError("the process that draws pictures failed")
    if exit_status == _TOO_COSTLY:
        limit = f"{MOST_CREST_SECONDS} s or {MOST_CREST_MEMORY // 1_000_000} MB"
        return Undrawable(f"the picture takes more than the limit of {limit} to draw; simplify it")
    return Undrawable("the picture is damaged, and cannot be drawn")


# ---- In the drawing process


def _draw_within_limits(source: bytes, side: int, connection: Connection) -> None:
    _start_watchdog()
    png = io.BytesIO()
    try:
        if source.startswith(b"\x89PNG"):
            image = pygame.image.load(io.BytesIO(source), "picture.png")
        else:
            image = pygame.image.load_sized_svg(io.BytesIO(source), (side, side))
        pygame.image.save(_fitted(image, side), png, "picture.png")
    except (pygame.error, ValueError):
        return
    connection.send_bytes(png.getvalue())


def _fitted(image: pygame.Surface, side: int) -> pygame.Surface:
    full_colour = pygame.Surface(image.size, pygame.SRCALPHA)  # a picture with a palette cannot be scaled smoothly
    full_colour.blit(image)
    return pygame.transform.smoothscale(full_colour, image.get_rect().fit((0, 0, side, side)).size)


def _start_watchdog() -> None:
    """pygame lets other threads run while it draws. As the watchdog is in here, it works even if the game has died."""
    import psutil  # slow to import, and only this process needs it

    process = psutil.Process()
    last_second = time.process_time() + MOST_CREST_SECONDS
    most_memory = process.memory_info().rss + MOST_CREST_MEMORY

    def watch() -> None:
        while time.process_time() < last_second and process.memory_info().rss < most_memory:
            time.sleep(_WATCH_INTERVAL)
        os._exit(_TOO_COSTLY)

    threading.Thread(target=watch, daemon=True).start()
