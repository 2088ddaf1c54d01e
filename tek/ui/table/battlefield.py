"""The ground on which a war is shown: its title, and what stands between the two sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tek.bots.coach import BidOdds
from tek.play.war_hand import Hand
from tek.play.war_report import Report
from tek.rules.model.moves import PEACE
from tek.rules.model.state import State, War
from tek.rules.phases import strength
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BRASS, CREAM, GOLD, INK, LIVERIES, RED, SAND
from tek.ui.table import pieces
from tek.words.narration import Narrator

# The colours of each side's flags and tents in the illustration: main, shaded, darkest.
_CAMPS = (("#3468b8", "#274c8d", "#14224c"), ("#b8342a", "#8b2621", "#481014"))


@dataclass
class Battlefield:
    ui: Canvas
    narrator: Narrator
    state: State  # as it was before the bids
    war: War

    @property
    def box(self) -> Box:
        return Box.around(self.ui.stage.centre, 1760, 1020)

    @property
    def sides(self) -> dict[int, Box]:
        return {
            self.war.attacker: self.box.part(260, 160, 490, 690),
            self.war.defender: self.box.part(-750, 160, 490, 690),
        }

    @property
    def _middle(self) -> Box:
        return Box.around(self.box.at(self.box.w / 2, 505), 230, 690)

    def draw(self) -> None:
        ui, say, region = self.ui, self.narrator.language.say, self.war.regions[0]
        liveries = [LIVERIES[seat] for seat in self.sides]
        colours = [colour for livery in liveries for colour in (livery.main, livery.main, livery.dark)]
        ui.dim(0.66)
        ornaments.illustration(ui, "battlefield", self.box, 20, tuple(zip(sum(_CAMPS, ()), colours, strict=True)))
        ui.panel(self.box, 20, "none", BRASS, 3)
        band, terrain = Box.around(self.box.at(self.box.w / 2, 62), 760, 76), self.state.board.regions[region].terrain
        ornaments.ribbon(ui, band, RED)
        title = say(f"war.title.{self.war.kind}", region=region, terrain=say(f"terrain.{terrain}"))
        ui.text(title, band.inset(24, 12), 42, CREAM, "title", CENTRE)

    def emblem(self, name: str) -> None:
        self.ui.icon(name, self._middle.at(self._middle.w / 2, 80), 150)

    def terms(self, advised: bool) -> None:
        """What is at stake, while there are bids to make."""
        ui, language, war = self.ui, self.narrator.language, self.war
        stakes = [language.say(f"war.stakes.{war.kind}", regions=language.join(war.regions))]
        stakes += [language.say("war.stakes.retreat")] * self.state.rules.retreat
        ui.text(
            language.sentences(stakes), Box.around(self.box.at(self.box.w / 2, 132), 1240, 32), 24, CREAM, align=CENTRE
        )
        ties = language.say("war.ties", name=self.narrator.name(strength.tie_winner(self.state, war)))
        ui.text(ties, self._middle.part(0, 160, 0, 64), 23, SAND, align=CENTRE)
        if not advised:
            ui.text(language.say("war.both_pay"), self._middle.part(0, 240, 0, 120), 23, GOLD, align=CENTRE, top=True)

    def advice(self, hand: Hand, bids: Sequence[BidOdds]) -> None:
        ui, say = self.ui, self.narrator.language.say
        ui.text(say("war.suggested"), self._middle.part(0, 232, 0, 30), 23, GOLD, "bold", CENTRE)
        for n, (odds, cell) in enumerate(zip(bids, self._middle.part(0, 268, 0, 0).rows(4, 10), strict=False)):
            spot = Spot(f"odds.{n}", cell, partial(hand.become, odds.move), tip=say("war.suggested_tip"))
            widgets.tile(ui, spot, odds.move == hand.move)
            label = pieces.icons(odds.move.amounts) or say("war.peace" if odds.move == PEACE else "war.empty_hand")
            chances = say(f"war.odds.{odds.move.verb}", wins=round(100 * odds.wins), share=round(100 * odds.share))
            ui.text(label, cell.part(8, 6, -8, 34), 26, INK, "bold", CENTRE)
            ui.text(chances, cell.part(8, 42, -8, -6), 20, INK, align=CENTRE)

    def tally(self, report: Report) -> None:
        if all(reveal.name != "peace" for reveal in report.reveals.values()):
            score = " : ".join(str(report.strength(seat)) for seat in self.sides)
            self.ui.text(score, self._middle.part(0, 180, 0, 90), 72, GOLD, "bold", CENTRE)
