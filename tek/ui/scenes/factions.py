"""Every faction's card, to read or to pick from."""

from collections.abc import Callable
from functools import partial

from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, INK
from tek.ui.scenes.dialog import Dialog
from tek.ui.table import faction_card, pieces
from tek.words.narration import plain

RANDOM = ""


class FactionsScene(Dialog):
    def __init__(self, app: AppContext, shown: str = RANDOM, pick: Callable[[str], object] | None = None) -> None:
        super().__init__(app)
        factions = app.library.factions
        self._names = [RANDOM] * bool(pick) + sorted(factions, key=lambda name: (not factions[name].published, name))
        self._shown, self._pick = shown or self._names[bool(pick)], pick

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("factions.pick" if self._pick else "manual.factions"), 1760, 1000)
        left, language, library = room.part(0, 0, -440, 0), self.app.language, self.app.library
        names = self.paged(ui, self._names, 16, left.part(0, -48, 0, 0))
        if (hovered := ui.attention.on.removeprefix("pick.")) in library.factions and ui.attention.on != hovered:
            self._shown = hovered
        for name, cell in zip(names, left.part(0, 0, 0, 640).grid(4, 4, 14), strict=False):
            self._tile(ui, name, cell)
        faction = library.factions[self._shown]
        caption = plain(language.faction(faction, "title"))
        faction_card.draw(
            ui, language, library.crests, faction, room.part(-410, 0, 0, -10), caption=caption, magic=MAGIC_LEVELS
        )
        ui.text(
            faction_card.about(language, faction), left.part(20, 660, -20, 150), 27, INK, align=CENTRE, may_cut=True
        )

    def _tile(self, ui: Canvas, name: str, box: Box) -> None:
        faction, language = self.app.library.factions.get(name), self.app.language
        widgets.tile(
            ui, Spot(f"pick.{name}", box, partial(self._click, name), first=name == self._shown), name == self._shown
        )
        if faction is None:
            ui.icon("dice", box.at(box.w / 2, 46), 70)
        else:
            pieces.crest(ui, self.app.library.crests, name, box.at(box.w / 2, 46), 80)
            ui.text(
                plain(language.faction(faction, "title")),
                box.part(8, 118, -8, 24),
                20,
                FADED,
                align=CENTRE,
                may_cut=True,
            )
        label = plain(language.faction(faction)) if faction else self.say("new.random")
        ui.text(label, box.part(8, 88, -8, 30), 26, INK, "title", CENTRE, may_cut=True)

    def _click(self, name: str) -> None:
        if self._pick:
            self._pick(name)
            self.close()
        else:
            self._shown = name
