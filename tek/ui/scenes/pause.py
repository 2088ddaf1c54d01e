"""The menu over a game, and saving it under a name."""

from tek.play.match import Match
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, GREEN, WOOD
from tek.ui.scenes.dialog import Dialog, Message
from tek.ui.scenes.manual import ManualScene
from tek.ui.scenes.replay import ReplayScene
from tek.ui.scenes.saves import SavesScene
from tek.ui.scenes.settings import SettingsScene
from tek.ui.table.prompt import Button


class PauseScene(Dialog):
    def __init__(self, app: AppContext, match: Match) -> None:
        super().__init__(app)
        self.match = match

    def draw(self, ui: Canvas) -> None:
        app, game = self.app, self.match.view
        in_lesson = self.match.guide.no_help_phrase and self.say(self.match.guide.no_help_phrase)
        entries = (
            ("resume", "pause.resume", self.close, ""),
            ("save", "pause.save", lambda: app.stage.push(SaveAsScene(app, self.match)), in_lesson),
            ("saves", "title.saves", self.opener(SavesScene), ""),
            ("replay", "pause.replay", lambda: app.stage.push(ReplayScene(app, game)), in_lesson),
            ("manual", "title.manual", self.opener(ManualScene), ""),
            ("settings", "title.settings", self.opener(SettingsScene), ""),
            ("home", "pause.home", app.go_home, ""),
            ("quit", "title.quit", app.quit, ""),
        )
        room = self.sheet(ui, self.say("pause.title"), 560, 830)
        for (name, label, command, refusal), row in zip(entries, room.part(0, 0, 0, -70).rows(8, 14), strict=True):
            spot = Spot(name, row, command, refusal=refusal, first=name == "resume")
            widgets.button(ui, spot, self.say(label), fill=GREEN if spot.first else WOOD, size=28)
        ui.text(
            self.say(self.match.guide.kept_phrase),
            room.part(0, -56, 0, 0),
            22,
            FADED,
            align=CENTRE,
        )


class SaveAsScene(Dialog):
    def __init__(self, app: AppContext, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.name = Field()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("pause.save"), 860, 300)
        spot = Spot("name", room.part(0, 10, 0, 62), field=self.name, submit=self._save, first=True)
        widgets.text_field(ui, spot, self.say("saves.name"))
        self.buttons(ui, room, [Button("save", self.say("button.save"), self._save, GREEN)])

    def _save(self) -> None:
        name = self.name.text.strip() or self.say("saves.unnamed")
        if self.app.attempt(lambda: self.match.save_as(name), "warning.save"):
            self.close()
            self.app.stage.push(Message(self.app, self.say("saves.saved"), self.say("saves.saved_words", name=name)))
