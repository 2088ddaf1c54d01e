"""The graph of each seat's chance of winning, move by move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tek.bots.coach import Mistake, Review
from tek.game import Game
from tek.ui.art.shapes import Point, polyline
from tek.ui.art.svg import path
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LINE, THIN_LINE
from tek.ui.kit.styles import NOTE, NUMBER
from tek.ui.kit.theme import ALERT, BRASS, CREAM, INK, RED, SHADE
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
FIRST_BADGE_DROP = 24
BADGE_SPACING = 42


@dataclass(frozen=True)
class ChanceGraph:
    """A line for each seat in a box, from the game's first move at the left to its last at the right."""

    game: Game
    review: Review
    box: Box

    def draw(self, ui: Canvas, mistakes: Sequence[Mistake]) -> None:
        seats = range(1, len(self.game.players) + 1)
        ui.panel(self.box, RADIUS, PAPER, BRASS, THIN_LINE)
        ui.shape(self.box, self._grid(), *[self._line(seat, ui.liveries[seat].light) for seat in seats])
        self._draw_axis(ui)
        for seat in seats:
            self._draw_emblems(ui, seat)
        for index, mistake in enumerate(mistakes):
            self._draw_mistake(ui, index, mistake)

    def draw_turns(self, ui: Canvas, language: Language) -> None:
        """Label the beginning of every fifth turn, or every tenth and so on in a longer game."""
        step = ROUND_TURNS * max(1, math.ceil(self.game.state.turns / TURN_LABELS / ROUND_TURNS))
        row = self.box.below(TURNS_HEIGHT)
        for point in self.review.points[:-1]:
            turn = point.turns + 1
            if turn % step == 0:
                centre = row.from_left(self._x(point.length))
                label_box = Box.around(centre, TURN_LABEL_WIDTH, TURNS_HEIGHT).kept_within(row)
                ui.text(language.say("replay.turn", turn=turn), label_box, NOTE.centred())

    def length_at(self, point: Point) -> int:
        """How many moves had been made at a point on the screen."""
        share = (point[0] - self.box.x) / self.box.width
        return max(0, round(share * self.game.length))

    def badge_box(self, index: int, mistake: Mistake) -> Box:
        across = max(self._x(mistake.length), BADGE_MARGIN)
        return Box.around(self.box.from_top_left(across, FIRST_BADGE_DROP + BADGE_SPACING * index), 2 * BADGE_RADIUS)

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

    def _draw_emblems(self, ui: Canvas, seat: int) -> None:
        points = self._points(seat)
        stagger = seat / len(self.game.players)  # so that the seats' emblems do not lie on each other
        for index in range(EMBLEMS_ON_A_LINE):
            share = (index + stagger) / EMBLEMS_ON_A_LINE
            point = points[round(share * (len(points) - 1))]
            pieces.token(ui, seat, self.box.from_top_left(*point), EMBLEM_RADIUS)

    def _draw_mistake(self, ui: Canvas, index: int, mistake: Mistake) -> None:
        across = self._x(mistake.length)
        upright = Box(self.box.x + across - LINE / 2, self.box.y, LINE, self.box.height)
        ui.panel(upright, radius=0, fill=ALERT, alpha=0.7)
        draw_badge(ui, index + 1, self.badge_box(index, mistake).centre)


def draw_badge(ui: Canvas, number: int, at: Point) -> None:
    """The number of a mistake."""
    ui.disc(at, BADGE_RADIUS, RED, CREAM)
    ui.text(str(number), Box.around(at, BADGE_TEXT_BOX), BADGE_TEXT)
