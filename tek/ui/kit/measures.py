"""The lengths that screens share, in units. A length that only one module needs is named at the top of that module."""

# Between neighbours
TINY_GAP = 4
SMALL_GAP = 8
GAP = 12
WIDE_GAP = 16
SECTION_GAP = 24

# Between an edge and what it holds
TIGHT_PADDING = 6
SMALL_PADDING = 10
PADDING = 14
WIDE_PADDING = 20

SMALL_BUTTON_HEIGHT = 52
BUTTON_HEIGHT = 60
LARGE_BUTTON_HEIGHT = 68

# The radius of a corner
SMALL_RADIUS = 8
RADIUS = 11
LARGE_RADIUS = 16

# The width of an outline
THIN_LINE = 1.5
LINE = 2
THICK_LINE = 3
