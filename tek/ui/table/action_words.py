"""What the action card says about each action: a line beneath its name, and a tip."""

from tek.rules import refusals
from tek.rules.model.moves import CHOOSE, Move
from tek.rules.model.resources import only
from tek.rules.phases import actions, costs, growth
from tek.ui.table import move_preview, pieces
from tek.ui.table.draw_context import DrawContext


def gist(context: DrawContext, action: str) -> str:
    """What the action does for the viewer, and its price."""
    state = context.state
    if action == "quest" and state.rules.quest_leaves_card:
        return context.say("gist.quest_away")
    if action not in state.rules.prices:
        return context.say(f"gist.{action}")
    if _is_complete(context, action):
        return context.say("gist.complete")
    seat = state.seat(context.viewer)
    bill = costs.bill(state, seat, action)
    price = only(bill.resource, bill.price) if bill.short else bill.payment
    return context.say(
        f"gist.{action}", number=costs.next_level(seat, action), price=pieces.icons(price) or context.say("gist.free")
    )


def shortfall(context: DrawContext, action: str) -> int:
    """How much the viewer lacks to pay for the action."""
    state = context.state
    if action not in state.rules.prices or _is_complete(context, action):
        return 0
    return costs.bill(state, state.seat(context.viewer), action).short


def tip(context: DrawContext, action: str) -> str:
    state = context.state
    if context.builder and context.builder.state.step.phase == "turn":
        lines = _if_chosen(context, action)
    else:
        lines = [context.say(f"about.{action}")]
    for other in actions.swaps(state, state.seat(context.viewer), action):
        lines.append(context.say("table.swap", action=context.say(f"action.{other}")))
    return "\n".join(lines)


def _is_complete(context: DrawContext, action: str) -> bool:
    state = context.state
    if action not in state.rules.prices:
        return False
    return costs.next_level(state.seat(context.viewer), action) > growth.top(state.rules, action)


def _if_chosen(context: DrawContext, action: str) -> list[str]:
    state = context.state
    seat = state.seat(context.viewer)
    if not actions.can_perform(state, seat, action):
        return [context.why(refusals.cannot_perform(state, seat, action)), context.say("table.only_pass")]
    lines = [context.say(f"about.{action}")]
    if Move(action) in actions.ways(state, seat, action):
        lines.append(move_preview.consequences(context.narrator, state, [CHOOSE[action], Move(action)]))
    elif state.ending and len(state.markers) + 1 == state.rules.markers:
        lines.append(context.say("outlook.last_marker"))
    return lines
