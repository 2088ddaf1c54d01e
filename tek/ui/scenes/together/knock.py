"""Someone nearby asks to be let in."""

from functools import partial

from tek.net.messages import Admit, Knocker, Order, TurnAway
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.styles import LARGE_BODY
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.together.chairs import names_of
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

SIZE = (1160, 380)
WIDTH_WITH_CHOICE = 1700


class KnockScene(Dialog):
    """It closes by itself when the knock is answered or given up."""

    def __init__(self, app: AppContext, knocker: Knocker) -> None:
        super().__init__(app)
        self._knocker = knocker
        app.audio.play("call")
        app.stage.ask_for_attention()

    def update(self, seconds: float) -> bool:
        lobby = self.app.company.lobby
        if lobby is None or self._knocker not in lobby.knockers:
            self.app.stage.pop()
        return False

    def close(self) -> None:
        self._answer(TurnAway(self._knocker.number))

    def _answer(self, order: Order) -> None:
        if place := self.app.company.place:
            place.order(order)

    def draw(self, ui: Canvas) -> None:
        """No button is the default, since the dialog may open under a key that was meant for something else."""
        lobby = self.app.company.lobby
        chairs = lobby.chairs if lobby else ()
        free = [chair.colour for chair in chairs if chair.guest and not chair.taken]
        has_choice = len(free) > 1
        width, height = SIZE
        room = self.sheet(ui, self.say("knock.title"), WIDTH_WITH_CHOICE if has_choice else width, height)
        name = plain(self._knocker.name) or self.say("knock.someone")
        words = self.say("knock.which" if has_choice else "knock.words", name=name)
        ui.text(words, room.drop_bottom(BUTTON_ROW_HEIGHT), LARGE_BODY.centred(), may_cut=True)
        names = names_of(self.app, chairs)
        admit = partial(Admit, self._knocker.number)
        buttons = []
        for colour in free:
            label = names[colour] if has_choice else self.say("knock.let_in")
            buttons.append(Button(f"admit.{colour}", label, partial(self._answer, admit(colour)), GREEN))
        buttons.append(Button("watch", self.say("knock.watch"), partial(self._answer, admit(None))))
        buttons.append(Button("turn_away", self.say("knock.turn_away"), self.close))
        self.buttons(ui, room, buttons)
