"""The rules, chapter by chapter."""

from functools import partial

from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_GAP, SMALL_PADDING, SMALL_RADIUS, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LABEL, LARGE_BODY, LARGE_HEADING, NOTE, TextStyle
from tek.ui.kit.theme import BLUE
from tek.ui.scenes.dialog import DIALOG_BUTTON, PAGER_GAP, PAGER_HEIGHT, Dialog
from tek.ui.scenes.menus import manual_pictures
from tek.ui.scenes.setup.factions import FactionsScene
from tek.words.manual import Chapter, Passage, chapters

COLUMN_GAP = 34
CONTENTS_WIDTH = 360
ROW_GAP = 7
ICON_COLUMN = 60
ICON_SIZE = 42
CHAPTER_LABEL = LABEL.sized(24)

TITLE_HEIGHT = 48
PARAGRAPH = TextStyle(28)
PASSAGE_GAP = 20

RULING = LARGE_BODY.coloured("#173a63")
RULING_FILL = "#e6ecf0"
RULING_EDGE = "#7f9bb8"
RULING_GAP = SMALL_GAP
RULING_PADDING = SMALL_GAP
RULING_ICON_COLUMN = 48
RULING_ICON_SIZE = 30

PICTURE_WIDTH = 480
CAPTION = NOTE.centred()


class ManualScene(Dialog):
    """The list of chapters, and the one that is open: its words, on as many pages as they need, and its picture."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.chapters = chapters(app.language)
        self.opened = 0  # the chapter, counted from 0

    def turn_page(self, step: int) -> None:
        """Beyond a chapter's pages lies the next chapter, or the one before."""
        if 0 <= self.page + step < self.pages:
            super().turn_page(step)
        elif 0 <= self.opened + step < len(self.chapters):
            self._open(self.opened + step)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.manual"))
        contents_box, rest = room.split_left(CONTENTS_WIDTH, COLUMN_GAP)
        title_box, rest = rest.split_top(TITLE_HEIGHT, GAP)
        picture_box, words_box = rest.split_right(PICTURE_WIDTH, COLUMN_GAP)
        chapter = self.chapters[self.opened]
        self._draw_contents(ui, contents_box)
        ornaments.heading(ui, chapter.title, title_box, style=LARGE_HEADING)
        self._draw_words(ui, chapter, words_box)
        self._draw_picture(ui, chapter, picture_box)

    def _draw_contents(self, ui: Canvas, box: Box) -> None:
        *rows, last_row = box.rows(len(self.chapters) + 1, ROW_GAP)
        for index, (chapter, row) in enumerate(zip(self.chapters, rows, strict=True)):
            is_open = index == self.opened
            spot = Spot(f"chapter.{index + 1}", row, partial(self._open, index), first=is_open)
            widgets.tile(ui, spot, chosen=is_open)
            icon_box, label_box = row.split_left(ICON_COLUMN)
            ui.icon(chapter.icon, icon_box.centre, ICON_SIZE)
            ui.text(chapter.title, label_box.drop_right(SMALL_PADDING).inset(0, TINY_GAP), CHAPTER_LABEL)
        factions = Spot("factions", last_row, self.opener(FactionsScene))
        widgets.button(ui, factions, self.say("manual.factions"), "shield", BLUE, style=DIALOG_BUTTON)

    def _draw_words(self, ui: Canvas, chapter: Chapter, box: Box) -> None:
        pager_box, above_pager = box.split_bottom(PAGER_HEIGHT, PAGER_GAP)
        pages = _pages(ui, chapter.passages, box)
        if len(pages) > 1:
            pages = _pages(ui, chapter.passages, above_pager)
        (page,) = self.paged(ui, pages, 1, pager_box)
        for passage, passage_box in page:
            _draw_passage(ui, passage, passage_box)

    def _draw_picture(self, ui: Canvas, chapter: Chapter, box: Box) -> None:
        _, caption_height = ui.measure(chapter.caption, CAPTION, room=box.width)
        figure = manual_pictures.figures()[self.opened]
        room, _ = box.split_top(max(box.height - caption_height - GAP, box.height / 2))
        picture_box = manual_pictures.draw(ui, self.app.language, figure, room)
        ui.text(chapter.caption, box.drop_top(picture_box.height + GAP), CAPTION, top=True)

    def _open(self, index: int) -> None:
        self.opened = index
        self.page = 0


def _pages(ui: Canvas, passages: list[Passage], box: Box) -> list[list[tuple[Passage, Box]]]:
    """The passages of each page, with their places. None is divided between two pages."""
    pages: list[list[tuple[Passage, Box]]] = [[]]
    rest = box
    for passage in passages:
        height = min(_height(ui, passage, box), box.height)
        if height > rest.height:
            pages.append([])
            rest = box
        place, rest = rest.split_top(height, PASSAGE_GAP)
        pages[-1].append((passage, place))
    return pages


def _height(ui: Canvas, passage: Passage, box: Box) -> float:
    height = _ruling_height(ui, passage, box)
    if passage.paragraph:
        height += ui.measure(passage.paragraph, PARAGRAPH, room=box.width)[1]
    if passage.paragraph and passage.ruling:
        height += RULING_GAP
    return height


def _ruling_height(ui: Canvas, passage: Passage, box: Box) -> float:
    if not passage.ruling:
        return 0
    return ui.measure(passage.ruling, RULING, room=_inside_ruling(box).width)[1] + 2 * RULING_PADDING


def _draw_passage(ui: Canvas, passage: Passage, box: Box) -> None:
    ruling_box, paragraph_box = box.split_bottom(min(_ruling_height(ui, passage, box), box.height))
    if passage.paragraph:
        ui.text(passage.paragraph, paragraph_box, PARAGRAPH, top=True)
    if passage.ruling:
        ui.panel(ruling_box, SMALL_RADIUS, RULING_FILL, RULING_EDGE)
        ui.icon("scroll", ruling_box.take_left(RULING_ICON_COLUMN).centre, RULING_ICON_SIZE)
        ui.text(passage.ruling, _inside_ruling(ruling_box), RULING)


def _inside_ruling(box: Box) -> Box:
    return box.inset(0, RULING_PADDING).trimmed(left=RULING_ICON_COLUMN, right=RULING_PADDING)
