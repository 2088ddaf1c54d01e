"""What a server needs to show its tables in browsers: the files, and a `Page` for each socket."""

import asyncio
import gzip as gzip_format
import json
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from http import HTTPStatus
from typing import NamedTuple

from tek.files.library import Library, installed, shipped
from tek.net.messages import FromVisitor
from tek.web.controls import Json
from tek.web.files import STATIC, edition, shipped_files
from tek.web.page import Page
from tek.web.pictures import Painter, Pictures
from tek.words.icons import ICONS
from tek.words.language import ENGLISH, Language
from tek.words.manual import chapters

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
    "jpg": "image/jpeg",
    "png": "image/png",
    "txt": "text/plain",
}
_COMPRESSED_ALREADY = ("jpg", "png")
_FOR_GOOD = "public, max-age=31536000, immutable"
_FONT = "heading.ttf"
_RULES = "rules/"
# Besides those named `page.*`, the phrases that the page shows by itself.
_BORROWED_PHRASES = (
    *("title.name", "title.manual", "language.name", "settings.language"),
    *("button.continue", "button.cancel", "button.save", "daily.copy", "daily.copied"),
    *("table.actions", "table.tower", "table.log", "table.points", "table.score", "table.not_begun", "war.suspense"),
)


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Site:
    """It is used on the server's loop, and never holds it up."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._pictures = Pictures(painter)

    def open(self, send: Callable[[str], None], ask: Callable[[FromVisitor], None]) -> Page:
        return Page(self._pictures, send, ask, soon=asyncio.get_running_loop().call_soon)

    def close(self) -> None:
        self._pictures.close()

    async def get(self, name: str, gzip: bool = False) -> Reply:
        """The page itself has no name. With `gzip`, the browser takes a compressed file."""
        if not name:
            return _reply(_index(installed()), "html", "no-cache", gzip)
        asked_edition, _, file = name.partition("/")
        body = await self._file(file) if asked_edition == edition() else None
        if body is None:
            return _reply(b"Not found\n", "txt", "no-store", gzip=False)._replace(status=HTTPStatus.NOT_FOUND)
        caching = "no-cache" if file.startswith(_RULES) else _FOR_GOOD  # a mod may reword the rules
        return _reply(body, file.rpartition(".")[2], caching, gzip)

    async def _file(self, file: str) -> bytes | None:
        if file == _FONT:
            return self._font
        for code in installed().languages:
            if file == f"{_RULES}{code}.json":
                return _rules(Language(installed(), code))
        return shipped_files().get(file) or await self._pictures.get(file)

    @cached_property
    def _font(self) -> bytes:
        return self._painter.heading_font.read_bytes()


@lru_cache(maxsize=1)
def _index(library: Library) -> bytes:
    """It carries the few words that are needed with no connection."""
    languages = {code: _own_words(Language(library, code)) for code in library.languages}
    icons = {char: name for name, char in ICONS.items()}
    boot = json.dumps({"edition": edition(), "languages": languages, "icons": icons}).replace("<", "\\u003c")
    modules = [name for name in shipped_files() if name.endswith(".js")]
    preloads = "".join(f'<link rel="modulepreload" href="page/EDITION/{name}">' for name in modules)
    page = (STATIC / "index.html").read_text(encoding="utf-8").replace("<!-- MODULES -->", preloads)
    return page.replace("EDITION", edition()).replace('"BOOT"', boot).encode()


def _own_words(language: Language) -> Json:
    own = [key for key in shipped().phrases(ENGLISH) if key.startswith("page.")]
    return {key: language.say(key) for key in (*own, *_BORROWED_PHRASES)}


def _rules(language: Language) -> bytes:
    manual = [
        {
            "title": chapter.title,
            "icon": chapter.icon,
            "paragraphs": [text for each in chapter.passages for text in each if text],
        }
        for chapter in chapters(language)
    ]
    return json.dumps(manual).encode()


def _reply(body: bytes, extension: str, caching: str, gzip: bool) -> Reply:
    headers = {
        "Content-Type": _TYPES[extension],
        "Cache-Control": caching,
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Vary": "Accept-Encoding",
    }
    if gzip and extension not in _COMPRESSED_ALREADY:
        return Reply(HTTPStatus.OK, {**headers, "Content-Encoding": "gzip"}, _compressed(body))
    return Reply(HTTPStatus.OK, headers, body)


@lru_cache(maxsize=512)
def _compressed(body: bytes) -> bytes:
    return gzip_format.compress(body, compresslevel=6)
