"""What the prompt says while a person decides, and which buttons it offers."""

from functools import partial

import pygame

from tek.client.move_builder import JOURNEYS, MoveBuilder
from tek.rules import refusals
from tek.rules.model.events import GameOver
from tek.rules.model.moves import COLLECT, PASS, Move
from tek.rules.phases import actions, costs
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import AMBER, GREEN, RED, WOOD
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import move_preview
from tek.ui.table.prompt.bar import Button, Prompt


def guide(context: DrawContext, builder: MoveBuilder, betray: Command) -> Prompt:
    words = _words(context, builder)
    return Prompt(
        _last_move_words(context, builder) or _with_swap(context, builder, words),
        _title(context, builder),
        builder.seat,
        buttons=buttons(context, builder, betray),
        brief=words,
        brief_title=_brief_title(context, builder),
    )


# ---- Words


def _title(context: DrawContext, builder: MoveBuilder) -> str:
    step = builder.trial.step
    phase = "turn" if builder.roaming else step.phase
    return context.say(
        f"prompt.title.{phase}",
        name=context.narrator.name(builder.seat),
        other=context.narrator.name(builder.state.active),
        action=context.say(f"action.{step.action}") if step.action else "",
    )


def _brief_title(context: DrawContext, builder: MoveBuilder) -> str:
    """An action's buttons can leave little room. The meeple beside the title still shows who is asked."""
    step = builder.trial.step
    if not step.action or builder.roaming:
        return ""
    action = context.say(f"action.{step.action}")
    return context.say("prompt.brief_follow", action=action) if step.phase == "follow" else action


def _words(context: DrawContext, builder: MoveBuilder) -> str:
    state = builder.trial
    step = state.step
    if step.phase == "turn":
        return _turn_words(context, builder)
    if step.phase == "retreat":
        return _retreat_words(context, builder)
    if step.phase == "conquer":
        return context.say("prompt.conquer", number=len(state.neutrals()))
    if step.phase == "place" and state.rules.start_again == "nearest":
        return context.say("prompt.place_nearest")
    if step.action:
        return _action_words(context, builder)
    return context.say(f"prompt.{step.phase}", number=step.amount or state.rules.start_resources)


def _with_swap(context: DrawContext, builder: MoveBuilder, words: str) -> str:
    """The title names one action, so words that are about another have to say why."""
    if builder.roaming or builder.way in ("", builder.action):
        return words
    swap = context.say("table.swap", action=context.say(f"action.{builder.way}"))
    return context.narrator.language.sentences([swap, words])


def _last_move_words(context: DrawContext, builder: MoveBuilder) -> str:
    """Who would win by the move that is pointed at, in focus or first. Enter does not wait for a tip."""
    attention = context.ui.attention
    targets = {f"region.{region}": move for region, move in builder.targets.items()}
    if not targets or not builder.names_winner:
        return ""
    move = targets.get(attention.on) or targets.get(attention.focus) or targets[min(targets)]
    forecast = builder.outlook.forecast(builder.decision(move))
    if not forecast.causes(GameOver):
        return ""
    opening = context.say("prompt.last_move", move=context.narrator.move(move, builder.state))
    return context.narrator.language.sentences([opening, *move_preview.verdict(context.narrator, forecast)])


def _turn_words(context: DrawContext, builder: MoveBuilder) -> str:
    if builder.deed:
        return context.say("prompt.deed")
    if builder.passing or _can_only_pass(builder):
        return context.say("prompt.passing")
    outlook = builder.outlook
    if outlook.must_act:
        return context.say("refusal.standoff")
    if outlook.collects_until_standoff == 1 and outlook.caught_by_standoff:
        return context.say("prompt.standoff_ahead", name=context.narrator.name(outlook.caught_by_standoff))
    if outlook.is_last_marker and builder.state.ending:
        return context.say("prompt.last_marker" if builder.names_winner else "prompt.last_marker_alone")
    return context.say("prompt.turn_following" if builder.trial.rules.following else "prompt.turn")


def _can_only_pass(builder: MoveBuilder) -> bool:
    if COLLECT in builder.moves:
        return False
    state = builder.trial
    seat = state.seat(builder.seat)
    return not any(actions.can_perform(state, seat, move.word) for move in builder.moves if move.word)


