"""What the action card says about each action and about Collect: a line beneath its name, and a tip."""

from tek.client.move_builder import MoveBuilder
from tek.client.wording import move_preview
from tek.client.wording.viewpoint import Viewpoint
from tek.rules import refusals
from tek.rules.model.moves import CHOOSE, COLLECT, Move
from tek.rules.model.resources import only
from tek.rules.phases import actions, costs, growth
from tek.words.icons import icons


def gist(view: Viewpoint, action: str) -> str:
    """What the action does for the viewer, and its price."""
    state = view.state
    if action == "quest":
        return view.say(f"gist.{_kind_of_quest(view)}")
    if action not in state.rules.prices:
        return view.say(f"gist.{action}")
    if _is_complete(view, action):
        return view.say("gist.complete")
    if _has_no_price_yet(view, action):
        return view.say("gist.expand_later")
    seat = state.seat(view.viewer)
    bill = costs.bill(state, seat, action)
    price = only(bill.resource, bill.price) if bill.short else bill.payment
    return view.say(
        f"gist.{action}", number=costs.next_level(seat, action), price=icons(price) or view.say("gist.free")
    )


def hindrance(view: Viewpoint, action: str) -> str:
    """In a word or two, what keeps the viewer from performing an action that has no marker."""
    if action in view.state.markers:
        return ""
    if shortfall := _shortfall(view, action):
        return view.say("table.short", number=shortfall)
    outlook = view.builder.outlook if view.builder else None
    if outlook and outlook.asks_for_a_lead and action not in outlook.performable:
        return view.say("table.pass_only")
    return ""


def _shortfall(view: Viewpoint, action: str) -> int:
    """How much the viewer lacks to pay for the action. Until it has settled, it lacks nothing."""
    state = view.state
    seat = state.seat(view.viewer)
    if action not in state.rules.prices or _is_complete(view, action) or not seat.meeples:
        return 0
    return costs.bill(state, seat, action).short


def tip(view: Viewpoint, action: str) -> str:
    state = view.state
    builder = view.builder
    if builder and builder.state.step.phase == "turn":
        lines = _if_chosen(view, builder, action)
    elif builder and Move(action) in builder.moves:
        lines = [_about(view, action), move_preview.of_move(view.narrator, builder, Move(action))]
    else:
        lines = [_about(view, action)]
    for other in actions.swaps(state, state.seat(view.viewer), action):
        lines.append(view.say("table.swap", action=view.say(f"action.{other}")))
    return "\n".join(line for line in lines if line)


def collect_tip(view: Viewpoint) -> str:
    rules = view.state.rules
    lines = [view.say("about.collect_following" if rules.following else "about.collect")]
    if rules.lone_meeple_bonus:
        lines.append(view.say("about.lone_meeple", number=rules.lone_meeple_bonus))
    if builder := view.builder:
        lines.append(move_preview.of_decision(view.narrator, builder, [COLLECT]))
        if caught := builder.outlook.caught_by_standoff:
            lines.append(view.say("outlook.standoff", name=view.narrator.name(caught)))
    return "\n".join(line for line in lines if line)


def _kind_of_quest(view: Viewpoint) -> str:
    rules = view.state.rules
    if rules.quest_between_borders:
        return "quest_borders"
    return "quest_away" if rules.quest_leaves_card else "quest"


def _about(view: Viewpoint, action: str) -> str:
    rules = view.state.rules
    sentences = [view.say(f"about.{action}")]
    if action == "patrol" and any(terrain.lies_down for terrain in rules.terrains.values()):
        sentences.append(view.say("about.stand"))
    if action == "quest" and rules.quest_leaves_card:
        sentences.append(view.say("about.quest_away"))
    if action == "quest" and rules.quest_between_borders:
        sentences.append(view.say("about.quest_borders"))
    return view.narrator.language.sentences(sentences)


def _is_complete(view: Viewpoint, action: str) -> bool:
    state = view.state
    if action not in state.rules.prices:
        return False
    return growth.is_at_top(state.rules, state.seat(view.viewer), action)


def _has_no_price_yet(view: Viewpoint, action: str) -> bool:
    """A meeple's price depends on those in play, and the first of them are free."""
    return action == "expand" and not view.state.seat(view.viewer).meeples


def _if_chosen(view: Viewpoint, builder: MoveBuilder, action: str) -> list[str]:
    state = builder.state
    seat = state.seat(builder.seat)
    outlook = builder.outlook
    if action in outlook.performable:
        lines = [_about(view, action)]
    else:
        lines = [view.why(refusals.cannot_perform(state, seat, action)), view.say("table.only_pass")]
    decision = (CHOOSE[action],) if builder.passing else outlook.decision_for(action)
    lines.append(move_preview.of_decision(view.narrator, builder, decision))
    if outlook.asks_for_a_lead:
        followers = outlook.followers(action)
        key = "outlook.followers" if followers else "outlook.no_followers"
        lines.append(view.say(key, name=view.narrator.names(followers)))
    return lines
