"""A row of small buttons, each with a key."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.keys import Shortcut
from tek.ui.kit.spots import Command, Spot
from tek.words.language import Language

BUTTON_GAP = 6


class Tool(NamedTuple):
    """One button of the row."""

    name: str
    command: Command
    key: int | tuple[Shortcut, ...]
    refusal: str = ""
    glyph: str = ""  # if it is not the name's own


def draw(ui: Canvas, language: Language, box: Box, tools: Sequence[Tool]) -> None:
    for tool, cell in zip(tools, box.columns(len(tools), BUTTON_GAP), strict=True):
        spot = Spot(tool.name, cell, tool.command, refusal=tool.refusal, first=tool.name == "play", repeats=True)
        spot.keys = tool.key if isinstance(tool.key, tuple) else (tool.key,)
        spot.tip = language.say(f"tool.{tool.name}")
        widgets.button(ui, spot, icon=f"glyph-{tool.glyph or tool.name}")
