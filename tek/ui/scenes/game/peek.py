"""A look at the table in the middle of a war."""

import pygame

from tek.client.client import Client
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.game.looking_back import open_chronicle
from tek.ui.scenes.menus.manual import ManualScene
from tek.ui.table import tableau
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import bar
from tek.ui.table.prompt.bar import Button, Prompt


class PeekScene(AppScene):
    """The table without the war over it. Everything on it can be read, and nothing played."""

    saves_beneath = True

    def __init__(self, app: AppContext, client: Client, viewer: int) -> None:
        super().__init__(app)
        self.client = client
        self.tableau = tableau.Tableau()
        self._viewer = viewer
        self._length = client.view.length

    def update(self, seconds: float) -> bool:
        """Others may end the war meanwhile."""
        if self.client.view.length != self._length:
            self.close()
        return False

    def back(self) -> None:
        self.close()

    def _open_log(self) -> None:
        open_chronicle(self.app, self.client)

    def draw(self, ui: Canvas) -> None:
        context = self._context(ui)
        self.tableau.draw(context, self.app.settings.reduced_motion, self._open_log)
        back = Button("peek", self.say("war.return"), self.close, GREEN, first=True)
        bar.draw(ui, context.layout.prompt, Prompt(context.idle, icon="swords", buttons=[back]))
        manual = Spot("manual", context.layout.tools, self.opener(ManualScene), keys=(pygame.K_F1,))
        widgets.button(ui, manual, self.say("title.manual"), "glyph-book")

    def _context(self, ui: Canvas) -> DrawContext:
        view = self.client.view
        height = bar.height(ui, self.client.mode.speaks)
        return DrawContext(
            ui=ui,
            layout=tableau.layout_for(ui, view, height, in_the_room=self.app.company.in_the_room(view)),
            narrator=self.app.narrator(view),
            players=view.players,
            crests=self.app.library.crests,
            portraits=self.app.library.portraits,
            state=view.state,
            log=self.client.event_player.log,
            viewer=self._viewer,
            idle=self.say("war.peeking"),
        )
