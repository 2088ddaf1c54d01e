"""Passing the screen between two people at war. It hides everything."""

from tek.game import Game
from tek.rules.phases.war import current
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import CREAM, GOLD, GREEN
from tek.ui.scenes.dialog import AppScene
from tek.ui.table import pieces


class CurtainScene(AppScene):
    def __init__(self, app: AppContext, game: Game, seat: int | None, lift: Command) -> None:
        """`seat` is about to bid. With none, both bids are sealed."""
        super().__init__(app)
        self.game, self.seat, self._lift = game, seat, lift

    def draw(self, ui: Canvas) -> None:
        narrator, war, middle = self.app.narrator(self.game), current(self.game.state), ui.stage.centre[0]
        ornaments.vista(ui, "battlefield")
        if self.seat:
            pieces.meeple(ui, self.seat, ui.stage.at(960, 220), 220)
        else:
            ui.icon("envelope", ui.stage.at(960, 220), 220)
        key = "curtain.bid" if self.seat else "curtain.reveal"
        names = {"name": narrator.name(self.seat or war.attacker), "other": narrator.name(war.enemy(self.seat or 0))}
        ui.text(self.say(key, **names), Box.around((middle, ui.stage.y + 400), 1300, 80), 62, GOLD, "title", CENTRE)
        ui.text(
            self.say(f"{key}_words", **names), Box.around((middle, ui.stage.y + 495), 1100, 90), 34, CREAM, align=CENTRE
        )
        spot = Spot("lift", Box.around((middle, ui.stage.y + 810), 520, 88), self._go_on, first=True)
        widgets.button(ui, spot, self.say(f"{key}_button", **names), fill=GREEN, size=32)

    def _go_on(self) -> None:
        self.close()
        self._lift()
