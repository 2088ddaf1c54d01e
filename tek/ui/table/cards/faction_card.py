"""A faction's card: its homeland, its crest and its five abilities."""

from collections.abc import Mapping

from tek.client.wording.borrowing import Wording
from tek.rules.model.faction import Faction
from tek.ui.kit import ornaments, styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LINE, PADDING, RADIUS, SMALL_PADDING, THICK_LINE, THIN_LINE, TIGHT_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import BLUE, CREAM, FADED, INK, MAGIC, SHADE
from tek.ui.table import pieces
from tek.words.language import Language
from tek.words.narration import plain

# The picture of the homeland
PICTURE_WIDTH = 330  # as drawn, which gives its shape
PICTURE_HEIGHT = 150
PICTURE_RADIUS = 10
PICTURE_EDGE = "#40280f"
CREST_DOWN = 0.44  # in heights of the picture
CREST_SIZE = 0.8

RIBBON_HEIGHT = 44
RIBBON_MARGIN = 52
FACTION_NAME = TextStyle(28, "title", CREAM).centred()
CAPTION_GAP = 11
CAPTION_HEIGHT = 26

# An ability's row. Its heights and its lettering grow with it.
ROW_GAP = 5
USUAL_ROW_HEIGHT = 86
GREATEST_ZOOM = 1.25
BADGE_INSET = 22
BADGE_DOWN = 17
BADGE_COLUMN = 44
LEARNT_BADGE_RADIUS = 13
LOCKED_BADGE_RADIUS = 12
LEVEL_SIZE = 20
NAME_HEIGHT = 22
TEXT_TOP = 31
RIGHT_PADDING = 8
BOTTOM_PADDING = 3
MOST_NEED = 2  # in usual heights, so that one long text cannot crush the rest
TEXT = styles.SMALL_DETAIL
LEVEL = TextStyle(19, "bold", "#ffffff").centred()
ABILITY_NAME = TextStyle(20, "title", MAGIC[1])
LEARNT_FILL = ("#fffaea", "#ffe9a8")
LEARNT_EDGE = "#c8922c"
LOCKED_FILL = "#ffffff"
LOCKED_ALPHA = 0.4
FIRING_EDGE = MAGIC[0]
FIRING_GLOW = "#a070ff"
GLOW_REACH = 5
GLOW_BLUR = 8


def draw(
    ui: Canvas,
    language: Language,
    crests: Mapping[str, bytes],
    faction: Faction,
    box: Box,
    *,
    caption: str,
    magic: int,
    borrowed: Mapping[int, Wording] | None = None,
    firing: int = 0,
) -> None:
    """The levels up to `magic` are lit, and the one that is `firing` glows. `borrowed` words replace a level's own."""
    ornaments.card(ui, box)
    ui.spot(Spot("faction", box))
    inside = box.inset(PADDING)
    picture, rest = inside.split_top(inside.width * PICTURE_HEIGHT / PICTURE_WIDTH)
    zoom = _zoom(rest, len(faction.levels))
    ribbon = Box.around(picture.from_bottom(0), box.width - 2 * RIBBON_MARGIN, RIBBON_HEIGHT)
    if ui.text_scale > 1:  # the abilities need the picture's room
        ribbon = ribbon._replace(y=inside.y)
        ui.spot(Spot("homeland", ribbon, tip=about(language, faction)))
    else:
        ui.spot(Spot("homeland", picture, tip=about(language, faction)))
        _draw_homeland(ui, crests, faction, picture)

    ornaments.ribbon(ui, ribbon, BLUE)
    ui.text(plain(language.faction(faction)), ribbon.inset(SMALL_PADDING, TIGHT_PADDING), FACTION_NAME, may_cut=True)
    caption_line, rest = inside.drop_top(ribbon.bottom - inside.y + CAPTION_GAP).split_top(CAPTION_HEIGHT, ROW_GAP)
    ui.text(caption, caption_line, styles.CAPTION.centred(), may_cut=True)

    wordings = {level: _own_wording(language, faction, level) for level in range(1, len(faction.levels) + 1)}
    wordings.update(borrowed or {})
    texts = [wording.text for wording in wordings.values()]
    rows = _rows(ui, texts, rest, zoom)
    for (level, wording), row in zip(wordings.items(), rows, strict=True):
        _draw_row(ui, language, wording, level, row, zoom, learnt=level <= magic, firing=level == firing)
    _draw_texts(ui, texts, rows, zoom, may_cut=not faction.published)


