"""Words that had too little room get it in a tip, when they are pointed at or have the focus."""

from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Spot


def give_tips(ui: Canvas) -> None:
    """A spot that lies under the words and says something already is left to say it."""
    spots = list(ui.spots)
    for words, box in ui.cramped:
        under = next((spot for spot in reversed(spots) if spot.holds(box.centre)), None)
        if under is None or not (under.tip or under.refusal or under.active or under.slide):
            ui.spot(Spot(f"words.{round(box.x)}.{round(box.y)}", box, tip=words))
        elif not under.tip and not under.field:
            under.tip = words
