"""The buttons on a person's card that say ahead "I collect" or "I follow"."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from tek.ui.kit import styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_GAP, TIGHT_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import INK
from tek.words.language import Language

CHOICES = ("collect", "follow")
TICK_SIZE = 20
LABEL = styles.SMALL_DETAIL.bold().centred()


class SayingAhead(NamedTuple):
    """Who may speak ahead now, and how."""

    said: Mapping[int, str]  # by seat
    say: Callable[[int, str], object]
    is_alone: bool = False  # one person has the screen


def draw(ui: Canvas, language: Language, ahead: SayingAhead, seat: int, name: str, row: Box) -> None:
    for choice, cell in zip(CHOICES, row.columns(len(CHOICES), SMALL_GAP), strict=True):
        chosen = ahead.said[seat] == choice
        unchosen_tip = "ahead.own_tip" if ahead.is_alone else f"ahead.{choice}_tip"
        tip = language.say("ahead.take_back" if chosen else unchosen_tip, name=name)
        spot = Spot(f"ahead.{seat}.{choice}", cell, partial(ahead.say, seat, "" if chosen else choice), tip=tip)
        widgets.tile(ui, spot, chosen)
        label_box = cell.inset(TIGHT_PADDING)
        if chosen:
            tick_box, label_box = label_box.split_left(TICK_SIZE)
            ui.icon("glyph-check", tick_box.centre, TICK_SIZE, INK)
        ui.text(language.say(f"ahead.{choice}"), label_box, LABEL)
