"""The ground on which a war is shown: its title, and what stands between the two sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tek.bots.coach import BidOdds, percent
from tek.client.war_hand import Hand
from tek.client.war_report import Report
from tek.client.wording import war_words
from tek.rules.model.events import HandRevealed
from tek.rules.model.moves import PEACE
from tek.rules.model.state import State, War
from tek.rules.phases import strength
from tek.ui.art.sprites import Swaps
from tek.ui.kit import ornaments, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP, SMALL_GAP, THICK_LINE, TIGHT_PADDING, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import BRASS, CREAM, GOLD, RED, SAND
from tek.words.icons import icons
from tek.words.narration import Narrator

SIZE = (1760, 1020)
CORNER_RADIUS = 20
TABLE_DIMMING = 0.66

TITLE_DOWN = 62
TITLE_SIZE = (760, 76)
TITLE = TextStyle(42, "title", CREAM).centred()
STAKES_DOWN = 132
STAKES_SIZE = (1240, 32)
STAKES = styles.BODY.coloured(CREAM).centred()

# The two cards
CARDS_TOP = 160
CARDS_MARGIN = 260
CARD_WIDTH = 490
CARD_HEIGHT = 690

# The column between them
MIDDLE_WIDTH = 230
EMBLEM_ROOM = 160
EMBLEM_SIZE = 150
TIES_HEIGHT = 64
REMINDER_HEIGHT = 120
TERMS = styles.SMALL_BODY.centred()
TALLY_TOP = 180
TALLY_HEIGHT = 90
TALLY = TextStyle(72, "bold", GOLD).centred()

# Suggested bids
ADVICE_TOP = 232
ADVICE_TITLE_HEIGHT = 30
MOST_SUGGESTIONS = 4
SUGGESTION_GAP = 10
BID_HEIGHT = 34
BID_GAP = 2
BID = styles.NUMBER.sized(26)

# The colours of each side's flags and tents in the illustration: main, shaded, darkest.
_CAMPS = (("#3468b8", "#274c8d", "#14224c"), ("#b8342a", "#8b2621", "#481014"))


def camp_colours(ui: Canvas, war: War) -> Swaps:
    """What turns the illustration's two camps into those of the war's sides."""
    swaps = []
    for (main, shaded, darkest), seat in zip(_CAMPS, (war.attacker, war.defender), strict=True):
        livery = ui.liveries[seat]
        swaps += [(main, livery.main), (shaded, livery.main), (darkest, livery.dark)]
    return tuple(swaps)


@dataclass
class Battlefield:
    """The picture behind a war, and the words on it that belong to neither side."""

    ui: Canvas
    narrator: Narrator
    state: State  # as it was before the bids
    war: War

    def say(self, key: str, /, **values: object) -> str:
        return self.narrator.language.say(key, **values)

    @property
    def box(self) -> Box:
        return self.ui.stage.centred(*SIZE)

    @property
    def sides(self) -> dict[int, Box]:
        """Where each seat's card lies, the attacker's first."""
        return {
            self.war.attacker: self._cards_row.take_left(CARD_WIDTH),
            self.war.defender: self._cards_row.take_right(CARD_WIDTH),
        }

    @property
    def _cards_row(self) -> Box:
        return self.box.inset(CARDS_MARGIN, 0).drop_top(CARDS_TOP).take_top(CARD_HEIGHT)

    @property
    def _middle(self) -> Box:
        return self._cards_row.centred(width=MIDDLE_WIDTH)

    def draw(self) -> None:
        ui = self.ui
        ui.dim(TABLE_DIMMING)
        ornaments.illustration(ui, "battlefield", self.box, CORNER_RADIUS, camp_colours(ui, self.war))
        ui.panel(self.box, CORNER_RADIUS, "none", BRASS, THICK_LINE)

        title = war_words.title(self.narrator, self.state, self.war)
        ribbon = Box.around(self.box.from_top(TITLE_DOWN), *TITLE_SIZE)
        ornaments.ribbon(ui, ribbon, RED)
        ui.text(title, ribbon.inset(SECTION_GAP, GAP), TITLE)

    def emblem(self, name: str) -> None:
        self.ui.icon(name, self._middle.take_top(EMBLEM_ROOM).centre, EMBLEM_SIZE)

    def terms(self, advised: bool) -> None:
        """What is at stake, while there are bids to make."""
        ui = self.ui
        stakes = war_words.stakes(self.narrator, self.state, self.war)
        ui.text(stakes, Box.around(self.box.from_top(STAKES_DOWN), *STAKES_SIZE), STAKES)

        tie_winner = self.narrator.name(strength.tie_winner(self.state, self.war))
        ties = self._middle.drop_top(EMBLEM_ROOM).take_top(TIES_HEIGHT)
        ui.text(self.say("war.ties", name=tie_winner), ties, TERMS.coloured(SAND))
        if not advised:
            ui.text(self.say("war.both_pay"), ties.below(REMINDER_HEIGHT, WIDE_GAP), TERMS.coloured(GOLD), top=True)

    def advice(self, hand: Hand, bids: Sequence[BidOdds]) -> None:
        title, rest = self._middle.drop_top(ADVICE_TOP).split_top(ADVICE_TITLE_HEIGHT, TIGHT_PADDING)
        self.ui.text(self.say("war.suggested"), title, TERMS.coloured(GOLD).bold())
        for index, (odds, cell) in enumerate(zip(bids, rest.rows(MOST_SUGGESTIONS, SUGGESTION_GAP), strict=False)):
            spot = Spot(f"odds.{index}", cell, partial(hand.become, odds.move), tip=self.say("war.suggested_tip"))
            widgets.tile(self.ui, spot, chosen=odds.move == hand.move)
            self._describe_bid(odds, cell.inset(SMALL_GAP, TIGHT_PADDING))

    def _describe_bid(self, odds: BidOdds, box: Box) -> None:
        bid = odds.move
        label = icons(bid.amounts) or self.say("war.peace" if bid == PEACE else "war.empty_hand")
        chances = self.say(f"war.odds.{bid.verb}", wins=percent(odds.wins), share=percent(odds.share))
        label_line, chances_room = box.split_top(BID_HEIGHT, BID_GAP)
        self.ui.text(label, label_line, BID)
        self.ui.text(chances, chances_room, styles.SMALL_DETAIL.centred())

    def tally(self, report: Report) -> None:
        """Both strengths, unless either side offered peace."""
        if all(isinstance(reveal, HandRevealed) for reveal in report.reveals.values()):
            score = " : ".join(str(report.strength(seat)) for seat in self.sides)
            self.ui.text(score, self._middle.drop_top(TALLY_TOP).take_top(TALLY_HEIGHT), TALLY)
