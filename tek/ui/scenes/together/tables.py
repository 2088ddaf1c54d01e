"""Play together: the player's own tables, those nearby, and a link to paste."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tek.net import invites
from tek.net.invites import Invite
from tek.seating.group import with_a_guest
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field, clipboard_text
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, PADDING, SECTION_GAP, SMALL_GAP
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.styles import BODY, LABEL, LARGE_BODY
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import ALERT, AMBER, BLUE, FADED, GREEN, RED, WOOD
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, PAGER_WIDTH, Dialog
from tek.ui.scenes.message import Message
from tek.ui.scenes.setup.new_game import NewGameScene
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

if TYPE_CHECKING:
    from tek.net.discovery import NearbyTable
    from tek.net.network import Hosted, Joined

SIZE = (1400, 960)
ASK_SECONDS = 10  # between two looks at whose move it is
NAME_WIDTH = 320
BUTTON_WIDTH = 250
FAULT_HEIGHT = 44
ROWS = 5
ICON_SIZE = 60
NAMES_HEIGHT = 36
NOTE_HEIGHT = 70


class Row(NamedTuple):
    """One table of the list."""

    icon: str
    names: str
    state: str
    button: Button
    forget: Command | None = None


class TogetherScene(Dialog):
    """It looks for tables nearby for as long as it is open."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._network = app.company.network
        self.nearby = self._network.look()
        self._name = Field(app.settings.name)
        self._link = Field()
        self._refused: str | None = None  # the text that was no invite
        self._until_asked = 0.0  # seconds
        self._tables_nearby: list[NearbyTable] = []
        self._read_own_tables()

    def _read_own_tables(self) -> None:
        self._joined = sorted(self._network.joined(), key=lambda joined: not joined.is_my_move)
        self._hosted = self._network.hosted()
        self._servers = self._network.members_links()
        self.app.stage.redraw()

    def update(self, seconds: float) -> bool:
        self._until_asked -= seconds
        if self._until_asked <= 0:
            self._until_asked = ASK_SECONDS
            self._network.ask_round(self._read_own_tables)
        own = {joined.invite.table for joined in self._joined}
        tables = [table for table in self.nearby.tables if table.id not in own]
        has_changed = tables != self._tables_nearby
        self._tables_nearby = tables
        return has_changed

    def leave(self) -> None:
        self.nearby.close()
        self._keep_name()

    def _keep_name(self) -> None:
        self.app.change("name", self._name.text.strip())

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.together"), *SIZE)
        form, rest = room.drop_top(SMALL_GAP).split_top(BUTTON_HEIGHT)
        fault_box, rest = rest.split_top(FAULT_HEIGHT)
        note_box, rows_box = rest.drop_bottom(BUTTON_ROW_HEIGHT + GAP).split_bottom(NOTE_HEIGHT, GAP)
        self._draw_form(ui, form)
        if self._refused == self._link.text:
            ui.text(self.say("together.bad_link"), fault_box, BODY.coloured(ALERT).centred())
        pager_box = room.take_bottom(BUTTON_ROW_HEIGHT).take_right(PAGER_WIDTH)
        shown = self.paged(ui, self._rows(), ROWS, pager_box)
        for index, (row, box) in enumerate(zip(shown, rows_box.rows(ROWS, GAP), strict=False)):
            self._draw_row(ui, index, row, box)
        words = self.say(self.nearby.trouble or "together.looking")
        ui.text(words, note_box if shown else rows_box, LARGE_BODY.coloured(FADED).centred())
        self.buttons(ui, room, [Button("host", self.say("together.host"), self._set_up, BLUE)])

    def _draw_form(self, ui: Canvas, box: Box) -> None:
        name_box, rest = box.split_left(NAME_WIDTH, SECTION_GAP)
        button_box, link_box = rest.split_right(BUTTON_WIDTH, GAP)
        text_field(ui, Spot("name", name_box, field=self._name), self.say("page.your_name"))
        link = Spot("link", link_box, field=self._link, submit=self._join, first=True)
        text_field(ui, link, self.say("together.link"))
        label = self.say("together.join" if self._link.text else "together.paste")
        widgets.button(ui, Spot("join", button_box, self._join), label, fill=GREEN)

    def _draw_row(self, ui: Canvas, index: int, row: Row, box: Box) -> None:
        ornaments.well(ui, box)
        icon_box, rest = box.inset(PADDING, SMALL_GAP).split_left(ICON_SIZE, PADDING)
        forget_box, rest = rest.split_right(BUTTON_HEIGHT, GAP)
        button_box, words_box = rest.split_right(BUTTON_WIDTH, GAP)
        ui.icon(row.icon, icon_box.centre, ICON_SIZE)
        names_box, state_box = words_box.rows(2)
        ui.text(row.names, names_box, LABEL, may_cut=True)
        ui.text(row.state, state_box, BODY.coloured(FADED), may_cut=True)
        button = row.button
        spot = Spot(button.id, button_box.centred(height=BUTTON_HEIGHT), button.click)
        widgets.button(ui, spot, button.label, fill=button.fill)
        if row.forget:
            tip = self.say("together.forget")
            spot = Spot(f"forget.{index}", forget_box.centred(height=BUTTON_HEIGHT), row.forget, tip=tip)
            widgets.button(ui, spot, icon="glyph-close")

    # ---- The rows. A spot's id names its table, so that a press is void if the list shifts under it.

    def _rows(self) -> list[Row]:
        return [
            *map(self._nearby_row, self._tables_nearby),
            *map(self._joined_row, self._joined),
            *map(self._hosted_row, self._hosted),
            *map(self._server_row, self._servers),
        ]

    def _names(self, names: Sequence[str]) -> str:
        return self.app.language.join(map(plain, names)) if names else self.say("together.a_table")

    def _nearby_row(self, table: NearbyTable) -> Row:
        rules = self.app.library.rules.get(table.rules)
        rules_name = plain(self.app.language.rules(rules)) if rules else table.rules_name
        state = self.say("together.nearby", rules=rules_name, number=table.free)
        knock = Button(f"knock.{table.id}", self.say("together.knock"), partial(self._knock, table), GREEN)
        return Row("horn", self._names(table.names), state, knock)

    def _joined_row(self, joined: Joined) -> Row:
        if joined.is_reachable is None:
            state = "page.connecting"
        elif not joined.is_reachable:
            state = "together.unreachable"
        elif joined.is_finished:
            state = "event.over"
        else:
            state = "together.your_move" if joined.is_my_move else "together.their_move"
        fill = AMBER if joined.is_my_move else WOOD
        go = Button(f"joined.{joined.invite.table}", self.say("together.go"), partial(self._go, joined.invite), fill)
        forget = partial(self._ask_to_forget, "together.forget_words", partial(self._network.forget, joined.invite))
        return Row("envelope", self._names(joined.names), self.say(state), go, forget)

    def _hosted_row(self, hosted: Hosted) -> Row:
        reopen = partial(self.app.sit_down, lambda network: network.reopen(hosted.id))
        go = Button(f"hosted.{hosted.id}", self.say("together.go"), reopen)
        forget = partial(self._ask_to_forget, "together.close_words", partial(self._network.close_table, hosted.id))
        return Row("crown", self._names(hosted.names), self.say("together.hosted"), go, forget)

    def _server_row(self, link: Invite) -> Row:
        host = invites.host_of(link.base)
        open_table = Button(f"server.{link.base}", self.say("together.open"), partial(self._set_up, link))
        return Row("tower", host, self.say("together.server"), open_table)

    # ---- Commands

    def _join(self) -> None:
        if not self._link.text:
            copied = clipboard_text()
            self._link.text = str(invites.parse(copied) or "")
        invite = invites.parse(self._link.text)
        if invite is None:
            self._refused = self._link.text
        elif invite.is_members:
            self._set_up(invite)
        else:
            self._go(invite)

    def _go(self, invite: Invite) -> None:
        self._keep_name()
        self.app.join(invite)

    def _knock(self, table: NearbyTable) -> None:
        self._keep_name()
        self.app.sit_down(lambda network: network.knock(table, self.app.settings.name))

    def _set_up(self, server: Invite | None = None) -> None:
        self.close()
        self.app.stage.push(NewGameScene(self.app, with_a_guest(self.app.settings.name), server))

    def _ask_to_forget(self, phrase: str, forget: Command) -> None:
        def agree() -> None:
            forget()
            self._read_own_tables()

        answers = [
            Button("forget", self.say("together.forget"), agree, RED),
            Button("cancel", self.say("button.cancel"), lambda: None, first=True),
        ]
        self.app.stage.push(Message(self.app, self.say("together.forget"), self.say(phrase), answers))
