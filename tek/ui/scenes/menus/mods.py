"""The player's mods: the list of them, and installing one that is dropped on the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tek.files.check import mod_faults, mod_warnings
from tek.files.errors import BadFile, FileFault
from tek.files.folders import mods_folder
from tek.files.library import Mod
from tek.profile.mod_encodings import convert, old_files
from tek.profile.mods import WouldReplace, install_mod
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, SMALL_PADDING, WIDE_GAP, WIDE_PADDING
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.styles import BODY, LABEL, LARGE_BODY, NOTE, TextStyle
from tek.ui.kit.theme import ALERT, FADED, GREEN, INK, RED
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, PAGER_GAP, PAGER_HEIGHT, Dialog
from tek.ui.scenes.menus.mod_readings import ReadingsScene
from tek.ui.scenes.message import Message
from tek.ui.table import pieces
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

SHEET_SIZE = (1400, 940)
HOW_HEIGHT = 72
PATH_HEIGHT = 32

ROWS = 4
PICTURE_COLUMN = 110
PICTURE_SIZE = 76
NAME_HEIGHT = 38
FAULTS_WIDTH = 230
EMPTY_NOTE = TextStyle(30, colour=FADED).centred()


class ModsScene(Dialog):
    """A row for each mod, with what it adds or what is wrong with it."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        # A mod that is in use may still have faults that the game passes over, such as a misspelt phrase.
        self.faults = {mod.name: mod.error.faults if mod.error else mod_faults(mod.folder) for mod in app.library.mods}
        self.cures = {mod.name: _cure(app, mod) for mod in app.library.mods}

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.mods"), *SHEET_SIZE)
        how_box, rest = room.drop_bottom(BUTTON_ROW_HEIGHT + GAP).split_top(HOW_HEIGHT, GAP)
        path_box, rest = rest.split_bottom(PATH_HEIGHT, GAP)
        pager_box, list_box = rest.split_bottom(PAGER_HEIGHT, PAGER_GAP)
        ui.text(self.say("mods.how"), how_box, LARGE_BODY.centred())
        mods = self.app.library.mods
        if not mods:
            ui.text(self.say("mods.none"), list_box, EMPTY_NOTE)
        rows = list_box.rows(ROWS, GAP)
        for index, mod in enumerate(self.paged(ui, mods, ROWS, pager_box)):
            self._draw_mod(ui, index, mod, rows[index])
        ui.text(plain(str(mods_folder())), path_box, NOTE.centred(), may_cut=True)
        show_folder = partial(self.app.show_folder, mods_folder())
        buttons = [
            Button("folder", self.say("button.folder"), show_folder, GREEN, first=True),
            Button("reload", self.say("mods.reload"), partial(_reload, self.app), tip=self.say("mods.reload_tip")),
        ]
        self.buttons(ui, room, buttons)

    def _draw_mod(self, ui: Canvas, index: int, mod: Mod, box: Box) -> None:
        ornaments.well(ui, box)
        picture_box, rest = box.drop_right(WIDE_PADDING).split_left(PICTURE_COLUMN)
        if mod.pack.factions:
            pieces.crest(ui, self.app.library.crests, next(iter(mod.pack.factions)), picture_box.centre, PICTURE_SIZE)
        else:
            ui.icon("warning" if mod.error else "scroll", picture_box.centre, PICTURE_SIZE)
        cure = self.cures[mod.name]
        if button := cure or self._faults_button(mod):
            button_box, rest = rest.split_right(FAULTS_WIDTH, WIDE_GAP)
            spot = Spot(f"{button.id}.{index}", button_box.centred(height=BUTTON_HEIGHT), button.click)
            widgets.button(ui, spot, button.label, fill=button.fill)
        name_box, words_box = rest.inset(0, SMALL_PADDING).split_top(NAME_HEIGHT)
        ui.text(plain(mod.name), name_box, LABEL, may_cut=True)
        why_skipped = f"mods.needs_{cure.id}" if cure else "mods.skipped"
        words = self.say(why_skipped) if mod.error else self._contents(mod)
        ui.text(plain(words), words_box, BODY.coloured(ALERT if mod.error else INK), top=True, may_cut=True)

    def _faults_button(self, mod: Mod) -> Button | None:
        faults = self.faults[mod.name]
        label = self.say("mods.faults", number=len(faults))
        return Button("faults", label, partial(self._tell, mod, faults), RED) if faults else None

    def _contents(self, mod: Mod) -> str:
        language = self.app.language
        pack = mod.pack
        names_by_kind = {
            "factions": [language.faction(faction) for faction in pack.factions.values()],
            "territories": [language.territory(territory) for territory in pack.territories.values()],
            "rules": [language.rules(rules) for rules in pack.rules.values()],
            "rivals": [language.pick(rival.name) for rival in pack.rivals.values()],
            "campaigns": list(pack.campaigns),
            "languages": [self.app.library.phrases(code).get("language.name", code) for code in pack.words],
        }
        return language.sentences(
            self.say(f"mods.{kind}", names=language.join(names)) for kind, names in names_by_kind.items() if names
        )

    def _tell(self, mod: Mod, faults: Sequence[FileFault]) -> None:
        words = "\n".join([mod.name, *map(str, faults)])
        self.app.stage.push(Message(self.app, self.say("mods.faults", number=len(faults)), words))