def _retreat_words(context: DrawContext, builder: MoveBuilder) -> str:
    bill = costs.bill(builder.trial, builder.trial.seat(builder.seat), "retreat")
    price = pieces.icons(bill.payment) or context.say("gist.free")
    if not builder.origin:
        return context.say("prompt.pick_retreat", price=price)
    return context.say("prompt.retreat", price=price)


def _action_words(context: DrawContext, builder: MoveBuilder) -> str:
    state = builder.trial
    if not builder.way:
        return context.why(refusals.cannot_perform(state, state.seat(builder.seat), state.step.action))
    if builder.roaming and "quest" in builder.target_verbs:
        return context.say("prompt.roaming")
    if builder.way not in JOURNEYS:
        return context.say(f"prompt.{builder.way}")
    if builder.origin:
        may_attack = any(move_preview.is_warlike(context.state, move) for move in builder.targets.values())
        return context.say("prompt.pick_region_or_war" if may_attack else "prompt.pick_region")
    if not builder.sources:
        return context.say("prompt.stand")
    return context.say("prompt.move_or_stand" if builder.targets else "prompt.pick_meeple")


# ---- Buttons


def buttons(context: DrawContext, builder: MoveBuilder, betray: Command) -> list[Button]:
    phase = builder.trial.step.phase
    if phase == "turn":
        return _turn_buttons(context, builder, betray)
    offered = _variant_buttons(context, builder) + _way_buttons(context, builder)
    if COLLECT in builder.moves:
        collect = _move_button(context, builder, COLLECT, context.say("action.collect"), GREEN)
        offered.append(collect._replace(keys=(pygame.K_c,)))
    if PASS in builder.moves:
        label = context.say("button.stay" if phase == "retreat" else "button.pass")
        offered.append(_move_button(context, builder, PASS, label, WOOD))
    if builder.lead:
        offered.append(_cancel_button(context, builder))
    return offered


def _turn_buttons(context: DrawContext, builder: MoveBuilder, betray: Command) -> list[Button]:
    if builder.is_begun:
        return [_cancel_button(context, builder)]
    rules = builder.state.rules
    offered = []
    if rules.following and not builder.wanted:
        tip = context.say("about.passing")
        offered.append(Button("passing", context.say("button.pass_on"), builder.mean_to_pass, tip=tip))
    allies = builder.state.seat(builder.seat).allies
    if rules.betrayal == "declared" and allies:
        reasons = [context.why(builder.refusal(Move("betray", seat=ally))) for ally in allies]
        refusal = reasons[0] if all(reasons) else ""
        tip = context.say("about.betray")
        offered.append(Button("betray", context.say("button.betray"), betray, RED, tip, refusal))
    return offered


def _variant_buttons(context: DrawContext, builder: MoveBuilder) -> list[Button]:
    """Switches that change what moving a meeple means."""
    may_pair, may_betray = builder.variants
    offered = []
    if may_pair:
        label = context.say("button.single" if builder.pair else "button.pair")
        toggle = partial(builder.vary, pair=not builder.pair, betraying=False)
        offered.append(Button("pair", label, toggle, AMBER if builder.pair else WOOD))
    if may_betray:
        label = context.say("button.loyal" if builder.betraying else "button.betray")
        toggle = partial(builder.vary, pair=False, betraying=not builder.betraying)
        offered.append(Button("betray", label, toggle, RED, context.say("about.betray_by_moving")))
    return offered


def _way_buttons(context: DrawContext, builder: MoveBuilder) -> list[Button]:
    """The action itself, and those that an ability allows in its place."""
    offered = []
    for way in builder.ways:
        label = context.say(f"action.{way}")
        if way != builder.action:
            label = context.say("button.instead", action=label)
        if Move(way) in builder.moves:
            offered.append(_move_button(context, builder, Move(way), label, GREEN))
        elif way != builder.way:
            offered.append(Button(f"way.{way}", label, partial(builder.use, way)))
    return offered


def _move_button(context: DrawContext, builder: MoveBuilder, move: Move, label: str, fill: tuple[str, str]) -> Button:
    tip = partial(move_preview.of_move, context.narrator, builder, move)
    return Button(f"move.{move.verb}", label, partial(builder.finish, move), fill, tip, first=True)


def _cancel_button(context: DrawContext, builder: MoveBuilder) -> Button:
    return Button("cancel", context.say("button.cancel"), builder.cancel)
