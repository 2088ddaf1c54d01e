"""The palette. A pair of colours is a gradient from top to bottom."""

from typing import NamedTuple

# Inks, for words on parchment
INK = "#33200f"
FADED = "#574226"
ALERT = "#8f170d"
LEAF = "#1d5423"

# For words on a dark ground
CREAM = "#fff4d8"
SAND = "#e2cfa6"
GOLD = "#ffd76a"
TEXT_SHADOW = "#140a04"

# Lines and marks
BRASS = "#b98a3c"
EDGE = "#1d130c"
SHADE = "#8a6a3c"
POINTER = "#35e0ff"

# Fills
DARK = ("#33241a", "#1e140e")
WOOD = ("#7d5633", "#4d311b")
GREEN = ("#3a7d3f", "#225628")
RED = ("#b83a28", "#87201a")
TEAL = ("#22756e", "#175350")
BLUE = ("#2c6a9e", "#1c4a7c")
AMBER = ("#ffe9a0", "#f3bd4c")
IVORY = ("#fffaea", "#f6e6c0")
STONE = ("#5d554c", "#48413a")
MAGIC = ("#7d5cc8", "#4f3396")


class Livery(NamedTuple):
    """A seat's colours, which stand out on every terrain, and its emblem, for those who cannot tell them apart."""

    light: str
    main: str
    dark: str
    mark: str
    emblem: str
    frame: tuple[str, str]
    ink: str  # for words on the frame


NEUTRAL_LIVERY = Livery("#c9c2b4", "#8f887c", "#57524a", "#f4efe4", "", ("#6b655b", "#4f4a42"), "#ffffff")
LIVERIES = {
    "white": Livery("#ffffff", "#eadfc6", "#a8946c", "#b3341f", "star", ("#ffffff", "#eadfc6"), INK),
    "blue": Livery("#5aa2ff", "#2260d0", "#143a86", "#ffffff", "moon", ("#2b6cd9", "#1b4aa6"), "#ffffff"),
    # Paler than blue, so that the two differ in more than hue.
    "violet": Livery("#efb5ff", "#cf7fec", "#7d33a3", "#3d1056", "diamond", ("#e3aef7", "#cd88e8"), INK),
    "black": Livery("#5d5d68", "#2c2c34", "#111116", "#ffd76a", "ring", ("#55555f", "#2c2c34"), "#ffffff"),
    "orange": Livery("#ffb454", "#f57c0f", "#9c4604", "#33200f", "triangle", ("#ffbb63", "#f79a33"), INK),
}