class InstallMessage(Message):
    """A question or a report about a dropped mod. It rests on no card, so it stays open when the mods are reread."""


def could_be_mod(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or path.is_dir()


def tell_of_troubles(app: AppContext) -> None:
    """As the window opens: offer to mend what can be, and say why any other mod was skipped."""
    for mod in app.library.mods:
        if _is_zip(mod):
            words = app.say("mods.ask_zip", name=mod.name)
            _ask(app, app.say("mods.ask"), words, "install", partial(install, app, mod.folder))
        elif cure := _cure(app, mod):
            cure.click()
        elif mod.error:
            app.stage.push(InstallMessage(app, app.say("dialog.bad_mod"), str(mod.error)))


def _is_zip(mod: Mod) -> bool:
    return mod.folder.suffix.lower() == ".zip" and mod.folder.is_file()


def _cure(app: AppContext, mod: Mod) -> Button | None:
    if _is_zip(mod):
        return Button("install", app.say("mods.install"), partial(install, app, mod.folder), GREEN)
    if files := old_files(mod.folder):
        scene = partial(ReadingsScene, app, mod.folder, files, then=partial(_convert, app, mod))
        return Button("convert", app.say("mods.convert"), lambda: app.stage.push(scene()), GREEN)
    return None


def _convert(app: AppContext, mod: Mod, texts: dict[Path, str]) -> None:
    def convert_and_tell() -> None:
        kept_in = convert(mod.folder, texts)
        _reload(app)
        app.stage.push(InstallMessage(app, app.say("mods.converted"), app.say("mods.converted_words", path=kept_in)))

    app.attempt(convert_and_tell, "warning.install")


def ask_to_install(app: AppContext, source: Path) -> None:
    """For a mod that is dropped during a game, which installing it would leave."""
    words = app.say("mods.ask_words", name=source.name)
    _ask(app, app.say("mods.ask"), words, "install", partial(install, app, source))


def _ask(app: AppContext, title: str, words: str, answer: str, command: Command) -> None:
    answers = [
        Button(answer, app.say(f"mods.{answer}"), command, GREEN),
        Button("cancel", app.say("button.cancel"), lambda: None, first=True),
    ]
    app.stage.push(InstallMessage(app, title, words, answers))


def install(app: AppContext, source: Path, may_replace: bool = False) -> None:
    """Install a mod and show it in the list, or say why not."""
    try:
        app.attempt(partial(_install_and_tell, app, source, may_replace), "warning.install")
    except WouldReplace as clash:
        others = app.language.join([app.say("mods.named", name=name) for name in clash.others])
        words = app.say("mods.ask_replace_words", name=clash.name, names=others)
        _ask(app, app.say("mods.ask_replace"), words, "replace", partial(install, app, source, may_replace=True))
    except BadFile as error:
        app.stage.push(InstallMessage(app, app.say("mods.refused"), str(error)))


def _install_and_tell(app: AppContext, source: Path, may_replace: bool) -> None:
    mod, replaced = install_mod(source, may_replace)
    _reload(app)
    lines = [app.say("mods.installed_words", name=mod.name)]
    if replaced:
        lines.append(app.say("mods.replaced", path=replaced))
    lines += map(str, mod_warnings(mod.folder))
    app.stage.push(InstallMessage(app, app.say("mods.installed"), "\n".join(lines)))


def _reload(app: AppContext) -> None:
    unread = [scene for scene in app.stage.scenes if isinstance(scene, InstallMessage | ReadingsScene)]
    app.reload_mods()
    for scene in [ModsScene(app), *unread]:
        app.stage.push(scene)
