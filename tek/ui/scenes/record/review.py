"""The coach's look back at a game, on three pages: its story, one person's moves, and that person's wars."""

from collections.abc import Sequence
from functools import partial

from tek.bots.coach import Mistake, Report, Review, percent, say_reasons
from tek.client.retrospect import Card, Retrospect
from tek.game import Game
from tek.seats import home_seat, people
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP, SMALL_BUTTON_HEIGHT, SMALL_GAP, TIGHT_PADDING, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, LARGE_BODY, NOTE, TextStyle
from tek.ui.scenes.dialog import PAGER_GAP, PAGER_HEIGHT, Dialog
from tek.ui.scenes.record import review_cards, war_rows
from tek.ui.scenes.record.chance_graph import AXIS_WIDTH, TURNS_HEIGHT, ChanceGraph
from tek.ui.scenes.record.moment import MomentScene
from tek.ui.scenes.record.replay import ReplayScene
from tek.ui.table import pieces

TABS = ("story", "moves", "wars")

WORKING = TextStyle(32).centred()
WORKING_SIZE = (1000, 50)
WORKING_RISE = 60
PROGRESS_SIZE = (800, 30)

TABS_WIDTH = 720
WIDEST_SEAT_OPTION = 260
LEAD = LARGE_BODY.sized(27)
LEAD_HEIGHT = 76
WAR_LEAD_HEIGHT = 112

GRAPH_HEIGHT = 300
GRAPH_RIGHT_MARGIN = 30
LEGEND_HEIGHT = 40
NOTE_WIDTH = 640
WIDEST_LEGEND_ENTRY = 240
TOKEN_CENTRE = 18
TOKEN_RADIUS = 15
TOKEN_COLUMN = 42
CARDS_IN_A_ROW = 4


