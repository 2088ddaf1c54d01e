"""Where everything lies on the table, for any window and any number of seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from tek.rules.model.board import LOST
from tek.rules.model.rule_set import ACTIONS
from tek.rules.model.territory import Territory
from tek.ui.art.shapes import Point
from tek.ui.art.survey import Entered, Survey, survey
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, PADDING, TINY_GAP, WIDE_GAP

# The table. In a larger window it is centred.
GREATEST_WIDTH = 2700
GREATEST_HEIGHT = 1300
MARGIN = 16
CARD_GAP = 20
PROMPT_GAP = 14
DEED_BAR_HEIGHT = 48
STAR_BAR_HEIGHT = 52
STRIP_HEIGHT = 46  # between the two rows of cards, for alliances and the end

# The columns at its sides
COLUMN_WIDTH = 358
ACTION_CARD_HEIGHT = 602
TOOLBAR_HEIGHT = 54
FACTION_CARD_HEIGHT = 672

# The action card
FIRST_ACTION_TOP = 58
ACTION_HEIGHT = 66
ACTION_GAP = 7
ACTION_ICON_INSET = 36
MARKER_INSET = 34
MAIN_BUTTON_MARGIN = 18

# A territory's card
WIDEST_SHAPE = 1.55  # its width over its height
PAIR_SHAPE = 0.56  # the height over the width of a row of two cards, when they are the only ones
NARROW_BELOW = 500
CROWDED_ROW_EXTRA = 36  # a row of three is taller, since its cards are narrow and have more above and below the land
BORDER = 8
HEADER_HEIGHT = 80
NARROW_HEADER_HEIGHT = 140
NAME_LINE = 41  # how far down the crest, the name and the score are centred
NARROW_NAME_LINE = 37
CREST_INSET = 38
SCORE_INSET = 39
SCORE_SIZE = 66
TOWN_WIDTH = 246
TOWN_MARGIN = 9
TOWN_RIGHT_MARGIN = 76
NARROW_TOWN_TOP = 72
TOWN_HEIGHT = 62
FOOTER_HEIGHT = 32
FOOTER_PADDING = (12, 3)
AHEAD_SIZE = (224, 38)  # of "I collect" and "I follow" together
AHEAD_LINE_HEIGHT = 48
AHEAD_OWN_LINE_BELOW = 550  # a narrower card has no room for them beside the seat's last action
COUNTERS = ("food", "ore", "mana", "magic")

# Meeples. Distances are in meeples' widths.
MEEPLE_SIZE = 60
SMALLEST_MEEPLE_ZOOM = 0.8
PAIR_SPACING = 0.82
CROWD_SPREAD = 1.45
CROWD_STAGGER = 0.16


class Extras(NamedTuple):
    """What a game's abilities, house rules and players add to the table."""

    water: bool = False  # meeples can enter it
    crags: bool = False  # likewise
    deed_bar: bool = False
    star_bar: bool = False
    saying_ahead: bool = False


NO_EXTRAS = Extras()


@dataclass(frozen=True)
class CardPlace:
    """Where one territory's card lies, and each part of it."""

    frame: Box
    territory: Territory
    extras: Extras = NO_EXTRAS

    @property
    def narrow(self) -> bool:
        """A narrow card has its town under its name, not beside it."""
        return self.frame.width < NARROW_BELOW

    @cached_property
    def header(self) -> Box:
        return self.frame.take_top(NARROW_HEADER_HEIGHT if self.narrow else HEADER_HEIGHT)

    @property
    def crest(self) -> Point:
        return self.frame.from_top_left(CREST_INSET, self._name_line)

    @cached_property
    def town(self) -> Box:
        if self.narrow:
            return self.header.inset(BORDER, 0).drop_top(NARROW_TOWN_TOP).take_top(TOWN_HEIGHT)
        return self.header.inset(0, TOWN_MARGIN).drop_right(TOWN_RIGHT_MARGIN).take_right(TOWN_WIDTH)

    @cached_property
    def score(self) -> Box:
        return Box.around(self.frame.from_top_right(SCORE_INSET, self._name_line), SCORE_SIZE)

    @cached_property
    def land(self) -> Box:
        foot = self._last_line.height + (AHEAD_LINE_HEIGHT if self._ahead_has_own_line else 0)
        return self.frame.trimmed(left=BORDER, top=self.header.height, right=BORDER, bottom=foot)

    @cached_property
    def footer(self) -> Box:
        return self._last_line.centred(height=FOOTER_HEIGHT).inset(*FOOTER_PADDING)

    @property
    def ahead(self) -> Box:
        """The buttons for saying ahead: at the start of the footer, or on a line above it."""
        width, height = AHEAD_SIZE
        if self._ahead_has_own_line:
            return self.land.below(height, AHEAD_LINE_HEIGHT - height - TINY_GAP)
        return self.footer.take_left(width).centred(height=height)

    @cached_property
    def survey(self) -> Survey:
        territory = self.territory
        rows = territory.rows_with_waters if self.extras.water else territory.rows
        entered = Entered(tuple(territory.waters) if self.extras.water else (), self.extras.crags)
        return survey(rows, territory.terrains, round(self.land.width), round(self.land.height), entered)

    def counter(self, name: str) -> Box:
        return self.town.inset(TINY_GAP, 0).columns(len(COUNTERS))[COUNTERS.index(name)]

    @property
    def _last_line(self) -> Box:
        has_buttons = self.extras.saying_ahead and not self._ahead_has_own_line
        return self.frame.take_bottom(AHEAD_LINE_HEIGHT if has_buttons else FOOTER_HEIGHT)

    @property
    def _ahead_has_own_line(self) -> bool:
        return self.extras.saying_ahead and self.frame.width < AHEAD_OWN_LINE_BELOW

    @property
    def _name_line(self) -> float:
        return NARROW_NAME_LINE if self.narrow else NAME_LINE


