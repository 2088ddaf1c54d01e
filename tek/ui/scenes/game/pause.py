"""The menu over a game, and saving it under a name."""

from functools import partial

from tek.client.client import Client
from tek.profile.saves import save_named
from tek.seating.line_up import restart
from tek.seats import is_shared
from tek.ui.context import AppContext
from tek.ui.kit import measures
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.spots import Spot
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.game.exporting import export
from tek.ui.scenes.game.rated import ask_to_resign
from tek.ui.scenes.menus.menu import Menu, MenuItem
from tek.ui.scenes.menus.settings import SettingsScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.together.seats import open_seats
from tek.ui.table.prompt.bar import Button

SAVE_AS_SIZE = (860, 300)
FIELD_HEIGHT = 62


class PauseScene(Menu):
    """The menu over a game. No time passes in the game while it is open, unless others can reach the table."""

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client

    def draw(self, ui: Canvas) -> None:
        title = self.say("title.menu" if self.app.company.place else "pause.title")
        self.draw_menu(ui, title, self._items(), self._footnote())

    def _footnote(self) -> str:
        view = self.client.view
        phrases = ["rated.note"] if view.about.rated else []
        phrases.append(self.client.mode.kept_phrase)
        if self.app.company.place:
            phrases.append("together.goes_on")
        elif self.client.status.sealed and is_shared(view):
            phrases.append("pause.sealed")
        return self.app.language.sentences(map(self.say, phrases))

    def _items(self) -> list[MenuItem]:
        refusal = self.app.refusal
        no_help = refusal(self.client.mode.no_help_phrase)
        no_restart = self.say("together.no_restart") if self.client.view.about.online else ""
        seats = partial(open_seats, self.app, self.client)
        resign = partial(ask_to_resign, self.app, self.client)
        return [
            MenuItem("resume", "pause.resume", self.close, is_main=True),
            MenuItem("save", "pause.save", self.save, no_help),
            MenuItem("seats", "pause.seats", seats, refusal(self.client.barred.hand_over)),
            MenuItem("settings", "title.settings", self.opener(SettingsScene)),
            MenuItem("home", "pause.home", self.app.go_home),
            MenuItem("restart", "pause.restart", self._ask_to_restart, no_help or no_restart),
            MenuItem("resign", "pause.resign", resign, refusal(self.client.why_not.resign)),
        ]

    def save(self) -> None:
        ask_to_save(self.app, self.client)

    def _ask_to_restart(self) -> None:
        again = restart(self.client.view)
        words = self.say("pause.restart_rated" if again.about.rated else "pause.restart_words")
        answers = [
            Button("restart", self.say("pause.restart"), partial(self.app.play, again), RED),
            Button("cancel", self.say("button.cancel"), lambda: None, first=True),
        ]
        self.app.stage.push(Message(self.app, self.say("pause.restart"), words, answers))


def ask_to_save(app: AppContext, client: Client) -> None:
    if refusal := app.refusal(client.mode.no_help_phrase):
        app.stage.warn(refusal)
    else:
        app.stage.push(SaveAsScene(app, client))


class SaveAsScene(Dialog):
    """Asks for a name, and saves the game under it. Or it exports the game for a friend."""

    def __init__(self, app: AppContext, client: Client) -> None:
        super().__init__(app)
        self.client = client
        self.name = Field()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("pause.save"), *SAVE_AS_SIZE)
        line = room.drop_top(measures.SMALL_PADDING).take_top(FIELD_HEIGHT)
        spot = Spot("name", line, field=self.name, submit=self._save, first=True)
        text_field(ui, spot, self.say("saves.name"))
        buttons = [
            Button("save", self.say("button.save"), self._save, GREEN),
            Button("export", self.say("pause.export"), self._export),
        ]
        self.buttons(ui, room, buttons)

    def _export(self) -> None:
        self.close()
        export(self.app, self.client.view)

    def _save(self) -> None:
        name = self.name.text.strip() or self.say("saves.unnamed")
        if self.app.attempt(partial(save_named, self.client.view, name), "warning.save"):
            self.close()
            self.app.stage.push(Message(self.app, self.say("saves.saved"), self.say("saves.saved_words", name=name)))
