"""What the action card says about each action and about Collect: a line beneath its name, and a tip."""

from tek.client.move_builder import MoveBuilder
from tek.rules import refusals
from tek.rules.model.moves import CHOOSE, COLLECT, Move
from tek.rules.model.resources import only
from tek.rules.phases import actions, costs, growth
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import move_preview


def gist(context: DrawContext, action: str) -> str:
    """What the action does for the viewer, and its price."""
    state = context.state
    if action == "quest":
        return context.say(f"gist.{_kind_of_quest(context)}")
    if action not in state.rules.prices:
        return context.say(f"gist.{action}")
    if _is_complete(context, action):
        return context.say("gist.complete")
    if _has_no_price_yet(context, action):
        return context.say("gist.expand_later")
    seat = state.seat(context.viewer)
    bill = costs.bill(state, seat, action)
    price = only(bill.resource, bill.price) if bill.short else bill.payment
    return context.say(
        f"gist.{action}", number=costs.next_level(seat, action), price=pieces.icons(price) or context.say("gist.free")
    )


def hindrance(context: DrawContext, action: str) -> str:
    """In a word or two, what keeps the viewer from performing an action that has no marker."""
    if action in context.state.markers:
        return ""
    if shortfall := _shortfall(context, action):
        return context.say("table.short", number=shortfall)
    outlook = context.builder.outlook if context.builder else None
    if outlook and outlook.asks_for_a_lead and action not in outlook.performable:
        return context.say("table.pass_only")
    return ""


def _shortfall(context: DrawContext, action: str) -> int:
    """How much the viewer lacks to pay for the action. Until it has settled, it lacks nothing."""
    state = context.state
    seat = state.seat(context.viewer)
    if action not in state.rules.prices or _is_complete(context, action) or not seat.meeples:
        return 0
    return costs.bill(state, seat, action).short


def tip(context: DrawContext, action: str) -> str:
    state = context.state
    builder = context.builder
    if builder and builder.state.step.phase == "turn":
        lines = _if_chosen(context, builder, action)
    elif builder and Move(action) in builder.moves:
        lines = [_about(context, action), move_preview.of_move(context.narrator, builder, Move(action))]
    else:
        lines = [_about(context, action)]
    for other in actions.swaps(state, state.seat(context.viewer), action):
        lines.append(context.say("table.swap", action=context.say(f"action.{other}")))
    return "\n".join(line for line in lines if line)


def collect_tip(context: DrawContext) -> str:
    rules = context.state.rules
    lines = [context.say("about.collect_following" if rules.following else "about.collect")]
    if rules.lone_meeple_bonus:
        lines.append(context.say("about.lone_meeple", number=rules.lone_meeple_bonus))
    if builder := context.builder:
        lines.append(move_preview.of_decision(context.narrator, builder, [COLLECT]))
        if caught := builder.outlook.caught_by_standoff:
            lines.append(context.say("outlook.standoff", name=context.narrator.name(caught)))
    return "\n".join(line for line in lines if line)


def _kind_of_quest(context: DrawContext) -> str:
    rules = context.state.rules
    if rules.quest_between_borders:
        return "quest_borders"
    return "quest_away" if rules.quest_leaves_card else "quest"


def _about(context: DrawContext, action: str) -> str:
    rules = context.state.rules
    sentences = [context.say(f"about.{action}")]
    if action == "patrol" and any(terrain.lies_down for terrain in rules.terrains.values()):
        sentences.append(context.say("about.stand"))
    if action == "quest" and rules.quest_leaves_card:
        sentences.append(context.say("about.quest_away"))
    if action == "quest" and rules.quest_between_borders:
        sentences.append(context.say("about.quest_borders"))
    return context.narrator.language.sentences(sentences)


def _is_complete(context: DrawContext, action: str) -> bool:
    state = context.state
    if action not in state.rules.prices:
        return False
    return growth.is_at_top(state.rules, state.seat(context.viewer), action)


def _has_no_price_yet(context: DrawContext, action: str) -> bool:
    """A meeple's price depends on those in play, and the first of them are free."""
    return action == "expand" and not context.state.seat(context.viewer).meeples


def _if_chosen(context: DrawContext, builder: MoveBuilder, action: str) -> list[str]:
    state = builder.state
    seat = state.seat(builder.seat)
    outlook = builder.outlook
    if action in outlook.performable:
        lines = [_about(context, action)]
    else:
        lines = [context.why(refusals.cannot_perform(state, seat, action)), context.say("table.only_pass")]
    decision = (CHOOSE[action],) if builder.passing else outlook.decision_for(action)
    lines.append(move_preview.of_decision(context.narrator, builder, decision))
    if outlook.asks_for_a_lead:
        followers = outlook.followers(action)
        key = "outlook.followers" if followers else "outlook.no_followers"
        lines.append(context.say(key, name=context.narrator.names(followers)))
    return lines
