"""A bot as an opponent to be picked: in a line, and on a card of its own."""

from tek.content.rival import Rival
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP, SMALL_GAP, TINY_GAP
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
PADDING = 28
PORTRAIT_SIZE = 290
NAME_HEIGHT = 84
STANDING_HEIGHT = 40
CHARACTER_HEIGHT = 190
FAVOURITE_HEIGHT = 60
CREST_SIZE = 84


def draw_line(ui: Canvas, app: AppContext, bot: str, box: Box) -> None:
    """The portrait, as high as the box, and beside it the name and how the bot plays. `bot` is a rival or a level."""
    picture, beside = box.split_left(box.height, SMALL_GAP)
    rival = app.library.rivals.get(bot)
    if rival:
        portrait(ui, app.library.portraits, bot, picture.centre, picture.width)
        name = plain(app.language.rival(bot))
        about = _standing(app, rival)
    else:
        ui.icon("bot", picture.centre, picture.width)
        name = app.say(f"level.{bot}")
        about = app.say(f"new.about.{bot}")
    name_line, about_line = beside.centred(height=LINE_NAME_HEIGHT + LINE_ABOUT_HEIGHT).split_top(LINE_NAME_HEIGHT)
    ui.text(name, name_line, SMALL_HEADING, may_cut=True)
    ui.text(about, about_line, LINE_ABOUT)


def draw(ui: Canvas, app: AppContext, rival: Rival, box: Box) -> None:
    ornaments.well(ui, box)
    picture, rest = box.inset(PADDING).split_top(PORTRAIT_SIZE, GAP)
    name_box, rest = rest.split_top(NAME_HEIGHT, TINY_GAP)
    standing_box, rest = rest.split_top(STANDING_HEIGHT, SECTION_GAP)
    character_box, rest = rest.split_top(CHARACTER_HEIGHT)
    favourite_box, rest = rest.split_bottom(FAVOURITE_HEIGHT)

    portrait(ui, app.library.portraits, rival.id, picture.centre, PORTRAIT_SIZE)
    ui.text(plain(app.language.pick(rival.name)), name_box, LARGE_HEADING.centred(), may_cut=True)
    ui.text(_standing(app, rival), standing_box, LABEL.centred())
    ui.text(plain(app.language.pick(rival.character)), character_box, LARGE_BODY.centred(), top=True, may_cut=True)
    if faction := app.library.factions.get(rival.faction):
        pieces.crest(ui, app.library.crests, faction.id, rest.from_bottom(CREST_SIZE / 2), CREST_SIZE)
        favourite = app.say("opponent.favourite", faction=plain(app.language.faction(faction)))
        ui.text(favourite, favourite_box, NOTE.centred(), may_cut=True)


def _standing(app: AppContext, rival: Rival) -> str:
    return app.say("opponent.standing", style=app.say(f"style.{rival.style}"), number=rival.rating)
