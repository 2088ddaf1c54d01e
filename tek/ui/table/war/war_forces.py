"""A side's card before the reveal: what it could field, or the hand that it is picking."""

from functools import partial

from tek.client.war_hand import Hand
from tek.client.wording import war_words
from tek.rules.model.resources import RESOURCES, Amounts
from tek.rules.phases import strength
from tek.ui.kit import ornaments, styles, widgets
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_GAP, SMALL_PADDING, TIGHT_PADDING, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, FADED, GOLD, INK
from tek.ui.table.war import war_abilities
from tek.ui.table.war.war_card import WarCard
from tek.words.icons import icons
from tek.words.narration import reason

# The resources
ROWS_HEIGHT = 184
ROW_GAP = 5
ICON_INSET = 32
ICON_SIZE = 44
ICON_COLUMN = 62
WORTHLESS_ALPHA = 0.5
WORDS_WIDTH = 190
HELD_HEIGHT = 27
STEPPER_WIDTH = 178
STEPPER_HEIGHT = 47

# The ready-made bids
READY_HEIGHT = 62
READY_NAME_HEIGHT = 26
READY_NAME = styles.DETAIL.bold().centred()
READY_HAND = styles.SMALL_DETAIL.centred()
DOVE_SIZE = 30

# The strength
STRENGTH_STEPPER_WIDTH = 190
STRENGTH_STEPPER_HEIGHT = 52
STRENGTH_LABEL_HEIGHT = 26
SLIDER_MARGIN = 16  # room for its knob at each end
STRENGTH = styles.NUMBER.sized(44).coloured(GOLD)


def draw_public(card: WarCard, utmost: int, own: bool) -> None:
    """Only what anyone may know."""
    resources, notes = card.body.split_top(ROWS_HEIGHT, SMALL_GAP)
    for resource, row in zip(RESOURCES, resources.rows(len(RESOURCES), ROW_GAP), strict=True):
        _draw_resource(card, resource, row)
    war_abilities.draw(card, notes, own)
    card.draw_total(card.say("war.utmost"), str(utmost), sealed=card.seat in card.report.sealed)


def draw_hand(card: WarCard, hand: Hand) -> None:
    """The ways to pick a hand. The strength comes first, so that the keys + and - go to it."""
    _draw_strength(card, hand)
    resources, rest = card.body.split_top(ROWS_HEIGHT, SMALL_GAP)
    for resource, row in zip(RESOURCES, resources.rows(len(RESOURCES), ROW_GAP), strict=True):
        _draw_resource(card, resource, row)
        _draw_stepper(card, hand, resource, row)
    ready_made, notes = rest.split_top(READY_HEIGHT, GAP)
    _draw_ready_made(card, hand, ready_made)
    war_abilities.draw(card, notes, own=True, parts=() if hand.peace else hand.force.parts)


# ---- Resources


def _draw_resource(card: WarCard, resource: str, row: Box) -> None:
    ui = card.ui
    held = card.state.seat(card.seat).town.of(resource)
    worth = strength.worths(card.side).of(resource)
    ornaments.well(ui, row)
    ui.icon(resource, row.from_left(ICON_INSET), ICON_SIZE, alpha=1 if worth else WORTHLESS_ALPHA)
    held_line, worth_line = row.inset(0, TINY_GAP).drop_left(ICON_COLUMN).take_left(WORDS_WIDTH).split_top(HELD_HEIGHT)
    ui.text(card.say(f"amount.{resource}", number=held), held_line, styles.BODY.bold())
    ui.text(
        war_words.use_of(card.narrator, card.state, card.side, resource),
        worth_line,
        styles.SMALL_DETAIL.coloured(FADED),
    )


