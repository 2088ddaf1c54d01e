"""Pointing out parts of the table, for a lesson or a hint."""

from collections.abc import Collection

from tek.play.move_builder import MoveBuilder
from tek.play.war_hand import Hand
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import RESOURCES, Amounts
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.theme import EDGE, POINTER


def spot_of(move: Move) -> str:
    """The spot that says most about a move."""
    if move.region:
        return f"region.{move.region}"
    return "collect" if move.verb == "collect" else f"action.{move.word if move.verb == 'choose' else move.verb}"


def next_click(builder: MoveBuilder, move: Move) -> str:
    """The spot to click now, on the way to a move."""
    if move.origin and move.origin != builder.origin:
        return f"meeple.{move.origin}.0"
    if move.verb == builder.handful:
        taken = f"for.{move.word}" if move.word != builder.taken else ""
        return _next_step(builder.amounts, move.amounts) or taken or "confirm"
    if move.verb == "betray":
        return "betray"
    on_card = move.region or move.verb == "choose" or (move.verb == "collect" and not builder.handful)
    return spot_of(move) if on_card else f"move.{move.verb}"


def next_click_in_war(hand: Hand, move: Move) -> str:
    return "peace" if hand.peace != (move == PEACE) else _next_step(hand.amounts, move.amounts) or "seal"


def _next_step(picked: Amounts, wanted: Amounts) -> str:
    steps = zip(RESOURCES, picked, wanted, strict=True)
    return next((f"{name}.{'plus' if has < wants else 'minus'}" for name, has, wants in steps if has != wants), "")


def draw(ui: Canvas, pointed: Collection[str]) -> None:
    """Frame each of these spots. A region lights itself."""
    for spot in ui.spots:
        if spot.id in pointed and not spot.id.startswith("region."):
            ui.panel(spot.box.inset(-1), 13, "none", EDGE, 8)
            ui.panel(spot.box.inset(-1), 13, "none", POINTER, 5)
