"""The page of the statistics that the coach fills: accuracy game by game, and the commonest kind of mistake."""

from functools import partial

from tek.bots.coach import percent
from tek.bots.coach.mistakes import Kind
from tek.profile.accuracy import mistakes_in, share_sound
from tek.puzzles.files import Theme
from tek.ui.art.shapes import Point, polyline
from tek.ui.art.svg import path
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import (
    BUTTON_HEIGHT,
    GAP,
    SECTION_GAP,
    SMALL_GAP,
    SMALL_RADIUS,
    THICK_LINE,
    THIN_LINE,
    WIDE_PADDING,
)
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, LABEL, LARGE_BODY, NOTE, NUMBER
from tek.ui.kit.theme import ALERT, BLUE, BRASS, CREAM, FADED, GREEN, SHADE
from tek.ui.scenes.modes.puzzles import play_next
from tek.ui.scenes.record.chance_graph import PAPER

TRAINING: dict[Kind, Theme] = {
    "gift": "block",
    "following": "following",
    "war": "sure_war",
    "ground": "ground",
    "spending": "trade",
    "points": "counting",
    "ending": "timing",
}
RECENT_GAMES = 10  # that the figure and the commonest mistake are taken from

SUMMARY_WIDTH = 500
FIGURE_HEIGHT = 290
TITLE_HEIGHT = 44
FIGURE = NUMBER.sized(96)
NUMBER_HEIGHT = 120
KIND = LABEL.coloured(ALERT).centred()
KIND_HEIGHT = 76
EMPTY_NOTE = LARGE_BODY.coloured(FADED).centred()
EMPTY_MARGIN = 160

MARGIN = 24
SCALE_WIDTH = 76
LABEL_HEIGHT = 30
MARKED_SHARES = (0, 0.25, 0.5, 0.75, 1)
LINE_WIDTH = 4.5
DOT_RADIUS = 9


class AccuracyPage:
    """While it is shown, the coach goes over the latest games that have had no review."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._say = app.say
        self._waiting = app.reviews.unreviewed()
        self._games = app.reviews.reviewed()
        self._seen = self._progress()

    def _progress(self) -> tuple[int, int]:
        """How many findings have been stored, and how many games are still to be reviewed."""
        reviews = self._app.reviews
        return reviews.stored, len(self._waiting) + reviews.is_busy

    def update(self) -> bool:
        self._app.reviews.catch_up(self._waiting)
        if self._progress() == self._seen:
            return False
        self._seen = self._progress()
        self._games = self._app.reviews.reviewed()
        return True

    @property
    def note(self) -> str:
        _, left = self._seen
        return self._say("accuracy.working", number=left) if left else self._say("accuracy.note")

    def draw(self, ui: Canvas, box: Box) -> None:
        if not self._games:
            ornaments.well(ui, box)
            ui.text(self._say("accuracy.none"), box.inset(EMPTY_MARGIN), EMPTY_NOTE)
            return
        summary_box, graph_box = box.split_left(SUMMARY_WIDTH, SECTION_GAP)
        figure_box, mistake_box = summary_box.split_top(FIGURE_HEIGHT, GAP)
        self._draw_figure(ui, figure_box)
        self._draw_mistake(ui, mistake_box)
        self._draw_graph(ui, graph_box.trimmed(left=SCALE_WIDTH + SMALL_GAP, bottom=LABEL_HEIGHT))

    def _titled(self, ui: Canvas, box: Box, phrase: str) -> Box:
        ornaments.well(ui, box)
        title_box, rest = box.inset(WIDE_PADDING).split_top(TITLE_HEIGHT)
        ornaments.heading(ui, self._say(phrase), title_box)
        return rest

    def _draw_figure(self, ui: Canvas, box: Box) -> None:
        recent = [game.findings for game in self._games[-RECENT_GAMES:]]
        number_box, words_box = self._titled(ui, box, "statistics.accuracy").split_top(NUMBER_HEIGHT)
        ui.text(f"{percent(share_sound(recent))}%", number_box, FIGURE)
        ui.text(self._say("accuracy.meaning", number=len(recent)), words_box, BODY.centred())

    def _draw_mistake(self, ui: Canvas, box: Box) -> None:
        room = self._titled(ui, box, "accuracy.commonest")
        counts = mistakes_in(game.findings for game in self._games[-RECENT_GAMES:])
        kind = max(TRAINING, key=lambda kind: counts[kind])
        if not counts[kind]:
            ui.text(self._say("accuracy.no_mistakes"), room, EMPTY_NOTE)
            return
        kind_box, rest = room.split_top(KIND_HEIGHT, SMALL_GAP)
        button_box, advice_box = rest.split_bottom(BUTTON_HEIGHT, GAP)
        ui.text(self._say("accuracy.times", kind=self._say(f"mistake.{kind}"), number=counts[kind]), kind_box, KIND)
        ui.text(self._say(f"mistake.{kind}.advice"), advice_box, BODY.centred(), top=True)
        theme = TRAINING[kind]
        label = self._say("accuracy.train", theme=self._say(f"theme.{theme}"))
        widgets.button(ui, Spot("train", button_box, partial(play_next, self._app, theme)), label, "puzzle", GREEN)

    def _draw_graph(self, ui: Canvas, box: Box) -> None:
        """A dot for each game, and a line through the running accuracy."""
        findings = [game.findings for game in self._games]
        ends = range(1, len(findings) + 1)
        running = [share_sound(findings[max(0, end - RECENT_GAMES) : end]) for end in ends]
        line = polyline([self._place(box, index, share) for index, share in enumerate(running)])
        grid = "".join(f"M0 {_height(box, share)}H{box.width}" for share in MARKED_SHARES)
        ui.panel(box, SMALL_RADIUS, PAPER, BRASS, THIN_LINE)
        ui.shape(box, path(grid, stroke=SHADE, opacity=0.5, dash="4 6"), path(line, stroke=BLUE[1], width=LINE_WIDTH))
        for index, game in enumerate(self._games):
            at = box.from_top_left(*self._place(box, index, share_sound([game.findings])))
            ui.disc(at, DOT_RADIUS, CREAM if game.result.helped else BLUE, BLUE[1], THICK_LINE)
        for share in MARKED_SHARES:
            row = Box.around(box.from_top(_height(box, share)), box.width, LABEL_HEIGHT)
            ui.text(f"{share:.0%}", row.left_of(SCALE_WIDTH, SMALL_GAP), NOTE.right_aligned())
        first_box, last_box = box.below(LABEL_HEIGHT).columns(2, GAP)
        ui.text(self._games[0].result.date, first_box, NOTE, may_cut=True)
        ui.text(self._games[-1].result.date, last_box, NOTE.right_aligned(), may_cut=True)

    def _place(self, box: Box, index: int, share: float) -> Point:
        """From the box's top left corner."""
        step = (box.width - 2 * MARGIN) / len(self._games)
        return MARGIN + (index + 0.5) * step, _height(box, share)


def _height(box: Box, share: float) -> float:
    return MARGIN + (box.height - 2 * MARGIN) * (1 - share)
