"""The whole chronicle of a game."""

from collections.abc import Sequence
from functools import partial

import pygame

from tek.client.story import Story
from tek.client.wording import chronicle_words
from tek.game import Game
from tek.rules.model.events import Event
from tek.ui.art.shapes import Point
from tek.ui.context import AppContext
from tek.ui.kit import styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP, SMALL_PADDING
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import GOLD
from tek.ui.scenes.app_scene import AppScene
from tek.ui.table import tableau
from tek.ui.table.cards import chronicle, side_card
from tek.ui.table.prompt import bar

GLOW_REACH = 5
GLOW_BLUR = 8
CLOSE_SIZE = 42
PAGER_HEIGHT = 46
PLACE_HEIGHT = 28
PLACE = styles.CAPTION.centred()


class ChronicleScene(AppScene):
    """A tall card over the table's right column, so that the rest can light up. It opens at the latest entries."""

    overlay = True
    saves_beneath = True

    def __init__(self, app: AppContext, game: Game, log: Sequence[Event], replay: Command | None = None) -> None:
        """`replay` opens the game's replay, where there may be one."""
        super().__init__(app)
        self._replay = replay
        self._game = game
        self.story = Story(game.setup.rules, log)
        self._end = len(self.story.entries)  # the page is filled backwards from here
        self._ends_by_step = {-1: self._end, 1: self._end}  # of the pages before and after, as last drawn

    def back(self) -> None:
        self.close()

    def turn_page(self, step: int) -> None:
        self._go_to(self._ends_by_step[step])

    def _go_to(self, end: int) -> None:
        self._end = end

    def draw(self, ui: Canvas) -> None:
        layout = tableau.layout_for(ui, self._game, bar.HEIGHT)
        card = layout.tools._replace(height=layout.log.bottom - layout.tools.y)
        ui.glow(card.outset(GLOW_REACH), GOLD, alpha=1, blur=GLOW_BLUR)
        side_card.draw(ui, Spot("chronicle", card), self.say("table.log"), beside=CLOSE_SIZE + PADDING)
        self._draw_close(ui, card)

        inside = card.trimmed(left=SMALL_PADDING, top=side_card.HEADER_HEIGHT + SMALL_GAP, right=GAP, bottom=PADDING)
        if self._replay:
            replay_box, inside = inside.split_bottom(PAGER_HEIGHT + SMALL_GAP)
            widgets.button(
                ui, Spot("replay", replay_box.take_top(PAGER_HEIGHT), self._replay), self.say("pause.replay")
            )
        pager, rest = inside.split_bottom(PAGER_HEIGHT + SMALL_GAP, SMALL_GAP)
        place, room = rest.split_bottom(PLACE_HEIGHT)
        rows = chronicle.Rows(ui, self.app.narrator(self._game), self.story, room)
        count = len(self.story.entries)
        first_end = len(rows.that_fit(range(count)))
        end = max(self._end, first_end)
        shown = rows.ending_at(end)
        self._ends_by_step = {-1: end - len(shown), 1: end + len(rows.that_fit(range(end, count)))}
        rows.draw(shown)
        if shown:
            ui.text(chronicle_words.when(rows.narrator, self.story.entries[shown[-1]]), place, PLACE)
        self._draw_pager(ui, pager.take_top(PAGER_HEIGHT), at_start=end == first_end, at_end=end == count)

    def _draw_close(self, ui: Canvas, card: Box) -> None:
        """A click anywhere on the table closes it too."""
        button = card.inset(PADDING, GAP).take_top(CLOSE_SIZE).take_right(CLOSE_SIZE)

        def closes(point: Point) -> bool:
            return button.holds(point) or not card.holds(point)

        widgets.button(ui, Spot("close", button, self.close, keys=(pygame.K_l,), shape=closes), icon="glyph-close")

    def _draw_pager(self, ui: Canvas, box: Box, at_start: bool, at_end: bool) -> None:
        jumps = [
            ("first", 0, pygame.K_HOME, at_start),
            ("left", self._ends_by_step[-1], pygame.K_LEFT, at_start),
            ("right", self._ends_by_step[1], pygame.K_RIGHT, at_end),
            ("last", len(self.story.entries), pygame.K_END, at_end),
        ]
        for (name, end, key, is_there), cell in zip(jumps, box.columns(len(jumps), SMALL_GAP), strict=True):
            refusal = self.say("dialog.no_more") if is_there else ""
            spot = Spot(f"page.{name}", cell, partial(self._go_to, end), refusal=refusal, keys=(key,), repeats=True)
            widgets.button(ui, spot, icon=f"glyph-{name}")
