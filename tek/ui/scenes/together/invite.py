"""An invite as a code to scan and a link to copy, and the two small dialogs about links."""

import pygame

from tek.net import invites
from tek.net.messages import Reissue
from tek.ui import clipboard
from tek.ui.context import AppContext
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, SECTION_GAP, SMALL_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, SMALL_DETAIL
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import ALERT, BLUE, FADED, GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.table.prompt.bar import Button

QUIET_SQUARES = 4  # the light margin that a scanner needs
LINK = SMALL_DETAIL.coloured(FADED).centred()
LINK_HEIGHT = 30

WATCHERS_SIZE = (900, 800)
ADDRESS_SIZE = (1100, 520)
WORDS_HEIGHT = 80
FAULT_HEIGHT = 44


def draw_code(ui: Canvas, name: str, link: str, box: Box) -> None:
    """The code, as large as the box allows, over the start of its link."""
    link_box, code_box = box.split_bottom(LINK_HEIGHT)
    ui.centre(_code(link, ui.px(min(code_box.width, code_box.height))), code_box.centre)
    ui.spot(Spot(f"link.{name}", link_box, tip=link))
    ui.text(link.partition("#")[0] + "…", link_box, LINK, may_cut=True)


@picture
def _code(link: str, most_pixels: int) -> pygame.Surface:
    """Each square is a whole number of pixels, or a camera could not read a small one."""
    rows = invites.qr_code(link)
    side = len(rows) + 2 * QUIET_SQUARES
    image = pygame.Surface((side, side))
    image.fill("white")
    for y, row in enumerate(rows, QUIET_SQUARES):
        for x, is_dark in enumerate(row, QUIET_SQUARES):
            if is_dark:
                image.set_at((x, y), "black")
    return pygame.transform.scale_by(image, max(1, most_pixels // side))


class Copier:
    """Buttons that copy a text. The one that was last pressed says so."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._copied = ""

    def button(self, name: str, phrase: str, text: str) -> Button:
        label = self._app.say("daily.copied" if text == self._copied else phrase)
        return Button(name, label, lambda: self._copy(text), BLUE)

    def _copy(self, text: str) -> None:
        if clipboard.copy(self._app, text):
            self._copied = text


class WatchersScene(Dialog):
    """The link with which anyone may watch."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._copier = Copier(app)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("watchers.title"), *WATCHERS_SIZE)
        place = self.app.company.place
        if place is None or place.lobby is None:
            return
        lobby = place.lobby
        words_box, code_box = room.drop_bottom(BUTTON_ROW_HEIGHT + SECTION_GAP).split_top(WORDS_HEIGHT, GAP)
        ui.text(self.say("watchers.words", number=lobby.watchers), words_box, BODY.centred())
        draw_code(ui, "watchers", lobby.watch_invite, code_box)
        buttons = [self._copier.button("copy", "invite.copy", lobby.watch_invite)._replace(first=True)]
        if lobby.is_owner:
            tip = self.say("invite.again_tip")
            buttons.append(Button("again", self.say("invite.again"), lambda: place.order(Reissue(None)), tip=tip))
        self.buttons(ui, room, buttons)


class AddressScene(Dialog):
    """Asks where friends elsewhere reach this window."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._address = Field(app.settings.public_url)
        self._refused = ""

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("address.title"), *ADDRESS_SIZE)
        fault_box, rest = room.drop_bottom(BUTTON_ROW_HEIGHT + GAP).split_bottom(FAULT_HEIGHT, SMALL_GAP)
        line, words_box = rest.split_bottom(BUTTON_HEIGHT, GAP)
        server = self.app.company.network.server
        ui.text(self.say("address.words", port=str(server.port if server else "")), words_box, BODY)
        spot = Spot("address", line, field=self._address, submit=self._accept, first=True)
        text_field(ui, spot, "https://tek.example.org")
        if self._refused and self._refused == self._address.text:
            ui.text(self.say("address.bad"), fault_box, BODY.coloured(ALERT))
        self.buttons(ui, room, [Button("ok", self.say("button.ok"), self._accept, GREEN)])

    def _accept(self) -> None:
        typed = self._address.text.strip()
        address = invites.as_base(typed) if typed else ""
        if address is None:
            self._refused = self._address.text
            return
        self.app.change("public_url", address)
        self.app.company.network.set_public_url(address)
        self.close()
