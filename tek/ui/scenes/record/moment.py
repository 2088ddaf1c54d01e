"""One costly move on the table: the better line played out, what really followed, and a way to try again."""

from tek.bots.coach import Mistake, say_plan, say_reason, say_reasons
from tek.client.replay import Replay, sequel, variation
from tek.game import Game
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_GAP, WIDE_GAP
from tek.ui.kit.theme import GOLD
from tek.ui.scenes.record.replay import CAPTION, COUNTER_WIDTH, ReplayScene
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import pointers, toolbar

PAUSE = 0.9  # seconds before each move, to give time to read
STEP_BUTTONS_WIDTH = 250


class MomentScene(ReplayScene):
    """A replay of two short lines of play from one position."""

    PLAY_ON_PHRASE = "review.try_again"
    IS_COACHED = False

    def __init__(self, app: AppContext, game: Game, mistake: Mistake) -> None:
        super().__init__(app, game, mistake.length)
        self.mistake = mistake
        self._moment = self.game
        better = variation(game, mistake.length, mistake.line)
        self._lines = {"played": sequel(game, mistake.length, better.state.turns), "better": better}
        self._show("better")

    def _show(self, line: str) -> None:
        self.line = line
        start = self.mistake.length
        self.replay = Replay(self._lines[line], start, self.app.audio.play, first=start, pause=PAUSE)
        self.replay.toggle_playing()

    @property
    def _fork(self) -> Game:
        return self._moment

    def _context(self, ui: Canvas) -> DrawContext:
        context = super()._context(ui)
        if self.game.length == self.mistake.length:
            moves = self.mistake.better if self.line == "better" else self.mistake.played
            context.pointed.update(map(pointers.spot_of, moves))
        return context

    def _draw_caption(self, context: DrawContext, box: Box) -> None:
        narrator = context.narrator
        mistake = self.mistake
        if self.line == "better" and context.state.war and self.game.length == self.replay.last:
            context.ui.text(self.say("review.line.war"), box, CAPTION.coloured(GOLD))
            return
        if self.line == "better":
            move = self.say("review.better", move=say_plan(narrator, mistake.better, self._moment.state))
            why = say_reasons(narrator, mistake.merits)
        else:
            move = self.say("review.played", move=say_plan(narrator, mistake.played, self._moment.state))
            why = say_reason(narrator, mistake.fault, you=self._moment.to_move)
        context.ui.text(self.say("review.explained", move=move, why=why), box, CAPTION.coloured(GOLD), may_cut=True)

    def _draw_controls(self, ui: Canvas, box: Box) -> None:
        buttons, rest = box.split_left(STEP_BUTTONS_WIDTH, WIDE_GAP)
        counter, lines_box = rest.split_right(COUNTER_WIDTH, SMALL_GAP)
        toolbar.draw(ui, self.app.language, buttons, self._step_tools())
        labels = {line: self.say(f"review.line.{line}") for line in self._lines}
        widgets.options(ui, "line", lines_box, labels, self.line, self._show)
        self._draw_counter(ui, counter, self.turn_words("replay.turn"))
