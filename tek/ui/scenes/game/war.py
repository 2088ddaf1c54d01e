"""A war: the talk, the sealed bids and the reveal."""

import math
from functools import partial

import pygame

from tek.client.client import Client
from tek.client.first_times import FirstTimes
from tek.client.war_flow import CURTAINED, REVEALED, WarFlow, WarStage
from tek.ui.context import AppContext
from tek.ui.kit import keys, measures
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.game.curtain import CurtainScene
from tek.ui.scenes.game.pause import PauseScene, ask_to_save
from tek.ui.scenes.game.peek import PeekScene
from tek.ui.scenes.game.rated import ask_to_undo, unless_rated
from tek.ui.scenes.together import presence
from tek.ui.table import countdown
from tek.ui.table.prompt import bar, pointers, toolbar
from tek.ui.table.prompt.bar import Button, Prompt
from tek.ui.table.prompt.toolbar import Tool
from tek.ui.table.speech import Speakers
from tek.ui.table.war import war_forces, war_reveal
from tek.ui.table.war.battlefield import Battlefield
from tek.ui.table.war.war_card import WarCard
from tek.ui.table.war.war_prompt import WarPrompter
from tek.words.narration import Narrator

PROMPT_WIDTH = 1400
PROMPT_HEIGHT = 104
NOTE_HEIGHT = 132
PROMPT_RISE = 84  # from the foot of the battlefield to the middle of the prompt
TOOLS_WIDTH = 190
TOOLS_HEIGHT = 54
TREMBLE_GROWTH = 9  # units a second
TREMBLE_SPEED = 40  # radians a second


