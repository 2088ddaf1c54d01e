"""What the prompt says while a person decides, and which buttons it offers."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from tek.client.move_builder import JOURNEYS, MoveBuilder
from tek.client.wording import move_preview
from tek.client.wording.viewpoint import Viewpoint
from tek.rules import refusals
from tek.rules.model.moves import COLLECT, PASS, Move
from tek.rules.phases import actions, costs, turn
from tek.words.icons import icons

Command = Callable[[], object]
Tone = Literal["plain", "go", "chosen", "danger"]


class Offer(NamedTuple):
    """A button of the prompt."""

    id: str
    label: str
    click: Command
    tone: Tone = "plain"
    tip: str | Callable[[], str] = ""
    refusal: str = ""
    first: bool = False


# ---- Words


def title(view: Viewpoint, builder: MoveBuilder) -> str:
    step = builder.trial.step
    phase = "turn" if builder.roaming else step.phase
    return view.say(
        f"prompt.title.{phase}",
        name=view.narrator.name(builder.seat),
        other=view.narrator.name(builder.state.active),
        action=view.say(f"action.{step.action}") if step.action else "",
    )


def brief_title(view: Viewpoint, builder: MoveBuilder) -> str:
    """An action's buttons can leave little room. The meeple beside the title still shows who is asked."""
    step = builder.trial.step
    if not step.action or builder.roaming:
        return ""
    action = view.say(f"action.{step.action}")
    return view.say("prompt.brief_follow", action=action) if step.phase == "follow" else action


def words(view: Viewpoint, builder: MoveBuilder) -> str:
    state = builder.trial
    step = state.step
    if step.phase == "turn":
        return _turn_words(view, builder)
    if step.phase == "retreat":
        return _retreat_words(view, builder)
    if step.phase == "conquer":
        return view.say("prompt.conquer", number=len(state.neutrals()))
    if step.phase == "place" and state.rules.start_again == "nearest":
        return view.say("prompt.place_nearest")
    if step.action:
        return _action_words(view, builder)
    return view.say(f"prompt.{step.phase}", number=step.amount or state.rules.start_resources)


def with_swap(view: Viewpoint, builder: MoveBuilder, usual: str) -> str:
    """The title names one action, so words that are about another have to say why."""
    if builder.roaming or builder.way in ("", builder.action):
        return usual
    swap = view.say("table.swap", action=view.say(f"action.{builder.way}"))
    return view.narrator.language.sentences([swap, usual])


def _turn_words(view: Viewpoint, builder: MoveBuilder) -> str:
    if builder.deed:
        return view.say("prompt.deed")
    if builder.passing or _can_only_pass(builder):
        return view.say("prompt.passing")
    outlook = builder.outlook
    if outlook.must_act:
        return view.say("refusal.standoff")
    if outlook.collects_until_standoff == 1 and outlook.caught_by_standoff:
        return view.say("prompt.standoff_ahead", name=view.narrator.name(outlook.caught_by_standoff))
    if outlook.is_last_marker and builder.state.ending:
        return view.say("prompt.last_marker" if builder.names_winner else "prompt.last_marker_alone")
    return view.say("prompt.turn_following" if builder.trial.rules.following else "prompt.turn")


def _can_only_pass(builder: MoveBuilder) -> bool:
    if COLLECT in builder.moves:
        return False
    state = builder.trial
    seat = state.seat(builder.seat)
    return not any(actions.can_perform(state, seat, move.word) for move in builder.moves if move.word)


def _retreat_words(view: Viewpoint, builder: MoveBuilder) -> str:
    bill = costs.bill(builder.trial, builder.trial.seat(builder.seat), "retreat")
    price = icons(bill.payment) or view.say("gist.free")
    if not builder.origin:
        return view.say("prompt.pick_retreat", price=price)
    return view.say("prompt.retreat", price=price)


