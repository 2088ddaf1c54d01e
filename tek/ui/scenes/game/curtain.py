"""Passing the screen between two people at war."""

import pygame

from tek.client.client import Client
from tek.client.war_flow import WarFlow
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import WIDE_PADDING
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import CREAM, GOLD, GREEN
from tek.ui.scenes.app_scene import AppScene
from tek.ui.table import countdown, pieces
from tek.ui.table.prompt import toolbar
from tek.ui.table.prompt.toolbar import Tool
from tek.ui.table.war.battlefield import camp_colours

# Each depth is from the top of the stage to the middle of that part.
EMBLEM_DEPTH = 220
EMBLEM_SIZE = 220
CLOCK_DEPTH = 650
TITLE_DEPTH = 400
TITLE_SIZE = (1300, 80)
WORDS_DEPTH = 495
WORDS_SIZE = (1100, 90)
BUTTON_DEPTH = 810
BUTTON_SIZE = (520, 88)
MENU_SIZE = 54

TITLE = styles.HEADING.sized(62).coloured(GOLD).centred()
WORDS = styles.BODY.sized(34).coloured(CREAM).centred()
BUTTON = styles.BUTTON.sized(32)


class CurtainScene(AppScene):
    """Hides the whole table until the right person, or both, are looking."""

    saves_beneath = True

    def __init__(self, app: AppContext, client: Client, flow: WarFlow, pause: Command) -> None:
        super().__init__(app)
        self._client = client
        self._flow = flow
        self._view = client.view
        self._bidder = flow.next_bidder  # with none, both bids are sealed
        self._pause = pause
        self._clock: int | None = None
        app.stage.park_pointer()

    def update(self, seconds: float) -> bool:
        if not self._flow.needs_curtain:
            self.close()
        before, self._clock = self._clock, countdown.reading(self._client.seconds_left)
        return self._clock != before

    def back(self) -> None:
        self._pause()

    def draw(self, ui: Canvas) -> None:
        war = self._flow.war
        pieces.dress(ui, self._view.players)
        ornaments.vista(ui, "battlefield", camp_colours(ui, war))
        stage = ui.stage
        if self._bidder:
            key = "curtain.bid"
            pieces.meeple(ui, self._bidder, stage.from_top(EMBLEM_DEPTH), EMBLEM_SIZE)
        else:
            key = "curtain.reveal"
            ui.icon("envelope", stage.from_top(EMBLEM_DEPTH), EMBLEM_SIZE)
        name = self.app.narrator(self._view).name(self._bidder or war.attacker)
        ui.text(self.say(key, name=name), Box.around(stage.from_top(TITLE_DEPTH), *TITLE_SIZE), TITLE)
        ui.text(self.say(f"{key}_words", name=name), Box.around(stage.from_top(WORDS_DEPTH), *WORDS_SIZE), WORDS)
        countdown.draw(ui, self._clock, stage.from_top(CLOCK_DEPTH))
        spot = Spot("lift", Box.around(stage.from_top(BUTTON_DEPTH), *BUTTON_SIZE), self._go_on, first=True)
        widgets.button(ui, spot, self.say(f"{key}_button", name=name), fill=GREEN, style=BUTTON)
        corner = stage.inset(WIDE_PADDING).take_top(MENU_SIZE).take_right(MENU_SIZE)
        toolbar.draw(ui, self.app.language, corner, [Tool("menu", self._pause, pygame.K_F10)])

    def _go_on(self) -> None:
        self.close()
        if self._flow.needs_curtain:
            self._flow.lift_curtain()
