"""A campaign's map: its picture, the roads, and a token for each battle."""

import io
import math
from collections.abc import Callable
from functools import partial

import pygame

from tek.content.campaign import Campaign, Site
from tek.feats import WIN
from tek.files.library import shipped
from tek.modes.campaigns import CampaignProgress
from tek.ui.art.drafts import nothing
from tek.ui.art.mod_pictures import mod_picture
from tek.ui.art.shapes import Point
from tek.ui.art.svg import path, quick_to_blit
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box, between
from tek.ui.kit.measures import THICK_LINE
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import AMBER, CREAM, EDGE, GOLD, GREEN, INK, IVORY, RED, STONE
from tek.ui.table import pieces
from tek.ui.table.cards.star_cards import star

WIDTH = 1360
HEIGHT = 1048
FRAME = 8

# Where battles may lie
MARGIN = 56
HEADER_HEIGHT = 110
PLAIN_MARGIN = 110

TOKEN_RADIUS = 35
CLOSED_RADIUS = 25
CHOSEN_RADIUS = 42
CREST_SHARE = 1.55  # of the token's radius
CLOSED_CREST_ALPHA = 0.55
HALO_BLUR = 16
STAR_SIZE = 27
STAR_SPACING = 25

ROAD_WIDTH = 6
ROAD_EDGE_WIDTH = 11
ROAD_BEND = 0.14  # of its length
ROAD_DASHES = "9 13"
UNTRODDEN_DASHES = "0.1 14"


def draw(
    ui: Canvas, app: AppContext, progress: CampaignProgress, box: Box, chosen: Site, choose: Callable[[Site], None]
) -> None:
    campaign = progress.campaign
    ornaments.card(ui, box)
    _draw_picture(ui, campaign, box.inset(FRAME))
    points = places(campaign, box)
    for site in campaign.sites.values():
        for before in campaign.ways_into(site):
            _draw_road(ui, points[before.name], points[site.name], progress.is_won(before))
    for site in campaign.sites.values():
        reach = Box.around(points[site.name], 2 * CHOSEN_RADIUS)
        spot = Spot(f"site.{site.name}", reach, partial(choose, site), tip=app.language.pick(site.battle.title))
        _draw_token(ui, app, progress, site, spot, is_chosen=site is chosen)


def places(campaign: Campaign, box: Box) -> dict[str, Point]:
    """Battles that give no place wind to and fro, from the bottom of the map to its top."""
    columns = math.ceil(math.sqrt(len(campaign.sites)))
    rows = math.ceil(len(campaign.sites) / columns)
    winding: list[Box] = []
    for index, row in enumerate(reversed(box.inset(PLAIN_MARGIN).rows(rows))):
        cells = row.columns(columns)
        winding += reversed(cells) if index % 2 else cells
    bounds = box.inset(MARGIN).drop_top(HEADER_HEIGHT - MARGIN)
    points = {}
    for site, cell in zip(campaign.sites.values(), winding, strict=False):
        x = site.placing.x
        y = site.placing.y
        if x is None or y is None:
            points[site.name] = cell.centre
        else:
            wanted = box.from_top_left(box.width * x / 100, box.height * y / 100)
            points[site.name] = Box.around(wanted, 0).kept_within(bounds).centre
    return points


def _draw_picture(ui: Canvas, campaign: Campaign, box: Box) -> None:
    """With none that can be drawn, the parchment shows."""
    size = (ui.px(box.width), ui.px(box.height))
    if campaign.picture and campaign.id in shipped().campaigns:
        ui.paste(ui.slow_picture(_shipped_picture, _draft, campaign.picture, size), box.top_left)
    elif campaign.picture:
        ui.paste(_mod_picture(campaign.picture, size), box.top_left)
    ui.panel(box, 0, "none", EDGE, THICK_LINE)


def _shipped_picture(source: bytes, size: tuple[int, int]) -> pygame.Surface:
    return _stretched(pygame.image.load_sized_svg(io.BytesIO(source), size), size)


def _draft(source: bytes, size: tuple[int, int]) -> pygame.Surface:
    """The parchment shows meanwhile: the map takes long to draw at any size."""
    return nothing()


@picture
def _mod_picture(source: bytes, size: tuple[int, int]) -> pygame.Surface:
    return _stretched(mod_picture(source, WIDTH) or pygame.Surface(size, pygame.SRCALPHA), size)


def _stretched(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(quick_to_blit(image), size)


def _draw_road(ui: Canvas, start: Point, end: Point, is_trodden: bool) -> None:
    across = end[0] - start[0]
    down = end[1] - start[1]
    middle_x, middle_y = between(start, end, 0.5)
    bend = (middle_x - down * ROAD_BEND, middle_y + across * ROAD_BEND)
    xs, ys = zip(start, bend, end, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).outset(ROAD_EDGE_WIDTH)
    outline = "M{} Q{} {}".format(*[f"{x - box.x:.0f} {y - box.y:.0f}" for x, y in (start, bend, end)])
    dashes = ROAD_DASHES if is_trodden else UNTRODDEN_DASHES
    edge = path(outline, stroke=CREAM if is_trodden else INK, width=ROAD_EDGE_WIDTH, dash=dashes)
    ui.shape(box, edge, path(outline, stroke=RED[0] if is_trodden else CREAM, width=ROAD_WIDTH, dash=dashes))


def _draw_token(
    ui: Canvas, app: AppContext, progress: CampaignProgress, site: Site, spot: Spot, is_chosen: bool
) -> None:
    is_pointed_at = ui.spot(spot)
    is_open = progress.is_open(site)
    centre = spot.box.centre
    radius = TOKEN_RADIUS if is_open else CLOSED_RADIUS
    if is_chosen:
        radius = CHOSEN_RADIUS
        ui.glow(spot.box.outset(HALO_BLUR / 2), "#ffffff", alpha=1, blur=HALO_BLUR, radius=CHOSEN_RADIUS)
    fill = STONE
    if is_open:
        fill = GREEN if progress.is_won(site) else IVORY
    ui.disc(centre, radius + THICK_LINE, AMBER if is_open else STONE, GOLD if is_pointed_at else EDGE, THICK_LINE)
    ui.disc(centre, radius - THICK_LINE, fill, EDGE)
    alpha = 1 if is_open else CLOSED_CREST_ALPHA
    pieces.crest(ui, app.library.crests, site.faction.id, centre, radius * CREST_SHARE, alpha)
    if is_open:
        row = Box.around(centre, 2 * radius).below(STAR_SIZE / 2).centred(width=site.battle.stars * STAR_SPACING)
        for number, cell in enumerate(row.columns(site.battle.stars), WIN):
            star(ui, cell.centre, STAR_SIZE, number in progress.stars(site))
