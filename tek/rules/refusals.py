"""Why a move is not legal. `turn.legal_moves` decides; this only explains, as a key for the language files."""

from typing import NamedTuple, cast

from tek.rules.model.moves import Move
from tek.rules.model.resources import INDEX, NOTHING, RESOURCES
from tek.rules.model.rule_set import Purchase
from tek.rules.model.state import Phase, Seat, State
from tek.rules.phases import actions, costs, growth, movement, town, war
from tek.rules.phases.occupancy import can_leave, is_hostile, obstacle, obstacle_to_betrayal
from tek.rules.phases.strength import side, worths

_PERFORMING = (*actions.WAYS, "stand", "pass", "collect")
_VERBS: dict[Phase, tuple[str, ...]] = {
    "take": ("take",),
    "settle": ("settle",),
    "turn": ("choose", "collect", "betray"),
    "action": _PERFORMING,
    "follow": _PERFORMING,
    "bonus": _PERFORMING,
    "gain": ("gain",),
    "bid": ("bid", "peace"),
    "boost": ("boost", "pass"),
    "retreat": ("retreat", "pass"),
    "place": ("place",),
    "conquer": ("pay",),
    "over": (),
}


class Refusal(NamedTuple):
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
    for region in filter(None, (move.origin, move.region)):
        if region not in state.board.regions:
            return Refusal("no_region", region=region)
        if region not in state.board.open:
            return Refusal("closed", region=region)
    seat, action = state.seat(step.seat), actions.action_of(move)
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


def _reason(state: State, seat: Seat, move: Move) -> Refusal | None:
    rules, step = state.rules, state.step
    match move.verb:
        case "take" | "gain":
            wanted = step.amount or rules.start_resources
            return (
                Refusal("take_exactly", wanted) if sum(move.amounts) != wanted else Refusal("no_room", rules.town_limit)
            )
        case "settle":
            return Refusal("settle_at_home")
        case "choose":
            marked = move.word in state.markers
            return Refusal("marked", action=move.word) if marked else cannot_perform(state, seat, move.word)
        case "collect" if step.phase == "turn":
            return Refusal("chooser_cannot_collect" if rules.following else "collect_nothing")
        case "collect" if step.phase == "bonus":
            return Refusal("phase.bonus", action=step.action)
        case "collect":
            return Refusal("only_followers_collect" if rules.following else "phase.action", action=step.action)
        case "pass":
            return Refusal("follow_or_collect" if step.phase == "follow" else "must_perform", action=step.action)
        case "betray" if rules.betrayal == "by_moving":
            return Refusal("betray_by_moving")
        case "betray":
            return Refusal("betrayal_wipes_out" if move.seat in seat.allies else "not_an_ally")
        case "build" | "research":
            return cannot_perform(state, seat, move.verb)
        case "expand":
            return _cannot_buy(state, seat, "expand") or Refusal("expand_where", region=move.region)
        case "stand":
            return Refusal("not_lying", region=move.region)
        case "patrol" | "quest":
            return _journey(state, seat, move)
        case "trade":
            return _lacking(seat, move) or _trade(state, seat, move)
        case "peace":
            return Refusal("no_peace_in_betrayal" if war.current(state).kind == "betrayal" else "no_peace")
        case "bid":
            return _lacking(seat, move) or _bid(state, seat, move)
        case "pay":
            return _lacking(seat, move) or Refusal("pay_just_enough", len(state.neutrals()))
        case "retreat":
            return Refusal("retreat_where")
        case "place":
            return Refusal("not_empty", region=move.region)
    return None


def _cannot_buy(state: State, seat: Seat, purchase: Purchase) -> Refusal | None:
    if costs.next_level(seat, purchase) > growth.top(state.rules, purchase):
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
    if move.region not in movement.routes(state, seat, move.verb, move.origin):
        return Refusal("not_adjacent" if move.verb == "patrol" else "same_card", region=move.region)
    if move.pair and not movement.marches(state, seat, move.verb, move.origin):
        return Refusal("no_pair")
    if found := obstacle(state, seat, move.region, 1 + move.pair):
        return Refusal(found, len(state.neutrals()) if found == "too_weak" else 0, move.region)
    return _betrayal(state, seat, move) if move.war else None


def _betrayal(state: State, seat: Seat, move: Move) -> Refusal:
    if is_hostile(state, seat, move.region):
        return Refusal("war_anyway", region=move.region)
    if state.rules.betrayal == "declared":
        return Refusal("betray_before_choosing")
    return Refusal(obstacle_to_betrayal(state, seat, move.region) or "pair_cannot_betray", region=move.region)


def _lacking(seat: Seat, move: Move) -> Refusal | None:
    for resource, wanted, held in zip(RESOURCES, move.amounts, seat.town, strict=True):
        if wanted > held:
            return Refusal("have_only", held, resource=resource)
    return None


def _trade(state: State, seat: Seat, move: Move) -> Refusal:
    if move.amounts == NOTHING or move.word not in INDEX:
        return Refusal("give_something")
    if move.amounts[INDEX[move.word]]:
        return Refusal("trade_for_other")
    if move.amounts.count(0) < 2 and move.word not in town.mixed_trades(state, seat):
        return Refusal("trade_one_kind")
    return Refusal("no_room", state.rules.town_limit)


def _bid(state: State, seat: Seat, move: Move) -> Refusal | None:
    values = worths(side(state, war.current(state), seat.number))
    for resource, amount, worth in zip(RESOURCES, move.amounts, values, strict=True):
        if amount and not worth:
            return Refusal("worthless", resource=resource)
    return Refusal("empty_hand") if move.amounts == NOTHING else None
