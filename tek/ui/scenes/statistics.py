"""How the player has fared, by faction and by bot."""

from tek.home.history.statistics import Statistics
from tek.home.history.tally import Tally
from tek.ui.art.shapes import Point
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP, TIGHT_PADDING, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import CAPTION, HEADING, NOTE, SMALL_BODY
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, DIALOG_BUTTON, PAGER_HEIGHT, Dialog
from tek.ui.scenes.saves import SavesScene
from tek.ui.table import pieces
from tek.words.narration import plain

LEVELS = ("easy", "normal", "hard")

TOTALS_WIDTH = 420
TOTALS_GAP = 30
FOOTER_HEIGHT = 90
COLUMNS = 3
ROWS = 5

PICTURE_COLUMN = 100
PICTURE_CENTRE = 52
CROWN_SIZE = 70
BOT_SIZE = 66
CREST_SIZE = 80
TALLY_TITLE = HEADING.sized(26)
TITLE_HEIGHT = 34
WINS_HEIGHT = 28
BEST_HEIGHT = 26
LINE_GAP = 2
BAR_HEIGHT = 16


class StatisticsScene(Dialog):
    """The player's wins and best scores: in all and against each level of bot, and with each faction."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.progress = Statistics(app.history.games(), app.history.carried)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.statistics"))
        totals_box, factions_box = room.split_left(TOTALS_WIDTH, TOTALS_GAP)
        self._draw_totals(ui, totals_box)
        self._draw_factions(ui, factions_box)

    def _draw_totals(self, ui: Canvas, box: Box) -> None:
        footer, rows_box = box.split_bottom(FOOTER_HEIGHT)
        overall_row, *level_rows, note_row = rows_box.rows(len(LEVELS) + 2, GAP)
        self._draw_tally(ui, overall_row, self.say("statistics.all"), self.progress.overall)
        ui.icon("crown", _picture_place(overall_row), CROWN_SIZE)
        tallies = self.progress.by_level
        for level, row in zip(LEVELS, level_rows, strict=True):
            title = self.say("statistics.against", level=self.say(f"level.{level}"))
            self._draw_tally(ui, row, title, tallies.get(level, Tally()))
            ui.icon("bot", _picture_place(row), BOT_SIZE)
        ui.text(self.say("statistics.note"), note_row, NOTE.centred())
        button_box = footer.drop_bottom(TINY_GAP).take_bottom(BUTTON_ROW_HEIGHT)
        past = Spot("past", button_box, self._open_past_games, first=True)
        widgets.button(ui, past, self.say("saves.finished"), "hourglass", style=DIALOG_BUTTON)

    def _draw_factions(self, ui: Canvas, box: Box) -> None:
        library = self.app.library
        played = self.progress.by_faction
        tallies = {name: played.get(name, Tally()) for name in library.factions}
        most_played_first = sorted(tallies, key=lambda name: tallies[name].games, reverse=True)
        footer, grid = box.split_bottom(FOOTER_HEIGHT)
        pager_box = footer.drop_bottom(SMALL_GAP).take_bottom(PAGER_HEIGHT)
        names = self.paged(ui, most_played_first, COLUMNS * ROWS, pager_box)
        for name, cell in zip(names, grid.grid(COLUMNS, ROWS, GAP), strict=False):
            self._draw_tally(ui, cell, plain(self.app.language.faction(library.factions[name])), tallies[name])
            pieces.crest(ui, library.crests, name, _picture_place(cell), CREST_SIZE)

    def _draw_tally(self, ui: Canvas, box: Box, title: str, tally: Tally) -> None:
        """All but its picture."""
        ornaments.well(ui, box)
        text_box = box.trimmed(left=PICTURE_COLUMN, top=GAP, right=GAP, bottom=PADDING)
        title_box = text_box.take_top(TITLE_HEIGHT)
        wins_box = title_box.below(WINS_HEIGHT, LINE_GAP)
        ui.text(title, title_box, TALLY_TITLE, may_cut=True)
        if tally.games == 0:
            ui.text(self.say("statistics.none"), wins_box, SMALL_BODY)
            return
        ui.text(self.say("statistics.won", wins=tally.wins, number=tally.games), wins_box, SMALL_BODY)
        ui.text(self.say("statistics.best", number=tally.best_score), wins_box.below(BEST_HEIGHT, LINE_GAP), CAPTION)
        widgets.progress(ui, text_box.take_bottom(BAR_HEIGHT).drop_right(TIGHT_PADDING), tally.wins / tally.games)

    def _open_past_games(self) -> None:
        self.app.stage.push(SavesScene(self.app, "finished"))


def _picture_place(tally_box: Box) -> Point:
    return tally_box.from_left(PICTURE_CENTRE)
