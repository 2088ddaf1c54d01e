"""A bar under the prompt, in games that need it: the house rules, and the deeds that may be done at will."""

from functools import partial

from tek.client.wording import deed_words
from tek.rules.abilities.powers import is_spent
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.model.faction import HOUSE_RULE, Power
from tek.rules.model.setup import Setup
from tek.rules.phases.deeds import deeds
from tek.ui.kit import styles, widgets
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import PADDING, RADIUS, SMALL_GAP, SMALL_PADDING, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BRASS, CREAM, DARK, FADED, INK
from tek.ui.table.draw_context import DrawContext

ICON_SIZE = 32
WIDEST_DEED = 380
NARROWEST_NOTE = 230
PRICE_SHARE = 0.5  # the most of a deed's width that its price may take
WORDS = styles.DETAIL.coloured(CREAM)
DEED = styles.DETAIL.bold()


def is_needed(setup: Setup) -> bool:
    """For the whole game, so that the cards do not move when a deed is learnt."""
    has_deeds = any(isinstance(effect, Triggered) and effect.is_deed for effect in setup.effects)
    return has_deeds or bool(setup.rules.effects)


def draw(context: DrawContext) -> None:
    bar = context.layout.deeds
    if bar is None:
        return
    held = deeds(context.state.seat(context.viewer))
    width = min(len(held) * (WIDEST_DEED + SMALL_GAP), bar.width - NARROWEST_NOTE)
    deeds_room, note_room = bar.split_right(width)
    _draw_note(context, note_room, has_deeds=bool(held))
    cells = deeds_room.drop_left(SMALL_GAP).columns(len(held), SMALL_GAP)
    for (number, power), cell in zip(held.items(), cells, strict=True):
        _draw_deed(context, number, power, cell)


def _draw_note(context: DrawContext, box: Box, has_deeds: bool) -> None:
    """A battle's twist or the house rules, or else what the bar is for."""
    if context.narrator.twist:
        words = context.narrator.twist
    elif context.state.rules.effects:
        words = context.say("deeds.house_rules", words=context.narrator.ability_text(HOUSE_RULE))
    else:
        words = context.say("deeds.about" if has_deeds else "deeds.none")
    ui = context.ui
    ui.spot(Spot("deeds", box, tip=words))
    ui.panel(box, RADIUS, DARK, BRASS)
    icon_box, room = box.inset(SMALL_PADDING, TINY_GAP).split_left(ICON_SIZE, SMALL_GAP)
    ui.icon("scroll", icon_box.centre, ICON_SIZE)
    ui.text(words, room, WORDS, may_cut=True)


def _draw_deed(context: DrawContext, number: int, power: Power[Triggered], box: Box) -> None:
    ui = context.ui
    builder = context.builder
    spot = Spot(f"deed.{number}", box, refusal=context.idle)
    if builder:
        spot.click = partial(builder.choose_deed, number)
        spot.refusal = context.why(builder.refusal_of_deed(number))
        spot.tip = partial(deed_words.tip, context, builder, number, power)
    if is_spent(context.state.seat(context.viewer), power):
        spot.refusal = context.say(f"deeds.spent.{power.effect.spent_for}")
        price = context.say("deeds.spent")
    else:
        price = deed_words.price(context, power.effect.price)
    if spot.refusal:
        spot.refusal = f"{deed_words.text(context, power)}\n{spot.refusal}"
    widgets.tile(ui, spot, chosen=builder is not None and builder.deed == number)

    if not spot.active:
        ui.panel(box, RADIUS, DARK, FADED)
    style = DEED.coloured(INK if spot.active else CREAM)
    room = box.inset(PADDING, TINY_GAP)
    price_width, _ = ui.measure(price, style)
    price_box, name_box = room.split_right(min(price_width, room.width * PRICE_SHARE), SMALL_GAP)
    ui.text(context.narrator.ability(power.source), name_box, style, may_cut=True)
    ui.text(price, price_box, style.right_aligned(), may_cut=True)
