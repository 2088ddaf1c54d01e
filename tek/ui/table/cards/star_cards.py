"""A battle's stars, or a daily game's par: what each is for, and how it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from tek import feats
from tek.feats import WIN, Standing
from tek.game import Game
from tek.modes import mode_of
from tek.modes.campaigns import earned_stars
from tek.rules.model.state import State
from tek.rules.phases import scoring
from tek.ui.art.shapes import Point
from tek.ui.kit import styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import RADIUS, SMALL_GAP, SMALL_PADDING, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BRASS, CREAM, DARK, GOLD, GREEN
from tek.words.language import Language
from tek.words.narration import plain

WIN_SHARE = 0.2  # of a row's width, since its words are few
LONE_WIDTH = 520
STAR_SHARE = 0.72  # of a card's height
LARGEST_STAR = 56
COUNT_WIDTH = 66
WORDS = styles.DETAIL.coloured(CREAM)
COUNT = styles.DETAIL.bold().coloured(GOLD).right_aligned()


class StarCard(NamedTuple):
    """What there is to show of one star."""

    words: str
    is_lit: bool
    progress: str = ""  # "2/3"
    tip: str = ""


def star(ui: Canvas, at: Point, size: float, is_lit: bool) -> None:
    ui.icon("star" if is_lit else "star-empty", at, size)


def in_play(language: Language, game: Game, standings: Sequence[Standing]) -> list[StarCard]:
    """The stars of a battle that is on the table. A feat is lit once it is done, though it still needs the win."""
    counts = mode_of(game.about).counts
    tip = language.say("campaign.needs_win" if counts else "campaign.practice_tip")
    win = language.say("campaign.win" if counts else "campaign.practice")
    cards = [StarCard(win, counts and feats.is_won(game), tip=tip)]
    for standing in standings:
        words = plain(language.pick(standing.feat.text))
        if counts and game.about.helped:
            cards.append(StarCard(language.say("campaign.helped", feat=words), is_lit=False, tip=tip))
        else:
            count = "" if standing.is_done else f"{standing.have}/{standing.need}"
            cards.append(StarCard(words, standing.is_done, count, tip))
    return cards


def at_result(language: Language, game: Game) -> list[StarCard]:
    """Only those are lit that the game has earned. A feat that was done in vain says so."""
    earned = earned_stars(game)
    cards = in_play(language, game, feats.standings(game))
    for number, card in enumerate(cards, WIN):
        if card.is_lit and number not in earned:
            cards[number - WIN] = card._replace(words=language.say("campaign.in_vain", feat=card.words), is_lit=False)
    return cards


def for_par(language: Language, game: Game, state: State, par: int) -> StarCard:
    """It is lit while the player's score is at least par, unless there has been help."""
    score = scoring.score(state, state.seat(feats.leader(game)))
    phrase = "daily.par_helped" if game.about.helped else "daily.par_card"
    is_lit = score >= par and not game.about.helped
    return StarCard(language.say(phrase, number=par), is_lit, f"{score}/{par}", language.say("daily.par_about"))


def draw_row(ui: Canvas, box: Box, cards: Sequence[StarCard]) -> None:
    win_box, feats_box = box.split_left(box.width * WIN_SHARE, SMALL_GAP)
    cells = [win_box, *feats_box.columns(len(cards) - 1, SMALL_GAP)] if cards[1:] else [box.centred(LONE_WIDTH)]
    for number, (card, cell) in enumerate(zip(cards, cells, strict=True), WIN):
        ui.spot(Spot(f"star.{number}", cell, tip=f"{card.words}\n{card.tip}"))
        draw_card(ui, cell, card)


def draw_card(ui: Canvas, box: Box, card: StarCard) -> None:
    ui.panel(box, RADIUS, GREEN if card.is_lit else DARK, GOLD if card.is_lit else BRASS)
    size = min(box.height * STAR_SHARE, LARGEST_STAR)
    star_box, room = box.inset(SMALL_PADDING, TINY_GAP).split_left(size, SMALL_GAP)
    star(ui, star_box.centre, size, card.is_lit)
    if card.progress:
        count_box, room = room.split_right(COUNT_WIDTH, TINY_GAP)
        ui.text(card.progress, count_box, COUNT)
    ui.text(card.words, room, WORDS, may_cut=True)