def _draw_stepper(card: WarCard, hand: Hand, resource: str, row: Box) -> None:
    amount = hand.amounts.of(resource)
    refusal = hand.refusal_to_add(resource)
    why_no_fewer = "" if amount else card.say("tray.none")
    why_no_more = reason(card.narrator.language, refusal) if refusal else ""
    box = row.inset(SMALL_GAP, TINY_GAP).take_right(STEPPER_WIDTH).take_top(STEPPER_HEIGHT)
    widgets.stepper(card.ui, resource, box, str(amount), partial(hand.step, resource), (why_no_fewer, why_no_more))


# ---- Ready-made bids


def _draw_ready_made(card: WarCard, hand: Hand, box: Box) -> None:
    hands = {"sure": hand.sure, "all_in": hand.all_in}
    cells = box.columns(len(hands) + 1 if card.war.peace else len(hands), SMALL_GAP)
    if card.war.peace:
        _draw_peace_offer(card, hand, cells.pop(0))
    for (name, amounts), cell in zip(hands.items(), cells, strict=True):
        _draw_ready_hand(card, hand, name, amounts, cell)


def _draw_peace_offer(card: WarCard, hand: Hand, box: Box) -> None:
    spot = Spot("peace", box, hand.offer_peace, tip=card.say("war.peace_tip"))
    below_name = _draw_tile(card, spot, card.say("war.offer_peace"), chosen=hand.peace)
    card.ui.icon("peace", below_name.centre, DOVE_SIZE)


def _draw_ready_hand(card: WarCard, hand: Hand, name: str, amounts: Amounts | None, box: Box) -> None:
    label = card.say(f"war.{name}")
    if amounts is None:
        below_name = _draw_tile(card, Spot(name, box, refusal=card.say(f"war.{name}_refusal")), label, chosen=False)
        card.ui.text(card.say("war.no_such_hand"), below_name, READY_HAND.coloured(FADED))
        return
    spot = Spot(name, box, partial(hand.hold, amounts), tip=card.say(f"war.{name}_tip"))
    if name == "sure" and hand.sure_needs_a_boost:
        spot.tip = card.say("war.sure_boost_tip")
    below_name = _draw_tile(card, spot, label, chosen=not hand.peace and hand.amounts == amounts)
    card.ui.text(icons(amounts) or card.say("war.empty_hand"), below_name, READY_HAND)


def _draw_tile(card: WarCard, spot: Spot, label: str, chosen: bool) -> Box:
    """Returns the room under its label."""
    widgets.tile(card.ui, spot, chosen)
    name_line, rest = spot.box.inset(TIGHT_PADDING, TINY_GAP).split_top(READY_NAME_HEIGHT)
    card.ui.text(label, name_line, READY_NAME.coloured(INK if spot.active else FADED))
    return rest


# ---- Strength


def _draw_strength(card: WarCard, hand: Hand) -> None:
    """Whichever strength is picked here, the hand becomes the cheapest that has it."""
    ui = card.ui
    stepper, rest = card.draw_total_ground().inset(SMALL_PADDING).split_right(STRENGTH_STEPPER_WIDTH, GAP)
    why_no_less = "" if hand.next_rung(-1) is not None else card.say("war.weakest")
    why_no_more = "" if hand.next_rung(1) is not None else card.say("war.strongest")
    value = "–" if hand.peace else str(hand.force.strength)
    box = stepper.take_top(STRENGTH_STEPPER_HEIGHT)
    widgets.stepper(ui, "strength", box, value, hand.step_strength, (why_no_less, why_no_more), style=STRENGTH)
    ui.spots[-1].first = not hand.peace

    label_line, track = rest.split_top(STRENGTH_LABEL_HEIGHT)
    ui.text(
        war_words.strength_label(card.narrator, card.state, hand),
        label_line.drop_left(TIGHT_PADDING),
        styles.BODY.coloured(CREAM),
    )
    slider = Spot("strength", track.inset(SLIDER_MARGIN, 0), slide=hand.climb_to, tip=card.say("war.strength_tip"))
    widgets.slider(ui, slider, hand.height)
