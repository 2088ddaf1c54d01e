"""A table with no game on it yet: reaching it, waiting for everyone, and the draft."""

from functools import partial

from tek.net.messages import CloseTable, Lobby, Pick, Start
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.styles import LARGE_BODY
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT
from tek.ui.scenes.message import Message
from tek.ui.scenes.setup.draft import DraftBoard
from tek.ui.scenes.together import presence
from tek.ui.scenes.together.chairs import ChairsSheet, names_of
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

WAITING_SIZE = (1160, 420)


class LobbyScene(ChairsSheet):
    """It is the same for the host and for a guest. The app replaces it with the table when the game is dealt."""

    overlay = False
    _board: DraftBoard | None = None
    _was_my_pick = False

    def update(self, seconds: float) -> bool:
        lobby = self.app.company.lobby
        is_my_pick = lobby is not None and lobby.picker in lobby.own
        if is_my_pick and not self._was_my_pick:
            self.app.audio.play("turn")
            self.app.stage.ask_for_attention()
            self.app.stage.refocus()
        self._was_my_pick = is_my_pick
        return super().update(seconds)

    def close(self) -> None:
        lobby = self.app.company.lobby
        if lobby is None or not lobby.is_owner or self.app.company.is_cut_off:
            self.app.go_home()
            return
        answers = [
            Button("keep", self.say("lobby.keep"), self.app.go_home, GREEN, first=True),
            Button("close_table", self.say("lobby.close"), self._close_table, RED),
            Button("cancel", self.say("button.cancel"), lambda: None),
        ]
        self.app.stage.push(Message(self.app, self.say("lobby.leave"), self.say("lobby.leave_words"), answers))

    def _close_table(self) -> None:
        self.order(CloseTable())
        self.app.go_home()

    def draw(self, ui: Canvas) -> None:
        ornaments.illustration(ui, "title", ui.whole, radius=0)
        if self.app.stage.top is not self:  # a dialog has only the picture behind it
            return
        lobby = self.app.company.lobby
        if lobby is None or self.app.company.is_cut_off:
            self._draw_waiting(ui)
        elif lobby.stage == "draft":
            self._draw_draft(ui, lobby)
        else:
            self._draw_gathering(ui, lobby)

    def _draw_waiting(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.together"), *WAITING_SIZE)
        if trouble := presence.trouble(self.app):
            words, buttons = trouble.words, trouble.buttons
        else:
            guest = self.app.company.guest
            words, buttons = self.say("lobby.knocking" if guest and not guest.invite else "page.connecting"), ()
        ui.text(words, room.drop_bottom(BUTTON_ROW_HEIGHT), LARGE_BODY.centred())
        self.buttons(ui, room, [*buttons, Button("home", self.say("pause.home"), self.app.go_home)])

    def _draw_gathering(self, ui: Canvas, lobby: Lobby) -> None:
        names = names_of(self.app, lobby.chairs)
        cards = [self.card_of(chair, names[chair.colour]) for chair in lobby.chairs]
        buttons = self.table_buttons()
        is_full = all(chair.taken for chair in lobby.chairs if chair.guest)
        next_step = "lobby.wait"
        if lobby.is_owner:
            next_step = "lobby.full" if is_full else "lobby.invite"
            label = self.say("new.start" if is_full else "lobby.start_now")
            tip = "" if is_full else self.say("lobby.start_now_tip")
            buttons.append(Button("start", label, partial(self.order, Start()), GREEN, tip, first=is_full))
        rules = self.app.library.rules.get(lobby.rules)
        rules_name = plain(self.app.language.rules(rules)) if rules else lobby.rules_name
        note = [
            self.say("lobby.rules", rules=rules_name),
            self.say("lobby.hints" if lobby.hints else "lobby.no_hints"),
            self.say(next_step),
        ]
        self.draw_chairs(ui, self.say("phone.gathering"), self.app.language.sentences(note), cards, buttons)

    def _draw_draft(self, ui: Canvas, lobby: Lobby) -> None:
        room = self.sheet(ui, self.say("draft.title"))
        names = names_of(self.app, lobby.chairs)
        self._board = self._board or DraftBoard(self.app, lambda faction: self.order(Pick(faction)))
        waiting = self.say("phone.waiting", names=names[lobby.picker]) if lobby.picker and not lobby.may_pick else ""
        holders = {chair.faction: chair.colour for chair in lobby.chairs}
        self._board.draw(ui, room, lobby.offered, holders, names, lobby.picker, waiting)
