"""What the prompt says while a person decides, and which buttons it offers."""

from functools import partial

from tek.play.move_builder import JOURNEYS, MoveBuilder
from tek.rules import refusals
from tek.rules.model.moves import COLLECT, PASS, Move
from tek.rules.phases import actions, costs
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import AMBER, GREEN, RED, WOOD
from tek.ui.table import move_preview, pieces
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import Button, Prompt


def guide(context: DrawContext, builder: MoveBuilder, betray: Command) -> Prompt:
    step = builder.trial.step
    title = context.say(
        f"prompt.title.{'turn' if builder.roaming else step.phase}",
        name=context.narrator.name(builder.seat),
        other=context.narrator.name(builder.state.active),
        action=step.action and context.say(f"action.{step.action}"),
    )
    return Prompt(_words(context, builder), title, builder.seat, buttons=buttons(context, builder, betray))


def _words(context: DrawContext, builder: MoveBuilder) -> str:
    state, step, say = builder.trial, builder.trial.step, context.say
    seat = state.seat(builder.seat)
    if step.phase == "turn":
        stuck = COLLECT not in builder.moves and not any(
            actions.can_perform(state, seat, m.word) for m in builder.moves if m.word
        )
        key = "passing" if builder.passing or stuck else "turn_following" if state.rules.following else "turn"
        return say(f"prompt.{key}")
    if step.phase == "retreat":
        price = pieces.icons(costs.bill(state, seat, "retreat").payment) or say("gist.free")
        return say("prompt.retreat" if builder.origin else "prompt.pick_meeple", price=price)
    if not step.action:
        number = len(state.neutrals()) if step.phase == "conquer" else step.amount or state.rules.start_resources
        return say(f"prompt.{step.phase}", number=number)
    if not builder.way:
        return context.why(refusals.cannot_perform(state, seat, step.action))
    if builder.roaming:
        return say("prompt.roaming")
    if builder.way in JOURNEYS:
        return say(
            "prompt.pick_region" if builder.origin else "prompt.pick_meeple" if builder.sources else "prompt.stand"
        )
    return say(f"prompt.{builder.way}")


def buttons(context: DrawContext, builder: MoveBuilder, betray: Command) -> list[Button]:
    say, step, found = context.say, builder.trial.step, []
    if step.phase == "turn":
        return _turn_buttons(context, builder, betray)
    found += _variants(context, builder)
    for way in builder.ways:
        label = say(f"action.{way}") if way == builder.action else say("button.instead", action=say(f"action.{way}"))
        if Move(way) in builder.moves:
            found.append(_move(context, builder, Move(way), label, GREEN))
        elif way != builder.way:
            found.append(Button(f"way.{way}", label, partial(builder.use, way)))
    if COLLECT in builder.moves:
        found.append(_move(context, builder, COLLECT, say("action.collect"), GREEN))
    if PASS in builder.moves:
        found.append(
            _move(context, builder, PASS, say("button.stay" if step.phase == "retreat" else "button.pass"), WOOD)
        )
    if builder.lead:
        found.append(Button("cancel", say("button.cancel"), builder.cancel))
    return found


def _move(context: DrawContext, builder: MoveBuilder, move: Move, label: str, fill: tuple[str, str]) -> Button:
    tip = partial(move_preview.consequences, context.narrator, builder.trial, [move])
    return Button(f"move.{move.verb}", label, partial(builder.finish, move), fill, tip, first=True)


def _variants(context: DrawContext, builder: MoveBuilder) -> list[Button]:
    pair, betraying = builder.variants
    found = []
    if pair:
        label = context.say("button.single" if builder.pair else "button.pair")
        found.append(
            Button("pair", label, partial(builder.vary, not builder.pair, False), AMBER if builder.pair else WOOD)
        )
    if betraying:
        label, tip = (
            context.say("button.loyal" if builder.betraying else "button.betray"),
            context.say("about.betray_by_moving"),
        )
        found.append(Button("betray", label, partial(builder.vary, False, not builder.betraying), RED, tip))
    return found


def _turn_buttons(context: DrawContext, builder: MoveBuilder, betray: Command) -> list[Button]:
    rules, found = builder.state.rules, []
    if builder.passing:
        return [Button("cancel", context.say("button.cancel"), builder.cancel)]
    if rules.following and not builder.wanted:
        found.append(
            Button("passing", context.say("button.pass_on"), builder.mean_to_pass, tip=context.say("about.passing"))
        )
    if rules.betrayal == "declared" and (allies := builder.state.seat(builder.seat).allies):
        reasons = [context.why(builder.refusal(Move("betray", seat=ally))) for ally in allies]
        refusal = reasons[0] if all(reasons) else ""
        found.append(Button("betray", context.say("button.betray"), betray, RED, context.say("about.betray"), refusal))
    return found
