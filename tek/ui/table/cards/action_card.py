"""The action card with its markers, and Collect beneath it."""

from functools import partial

import pygame

from tek.client.wording import action_words
from tek.rules import refusals
from tek.rules.model.events import Cleared
from tek.rules.model.moves import CHOOSE, COLLECT, Move
from tek.rules.model.rule_set import ACTIONS
from tek.rules.phases import town
from tek.ui.art.shapes import circle
from tek.ui.art.svg import path
from tek.ui.kit import styles, widgets
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LINE, SMALL_PADDING, SMALL_RADIUS, THIN_LINE, TIGHT_PADDING, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import ALERT, CREAM, DARK, FADED, GREEN, INK, SAND, SHADE
from tek.ui.table import pieces
from tek.ui.table.cards import side_card
from tek.ui.table.draw_context import DrawContext
from tek.words.icons import icons

DISABLED_ALPHA = 0.55

# An action's row
ICON_SIZE = 52
ICON_COLUMN = 72
NAME_WIDTH = 150
NAME_HEIGHT = 29
GIST_HEIGHT = 25
LINE_GAP = 1
CORNER_TOP = 9
CORNER_HEIGHT = 23
NAME = styles.HEADING.sized(25)
HINDRANCE = styles.SMALL_DETAIL.coloured(ALERT).bold().right_aligned()

# The key that presses a row, at its top left corner
KEYCAP_AT = (9, 11)
KEYCAP_SIZE = 28
KEYCAP = styles.SMALL_DETAIL.coloured(CREAM).bold().centred()

# Who could follow it
FOLLOWERS_COLUMN = 92
FOLLOWER_PITCH = 20
FOLLOWER_RADIUS = 10.5
CAN_FOLLOW = styles.CAPTION.sized(18).right_aligned()

# Markers
MARKER_SIZE = 54
MARKER_COLUMN = 62
SOCKET_SIZE = 44
EMPTY_SOCKET = path(circle(22, 22, 19), stroke=SHADE, width=LINE, opacity=0.6, dash="4 6")
COUNT_HEIGHT = 26
COUNT = styles.SMALL_DETAIL.coloured(FADED).centred()
CLEAR_CARD = COUNT.coloured(ALERT).bold()

# The Collect button
COLLECT_KEY = pygame.K_c
COLLECT_ICON_AT = (32, 29)
COLLECT_ICON_SIZE = 44
COLLECT_ICON_COLUMN = 58
COLLECT_LABEL_WIDTH = 116
COLLECT_LABEL_HEIGHT = 32
HARVEST_WIDTH = 144
HARVEST_PADDING = (3, 2)
HARVEST_GROUND = "#10280f"
HARVEST_GROUND_ALPHA = 0.6
HARVEST = styles.SMALL_BODY.bold().centred()


def draw(context: DrawContext) -> None:
    side_card.draw(context.ui, Spot("actions", context.layout.actions), context.say("table.actions"))
    for index, action in enumerate(ACTIONS):
        _draw_action(context, action, key=pygame.K_1 + index)
    _draw_marker_count(context, context.layout.main_button.above(COUNT_HEIGHT, TINY_GAP))
    _draw_collect(context, context.layout.main_button)


def _action_spot(context: DrawContext, action: str, key: int) -> Spot:
    builder = context.builder
    tip = partial(action_words.tip, context, action)
    spot = Spot(f"action.{action}", context.layout.action(action), refusal=context.idle, keys=(key,), tip=tip)
    if builder is None:
        return spot
    spot.refusal = ""
    if builder.state.step.phase == "turn":
        spot.click = partial(builder.choose, action)
        spot.first = not builder.lead
        spot.refusal = context.why(builder.refusal_to_begin(CHOOSE[action]))
    elif action != builder.action:
        spot.refusal = context.why(builder.refusal_to_begin(CHOOSE[action]))
    elif action not in builder.ways and builder.wanted:
        spot.refusal = context.say("refusal.lesson")
    elif action not in builder.ways:
        spot.refusal = context.why(refusals.cannot_perform(builder.state, builder.state.seat(builder.seat), action))
    elif Move(action) in builder.moves:
        spot.click = partial(builder.finish, Move(action))
        spot.first = True
    else:
        spot.click = partial(builder.use, action)
    return spot


def _is_chosen(context: DrawContext, action: str) -> bool:
    builder = context.builder
    if builder is None:
        return action == context.state.step.action
    if builder.roaming:
        return action in builder.target_verbs
    return action == builder.action


