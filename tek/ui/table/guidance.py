"""What the prompt says while a person decides, and which buttons it offers."""

from functools import partial

from tek.play.move_builder import JOURNEYS, Aim
from tek.rules import refusals
from tek.rules.model.moves import COLLECT, PASS, Move
from tek.rules.phases import actions, costs
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import AMBER, GREEN, RED, WOOD
from tek.ui.table import move_preview, pieces
from tek.ui.table.draw_context import Sight
from tek.ui.table.prompt import Button, Prompt


def guide(sight: Sight, aim: Aim, betray: Command) -> Prompt:
    step = aim.trial.step
    title = sight.say(
        f"prompt.title.{'turn' if aim.roaming else step.phase}",
        name=sight.narrator.name(aim.seat),
        other=sight.narrator.name(aim.state.active),
        action=step.action and sight.say(f"action.{step.action}"),
    )
    return Prompt(_words(sight, aim), title, aim.seat, buttons=buttons(sight, aim, betray))


def _words(sight: Sight, aim: Aim) -> str:
    state, step, say = aim.trial, aim.trial.step, sight.say
    seat = state.seat(aim.seat)
    if step.phase == "turn":
        stuck = COLLECT not in aim.moves and not any(
            actions.can_perform(state, seat, m.word) for m in aim.moves if m.word
        )
        key = "passing" if aim.passing or stuck else "turn_following" if state.rules.following else "turn"
        return say(f"prompt.{key}")
    if step.phase == "retreat":
        price = pieces.icons(costs.bill(state, seat, "retreat").payment) or say("gist.free")
        return say("prompt.retreat" if aim.origin else "prompt.pick_meeple", price=price)
    if not step.action:
        number = len(state.neutrals()) if step.phase == "conquer" else step.amount or state.rules.start_resources
        return say(f"prompt.{step.phase}", number=number)
    if not aim.way:
        return sight.why(refusals.cannot_perform(state, seat, step.action))
    if aim.roaming:
        return say("prompt.roaming")
    if aim.way in JOURNEYS:
        return say("prompt.pick_region" if aim.origin else "prompt.pick_meeple" if aim.sources else "prompt.stand")
    return say(f"prompt.{aim.way}")


def buttons(sight: Sight, aim: Aim, betray: Command) -> list[Button]:
    say, step, found = sight.say, aim.trial.step, []
    if step.phase == "turn":
        return _turn_buttons(sight, aim, betray)
    found += _variants(sight, aim)
    for way in aim.ways:
        label = say(f"action.{way}") if way == aim.action else say("button.instead", action=say(f"action.{way}"))
        if Move(way) in aim.moves:
            found.append(_move(sight, aim, Move(way), label, GREEN))
        elif way != aim.way:
            found.append(Button(f"way.{way}", label, partial(aim.use, way)))
    if COLLECT in aim.moves:
        found.append(_move(sight, aim, COLLECT, say("action.collect"), GREEN))
    if PASS in aim.moves:
        found.append(_move(sight, aim, PASS, say("button.stay" if step.phase == "retreat" else "button.pass"), WOOD))
    if aim.lead:
        found.append(Button("cancel", say("button.cancel"), aim.cancel))
    return found


def _move(sight: Sight, aim: Aim, move: Move, label: str, fill: tuple[str, str]) -> Button:
    tip = partial(move_preview.consequences, sight.narrator, aim.trial, [move])
    return Button(f"move.{move.verb}", label, partial(aim.finish, move), fill, tip, first=True)


def _variants(sight: Sight, aim: Aim) -> list[Button]:
    pair, betraying = aim.variants
    found = []
    if pair:
        label = sight.say("button.single" if aim.pair else "button.pair")
        found.append(Button("pair", label, partial(aim.vary, not aim.pair, False), AMBER if aim.pair else WOOD))
    if betraying:
        label, tip = (
            sight.say("button.loyal" if aim.betraying else "button.betray"),
            sight.say("about.betray_by_moving"),
        )
        found.append(Button("betray", label, partial(aim.vary, False, not aim.betraying), RED, tip))
    return found


def _turn_buttons(sight: Sight, aim: Aim, betray: Command) -> list[Button]:
    rules, found = aim.state.rules, []
    if aim.passing:
        return [Button("cancel", sight.say("button.cancel"), aim.cancel)]
    if rules.following and not aim.wanted:
        found.append(Button("passing", sight.say("button.pass_on"), aim.mean_to_pass, tip=sight.say("about.passing")))
    if rules.betrayal == "declared" and (allies := aim.state.seat(aim.seat).allies):
        reasons = [sight.why(aim.refusal(Move("betray", seat=ally))) for ally in allies]
        refusal = reasons[0] if all(reasons) else ""
        found.append(Button("betray", sight.say("button.betray"), betray, RED, sight.say("about.betray"), refusal))
    return found
