"""How the player has fared: the rating, and the games tallied in several ways."""

from collections.abc import Sequence
from functools import cached_property, partial

from tek.bots.registry import rivals
from tek.content.record import LEVELS
from tek.profile.rating import NEWCOMER
from tek.profile.statistics import RATINGS_FOR_STARS, Tally
from tek.ui.art.shapes import Point
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, PADDING, SECTION_GAP, WIDE_GAP, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, LARGE_BODY, LARGE_HEADING, NOTE, NUMBER
from tek.ui.kit.theme import FADED
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, DIALOG_BUTTON, PAGER_WIDTH, Dialog
from tek.ui.scenes.record.accuracy import AccuracyPage
from tek.ui.scenes.record.head_to_head_card import HeadToHeadCard, person_name
from tek.ui.scenes.record.moving import MoveRecordScene
from tek.ui.scenes.record.rating_graph import RatingGraph
from tek.ui.scenes.record.saves import SavesScene
from tek.ui.scenes.record.tally_card import TallyCard, icon
from tek.ui.table import pieces
from tek.words.narration import plain

Card = TallyCard | HeadToHeadCard

TABS = ("rating", "accuracy", "factions", "tables", "people")
USUAL_LEVELS = ("easy", "normal", "hard")  # these are listed even if never played
SEAT_COUNTS = (2, 3, 4, 5)

COLUMNS = 3
ROWS = 5
PAST_GAMES_WIDTH = 260
MOVE_WIDTH = 270
EMPTY_NOTE = LARGE_BODY.coloured(FADED).centred()
EMPTY_MARGIN = 160

SUMMARY_WIDTH = 500
OVERALL_HEIGHT = 130
RATING_TITLE_HEIGHT = 48
RATING = NUMBER.sized(110)
RATING_HEIGHT = 150
STANDING_HEIGHT = 100