class WarScene(AppScene):
    """Draws the stage that a `WarFlow` has reached, over the table."""

    overlay = True

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client
        self.flow = WarFlow(client, lambda: app.company.in_the_room(client.view))
        self._speakers = Speakers(app)
        self._focused_at = self._offer()
        is_own_war = bool(self.flow.people) and client.mode.is_stored
        self._is_first_war = is_own_war and FirstTimes(app.progress).is_first("war")
        self._clock: int | None = None

    # ---- Time

    def update(self, seconds: float) -> bool:
        flow = self.flow
        before = self._appearance()
        flow.update(seconds, self.app.pace)
        if self._offer() != self._focused_at:
            self._focused_at = self._offer()
            self.app.stage.refocus()
        if flow.stage is WarStage.CLOSED:
            self.close()
        elif flow.stage in CURTAINED:
            self.app.stage.push(CurtainScene(self.app, self.client, flow, self.back))
        self._clock = countdown.reading(self.client.seconds_left)
        return flow.stage is WarStage.SUSPENSE or self._appearance() != before

    def _offer(self) -> object:
        """All that changes which button should have the focus. After a call for peace, it is the seal."""
        hand = self.flow.hand
        return self.flow.stage, hand is not None and hand.seat in self.flow.report.callers

    def _appearance(self) -> object:
        """All that can change the picture while nobody touches anything."""
        return self.flow.stage, self.flow.hint, self.flow.report, self.client.updates, self._clock

    # ---- Commands

    def skip(self) -> bool:
        if self.flow.stage is not WarStage.SUSPENSE:
            return False
        self.flow.reveal()
        return True

    def save(self) -> None:
        ask_to_save(self.app, self.client)

    def back(self) -> None:
        if self.flow.stage is WarStage.OUTCOME:
            self.close()
        else:
            self.client.interrupt()
            self.app.stage.push(PauseScene(self.app, self.client))

    def _peek(self) -> None:
        viewer = self.flow.hand.seat if self.flow.hand else (self.flow.people or self.flow.sides)[0]
        self.app.stage.push(PeekScene(self.app, self.client, viewer))

    def _undo(self) -> None:
        self.client.undo()
        self.close()

    def _ask_for_hint(self) -> None:
        unless_rated(self.app, self.client.view.about, "rated.no_hints", self._fetch_hint)

    def _fetch_hint(self) -> None:
        if self.flow.hand:
            self.client.ask_for_hint(self.flow.hand.seat)

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        flow = self.flow
        narrator = self.app.narrator(self.client.view)
        field = Battlefield(ui, narrator, flow.before, flow.war)
        field.draw()
        field.emblem("peace" if flow.stage is WarStage.OUTCOME and flow.report.allied else "swords")
        for seat, box in field.sides.items():
            self._draw_side(ui, narrator, seat, box)
        self._speakers.draw_in_war(ui, self.client.view, field.sides, bids_shown=flow.stage is WarStage.OUTCOME)
        if flow.stage not in REVEALED:
            field.terms(advised=flow.hint is not None)
        elif flow.stage is not WarStage.SUSPENSE:
            field.tally(flow.report)
        if flow.hand and flow.hint:
            field.advice(flow.hand, flow.hint.bids)
        self._draw_prompt(ui, narrator, field.box)
        if flow.stage not in REVEALED:
            self._draw_tools(ui, field.box)
        if flow.hand:  # an opponent who looks away could still count the clicks
            for spot in ui.spots:
                spot.quiet = True
        ui.goal = self._goal()
        pointers.draw(ui, [ui.goal])

    def _draw_side(self, ui: Canvas, narrator: Narrator, seat: int, box: Box) -> None:
        flow = self.flow
        card = WarCard(ui, narrator, flow.before, flow.war, flow.report, seat, box)
        has_won = flow.stage is WarStage.OUTCOME and flow.report.winner == seat
        card.draw_frame(self.app.library.crests, has_won)
        call = partial(self.client.call_for_peace, seat) if flow.may_call(seat) else None
        card.draw_talk(flow.promises[seat], call)
        if flow.stage is WarStage.SUSPENSE:
            war_reveal.draw_sealed(card, self._tremble(seat))
        elif flow.stage in REVEALED:
            war_reveal.draw(card)
        elif flow.hand and flow.hand.seat == seat:
            war_forces.draw_hand(card, flow.hand)
        else:
            war_forces.draw_public(card, flow.utmost[seat], own=flow.people == [seat])

    def _tremble(self, seat: int) -> float:
        """How far a sealed bid has shaken aside. The seat's number keeps the two out of step."""
        if self.app.settings.reduced_motion:
            return 0
        seconds = self.flow.clock
        return TREMBLE_GROWTH * seconds * math.sin(TREMBLE_SPEED * seconds + seat)

    def _draw_prompt(self, ui: Canvas, narrator: Narrator, field: Box) -> None:
        height = NOTE_HEIGHT if self.client.mode.speaks else PROMPT_HEIGHT
        prompter = WarPrompter(narrator, self.client, self.flow, self._peek, self.close, self._is_first_war)
        box = Box.around(field.from_bottom(PROMPT_RISE), PROMPT_WIDTH, height)
        bar.draw(ui, box, self._prompt_about_others() or prompter.prompt())
        if self.flow.stage is not WarStage.SUSPENSE:
            countdown.draw(ui, self._clock, box.left_of(countdown.SIZE, measures.GAP).centre)

    def _prompt_about_others(self) -> Prompt | None:
        if self.flow.stage in (WarStage.SUSPENSE, WarStage.OUTCOME):
            return None
        if trouble := presence.trouble(self.app):
            return trouble
        is_asked = any(map(self.client.question_for, self.flow.sides))
        waiting = None if is_asked else presence.waiting(self.app, self.client)
        if waiting is None:
            return None
        has_sealed = not set(self.flow.people).isdisjoint(self.client.status.sealed)
        peek = Button("peek", self.say("war.peek"), self._peek)
        buttons = [*waiting.buttons, peek]  # what is harmless lies where the seal did
        return waiting._replace(title=self.say("phone.sealed") if has_sealed else "", buttons=buttons)

    def _draw_tools(self, ui: Canvas, field: Box) -> None:
        no_undo = self.app.refusal(self.client.barred.undo)
        no_hint = self.app.refusal(self.client.barred.hint)
        if not no_hint and (self.client.status.listening or not self.flow.hand):
            no_hint = self.say("table.wait")
        tools = [
            Tool("undo", partial(ask_to_undo, self.app, self.client, self._undo), keys.UNDO, no_undo),
            Tool(
                "hint",
                self._ask_for_hint,
                pygame.K_h,
                no_hint,
            ),
            Tool("menu", self.back, pygame.K_F10),
        ]
        box = field.inset(measures.WIDE_PADDING).take_top(TOOLS_HEIGHT).take_right(TOOLS_WIDTH)
        toolbar.draw(ui, self.app.language, box, tools)

    def _goal(self) -> str:
        """The spot that a note or a hint points out."""
        note = self.client.status.note
        hand = self.flow.hand
        if note and note.caller:
            return f"call.{note.caller}"
        if hand and hand.wanted:
            return pointers.next_click_in_war(hand, hand.wanted)
        return "seal" if self.flow.hint else ""
