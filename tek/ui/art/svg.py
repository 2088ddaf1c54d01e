"""Smooth curves and gradients, which pygame.draw lacks, by way of the SVG loader."""

import io

import pygame

from tek.ui.art.shapes import Area

Fill = str | tuple[str, str]


def path(
    outline: str,
    fill: Fill = "none",
    stroke: str | None = None,
    width: float = 1,
    opacity: float = 1,
    dash: str | None = None,
) -> str:
    """One SVG path. A pair of colours is a gradient from top to bottom."""
    defs = ""
    if isinstance(fill, tuple):
        name = "g" + "".join(fill).replace("#", "")
        defs = _gradient(name, *fill)
        fill = f"url(#{name})"
    line = ""
    if stroke:
        line += f' stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
    if dash:
        line += f' stroke-dasharray="{dash}"'
    return f'{defs}<path d="{outline}" fill="{fill}" fill-rule="evenodd" opacity="{opacity}"{line}/>'


def render(area: Area, scale: float, *paths: str) -> pygame.Surface:
    """What the paths show of `area`, on a clear surface of at least one pixel."""
    x, y, width, height = (round(length * scale) for length in area)
    source = (
        f'<svg width="{max(1, width)}" height="{max(1, height)}">'
        f'<g transform="translate({-x} {-y}) scale({scale})">{"".join(paths)}</g></svg>'
    )
    return quick_to_blit(pygame.image.load(io.BytesIO(source.encode()), "shape.svg"))


def quick_to_blit(image: pygame.Surface) -> pygame.Surface:
    """Like `convert_alpha`, but with no need for an open window."""
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _gradient(name: str, top: str, bottom: str) -> str:
    return (
        f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient></defs>'
    )
