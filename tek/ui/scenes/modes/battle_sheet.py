"""What the campaign's map says of one battle: who fights it, its story, its twist and its stars."""

from tek.content.campaign import Site
from tek.feats import WIN
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_GAP, SMALL_PADDING, TINY_GAP
from tek.ui.table import pieces
from tek.ui.table.cards import star_cards
from tek.ui.table.cards.star_cards import StarCard
from tek.ui.table.portraits import portrait
from tek.words.narration import plain

TITLE = styles.LARGE_HEADING.centred()
TITLE_HEIGHT = 46
RULES = styles.CAPTION.centred()
RULES_HEIGHT = 30

SIDES_HEIGHT = 150
LIKENESS_SIZE = 112
SWORDS_SIZE = 52
NAME = styles.DETAIL.bold().centred()
NAME_HEIGHT = 32

STORY = styles.BODY.sized(27)
TWIST_HEIGHT = 112
TWIST_ICON_SIZE = 40
STAR_HEIGHT = 62


def draw(ui: Canvas, app: AppContext, site: Site, earned: frozenset[int], story: str, box: Box) -> None:
    language = app.language
    title_box, box = box.split_top(TITLE_HEIGHT)
    rules_box, box = box.split_top(RULES_HEIGHT, SMALL_GAP)
    sides_box, box = box.split_top(SIDES_HEIGHT, GAP)
    stars_box, box = box.split_bottom(site.battle.stars * (STAR_HEIGHT + SMALL_GAP), GAP)
    twist_box, story_box = box.split_bottom(TWIST_HEIGHT, GAP)

    ui.text(plain(language.pick(site.battle.title)), title_box, TITLE, may_cut=True)
    ui.text(app.say("campaign.rules", rules=language.rules(site.record.setup.rules)), rules_box, RULES, may_cut=True)
    _draw_sides(ui, app, site, sides_box)
    ui.text(plain(story), story_box, STORY, top=True)
    if site.battle.twist:
        _draw_twist(ui, plain(language.pick(site.battle.twist)), twist_box)
    aims = [app.say("campaign.win"), *[plain(language.pick(feat.text)) for feat in site.battle.feats]]
    for number, (words, row) in enumerate(zip(aims, stars_box.rows(len(aims), SMALL_GAP), strict=True), WIN):
        star_cards.draw_card(ui, row, StarCard(words, number in earned))


def _draw_sides(ui: Canvas, app: AppContext, site: Site, box: Box) -> None:
    """The faction that the player leads, and the portrait of each rival."""
    rivals = [player.bot for player in site.record.players if player.bot]
    width = (box.width - SWORDS_SIZE) / (len(rivals) + 1)
    size = min(LIKENESS_SIZE, width - SMALL_GAP)
    own_cell, rest = box.split_left(width)
    swords_box, rivals_box = rest.split_left(SWORDS_SIZE)

    name_box, crest_box = own_cell.split_bottom(NAME_HEIGHT)
    pieces.crest(ui, app.library.crests, site.faction.id, crest_box.centre, size)
    ui.text(app.language.faction(site.faction), name_box, NAME, may_cut=True)
    ui.icon("swords", swords_box.drop_bottom(NAME_HEIGHT).centre, SWORDS_SIZE)
    for rival, cell in zip(rivals, rivals_box.columns(len(rivals)), strict=True):
        name_box, portrait_box = cell.split_bottom(NAME_HEIGHT)
        portrait(ui, app.library.portraits, rival, portrait_box.centre, size)
        ui.text(plain(app.language.rival(rival) or app.say(f"level.{rival}")), name_box, NAME, may_cut=True)


def _draw_twist(ui: Canvas, words: str, box: Box) -> None:
    ornaments.well(ui, box)
    icon_box, words_box = box.inset(SMALL_PADDING, TINY_GAP).split_left(TWIST_ICON_SIZE, SMALL_GAP)
    ui.icon("scroll", icon_box.centre, TWIST_ICON_SIZE)
    ui.text(words, words_box, styles.DETAIL.bold())
