"""The coach's look back at a game: who was winning when, and the costliest moves."""

from collections.abc import Sequence
from functools import cache, partial

from tek.bots.coach import Mistake, Review
from tek.game import Game
from tek.play.seats import people
from tek.rules.model.state import SET_UP
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import PADDING, SMALL_GAP, SMALL_PADDING, TIGHT_PADDING, TINY_GAP, WIDE_GAP, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, HEADING, LABEL, LARGE_BODY, NOTE, TextStyle
from tek.ui.kit.theme import ALERT, LEAF
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.parts.chance_graph import AXIS_WIDTH, ChanceGraph, draw_badge
from tek.ui.scenes.replay import ReplayScene
from tek.ui.table import pieces

WORKING = TextStyle(32).centred()
WORKING_SIZE = (1000, 50)
WORKING_RISE = 60
PROGRESS_SIZE = (800, 30)

SECTION_TITLE = HEADING.sized(28)
LEGEND_HEIGHT = 44
LEGEND_GAP = 26
LEGEND_TITLE_WIDTH = 440
WIDEST_LEGEND_ENTRY = 240
TOKEN_CENTRE = 18
TOKEN_RADIUS = 15
TOKEN_COLUMN = 42

GRAPH_HEIGHT = 470
GRAPH_RIGHT_MARGIN = 30
GRAPH_NOTE_HEIGHT = 28
GRAPH_GAP = 50

MISTAKES_SHOWN = 3
MISTAKES_TITLE_WIDTH = 470
MISTAKES_TITLE_HEIGHT = 52
MISTAKE_INDENT = 18
BADGE_CENTRE = (34, 34)
BADGE_COLUMN = 46
COST = LABEL.sized(26).coloured(ALERT)
COST_HEIGHT = 36
MOVE_HEIGHT = 66
BETTER_MOVE = LARGE_BODY.bold().coloured(LEAF)


class ReviewScene(Dialog):
    """A progress bar while the coach works, and then the graph of the game and one person's worst moves."""

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.seat = next(iter(people(game)), 0)  # whose mistakes are shown; nobody's if only bots played
        self.review: Review | None = None
        self._state_at = cache(lambda length: game.at(length).state)
        self._job = app.worker.review(game)
        self._progress = 0.0

    def update(self, seconds: float) -> bool:
        if self.review:
            return False
        progress_before = self._progress
        self.review = self._job.poll()
        self._progress = self._job.progress
        return self.review is not None or self._progress != progress_before

    def leave(self) -> None:
        self.app.worker.cancel()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("result.review"))
        if self.review is None:
            ui.text(self.say("review.working"), room.centred(*WORKING_SIZE).moved(0, -WORKING_RISE), WORKING)
            widgets.progress(ui, room.centred(*PROGRESS_SIZE), self._progress)
            return
        legend_box, rest = room.split_top(LEGEND_HEIGHT, LEGEND_GAP)
        graph_box, mistakes_box = rest.split_top(GRAPH_HEIGHT, GRAPH_GAP)
        mistakes = self.review.mistakes.get(self.seat, ())
        self._draw_legend(ui, legend_box)
        graph = ChanceGraph(self.game, self.review, graph_box.trimmed(left=AXIS_WIDTH, right=GRAPH_RIGHT_MARGIN))
        graph.draw(ui, mistakes)
        ui.text(self.say("review.click"), graph.box.below(GRAPH_NOTE_HEIGHT, SMALL_GAP), NOTE.centred())
        ui.spot(Spot("graph", graph.box, lambda: self._open_replay(graph.length_at(ui.attention.pointer))))
        if people(self.game):
            self._draw_mistakes(ui, mistakes, mistakes_box)

    def _draw_legend(self, ui: Canvas, box: Box) -> None:
        title_box, entries_box = box.split_left(LEGEND_TITLE_WIDTH, WIDE_PADDING)
        ui.text(self.say("review.chances"), title_box, SECTION_TITLE)
        narrator = self.app.narrator(self.game)
        for seat, cell in enumerate(entries_box.columns(len(self.game.players), SMALL_GAP, WIDEST_LEGEND_ENTRY), 1):
            pieces.token(ui, seat, cell.from_left(TOKEN_CENTRE), TOKEN_RADIUS)
            ui.text(narrator.name(seat), cell.drop_left(TOKEN_COLUMN).inset(0, TIGHT_PADDING), BODY, may_cut=True)

    def _draw_mistakes(self, ui: Canvas, mistakes: Sequence[Mistake], box: Box) -> None:
        header, tiles_box = box.split_top(MISTAKES_TITLE_HEIGHT, PADDING)
        title_box, seats_box = header.split_left(MISTAKES_TITLE_WIDTH, SMALL_PADDING)
        narrator = self.app.narrator(self.game)
        names = {seat: narrator.name(seat) for seat in people(self.game)}
        if len(names) > 1:
            widgets.options(ui, "seat", seats_box, names, self.seat, self._show_seat)
        ui.text(self.say("review.mistakes" if mistakes else "review.flawless"), title_box, SECTION_TITLE)
        cells = tiles_box.columns(MISTAKES_SHOWN, WIDE_GAP)
        for number, (mistake, cell) in enumerate(zip(mistakes, cells, strict=False), 1):
            self._draw_mistake(ui, number, mistake, cell)

    def _draw_mistake(self, ui: Canvas, number: int, mistake: Mistake, box: Box) -> None:
        narrator = self.app.narrator(self.game)
        played = narrator.move(mistake.played[-1])
        better = narrator.move(mistake.better[-1])
        note = self.say("review.note", played=played, better=better)
        widgets.tile(ui, Spot(f"mistake.{number}", box, partial(self._open_mistake, mistake, note), first=True))
        draw_badge(ui, number, box.from_top_left(*BADGE_CENTRE))
        cost_box = box.trimmed(left=MISTAKE_INDENT, top=WIDE_GAP, right=PADDING).take_top(COST_HEIGHT)
        played_box = cost_box.below(MOVE_HEIGHT, PADDING)
        better_box = played_box.below(MOVE_HEIGHT, TINY_GAP)
        ui.text(self._cost_words(mistake), cost_box.drop_left(BADGE_COLUMN), COST)
        ui.text(self.say("review.played", move=played), played_box, LARGE_BODY)
        ui.text(self.say("review.better", move=better), better_box, BETTER_MOVE)

    def _cost_words(self, mistake: Mistake) -> str:
        state = self._state_at(mistake.length)
        key = "review.cost_at_set_up" if state.step.phase in SET_UP else "review.cost"
        percent = max(1, round(100 * mistake.cost))
        return self.say(key, turn=state.turns + 1, number=percent)

    def _show_seat(self, seat: int) -> None:
        self.seat = seat

    def _open_replay(self, length: int) -> None:
        self.app.stage.push(ReplayScene(self.app, self.game, length))

    def _open_mistake(self, mistake: Mistake, note: str) -> None:
        self.app.stage.push(ReplayScene(self.app, self.game, mistake.length, note, mistake.better))