@dataclass(frozen=True)
class Layout:
    """The place of each part of the table."""

    actions: Box
    tower: Box
    tools: Box
    faction: Box
    log: Box
    prompt: Box
    strip: Box
    cards: dict[str, CardPlace]
    deeds: Box | None
    stars: Box | None

    def action(self, name: str) -> Box:
        above = FIRST_ACTION_TOP + ACTIONS.index(name) * (ACTION_HEIGHT + ACTION_GAP)
        return self.actions.inset(PADDING, 0).drop_top(above).take_top(ACTION_HEIGHT)

    def action_icon(self, action: str) -> Point:
        return self.action(action).from_left(ACTION_ICON_INSET)

    def marker(self, action: str) -> Point:
        return self.action(action).from_right(MARKER_INSET)

    @property
    def main_button(self) -> Box:
        """At the foot of the action card."""
        return self.actions.inset(PADDING, MAIN_BUTTON_MARGIN).take_bottom(BUTTON_HEIGHT)

    def home(self, seat: int) -> CardPlace:
        return self.cards[str(seat)]

    def anchor(self, region: str) -> Point:
        """Where the meeples of a region stand."""
        card, letter = tuple(region)
        place = self.cards[card]
        return place.land.from_top_left(*place.survey.anchor[letter])

    def bounds(self, region: str) -> Box:
        card, letter = tuple(region)
        place = self.cards[card]
        return Box(*place.survey.bounds[letter]).moved(*place.land.top_left)

    def meeple_size(self, region: str) -> float:
        return MEEPLE_SIZE * max(SMALLEST_MEEPLE_ZOOM, self.cards[region[0]].survey.zoom)

    def slots(self, region: str, count: int) -> list[Point]:
        """Places for so many pieces in a region: side by side, and staggered if there are more than two."""
        x, y = self.anchor(region)
        size = self.meeple_size(region)
        if count <= 2:
            spacing = size * PAIR_SPACING
            stagger = 0.0
        else:
            spacing = size * CROWD_SPREAD / (count - 1)
            stagger = size * CROWD_STAGGER
        middle = (count - 1) / 2
        return [(x + (n - middle) * spacing, y + stagger if n % 2 else y - stagger) for n in range(count)]


class _Row(NamedTuple):
    """Territories that lie side by side, from the left."""

    box: Box
    cards: Sequence[str]


@lru_cache(maxsize=4)
def lay_out(
    whole: Box, cards: tuple[tuple[str, Territory], ...], nearest: int, prompt_height: int, extras: Extras
) -> Layout:
    """Seats go clockwise from `nearest`, at the bottom left."""
    table = whole.centred(min(whole.width, GREATEST_WIDTH), min(whole.height, GREATEST_HEIGHT)).inset(MARGIN)
    left, rest = table.split_left(COLUMN_WIDTH, CARD_GAP)
    right, middle = rest.split_right(COLUMN_WIDTH, CARD_GAP)
    actions, tower = left.split_top(ACTION_CARD_HEIGHT, WIDE_GAP)
    tools, under_tools = right.split_top(TOOLBAR_HEIGHT, WIDE_GAP)
    faction, log = under_tools.split_top(FACTION_CARD_HEIGHT, WIDE_GAP)
    prompt, field = middle.split_top(prompt_height, PROMPT_GAP)
    deeds = None
    if extras.deed_bar:
        deeds, field = field.split_top(DEED_BAR_HEIGHT, PROMPT_GAP)
    stars = None
    if extras.star_bar:
        stars, field = field.split_bottom(STAR_BAR_HEIGHT, PROMPT_GAP)

    territories = dict(cards)
    strip, rows = _rows(field, list(territories), nearest)
    places = {}
    for row in rows:
        frames = row.box.columns(len(row.cards), CARD_GAP, widest=row.box.height * WIDEST_SHAPE)
        for card, frame in zip(row.cards, frames, strict=True):
            places[card] = CardPlace(Box(*map(round, frame)), territories[card], extras)
    return Layout(actions, tower, tools, faction, log, prompt, strip, dict(sorted(places.items())), deeds, stars)


def _rows(field: Box, cards: Sequence[str], nearest: int) -> tuple[Box, list[_Row]]:
    """The strip for banners, and the rows of cards."""
    seats = [card for card in cards if card != LOST]
    seats = seats[nearest - 1 :] + seats[: nearest - 1]
    if len(cards) == 2:
        height = min(field.height - STRIP_HEIGHT, field.width * PAIR_SHAPE)
        row = field.centred(height=height).moved(0, STRIP_HEIGHT / 2)
        return row.above(STRIP_HEIGHT), [_Row(row, seats)]

    if LOST in cards:
        near = seats
    elif len(seats) > 3:
        near = [seats[0], seats[-1]]
    else:
        near = [seats[0]]
    far = [LOST] if LOST in cards else [seat for seat in seats if seat not in near]
    extra = CROWDED_ROW_EXTRA if len(far) > 2 else 0
    top, bottom = field.split_top((field.height - STRIP_HEIGHT) / 2 + extra, STRIP_HEIGHT)
    return top.below(STRIP_HEIGHT), [_Row(top, far), _Row(bottom, near)]
