"""Why a move is not legal. `turn.legal_moves` decides; this only explains, as a key for the language files."""

from typing import NamedTuple, cast

from tek.rules.abilities.standing_effects import Open
from tek.rules.model.board import card_of
from tek.rules.model.moves import Move
from tek.rules.model.resources import NOTHING, RESOURCES, Amounts
from tek.rules.model.rule_set import Purchase
from tek.rules.model.state import Phase, Seat, State
from tek.rules.phases import actions, costs, deeds, growth, movement, town, turn, war
from tek.rules.phases.occupancy import can_leave, is_hostile, obstacle, obstacle_to_betrayal
from tek.rules.phases.routes import routes
from tek.rules.phases.strength import side, worths

_PERFORMING = (*actions.WAYS, "stand", "pass", "collect")
_VERBS: dict[Phase, tuple[str, ...]] = {
    "take": ("take",),
    "settle": ("settle",),
    "turn": ("choose", "collect", "betray", "deed"),
    "action": _PERFORMING,
    "follow": _PERFORMING,
    "bonus": _PERFORMING,
    "gain": ("gain",),
    "discard": ("discard",),
    "target": ("target",),
    "bid": ("bid", "peace"),
    "boost": ("boost", "pass"),
    "retreat": ("retreat", "pass"),
    "place": ("place",),
    "conquer": ("pay",),
    "over": (),
}


class Refusal(NamedTuple):
    """The key of a phrase, and what fills its slots."""

    key: str
    number: int = 0
    region: str = ""
    resource: str = ""
    action: str = ""


def explain(state: State, move: Move) -> Refusal:
    """The reason for refusing a move that is not among the legal ones."""
    step = state.step
    if move.verb not in _VERBS[step.phase]:
        return Refusal(f"phase.{step.phase}", action=step.action)
    seat = state.seat(step.seat)
    for region in filter(None, (move.origin, move.region)):
        if region not in state.board.regions:
            return Refusal("no_region", region=region)
        if region in state.board.closed and region not in seat.meeples and not seat.powers.of(Open):
            return Refusal("closed", region=region)
    action = actions.action_of(move)
    if action and action != step.action and action not in actions.swaps(state, seat, step.action):
        return Refusal("other_action", action=step.action)
    return _reason(state, seat, move) or Refusal("not_allowed")


def cannot_perform(state: State, seat: Seat, action: str) -> Refusal:
    """Why a seat has no way to perform an action."""
    if action in ("patrol", "quest"):
        return Refusal("nowhere_to_go" if len(seat.lying) < len(seat.meeples) else "all_lying")
    if action == "trade":
        return Refusal("nothing_to_trade")
    return _cannot_buy(state, seat, cast(Purchase, action)) or Refusal("no_lone_meeple")


def explain_bid(state: State, seat: Seat, move: Move) -> Refusal:
    """The reason for refusing a bid that is not among a side's legal ones, whichever side is to bid now."""
    current = war.current(state)
    if move.verb == "peace":
        return Refusal("no_peace_in_betrayal" if current.kind == "betrayal" else "no_peace")
    if lacking := _lacking(seat, move.amounts):
        return lacking
    worth = worths(side(state, current, seat.number))
    for resource in RESOURCES:
        if move.amounts.of(resource) and not worth.of(resource):
            return Refusal("worthless", resource=resource)
    return Refusal("empty_hand" if move.amounts == NOTHING else "not_allowed")


def _reason(state: State, seat: Seat, move: Move) -> Refusal | None:
    rules = state.rules
    step = state.step
    match move.verb:
        case "take" | "gain":
            wanted = step.amount or rules.start_resources
            if sum(move.amounts) != wanted:
                return Refusal("take_exactly", wanted)
            return Refusal("no_room", rules.town_limit)
        case "discard":
            return _lacking(seat, move.amounts) or Refusal("discard_exactly", step.amount)
        case "settle":
            return Refusal("settle_at_home")
        case "choose" if move.word in state.markers:
            return Refusal("marked", action=move.word)
        case "choose":
            return cannot_perform(state, seat, move.word)
        case "collect":
            return _collect(state, seat)
        case "pass":
            return Refusal("follow_or_collect" if step.phase == "follow" else "must_perform", action=step.action)
        case "betray" if rules.betrayal == "by_moving":
            return Refusal("betray_by_moving")
        case "betray":
            return Refusal("betrayal_wipes_out" if move.seat in seat.allies else "not_an_ally")
        case "build" | "research":
            return cannot_perform(state, seat, move.verb)
        case "expand" if not growth.is_open_to_expand(state, seat, move.region):
            return Refusal("closed", region=move.region)
        case "expand":
            return _cannot_buy(state, seat, "expand") or Refusal("expand_where", region=move.region)
        case "stand":
            return Refusal("not_lying", region=move.region)
        case "patrol" | "quest":
            return _journey(state, seat, move)
        case "trade":
            return _lacking(seat, move.amounts) or _trade(state, seat, move)
        case "bid" | "peace":
            return explain_bid(state, seat, move)
        case "pay":
            return _lacking(seat, move.amounts) or Refusal("pay_just_enough", len(state.neutrals()))
        case "retreat":
            return Refusal("retreat_where")
        case "place":
            return Refusal("not_empty" if move.region in state.holders else "not_nearest", region=move.region)
        case "deed":
            return _deed(state, seat, move)
        case "target":
            return Refusal("not_a_rival")
    return None


