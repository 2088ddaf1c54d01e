"""A side's card before the reveal: what it could field, or the hand that it is picking."""

from functools import partial

from tek.play.war_hand import Hand
from tek.rules.abilities.powers import war_abilities
from tek.rules.model.resources import RESOURCES
from tek.rules.phases import strength
from tek.rules.phases.war import can_ally
from tek.ui.kit import ornaments, styles, widgets
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_GAP, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import CREAM, FADED, INK, MAGIC
from tek.ui.table.war_card import WarCard
from tek.words.narration import reason

NOTE = styles.NOTE.coloured(INK)

# The resources
ROWS_HEIGHT = 192
ROW_GAP = 6
ICON_INSET = 32
ICON_SIZE = 44
ICON_COLUMN = 62
WORTHLESS_ALPHA = 0.5
WORDS_WIDTH = 190
HELD_HEIGHT = 28
STEPPER_WIDTH = 178
STEPPER_HEIGHT = 48

# The offer of peace
PEACE_HEIGHT = 54
DOVE_INSET = 34
DOVE_SIZE = 42
CHECK_INSET = 30
CHECK_SIZE = 30
CHECK_COLUMN = 56

# The abilities
MOST_IN_FULL = 4  # with more, their texts may be cut short
TALLEST_ABILITY = 56
ABILITY_GAP = 2
BADGE_INSET = 20
BADGE_RADIUS = 14
BADGE_COLUMN = 44
LEVEL_SIZE = 20
LEVEL = TextStyle(19, "bold", "#ffffff").centred()


def draw_public(card: WarCard) -> None:
    """Only what anyone may know."""
    resources, notes = card.body.split_top(ROWS_HEIGHT, SMALL_GAP)
    for resource, row in zip(RESOURCES, resources.rows(len(RESOURCES), ROW_GAP), strict=True):
        _draw_resource(card, resource, row)
    _draw_abilities(card, notes)
    card.draw_total(card.say("war.utmost"), str(strength.utmost(card.side)), sealed=card.seat in card.report.sealed)


def draw_hand(card: WarCard, hand: Hand) -> None:
    """The steppers with which a hand is picked, and its strength."""
    resources, notes = card.body.split_top(ROWS_HEIGHT, SMALL_GAP)
    for resource, row in zip(RESOURCES, resources.rows(len(RESOURCES), ROW_GAP), strict=True):
        _draw_resource(card, resource, row)
        _draw_stepper(card, hand, resource, row)
    if card.war.peace:
        offer, notes = notes.split_top(PEACE_HEIGHT, SMALL_GAP)
        _draw_peace_offer(card, hand, offer)
    if hand.peace:
        key = "war.peace_note" if can_ally(card.state) else "war.truce_note"
        card.ui.text(card.say(key), notes.inset(SMALL_GAP, 0), NOTE.centred())
        card.draw_total(card.say("war.strength"), card.say("war.peace"))
    else:
        force = strength.force(card.side, hand.amounts)
        card.draw_parts(force.parts, notes, NOTE)
        card.draw_total(card.say("war.strength"), str(force.strength))


def _draw_resource(card: WarCard, resource: str, row: Box) -> None:
    ui = card.ui
    held = card.state.seat(card.seat).town.of(resource)
    worth = strength.worths(card.side).of(resource)
    ornaments.well(ui, row)
    ui.icon(resource, row.from_left(ICON_INSET), ICON_SIZE, alpha=1 if worth else WORTHLESS_ALPHA)
    held_line, worth_line = row.inset(0, TINY_GAP).drop_left(ICON_COLUMN).take_left(WORDS_WIDTH).split_top(HELD_HEIGHT)
    ui.text(card.say(f"amount.{resource}", number=held), held_line, styles.BODY.bold())
    worth_words = card.say("war.worth" if worth else "war.worthless", number=worth)
    ui.text(worth_words, worth_line, styles.SMALL_DETAIL.coloured(FADED))


def _draw_stepper(card: WarCard, hand: Hand, resource: str, row: Box) -> None:
    amount = hand.amounts.of(resource)
    refusal = hand.refusal_to_add(resource)
    why_no_fewer = "" if amount else card.say("tray.none")
    why_no_more = reason(card.narrator.language, refusal) if refusal else ""
    box = row.inset(SMALL_GAP, TINY_GAP).take_right(STEPPER_WIDTH).take_top(STEPPER_HEIGHT)
    widgets.stepper(card.ui, resource, box, str(amount), partial(hand.step, resource), (why_no_fewer, why_no_more))
    card.ui.spots[-1].first = True


def _draw_peace_offer(card: WarCard, hand: Hand, box: Box) -> None:
    ui = card.ui
    widgets.tile(ui, Spot("peace", box, hand.toggle_peace, tip=card.say("war.peace_tip")), chosen=hand.peace)
    ui.icon("peace", box.from_left(DOVE_INSET), DOVE_SIZE)
    label = box.inset(0, SMALL_GAP).trimmed(left=ICON_COLUMN, right=CHECK_COLUMN)
    ui.text(card.say("war.offer_peace"), label, styles.BODY.bold().centred())
    if hand.peace:
        ui.icon("glyph-check", box.from_right(CHECK_INSET), CHECK_SIZE, INK)


def _draw_abilities(card: WarCard, box: Box) -> None:
    ui = card.ui
    abilities = sorted(war_abilities(card.state, card.side.me))
    if not abilities:
        ui.text(card.say("war.no_abilities"), box, styles.CAPTION.centred())
    rows = box.rows(len(abilities), ABILITY_GAP, TALLEST_ABILITY)
    for source, row in zip(abilities, rows, strict=True):
        words = card.narrator.ability_text(source)
        ui.spot(Spot(f"power.{card.seat}.{source.faction}.{source.level}", row, tip=words))
        badge = row.from_left(BADGE_INSET)
        ui.disc(badge, BADGE_RADIUS, MAGIC, CREAM)
        ui.text(str(source.level), Box.around(badge, LEVEL_SIZE), LEVEL)
        room = row.trimmed(left=BADGE_COLUMN, right=TINY_GAP)
        ui.text(words, room, styles.DETAIL, may_cut=len(abilities) > MOST_IN_FULL)
