"""What the scenes have in common, and the simplest of them: a message and a question."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, LEFT, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import FADED, GREEN, INK
from tek.ui.kit.typeset import wrap
from tek.ui.stage import Scene
from tek.ui.table.prompt import Button
from tek.words.narration import plain

Item = TypeVar("Item")


class AppScene(Scene):
    def __init__(self, app: AppContext) -> None:
        self.app = app

    def say(self, key: str, /, **values: object) -> str:
        return self.app.say(key, **values)

    def opener(self, scene: type[AppScene]) -> Command:
        return lambda: self.app.stage.push(scene(self.app))

    def close(self) -> None:
        self.app.stage.pop()


class Dialog(AppScene):
    """A sheet of parchment over the scene beneath."""

    overlay = True
    page, pages = 0, 1

    def back(self) -> None:
        self.close()

    def turn_page(self, step: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + step))

    def sheet(self, ui: Canvas, title: str, w: float, h: float) -> Box:
        """Returns the room under the heading."""
        box = Box.around(ui.stage.centre, w, h)
        ui.dim(0.66)
        ornaments.card(ui, box)
        ornaments.heading(ui, title, box.part(70, 22, -70, 52), 38)
        widgets.button(
            ui, Spot("close", box.part(-70, 20, 50, 48), self.back, tip=self.say("button.close")), icon="glyph-close"
        )
        return box.part(36, 94, -36, -32)

    def buttons(self, ui: Canvas, room: Box, buttons: Sequence[Button]) -> None:
        """A row along the bottom of `room`."""
        for button, cell in zip(buttons, room.part(0, -64, 0, 0).columns(len(buttons), 14, 340), strict=True):
            spot = Spot(button.id, cell, button.click, tip=button.tip, refusal=button.refusal, first=button.first)
            widgets.button(ui, spot, button.label, fill=button.fill, size=26)

    def paged(self, ui: Canvas, items: Sequence[Item], size: int, box: Box) -> Sequence[Item]:
        """The items of the present page. If there are more, the buttons to turn it go in `box`."""
        self.pages = max(1, -(-len(items) // size))
        self.turn_page(0)
        if self.pages > 1:
            middle = Box.around(box.centre, 260, 48)
            for step, glyph, end in ((-1, "left", middle.part(0, 0, 60, 0)), (1, "right", middle.part(-60, 0, 0, 0))):
                refusal = "" if 0 <= self.page + step < self.pages else self.say("dialog.no_more")
                widgets.button(
                    ui,
                    Spot(f"page.{glyph}", end, partial(self.turn_page, step), refusal=refusal),
                    icon=f"glyph-{glyph}",
                )
            ui.text(f"{self.page + 1} / {self.pages}", middle.inset(64, 6), 25, FADED, align=CENTRE)
        return items[self.page * size : (self.page + 1) * size]


class Message(Dialog):
    """Any length of text. Each of the `answers` closes it first."""

    WIDTH, SIZE, LINES, LONGEST = 1040, 26, 13, 20_000

    def __init__(self, app: AppContext, title: str, words: str, answers: Sequence[Button] = ()) -> None:
        super().__init__(app)
        self.title, self.words = title, "\n".join(map(plain, words[: self.LONGEST].splitlines()))
        self.answers = answers or [Button("ok", self.say("button.ok"), lambda: None, GREEN, first=True)]

    def draw(self, ui: Canvas) -> None:
        lines = wrap(self.words, "body", ui.px(self.SIZE * ui.text_scale), ui.px(self.WIDTH - 100))
        step, long = self.SIZE * ui.text_scale * 1.3, len(lines) > self.LINES
        room = self.sheet(ui, self.title, self.WIDTH, 220 + step * min(len(lines), self.LINES) + 64 * long)
        for n, line in enumerate(self.paged(ui, lines, self.LINES, room.part(0, -132, 0, 48))):
            ui.text(line, room.part(10, n * step, -10, step), self.SIZE, INK, align=LEFT if len(lines) > 2 else CENTRE)
        self.buttons(ui, room, [answer._replace(click=partial(self._answer, answer.click)) for answer in self.answers])

    def _answer(self, command: Command) -> None:
        self.close()
        command()
