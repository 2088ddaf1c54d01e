"""Handing a seat to a bot in the middle of a game, and taking it back."""

from functools import partial

from tek.client.client import Client
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import HEADING, NOTE, SMALL_HEADING
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.setup import rival_card
from tek.ui.scenes.setup.rivals import RivalsScene
from tek.ui.table import pieces
from tek.ui.table.prompt.bar import Button

WIDTH = 1300
BARE_HEIGHT = 270  # of the sheet without its rows
NOTE_HEIGHT = 64
ROW_HEIGHT = 96
NAME_WIDTH = 330
BUTTON_WIDTH = 340


class SeatsScene(Dialog):
    """A row for each seat, with who plays it now."""

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client

    def draw(self, ui: Canvas) -> None:
        seats = len(self.client.view.players)
        room = self.sheet(ui, self.say("seats.title"), WIDTH, BARE_HEIGHT + seats * (ROW_HEIGHT + GAP))
        note_box, rows_box = room.drop_bottom(BUTTON_ROW_HEIGHT + WIDE_GAP).split_top(NOTE_HEIGHT)
        ui.text(self.say("seats.words"), note_box, NOTE.centred(), top=True)
        for seat, row in enumerate(rows_box.rows(seats, GAP), 1):
            self._draw_seat(ui, seat, row)
        buttons = [Button("ok", self.say("button.ok"), self.close, GREEN, first=True)]
        if not self.client.barred.stop:
            buttons.append(Button("stop", self.say("stop.button"), self._propose_to_stop))
        self.buttons(ui, room, buttons)

    def _propose_to_stop(self) -> None:
        self.client.propose_to_stop(self.client.own.seats[0])
        self.app.return_to_table()

    def _draw_seat(self, ui: Canvas, seat: int, box: Box) -> None:
        view = self.client.view
        ornaments.well(ui, box)
        inside = box.inset(WIDE_GAP)
        meeple_box, rest = inside.split_left(inside.height, GAP)
        name_box, rest = rest.split_left(NAME_WIDTH, GAP)
        button_column, player_box = rest.split_right(BUTTON_WIDTH, GAP)
        button_box = button_column.centred(height=BUTTON_HEIGHT)

        pieces.meeple(ui, seat, meeple_box.centre, meeple_box.width)
        ui.text(self.app.narrator(view).name(seat), name_box, HEADING, may_cut=True)
        if bot := view.players[seat - 1].playing_bot:
            rival_card.draw_line(ui, self.app, bot, player_box)
            spot = Spot(f"to_person.{seat}", button_box, partial(self.client.hand_over, seat, None))
            widgets.button(ui, spot, self.say("seats.to_person"), "person")
        else:
            icon_box, label_box = player_box.split_left(player_box.height, GAP)
            ui.icon("person", icon_box.centre, icon_box.width)
            ui.text(self.say("level.person"), label_box, SMALL_HEADING)
            spot = Spot(f"to_bot.{seat}", button_box, partial(self._pick_bot, seat))
            widgets.button(ui, spot, self.say("seats.to_bot"), "bot")

    def _pick_bot(self, seat: int) -> None:
        seated = [player.playing_bot for player in self.client.view.players]
        self.app.stage.push(RivalsScene(self.app, "", partial(self.client.hand_over, seat), seated))
