"""A message, or a question."""

from collections.abc import Sequence
from functools import partial

from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.measures import SMALL_PADDING, WIDE_PADDING
from tek.ui.kit.spots import Command
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import GREEN
from tek.ui.kit.typeset import wrap
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, PAGER_HEIGHT, Dialog
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

LONGEST = 20_000  # characters
LINES_ON_A_PAGE = 13
MOST_CENTRED_LINES = 2

STYLE = TextStyle(26)
LINE_SPACING = 1.3  # in ems
WIDTH = 1040
WIDTH_FOR_AN_ANSWER = 290
TEXT_WIDTH = 940
BARE_HEIGHT = 220  # of the sheet without its text
PAGER_ROOM = 64


class Message(Dialog):
    """A dialog with any length of text, and buttons to answer with. Each answer closes it before it acts."""

    def __init__(self, app: AppContext, title: str, words: str, answers: Sequence[Button] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.words = "\n".join(plain(line) for line in words[:LONGEST].splitlines())
        self.answers = answers or [Button("ok", self.say("button.ok"), lambda: None, GREEN, first=True)]

    def draw(self, ui: Canvas) -> None:
        size = STYLE.size * ui.text_scale
        lines = wrap(self.words, STYLE.font, ui.px(size), ui.px(TEXT_WIDTH))
        line_height = size * LINE_SPACING
        height = BARE_HEIGHT + line_height * min(len(lines), LINES_ON_A_PAGE)
        if len(lines) > LINES_ON_A_PAGE:
            height += PAGER_ROOM
        room = self.sheet(ui, self.title, max(WIDTH, len(self.answers) * WIDTH_FOR_AN_ANSWER), height)

        pager_box = room.take_bottom(BUTTON_ROW_HEIGHT).above(PAGER_HEIGHT, WIDE_PADDING)
        style = STYLE.centred() if len(lines) <= MOST_CENTRED_LINES else STYLE
        first_row = room.inset(SMALL_PADDING, 0).take_top(line_height)
        for index, line in enumerate(self.paged(ui, lines, LINES_ON_A_PAGE, pager_box)):
            ui.text(line, first_row.moved(0, index * line_height), style)
        self.buttons(ui, room, [answer._replace(click=partial(self._answer, answer.click)) for answer in self.answers])

    def _answer(self, command: Command) -> None:
        self.close()
        command()
