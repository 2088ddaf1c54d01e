"""Any game, stepped through or scrubbed on the table, and played on from any point."""

from functools import partial

import pygame

from tek.bots.coach import Review, percent
from tek.client.replay import Replay, practice_from, turn_number
from tek.client.retrospect import verdict
from tek.game import Game
from tek.seats import home_seat
from tek.ui.context import AppContext
from tek.ui.kit import measures, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BRASS, CREAM, DARK, GOLD, GREEN, SAND
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.game.chronicle import ChronicleScene
from tek.ui.scenes.game.rated import unless_rated
from tek.ui.table import pieces, tableau
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import pointers, toolbar
from tek.ui.table.prompt.toolbar import Tool

BAR_HEIGHT = 132
COACH_HEIGHT = 54  # more, for a game that is over
CHANCE_WIDTH = 96
TOKEN_RADIUS = 13
BAR_RADIUS = 14
CAPTION_HEIGHT = 54
STEP_BUTTONS_WIDTH = 314
GAP_BEFORE_SLIDER = 32
GAP_AFTER_SLIDER = 22
COUNTER_WIDTH = 176
CLOSE_WIDTH = 58

CAPTION = styles.BODY.coloured(CREAM).centred()
CHANCE = styles.BODY.bold().coloured(CREAM)
VERDICT = styles.BODY.coloured(GOLD)
COUNTER = styles.SMALL_BODY.coloured(SAND).centred()
PLAY_ON = styles.BUTTON.sized(22)


