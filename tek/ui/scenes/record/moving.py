"""Taking the record elsewhere: export, import, and a way out for games that the disk will not take."""

import time
from collections.abc import Generator
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path

from tek.files.errors import BadFile
from tek.files.folders import home_folder
from tek.profile.exporting import export
from tek.profile.names import fresh_name
from tek.profile.record import listed
from tek.profile.transfer import import_folder
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.styles import BODY
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import BLUE, GREEN, RED
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.message import Message
from tek.ui.table.prompt.bar import Button

SIZE = (1100, 520)
FIELD_HEIGHT = 62
PROGRESS_HEIGHT = 24
WORK_SECONDS = 0.03  # of each frame

Work = Generator[float, None, None]  # it yields how much is done


class FolderDialog(Dialog):
    """Words, a folder to type, and buttons whose work is spread over frames."""

    def __init__(self, app: AppContext, folder: str) -> None:
        super().__init__(app)
        self.folder = Field(folder)
        self._work: Work | None = None
        self._done = 0.0

    @property
    def typed_folder(self) -> Path:
        """A file manager puts quotes round a path that it copies."""
        folder = Path(self.folder.text.strip().strip("\"'"))
        return (folder.expanduser() if folder.parts[:1] == ("~",) else folder).absolute()

    def begin(self, work: Work) -> None:
        self._work = work
        self._done = 0.0

    def update(self, seconds: float) -> bool:
        if self._work is None:
            return False
        deadline = time.perf_counter() + WORK_SECONDS
        try:
            while time.perf_counter() < deadline:
                self._done = next(self._work)
        except StopIteration:
            self._work = None
        except (OSError, BadFile) as error:
            self._work = None
            cause = f"{error.filename or ''} {error.strerror}".strip() if isinstance(error, OSError) else str(error)
            self.app.stage.push(Message(self.app, self.say("record.failed"), cause))
        return True

    def draw_form(self, ui: Canvas, room: Box, words: str, prompt: str, buttons: list[Button]) -> None:
        """Enter in the field picks the first button."""
        field_box, words_box = room.drop_bottom(BUTTON_ROW_HEIGHT + SECTION_GAP).split_bottom(FIELD_HEIGHT, GAP)
        ui.text(words, words_box, BODY)
        if self._work:
            widgets.progress(ui, field_box.centred(height=PROGRESS_HEIGHT), self._done)
            return
        if not self.folder.text.strip():
            buttons[0] = buttons[0]._replace(refusal=self.say("record.no_folder"))
        submit = partial(self.app.stage.warn, buttons[0].refusal) if buttons[0].refusal else buttons[0].click
        text_field(ui, Spot("folder", field_box, field=self.folder, submit=submit, first=True), prompt)
        self.buttons(ui, room, buttons)

    def tell(self, title: str, words: str, answers: list[Button]) -> None:
        self.app.stage.push(Message(self.app, self.say(title), words, answers))


class MoveRecordScene(FolderDialog):
    """Exports the record to a new folder, or merges one into it."""

    def __init__(self, app: AppContext, folder: Path | None = None) -> None:
        super().__init__(app, str(folder or ""))

    def draw(self, ui: Canvas) -> None:
        buttons = [
            Button("import", self.say("record.import"), lambda: self.begin(self._import()), GREEN),
            Button("export", self.say("record.export"), lambda: self.begin(self._export()), BLUE),
        ]
        room = self.sheet(ui, self.say("record.move"), *SIZE)
        self.draw_form(ui, room, self.say("record.move_words"), self.say("record.import_from"), buttons)

    def _export(self) -> Work:
        folder = home_folder() / "exports" / f"record-{fresh_name()}"
        yield from export(self.app.record, folder)
        self.close()
        answers = [
            Button(
                "folder", self.say("button.folder"), partial(self.app.show_folder, folder.parent), GREEN, first=True
            ),
            Button("ok", self.say("button.ok"), lambda: None),
        ]
        self.tell("export.done", self.say("record.exported", name=folder.name, path=folder.parent), answers)

    def _import(self) -> Work:
        merge = yield from import_folder(self.app.record, self.typed_folder)
        words = self.say("record.imported_words", games=merge.new_games, results=merge.new_results)
        if merge.faults:
            words += f"\n\n{self.say('record.unread', faults=listed(merge.faults))}"
        self.app.go_home()  # every open screen shows the record as it was
        self.tell("record.imported", words, [])


class SaveElsewhereScene(FolderDialog):
    """Before quitting, for the games that could not be stored."""

    def __init__(self, app: AppContext, quit_now: Command) -> None:
        documents = user_documents_path()
        super().__init__(app, str(documents if documents.is_dir() else Path.home()))
        self._quit_now = quit_now
        self._cause = app.record.trouble

    def update(self, seconds: float) -> bool:
        if not self.app.games.unstored and self._work is None:  # the player has made room on the disk
            self._quit_now()
        return super().update(seconds)

    def draw(self, ui: Canvas) -> None:
        buttons = [
            Button("save", self.say("button.save"), lambda: self.begin(self._save()), GREEN),
            Button("quit", self.say("record.quit_anyway"), self._quit_now, RED),
        ]
        room = self.sheet(ui, self.say("record.not_saved"), *SIZE)
        self.draw_form(ui, room, self.say("record.elsewhere", cause=self._cause), self.say("record.save_in"), buttons)

    def _save(self) -> Work:
        folder = self.typed_folder / f"tek-{fresh_name()}"
        yield from export(self.app.record, folder, only=set(self.app.games.unstored))
        answers = [Button("quit", self.say("title.quit"), self._quit_now, GREEN, first=True)]
        self.tell("saves.saved", self.say("record.saved_elsewhere", path=folder), answers)
