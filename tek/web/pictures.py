"""The pictures that take time to make: territories, and whatever a mod brings."""

import asyncio
import hashlib
import multiprocessing
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from tek.bots.processes import die_with_parent

MOST_KEPT = 600  # about 15 MB. A picture that is dropped returns when a page next names it.


class Land(NamedTuple):
    """All that a territory's picture depends on."""

    rows: tuple[str, ...]
    terrains: tuple[tuple[str, str], ...]
    waters: tuple[str, ...]  # the letters of those that meeples can enter
    crags_open: bool


class Painter(NamedTuple):
    """The window's art. Each function is run in another process, so it must be one that can be pickled."""

    plan: Callable[[Land], bytes]  # JSON: see `Plan` in static/view.d.ts
    paint: Callable[[Land], bytes]  # a JPEG
    redraw: Callable[[bytes], bytes]  # a mod's picture as a PNG, which is safe to show
    heading_font: Path


@dataclass
class _Picture:
    make: Callable[[], bytes]
    made: asyncio.Future[bytes] | None = None


class Pictures:
    """A picture is named after what it shows, and made once, when it is first fetched. No table waits for it."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._named: OrderedDict[str, _Picture] = OrderedDict()
        self._pool: ProcessPoolExecutor | None = None

    def plan(self, land: Land) -> str:
        return self._name(self._painter.plan, land, "json")

    def painting(self, land: Land) -> str:
        return self._name(self._painter.paint, land, "jpg")

    def from_mod(self, source: bytes) -> str:
        return self._name(self._painter.redraw, source, "png")

    def _name(self, make: Callable[..., bytes], subject: Land | bytes, extension: str) -> str:
        name = f"pictures/{_digest(subject)}.{extension}"
        self._named.setdefault(name, _Picture(partial(make, subject)))
        self._named.move_to_end(name)
        if len(self._named) > MOST_KEPT:
            self._named.popitem(last=False)
        return name

    async def get(self, name: str) -> bytes | None:
        """None if no page has named it, or if its painter has died."""
        picture = self._named.get(name)
        if picture is None:
            return None
        try:
            picture.made = picture.made or asyncio.get_running_loop().run_in_executor(self._processes(), picture.make)
            return await asyncio.shield(picture.made)  # others may wait for it after this browser has gone
        except BrokenProcessPool:
            picture.made = None
            self.close()
            return None

    def _processes(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=die_with_parent)
        return self._pool

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


@lru_cache(maxsize=MOST_KEPT)
def _digest(subject: Land | bytes) -> str:
    return hashlib.sha256(repr(subject).encode()).hexdigest()[:20]
