"""The record as plain files: an export, or the home folder of format 1 or 2. Only export and import know of it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tek.content.record import GameRecord
from tek.feats import WIN
from tek.files.battles import ChallengeKeys
from tek.files.errors import NewerFormat, bad_file
from tek.files.game_file import game_text
from tek.files.values import read_fields, to_yaml
from tek.files.yaml.nodes import Scalar
from tek.files.yaml.scalars import read_number
from tek.profile.dailies import Outcome
from tek.profile.database import FILE_NAME
from tek.profile.documents import parse_json
from tek.profile.names import digest
from tek.profile.progress import Bookmark
from tek.profile.results import Result
from tek.profile.statistics import Count, Tally

FORMAT = 2

HISTORY = "history.jsonl"
SHELVES = {False: "saves/unfinished", True: "saves/finished"}  # by whether the game is finished
NAMED = "saves/named"
RECENT = "saves/recent.txt"
TOTALS = "progress.yaml"
EXTRAS = "extras.json"  # all that format 2 has no place for

_CHALLENGES = "challenges/"  # format 2 has the battles of this campaign as a kind of their own
_NEWER_FIELDS = ("helped", "online", "own_seat", "guests")


def is_record(folder: Path) -> bool:
    return any((folder / name).exists() for name in (FILE_NAME, HISTORY, TOTALS, "saves", "progress"))


def file_text(record: GameRecord) -> str:
    """A game file with nothing that format 2 lacks."""
    about = replace(record.about, left=(), stopped=False, practice=record.about.practice or record.about.copy)
    battle = about.battle
    if battle is None or not battle.id.startswith(_CHALLENGES):
        return game_text(replace(record, about=about))
    summary = {code: f"{story} {battle.twist.get(code, '')}".strip() for code, story in battle.story.items()}
    keys = ChallengeKeys(id=battle.id.removeprefix(_CHALLENGES), title=battle.title, summary=summary, solution=())
    return game_text(replace(record, about=replace(about, battle=None))) + to_yaml({"challenge": keys})


# ---- A line of the history


def to_line(result: Result) -> tuple[str, dict[str, Any]]:
    """The line, and the fields that it cannot hold."""
    keys = {**result._asdict(), "seats": [seat._asdict() for seat in result.seats]}
    del keys["in_totals"]
    extras = {name: value for name in _NEWER_FIELDS if (value := keys.pop(name))}
    if result.ending == "stopped":
        extras["ending"] = keys["ending"]
        keys["ending"] = "played"
    if result.kind == "battle" and result.subject.startswith(_CHALLENGES):
        keys |= {"kind": "challenge", "subject": result.subject.removeprefix(_CHALLENGES)}
    return json.dumps({"format": FORMAT, **keys}, separators=(",", ":")), extras


def from_line(line: bytes, file: str, number: int) -> Result:
    """Raises `BadFile`."""
    root = parse_json(line, file, number)
    if read_number(root.get("format") or root, "format") > FORMAT:
        raise NewerFormat(*bad_file(file, "this result is from a newer version", number).faults)
    kind = root.get("kind")
    is_challenge = isinstance(kind, Scalar) and kind.text == "challenge"
    if is_challenge:
        result = read_fields(Result, root.without("format").without("kind"), "result", given={"kind": "battle"})
        is_won = bool(result.own) and result.best.won
        return result._replace(subject=_CHALLENGES + result.subject, stars=result.stars or ((WIN,) if is_won else ()))
    return read_fields(Result, root.without("format"), "result")


# ---- The rated games that are under way


@dataclass(frozen=True)
class Mark:
    """The moves of a rated game that could no longer be taken back. A save that lacks them is not rated."""

    length: int
    fingerprint: str

    @classmethod
    def of(cls, record: GameRecord, length: int) -> "Mark":
        moves = record.moves[:length]
        return cls(len(moves), digest("\n".join([*(player.bot or "" for player in record.players), *moves])))


@dataclass
class RatedGames:
    """What `progress/ratedgames.yaml` holds, by the game's id."""

    marks: dict[str, Mark] = field(default_factory=dict)

    def vouches_for(self, record: GameRecord) -> bool:
        mark = self.marks.get(record.about.id)
        return mark is not None and Mark.of(record, mark.length) == mark


# ---- Format 1


@dataclass
class Totals:
    """The `progress.yaml` of format 1, which kept totals and no list of games."""

    total: Tally = field(default_factory=Tally)
    factions: dict[str, Tally] = field(default_factory=dict)
    levels: dict[str, Tally] = field(default_factory=dict)
    lessons: dict[str, Bookmark] = field(default_factory=dict)
    challenges: tuple[str, ...] = ()  # those won
    dailies: dict[str, Outcome] = field(default_factory=dict)  # the best of each date
    counted: tuple[str, ...] = ()  # the digest of the id of each game in the totals

    @property
    def is_possible(self) -> bool:
        return all(tally.wins <= tally.games for tally in (self.total, *self.factions.values(), *self.levels.values()))

    def merged(self, other: "Totals") -> "Totals":
        """Totals of different games are added. Of two that share a game, the larger is the later."""
        if self.counted and other.counted and set(self.counted).isdisjoint(other.counted):
            tallies = Totals(
                _sum(self.total, other.total),
                _sums(self.factions, other.factions),
                _sums(self.levels, other.levels),
                counted=(*self.counted, *other.counted),
            )
        else:
            tallies = max(self, other, key=lambda totals: totals.total.games)
        challenges = tuple(dict.fromkeys((*self.challenges, *other.challenges)))
        return replace(tallies, lessons={}, challenges=challenges, dailies=other.dailies | self.dailies)

    def counts(self) -> Iterator[Count]:
        yield Count("overall", "", self.total.wins, self.total.best_score, self.total.games)
        for level, tally in self.levels.items():
            yield Count("level", level, tally.wins, tally.best_score, tally.games)
        for faction, tally in self.factions.items():
            yield Count("faction", faction, tally.wins, tally.best_score, tally.games)
            if tally.wins:
                yield Count("faction_stars", faction, score=1)
        for challenge in self.challenges:
            yield Count("battle_star", (_CHALLENGES + challenge, WIN))


def _sum(one: Tally, other: Tally) -> Tally:
    return Tally(one.games + other.games, one.wins + other.wins, max(one.best_score, other.best_score))


def _sums(one: dict[str, Tally], other: dict[str, Tally]) -> dict[str, Tally]:
    return {key: _sum(one.get(key, Tally()), other.get(key, Tally())) for key in one | other}
