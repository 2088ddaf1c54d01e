"""Setting up a game: the rules, the seats and the switches."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from tek.play.line_up import Chair, LineUp
from tek.rules.model.record import Level
from tek.rules.model.rule_set import MAGIC_LEVELS, RuleSet
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, GREEN, INK
from tek.ui.scenes.dialog import Dialog, Message
from tek.ui.scenes.factions import FactionsScene
from tek.ui.table import faction_card, pieces
from tek.words.narration import plain

KINDS: dict[str, Level | None] = {"person": None, "easy": "easy", "normal": "normal", "hard": "hard"}
RULE_SETS_SHOWN = 3


class NewGameScene(Dialog):
    def __init__(self, app: AppContext, bots: Sequence[Level] = ()) -> None:
        super().__init__(app)
        settings = app.settings
        chairs = [Chair(None), *map(Chair, bots or settings.bots)]
        self._name_fields = defaultdict(Field, {chairs[0]: Field(settings.name)})
        self.line_up = LineUp(settings.rules, chairs, settings.lost_kingdom)
        self._shown = chairs[0]
        self._pick_rules(settings.rules if settings.rules in app.library.rules else "original")
        self.page = list(app.library.rules).index(self.line_up.rules) // RULE_SETS_SHOWN

    @property
    def rules(self) -> RuleSet:
        return self.app.library.rules[self.line_up.rules]

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.new"), 1760, 1000)
        left, right = room.part(0, 0, -440, 0), room.part(-410, 0, 0, 0)
        self._rule_sets(ui, left.part(0, 0, 0, 64))
        summary = plain(self.app.language.rules(self.rules, "summary"))
        ui.text(summary, left.part(0, 74, 0, 60), 24, FADED, align=CENTRE, may_cut=True)
        rows, chairs = left.part(0, 148, 0, 520).rows(5, 10), self.line_up.chairs
        for index, chair in enumerate(chairs):
            self._chair(ui, index, chair, rows[index])
        if len(chairs) < self.rules.max_seats:
            add = Spot("add", Box.around(rows[len(chairs)].centre, 300, 60), lambda: chairs.append(Chair()))
            widgets.button(ui, add, self.say("new.add"), "glyph-plus")
        self._switches(ui, left.part(0, 690, 0, 56))
        start = Spot("start", Box.around(left.at(left.w / 2, -46), 460, 84), self._start, first=True)
        widgets.button(ui, start, self.say("new.start"), "swords", GREEN, 36)
        self._card(ui, right)

    def _rule_sets(self, ui: Canvas, box: Box) -> None:
        every = list(self.app.library.rules.values())
        shown = self.paged(ui, every, RULE_SETS_SHOWN, box.part(-270, 0, 0, 0))
        labels = {rules.id: plain(self.app.language.rules(rules)) for rules in shown}
        widgets.options(
            ui, "rules", box.part(0, 0, -280 if self.pages > 1 else 0, 0), labels, self.rules.id, self._pick_rules
        )

    def _pick_rules(self, name: str) -> None:
        self.line_up.rules, chairs = name, self.line_up.chairs
        chairs[self.rules.max_seats :] = []
        chairs += [Chair() for _ in range(self.rules.min_seats - len(chairs))]

    def _chair(self, ui: Canvas, index: int, chair: Chair, box: Box) -> None:
        ornaments.well(ui, box)
        line, kind = box.inset(12, 18), chair.bot or "person"
        ui.icon("bot" if chair.bot else "person", line.at(28, line.h / 2), 58)
        labels = {name: self.say(f"level.{name}") for name in KINDS}
        widgets.options(
            ui, f"kind.{index}", line.part(68, 0, 456, 0), labels, kind, lambda k: setattr(chair, "bot", KINDS[k])
        )
        if chair.bot:
            ui.text(self.say(f"new.about.{chair.bot}"), line.part(544, 0, 280, 0), 22, FADED)
        else:
            widgets.text_field(
                ui,
                Spot(f"name.{index}", line.part(540, 2, 286, -2), field=self._name_fields[chair]),
                self._names()[index],
            )
        self._faction(ui, index, chair, line.part(842, 0, 312, 0))
        refusal = (
            ""
            if len(self.line_up.chairs) > self.rules.min_seats
            else self.say("new.fewest", number=self.rules.min_seats)
        )
        remove = Spot(
            f"remove.{index}", line.part(-54, 3, 54, 52), partial(self.line_up.chairs.pop, index), refusal=refusal
        )
        remove.tip = self.say("new.remove")
        widgets.button(ui, remove, icon="glyph-close")

    def _faction(self, ui: Canvas, index: int, chair: Chair, box: Box) -> None:
        faction = self.app.library.factions.get(chair.faction)
        widgets.tile(ui, Spot(f"faction.{index}", box, partial(self._pick_faction, chair)))
        if faction:
            pieces.crest(ui, self.app.library.crests, faction.id, box.at(36, box.h / 2), 54)
        else:
            ui.icon("dice", box.at(36, box.h / 2), 46)
        name = plain(self.app.language.faction(faction)) if faction else self.say("new.random")
        ui.text(name, box.part(70, 12, -40, -12), 25, INK, "title", may_cut=True)
        ui.icon("glyph-down", box.at(-24, box.h / 2), 22, FADED)

    def _pick_faction(self, chair: Chair) -> None:
        self._shown = chair
        self.app.stage.push(FactionsScene(self.app, chair.faction, partial(setattr, chair, "faction")))

    def _card(self, ui: Canvas, box: Box) -> None:
        kind, _, index = ui.attention.on.partition(".")
        chairs = self.line_up.chairs
        chair = (
            chairs[int(index)] if kind == "faction" and index.isdigit() and int(index) < len(chairs) else self._shown
        )
        if faction := self.app.library.factions.get(chair.faction):
            caption = plain(self.app.language.faction(faction, "title"))
            faction_card.draw(
                ui,
                self.app.language,
                self.app.library.crests,
                faction,
                box.part(0, 0, 0, -10),
                caption=caption,
                magic=MAGIC_LEVELS,
            )
        else:
            ornaments.well(ui, box)
            ui.icon("dice", box.at(box.w / 2, 300), 170)
            ui.text(self.say("new.random_words"), box.part(36, 420, -36, 240), 26, INK, align=CENTRE, top=True)

    def _switches(self, ui: Canvas, box: Box) -> None:
        for name, cell in zip(("drawn_order", "lost_kingdom", "practice"), box.columns(3, 20), strict=True):
            on = getattr(self.line_up, name)
            spot = Spot(name, cell, partial(setattr, self.line_up, name, not on), tip=self.say(f"new.{name}_tip"))
            if name == "lost_kingdom" and len(self.line_up.chairs) != 2:
                spot.refusal = self.say("new.two_seats_only")
            widgets.switch(ui, spot, self.say(f"new.{name}"), on)

    def _names(self) -> list[str]:
        """What each chair's person is called if no name is typed."""
        chairs = self.line_up.chairs
        if sum(chair.bot is None for chair in chairs) == 1:
            return [self.say("new.player")] * len(chairs)
        return [self.say("new.numbered_player", number=n) for n in range(1, len(chairs) + 1)]

    def _start(self) -> None:
        app, line_up = self.app, self.line_up
        typed = [self._name_fields[chair].text.strip() for chair in line_up.chairs]
        names = [name or usual for name, usual in zip(typed, self._names(), strict=True)]
        try:
            game = line_up.deal(app.library, names, app.rng)
        except ValueError as error:
            app.stage.push(Message(app, self.say("dialog.cannot_deal"), str(error)))
            return
        app.change("rules", line_up.rules)
        app.change("lost_kingdom", line_up.lost_kingdom)
        app.change(
            "name",
            next(
                (self._name_fields[chair].text.strip() for chair in line_up.chairs if not chair.bot), app.settings.name
            ),
        )
        if sum(chair.bot is None for chair in line_up.chairs) == 1:
            app.change("bots", tuple(chair.bot for chair in line_up.chairs if chair.bot))
        app.play(game)
