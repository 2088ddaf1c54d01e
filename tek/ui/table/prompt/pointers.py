"""Pointing out parts of the table, for a lesson or a hint."""

from collections.abc import Collection

from tek.client.move_builder import MoveBuilder
from tek.client.war_hand import Hand
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import RESOURCES, Amounts
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.theme import EDGE, POINTER

FRAME_REACH = 1
FRAME_RADIUS = 13
FRAME_LINE = 5
OUTLINED_FRAME_LINE = 8


def spot_of(move: Move) -> str:
    """The spot that says most about a move."""
    if move.deed:
        return f"deed.{move.deed}"
    if move.verb == "target":
        return f"target.{move.seat}"
    if move.region:
        return f"region.{move.region}"
    if move.verb == "collect":
        return "collect"
    if move.verb == "choose":
        return f"action.{move.word}"
    return f"action.{move.verb}"


def next_click(builder: MoveBuilder, move: Move) -> str:
    """The spot to click now, on the way to a move."""
    if move.origin and move.origin != builder.origin:
        return f"meeple.{move.origin}.0"
    if move.verb == "stand" and builder.origin:
        return f"stand.{move.region}"
    if move.deed and move.deed == builder.deed:
        return f"region.{move.region}"
    if move.pair != builder.pair:
        return "pair"
    if move.war != builder.betraying:
        return "betray"
    if move.verb == builder.handful:
        return _next_click_in_tray(builder, move)
    if move.verb == "betray":
        return "betray"
    if move.region or move.verb in ("choose", "deed", "target") or (move.verb == "collect" and not builder.handful):
        return spot_of(move)
    return f"move.{move.verb}"


def next_click_in_war(hand: Hand, move: Move) -> str:
    if hand.move == move:
        return "seal"
    if move == PEACE:
        return "peace"
    return _next_stepper(hand.amounts, move.amounts) or "strength.plus"  # from peace to the empty hand


def _next_click_in_tray(builder: MoveBuilder, move: Move) -> str:
    if stepper := _next_stepper(builder.amounts, move.amounts):
        return stepper
    if move.word != builder.taken:
        return f"for.{move.word}"
    return "confirm"


def _next_stepper(picked: Amounts, wanted: Amounts) -> str | None:
    for resource, has, wants in zip(RESOURCES, picked, wanted, strict=True):
        if has < wants:
            return f"{resource}.plus"
        if has > wants:
            return f"{resource}.minus"
    return None


def draw(ui: Canvas, pointed: Collection[str]) -> None:
    """Frame each of these spots. A region lights itself."""
    for spot in ui.spots:
        if spot.id in pointed and not spot.id.startswith("region."):
            frame = spot.box.outset(FRAME_REACH)
            ui.panel(frame, FRAME_RADIUS, "none", EDGE, OUTLINED_FRAME_LINE)
            ui.panel(frame, FRAME_RADIUS, "none", POINTER, FRAME_LINE)
