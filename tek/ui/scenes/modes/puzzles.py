"""The puzzles: the player's level, and a way in by level, by theme or from their own games."""

from functools import partial

from tek.client import missed_wins
from tek.client.exercises import next_exercise, next_own_exercise, puzzles_for
from tek.profile.puzzles import Puzzles
from tek.puzzles.files import THEMES, Theme
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP, TINY_GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BUTTON, CAPTION, HEADING, LARGE_BODY, NOTE, NUMBER
from tek.ui.kit.theme import BLUE, GREEN
from tek.ui.scenes.dialog import Dialog

THEME_ICONS: dict[Theme, str] = {
    "block": "shield",
    "tie_break": "crown",
    "trade": "trade",
    "sure_war": "swords",
    "timing": "hourglass",
    "following": "horn",
    "ability": "magic",
    "ground": "patrol",
    "counting": "build",
}

SHEET_HEIGHT = 860
SIDE_WIDTH = 440
COLUMN_GAP = 36
WORDS_HEIGHT = 140
RATING_HEIGHT = 230
RATING = NUMBER.sized(76)
LINE_HEIGHT = 44
PLAY_HEIGHT = 88
PLAY = BUTTON.sized(30)
OWN_HEIGHT = 68

COLUMNS = 3
ROWS = 3
ICON_COLUMN = 96
ICON_SIZE = 68
TITLE_HEIGHT = 40
COUNT_HEIGHT = 32
COUNT_WIDTH = 96
BAR_HEIGHT = 14


class PuzzlesScene(Dialog):
    """While it is open, the player's latest games are searched for missed wins."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.record = app.progress.load(Puzzles)
        self._puzzles = puzzles_for(app.record)
        self.search = missed_wins.MissedWinSearch(app.record, self.record, app.worker)

    def update(self, seconds: float) -> bool:
        searched = self.search.poll()
        if searched:
            missed_wins.remember(self.record, *searched)
            self.app.progress.change(Puzzles, lambda stored: missed_wins.remember(stored, *searched))
        return searched is not None

    def leave(self) -> None:
        self.search.stop()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.puzzles"), height=SHEET_HEIGHT)
        side, themes = room.split_left(SIDE_WIDTH, COLUMN_GAP)
        self._draw_side(ui, side)
        for theme, cell in zip(THEMES, themes.grid(COLUMNS, ROWS, GAP), strict=True):
            self._draw_theme(ui, theme, cell)

    def _draw_side(self, ui: Canvas, box: Box) -> None:
        words_box, rest = box.split_top(WORDS_HEIGHT, GAP)
        rating_box, rest = rest.split_top(RATING_HEIGHT, WIDE_GAP)
        play_box, rest = rest.split_top(PLAY_HEIGHT, WIDE_GAP)
        own_box, own_words_box = rest.split_top(OWN_HEIGHT, SMALL_GAP)
        ui.text(self.say("puzzles.words"), words_box, LARGE_BODY.centred())
        self._draw_rating(ui, rating_box)
        play = Spot("play", play_box, partial(play_next, self.app), first=True)
        widgets.button(ui, play, self.say("puzzles.play"), fill=GREEN, style=PLAY)

        unsolved = [save for save in self.record.missed_wins if not self.record.solved.get(save)]
        refusal = "" if self.record.missed_wins else self.say("puzzles.no_own")
        own = Spot("own", own_box, partial(play_own, self.app, self.record), refusal=refusal)
        widgets.button(ui, own, self.say("puzzles.own", number=len(unsolved)), fill=BLUE)
        ui.text(
            self.say("puzzles.searching" if self.search.waiting else "puzzles.own_words"), own_words_box, NOTE.centred()
        )

    def _draw_rating(self, ui: Canvas, box: Box) -> None:
        ornaments.well(ui, box)
        title_box, rest = box.inset(PADDING).split_top(LINE_HEIGHT)
        count_box, figure_box = rest.split_bottom(LINE_HEIGHT)
        solved, total = self._count(None)
        ui.text(self.say("puzzles.rating"), title_box, HEADING.centred())
        ui.text(str(self.record.points), figure_box, RATING)
        ui.text(self.say("puzzles.solved", number=solved, most=total), count_box, NOTE.centred())

    def _draw_theme(self, ui: Canvas, theme: Theme, box: Box) -> None:
        solved, total = self._count(theme)
        refusal = "" if total else self.say("puzzles.later")
        widgets.tile(ui, Spot(f"theme.{theme}", box, partial(play_next, self.app, theme), refusal=refusal))
        icon_box, rest = box.split_left(ICON_COLUMN)
        title_box, rest = rest.trimmed(top=GAP, right=PADDING, bottom=GAP).split_top(TITLE_HEIGHT, TINY_GAP)
        foot, words_box = rest.split_bottom(COUNT_HEIGHT, TINY_GAP)
        count_box, bar_box = foot.split_right(COUNT_WIDTH, SMALL_GAP)
        ui.icon(THEME_ICONS[theme], icon_box.centre, ICON_SIZE)
        ui.text(self.say(f"theme.{theme}"), title_box, HEADING)
        ui.text(self.say(f"theme.{theme}.words"), words_box, NOTE, top=True)
        if total:
            widgets.progress(ui, bar_box.centred(height=BAR_HEIGHT), solved / total)
            ui.text(f"{solved} / {total}", count_box, CAPTION.right_aligned())
        else:
            ui.text(self.say("puzzles.full_only"), foot, CAPTION)

    def _count(self, theme: Theme | None) -> tuple[int, int]:
        """How many are solved, and how many there are."""
        ids = [puzzle.id for puzzle in self._puzzles if theme in (None, puzzle.theme)]
        return len([each for each in ids if self.record.solved.get(each)]), len(ids)


def play_next(app: AppContext, theme: Theme | None = None) -> None:
    if exercise := next_exercise(app.record, app.own_name, app.rng, theme):
        app.play_puzzle(exercise)
    else:
        app.stage.warn(app.say("puzzles.none"))


def play_own(app: AppContext, record: Puzzles) -> None:
    if exercise := next_own_exercise(record, app.games, app.own_name):
        app.play_puzzle(exercise)
    else:
        app.stage.warn(app.say("puzzles.own_gone"))


def show_puzzles(app: AppContext) -> None:
    app.go_home()
    app.stage.push(PuzzlesScene(app))
