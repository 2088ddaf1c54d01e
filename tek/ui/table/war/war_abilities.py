"""The abilities on a side's card in a war: in full while there is room, and otherwise by name."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.rules.abilities.powers import war_abilities
from tek.rules.abilities.standing_effects import Boost
from tek.rules.model.events import Part
from tek.rules.model.faction import HOUSE_RULE, Source
from tek.rules.model.resources import only
from tek.rules.phases import strength
from tek.ui.kit import styles
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_GAP, SMALL_RADIUS
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import AMBER, CREAM, MAGIC
from tek.ui.table.war.war_card import WarCard
from tek.words.third_person import third_person

ROW_GAP = 2
TALLEST_ROW = 56
LOWEST_ROW = 28
NAME_COLUMNS = 2

BADGE_INSET = 17
BADGE_RADIUS = 12
BADGE_COLUMN = 36
LEVEL_SIZE = 20
LEVEL = TextStyle(19, "bold", "#ffffff").centred()

WORDS = styles.DETAIL
BONUS_WIDTH = 40
BONUS = styles.BODY.bold().right_aligned()


class _Line(NamedTuple):
    """One ability, in the words of this screen."""

    source: Source
    name: str
    text: str
    bonus: int  # what it adds to the hand that is being picked


def draw(card: WarCard, box: Box, own: bool, parts: Sequence[Part] = ()) -> None:
    """Only the reader's `own` abilities say "you". Those among the `parts` of a hand are lit."""
    lines = [_line(card, source, own, parts) for source in sorted(war_abilities(card.state, card.side.me))]
    if not lines:
        card.ui.text(card.say("war.no_abilities"), box, styles.CAPTION.centred())
        return
    rows = box.rows(len(lines), ROW_GAP, TALLEST_ROW)
    room = _text_room(rows[0]).drop_right(BONUS_WIDTH)
    if room.height < LOWEST_ROW or any(card.ui.fit(line.text, room, WORDS).cut for line in lines):
        _draw_names(card, lines, box)
        return
    for line, row in zip(lines, rows, strict=True):
        _draw_line(card, line, row, line.text)


def _line(card: WarCard, source: Source, own: bool, parts: Sequence[Part]) -> _Line:
    text = _altered_boost(card, source) or card.narrator.ability_text(source)
    if not own:
        text = third_person(card.narrator.language, text)
    bonus = sum(part.value for part in parts if part.source == source)
    return _Line(source, card.narrator.ability(source), text, bonus)


def _altered_boost(card: WarCard, source: Source) -> str:
    """A card's own words give a boost's usual strength, which another ability may have changed for this war."""
    effects = [power.effect for power in card.side.me.powers if power.source == source]
    match effects:
        case [Boost(resource=resource)]:
            worth = strength.worths(card.side).of(resource)
            if worth != dict(card.state.rules.worth)[resource]:
                return card.say(
                    "war.altered_boost", amounts=card.narrator.language.amounts(only(resource, 1)), number=worth
                )
    return ""


def _draw_names(card: WarCard, lines: Sequence[_Line], box: Box) -> None:
    """Each text is then a tip. If even the names are too many, the last cell stands for the rest."""
    cells = box.grid(NAME_COLUMNS, int(box.height // (LOWEST_ROW + ROW_GAP)), ROW_GAP)
    if len(lines) > len(cells):
        *cells, last_cell = cells
        others = lines[len(cells) :]
        names = card.narrator.language.join(line.name for line in others)
        card.ui.spot(Spot(f"power.{card.seat}.others", last_cell, tip=names))
        card.ui.text(card.say("war.more_abilities", number=len(others)), _text_room(last_cell), styles.CAPTION)
    for line, cell in zip(lines, cells, strict=False):
        _draw_line(card, line, cell, line.name)


def _draw_line(card: WarCard, line: _Line, row: Box, words: str) -> None:
    ui = card.ui
    source = line.source
    ui.spot(Spot(f"power.{card.seat}.{source.faction}.{source.level}", row, tip=f"{line.name}\n{line.text}"))
    room = _text_room(row)
    if line.bonus:
        ui.panel(row, SMALL_RADIUS, AMBER)
        bonus_box, room = room.split_right(BONUS_WIDTH)
        ui.text(f"{line.bonus:+}", bonus_box, BONUS)
    badge = row.from_left(BADGE_INSET)
    if source == HOUSE_RULE:
        ui.icon("scroll", badge, 2 * BADGE_RADIUS)
    else:
        ui.disc(badge, BADGE_RADIUS, MAGIC, CREAM)
        ui.text(str(source.level), Box.around(badge, LEVEL_SIZE), LEVEL)
    ui.text(words, room, WORDS, may_cut=True)


def _text_room(row: Box) -> Box:
    return row.trimmed(left=BADGE_COLUMN, right=SMALL_GAP)
