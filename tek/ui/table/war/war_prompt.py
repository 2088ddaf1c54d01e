"""What the prompt says, and offers, at each stage of a war."""

from dataclasses import dataclass
from functools import partial

import pygame

from tek.bots.coach import say_reason
from tek.client.client import Client
from tek.client.war_flow import WarFlow, WarStage
from tek.client.war_hand import Hand
from tek.client.war_report import boost_on_offer
from tek.client.wording import war_words
from tek.rules.model.moves import BOOST, PASS
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import GREEN
from tek.ui.table.prompt import commentary
from tek.ui.table.prompt.bar import Button, Prompt
from tek.words.icons import icons
from tek.words.narration import Narrator, reason


@dataclass
class WarPrompter:
    """Words the prompt of a war's scene."""

    narrator: Narrator
    client: Client
    flow: WarFlow
    peek: Command  # look at the table
    close: Command
    is_first_war: bool

    def prompt(self) -> Prompt:
        match self.flow.stage:
            case WarStage.SUSPENSE:
                return Prompt(self._say("war.suspense"), icon="envelope")
            case WarStage.BOOSTING:
                return self._boosting()
            case WarStage.OUTCOME | WarStage.CLOSED:
                return self._outcome()
            case _:
                return self._bidding()

    def _say(self, key: str, /, **values: object) -> str:
        return self.narrator.language.say(key, **values)

    # ---- Before the reveal

    def _bidding(self) -> Prompt:
        if note := self.client.status.note:
            return commentary.guide_note(self.narrator.language, note, self.client.read_note, self._bidding_buttons())
        if self.flow.stage is WarStage.PARLEY:
            return Prompt(self._say("war.parley"), icon="horn", buttons=self._bidding_buttons())
        if self.flow.hand:
            return self._picking(self.flow.hand)
        name = self.narrator.language.join(map(self.narrator.name, self.client.status.waiting))
        return Prompt(self._say("prompt.bidding", name=name), icon="envelope")

    def _picking(self, hand: Hand) -> Prompt:
        buttons = self._bidding_buttons()
        if hint := self.flow.hint:
            reasons = [say_reason(self.narrator, each) for each in hint.reasons]
            return Prompt(self.narrator.language.sentences(reasons), icon="glyph-hint", buttons=buttons)
        if self.client.hint_asked:
            words = self._say("hint.thinking")
        else:
            words = war_words.picking(self.narrator, self.flow.before, self.flow.war, hand)
        if self.is_first_war and not hand.peace:
            words = self.narrator.language.sentences([self._say("explain.war"), words])
        title = self._say("war.your_bid", name=self.narrator.name(hand.seat))
        return Prompt(words, title, hand.seat, buttons=buttons)

    def _bidding_buttons(self) -> list[Button]:
        flow = self.flow
        buttons = []
        if flow.people:
            buttons.append(Button("peek", self._say("war.peek"), self.peek))
        if flow.stage is WarStage.PARLEY:
            buttons.append(Button("begin", self._say("war.begin"), flow.end_parley, GREEN, first=True))
        if flow.hand:
            refusal = self._why_no_seal(flow.hand)
            label = self._say("war.seal_peace" if flow.hand.peace else "war.seal")
            tip = self._say("war.seal_tip")
            buttons.append(Button("seal", label, flow.seal, GREEN, tip, refusal, first=True, keys=(pygame.K_s,)))
        return buttons

    def _why_no_seal(self, hand: Hand) -> str:
        if self.client.status.listening:
            return self._say("war.listening")
        refusal = hand.refusal_to_seal()
        return reason(self.narrator.language, refusal) if refusal else ""

    # ---- After it

    def _boosting(self) -> Prompt:
        state = self.client.view.state
        seat = state.step.seat
        name = self.narrator.name(seat)
        if not self.client.question:
            return Prompt(self._say("prompt.thinking", name=name), seat=seat)
        boost = boost_on_offer(state)
        answer = partial(self.client.answer, seat)
        label = self._say("war.boost", amounts=icons(boost.paid))
        buttons = [  # both come first, so that neither is pressed by a key that was meant to skip the reveal
            Button("boost", label, partial(answer, [BOOST]), GREEN, first=True),
            Button("pass", self._say("war.concede"), partial(answer, [PASS]), first=True),
        ]
        words = self._say("war.boost_words", amounts=self.narrator.language.amounts(boost.paid), number=boost.strength)
        return Prompt(words, name, seat, buttons=buttons, buttons_first=True)

    def _outcome(self) -> Prompt:
        report = self.flow.report
        verdict = report.outcome[0]
        words = war_words.aftermath(self.narrator, report)
        go_on = Button("continue", self._say("button.continue"), self.close, GREEN, first=True)
        return Prompt(words, self.narrator.event(verdict), verdict.seat, buttons=[go_on])
