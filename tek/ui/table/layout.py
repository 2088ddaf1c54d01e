"""Where everything lies on the table, for any window and any number of seats."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from tek.rules.model.board import LOST
from tek.rules.model.rule_set import ACTIONS
from tek.rules.model.territory import Territory
from tek.ui.art.shapes import Point
from tek.ui.art.survey import Survey, survey
from tek.ui.kit.geometry import Box

LARGEST = (2700, 1300)  # beyond this the table is centred in the window
COLUMN, MARGIN, GAP = 358, 16, 20
STRIP = 46  # between the two rows of cards, for alliances and the end
FOOTER = 32
NARROW = 500  # a card narrower than this puts its town under its name
COUNTERS = ("food", "ore", "mana", "magic")


@dataclass(frozen=True)
class CardPlace:
    frame: Box
    territory: Territory

    @property
    def narrow(self) -> bool:
        return self.frame.w < NARROW

    @property
    def header(self) -> Box:
        return self.frame.part(0, 0, 0, 118 if self.narrow else 80)

    @property
    def crest(self) -> Point:
        return self.frame.at(38, 37 if self.narrow else 41)

    @property
    def town(self) -> Box:
        return self.frame.part(8, 72, -8, 40) if self.narrow else self.frame.part(-322, 9, 246, 62)

    @property
    def score(self) -> Box:
        return Box.around(self.frame.at(-39, 37 if self.narrow else 41), 66)

    @property
    def land(self) -> Box:
        return self.frame.part(8, self.header.h, -8, -FOOTER)

    @property
    def footer(self) -> Box:
        return self.frame.part(12, -FOOTER + 3, -12, -3)

    @cached_property
    def survey(self) -> Survey:
        return survey(self.territory.rows, self.territory.terrains, round(self.land.w), round(self.land.h))

    def counter(self, name: str) -> Box:
        return self.town.inset(4, 0).columns(len(COUNTERS))[COUNTERS.index(name)]


@dataclass(frozen=True)
class Layout:
    actions: Box
    tower: Box
    tools: Box
    faction: Box
    log: Box
    prompt: Box
    strip: Box
    cards: dict[str, CardPlace]

    def action(self, name: str) -> Box:
        return self.actions.part(14, 58 + ACTIONS.index(name) * 73, -14, 66)

    def marker(self, action: str) -> Point:
        return self.action(action).at(-34, 33)

    def anchor(self, region: str) -> Point:
        """Where the meeples of a region stand."""
        place = self.cards[region[0]]
        return place.land.at(*place.survey.anchor[region[1]])

    def meeple_size(self, region: str) -> float:
        return 60 * max(0.8, self.cards[region[0]].survey.zoom)

    def slots(self, region: str, count: int) -> list[Point]:
        """Places for so many pieces in a region: side by side, and staggered if there are more than two."""
        (x, y), size = self.anchor(region), self.meeple_size(region)
        apart, stagger = (size * 0.82, 0.0) if count < 3 else (size * 1.45 / (count - 1), size * 0.16)
        return [(x + (n - (count - 1) / 2) * apart, y + stagger * (1 if n % 2 else -1)) for n in range(count)]


@lru_cache(maxsize=4)
def lay_out(whole: Box, cards: tuple[tuple[str, Territory], ...], nearest: int, prompt_height: int) -> Layout:
    """Seats go clockwise from `nearest`, at the bottom left."""
    table = Box.around(whole.centre, min(whole.w, LARGEST[0]), min(whole.h, LARGEST[1])).inset(MARGIN)
    left, right, middle = table.part(0, 0, COLUMN, 0), table.part(-COLUMN, 0, 0, 0), table.inset(COLUMN + GAP, 0)
    territories, field = dict(cards), middle.part(0, prompt_height + 14, 0, 0)
    seats = [card for card in territories if card != LOST]
    seats = seats[nearest - 1 :] + seats[: nearest - 1]
    if len(territories) == 2:
        height = min(field.h - STRIP, field.w * 0.56)
        row = Box.around(field.centre, field.w, height).moved(0, STRIP / 2)
        strip, rows = Box(row.x, row.y - STRIP, row.w, STRIP), [(row, seats)]
    else:
        top, bottom = field.rows(2, STRIP)
        near = seats if LOST in territories else [seats[0], seats[-1]] if len(seats) > 3 else seats[:1]
        far = [LOST] if LOST in territories else [seat for seat in seats if seat not in near]
        strip, rows = Box(top.x, top.bottom, top.w, STRIP), [(top, far), (bottom, near)]
    places = {
        card: CardPlace(Box(*map(round, frame)), territories[card])
        for row, names in rows
        for card, frame in zip(names, row.columns(len(names), GAP, widest=row.h * 1.55), strict=True)
    }
    return Layout(
        actions=left.part(0, 0, 0, 602),
        tower=left.part(0, 618, 0, 0),
        tools=right.part(0, 0, 0, 54),
        faction=right.part(0, 70, 0, 672),
        log=right.part(0, 758, 0, 0),
        prompt=middle.part(0, 0, 0, prompt_height),
        strip=strip,
        cards=dict(sorted(places.items())),
    )
