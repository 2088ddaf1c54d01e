"""The sheet that shows who sits where and how others get in, before a game and during it."""

from collections.abc import Sequence
from functools import partial

from tek.content.record import Colour, Player
from tek.net import invites
from tek.net.messages import ChairView, Lobby, Order, Reissue, Rename
from tek.ui.context import LONGEST_NAME, AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.measures import GAP, SECTION_GAP
from tek.ui.kit.styles import BODY
from tek.ui.kit.theme import RED
from tek.ui.scenes.dialog import BOTTOM_MARGIN, BUTTON_ROW_HEIGHT, FULL_WIDTH, HEADER_HEIGHT, Dialog
from tek.ui.scenes.message import Message
from tek.ui.scenes.together import chair_card
from tek.ui.scenes.together.chair_card import ChairCard
from tek.ui.scenes.together.invite import AddressScene, Copier, WatchersScene
from tek.ui.table.prompt.bar import Button
from tek.words.narration import seat_names

NOTE_HEIGHT = 72
HEIGHT = HEADER_HEIGHT + NOTE_HEIGHT + GAP + chair_card.HEIGHT + SECTION_GAP + BUTTON_ROW_HEIGHT + BOTTOM_MARGIN


def names_of(app: AppContext, chairs: Sequence[ChairView]) -> dict[Colour, str]:
    players = [Player(chair.name, chair.bot, chair.colour) for chair in chairs]
    names = seat_names(app.language, players, LONGEST_NAME)
    return {chair.colour: name for chair, name in zip(chairs, names, strict=True)}


class ChairsSheet(Dialog):
    """A card for each chair. A code stays up only until someone has used it."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.offers_phones = False  # whether those at this screen are shown their codes too
        self._copier = Copier(app)
        self._name = Field()  # for a guest who has come with none
        self._name_sent = ""

    def update(self, seconds: float) -> bool:
        name = self._name.text.strip()
        if name != self._name_sent and not self.app.company.is_cut_off:
            self._name_sent = name
            self.order(Rename(name))
        return False

    def leave(self) -> None:
        if self._name_sent:
            self.app.change("name", self._name_sent)

    def order(self, order: Order) -> None:
        if place := self.app.company.place:
            place.order(order)

    def draw_chairs(
        self, ui: Canvas, title: str, note: str, cards: Sequence[ChairCard], buttons: Sequence[Button]
    ) -> None:
        room = self.sheet(ui, title, FULL_WIDTH, HEIGHT)
        note_box, rest = room.split_top(NOTE_HEIGHT, GAP)
        reach = self._reach(next((card.link for card in cards if card.link), ""))
        ui.text(self.app.language.sentences(filter(None, [note, reach])), note_box, BODY.centred())
        chair_card.draw_row(ui, self.app, cards, rest.take_top(chair_card.HEIGHT))
        self.buttons(ui, room, buttons)

    def _reach(self, link: str) -> str:
        """Who can use the links that are on show."""
        invite = invites.parse(link)
        if invite is None:
            return ""
        if invites.may_move(invite.base):
            return self.say("invite.nearby")
        if invites.host_of(invite.base).startswith("127."):
            return self.say("invite.no_network")
        return "" if invite.base.startswith("https:") else self.say("invite.unencrypted")

    # ---- The cards

    def card_of(self, chair: ChairView, name: str) -> ChairCard:
        lobby = self.app.company.lobby
        if chair.bot:
            return ChairCard(chair.colour, name, self.say("new.bot"), chair.bot)
        if lobby is None:
            return ChairCard(chair.colour, name, self.say("chair.at_screen"))
        if chair.invite and (chair.guest or self.offers_phones):
            state = self.say("phone.expected" if chair.guest else "chair.scan")
            copy = self._copier.button(f"copy.{chair.colour}", "invite.copy", chair.invite)
            again = [self._again_button(chair, name)] if chair.guest else []
            return ChairCard(chair.colour, name, state, link=chair.invite, buttons=[copy, *again])
        card = ChairCard(chair.colour, name, self.say(self._state_phrase(lobby, chair)), is_absent=not chair.present)
        if chair.taken and chair.colour in lobby.own:
            return card._replace(name_field=self._name if self._name_sent or not chair.name else None)
        return card._replace(buttons=[self._again_button(chair, name)] if chair.taken and lobby.is_owner else [])

    def _state_phrase(self, lobby: Lobby, chair: ChairView) -> str:
        is_at_table = chair.guest or chair.taken
        if chair.colour in lobby.own:
            return "phone.you" if is_at_table else "chair.at_screen"
        if not chair.present:
            return "phone.expected" if chair.guest and not chair.taken else "chair.away"
        if not is_at_table:
            return "phone.at_screen"
        return "phone.here" if chair.guest else "chair.on_phone"

    def _again_button(self, chair: ChairView, name: str) -> Button:
        label = self.say("invite.again" if chair.guest else "chair.take_back")
        reissue = partial(self.order, Reissue(chair.colour))
        if chair.taken:
            answers = [
                Button("again", label, reissue, RED),
                Button("cancel", self.say("button.cancel"), lambda: None, first=True),
            ]
            words = self.say("invite.again_words" if chair.guest else "chair.take_back_words", name=name)
            reissue = partial(self.app.stage.push, Message(self.app, label, words, answers))
        return Button(f"again.{chair.colour}", label, reissue, tip=self.say("invite.again_tip"))

    # ---- The buttons below them

    def table_buttons(self) -> list[Button]:
        company = self.app.company
        lobby = company.lobby
        buttons = []
        has_people_here = lobby is None or (not company.guest and lobby.own)
        if has_people_here and not self.offers_phones:
            buttons.append(Button("phones", self.say("chair.phones"), self.offer_phones))
        if lobby:
            buttons.append(Button("watchers", self.say("watchers.button"), self.opener(WatchersScene)))
        if lobby and not company.guest:
            buttons.append(Button("address", self.say("address.button"), self.opener(AddressScene)))
        return buttons

    def offer_phones(self) -> None:
        self.offers_phones = True
