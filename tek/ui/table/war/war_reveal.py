"""A side's card once both bids are made: the envelope, and then what was in it."""

from tek.rules.model.events import Part, PeaceRevealed
from tek.rules.model.resources import RESOURCES, Amounts
from tek.ui.kit import styles
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_PADDING, TIGHT_PADDING, TINY_GAP
from tek.ui.kit.theme import FADED
from tek.ui.table.war.war_card import WarCard
from tek.words.icons import ICONS

ENVELOPE_SIZE = 260
ENVELOPE_DROP = 20  # below the middle of the card
HEAP_HEIGHT = 190
LARGEST_RESOURCE = 84
DOVE_DOWN = 161
DOVE_SIZE = 230
PEACE_TOP = 296
PEACE_HEIGHT = 50
HEADLINE = styles.LARGE_HEADING.centred()

# The parts of a strength
PART_LEADING = 1.5
PART_VALUE_WIDTH = 62
PART_VALUE_COLUMN = 80
MOST_PARTS = 9
PART = styles.BODY.sized(27)


def draw_sealed(card: WarCard, shake: float) -> None:
    card.ui.icon("envelope", card.box.moved(shake, ENVELOPE_DROP).centre, ENVELOPE_SIZE)
    card.draw_total(card.say("war.strength"), "?")


def draw(card: WarCard) -> None:
    reveal = card.report.reveals[card.seat]
    if isinstance(reveal, PeaceRevealed):
        _draw_peace(card)
        return
    heap, rest = card.body.drop_top(TIGHT_PADDING).split_top(HEAP_HEIGHT, GAP)
    _draw_heap(card, reveal.paid, heap.inset(SMALL_PADDING, 0))
    parts = list(reveal.parts)
    if boost := card.report.boosts.get(card.seat):
        parts.append(Part("boost", boost.strength - reveal.strength))
    _draw_parts(card, _few_enough(parts), rest)
    card.draw_total(card.say("war.strength"), str(card.report.strength(card.seat)))


def _few_enough(parts: list[Part]) -> list[Part]:
    """If there is not a line for each ability, they share one."""
    if len(parts) <= MOST_PARTS:
        return parts
    abilities = [part for part in parts if part.source]
    together = Part("abilities", sum(part.value for part in abilities), len(abilities))
    first = parts.index(abilities[0])
    return [*parts[:first], together, *[part for part in parts[first:] if not part.source]]


def _draw_parts(card: WarCard, parts: list[Part], box: Box) -> None:
    """A strength, line by line."""
    for part, row in zip(parts, box.rows(len(parts), tallest=PART.size * PART_LEADING), strict=True):
        icon = ICONS["magic"] if part.source else ICONS.get(part.name, "")
        label = f"{icon} {card.narrator.part(part)}".strip()
        card.ui.text(label, row.trimmed(left=GAP, right=PART_VALUE_COLUMN), PART, may_cut=bool(part.source))
        value_box = row.drop_right(PADDING).take_right(PART_VALUE_WIDTH)
        card.ui.text(f"{part.value:+}", value_box, PART.bold().right_aligned())


def _draw_peace(card: WarCard) -> None:
    card.ui.icon("peace", card.body.from_top(DOVE_DOWN), DOVE_SIZE)
    card.ui.text(card.say("war.offers_peace"), card.body.drop_top(PEACE_TOP).take_top(PEACE_HEIGHT), HEADLINE)
    card.draw_total(card.say("war.strength"), card.say("war.peace"))


def _draw_heap(card: WarCard, hand: Amounts, box: Box) -> None:
    """A row for each kind of resource in the hand."""
    kinds = [(resource, amount) for resource, amount in zip(RESOURCES, hand, strict=True) if amount]
    if not kinds:
        card.ui.text(card.say("war.empty_hand"), box, HEADLINE.coloured(FADED))
    for (resource, amount), row in zip(kinds, box.rows(len(kinds)), strict=True):
        size = min(LARGEST_RESOURCE, row.height - TINY_GAP)
        for cell in row.inset(size / 3, 0).columns(amount, widest=size):
            card.ui.icon(resource, cell.centre, size)
