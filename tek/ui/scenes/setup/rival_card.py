"""A bot as an opponent to be picked: in a line, and on a card of its own."""

from tek.content.rival import Memory, Rival
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LABEL, LARGE_BODY, LARGE_HEADING, NOTE, SMALL_DETAIL, SMALL_HEADING
from tek.ui.kit.theme import FADED
from tek.ui.table import pieces
from tek.ui.table.portraits import portrait
from tek.words.narration import plain

# A line
LINE_NAME_HEIGHT = 30
LINE_ABOUT_HEIGHT = 26
LINE_ABOUT = SMALL_DETAIL.coloured(FADED)

# The card
PADDING = 22
PORTRAIT_SIZE = 260
NAME_HEIGHT = 80
STANDING_HEIGHT = 40
FACTION_HEIGHT = 76
RECORD_HEIGHT = 100


def draw_line(ui: Canvas, app: AppContext, bot: str, box: Box) -> None:
    """The portrait, as high as the box, and beside it the name and how the bot plays. `bot` is a rival or a level."""
    picture, beside = box.split_left(box.height, SMALL_GAP)
    rival = app.library.rivals.get(bot)
    if rival:
        portrait(ui, app.library.portraits, bot, picture.centre, picture.width)
        name = plain(app.language.rival(bot))
        about = standing(app, rival)
    else:
        ui.icon("bot", picture.centre, picture.width)
        name = app.say(f"level.{bot}")
        about = app.say(f"new.about.{bot}")
    name_line, about_line = beside.centred(height=LINE_NAME_HEIGHT + LINE_ABOUT_HEIGHT).split_top(LINE_NAME_HEIGHT)
    ui.text(name, name_line, SMALL_HEADING, may_cut=True)
    ui.text(about, about_line, LINE_ABOUT)


def draw(ui: Canvas, app: AppContext, rival: Rival, box: Box, leads: str = "") -> None:
    """`leads` is the faction that it is about to play. With none, its favourite is shown."""
    ornaments.well(ui, box)
    picture, rest = box.inset(PADDING).split_top(PORTRAIT_SIZE, SMALL_GAP)
    name_box, rest = rest.split_top(NAME_HEIGHT)
    standing_box, rest = rest.split_top(STANDING_HEIGHT, GAP)
    record_box, rest = rest.split_bottom(RECORD_HEIGHT, SMALL_GAP)
    faction_box, character_box = rest.split_bottom(FACTION_HEIGHT, SMALL_GAP)

    portrait(ui, app.library.portraits, rival.id, picture.centre, PORTRAIT_SIZE)
    ui.text(plain(app.language.pick(rival.name)), name_box, LARGE_HEADING.centred(), may_cut=True)
    ui.spot(Spot("style", standing_box, tip=app.say(f"style.{rival.style}.words")))
    ui.text(standing(app, rival), standing_box, LABEL.centred())
    ui.text(plain(app.language.pick(rival.character)), character_box, LARGE_BODY.centred(), top=True, may_cut=True)
    faction = app.library.factions[leads or rival.faction]
    crest_box, words_box = faction_box.split_left(FACTION_HEIGHT, GAP)
    pieces.crest(ui, app.library.crests, faction.id, crest_box.centre, FACTION_HEIGHT)
    words = app.say("opponent.leads" if leads else "opponent.favourite", faction=plain(app.language.faction(faction)))
    ui.text(words, words_box, LARGE_BODY, may_cut=True)
    ui.text(_record(app, app.history.memory(rival.id)), record_box, NOTE.centred())


def standing(app: AppContext, rival: Rival) -> str:
    return app.say("opponent.standing", style=app.say(f"style.{rival.style}"), number=rival.rating)


def _record(app: AppContext, memory: Memory) -> str:
    if memory == Memory():
        return ""
    lines = [app.say("rivals.results", wins=memory.wins, losses=memory.losses)]
    if pacts := memory.kept + memory.broken:
        lines.append(app.say("rivals.pacts", kept=memory.kept, number=pacts))
    return "\n".join(lines)
