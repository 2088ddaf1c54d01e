"""A card with a picture, a title, and how a number of games went."""

from collections.abc import Callable
from typing import NamedTuple

from tek.profile.statistics import MOST_STARS, Tally
from tek.ui.art.shapes import Point
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP
from tek.ui.kit.styles import CAPTION, HEADING, SMALL_BODY
from tek.words.narration import plain

Picture = Callable[[Canvas, Point, float], None]  # it is given its centre and its size

PICTURE_COLUMN = 104
PICTURE_SIZE = 80
TITLE = HEADING.sized(26)
LONGEST_TITLE = 100  # characters; far more than fit
TITLE_HEIGHT = 36
LINE_HEIGHT = 30
BAR_HEIGHT = 16
LINES_HEIGHT = TITLE_HEIGHT + LINE_HEIGHT + SMALL_GAP + BAR_HEIGHT
STAR_SIZE = 32
UNEARNED_STAR_ALPHA = 0.22


def icon(name: str) -> Picture:
    return lambda ui, at, size: ui.icon(name, at, size)


class TallyCard(NamedTuple):
    """One card of the statistics."""

    title: str
    tally: Tally
    picture: Picture
    stars: int | None = None  # with none, there are none to be earned

    def draw(self, ui: Canvas, app: AppContext, box: Box) -> None:
        ornaments.well(ui, box)
        picture_box, rest = box.split_left(PICTURE_COLUMN)
        self.picture(ui, picture_box.centre, PICTURE_SIZE)
        title_box, rest = rest.drop_right(PADDING).centred(height=LINES_HEIGHT).split_top(TITLE_HEIGHT)
        if self.stars is not None:
            stars_box, title_box = title_box.split_right(MOST_STARS * STAR_SIZE, SMALL_GAP)
            _draw_stars(ui, stars_box, self.stars)
        ui.text(plain(self.title[:LONGEST_TITLE]), title_box, TITLE, may_cut=True)
        line_box = rest.take_top(LINE_HEIGHT)
        tally = self.tally
        if tally.games == 0:
            ui.text(app.say("statistics.none"), line_box, CAPTION)
            return
        best_box = ui.text(app.say("statistics.best", number=tally.best_score), line_box, CAPTION.right_aligned())
        wins = app.say("statistics.won", wins=tally.wins, number=tally.games)
        ui.text(wins, line_box.drop_right(best_box.width + GAP), SMALL_BODY, may_cut=True)
        widgets.progress(ui, rest.take_bottom(BAR_HEIGHT), tally.wins / tally.games)


def _draw_stars(ui: Canvas, box: Box, earned: int) -> None:
    for index, cell in enumerate(box.columns(MOST_STARS)):
        ui.icon("star", cell.centre, STAR_SIZE, alpha=1 if index < earned else UNEARNED_STAR_ALPHA)
