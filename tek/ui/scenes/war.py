"""A war: the talk, the sealed bids and the reveal."""

import math
from functools import partial

import pygame

from tek.bots.coach import say_reason
from tek.play.match import Match
from tek.play.seats import is_person
from tek.play.war_hand import Hand
from tek.play.war_report import Report, boost_on_offer
from tek.rules.model.moves import BOOST, PASS, Move
from tek.rules.phases.war import current
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.theme import GREEN
from tek.ui.scenes import lessons
from tek.ui.scenes.curtain import CurtainScene
from tek.ui.scenes.dialog import AppScene
from tek.ui.scenes.pause import PauseScene
from tek.ui.table import pieces, pointers, prompt, tableau, toolbar
from tek.ui.table.battlefield import Battlefield
from tek.ui.table.prompt import Button, Prompt
from tek.ui.table.toolbar import Tool
from tek.ui.table.war_card import WarCard
from tek.words.narration import reason

SUSPENSE, BOTS_LINGER = 1.3, 3.0  # seconds, at the normal pace


class WarScene(AppScene):
    overlay = True

    def __init__(self, app: AppContext, match: Match) -> None:
        super().__init__(app)
        game = match.game
        self.match, self.before, self.war = match, game.state.copy(), current(game.state)
        self.sides = self.war.attacker, self.war.defender
        self.people = [seat for seat in self.sides if is_person(game, seat)]
        self.promises = {seat: game.promises(seat) for seat in self.sides}
        self.report = Report.of(game)
        self.hand: Hand | None = None
        self.held: Move | None = None  # the defender's bid, while it waits for the attacker's or for both to look
        self.parley = len(self.people) == 2 and self.war.peace and not self.war.bids
        self.peeking = self.listening = self.suspense = self.hinted = False
        self._clock, self._seen = 0.0, match.changes

    # ---- Time

    def update(self, seconds: float) -> bool:
        match, was = self.match, (self.listening, self.hinted, self.hand, self.suspense)
        self._clock += seconds
        changed = self._catch_up()
        if not self.report.reveals:
            self._bid(seconds)
        elif self.suspense:
            if self._clock >= SUSPENSE * self.app.pace:
                self._reveal()
        elif not self.report.outcome:
            match.advance(seconds, self.app.pace)
        elif not self.people and self._clock >= BOTS_LINGER * self.app.pace:
            self.close()
        if self.hand and match.hint and not self.hinted:
            self.hand.become(match.hint.move)
            self.app.audio.play("hint")
        self.hinted = match.hint is not None
        changed |= was != (self.listening, self.hinted, self.hand, self.suspense)
        return self._catch_up() or self.suspense or changed

    def _bid(self, seconds: float) -> None:
        match = self.match
        match.event_player.skip()
        self.listening, seat = match.talk(), self._bidder()
        if self.hand or self.parley:
            return
        if seat and len(self.people) == 2:
            self._curtain(seat)
        elif seat:
            self._deal_hand(seat)
        elif self.held and match.game.to_move == self.war.defender:
            self._curtain(None) if len(self.people) == 2 else match.play([self.held])
        elif not self.listening:
            match.advance(seconds, self.app.pace)

    def _bidder(self) -> int | None:
        if self.held:
            return None
        if self.match.teacher:
            return self.match.decider
        return next((seat for seat in self.people if seat not in self.report.sealed), None)

    def _catch_up(self) -> bool:
        if self._seen == self.match.changes:
            return False
        was, self.report, self._seen = self.report, Report.of(self.match.game), self.match.changes
        if self.report.reveals and not was.reveals:
            self.suspense, self._clock = True, 0
            self.app.audio.play("drumroll" if self.app.pace else "")
        elif len(self.report.sealed) > len(was.sealed) or self.report.boosts != was.boosts:
            self.app.audio.play("reveal" if self.report.boosts else "seal")
        return True

    def _reveal(self) -> None:
        self.suspense, self._clock = False, 0
        self.app.audio.play("reveal")
        self.app.stage.refocus()

    def skip(self) -> bool:
        if hurried := self.suspense:
            self._reveal()
        return hurried

    def back(self) -> None:
        if self.peeking:
            self.peeking = False
        elif self.report.outcome and not self.suspense:
            self.close()
        else:
            self.match.interrupt()
            self.app.stage.push(PauseScene(self.app, self.match))

    # ---- Commands

    def _curtain(self, seat: int | None) -> None:
        """With no seat, both look again."""
        lift = partial(self._deal_hand, seat) if seat else partial(self.match.play, [self.held] if self.held else [])
        self.app.stage.push(CurtainScene(self.app, self.match.game, seat, lift))

    def _deal_hand(self, seat: int) -> None:
        teacher = self.match.teacher
        self.hand = Hand(self.match.game.state, seat, teacher.move if teacher else None)
        self.app.stage.refocus()

    def _seal(self, hand: Hand) -> None:
        self.hand = None
        self.match.interrupt()
        if hand.seat == self.war.attacker:
            self.match.play([hand.move])
        else:
            self.held = hand.move
            self.app.audio.play("seal")

    def _undo(self) -> None:
        self.match.undo()
        self.close()

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        match, report, hint = self.match, self.report, self.match.hint
        if self.peeking:
            box = tableau.layout_for(ui, match.game, prompt.height(match.teacher is not None)).prompt
            back = Button("peek", self.say("war.return"), self.back, GREEN, first=True)
            prompt.draw(ui, box, Prompt(self.say("war.peeking"), icon="swords", buttons=[back]))
            return
        field = Battlefield(ui, self.app.narrator(match.game), self.before, self.war)
        field.draw()
        field.emblem("peace" if report.allied and not self.suspense else "swords")
        for seat, box in field.sides.items():
            self._side(ui, seat, box)
        if not report.reveals:
            field.terms(advised=hint is not None)
        elif not self.suspense:
            field.tally(report)
        if self.hand and hint:
            field.advice(self.hand, hint.bids)
        prompt.draw(
            ui, Box.around(field.box.at(field.box.w / 2, -84), 1400, 132 if match.teacher else 104), self._prompt()
        )
        self._tools(ui, field.box.part(-210, 20, 190, 54))
        self._point(ui)

    def _point(self, ui: Canvas) -> None:
        teacher = self.match.teacher
        if teacher and teacher.caller:
            ui.goal = f"call.{teacher.caller}"
        elif self.hand and self.hand.wanted:
            ui.goal = pointers.next_click_in_war(self.hand, self.hand.wanted)
        elif self.hinted:
            ui.goal = "seal"
        pointers.draw(ui, [ui.goal])

    def _side(self, ui: Canvas, seat: int, box: Box) -> None:
        report = self.report
        card = WarCard(ui, self.app.narrator(self.match.game), self.before, self.war, report, seat, box)
        card.frame(self.app.library.crests, report.winner == seat and not self.suspense)
        card.talk(self.promises[seat], partial(self.match.call_for_peace, seat) if self._may_call(seat) else None)
        if self.suspense:
            card.sealed(0 if self.app.settings.reduced_motion else 9 * self._clock * math.sin(40 * self._clock + seat))
        elif report.reveals:
            card.revealed()
        else:
            card.forces(self.hand if self.hand and self.hand.seat == seat else None)

    def _tools(self, ui: Canvas, box: Box) -> None:
        match, hand = self.match, self.hand
        if self.report.reveals or not self.people:
            return
        in_lesson = self.say("table.not_in_lesson") if match.teacher else ""
        no_undo = "undo.sealed" if self.held else match.session.why_no_undo()
        no_hint = "" if hand and not self.listening else self.say("table.wait")
        tools = (
            Tool("undo", self._undo, pygame.K_z, in_lesson or (no_undo and self.say(no_undo))),
            Tool("hint", partial(match.ask_for_hint, hand.seat if hand else 0), pygame.K_h, in_lesson or no_hint),
            Tool("menu", self.back, pygame.K_F10),
        )
        toolbar.draw(ui, self.app.language, box, tools)

    def _prompt(self) -> Prompt:
        match, narrator, hand = self.match, self.app.narrator(self.match.game), self.hand
        if self.report.reveals:
            return self._aftermath()
        buttons = [Button("peek", self.say("war.peek"), partial(setattr, self, "peeking", True))] if self.people else []
        if hand:
            refusal = hand.refusal_to_seal()
            why = self.say("war.listening") if self.listening else reason(narrator.language, refusal) if refusal else ""
            buttons.append(
                Button("seal", self.say("war.seal"), partial(self._seal, hand), GREEN, refusal=why, first=True)
            )
        if match.teacher and match.teacher.beat.say:
            return lessons.teaching(self.app, match, buttons)
        if self.parley:
            begin = Button("begin", self.say("war.begin"), partial(setattr, self, "parley", False), GREEN, first=True)
            return Prompt(self.say("war.parley"), icon="horn", buttons=[*buttons, begin])
        if hand is None:
            return Prompt(self.say("prompt.bidding", name=narrator.name(match.game.state.step.seat)), icon="envelope")
        if hint := match.hint:
            return Prompt(
                narrator.language.sentences(say_reason(narrator, each) for each in hint.reasons),
                icon="glyph-hint",
                buttons=buttons,
            )
        words = self.say("hint.thinking" if match.hint_asked else "war.pick_or_peace" if self.war.peace else "war.pick")
        return Prompt(words, self.say("war.your_bid", name=narrator.name(hand.seat)), hand.seat, buttons=buttons)

    def _may_call(self, seat: int) -> bool:
        """Two people talk before either bids. Against a bot, a person may talk while picking a hand."""
        if self.match.teacher:
            return seat == self.match.teacher.caller
        talking = self.parley or (self.hand is not None and len(self.people) == 1)
        return talking and seat in self.people and self.match.game.may_call(seat)

    def _aftermath(self) -> Prompt:
        match, narrator, outcome = self.match, self.app.narrator(self.match.game), self.report.outcome
        if self.suspense:
            return Prompt(self.say("war.suspense"), icon="envelope")
        if outcome:
            after = narrator.language.sentences(narrator.event(event) for event in outcome[1:])
            usual = self.say("war.allied" if self.report.allied else "war.may_retreat")
            go_on = Button("continue", self.say("button.continue"), self.close, GREEN, first=True)
            return Prompt(after or usual, narrator.event(outcome[0]), outcome[0].seat, buttons=[go_on])
        seat, boost = match.game.state.step.seat, boost_on_offer(match.game.state)
        if not match.decider:
            return Prompt(self.say("prompt.thinking", name=narrator.name(seat)), seat=seat)
        buttons = [
            Button(
                "boost",
                self.say("war.boost", amounts=pieces.icons(boost.amounts)),
                partial(match.play, [BOOST]),
                GREEN,
                first=True,
            ),
            Button("pass", self.say("war.concede"), partial(match.play, [PASS])),
        ]
        words = self.say("war.boost_words", amounts=narrator.language.amounts(boost.amounts), number=boost.number)
        return Prompt(words, narrator.name(seat), seat, buttons=buttons)