class StatisticsScene(Dialog):
    """A tab for the rating, and one for each way of tallying the games."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.tab = TABS[0]
        self.statistics = app.history.statistics()
        self._ratings = app.history.ratings()
        self._best_rating = max(self._ratings, default=NEWCOMER)

    @cached_property
    def _accuracy(self) -> AccuracyPage:
        return AccuracyPage(self.app)

    def update(self, seconds: float) -> bool:
        return self.tab == "accuracy" and self._accuracy.update()

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.statistics"))
        tabs_box, rest = room.split_top(BUTTON_HEIGHT, WIDE_GAP)
        footer, body = rest.split_bottom(BUTTON_ROW_HEIGHT, WIDE_GAP)
        past_box, rest = footer.split_left(PAST_GAMES_WIDTH, GAP)
        move_box, rest = rest.split_left(MOVE_WIDTH, SECTION_GAP)
        pager_box, note_box = rest.split_right(PAGER_WIDTH, SECTION_GAP)
        labels = {tab: self.say(f"statistics.{tab}") for tab in TABS}
        widgets.options(ui, "tab", tabs_box, labels, self.tab, self._show_tab)
        match self.tab:
            case "rating":
                self._draw_rating(ui, body)
            case "accuracy":
                self._accuracy.draw(ui, body)
            case "factions":
                self._draw_grid(ui, self._faction_cards(), body, pager_box)
            case "tables":
                self._draw_columns(
                    ui, [self._rules_cards(), self._seat_count_cards(), self._level_cards()], body, pager_box
                )
            case "people":
                self._draw_people(ui, body, pager_box)
        ui.text(self._note(), note_box, NOTE.centred())
        past = Spot("past", past_box, self._open_past_games, first=True)
        widgets.button(ui, past, self.say("saves.finished"), "hourglass", style=DIALOG_BUTTON)
        move = Spot("move", move_box, self.opener(MoveRecordScene))
        widgets.button(ui, move, self.say("record.move"), style=DIALOG_BUTTON)

    def _draw_grid(self, ui: Canvas, cards: Sequence[Card], box: Box, pager_box: Box) -> None:
        shown = self.paged(ui, cards, COLUMNS * ROWS, pager_box)
        for card, cell in zip(shown, box.grid(COLUMNS, ROWS, GAP), strict=False):
            card.draw(ui, self.app, cell)

    def _draw_columns(self, ui: Canvas, lists: Sequence[Sequence[Card]], box: Box, pager_box: Box) -> None:
        """Lists side by side, whose pages turn together."""
        rows = self.paged(ui, range(max(map(len, lists))), ROWS, pager_box)
        for cards, column in zip(lists, box.columns(len(lists), GAP), strict=True):
            for row, cell in zip(rows, column.rows(ROWS, GAP), strict=False):
                if row < len(cards):
                    cards[row].draw(ui, self.app, cell)

    def _note(self) -> str:
        if self.tab == "rating":
            return self.say("statistics.note")
        if self.tab == "accuracy":
            return self._accuracy.note
        second, third = RATINGS_FOR_STARS
        sentences = [self.say(f"statistics.{self.tab}_note", second=second, third=third)]
        if self.statistics.only_in_totals and self.tab in ("tables", "people"):
            sentences.append(self.say("statistics.only_in_totals", number=self.statistics.only_in_totals))
        return self.app.language.sentences(sentences)

    # ---- The rating

    def _draw_rating(self, ui: Canvas, box: Box) -> None:
        summary_box, graph_box = box.split_left(SUMMARY_WIDTH, SECTION_GAP)
        overall_box, rating_box = summary_box.split_bottom(OVERALL_HEIGHT, GAP)
        self._draw_standing(ui, rating_box)
        TallyCard(self.say("statistics.all"), self.statistics.overall, icon("crown")).draw(ui, self.app, overall_box)
        if self._ratings:
            names = {rival.rating: plain(self.app.language.rival(rival.id)) for rival in rivals()}
            RatingGraph(self._ratings, graph_box).draw(ui, names)
        else:
            self._draw_empty(ui, graph_box, "rating.no_graph")

    def _draw_standing(self, ui: Canvas, box: Box) -> None:
        rating = self._ratings[-1] if self._ratings else NEWCOMER
        games = len(self._ratings)
        ornaments.well(ui, box)
        title_box, rest = box.inset(WIDE_PADDING).split_top(RATING_TITLE_HEIGHT)
        number_box, rest = rest.split_top(RATING_HEIGHT)
        standing_box, scale_box = rest.split_top(STANDING_HEIGHT, GAP)
        ornaments.heading(ui, self.say("rating.title"), title_box, style=LARGE_HEADING)
        ui.text(str(rating.points) if games else "?", number_box, RATING)
        if games:
            phrase = "rating.provisional" if rating.is_provisional else "rating.settled"
            standing = self.say(phrase, number=games, best=self._best_rating.points)
        else:
            standing = self.say("rating.none")
        ui.text(standing, standing_box, LARGE_BODY.bold().centred())
        ui.text(self.say("rating.scale"), scale_box.inset(PADDING, 0), BODY.centred())

    def _draw_empty(self, ui: Canvas, box: Box, phrase: str) -> None:
        ornaments.well(ui, box)
        ui.text(self.say(phrase), box.inset(EMPTY_MARGIN), EMPTY_NOTE)

    # ---- The people: their tallies, beside their games against each other

    def _draw_people(self, ui: Canvas, box: Box, pager_box: Box) -> None:
        tallies = self.statistics.by_person
        people = [TallyCard(person_name(self.app, name), tallies[name], icon("person")) for name in tallies]
        people.sort(key=lambda card: card.tally.games, reverse=True)
        pairs = [HeadToHeadCard(record) for record in self.statistics.head_to_head]
        self._draw_columns(ui, [people, pairs], box, pager_box)
        people_box, pairs_box = box.columns(2, GAP)
        if not people:
            self._draw_empty(ui, people_box, "statistics.none")
        if not pairs:
            self._draw_empty(ui, pairs_box, "statistics.no_pairs")

    # ---- The cards of the other tabs

    def _faction_cards(self) -> list[TallyCard]:
        """A faction whose mod has been removed goes by its id."""
        factions = self.app.library.factions
        tallies = dict.fromkeys(factions, Tally()) | self.statistics.by_faction
        cards = []
        for name, tally in tallies.items():
            title = self.app.language.faction(factions[name]) if name in factions else name
            stars = self.statistics.stars.get(name, 0)
            cards.append(TallyCard(title, tally, partial(self._draw_crest, name), stars))
        return sorted(cards, key=lambda card: card.tally.games, reverse=True)

    def _draw_crest(self, faction: str, ui: Canvas, at: Point, size: float) -> None:
        pieces.crest(ui, self.app.library.crests, faction, at, size)

    def _level_cards(self) -> list[TallyCard]:
        tallies = dict.fromkeys(USUAL_LEVELS, Tally()) | self.statistics.by_level
        return [
            TallyCard(self.say("statistics.against", level=self.say(f"level.{level}")), tallies[level], icon("bot"))
            for level in LEVELS
            if level in tallies
        ]

    def _rules_cards(self) -> list[TallyCard]:
        rule_sets = self.app.library.rules
        tallies = dict.fromkeys(rule_sets, Tally()) | self.statistics.by_rules
        return [
            TallyCard(self.app.language.rules(rule_sets[name]) if name in rule_sets else name, tally, icon("scroll"))
            for name, tally in tallies.items()
        ]

    def _seat_count_cards(self) -> list[TallyCard]:
        tallies = dict.fromkeys(SEAT_COUNTS, Tally()) | self.statistics.by_seat_count
        return [
            TallyCard(self.say("statistics.seats", number=count), tally, icon("swords"))
            for count, tally in sorted(tallies.items())
        ]

    # ---- Commands

    def _show_tab(self, tab: str) -> None:
        self.tab = tab
        self.page = 0

    def _open_past_games(self) -> None:
        self.app.stage.push(SavesScene(self.app, "finished"))
