"""The graph of each seat's chance of winning, move by move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tek.bots.coach import Review
from tek.client.retrospect import Card
from tek.game import Game
from tek.ui.art.shapes import Point, polyline
from tek.ui.art.svg import path
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LINE, THIN_LINE, TINY_GAP
from tek.ui.kit.styles import NOTE, NUMBER
from tek.ui.kit.theme import BRASS, CREAM, GREEN, INK, RED, SHADE
from tek.ui.table import pieces
from tek.words.language import Language

PAPER = "#fffaea"
RADIUS = 6
MARGIN = 6  # above a certain win and below a certain loss
MARKED_CHANCES = (0, 0.25, 0.5, 0.75, 1)
AXIS_WIDTH = 76  # to the left of the graph's box
AXIS_LABEL_WIDTH = 66
AXIS_LABEL_HEIGHT = 28
TURNS_HEIGHT = 30  # below the graph's box
TURN_LABEL_WIDTH = 150
TURN_LABELS = 8  # at most
ROUND_TURNS = 5

LINE_WIDTH = 4.5
OUTLINE_WIDTH = 7
EMBLEMS_ON_A_LINE = 4
EMBLEM_RADIUS = 13

BADGE_RADIUS = 18
BADGE_TEXT = NUMBER.sized(23).coloured(CREAM)
BADGE_TEXT_BOX = 26
BADGE_MARGIN = 20
BADGE_CLEARANCE = 30  # from a mark
MARK_WIDTH = 10
GOOD_MARK = "#2c9a3a"
BAD_MARK = "#d8321e"


@dataclass(frozen=True)
class ChanceGraph:
    """A line for each seat in a box, from the game's first move at the left to its last at the right."""

    game: Game
    review: Review
    box: Box

    def draw(self, ui: Canvas, seat: int, cards: Sequence[Card]) -> None:
        """One seat's line lies on top, and is coloured where each card's moment moved it."""
        seats = sorted(range(1, len(self.game.players) + 1), key=lambda each: each == seat)
        ui.panel(self.box, RADIUS, PAPER, BRASS, THIN_LINE)
        lines = [self._line(each, ui.liveries[each].light) for each in seats]
        ui.shape(self.box, self._grid(), *lines, *[self._mark(seat, card) for card in cards])
        self._draw_axis(ui)
        badges = self._badge_places(seat, cards)
        for each in seats:
            self._draw_emblems(ui, each, [*badges, *[self._middle(seat, card) for card in cards]])
        for number, (card, place) in enumerate(zip(cards, badges, strict=True), 1):
            draw_badge(ui, number, card.is_good, self.box.from_top_left(*place))

    def draw_turns(self, ui: Canvas, language: Language) -> None:
        """Label the beginning of every fifth turn, or every tenth and so on in a longer game."""
        step = ROUND_TURNS * max(1, math.ceil(self.game.state.turns / TURN_LABELS / ROUND_TURNS))
        row = self.box.below(TURNS_HEIGHT)
        beginnings = {point.turns: point for point in reversed(self.review.points[:-1])}
        for point in beginnings.values():
            turn = point.turns + 1
            if turn % step == 0:
                centre = row.from_left(self._x(point.length))
                label_box = Box.around(centre, TURN_LABEL_WIDTH, TURNS_HEIGHT).kept_within(row)
                ui.text(language.say("replay.turn", turn=turn), label_box, NOTE.centred())

    def length_at(self, point: Point) -> int:
        """How many moves had been made at a point on the screen."""
        share = (point[0] - self.box.x) / self.box.width
        return max(0, round(share * self.game.length))

    def _stretch(self, seat: int, card: Card) -> list[Point]:
        return self._points(seat)[card.at : self.review.after(card.at) + 1]

    def _middle(self, seat: int, card: Card) -> Point:
        (x, y), *_, (next_x, next_y) = self._stretch(seat, card)
        return (x + next_x) / 2, (y + next_y) / 2

    def _mark(self, seat: int, card: Card) -> str:
        line = polyline(self._stretch(seat, card))
        colour = GOOD_MARK if card.is_good else BAD_MARK
        return path(line, stroke=INK, width=MARK_WIDTH + LINE) + path(line, stroke=colour, width=MARK_WIDTH)

    def _badge_places(self, seat: int, cards: Sequence[Card]) -> list[Point]:
        """Each is as near to its mark as it can be, clear of the other badges and marks."""
        places: list[Point] = []
        marks = [end for card in cards for end in (*self._stretch(seat, card), self._middle(seat, card))]
        for card in cards:
            x, y = self._middle(seat, card)
            x = min(max(x, BADGE_MARGIN), self.box.width - BADGE_MARGIN)
            heights = range(BADGE_MARGIN, int(self.box.height) - BADGE_MARGIN, TINY_GAP)
            nearest_first = sorted(((x, height) for height in heights), key=lambda place: abs(place[1] - y))
            clear = [place for place in nearest_first if _is_clear(place, places)]
            places.append(next((place for place in clear if _is_clear(place, marks, BADGE_CLEARANCE)), clear[0]))
        return places

    def _x(self, length: int) -> float:
        return self.box.width * length / max(1, self.game.length)

    def _y(self, chance: float) -> float:
        return MARGIN + (self.box.height - 2 * MARGIN) * (1 - chance)

    def _points(self, seat: int) -> list[Point]:
        """From the box's top left corner."""
        return [(self._x(point.length), self._y(point.chances[seat - 1])) for point in self.review.points]

    def _grid(self) -> str:
        lines = "".join(f"M0 {self._y(chance)}H{self.box.width}" for chance in MARKED_CHANCES[1:-1])
        return path(lines, stroke=SHADE, opacity=0.4, dash="4 6")

    def _line(self, seat: int, colour: str) -> str:
        line = polyline(self._points(seat))
        return path(line, stroke=INK, width=OUTLINE_WIDTH) + path(line, stroke=colour, width=LINE_WIDTH)

    def _draw_axis(self, ui: Canvas) -> None:
        for chance in MARKED_CHANCES:
            top = self.box.y + self._y(chance) - AXIS_LABEL_HEIGHT / 2
            label_box = Box(self.box.x - AXIS_WIDTH, top, AXIS_LABEL_WIDTH, AXIS_LABEL_HEIGHT)
            ui.text(f"{chance:.0%}", label_box, NOTE.right_aligned())

    def _draw_emblems(self, ui: Canvas, seat: int, taken: Sequence[Point]) -> None:
        points = self._points(seat)
        stagger = seat / len(self.game.players)  # so that the seats' emblems do not lie on each other
        for index in range(EMBLEMS_ON_A_LINE):
            share = (index + stagger) / EMBLEMS_ON_A_LINE
            point = points[round(share * (len(points) - 1))]
            if _is_clear(point, taken):
                pieces.token(ui, seat, self.box.from_top_left(*point), EMBLEM_RADIUS)


def _is_clear(place: Point, others: Sequence[Point], distance: float = 2 * BADGE_MARGIN) -> bool:
    return all(math.dist(place, other) >= distance for other in others)


def draw_badge(ui: Canvas, number: int, is_good: bool, at: Point) -> None:
    """The number of a card."""
    ui.disc(at, BADGE_RADIUS, GREEN if is_good else RED, CREAM)
    ui.text(str(number), Box.around(at, BADGE_TEXT_BOX), BADGE_TEXT)
