"""The palette. A pair of colours is a gradient from top to bottom."""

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
