"""A faction's card: its homeland, its crest and its five abilities."""

from collections.abc import Mapping

from tek.rules.model.faction import Faction
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BLUE, CREAM, FADED, INK, MAGIC
from tek.ui.table import pieces
from tek.words.language import Language
from tek.words.narration import plain


def draw(
    ui: Canvas,
    language: Language,
    crests: Mapping[str, bytes],
    faction: Faction,
    box: Box,
    *,
    caption: str,
    magic: int,
    firing: int = 0,
) -> None:
    """The levels up to `magic` are lit, and the one that is `firing` glows."""
    ornaments.card(ui, box)
    view = box.part(14, 14, -14, (box.w - 28) * 150 / 330)
    ui.spot(Spot("faction", box))
    ui.spot(Spot("homeland", view, tip=about(language, faction)))
    ornaments.illustration(ui, pieces.art_of("banner", faction.id), view, 10)
    ui.panel(view, 10, "none", "#40280f")
    pieces.crest(ui, crests, faction.id, view.at(view.w / 2, view.h * 0.44), view.h * 0.8)
    band = Box.around(view.at(view.w / 2, view.h), box.w - 104, 44)
    ornaments.ribbon(ui, band, BLUE)
    ui.text(plain(language.faction(faction)), band.inset(10, 6), 28, CREAM, "title", CENTRE, may_cut=True)
    ui.text(caption, Box(view.x, band.bottom + 11, view.w, 26), 21, FADED, align=CENTRE, may_cut=True)
    rows = Box(view.x, band.bottom + 42, view.w, box.bottom - band.bottom - 56).rows(len(faction.levels), 5)
    for level, row in enumerate(rows, 1):
        _ability(ui, language, faction, level, row, level <= magic, level == firing)
    texts = [plain(language.ability(faction, level)) for level in range(1, len(rows) + 1)]
    rooms = [row.part(10, 31 * _zoom(row), -8, -3) for row in rows]
    size = ui.common_size(texts, rooms[0], 20 * _zoom(rows[0]))
    for level, (text, room) in enumerate(zip(texts, rooms, strict=True), 1):
        ui.text(text, room, size, INK if level <= magic else FADED, may_cut=not faction.published)


def about(language: Language, faction: Faction) -> str:
    origin = language.say("faction.published" if faction.published else "faction.designed")
    return "\n".join(filter(None, (plain(language.faction(faction, "advice")), origin)))


def _ability(ui: Canvas, language: Language, faction: Faction, level: int, box: Box, lit: bool, firing: bool) -> None:
    """All but its text."""
    name, text = plain(language.ability(faction, level, "name")), plain(language.ability(faction, level))
    zoom = _zoom(box)
    badge = box.at(22, 17 * zoom)
    tip = "\n".join(filter(None, (name, text, "" if lit else language.say("faction.locked", number=level))))
    ui.spot(Spot(f"ability.{level}", box, tip=tip))
    if firing:
        ui.glow(box.inset(-5), "#a070ff", 1, 8)
    if lit:
        ui.panel(box, 11, ("#fffaea", "#ffe9a8"), "#7d5cc8" if firing else "#c8922c", 3 if firing else 2)
        ui.disc(badge, 13 * zoom, MAGIC)
    else:
        ornaments.well(ui, box)
        ui.disc(badge, 12 * zoom, "none", FADED, 1.5)
    ui.text(str(level), Box.around(badge, 20 * zoom), 19 * zoom, "#ffffff" if lit else FADED, "bold", CENTRE)
    ui.text(name, box.part(44, 6 * zoom, -8, 22 * zoom), 20 * zoom, MAGIC[1] if lit else FADED, "title", may_cut=True)


def _zoom(row: Box) -> float:
    return min(1.25, row.h / 86)
