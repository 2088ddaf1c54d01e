"""The rules, chapter by chapter."""

from functools import partial
from itertools import count, takewhile

from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BLUE, INK
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.factions import FactionsScene
from tek.words.language import english

SIZE, PARAGRAPH_GAP = 31, 24


class ManualScene(Dialog):
    """Only the shipped English says which chapters there are and names their sprites. A mod can only reword them."""

    def _numbered(self, pattern: str) -> list[str]:
        keys = (pattern.replace("#", str(number)) for number in count(1))
        return [self.say(key) for key in takewhile(english().knows, keys)]

    def draw(self, ui: Canvas) -> None:
        room, titles = self.sheet(ui, self.say("title.manual"), 1760, 1000), self._numbered("manual.#.title")
        self.pages = len(titles)
        *rows, last = room.part(0, 0, 440, 0).rows(len(titles) + 1, 10, 76)
        for n, (title, row) in enumerate(zip(titles, rows, strict=True)):
            widgets.tile(
                ui,
                Spot(f"chapter.{n + 1}", row, partial(setattr, self, "page", n), first=n == self.page),
                n == self.page,
            )
            ui.icon(english().say(f"manual.{n + 1}.icon"), row.at(38, row.h / 2), 48)
            ui.text(title, row.part(76, 6, -10, -6), 26, INK, "bold")
        widgets.button(
            ui, Spot("factions", last, self.opener(FactionsScene)), self.say("manual.factions"), "shield", BLUE, 26
        )
        page, paragraphs = room.part(490, 0, -10, 0), self._numbered(f"manual.{self.page + 1}.#")
        ornaments.heading(ui, titles[self.page], page.part(0, 0, 0, 52), 34)
        heights = [ui.measure(paragraph, SIZE, room=page.w)[1] + PARAGRAPH_GAP for paragraph in paragraphs]
        top, squeeze = 76.0, min(1, (page.h - 76) / sum(heights))
        for paragraph, height in zip(paragraphs, heights, strict=True):
            ui.text(
                paragraph, page.part(0, top, 0, (height - PARAGRAPH_GAP) * squeeze), SIZE * squeeze**0.7, INK, top=True
            )
            top += height * squeeze