def _collect(state: State, seat: Seat) -> Refusal:
    step = state.step
    if step.phase == "bonus":
        return Refusal("phase.bonus", action=step.action)
    if step.phase != "turn":
        return Refusal("only_followers_collect" if state.rules.following else "phase.action", action=step.action)
    if state.rules.following:
        return Refusal("chooser_cannot_collect")
    return Refusal("standoff" if turn.is_standoff(state) and town.can_collect(state, seat) else "collect_nothing")


def _deed(state: State, seat: Seat, move: Move) -> Refusal:
    power = deeds.deeds(seat).get(move.deed)
    if power is None:
        return Refusal("no_deed", move.deed)
    if not deeds.is_ready(state, seat, power):
        return Refusal("deed_not_ready")
    if lacking := _lacking(seat, power.effect.price.amounts):
        return lacking
    if not power.effect.price.meeple:
        return Refusal("deed_takes_no_meeple")
    return Refusal("deed_takes_meeple")


def _cannot_buy(state: State, seat: Seat, purchase: Purchase) -> Refusal | None:
    if growth.is_at_top(state.rules, seat, purchase):
        return Refusal(f"top.{purchase}")
    bill = costs.bill(state, seat, purchase)
    return Refusal("short", bill.short, resource=bill.resource, action=purchase) if bill.short else None


def _journey(state: State, seat: Seat, move: Move) -> Refusal | None:
    if move.origin not in seat.meeples:
        return Refusal("no_meeple", region=move.origin)
    if not can_leave(seat, move.origin):
        return Refusal("lying", region=move.origin)
    if move.region == move.origin:
        return Refusal("already_there")
    if move.region not in [route.region for route in routes(state, seat, move.verb, move.origin)]:
        return _no_route(state, move)
    if move.pair and not movement.marches(state, seat, move.verb, move.origin):
        return Refusal("no_pair")
    if found := obstacle(state, seat, move.region, move.party):
        return Refusal(found, len(state.neutrals()) if found == "too_weak" else 0, move.region)
    return _betrayal(state, seat, move) if move.war else None


def _no_route(state: State, move: Move) -> Refusal:
    if move.region in state.board.exits(move.verb, move.origin):
        return Refusal("closed", region=move.region)
    if move.verb == "patrol":
        return Refusal("not_adjacent", region=move.region)
    if state.rules.quest_leaves_card and card_of(move.region) == card_of(move.origin):
        return Refusal("same_card", region=move.region)
    return Refusal("not_border", region=move.region if state.board.regions[move.origin].border else move.origin)


def _betrayal(state: State, seat: Seat, move: Move) -> Refusal:
    if is_hostile(state, seat, move.region):
        return Refusal("war_anyway", region=move.region)
    if state.rules.betrayal == "declared":
        return Refusal("betray_before_choosing")
    return Refusal(obstacle_to_betrayal(state, seat, move.region) or "pair_cannot_betray", region=move.region)


def _lacking(seat: Seat, amounts: Amounts) -> Refusal | None:
    for resource, wanted, held in zip(RESOURCES, amounts, seat.town, strict=True):
        if wanted > held:
            return Refusal("have_only", held, resource=resource)
    return None


def _trade(state: State, seat: Seat, move: Move) -> Refusal:
    if move.amounts == NOTHING or move.word not in RESOURCES:
        return Refusal("give_something")
    if move.amounts.of(move.word):
        return Refusal("trade_for_other")
    if move.amounts.kinds > 1 and not town.mixed_trades(state, seat, move.word):
        return Refusal("trade_one_kind")
    return Refusal("no_room", state.rules.town_limit)
