"""A rival's portrait, and a bubble with what it says."""

from tek.client.table_talk import Remark, TableTalk
from tek.game import Game
from tek.ui.art.shapes import Point, polyline
from tek.ui.art.svg import path
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, LARGE_RADIUS, LINE, PADDING, SMALL_GAP
from tek.ui.kit.styles import BODY
from tek.ui.kit.theme import BRASS, DARK, INK
from tek.ui.table.portraits import portrait
from tek.words.narration import plain

PAPER = "#fffdf5"
WORDS = BODY.centred()
TAIL_LENGTH = 18
TAIL_WIDTH = 28

# Beside a war's card
WAR_COLUMN = 232
WAR_PORTRAIT_SIZE = 200

# Over the chronicle
LOG_COVER_HEIGHT = 140
LOG_PORTRAIT_SIZE = 76


class Speakers:
    """Draws the rivals of one game where they speak. They keep quiet if table talk is switched off."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._talk: TableTalk | None = None

    def _talk_of(self, view: Game) -> TableTalk:
        if self._talk is None or self._talk.view is not view:
            app = self._app
            self._talk = TableTalk(view, app.library.rivals, app.history.memories, app.company.in_the_room(view))
        return self._talk

    def draw_at_table(self, ui: Canvas, view: Game, log: Box) -> None:
        """Over the chronicle's heading and oldest lines, which no decision needs."""
        remark = self._talk_of(view).at_table()
        if remark and self._app.settings.table_talk:
            box = log.take_top(LOG_COVER_HEIGHT)
            ui.cover_words(box)
            ui.panel(box, LARGE_RADIUS, DARK, BRASS)
            self._draw_in_row(ui, view, remark, box.inset(SMALL_GAP), LOG_PORTRAIT_SIZE)

    def draw_at_end(self, ui: Canvas, view: Game, box: Box) -> None:
        if remark := self.last_word(view):
            self._draw_in_row(ui, view, remark, box, box.height)

    def last_word(self, view: Game) -> Remark | None:
        return self._talk_of(view).at_end() if self._app.settings.table_talk else None

    def draw_in_war(self, ui: Canvas, view: Game, sides: dict[int, Box], *, bids_shown: bool) -> None:
        """Outside the two cards, where there is only scenery."""
        remark = self._talk_of(view).in_war(bids_shown=bids_shown)
        (attacker, left), (defender, right) = sides.items()
        columns = {attacker: left.left_of(WAR_COLUMN, PADDING), defender: right.right_of(WAR_COLUMN, PADDING)}
        for seat, column in columns.items():
            face_box, rest = column.split_top(WAR_PORTRAIT_SIZE, TAIL_LENGTH)
            self._draw_face(ui, view, seat, face_box)
            if remark and remark.seat == seat and self._app.settings.table_talk:
                _bubble_below(ui, self._words(remark), rest)

    def _draw_in_row(self, ui: Canvas, view: Game, remark: Remark, box: Box, size: float) -> None:
        """The portrait at the left of the box, and the bubble beside it."""
        face_box, rest = box.split_left(size, TAIL_LENGTH)
        self._draw_face(ui, view, remark.seat, face_box.centred(height=size))
        _bubble_beside(ui, self._words(remark), rest)

    def _draw_face(self, ui: Canvas, view: Game, seat: int, box: Box) -> None:
        bot = view.players[seat - 1].bot
        if bot and bot in self._app.library.rivals:
            portrait(ui, self._app.library.portraits, bot, box.centre, box.height)

    def _words(self, remark: Remark) -> str:
        return plain(self._app.language.pick(remark.words))


def _bubble_below(ui: Canvas, words: str, room: Box) -> None:
    box = room.take_top(_bubble_height(ui, words, room))
    _bubble(ui, words, box)
    tail = box.take_top(0).moved(0, LINE).above(TAIL_LENGTH).centred(width=TAIL_WIDTH)
    _tail(ui, tail, [(0, tail.height), (tail.width / 2, LINE), (tail.width, tail.height)])


def _bubble_beside(ui: Canvas, words: str, room: Box) -> None:
    width, _ = ui.measure(words, WORDS, room=room.width - 2 * GAP)
    box = room.take_left(min(room.width, width + 4 * GAP)).centred(height=_bubble_height(ui, words, room))
    _bubble(ui, words, box)
    tail = box.moved(LINE, 0).left_of(TAIL_LENGTH).centred(height=TAIL_WIDTH)
    _tail(ui, tail, [(tail.width, 0), (LINE, tail.height / 2), (tail.width, tail.height)])


def _bubble_height(ui: Canvas, words: str, room: Box) -> float:
    _, height = ui.measure(words, WORDS, room=room.width - 2 * GAP)
    return min(room.height, height + 2 * PADDING)


def _bubble(ui: Canvas, words: str, box: Box) -> None:
    ui.panel(box, LARGE_RADIUS, PAPER, INK)
    ui.text(words, box.inset(GAP, SMALL_GAP), WORDS)


def _tail(ui: Canvas, box: Box, corners: list[Point]) -> None:
    """Its outline is left open where it joins the bubble."""
    ui.shape(box, path(polyline(corners), PAPER, INK, LINE))
