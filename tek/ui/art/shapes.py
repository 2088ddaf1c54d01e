"""The SVG path data of plain shapes."""

from collections.abc import Iterable

Point = tuple[float, float]
Area = tuple[float, float, float, float]  # x, y, width, height


def rounded(x: float, y: float, w: float, h: float, r: float) -> str:
    arc = f"A{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}H{x + w - r}{arc} {x + w} {y + r}V{y + h - r}{arc} {x + w - r} {y + h}"
        f"H{x + r}{arc} {x} {y + h - r}V{y + r}{arc} {x + r} {y}Z"
    )


def circle(x: float, y: float, r: float, ry: float | None = None) -> str:
    """A circle, or an ellipse if it has a second radius."""
    arc = f"a{r} {r if ry is None else ry} 0 1 0"
    return f"M{x - r} {y}{arc} {2 * r} 0{arc} {-2 * r} 0Z"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"
