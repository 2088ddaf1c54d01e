"""A war in little, in the strip between the cards. It is all that is shown of a war between bots."""

from tek.client.war_report import Report
from tek.rules.model.events import HandRevealed, PeaceRevealed
from tek.rules.model.state import War
from tek.ui.kit import styles
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, RADIUS, SMALL_GAP, THICK_LINE, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, DARK, GOLD, RED
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext
from tek.words.icons import icons

WIDTH = 1040
OVERHANG = 2  # above and below the strip
MIDDLE_WIDTH = 56
SWORDS_SIZE = 50

TOKEN_COLUMN = 44
TOKEN_RADIUS = 16
CROWN_RISE = 17
CROWN_SIZE = 32
NAME_WIDTH = 190
NAME = styles.SMALL_HEADING.coloured(CREAM)
BID = styles.BODY.coloured(CREAM).centred()
STRENGTH_WIDTH = 60
STRENGTH = styles.NUMBER.sized(36).coloured(GOLD)
BID_ICON_SIZE = 42


def draw(context: DrawContext, war: War) -> None:
    ui = context.ui
    report = Report.of_log(context.log)
    box = context.layout.strip.outset(0, OVERHANG)
    box = box.centred(width=min(box.width, WIDTH))
    ui.panel(box, RADIUS, DARK, RED[0], THICK_LINE)
    ui.spot(Spot("war", box, tip=context.say("table.war_tip", regions=context.narrator.language.join(war.regions))))
    ui.icon("swords", box.centre, SWORDS_SIZE)
    attacker, defender = box.inset(SMALL_GAP, TINY_GAP).columns(2, MIDDLE_WIDTH)

    token, rest = attacker.split_left(TOKEN_COLUMN)
    name, rest = rest.split_left(NAME_WIDTH, GAP)
    total, bid = rest.split_right(STRENGTH_WIDTH)
    _draw_seat(context, report, war.attacker, token, name, NAME)
    _draw_bid(context, report, war.attacker, bid, total)

    token, rest = defender.split_right(TOKEN_COLUMN)
    name, rest = rest.split_right(NAME_WIDTH, GAP)
    total, bid = rest.split_left(STRENGTH_WIDTH)
    _draw_seat(context, report, war.defender, token, name, NAME.right_aligned())
    _draw_bid(context, report, war.defender, bid, total)


def _draw_seat(context: DrawContext, report: Report, seat: int, token: Box, name: Box, style: styles.TextStyle) -> None:
    ui = context.ui
    pieces.token(ui, seat, token.centre, TOKEN_RADIUS)
    ui.text(context.narrator.name(seat), name, style, may_cut=True)
    if report.winner == seat:
        ui.icon("crown", token.moved(0, -CROWN_RISE).centre, CROWN_SIZE)


def _draw_bid(context: DrawContext, report: Report, seat: int, bid: Box, total: Box) -> None:
    ui = context.ui
    match report.reveals.get(seat):
        case HandRevealed() as reveal:
            hand = icons(reveal.paid) or context.say("war.empty_hand")
            if boost := report.boosts.get(seat):
                hand += f" + {icons(boost.paid)}"
            ui.text(hand, bid, BID)
            ui.text(str(report.strength(seat)), total, STRENGTH)
        case PeaceRevealed():
            ui.text(context.say("war.offers_peace"), bid, BID)
            ui.icon("peace", total.centre, BID_ICON_SIZE)
        case None:
            if seat in report.callers:
                ui.text(context.say("war.calls"), bid, BID)
            if seat in report.sealed:
                ui.icon("envelope", total.centre, BID_ICON_SIZE)