def about(language: Language, faction: Faction) -> str:
    """How to play the faction, and where its abilities come from."""
    advice = plain(language.faction(faction, "advice"))
    origin = language.say("faction.published" if faction.published else "faction.designed")
    return f"{advice}\n{origin}" if advice else origin


def _own_wording(language: Language, faction: Faction, level: int) -> Wording:
    name = plain(language.ability(faction, level, "name"))
    text = plain(language.ability(faction, level))
    return Wording(name, text, tip=f"{name}\n{text}".strip())


def _draw_homeland(ui: Canvas, crests: Mapping[str, bytes], faction: Faction, box: Box) -> None:
    ornaments.illustration(ui, pieces.art_of("banner", faction.id), box, PICTURE_RADIUS)
    ui.panel(box, PICTURE_RADIUS, "none", PICTURE_EDGE)
    pieces.crest(ui, crests, faction.id, box.from_top(box.height * CREST_DOWN), box.height * CREST_SIZE)


def _draw_row(
    ui: Canvas, language: Language, wording: Wording, level: int, row: Box, zoom: float, *, learnt: bool, firing: bool
) -> None:
    """All of an ability but its text."""
    tip = [wording.tip]
    if not learnt:
        tip.append(language.say("faction.locked", number=level))
    ui.spot(Spot(f"ability.{level}", row, tip="\n".join(line for line in tip if line)))

    badge = row.from_top_left(BADGE_INSET, BADGE_DOWN * zoom)
    level_style = LEVEL.scaled(zoom)
    name_style = ABILITY_NAME.scaled(zoom)
    if firing:
        ui.glow(row.outset(GLOW_REACH), FIRING_GLOW, alpha=1, blur=GLOW_BLUR)
    if learnt:
        ui.panel(row, RADIUS, LEARNT_FILL, FIRING_EDGE if firing else LEARNT_EDGE, THICK_LINE if firing else LINE)
        ui.disc(badge, LEARNT_BADGE_RADIUS * zoom, MAGIC)
    else:
        ui.panel(row, RADIUS, LOCKED_FILL, SHADE, THIN_LINE, alpha=LOCKED_ALPHA)
        ui.disc(badge, LOCKED_BADGE_RADIUS * zoom, "none", FADED, THIN_LINE)
        level_style = level_style.coloured(FADED)
        name_style = name_style.coloured(INK)
    ui.text(str(level), Box.around(badge, LEVEL_SIZE * zoom), level_style)
    name_line = row.trimmed(left=BADGE_COLUMN, top=TIGHT_PADDING * zoom, right=RIGHT_PADDING)
    ui.text(wording.name, name_line.take_top(NAME_HEIGHT * zoom), name_style, may_cut=True)


def _draw_texts(ui: Canvas, texts: list[str], rows: list[Box], zoom: float, may_cut: bool) -> None:
    """All are set at the size that the tightest needs."""
    rooms = [_text_room(row, zoom) for row in rows]
    fitting = [ui.common_style([text], room, TEXT.scaled(zoom)) for text, room in zip(texts, rooms, strict=True)]
    style = min(fitting, key=lambda each: each.size)
    for text, room in zip(texts, rooms, strict=True):
        ui.text(text, room, style, may_cut=may_cut)


def _rows(ui: Canvas, texts: list[str], room: Box, zoom: float) -> list[Box]:
    """Rows are alike, unless the text is enlarged. Then the room is shared out by how much each has to say."""
    alike = room.rows(len(texts), ROW_GAP)
    if ui.text_scale == 1:
        return alike
    usual = _text_room(alike[0], zoom)
    needs = [min(ui.measure(text, TEXT.scaled(zoom), usual.width)[1], MOST_NEED * usual.height) for text in texts]
    stretch = usual.height * len(texts) / sum(needs)
    rows = []
    for need in needs:
        row, room = room.split_top(alike[0].height - usual.height + need * stretch, ROW_GAP)
        rows.append(row)
    return rows


def _text_room(row: Box, zoom: float) -> Box:
    return row.trimmed(left=SMALL_PADDING, top=TEXT_TOP * zoom, right=RIGHT_PADDING, bottom=BOTTOM_PADDING)


def _zoom(under_picture: Box, levels: int) -> float:
    """How much larger than on the table the card's rows are."""
    room = under_picture.drop_top(RIBBON_HEIGHT / 2 + CAPTION_GAP + CAPTION_HEIGHT + ROW_GAP)
    return min(GREATEST_ZOOM, room.rows(levels, ROW_GAP)[0].height / USUAL_ROW_HEIGHT)
