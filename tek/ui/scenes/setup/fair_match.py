"""The title screen's main button, which leads to a game at the player's level."""

from tek.files.library import shipped
from tek.profile.rating import NEWCOMER
from tek.seating import duels
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LARGE_BODY, LARGE_BUTTON
from tek.ui.kit.theme import CREAM, GREEN
from tek.ui.scenes.setup.duel import DuelScene
from tek.ui.table.portraits import portrait

PICTURE_COLUMN = 150
PORTRAIT_SIZE = 148  # it stands out over the button's edges
PORTRAIT_INSET = 80
SWORDS_SIZE = 88
LABEL = LARGE_BUTTON.sized(50).coloured(CREAM)
CAPTION = LARGE_BODY.coloured(CREAM).centred()
CAPTION_HEIGHT = 36


class FairMatch:
    """The rival is picked beforehand, so that the button can show who is waiting."""

    def __init__(self, app: AppContext) -> None:
        self.app = app
        self.rival = duels.fair_rival(app.history, app.rng)
        self._rating = app.history.rating()
        self._is_first = app.history.is_newcomer()

    def draw(self, ui: Canvas, box: Box, *, first: bool) -> None:
        app = self.app
        spot = Spot("fair_match", box, self._open, first=first)
        face = widgets.button(ui, spot, fill=GREEN)
        portrait(ui, app.library.portraits, self.rival.id, face.from_left(PORTRAIT_INSET), PORTRAIT_SIZE)
        ui.icon("swords", face.from_right(PICTURE_COLUMN / 2), SWORDS_SIZE)
        caption_box, label_box = face.inset(PICTURE_COLUMN + GAP, PADDING).split_bottom(CAPTION_HEIGHT)
        ui.text(app.say("duel.first" if self._is_first else "fair_match.title"), label_box, LABEL, shadow=True)
        ui.text(self._caption(), caption_box, CAPTION)

    def _caption(self) -> str:
        language = self.app.language
        name = language.rival(self.rival.id)
        rules = language.rules(shipped().rules[duels.duel_rules(self.app.settings, self._is_first)])
        if self._rating == NEWCOMER:
            return language.say("fair_match.first", name=name, rules=rules)
        return language.say("fair_match.next", name=name, rules=rules, number=self._rating.points)

    def _open(self) -> None:
        self.app.stage.push(DuelScene(self.app, self.rival))
