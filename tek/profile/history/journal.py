"""The file that holds the finished games: a line for each, in the order in which they ended."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from tek.files.disk import check_size, read_bytes, retrying, write_bytes
from tek.files.errors import BadFile, FileFault
from tek.files.limits import MOST_FAULTS, MOST_HISTORY_BYTES
from tek.profile.history.finished import FinishedGame
from tek.profile.history.lines import BadLine, from_line, to_line
from tek.profile.locks import locked
from tek.profile.store import ReportFault, name_for_damaged

_Stamp = tuple[int, int]  # a file's size, and when it last changed


class Journal:
    """A file of finished games that any number of windows may add to. It is read again only when it has changed."""

    def __init__(self, path: Path, report: ReportFault) -> None:
        self._path = path
        self._report = report
        self._stamp: _Stamp | None = None
        self._entries: list[FinishedGame] = []
        self._parsed: dict[bytes, FinishedGame | None] = {}  # so that one new line costs only its own reading

    def entries(self) -> list[FinishedGame]:
        """Oldest first. It is the very same list for as long as the file is unchanged."""
        stamp = self._stamp_now()
        if stamp != self._stamp:
            self._stamp = stamp
            self._entries = self._read() if stamp else []
        return self._entries

    def add(self, game: FinishedGame) -> None:
        """Raises `OSError`, and then leaves no part of a line."""
        unwritten = to_line(game) + b"\n"
        with locked(self._path), retrying(lambda: self._path.open("a+b", buffering=0)) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            if file.read(1) not in (b"", b"\n"):
                unwritten = b"\n" + unwritten
            try:
                while unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise

    def _stamp_now(self) -> _Stamp | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns

    def _read(self) -> list[FinishedGame]:
        try:
            lines, faults = self._sound_lines(self._content())
            if faults:
                with suppress(OSError):  # it then stays as it is, and its sound lines still count
                    lines, faults = self._mend()
        except BadFile as error:
            self._report(error)
            return self._entries
        if faults:
            self._report(BadFile(*faults))
        return [game for line in lines if (game := self._parsed[line])]

    def _content(self) -> bytes:
        content = read_bytes(self._path, MOST_HISTORY_BYTES)
        check_size(content, MOST_HISTORY_BYTES, self._path)
        return content.removeprefix(codecs.BOM_UTF8)  # which an editor may add

    def _sound_lines(self, content: bytes) -> tuple[list[bytes], list[FileFault]]:
        """The lines that can be used, and what is wrong with the others."""
        sound = []
        faults: list[FileFault] = []
        for number, line in enumerate(content.splitlines(), 1):
            if not line.strip():
                continue
            try:
                if line not in self._parsed:
                    self._parsed[line] = from_line(line)
                sound.append(line)
            except BadLine as error:
                if len(faults) < MOST_FAULTS:
                    faults.append(FileFault(str(self._path), number, str(error)))
        return sound, faults

    def _mend(self) -> tuple[list[bytes], list[FileFault]]:
        """Keep a copy of the file, and drop its bad lines. One that another window was still writing is not bad."""
        with locked(self._path):
            content = self._content()
            lines, faults = self._sound_lines(content)
            if faults:
                copy = name_for_damaged(self._path)
                write_bytes(copy, content)
                write_bytes(self._path, b"".join(line + b"\n" for line in lines))
                faults.append(FileFault(str(self._path), 0, f"a copy has been kept as {copy.name}"))
        return lines, faults
