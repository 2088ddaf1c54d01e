"""The colours of the seats."""

from typing import NamedTuple

_INK = "#33200f"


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
    "white": Livery("#ffffff", "#eadfc6", "#a8946c", "#b3341f", "star", ("#ffffff", "#eadfc6"), _INK),
    "blue": Livery("#5aa2ff", "#2260d0", "#143a86", "#ffffff", "moon", ("#2b6cd9", "#1b4aa6"), "#ffffff"),
    # Paler than blue, so that the two differ in more than hue.
    "violet": Livery("#efb5ff", "#cf7fec", "#7d33a3", "#3d1056", "diamond", ("#e3aef7", "#cd88e8"), _INK),
    "black": Livery("#5d5d68", "#2c2c34", "#111116", "#ffd76a", "ring", ("#55555f", "#2c2c34"), "#ffffff"),
    "orange": Livery("#ffb454", "#f57c0f", "#9c4604", "#33200f", "triangle", ("#ffbb63", "#f79a33"), _INK),
}
