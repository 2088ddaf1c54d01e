"""Writing the record as plain files."""

import errno
import json
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tek.files.disk import encode, write_bytes
from tek.files.errors import BadFile
from tek.files.values import to_yaml
from tek.profile import layout
from tek.profile.game_rows import GameRow, lines_of
from tek.profile.layout import Mark, RatedGames, Totals
from tek.profile.progress import EXPORTED, name_of
from tek.profile.record import Origin, Record
from tek.profile.saves import files_in


def export(record: Record, folder: Path, only: Collection[str] | None = None) -> Iterator[float]:
    """Write all games, or `only` those with these ids. Yields how much is done, from 0 to 1. Raises `OSError`.

    An earlier export of the same record is brought up to date. Any other record in the folder is refused.
    """
    extras: dict[str, Any] = {"record": record.progress.load(Origin).id, "games": {}, "results": {}}
    earlier = _earlier_saves(folder, extras["record"])
    if not earlier:
        _write(folder / layout.EXTRAS, json.dumps(extras))  # so that an export which is cut off can be run again
    for shelf in (*layout.SHELVES.values(), layout.NAMED):
        (folder / shelf).mkdir(parents=True, exist_ok=True)
    ids = [each for finished in layout.SHELVES for each in record.games.ids(finished) if only is None or each in only]
    written = set()
    rated = RatedGames()
    for index, row in enumerate(filter(None, map(record.games.row, ids))):
        with suppress(BadFile):  # the list of saves shows it as damaged
            written.add(_write_game(row, folder))
            extras["games"][row.save] = json.loads(row.but(id=row.id).facts)
            if row.rated and not row.finished:
                rated.marks[row.id] = Mark.of(row.record(), 0)
        yield index / len(ids)
    for shelf in layout.SHELVES.values():
        for path in files_in(folder / shelf):
            if path not in written and (path.name in earlier or path.name in extras["games"]):
                path.unlink()

    lines = []
    for result in record.history.latest():
        if only is None or result.id in only:
            line, newer = layout.to_line(result)
            lines.append(line)
            if newer:
                extras["results"][result.id] = newer
    _write(folder / layout.HISTORY, lines_of(lines))
    _write(folder / layout.RECENT, lines_of(extras["games"]))
    _write(folder / layout.EXTRAS, json.dumps(extras))
    for value in (rated, *map(record.progress.load, EXPORTED)):
        _write(folder / "progress" / f"{name_of(type(value))}.yaml", to_yaml({"format": layout.FORMAT, **vars(value)}))
    if only is None:
        _write_the_rest(record, folder)


def _earlier_saves(folder: Path, record_id: str) -> set[str]:
    """The names of the saves of an earlier export there."""
    if not layout.is_record(folder):
        return set()
    with suppress(OSError, ValueError, TypeError, KeyError):
        extras = json.loads((folder / layout.EXTRAS).read_bytes())
        if extras["record"] == record_id:
            return set(extras["games"])
    raise OSError(errno.EEXIST, "the folder holds another record", str(folder))


def _write_game(row: GameRow, folder: Path) -> Path:
    path = folder / layout.SHELVES[bool(row.finished)] / row.save
    if row.moves is None:
        write_bytes(path, row.file)
    else:
        _write(path, layout.file_text(row.record()))
    os.utime(path, (row.time, row.time))
    return path


def _write_the_rest(record: Record, folder: Path) -> None:
    totals = record.progress.load(Totals)
    if totals != Totals():
        _write(folder / layout.TOTALS, to_yaml({"format": 1, **vars(totals)}))
    for path in files_in(record.folder / layout.NAMED) if record.folder else ():
        shutil.copy2(path, folder / layout.NAMED)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, encode(text))
