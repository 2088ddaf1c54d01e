"""What a feature remembers apart from games, such as how far the player is in each lesson."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, NamedTuple, TypeVar

from tek.files.disk import encode
from tek.files.values import read_fields, to_yaml
from tek.files.yaml.documents import parse_document
from tek.profile.accuracy import Accuracy
from tek.profile.database import Database
from tek.profile.puzzles import Puzzles
from tek.profile.results import Score
from tek.rules.model.bounds import Range

T = TypeVar("T")


class Progress:
    """A small table for each dataclass, named after it, with one value or a value for each key.

    The class's name and fields are part of the stored format, so a new field needs a default.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, kind: type[T], key: str = "") -> T:
        """The defaults, if nothing is stored."""
        return self.find(kind, key) or kind()

    def find(self, kind: type[T], key: str = "") -> T | None:
        text = self._database.value("SELECT value FROM progress WHERE kind = ? AND key = ?", name_of(kind), key)
        return _read(kind, text) if text else None

    def all(self, kind: type[T]) -> dict[str, T]:
        """By key, the last saved last."""
        rows = self._database.run("SELECT key, value FROM progress WHERE kind = ? ORDER BY rowid", name_of(kind))
        return {key: _read(kind, text) for key, text in rows}

    def keys(self, kind: type) -> list[str]:
        """The last saved last. No value is read."""
        rows = self._database.run("SELECT key FROM progress WHERE kind = ? ORDER BY rowid", name_of(kind))
        return [key for (key,) in rows]

    def count(self, kind: type) -> int:
        return int(self._database.value("SELECT count(*) FROM progress WHERE kind = ?", name_of(kind)))

    def save(self, value: object, key: str = "") -> None:
        row = (name_of(type(value)), key, to_yaml(vars(value)))
        self._database.write(partial(self._database.run, "REPLACE INTO progress VALUES (?, ?, ?)", *row))

    def change(self, kind: type[T], change: Callable[[T], object], key: str = "") -> None:
        """Load, change in place and save, with no other window in between. `change` may be called again later."""

        def write() -> None:
            value = self.load(kind, key)
            change(value)
            self.save(value, key)

        self._database.write(write)

    def delete(self, kind: type, key: str = "") -> None:
        sql = "DELETE FROM progress WHERE kind = ? AND key = ?"
        self._database.write(partial(self._database.run, sql, name_of(kind), key))


def name_of(kind: type) -> str:
    return kind.__name__.lower()


def _read(kind: type[T], text: str) -> T:
    return read_fields(kind, parse_document(encode(text), name_of(kind)), name_of(kind))


class Bookmark(NamedTuple):
    """Where a lesson was left, and whether it has ever been finished."""

    beat: Annotated[int, Range(0, 99_999)]
    done: bool


NOT_BEGUN = Bookmark(beat=0, done=False)


@dataclass
class Bookmarks:
    """How far the player has come in each lesson, by its id."""

    lessons: dict[str, Bookmark] = field(default_factory=dict)

    def mark(self, lesson_id: str, beat: int, done: bool) -> None:
        self.lessons[lesson_id] = Bookmark(beat, done or self.lessons.get(lesson_id, NOT_BEGUN).done)

    def merge(self, other: "Bookmarks") -> None:
        for lesson_id, theirs in other.lessons.items():
            self.mark(lesson_id, self.lessons.get(lesson_id, theirs).beat, theirs.done)


@dataclass
class Pars:
    """The par of each daily game that has been begun. It stands, although the deal or the rivals may change."""

    scores: dict[str, Score] = field(default_factory=dict)  # by the day and, after a space, the rival who set it

    def of(self, day: str) -> int | None:
        return next((score for key, score in self.scores.items() if key.startswith(f"{day} ")), None)

    def add(self, day: str, rival: str, score: int) -> None:
        self.scores = {key: kept for key, kept in self.scores.items() if not key.startswith(f"{day} ")}
        self.scores[f"{day} {rival}"] = score

    def merge(self, other: "Pars") -> None:
        self.scores |= other.scores | self.scores


# Only these leave the record in an export. Each has one value, and a `merge` that changes nothing the second time.
EXPORTED = (Accuracy, Bookmarks, Pars, Puzzles)
