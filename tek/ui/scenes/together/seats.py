"""The seats of a game that is under way: phones, invites, stand-ins, the timer, and stopping early."""

from functools import partial

from tek.client.client import Client
from tek.content.record import colours_of
from tek.net.messages import ChairView
from tek.seats import is_shared
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.game.rated import unless_rated
from tek.ui.scenes.message import Message
from tek.ui.scenes.setup.rivals import RivalsScene
from tek.ui.scenes.together.chair_card import ChairCard
from tek.ui.scenes.together.chairs import ChairsSheet
from tek.ui.table.prompt.bar import Button
from tek.workers.worker import STAND_IN

TIMERS = (0, 30, 60, 120)  # seconds


def open_seats(app: AppContext, client: Client) -> None:
    unless_rated(app, client.view.about, "rated.no_hand_over", lambda: app.stage.push(SeatsScene(app, client)))


class SeatsScene(ChairsSheet):
    """Who plays each seat now, and where."""

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client
        lobby = app.company.lobby
        self.offers_phones = lobby is not None and not any(chair.guest for chair in lobby.chairs)

    @property
    def _is_owner(self) -> bool:
        lobby = self.app.company.lobby
        return lobby is None or lobby.is_owner

    def offer_phones(self) -> None:
        self.app.share_table()
        self.offers_phones = self.app.company.place is not None

    def draw(self, ui: Canvas) -> None:
        view = self.client.view
        lobby = self.app.company.lobby
        known = {chair.colour: chair for chair in lobby.chairs} if lobby else {}
        cards = []
        for seat, colour in enumerate(colours_of(view.players), 1):
            chair = known.get(colour) or ChairView(colour, bot=view.players[seat - 1].bot)
            cards.append(self._card(seat, chair))
        has_codes = any(card.link for card in cards)
        note = self.say("seats.scan" if has_codes else "seats.words")
        self.draw_chairs(ui, self.say("seats.title"), note, cards, self._buttons())

    def _card(self, seat: int, chair: ChairView) -> ChairCard:
        view = self.client.view
        card = self.card_of(chair, self.app.narrator(view).name(seat))
        if seat in view.about.left:
            return ChairCard(chair.colour, card.name, self.say("chair.resigned"), STAND_IN)
        if deputy := view.players[seat - 1].deputy:
            card = card._replace(state=self.say("chair.deputy"), bot=deputy)
        if button := self._hand_over_button(seat):
            return card._replace(buttons=[*card.buttons[:1], button])
        return card

    def _hand_over_button(self, seat: int) -> Button | None:
        client = self.client
        player = client.view.players[seat - 1]
        is_own = seat in client.own.seats
        is_away = seat in client.status.away and bool(client.own.seats or self._is_owner)
        if player.deputy and (is_own or is_away):
            return Button(f"to_person.{seat}", self.say("seats.hand_back"), partial(client.hand_over, seat, None))
        if player.bot and self._is_owner:
            return Button(f"to_person.{seat}", self.say("seats.to_person"), partial(client.hand_over, seat, None))
        if is_own:
            return Button(f"to_bot.{seat}", self.say("seats.to_bot"), partial(self._pick_bot, seat))
        if is_away:
            return Button(f"to_bot.{seat}", self.say("seats.stand_in"), partial(client.hand_over, seat, STAND_IN))
        return None

    def _pick_bot(self, seat: int) -> None:
        seated = [player.playing_bot for player in self.client.view.players]
        self.app.stage.push(RivalsScene(self.app, "", partial(self.client.hand_over, seat), seated))

    def _buttons(self) -> list[Button]:
        buttons = self.table_buttons()
        if self._is_owner and is_shared(self.client.view):
            label = self.say("timer.button", time=self._timer_words(self.client.status.timer))
            buttons.append(Button("timer", label, self._ask_for_timer))
        if not self.client.barred.stop:
            buttons.append(Button("stop", self.say("stop.button"), self._propose_to_stop))
        return [*buttons, Button("ok", self.say("button.ok"), self.close, GREEN, first=True)]

    def _timer_words(self, seconds: int) -> str:
        return self.say("timer.seconds", number=seconds) if seconds else self.say("timer.off")

    def _ask_for_timer(self) -> None:
        answers = []
        for seconds in TIMERS:
            button = Button(f"timer.{seconds}", self._timer_words(seconds), partial(self.client.set_timer, seconds))
            answers.append(button._replace(fill=GREEN, first=True) if seconds == self.client.status.timer else button)
        self.app.stage.push(Message(self.app, self.say("timer.title"), self.say("timer.words"), answers))

    def _propose_to_stop(self) -> None:
        self.client.propose_to_stop(self.client.at_screen[0])
        self.app.return_to_table()
