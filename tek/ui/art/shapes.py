"""The SVG path data of plain shapes."""

from collections.abc import Iterable

Point = tuple[float, float]
Area = tuple[float, float, float, float]  # x, y, width, height


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """A rectangle with rounded corners."""
    right = x + width
    bottom = y + height
    arc = f"A{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}"
        f"H{right - radius}{arc} {right} {y + radius}"
        f"V{bottom - radius}{arc} {right - radius} {bottom}"
        f"H{x + radius}{arc} {x} {bottom - radius}"
        f"V{y + radius}{arc} {x + radius} {y}Z"
    )


def circle(x: float, y: float, radius: float, vertical_radius: float | None = None) -> str:
    """A circle, or an ellipse if it has a second radius."""
    if vertical_radius is None:
        vertical_radius = radius
    arc = f"a{radius} {vertical_radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"
