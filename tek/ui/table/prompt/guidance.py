"""The prompt while a person decides."""

import pygame

from tek.client.move_builder import MoveBuilder
from tek.client.wording import move_preview, prompts
from tek.rules.model.events import GameOver
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import AMBER, GREEN, RED, WOOD
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt.bar import Button, Prompt

_FILLS = {"plain": WOOD, "go": GREEN, "chosen": AMBER, "danger": RED}
_KEYS = {"move.collect": (pygame.K_c,)}


def guide(context: DrawContext, builder: MoveBuilder, betray: Command) -> Prompt:
    words = prompts.words(context, builder)
    return Prompt(
        _last_move_words(context, builder) or prompts.with_swap(context, builder, words),
        prompts.title(context, builder),
        builder.seat,
        buttons=[_button(offer) for offer in prompts.buttons(context, builder, betray)],
        brief=words,
        brief_title=prompts.brief_title(context, builder),
    )


def _button(offer: prompts.Offer) -> Button:
    keys = _KEYS.get(offer.id, ())
    return Button(offer.id, offer.label, offer.click, _FILLS[offer.tone], offer.tip, offer.refusal, offer.first, keys)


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
