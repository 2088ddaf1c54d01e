"""How each terrain looks."""

from dataclasses import dataclass

PLENTY = 200


@dataclass(frozen=True)
class PropKind:
    """A kind of tree, peak or building, and how thickly it is scattered. Lengths are in units at zoom 1."""

    sprite: str
    size: float
    spacing: float  # the radius that it keeps to itself; less than half its size lets props overlap
    most: int = PLENTY
    smallest: float | None = None  # a landmark shrinks as far as this, rather than be left out


@dataclass(frozen=True)
class Scenery:
    """The look of one terrain: its ground, and the props that stand on it."""

    colours: tuple[str, str]
    tile: str  # a sprite of dark marks on white, multiplied into the ground
    props: tuple[PropKind, ...]  # the first get the best places


SEA = ("#3388bd", "#256ca6")
SEA_PROPS = (PropKind("boat", size=42, spacing=24, most=1), PropKind("wave", size=26, spacing=14))

SCENERY = {
    "plains": Scenery(
        ("#f9da6e", "#ebba44"),
        "prop-ground-furrows",
        (
            PropKind("windmill", size=54, spacing=21, most=1, smallest=40),
            PropKind("cottage", size=36, spacing=17, most=1),
            PropKind("haystack", size=25, spacing=12, most=2),
            PropKind("wheat", size=27, spacing=10),
        ),
    ),
    "mountain": Scenery(
        ("#de7350", "#c4513a"),
        "prop-ground-scree",
        (
            PropKind("peak", size=68, spacing=18, most=3),
            PropKind("peak", size=52, spacing=14, most=6),
            PropKind("peak", size=41, spacing=12, most=4),
            PropKind("hill", size=34, spacing=11),
            PropKind("rock", size=18, spacing=9, most=7),
        ),
    ),
    "forest": Scenery(
        ("#74b455", "#4c9347"),
        "prop-ground-grass",
        (
            PropKind("oak", size=42, spacing=13, most=4),
            PropKind("pine", size=44, spacing=10, most=14),
            PropKind("oak", size=30, spacing=10, most=5),
            PropKind("pine", size=30, spacing=8),
        ),
    ),
    "crags": Scenery(
        ("#7b7f8c", "#545865"),
        "prop-ground-cracks",
        (
            PropKind("prop-crag", size=68, spacing=19, most=3, smallest=40),
            PropKind("prop-crag", size=46, spacing=14),
            PropKind("prop-shards", size=30, spacing=10),
            PropKind("prop-shards", size=19, spacing=8),
        ),
    ),
    "ruins": Scenery(
        ("#dde2be", "#b4c59c"),
        "prop-ground-moss",
        (
            PropKind("prop-temple", size=66, spacing=26, most=1, smallest=44),
            PropKind("prop-arch", size=48, spacing=19, most=2, smallest=36),
            PropKind("prop-column", size=38, spacing=12, most=5),
            PropKind("prop-rubble", size=28, spacing=12, most=6),
            PropKind("prop-column", size=27, spacing=14),
        ),
    ),
    "capital": Scenery(
        ("#eadcc6", "#cdb89e"),
        "prop-ground-paving",
        (
            PropKind("prop-castle", size=88, spacing=34, most=1, smallest=44),
            PropKind("tower", size=38, spacing=13, most=2),
            PropKind("prop-townhouse", size=38, spacing=14, most=6),
            PropKind("cottage", size=31, spacing=13, most=6),
            PropKind("prop-townhouse", size=28, spacing=11),
            PropKind("oak", size=21, spacing=9, most=4),
        ),
    ),
}