class ReplayScene(AppScene):
    """Draws a `Replay` on the table, with a bar of controls in place of the prompt."""

    PLAY_ON_PHRASE = "replay.play_on"
    IS_COACHED = True  # once the game is over. Before that, the coach's view would be a hint.

    def __init__(self, app: AppContext, game: Game, length: int = 0, review: Review | None = None) -> None:
        super().__init__(app)
        self.replay = Replay(game, length, app.audio.play)
        self.tableau = tableau.Tableau()
        self.review = review
        self._job = app.reviews.of(game) if self.IS_COACHED and game.is_finished and not review else None

    @property
    def _has_coach(self) -> bool:
        return bool(self.review or self._job)

    @property
    def game(self) -> Game:
        return self.replay.game

    @property
    def _fork(self) -> Game:
        """Where a practice game would go on from."""
        return self.game

    def turn_words(self, phrase: str) -> str:
        """Which turn is on the table, counted as the review counts it."""
        turn = turn_number(self.game.state)
        return self.say(phrase, turn=turn, last=self.replay.last_turn) if turn else self.say("replay.set_up")

    # ---- Time and commands

    def update(self, seconds: float) -> bool:
        has_moved = self.replay.update(seconds, self.app.pace)
        if self._job and not self.review:
            self.review = self._job.poll()
            return has_moved or self.review is not None
        return has_moved

    def skip(self) -> bool:
        self.replay.event_player.skip()
        return False

    def back(self) -> None:
        self.close()

    def turn_page(self, step: int) -> None:
        self.replay.go_to(self.game.length + step)

    def _scrub(self, share: float) -> None:
        self.replay.go_to(round(share * self.replay.last))

    def _play_on(self) -> None:
        play = partial(self.app.play, practice_from(self._fork))
        unless_rated(self.app, self.game.about, "rated.no_practice", play)

    def _open_log(self) -> None:
        self.app.stage.push(ChronicleScene(self.app, self.game, self.replay.event_player.log))

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        context = self._context(ui)
        self.tableau.draw(context, self.app.settings.reduced_motion, self._open_log)
        bar = context.layout.prompt
        ui.panel(bar, BAR_RADIUS, DARK, BRASS)
        self._draw_caption(context, bar.inset(measures.WIDE_PADDING, measures.TIGHT_PADDING).take_top(CAPTION_HEIGHT))
        if self._has_coach:
            below_caption = bar.inset(measures.WIDE_PADDING, measures.TIGHT_PADDING).drop_top(CAPTION_HEIGHT)
            self._draw_coach(context, below_caption.take_top(COACH_HEIGHT))
        self._draw_controls(
            ui, bar.inset(measures.PADDING, measures.WIDE_GAP).take_bottom(measures.SMALL_BUTTON_HEIGHT)
        )
        self._draw_exits(ui, context.layout.tools)
        pointers.draw(ui, context.pointed)

    def _context(self, ui: Canvas) -> DrawContext:
        game = self.game
        event_player = self.replay.event_player
        return DrawContext(
            ui=ui,
            layout=tableau.layout_for(ui, game, BAR_HEIGHT + COACH_HEIGHT * self._has_coach),
            narrator=self.app.narrator(game),
            players=game.players,
            crests=self.app.library.crests,
            portraits=self.app.library.portraits,
            state=event_player.state,
            log=event_player.log,
            viewer=event_player.state.step.seat or home_seat(game),
            event=event_player.event,
            share=event_player.share,
            idle=self.say("replay.only_watching"),
        )

    def _draw_caption(self, context: DrawContext, box: Box) -> None:
        if context.log:
            context.ui.text(context.narrator.event(context.log[-1]), box, CAPTION)
        else:
            context.ui.text(self.say("replay.start"), box, CAPTION)

    def _draw_coach(self, context: DrawContext, box: Box) -> None:
        """Each seat's chance, and what the coach makes of the last decision."""
        ui = context.ui
        if self.review is None:
            ui.text(self.say("review.working"), box, COUNTER)
            return
        chances = self.review.chances_at(self.game.length)
        chances_box, verdict_box = box.split_left(CHANCE_WIDTH * len(chances), measures.GAP)
        ui.spot(Spot("chances", chances_box, tip=self.say("replay.chances_tip")))
        for seat, (chance, cell) in enumerate(zip(chances, chances_box.columns(len(chances), 0), strict=True), 1):
            pieces.token(ui, seat, cell.from_left(TOKEN_RADIUS), TOKEN_RADIUS)
            ui.text(f"{percent(chance)}%", cell.drop_left(2 * TOKEN_RADIUS + measures.TINY_GAP), CHANCE)
        ui.text(verdict(context.narrator, self.review, self.game.length), verdict_box, VERDICT, may_cut=True)

    def _draw_controls(self, ui: Canvas, box: Box) -> None:
        replay = self.replay
        length = self.game.length
        buttons, rest = box.split_left(STEP_BUTTONS_WIDTH, GAP_BEFORE_SLIDER)
        counter, slider = rest.split_right(COUNTER_WIDTH, GAP_AFTER_SLIDER)
        tools = [*self._step_tools(), Tool("last", partial(replay.go_to, replay.last), pygame.K_END)]
        toolbar.draw(ui, self.app.language, buttons, tools)
        widgets.slider(ui, Spot("scrub", slider, slide=self._scrub), length / max(1, replay.last))
        self._draw_counter(ui, counter, self.turn_words("replay.turn_of"))

    def _step_tools(self) -> list[Tool]:
        replay = self.replay
        return [
            Tool("first", partial(replay.go_to, replay.first), pygame.K_HOME),
            Tool("left", partial(replay.go_to, self.game.length - 1), pygame.K_LEFT),
            Tool("play", replay.toggle_playing, pygame.K_p, glyph="pause" if replay.playing else ""),
            Tool("right", replay.forward, pygame.K_RIGHT),
        ]

    def _draw_counter(self, ui: Canvas, box: Box, words: str) -> None:
        ui.text(words, box.inset(0, measures.SMALL_PADDING), COUNTER)

    def _draw_exits(self, ui: Canvas, box: Box) -> None:
        close_box, play_on_box = box.split_right(CLOSE_WIDTH, measures.SMALL_GAP)
        refusal = "" if self._fork.to_move else self.say("event.over")
        tip = self.say(f"{self.PLAY_ON_PHRASE}_tip")
        play_on = Spot("play_on", play_on_box, self._play_on, tip=tip, refusal=refusal)
        widgets.button(ui, play_on, self.say(self.PLAY_ON_PHRASE), fill=GREEN, style=PLAY_ON)
        widgets.button(ui, Spot("close", close_box, self.close, tip=self.say("button.close")), icon="glyph-close")
