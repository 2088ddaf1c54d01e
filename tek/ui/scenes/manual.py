"""The rules, chapter by chapter."""

from functools import partial
from itertools import count, takewhile

from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SECTION_GAP, SMALL_PADDING, TIGHT_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import HEADING, LABEL, TextStyle
from tek.ui.kit.theme import BLUE
from tek.ui.scenes.dialog import DIALOG_BUTTON, Dialog
from tek.ui.scenes.factions import FactionsScene
from tek.words.language import english

CONTENTS_WIDTH = 440
CONTENTS_GAP = 50
ROW_HEIGHT = 76
ROW_GAP = 10
ICON_COLUMN = 76
ICON_SIZE = 48
CHAPTER_LABEL = LABEL.sized(26)

CHAPTER_TITLE = HEADING.sized(34)
TITLE_HEIGHT = 52
PARAGRAPH = TextStyle(31)
PARAGRAPH_GAP = SECTION_GAP
SHRINK_POWER = 0.7  # smaller type also needs fewer lines, so it need not shrink as much as its room does


class ManualScene(Dialog):
    """The list of chapters, and the one that is open. Each chapter is a page.

    Only the shipped English says which chapters there are and names their sprites. A mod can only reword them.
    """

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.manual"))
        titles = self._numbered_phrases("manual.#.title")
        self.pages = len(titles)
        contents_box, chapter_box = room.split_left(CONTENTS_WIDTH, CONTENTS_GAP)
        self._draw_contents(ui, titles, contents_box)
        self._draw_chapter(ui, titles[self.page], chapter_box.drop_right(SMALL_PADDING))

    def _draw_contents(self, ui: Canvas, titles: list[str], box: Box) -> None:
        *rows, last_row = box.rows(len(titles) + 1, ROW_GAP, ROW_HEIGHT)
        for page, (title, row) in enumerate(zip(titles, rows, strict=True)):
            is_open = page == self.page
            spot = Spot(f"chapter.{page + 1}", row, partial(self._open_page, page), first=is_open)
            widgets.tile(ui, spot, chosen=is_open)
            icon_box, label_box = row.split_left(ICON_COLUMN)
            ui.icon(english().say(f"manual.{page + 1}.icon"), icon_box.centre, ICON_SIZE)
            ui.text(title, label_box.drop_right(SMALL_PADDING).inset(0, TIGHT_PADDING), CHAPTER_LABEL)
        factions = Spot("factions", last_row, self.opener(FactionsScene))
        widgets.button(ui, factions, self.say("manual.factions"), "shield", BLUE, style=DIALOG_BUTTON)

    def _draw_chapter(self, ui: Canvas, title: str, box: Box) -> None:
        """A chapter that is too long for the page is squeezed, each paragraph alike."""
        title_box, rest = box.split_top(TITLE_HEIGHT, PARAGRAPH_GAP)
        ornaments.heading(ui, title, title_box, style=CHAPTER_TITLE)
        paragraphs = self._numbered_phrases(f"manual.{self.page + 1}.#")
        heights = [ui.measure(paragraph, PARAGRAPH, room=rest.width)[1] for paragraph in paragraphs]
        wanted = sum(height + PARAGRAPH_GAP for height in heights)
        squeeze = min(1, rest.height / wanted)
        style = PARAGRAPH.scaled(squeeze**SHRINK_POWER)
        for paragraph, height in zip(paragraphs, heights, strict=True):
            paragraph_box, rest = rest.split_top(height * squeeze, PARAGRAPH_GAP * squeeze)
            ui.text(paragraph, paragraph_box, style, top=True)

    def _open_page(self, page: int) -> None:
        self.page = page

    def _numbered_phrases(self, pattern: str) -> list[str]:
        """The phrases whose keys are the pattern with 1, 2, 3 and so on in place of its #."""
        keys = (pattern.replace("#", str(number)) for number in count(1))
        return [self.say(key) for key in takewhile(english().knows, keys)]