class ReviewScene(Dialog):
    """A progress bar while the coach works, and then the pages."""

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.seat = home_seat(game)  # whose story is told
        self.tab = "story"
        self.review: Review | None = None
        self._retrospects: dict[tuple[int, str], Retrospect] = {}
        self._job = app.reviews.of(game)
        self._progress = 0.0

    def update(self, seconds: float) -> bool:
        if self.review:
            return False
        progress_before = self._progress
        self.review = self._job.poll()
        self._progress = self._job.progress
        return self.review is not None or self._progress != progress_before

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("result.review"))
        if self.review is None:
            ui.text(self.say("review.working"), room.centred(*WORKING_SIZE).moved(0, -WORKING_RISE), WORKING)
            widgets.progress(ui, room.centred(*PROGRESS_SIZE), self._progress)
            return
        told = self._retrospect(self.review)
        report = self.review.reports.get(self.seat)
        if report:  # there is none if only bots played
            tabs_row, room = room.split_top(SMALL_BUTTON_HEIGHT, GAP)
            self._draw_tabs(ui, tabs_row)
        if report and self.tab == "wars":
            self._draw_wars(ui, room, told, report)
        elif report and self.tab == "moves":
            self._draw_graph_page(ui, room, told, self._accuracy_words(report), told.move_cards)
        else:
            self._draw_graph_page(ui, room, told, told.headline, told.story_cards)

    def _retrospect(self, review: Review) -> Retrospect:
        key = (self.seat, self.app.language.code)
        if key not in self._retrospects:
            self._retrospects[key] = Retrospect(self.app.narrator(self.game), self.game, review, self.seat)
        return self._retrospects[key]

    def _draw_tabs(self, ui: Canvas, box: Box) -> None:
        tabs_box, seats_box = box.split_left(TABS_WIDTH, 2 * SECTION_GAP)
        widgets.options(ui, "tab", tabs_box, {tab: self.say(f"review.{tab}") for tab in TABS}, self.tab, self._show)
        narrator = self.app.narrator(self.game)
        names = {seat: narrator.name(seat) for seat in people(self.game)}
        if len(names) > 1:
            seats_box = seats_box.take_right(min(seats_box.width, WIDEST_SEAT_OPTION * len(names)))
            widgets.options(ui, "seat", seats_box, names, self.seat, self._show_seat)

    def _accuracy_words(self, report: Report) -> str:
        sentences = []
        if report.choices:
            accuracy = percent(report.sound / report.choices)
            sentences.append(self.say("review.accuracy", percent=accuracy, sound=report.sound, number=report.choices))
        if not report.mistakes:
            sentences.append(self.say("review.flawless"))
        if report.advice:
            sentences.append(self.say(report.advice.key))
        return self.app.language.sentences(sentences)

    def _draw_graph_page(self, ui: Canvas, room: Box, told: Retrospect, lead: str, cards: Sequence[Card]) -> None:
        lead_box, rest = room.split_top(LEAD_HEIGHT, GAP)
        graph_box, rest = rest.split_top(GRAPH_HEIGHT, TURNS_HEIGHT)
        legend_box, cards_box = rest.split_top(LEGEND_HEIGHT, GAP)
        ui.text(lead, lead_box, LEAD, may_cut=True)
        graph = ChanceGraph(self.game, told.review, graph_box.trimmed(left=AXIS_WIDTH, right=GRAPH_RIGHT_MARGIN))
        graph.draw(ui, self.seat, cards)
        graph.draw_turns(ui, self.app.language)
        ui.spot(Spot("graph", graph.box, lambda: self._open_replay(graph.length_at(ui.attention.pointer))))
        self._draw_legend(ui, legend_box)
        cells = cards_box.columns(CARDS_IN_A_ROW, WIDE_GAP)
        for number, (card, cell) in enumerate(zip(cards, cells, strict=False), 1):
            tip = self.say("review.mistake_tip" if card.mistake else "review.card_tip")
            spot = Spot(f"card.{number}", cell, partial(self._open_card, card), tip=tip, first=number == 1)
            review_cards.draw(ui, spot, number, card)

    def _draw_legend(self, ui: Canvas, box: Box) -> None:
        note_box, entries_box = box.split_right(NOTE_WIDTH, GAP)
        ui.text(self.say("review.click"), note_box, NOTE.right_aligned())
        narrator = self.app.narrator(self.game)
        seats = len(self.game.players)
        entries_box = entries_box.take_left(min(entries_box.width, WIDEST_LEGEND_ENTRY * seats))
        for seat, cell in enumerate(entries_box.columns(seats, SMALL_GAP), 1):
            pieces.token(ui, seat, cell.from_left(TOKEN_CENTRE), TOKEN_RADIUS)
            ui.text(narrator.name(seat), cell.drop_left(TOKEN_COLUMN).inset(0, TIGHT_PADDING), BODY, may_cut=True)

    def _draw_wars(self, ui: Canvas, room: Box, told: Retrospect, report: Report) -> None:
        lead_box, rest = room.split_top(WAR_LEAD_HEIGHT, SMALL_GAP)
        ui.text(say_reasons(told.narrator, filter(None, [*report.war_summary, report.cure])), lead_box, LEAD)
        if report.wars:
            pager_box, rows_box = rest.split_bottom(PAGER_HEIGHT, PAGER_GAP)
            if len(report.wars) <= war_rows.MOST_ROWS:
                rows_box = rest
            wars = self.paged(ui, report.wars, war_rows.MOST_ROWS, pager_box)
            war_rows.draw(ui, told.narrator, rows_box, self.seat, wars, self._open_replay)

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _show_seat(self, seat: int) -> None:
        self.seat = seat
        self.page = 0

    def _open_card(self, card: Card) -> None:
        if card.mistake:
            self._open_mistake(card.mistake)
        else:
            self._open_replay(card.length)

    def _open_replay(self, length: int) -> None:
        self.app.stage.push(ReplayScene(self.app, self.game, length, self.review))

    def _open_mistake(self, mistake: Mistake) -> None:
        self.app.stage.push(MomentScene(self.app, self.game, mistake))
