"""Asking which way a mod's files in an old encoding read."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tek.profile.mod_encodings import CODE_PAGES, OldFile
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, WIDE_GAP, WIDE_PADDING
from tek.ui.kit.styles import BODY, LABEL, LARGE_BODY, NOTE
from tek.ui.kit.theme import FADED, GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

SHEET_SIZE = (1400, 760)
WHY_HEIGHT = 84
LINE_HEIGHT = 40
SAMPLE_LINES = 6
LEAD_IN = 24  # characters shown before the first that is in doubt
_KEY = re.compile(r"^[ {-]*[a-z0-9_.-]+: ")


class ReadingsScene(Dialog):
    """Both readings of each file in turn. Nothing is written until all are picked; `then` is given their texts."""

    def __init__(
        self, app: AppContext, mod: Path, files: Sequence[OldFile], then: Callable[[dict[Path, str]], None]
    ) -> None:
        super().__init__(app)
        self.mod = mod
        self.files = files
        self.then = then
        self.picked: dict[Path, str] = {}

    def draw(self, ui: Canvas) -> None:
        file = self.files[len(self.picked)]
        room = self.sheet(ui, self.say("mods.readings"), *SHEET_SIZE)
        why_box, rest = room.drop_bottom(BUTTON_ROW_HEIGHT + WIDE_GAP).split_top(WHY_HEIGHT, GAP)
        file_box, rest = rest.split_top(LINE_HEIGHT, GAP)
        ui.text(self.say("mods.readings_words"), why_box, LARGE_BODY.centred())
        name = plain(file.path.relative_to(self.mod.parent).as_posix())
        which = self.say("mods.readings_file", name=name, number=len(self.picked) + 1, most=len(self.files))
        ui.text(which, file_box, NOTE.centred(), may_cut=True)
        for code_page, box in zip(CODE_PAGES, rest.columns(len(CODE_PAGES), WIDE_GAP), strict=True):
            self._draw_reading(ui, code_page, file.readings.get(code_page), box)
        western, chinese = [self._button(file, code_page) for code_page in CODE_PAGES]
        neither = Button("neither", self.say("mods.neither"), self.close, tip=self.say("mods.neither_tip"), first=True)
        self.buttons(ui, room, [western, neither, chinese])

    def _draw_reading(self, ui: Canvas, code_page: str, text: str | None, box: Box) -> None:
        ornaments.well(ui, box)
        heading, rest = box.inset(WIDE_PADDING).split_top(LINE_HEIGHT, GAP)
        ui.text(code_page, heading, LABEL.centred())
        if text is None:
            ui.text(self.say("mods.no_reading"), rest, BODY.coloured(FADED).centred())
            return
        samples = [_sample(line) for line in text.splitlines() if not line.isascii()]
        for sample, row in zip(samples, rest.rows(SAMPLE_LINES), strict=False):
            ui.text(plain(sample), row, BODY, may_cut=True)

    def _button(self, file: OldFile, code_page: str) -> Button:
        refusal = "" if code_page in file.readings else self.say("mods.no_reading")
        return Button(code_page.lower(), code_page, partial(self._pick, file, code_page), GREEN, refusal=refusal)

    def _pick(self, file: OldFile, code_page: str) -> None:
        self.picked[file.path] = file.readings[code_page]
        if len(self.picked) == len(self.files):
            self.close()
            self.then(self.picked)
        else:
            self.app.stage.refocus()


def _sample(line: str) -> str:
    """The part that is in doubt: without its key, and without a long beginning."""
    line = _KEY.sub("", line).strip()
    first = next((index for index, letter in enumerate(line) if not letter.isascii()), 0)
    return line if first <= LEAD_IN else "…" + line[first - LEAD_IN :]
