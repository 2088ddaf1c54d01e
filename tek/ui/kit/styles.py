"""The named styles of text. A module that needs one of its own derives it from these, and names it at its top."""

from __future__ import annotations

from typing import NamedTuple

from tek.ui.kit.faces import Font
from tek.ui.kit.theme import FADED, INK

# Where a line lies in its box: the share of the spare width that goes to its left.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0


class TextStyle(NamedTuple):
    """How words look. The size is in units, and is the most they get: they shrink somewhat to fit their box."""

    size: float
    font: Font = "body"
    colour: str = INK
    align: float = LEFT

    def coloured(self, colour: str) -> TextStyle:
        return TextStyle(self.size, self.font, colour, self.align)

    def sized(self, size: float) -> TextStyle:
        return TextStyle(size, self.font, self.colour, self.align)

    def scaled(self, factor: float) -> TextStyle:
        return self.sized(self.size * factor)

    def bold(self) -> TextStyle:
        return TextStyle(self.size, "bold", self.colour, self.align)

    def centred(self) -> TextStyle:
        return TextStyle(self.size, self.font, self.colour, CENTRE)

    def right_aligned(self) -> TextStyle:
        return TextStyle(self.size, self.font, self.colour, RIGHT)


# Headings, in capitals
LARGE_HEADING = TextStyle(32, "title")
HEADING = TextStyle(27, "title")
SMALL_HEADING = TextStyle(24, "title")

# Running text
LARGE_BODY = TextStyle(25)
BODY = TextStyle(24)
SMALL_BODY = TextStyle(23)
DETAIL = TextStyle(21)
SMALL_DETAIL = TextStyle(20)

# Asides, in a paler ink
NOTE = TextStyle(22, colour=FADED)
CAPTION = DETAIL.coloured(FADED)

LABEL = TextStyle(27, "bold")  # of a setting or a row
NUMBER = TextStyle(32, "bold", align=CENTRE)
BUTTON = SMALL_HEADING.centred()  # a button chooses the colour to suit its fill
LARGE_BUTTON = BUTTON.sized(36)