def _draw_action(context: DrawContext, action: str, key: int) -> None:
    ui = context.ui
    spot = _action_spot(context, action, key)
    chosen = _is_chosen(context, action)
    lit = chosen or spot.active
    widgets.tile(ui, spot, chosen)
    ui.icon(action, context.layout.action_icon(action), ICON_SIZE, alpha=1 if lit else DISABLED_ALPHA)
    _draw_keycap(context, spot, key)

    name_line = spot.box.trimmed(left=ICON_COLUMN, top=TIGHT_PADDING).take_top(NAME_HEIGHT)
    name_style = NAME.coloured(INK if lit else FADED)
    name = ui.text(context.say(f"action.{action}"), name_line.take_left(NAME_WIDTH), name_style)
    followers = _followers(context, action)
    gist_line = name_line.below(GIST_HEIGHT, LINE_GAP)
    gist_room = gist_line.drop_right(FOLLOWERS_COLUMN if followers else MARKER_COLUMN)
    ui.text(action_words.gist(context, action), gist_room, styles.CAPTION)

    corner = spot.box.trimmed(top=CORNER_TOP, right=SMALL_PADDING).take_top(CORNER_HEIGHT)
    corner = corner.drop_left(name.right + TIGHT_PADDING - corner.x)
    if hindrance := action_words.hindrance(context, action):
        ui.text(hindrance, corner, HINDRANCE)
    elif followers is not None:
        ui.text(context.say("table.can_follow" if followers else "table.none_follow"), corner, CAN_FOLLOW)
    else:
        _draw_marker(context, action)
    if followers:
        _draw_followers(context, followers, gist_line)


def _draw_keycap(context: DrawContext, spot: Spot, key: int) -> None:
    """Only for someone who is playing by keyboard."""
    ui = context.ui
    if ui.attention.by_keyboard and spot.active:
        box = Box.around(spot.box.from_top_left(*KEYCAP_AT), KEYCAP_SIZE)
        ui.panel(box, SMALL_RADIUS, DARK, CREAM, THIN_LINE)
        ui.text(chr(key).upper(), box, KEYCAP)


def _followers(context: DrawContext, action: str) -> list[int] | None:
    """Who could follow an action, if the viewer may choose it for others to follow."""
    builder = context.builder
    if builder and builder.outlook.asks_for_a_lead and action not in context.state.markers:
        return builder.outlook.followers(action)
    return None


def _draw_followers(context: DrawContext, followers: list[int], line: Box) -> None:
    row = line.drop_right(SMALL_PADDING).take_right(len(followers) * FOLLOWER_PITCH)
    for seat, cell in zip(followers, row.columns(len(followers)), strict=True):
        pieces.token(context.ui, seat, cell.centre, FOLLOWER_RADIUS)


def _draw_marker(context: DrawContext, action: str) -> None:
    at = context.layout.marker(action)
    if action in context.state.markers and not isinstance(context.event, Cleared):
        context.ui.icon("marker", at, MARKER_SIZE)
    else:
        context.ui.shape(Box.around(at, SOCKET_SIZE), EMPTY_SOCKET)


def _draw_marker_count(context: DrawContext, box: Box) -> None:
    most = context.state.rules.markers
    context.ui.spot(Spot("markers", box, tip=context.say("table.markers_tip", most=most)))
    if context.builder and (heir := context.builder.outlook.gets_clear_card):
        words = context.say("table.clear_card", name=context.narrator.name(heir))
        context.ui.text(words, box, CLEAR_CARD, may_cut=True)
    else:
        context.ui.text(context.say("table.markers", number=len(context.state.markers), most=most), box, COUNT)


def _draw_collect(context: DrawContext, box: Box) -> None:
    ui = context.ui
    state = context.state
    tip = partial(action_words.collect_tip, context)
    spot = Spot("collect", box, refusal=context.idle, keys=(COLLECT_KEY,), tip=tip)
    if builder := context.builder:
        spot.click = partial(builder.begin, COLLECT)
        spot.refusal = context.why(builder.refusal_to_begin(COLLECT))
        spot.first = not builder.lead and not builder.ways

    face = widgets.button(ui, spot, fill=GREEN)
    ink = CREAM if spot.active else SAND
    icon_alpha = 1 if spot.active else DISABLED_ALPHA
    ui.icon("collect", face.from_top_left(*COLLECT_ICON_AT), COLLECT_ICON_SIZE, alpha=icon_alpha)
    _draw_keycap(context, spot, COLLECT_KEY)
    label = face.drop_left(COLLECT_ICON_COLUMN).take_left(COLLECT_LABEL_WIDTH).centred(height=COLLECT_LABEL_HEIGHT)
    ui.text(context.say("action.collect"), label, styles.SMALL_HEADING.coloured(ink))

    if builder and spot.active:
        crops, chosen = builder.outlook.forecast([COLLECT]).income
    else:
        crops, chosen = town.harvest(state, state.seat(context.viewer))
    harvest = face.inset(SMALL_PADDING).take_right(HARVEST_WIDTH)
    ui.panel(harvest, SMALL_RADIUS, HARVEST_GROUND, alpha=HARVEST_GROUND_ALPHA)
    ui.text(icons(crops, chosen=chosen) or "0", harvest.inset(*HARVEST_PADDING), HARVEST.coloured(ink))
