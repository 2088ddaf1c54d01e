"""One side of a war: what it could field, the hand that it is picking, or the hand that it has shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tek.play.war_hand import Hand
from tek.play.war_report import Report
from tek.rules.abilities.counts import Context
from tek.rules.model.board import LOST
from tek.rules.model.events import Part
from tek.rules.model.resources import INDEX, RESOURCES
from tek.rules.model.state import State, War
from tek.rules.phases import strength
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, RIGHT, Canvas
from tek.ui.kit.fonts import ICONS
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import CREAM, DARK, EDGE, FADED, GOLD, INK, LIVERIES, MAGIC, TEAL
from tek.ui.table import pieces
from tek.words.narration import Narrator, plain, reason

_WAR_HOOKS = ("Worth", "Strength", "WinTies", "Boost", "Retreat", "win", "lose")


@dataclass
class WarCard:
    ui: Canvas
    narrator: Narrator
    state: State  # as it was before the bids
    war: War
    report: Report
    seat: int
    box: Box

    def say(self, key: str, /, **values: object) -> str:
        return self.narrator.language.say(key, **values)

    @property
    def side(self) -> Context:
        return strength.side(self.state, self.war, self.seat)

    def frame(self, crests: Mapping[str, bytes], crowned: bool) -> None:
        ui, livery, head, faction = self.ui, LIVERIES[self.seat], self.box.part(10, 10, -10, 80), self.side.me.faction
        if crowned:
            ui.glow(self.box.inset(-10), GOLD, 1, 16)
        ornaments.card(ui, self.box)
        ui.panel(head, 11, livery.frame, EDGE, 1.5)
        pieces.crest(ui, crests, faction.id, head.at(42, 41), 70)
        ui.text(self.narrator.name(self.seat), head.part(84, 8, -76, 36), 30, livery.ink, "title", may_cut=True)
        role = "war.attacker" if self.seat == self.war.attacker else "war.defender"
        ui.text(
            self.say(role, faction=plain(self.narrator.language.faction(faction))),
            head.part(84, 46, -76, 26),
            22,
            livery.ink,
            may_cut=True,
        )
        pieces.meeple(ui, self.seat, head.at(-42, 40), 60)
        if crowned:
            ui.icon("crown", head.at(-43, 0), 50)

    def talk(self, promises: Sequence[bool], call: Command | None) -> None:
        """The call for peace that was made, or the button to make one."""
        ui, box = self.ui, self.box.part(14, 97, -14, 40)
        record = self.say("war.record", kept=sum(promises), number=len(promises)) if promises else ""
        if self.seat in self.report.callers:
            ui.panel(box, 19, TEAL, EDGE, 1.5)
            ui.icon("horn", box.at(26, 19), 32)
            ui.text(f"{self.say('war.calls')}  {record}".strip(), box.part(46, 5, -14, -5), 22, CREAM, "bold", CENTRE)
        elif call:
            spot = Spot(f"call.{self.seat}", box.part(30, 0, -30, -3), call, tip=self.say("war.call_tip"))
            widgets.button(ui, spot, self.say("war.call"), "horn", size=21)
        elif record and self.war.peace:
            ui.text(record, box, 21, FADED, align=CENTRE)

    # ---- Before the reveal

    def forces(self, hand: Hand | None) -> None:
        """With a hand, its steppers and its strength. Without, only what anyone may know."""
        rows = self.box.part(14, 144, -14, 192).rows(3, 6)
        for resource, row in zip(RESOURCES, rows, strict=True):
            self._resource(resource, row, hand)
        notes = self.box.part(14, 344, -14, -96)
        if hand is None:
            self._abilities(notes)
            self._total(self.say("war.utmost"), str(strength.utmost(self.side)), self.seat in self.report.sealed)
            return
        force = strength.force(self.side, hand.amounts)
        if self.war.peace:
            self._peace(hand, notes.part(0, 0, 0, 54))
            notes = notes.part(0, 62, 0, 0)
        if hand.peace:
            self.ui.text(
                self.say("war.truce_note" if LOST in self.state.board.cards else "war.peace_note"),
                notes.inset(8, 0),
                22,
                INK,
                align=CENTRE,
            )
        else:
            self._parts(force.parts, notes, 22)
        self._total(self.say("war.strength"), self.say("war.peace") if hand.peace else str(force.strength))

    def _resource(self, resource: str, box: Box, hand: Hand | None) -> None:
        ui, index = self.ui, INDEX[resource]
        held, worth = self.side.me.town[index], strength.worths(self.side)[index]
        ornaments.well(ui, box)
        ui.icon(resource, box.at(32, box.h / 2), 44, alpha=1 if worth else 0.5)
        ui.text(self.say(f"amount.{resource}", number=held), box.part(62, 4, 190, 28), 24, INK, "bold")
        ui.text(self.say("war.worth" if worth else "war.worthless", number=worth), box.part(62, 32, 190, 24), 20, FADED)
        if hand:
            refusal = hand.refusal_to_add(resource)
            refusals = (
                "" if hand.amounts[index] else self.say("tray.none"),
                reason(self.narrator.language, refusal) if refusal else "",
            )
            widgets.stepper(
                ui,
                resource,
                box.part(-186, 4, -8, 48),
                str(hand.amounts[index]),
                partial(hand.step, resource),
                refusals,
            )
            ui.spots[-1].first = True

    def _peace(self, hand: Hand, box: Box) -> None:
        widgets.tile(self.ui, Spot("peace", box, hand.toggle_peace, tip=self.say("war.peace_tip")), hand.peace)
        self.ui.icon("peace", box.at(34, 27), 42)
        self.ui.text(self.say("war.offer_peace"), box.part(62, 8, -56, -8), 24, INK, "bold", CENTRE)
        if hand.peace:
            self.ui.icon("glyph-check", box.at(-30, 27), 30, INK)

    def _abilities(self, box: Box) -> None:
        powers, cards = self.side.me.powers, {seat.faction.id: seat.faction for seat in self.state.seats}
        known = sorted({(power.faction, power.level) for hook in _WAR_HOOKS for power in powers.get(hook, ())})
        if not known:
            self.ui.text(self.say("war.no_abilities"), box, 21, FADED, align=CENTRE)
        for (faction, level), row in zip(known, box.rows(len(known), 2, 56), strict=True):
            words = plain(self.narrator.language.ability(cards[faction], level))
            self.ui.spot(Spot(f"power.{self.seat}.{faction}.{level}", row, tip=words))
            self.ui.disc(row.at(20, row.h / 2), 14, MAGIC, CREAM)
            self.ui.text(str(level), Box.around(row.at(20, row.h / 2), 20), 19, "#ffffff", "bold", CENTRE)
            self.ui.text(words, row.part(44, 0, -4, 0), 21, INK, may_cut=len(known) > 4)

    def _parts(self, parts: Sequence[Part], box: Box, size: float) -> None:
        for part, row in zip(parts, box.rows(len(parts), 0, size * 1.5), strict=True):
            label = f"{ICONS.get(part.source, ICONS['magic'] * (part.source == 'ability'))} {self.narrator.part(part)}"
            self.ui.text(label.strip(), row.part(12, 0, -80, 0), size, INK, may_cut=part.source == "ability")
            self.ui.text(f"{part.value:+}", row.part(-76, 0, -14, 0), size, INK, "bold", RIGHT)

    def _total(self, label: str, value: str, sealed: bool = False) -> None:
        ui, box = self.ui, self.box.part(14, -88, -14, -14)
        ui.panel(box, 11, DARK, EDGE, 1.5)
        ui.icon("envelope" if sealed else "swords" if self.seat == self.war.attacker else "shield", box.at(40, 37), 54)
        ui.text(label, box.part(78, 8, -140, -8), 24, CREAM)
        ui.text(value, box.part(-136, 10, -18, -10), 52 if value.isdigit() else 34, GOLD, "bold", RIGHT)

    # ---- The reveal

    def sealed(self, shake: float) -> None:
        self.ui.icon("envelope", self.box.moved(shake, 20).centre, 260)
        self._total(self.say("war.strength"), "?")

    def revealed(self) -> None:
        ui, reveal, boost = self.ui, self.report.reveals[self.seat], self.report.boosts.get(self.seat)
        heap = self.box.part(24, 150, -24, 190)
        if reveal.name == "peace":
            ui.icon("peace", heap.moved(0, 60).centre, 230)
            ui.text(self.say("war.offers_peace"), self.box.part(14, 440, -14, 50), 32, INK, "title", CENTRE)
            self._total(self.say("war.strength"), self.say("war.peace"))
            return
        kinds = [(name, amount) for name, amount in zip(RESOURCES, reveal.amounts, strict=True) if amount]
        for (name, amount), row in zip(kinds, heap.rows(len(kinds)), strict=True):
            size = min(84, row.h - 4)
            for cell in row.inset(size / 3, 0).columns(amount, widest=size):
                ui.icon(name, cell.centre, size)
        if not kinds:
            ui.text(self.say("war.empty_hand"), heap, 32, FADED, "title", CENTRE)
        parts = list(reveal.parts)
        if boost:
            parts.append(Part("boost", boost.number - reveal.number))
        self._parts(parts, self.box.part(14, 352, -14, -96), 27)
        self._total(self.say("war.strength"), str(self.report.strength(self.seat)))