def _action_words(view: Viewpoint, builder: MoveBuilder) -> str:
    state = builder.trial
    if not builder.way:
        return view.why(refusals.cannot_perform(state, state.seat(builder.seat), state.step.action))
    if builder.roaming and "quest" in builder.target_verbs:
        return view.say("prompt.roaming")
    if builder.way not in JOURNEYS:
        return view.say(f"prompt.{builder.way}")
    if builder.origin:
        may_attack = any(move_preview.is_warlike(view.state, move) for move in builder.targets.values())
        return view.say("prompt.pick_region_or_war" if may_attack else "prompt.pick_region")
    if not builder.sources:
        return view.say("prompt.stand")
    return view.say("prompt.move_or_stand" if builder.targets else "prompt.pick_meeple")


def waiting(view: Viewpoint) -> str:
    """Only a bot thinks. A person who is not asked has no choice, or has made it already."""
    state = view.state
    name = view.narrator.name(state.step.seat)
    if state.war:
        return view.say("prompt.at_war", name=name)
    if view.players[state.step.seat - 1].playing_bot:
        return view.say("prompt.thinking", name=name)
    only, *others = turn.legal_moves(state)
    if others:
        return view.say("prompt.said_ahead", name=name)
    return view.say("prompt.forced", name=name, move=view.narrator.move(only))


# ---- Buttons


def buttons(view: Viewpoint, builder: MoveBuilder, betray: Command) -> list[Offer]:
    phase = builder.trial.step.phase
    if phase == "turn":
        return _turn_buttons(view, builder, betray)
    offered = _variant_buttons(view, builder) + _way_buttons(view, builder)
    if COLLECT in builder.moves:
        offered.append(_move_button(view, builder, COLLECT, view.say("action.collect"), "go"))
    if PASS in builder.moves:
        label = view.say("button.stay" if phase == "retreat" else "button.pass")
        offered.append(_move_button(view, builder, PASS, label, "plain"))
    if builder.lead:
        offered.append(_cancel_button(view, builder))
    return offered


def _turn_buttons(view: Viewpoint, builder: MoveBuilder, betray: Command) -> list[Offer]:
    if builder.is_begun:
        return [_cancel_button(view, builder)]
    rules = builder.state.rules
    offered = []
    if rules.following and not builder.wanted:
        tip = view.say("about.passing")
        offered.append(Offer("passing", view.say("button.pass_on"), builder.mean_to_pass, tip=tip))
    allies = builder.state.seat(builder.seat).allies
    if rules.betrayal == "declared" and allies:
        reasons = [view.why(builder.refusal(Move("betray", seat=ally))) for ally in allies]
        refusal = reasons[0] if all(reasons) else ""
        tip = view.say("about.betray")
        offered.append(Offer("betray", view.say("button.betray"), betray, "danger", tip, refusal))
    return offered


def _variant_buttons(view: Viewpoint, builder: MoveBuilder) -> list[Offer]:
    """Switches that change what moving a meeple means."""
    may_pair, may_betray = builder.variants
    offered = []
    if may_pair:
        label = view.say("button.single" if builder.pair else "button.pair")
        toggle = partial(builder.vary, pair=not builder.pair, betraying=False)
        offered.append(Offer("pair", label, toggle, "chosen" if builder.pair else "plain"))
    if may_betray:
        label = view.say("button.loyal" if builder.betraying else "button.betray")
        toggle = partial(builder.vary, pair=False, betraying=not builder.betraying)
        offered.append(Offer("betray", label, toggle, "danger", view.say("about.betray_by_moving")))
    return offered


def _way_buttons(view: Viewpoint, builder: MoveBuilder) -> list[Offer]:
    """The action itself, and those that an ability allows in its place."""
    offered = []
    for way in builder.ways:
        label = view.say(f"action.{way}")
        if way != builder.action:
            label = view.say("button.instead", action=label)
        if Move(way) in builder.moves:
            offered.append(_move_button(view, builder, Move(way), label, "go"))
        elif way != builder.way:
            offered.append(Offer(f"way.{way}", label, partial(builder.use, way)))
    return offered


def _move_button(view: Viewpoint, builder: MoveBuilder, move: Move, label: str, tone: Tone) -> Offer:
    tip = partial(move_preview.of_move, view.narrator, builder, move)
    return Offer(f"move.{move.verb}", label, partial(builder.finish, move), tone, tip, first=True)


def _cancel_button(view: Viewpoint, builder: MoveBuilder) -> Offer:
    return Offer("cancel", view.say("button.cancel"), builder.cancel)
