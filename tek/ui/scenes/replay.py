"""Any game, stepped through or scrubbed on the table, and played on from any point."""

from functools import partial

import pygame

from tek.game import Game
from tek.play.replay import Replay, practice_from
from tek.play.seats import people
from tek.rules.model.moves import Move
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BRASS, CREAM, DARK, GOLD, GREEN, SAND
from tek.ui.scenes.chronicle import ChronicleScene
from tek.ui.scenes.dialog import AppScene
from tek.ui.table import pointers, tableau, toolbar
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.toolbar import Tool

BAR_HEIGHT = 132


class ReplayScene(AppScene):
    def __init__(
        self, app: AppContext, game: Game, length: int = 0, note: str = "", better: tuple[Move, ...] = ()
    ) -> None:
        """The coach opens it at a mistake, with a `note` and the `better` moves to point out."""
        super().__init__(app)
        self.replay = Replay(game, length, app.audio.play)
        self.tableau = tableau.Tableau()
        self._noted, self._note, self._better = length, note, better

    @property
    def game(self) -> Game:
        return self.replay.game

    def update(self, seconds: float) -> bool:
        return self.replay.update(seconds, self.app.pace)

    def skip(self) -> bool:
        self.replay.event_player.skip()
        return False

    def back(self) -> None:
        self.close()

    def turn_page(self, step: int) -> None:
        self.replay.go_to(self.game.length + step)

    def draw(self, ui: Canvas) -> None:
        app, game, event_player = self.app, self.game, self.replay.event_player
        layout, viewer = (
            tableau.layout_for(ui, game, BAR_HEIGHT),
            event_player.state.step.seat or (people(game) or [1])[0],
        )
        context = DrawContext(
            ui,
            layout,
            app.narrator(game),
            game.players,
            app.library.crests,
            event_player.state,
            event_player.log,
            viewer,
        )
        context.event, context.share, context.idle = (
            event_player.event,
            event_player.share,
            self.say("replay.only_watching"),
        )
        noted = self._note and game.length == self._noted
        context.pointed = set(map(pointers.spot_of, self._better)) if noted else set()
        self.tableau.draw(
            context, app.settings.reduced_motion, lambda: app.stage.push(ChronicleScene(app, game, event_player.log))
        )
        ui.panel(layout.prompt, 14, DARK, BRASS)
        words = context.narrator.event(event_player.log[-1]) if event_player.log else self.say("replay.start")
        ui.text(
            self._note if noted else words,
            layout.prompt.part(20, 6, -20, 54),
            24,
            GOLD if noted else CREAM,
            align=CENTRE,
        )
        self._controls(ui, layout.prompt.part(14, -68, -14, 52))
        resume, leave = layout.tools.part(0, 0, -66, 0), layout.tools.part(-58, 0, 0, 0)
        refusal = "" if game.to_move else self.say("event.over")
        spot = Spot(
            "play_on",
            resume,
            lambda: app.play(practice_from(game)),
            tip=self.say("replay.play_on_tip"),
            refusal=refusal,
        )
        widgets.button(ui, spot, self.say("replay.play_on"), fill=GREEN, size=22)
        widgets.button(ui, Spot("close", leave, self.close, tip=self.say("button.close")), icon="glyph-close")
        pointers.draw(ui, context.pointed)

    def _controls(self, ui: Canvas, box: Box) -> None:
        length, most = self.game.length, self.replay.last
        pause = "pause" if self.replay.playing else ""
        tools = (
            Tool("first", partial(self.replay.go_to, 0), pygame.K_HOME),
            Tool("left", partial(self.replay.go_to, length - 1), pygame.K_LEFT),
            Tool("play", self.replay.toggle_playing, pygame.K_p, glyph=pause),
            Tool("right", self.replay.forward, pygame.K_RIGHT),
            Tool("last", partial(self.replay.go_to, most), pygame.K_END),
        )
        toolbar.draw(ui, self.app.language, box.part(0, 0, 314, 0), tools)
        scrub = Spot("scrub", box.part(346, 0, -150, 0), slide=lambda share: self.replay.go_to(round(share * most)))
        widgets.slider(ui, scrub, length / max(1, most))
        ui.text(f"{length} / {most}", box.part(-128, 10, 0, -10), 23, SAND, align=CENTRE)
