"""An undo or an early end that waits for the table's agreement."""

from tek.client.client import Client
from tek.client.wording import request_words
from tek.host.messages import Request
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.styles import LARGE_BODY
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.table.prompt.bar import Button

SIZE = (1000, 420)


def has_a_say(client: Client) -> bool:
    """Whether a request is open that someone at this screen made, or has yet to answer."""
    request = client.status.request
    return request is not None and not set(client.own.seats).isdisjoint((request.seat, *request.waiting))


class RequestScene(Dialog):
    """It closes by itself when the request is settled, here or elsewhere."""

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client
        self._before = (client.jumps, client.view.length)
        self._has_declined = False
        app.stage.ask_for_attention()

    def update(self, seconds: float) -> bool:
        updates = self.client.updates
        self.client.listen()
        if self.client.has_unseen_moves:
            self.client.catch_up()
        if self.app.company.is_cut_off:
            self.app.stage.pop()
        elif not has_a_say(self.client):
            self.app.stage.pop()
            self._tell_if_declined()
        return self.client.updates != updates

    def _tell_if_declined(self) -> None:
        client = self.client
        is_as_before = self._before == (client.jumps, client.view.length) and not client.finished
        if is_as_before and client.status.request is None and not self._has_declined:
            self.app.stage.warn(self.say("request.declined"))

    def close(self) -> None:
        self._vote(agrees=False)

    def _vote(self, agrees: bool) -> None:
        if not self.app.company.is_sending:
            self._has_declined = not agrees
            self.client.vote(agrees)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("request.title"), *SIZE)
        if request := self.client.status.request:
            ui.text(self._words(request), room.drop_bottom(BUTTON_ROW_HEIGHT), LARGE_BODY.centred())
            self.buttons(ui, room, self._buttons(request))

    def _words(self, request: Request) -> str:
        narrator = self.app.narrator(self.client.view)
        return f"{request_words.asked(narrator, request)}\n{request_words.awaited(narrator, request)}"

    def _buttons(self, request: Request) -> list[Button]:
        """None is the default, since the dialog may open under a key that was meant for the table."""
        if set(self.client.own.seats).isdisjoint(request.waiting):
            return [Button("decline", self.say("request.withdraw"), self.close)]
        return [
            Button("agree", self.say("request.agree"), lambda: self._vote(agrees=True), GREEN),
            Button("decline", self.say("request.decline"), self.close),
        ]
