"""Merging a folder of plain files into the record. The upgrade is this too. Nothing in the folder is changed."""

import codecs
import datetime
import heapq
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from tek.files.disk import check_size, read_bytes, write_bytes
from tek.files.errors import BadFile, FileFault, bad_file, printable
from tek.files.game_file import EXTENSION
from tek.files.library import installed
from tek.files.limits import MOST_BYTES, MOST_HISTORY_BYTES
from tek.files.values import read_fields
from tek.game import Game
from tek.profile import layout
from tek.profile.database import Database
from tek.profile.documents import parse_json, salvage
from tek.profile.game_rows import GameRow
from tek.profile.games import Games
from tek.profile.history import History
from tek.profile.layout import RatedGames, Totals
from tek.profile.names import digest
from tek.profile.progress import EXPORTED, Bookmarks, Progress, name_of
from tek.profile.results import Result, summarise
from tek.profile.saves import files_in, time_of

T = TypeVar("T")

_NO_FACTS = '{"about": {}}'


@dataclass
class Import:
    """One import. Each step is short, and is whole or undone, so one that is cut off can simply be run again."""

    database: Database
    games: Games
    history: History
    progress: Progress
    folder: Path
    home: Path | None
    faults: list[FileFault] = field(default_factory=list)  # of what had to be left out
    new_games: int = 0
    new_results: int = 0

    def steps(self) -> Iterator[float]:
        """Yields how much is done, from 0 to 1."""
        self._extras = self._read_extras()
        self._marks = self._read(RatedGames, self._progress_path(RatedGames))
        self._standing: dict[str, Result] = {}  # by id, in order
        self._by_save: dict[str, Result] = {}
        yield from self._read_history()
        saves = self._saves()
        rows = []
        for index, (path, finished) in enumerate(reversed(saves)):  # so that results with no line come in order
            with self._noting_faults():
                rows.append(self._row(path, finished, is_last_played=index == len(saves) - 1))
            yield index / len(saves) / 2
        rows.reverse()
        for index, row in enumerate(self._with_one_of_each_game(rows)):
            self.database.write(partial(self._merge_game, row))
            yield (1 + index / len(rows)) / 2
        totals = self._read_totals()
        self.database.write(partial(self._merge_results, list(self._standing.values()), totals))
        for kind in EXPORTED:
            self._merge_progress(self._read(kind, self._progress_path(kind)))
        self._merge_progress(Bookmarks(totals.lessons))
        self._copy_named_saves()

    # ---- Reading

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except BadFile as error:
            self.faults += error.faults

    def _content(self, name: str, limit: int = MOST_HISTORY_BYTES) -> bytes:
        path = self.folder / name
        with self._noting_faults():
            if path.exists():
                content = read_bytes(path, limit)
                check_size(content, limit, path)
                return content.removeprefix(codecs.BOM_UTF8)  # which an editor may add
        return b""

    def _progress_path(self, kind: type) -> Path:
        return self.folder / "progress" / f"{name_of(kind)}.yaml"

    def _read(self, kind: type[T], path: Path) -> T:
        with self._noting_faults():
            if path.exists():
                value, faults = salvage(kind, path)
                self.faults += faults
                return value
        return kind()

    def _read_totals(self) -> Totals:
        path = self.folder / layout.TOTALS
        earlier_faults = len(self.faults)
        totals = self._read(Totals, path)
        if not totals.is_possible:
            self.faults.append(FileFault(str(path), 0, "a total has more wins than games"))
        elif totals.counted or len(self.faults) == earlier_faults:  # or the saves would be counted a second time
            return totals
        return Totals(lessons=totals.lessons, challenges=totals.challenges, dailies=totals.dailies)

    def _read_extras(self) -> dict[str, dict[str, Any]]:
        """What an export adds to each game, by the name of its file, and to each result, by its id."""
        try:
            extras = json.loads(self._content(layout.EXTRAS) or '{"games": {}, "results": {}}')
            return {part: dict(extras[part]) for part in ("games", "results")}
        except (ValueError, TypeError, KeyError, RecursionError):
            self.faults.append(FileFault(str(self.folder / layout.EXTRAS), 0, "this is not what an export wrote"))
            return {"games": {}, "results": {}}

    def _read_history(self) -> Iterator[float]:
        for number, line in enumerate(self._content(layout.HISTORY).splitlines(), 1):
            with self._noting_faults():
                if line.strip():
                    result = layout.from_line(line, str(self.folder / layout.HISTORY), number)
                    if extras := self._extras["results"].get(result.id):
                        keys = parse_json(json.dumps(extras), str(self.folder / layout.EXTRAS))
                        result = read_fields(Result, keys, "result", inherited=result._asdict())
                    self._add_ending(result)
            yield 0

    def _add_ending(self, result: Result) -> None:
        self._by_save[result.save] = result
        earlier = self._standing.get(result.id)
        if earlier is None:
            self._standing[result.id] = result
        elif not earlier.is_final:
            self._standing[result.id] = earlier.replaced_by(result)

    def _saves(self) -> list[tuple[Path, bool]]:
        """Each with whether it is filed as finished. The last played are first, whatever the clock said."""
        recent = self._content(layout.RECENT).decode("utf-8", "replace").splitlines()
        ranks = {name: rank for rank, name in enumerate(recent)}
        saves = [
            (path, finished) for finished, shelf in layout.SHELVES.items() for path in files_in(self.folder / shelf)
        ]
        return sorted(saves, key=lambda save: (ranks.get(save[0].name, len(ranks)), -time_of(save[0])))

    def _row(self, path: Path, finished: bool, is_last_played: bool) -> GameRow:
        """A finished game that the history names is not opened, so that thousands are quick. Raises `BadFile`."""
        save = printable(path.name)
        content = read_bytes(path, MOST_BYTES)
        check_size(content, MOST_BYTES, path)
        extras = self._extras["games"].get(save)
        facts = json.dumps(extras) if isinstance(extras, dict) and isinstance(extras.get("about"), dict) else _NO_FACTS
        row = GameRow("", save, True, "", "", False, time_of(path), 0, "", None, facts, None, zlib.compress(content))
        known = self._by_save.get(save)
        if finished and known and (extras or not is_last_played):
            return row._replace(id=known.id, kind=known.kind, subject=known.subject, rated=known.rated)
        game = row._replace(save=str(path)).game()
        game_id = game.about.id or digest("\n".join(game.record().moves))  # a typed file is known by its moves
        game.about = replace(game.about, id=game_id)
        if game.is_finished:
            self._add_missing_result(game, row, known)
        elif game.about.rated and not extras and not self._marks.vouches_for(game.record()):
            game.about = replace(game.about, rated=False)
            row = row.but(rated=False)
        return GameRow.of(game, save, row.content)._replace(time=row.time, length=None, facts=row.facts, moves=None)

    def _add_missing_result(self, game: Game, row: GameRow, known: Result | None) -> None:
        """Format 1 kept none, and a kill could come between a game's last save and its line."""
        result = summarise(game, installed().rivals, str(datetime.date.fromtimestamp(row.time)), row.save)
        if known is None or _scores(known) != _scores(result):
            self._add_ending(result)

    def _with_one_of_each_game(self, rows: list[GameRow]) -> Iterator[GameRow]:
        """Of the saves of one game, the real one has its result, or is still rated, or was played last."""
        real: dict[str, str] = {}
        for row in sorted(rows, key=lambda row: not row.rated):
            result = self._standing.get(row.id)
            real.setdefault(row.id, result.save if result else row.save)
        for row in rows:
            result = self._standing.get(row.id)
            if real[row.id] == row.save and (row.finished or not (result and result.is_final)):
                yield row
                continue
            copy = _as_copy(row, row.save)
            if ending := self._by_save.get(row.save):
                self._standing[copy.id] = ending._replace(id=copy.id, kind="practice", rated=False, stars=())
            yield copy

    # ---- Merging

    def _merge_game(self, theirs: GameRow) -> None:
        ours = self.games.row(theirs.id)
        if ours is None:
            result = self.history.result(theirs.id)
            if not self.games.by_save(theirs.save) and (theirs.finished or result is None):
                self._add_game(theirs)
        elif not (theirs.finished and self.history.result(ours.id)):
            with self._noting_faults():
                self._merge_two_of_a_game(ours, theirs)

    def _merge_two_of_a_game(self, ours: GameRow, theirs: GameRow) -> None:
        """The one that is finished stands, or else the one that has gone further, or else ours."""
        our_moves = ours.record().moves
        their_moves = theirs.record().moves
        has_gone_further = their_moves != our_moves and _begins_with(their_moves, our_moves)
        if not ours.finished and (theirs.finished or has_gone_further):
            if not _begins_with(their_moves, our_moves):
                self._add_copy(ours, our_moves)
            self.games.put(theirs._replace(save=ours.save, number=ours.number + 1))
            self.new_games += 1
        elif not _begins_with(our_moves, their_moves):
            self._add_copy(theirs, their_moves)

    def _add_copy(self, row: GameRow, moves: tuple[str, ...]) -> None:
        copy = _as_copy(row, f"copy-{digest(row.id + ''.join(moves))}{EXTENSION}")
        if not self.games.row(copy.id):
            self._add_game(copy)

    def _add_game(self, row: GameRow) -> None:
        self.games.put(row, played_last=False)
        self.new_games += 1

    def _merge_results(self, theirs: list[Result], their_totals: Totals) -> None:
        """Each side's results keep their order, and the two are interleaved by date."""
        new = [result for result in theirs if not self.history.result(result.id)]
        our_totals = self.progress.load(Totals)
        totals = our_totals.merged(their_totals)
        self.new_results = len(new)
        if not new and totals == our_totals:
            return
        counted = set(totals.counted)
        merged = heapq.merge(self.history.latest(), new, key=lambda result: result.date)
        results = [result._replace(in_totals=digest(result.id) in counted) for result in merged]
        self.history.rebuild(results, totals.counts(), totals.dailies)
        self.progress.save(totals)
        for result in new:
            row = self.games.row(result.id) if result.is_final else None
            if row and not row.finished:  # it was given up on the other computer
                self.games.remove(row.id)
                self.games.put(_as_copy(row, row.save))

    def _merge_progress(self, theirs: Any) -> None:
        if theirs != type(theirs)():
            self.progress.change(type(theirs), lambda ours: ours.merge(theirs))

    def _copy_named_saves(self) -> None:
        if self.home is None:
            return
        for path in files_in(self.folder / layout.NAMED):
            with self._noting_faults():
                content = read_bytes(path, MOST_BYTES)
                check_size(content, MOST_BYTES, path)
                target = self.home / layout.NAMED / path.name
                if target.exists() and read_bytes(target, MOST_BYTES) != content:
                    target = target.with_stem(f"{path.stem}-{zlib.crc32(content):08x}")
                if not target.exists():
                    _write(target, content)
                    self.new_games += 1


def _as_copy(row: GameRow, save: str) -> GameRow:
    copy = row._replace(id=digest(row.id + save), save=save, kind="practice", rated=False)
    return copy.but(copy=True, rated=False)


def _begins_with(moves: tuple[str, ...], start: tuple[str, ...]) -> bool:
    return moves[: len(start)] == start


def _scores(result: Result) -> list[tuple[int, int]]:
    return [(seat.score, seat.place) for seat in result.seats]


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(path, content)
    except OSError as error:
        raise bad_file(path, f"it cannot be written: {error.strerror}") from None
