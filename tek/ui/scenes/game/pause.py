"""The menu over a game, and saving it under a name."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tek.client.client import Client
from tek.profile.saves import save_named
from tek.seating.line_up import restart
from tek.seats import is_shared
from tek.ui.context import AppContext
from tek.ui.kit import measures, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import GREEN, RED, WOOD
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.game.exporting import export
from tek.ui.scenes.game.rated import ask_to_resign, unless_rated
from tek.ui.scenes.game.seats import SeatsScene
from tek.ui.scenes.menus.manual import ManualScene
from tek.ui.scenes.menus.settings import SettingsScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.record.replay import ReplayScene
from tek.ui.scenes.record.saves import SavesScene
from tek.ui.table.prompt.bar import Button

MENU_SIZE = (900, 740)
MENU_COLUMNS = 2
RESUME_HEIGHT = 84
MENU_GAP = 14
FOOTNOTE_HEIGHT = 56
MENU_BUTTON = styles.BUTTON.sized(28)

SAVE_AS_SIZE = (860, 300)
FIELD_HEIGHT = 62


class Entry(NamedTuple):
    """One button of the menu."""

    name: str
    phrase: str
    command: Command
    refusal: str = ""


class PauseScene(Dialog):
    """The menu over a game. No time passes in the game while it is open."""

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("pause.title"), *MENU_SIZE)
        footnote, menu = room.split_bottom(FOOTNOTE_HEIGHT, MENU_GAP)
        resume, *entries = self._entries()
        resume_box, grid = menu.split_top(RESUME_HEIGHT, MENU_GAP)
        self._draw_entry(ui, resume, resume_box, first=True)
        rows = [entries[first : first + MENU_COLUMNS] for first in range(0, len(entries), MENU_COLUMNS)]
        for row, row_box in zip(rows, grid.rows(len(rows), MENU_GAP), strict=True):
            for entry, cell in zip(row, row_box.columns(len(row), MENU_GAP), strict=True):
                self._draw_entry(ui, entry, cell)
        ui.text(self._footnote(), footnote, styles.NOTE.centred())

    def _footnote(self) -> str:
        view = self.client.view
        phrases = ["rated.note"] if view.about.rated else []
        phrases.append(self.client.mode.kept_phrase)
        if self.client.status.sealed and is_shared(view):
            phrases.append("pause.sealed")
        return self.app.language.sentences(map(self.say, phrases))

    def _draw_entry(self, ui: Canvas, entry: Entry, box: Box, first: bool = False) -> None:
        spot = Spot(entry.name, box, entry.command, refusal=entry.refusal, first=first)
        widgets.button(ui, spot, self.say(entry.phrase), fill=GREEN if first else WOOD, style=MENU_BUTTON)

    def _entries(self) -> list[Entry]:
        no_help = self.app.refusal(self.client.mode.no_help_phrase)
        no_resigning = self.app.refusal(self.client.why_not.resign)
        return [
            Entry("resume", "pause.resume", self.close),
            Entry("save", "pause.save", self.save, no_help),
            Entry("export", "pause.export", partial(export, self.app, self.client.view), no_help),
            Entry("saves", "title.saves", self.opener(SavesScene)),
            Entry("replay", "pause.replay", self._replay, no_help),
            Entry("seats", "pause.seats", self._open_seats, self.app.refusal(self.client.barred.hand_over)),
            Entry("manual", "title.manual", self.opener(ManualScene)),
            Entry("settings", "title.settings", self.opener(SettingsScene)),
            Entry("restart", "pause.restart", self._ask_to_restart, no_help),
            Entry("resign", "pause.resign", partial(ask_to_resign, self.app, self.client), no_resigning),
            Entry("home", "pause.home", self.app.go_home),
            Entry("quit", "title.quit", self.app.quit),
        ]

    def save(self) -> None:
        ask_to_save(self.app, self.client)

    def _open_seats(self) -> None:
        open_seats = partial(self.app.stage.push, SeatsScene(self.app, self.client))
        unless_rated(self.app, self.client.view.about, "rated.no_hand_over", open_seats)

    def _ask_to_restart(self) -> None:
        words = self.say("pause.restart_rated" if self._restart_is_a_loss else "pause.restart_words")
        answers = [
            Button("restart", self.say("pause.restart"), self._restart, RED),
            Button("cancel", self.say("button.cancel"), lambda: None, first=True),
        ]
        self.app.stage.push(Message(self.app, self.say("pause.restart"), words, answers))

    @property
    def _restart_is_a_loss(self) -> bool:
        view = self.client.view
        return view.about.rated and not view.is_finished

    def _restart(self) -> None:
        game = restart(self.client.view)
        if self._restart_is_a_loss:
            game.about = replace(game.about, rated=True)
        self.app.play(game)

    def _replay(self) -> None:
        self.app.stage.push(ReplayScene(self.app, self.client.view))


def ask_to_save(app: AppContext, client: Client) -> None:
    if refusal := app.refusal(client.mode.no_help_phrase):
        app.stage.warn(refusal)
    else:
        app.stage.push(SaveAsScene(app, client))


class SaveAsScene(Dialog):
    """Asks for a name, and saves the game under it."""

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client
        self.name = Field()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("pause.save"), *SAVE_AS_SIZE)
        line = room.drop_top(measures.SMALL_PADDING).take_top(FIELD_HEIGHT)
        spot = Spot("name", line, field=self.name, submit=self._save, first=True)
        text_field(ui, spot, self.say("saves.name"))
        self.buttons(ui, room, [Button("save", self.say("button.save"), self._save, GREEN)])

    def _save(self) -> None:
        name = self.name.text.strip() or self.say("saves.unnamed")
        if self.app.attempt(partial(save_named, self.client.view, name), "warning.save"):
            self.close()
            self.app.stage.push(Message(self.app, self.say("saves.saved"), self.say("saves.saved_words", name=name)))
