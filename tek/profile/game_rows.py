"""A game as the database holds it: a game file that is written once, and beside it all that has changed since."""

import json
import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from tek.content.record import LEVELS, About, Call, GameRecord, Player
from tek.files.disk import encode
from tek.files.errors import bad_file
from tek.files.game_file import GameFile, game_text
from tek.files.library import installed
from tek.files.values import read_fields
from tek.files.yaml.nodes import Node
from tek.game import Game, IllegalMove, resume
from tek.modes import mode_of
from tek.profile.documents import parse_json

_ONLY_IN_THE_FILE = ("lesson", "battle")
_STAND_IN = "normal"  # plays for a rival whose mod has been removed


@dataclass(frozen=True)
class _Facts:
    """What overrules the file."""

    about: Node
    players: tuple[Player, ...] = ()
    calls: tuple[Call, ...] = ()


class GameRow(NamedTuple):
    """One stored game."""

    id: str
    save: str  # the name of its file in an export
    finished: bool
    kind: str
    subject: str
    rated: bool
    time: float  # of its last change
    number: int
    host: str  # its host's own text
    length: int | None
    facts: str  # a `_Facts`, as JSON
    moves: str | None  # a line each; with None, the file has the moves and the calls, as it does after an import
    content: bytes  # the file, compressed

    @classmethod
    def of(cls, game: Game, save: str, content: bytes) -> "GameRow":
        mode = mode_of(game.about)
        purpose = (game.is_finished, mode.kind, mode.subject, mode.is_rated)
        moves = lines_of(game.record().moves)
        return cls(game.about.id, save, *purpose, time.time(), 0, "", game.length, facts_of(game), moves, content)

    @property
    def file(self) -> bytes:
        """Raises `BadFile`."""
        try:
            return zlib.decompress(self.content)
        except zlib.error:
            raise bad_file(self.save, "the stored game is damaged") from None

    def record(self) -> GameRecord:
        """Raises `BadFile`."""
        record = GameFile(self.file, self.save).record
        facts = read_fields(_Facts, parse_json(self.facts, self.save), "game")
        if len(facts.players) not in (0, len(record.players)):
            raise bad_file(self.save, "the players do not fit the seats")
        about = read_fields(About, facts.about, "about", inherited=vars(record.about))
        record = replace(record, about=replace(about, id=self.id or about.id), players=facts.players or record.players)
        if self.moves is None:
            return record
        return replace(record, moves=tuple(self.moves.splitlines()), calls=facts.calls)

    def game(self) -> Game:
        """Raises `BadFile`."""
        record = self.record()
        try:
            return resume(replace(record, players=tuple(map(_with_installed_bots, record.players))))
        except IllegalMove as error:
            raise bad_file(self.save, str(error)) from None

    def but(self, **about: object) -> "GameRow":
        """With some fields of its `About` changed."""
        facts = json.loads(self.facts)
        return self._replace(facts=json.dumps({**facts, "about": {**facts["about"], **about}}))


def cards_file(game: Game) -> bytes:
    """The slow part of a row, which no move changes."""
    record = GameRecord(game.setup, (Player(),) * len(game.players), about=About(battle=game.about.battle))
    return zlib.compress(encode(game_text(record)))


def facts_of(game: Game) -> str:
    about = {key: value for key, value in vars(game.about).items() if key not in _ONLY_IN_THE_FILE}
    return json.dumps({"about": about, "players": game.players, "calls": game.calls}, default=vars)


def lines_of(moves: Iterable[str]) -> str:
    return "".join(f"{move}\n" for move in moves)


def _with_installed_bots(player: Player) -> Player:
    def installed_or_stand_in(bot: str | None) -> str | None:
        return bot if bot is None or bot in LEVELS or bot in installed().rivals else _STAND_IN

    return replace(player, bot=installed_or_stand_in(player.bot), deputy=installed_or_stand_in(player.deputy))
