"""A guest's own copy of a game. Every update is played through the rules before the client or the record has it."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from tek.content.record import About, Change, GameRecord, Superseded
from tek.files.errors import BadFile
from tek.files.game_file import read_game_text
from tek.files.limits import MOST_MOVES
from tek.game import Game, IllegalMove, resume
from tek.host.messages import Own, Reasons, Update
from tek.net.cards import ORIGIN, known_players
from tek.net.dialling import known_phrase
from tek.net.messages import Refused
from tek.net.protocol import DealText
from tek.profile.games import Games
from tek.rules.phases.war import current

REWOUND = "net.rewound"
BAD_HOST = "net.bad_host"

_BIDS = ("bid", "peace")


class Copy:
    """It is stored under an id of its own, since the host may share the guest's record, and may not name its games."""

    def __init__(self, deal: DealText, games: Games) -> None:
        """Raises `Refused`."""
        try:
            setup = read_game_text(deal.text, ORIGIN).setup
        except BadFile:
            raise Refused("net.bad_cards") from None
        _require(0 <= deal.seat <= len(setup.factions))
        self.deal = deal.id
        self.seat = deal.seat
        self.id = hashlib.sha256(f"guest {deal.id} {deal.seat}".encode()).hexdigest()[:32]
        self.game = Game(setup, about=self._own_about(About()))
        self.number = -1  # of the host's last change
        self._moves: list[str] = []
        self._games = games
        with suppress(BadFile):
            if kept := games.load(self.id):
                _require(kept.game.setup == setup)
                self.game = kept.game
                self.number = kept.number - 1
                self._moves = list(kept.game.record().moves)

    def _own_about(self, about: About) -> About:
        return replace(about, id=self.id, online=True, own_seat=self.seat, guests=())

    def take(self, update: Update) -> Update:
        """Returns it as the client should have it. Raises `Refused`, and then nothing has changed."""
        update = update._replace(
            players=known_players(update.players),
            about=self._own_about(update.about),
            status=update.status._replace(note=None),
            own=update.own._replace(why_not=Reasons(*map(known_phrase, update.own.why_not))),
        )
        _require(0 <= update.kept <= len(self._moves) and update.kept + len(update.moves) <= MOST_MOVES)
        _check_players(self.game, update)
        moves = [*self._moves[: update.kept], *update.moves]
        common = _common_length(self._moves, moves, update.kept)
        if self._is_rewound(update, moves, common):
            raise Refused(REWOUND)
        _require(update.jumps or update.kept == len(self._moves))
        game = self._played(update, moves, common)
        _check_status(game, update, self.seat)
        self.game = game
        self._moves = moves
        if update.number > self.number:
            self.number = update.number
            self._store(Change(update.number + 1, common, tuple(moves[common:]), ""))
        return update

    def _is_rewound(self, update: Update, moves: list[str], common: int) -> bool:
        """Whether the host lacks what it acknowledged. It may have played on since, but no undo crosses a reveal."""
        if update.number <= self.number:
            return update.number < self.number or moves != self._moves
        return any(move.startswith(_BIDS) for move in self._moves[common:])

    def _played(self, update: Update, moves: list[str], common: int) -> Game:
        known = self.game
        try:
            if common == known.length and update.calls == known.calls:
                game = known.copy()
                for move in moves[common:]:
                    game.play(move)
            else:
                game = resume(GameRecord(known.setup, (), tuple(moves), update.calls))
        except IllegalMove:
            raise Refused("net.disagree") from None
        _require(game.calls == update.calls and not game.sealed)
        game.players = update.players
        game.about = update.about
        return game

    def _store(self, change: Change) -> None:
        if self.seat:
            with suppress(Superseded):  # another window has the same seat, and has stored it
                self._games.keep(self.game, change)


def _require(condition: bool) -> None:
    if not condition:
        raise Refused(BAD_HOST)


def _common_length(old: list[str], new: list[str], at_least: int) -> int:
    length = at_least
    while length < min(len(old), len(new)) and old[length] == new[length]:
        length += 1
    return length


def _check_players(game: Game, update: Update) -> None:
    colours = [player.colour for player in update.players if player.colour]
    _require(len(update.players) == len(game.players) and len(set(colours)) == len(colours))


def _check_status(game: Game, update: Update, own_seat: int) -> None:
    """Every seat that it names is at the table, and every question is one that the rules would ask."""
    status = update.status
    about = update.about
    request = (status.request.seat, *status.request.waiting) if status.request else ()
    named = {*status.waiting, *status.sealed, *status.away, *request, *about.left, about.resigned or 1, update.by or 1}
    _require(named <= set(range(1, len(game.players) + 1)))
    _require(_seats_in(update.own) <= {own_seat} - {0})
    _require(status.finished == game.is_finished)
    is_bidding = not game.is_finished and game.state.step.phase == "bid"
    deciding = set(current(game.state).sides) if is_bidding else {game.to_move}
    _require({*status.waiting, *[question.seat for question in update.own.questions]} <= deciding)
    _require(is_bidding or not (status.sealed or update.own.callers))


def _seats_in(own: Own) -> set[int]:
    asked = [question.seat for question in own.questions]
    return {*own.seats, *asked, *own.callers, *[seat for seat, _ in own.ahead], own.hinted} - {0}
