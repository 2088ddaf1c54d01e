"""How each terrain looks."""

from dataclasses import dataclass

PLENTY = 200


@dataclass(frozen=True)
class Kind:
    """A kind of prop. Lengths are in units at zoom 1."""

    sprite: str
    size: float
    spacing: float  # the radius that it keeps to itself; less than half its size lets props overlap
    most: int = PLENTY
    smallest: float | None = None  # a landmark shrinks as far as this, rather than be left out


@dataclass(frozen=True)
class Scenery:
    colours: tuple[str, str]
    tile: str  # a sprite of dark marks on white, multiplied into the ground
    props: tuple[Kind, ...]  # the first get the best places


SEA = ("#3388bd", "#256ca6")
SEA_PROPS = (Kind("boat", 42, 24, 1), Kind("wave", 26, 14))

SCENERY = {
    "plains": Scenery(
        ("#f9da6e", "#ebba44"),
        "prop-ground-furrows",
        (
            Kind("windmill", 54, 21, 1, smallest=40),
            Kind("cottage", 36, 17, 1),
            Kind("haystack", 25, 12, 2),
            Kind("wheat", 27, 10),
        ),
    ),
    "mountain": Scenery(
        ("#de7350", "#c4513a"),
        "prop-ground-scree",
        (
            Kind("peak", 68, 18, 3),
            Kind("peak", 52, 14, 6),
            Kind("peak", 41, 12, 4),
            Kind("hill", 34, 11),
            Kind("rock", 18, 9, 7),
        ),
    ),
    "forest": Scenery(
        ("#74b455", "#4c9347"),
        "prop-ground-grass",
        (Kind("oak", 42, 13, 4), Kind("pine", 44, 10, 14), Kind("oak", 30, 10, 5), Kind("pine", 30, 8)),
    ),
    "crags": Scenery(
        ("#7b7f8c", "#545865"),
        "prop-ground-cracks",
        (
            Kind("prop-crag", 68, 19, 3, smallest=40),
            Kind("prop-crag", 46, 14),
            Kind("prop-shards", 30, 10),
            Kind("prop-shards", 19, 8),
        ),
    ),
    "ruins": Scenery(
        ("#dde2be", "#b4c59c"),
        "prop-ground-moss",
        (
            Kind("prop-temple", 66, 26, 1, smallest=44),
            Kind("prop-arch", 48, 19, 2, smallest=36),
            Kind("prop-column", 38, 12, 5),
            Kind("prop-rubble", 28, 12, 6),
            Kind("prop-column", 27, 14),
        ),
    ),
    "capital": Scenery(
        ("#eadcc6", "#cdb89e"),
        "prop-ground-paving",
        (
            Kind("prop-castle", 88, 34, 1, smallest=44),
            Kind("tower", 38, 13, 2),
            Kind("prop-townhouse", 38, 14, 6),
            Kind("cottage", 31, 13, 6),
            Kind("prop-townhouse", 28, 11),
            Kind("oak", 21, 9, 4),
        ),
    ),
}
