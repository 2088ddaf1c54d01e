"""What a game did to the player's rating."""

from tek.profile.rating import Rating
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, RADIUS, SMALL_PADDING, WIDE_PADDING
from tek.ui.kit.styles import DETAIL, NUMBER, SMALL_HEADING
from tek.ui.kit.theme import BRASS, CREAM, DARK, GOLD, SAND
from tek.words.language import Language

WIDTH = 760
FIGURES_WIDTH = 260
TITLE_HEIGHT = 32
TITLE = SMALL_HEADING.coloured(CREAM).centred()
POINTS = NUMBER.sized(52).coloured(GOLD).right_aligned()
CHANGE = NUMBER.sized(32)
SCALE = DETAIL.coloured(SAND)
GAIN_COLOUR = "#8fe08a"
LOSS_COLOUR = "#ff9d8a"


def draw(ui: Canvas, language: Language, before: Rating, after: Rating, box: Box) -> None:
    ui.panel(box, RADIUS, DARK, BRASS)
    figures_box, scale_box = box.inset(WIDE_PADDING, SMALL_PADDING).split_left(FIGURES_WIDTH, WIDE_PADDING)
    title_box, numbers_box = figures_box.split_top(TITLE_HEIGHT)
    points_box, change_box = numbers_box.columns(2, GAP)
    change = after.points - before.points
    ui.text(language.say("rating.title"), title_box, TITLE)
    ui.text(str(after.points), points_box, POINTS)
    ui.text(f"{change:+}".replace("-", "−"), change_box, CHANGE.coloured(LOSS_COLOUR if change < 0 else GAIN_COLOUR))
    ui.text(language.say("rated.scale_rough" if after.is_provisional else "rated.scale"), scale_box, SCALE)
