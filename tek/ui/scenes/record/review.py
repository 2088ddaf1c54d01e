"""The coach's look back at a game: who was winning when, and the costliest moves."""

from collections.abc import Sequence
from functools import cache, partial

from tek.bots.coach import Mistake, Review, percent, say_plan, say_reason, say_reasons
from tek.client.replay import turn_number
from tek.game import Game
from tek.seats import people
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import PADDING, SMALL_GAP, SMALL_PADDING, TIGHT_PADDING, TINY_GAP, WIDE_GAP, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, HEADING, LABEL, NOTE, TextStyle
from tek.ui.kit.theme import ALERT, LEAF
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.record.chance_graph import AXIS_WIDTH, TURNS_HEIGHT, ChanceGraph, draw_badge
from tek.ui.scenes.record.moment import MomentScene
from tek.ui.scenes.record.replay import ReplayScene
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

GRAPH_HEIGHT = 330
GRAPH_RIGHT_MARGIN = 30
GRAPH_NOTE_HEIGHT = 28
GRAPH_GAP = 66

MISTAKES_SHOWN = 3
MISTAKES_TITLE_WIDTH = 470
MISTAKES_TITLE_HEIGHT = 52
MISTAKE_INDENT = 18
BADGE_CENTRE = (34, 34)
BADGE_COLUMN = 46
COST = LABEL.sized(26).coloured(ALERT)
COST_HEIGHT = 36
TALLEST_MOVE = 60
PLAYED_MOVE = BODY.bold()
BETTER_MOVE = PLAYED_MOVE.coloured(LEAF)
WHY = BODY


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
        graph.draw_turns(ui, self.app.language)
        note_box = graph.box.below(GRAPH_NOTE_HEIGHT, TURNS_HEIGHT + TINY_GAP)
        ui.text(self._graph_note(self.review), note_box, NOTE.centred())
        ui.spot(Spot("graph", graph.box, lambda: self._open_replay(graph.length_at(ui.attention.pointer))))
        for index, mistake in enumerate(mistakes):
            self._add_badge_spot(ui, index + 1, mistake, graph.badge_box(index, mistake))
        if people(self.game):
            self._draw_mistakes(ui, mistakes, mistakes_box)

    def _say_plans(self, mistake: Mistake) -> tuple[str, str]:
        """What was played, and what was better."""
        narrator = self.app.narrator(self.game)
        state = self._state_at(mistake.length)
        return say_plan(narrator, mistake.played, state), say_plan(narrator, mistake.better, state)

    def _add_badge_spot(self, ui: Canvas, number: int, mistake: Mistake, box: Box) -> None:
        played, better = self._say_plans(mistake)
        tip = self.say("review.note", played=played, better=better)
        ui.spot(Spot(f"badge.{number}", box, partial(self._open_mistake, mistake), tip=tip))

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
        played, better = self._say_plans(mistake)
        tip = self.say("review.mistake_tip")
        widgets.tile(ui, Spot(f"mistake.{number}", box, partial(self._open_mistake, mistake), tip=tip, first=True))
        draw_badge(ui, number, box.from_top_left(*BADGE_CENTRE))
        room = box.trimmed(left=MISTAKE_INDENT, top=WIDE_GAP, right=PADDING, bottom=SMALL_PADDING)
        cost_box, rest = room.split_top(COST_HEIGHT, PADDING)
        played_box, better_box = rest.rows(2, SMALL_GAP)
        ui.text(self._cost_words(mistake), cost_box.drop_left(BADGE_COLUMN), COST)
        fault = say_reason(narrator, mistake.fault)
        merits = say_reasons(narrator, mistake.merits)
        _draw_move(ui, played_box, self.say("review.played", move=played), PLAYED_MOVE, fault)
        _draw_move(ui, better_box, self.say("review.better", move=better), BETTER_MOVE, merits)

    def _cost_words(self, mistake: Mistake) -> str:
        turn = turn_number(self._state_at(mistake.length))
        return self.say("review.cost" if turn else "review.cost_at_set_up", turn=turn, number=percent(mistake.cost))

    def _graph_note(self, review: Review) -> str:
        notes = [self.say("review.click")]
        if decided := review.decided_at():
            winner = self.app.narrator(self.game).name(decided.chances.index(1) + 1)
            notes.insert(0, self.say("review.decided", name=winner, turn=turn_number(self._state_at(decided.length))))
        return self.app.language.sentences(notes)

    def _show_seat(self, seat: int) -> None:
        self.seat = seat

    def _open_replay(self, length: int) -> None:
        self.app.stage.push(ReplayScene(self.app, self.game, length))

    def _open_mistake(self, mistake: Mistake) -> None:
        self.app.stage.push(MomentScene(self.app, self.game, mistake))


def _draw_move(ui: Canvas, box: Box, move: str, style: TextStyle, why: str) -> None:
    """A move, with the reason straight beneath it."""
    _, height = ui.measure(move, style, room=box.width)
    move_box, why_box = box.split_top(min(height + TINY_GAP, TALLEST_MOVE))
    ui.text(move, move_box, style, top=True)
    ui.text(why, why_box, WHY, top=True, may_cut=True)
