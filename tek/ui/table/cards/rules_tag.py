"""The tag at the foot of the chronicle that names the rules in force, and how the game is kept or connected."""

from tek.modes.mode import Mode
from tek.ui.kit import styles
from tek.ui.kit.measures import PADDING, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BRASS, CREAM, DARK
from tek.ui.table.draw_context import DrawContext
from tek.words.narration import plain

HEIGHT = 28
RISE = 13  # how much of it lies on the card
WORDS = styles.SMALL_DETAIL.sized(19).coloured(CREAM).centred()


def draw(context: DrawContext, mode: Mode, connection_phrase: str = "") -> None:
    ui = context.ui
    language = context.narrator.language
    rules = context.state.rules
    words = plain(context.say("campaign.rules", rules=language.rules(rules)))
    if remark_phrase := connection_phrase or (mode.is_stored and mode.remark_phrase):
        words = f"{words} · {context.say(remark_phrase)}"
    box = context.layout.log.inset(PADDING, 0).below(HEIGHT).moved(0, -RISE)
    box = box.centred(width=min(box.width, ui.measure(words, WORDS)[0] + 2 * WIDE_PADDING))
    ui.spot(Spot("rules", box, tip=f"{words}\n{context.narrator.twist or plain(language.rules(rules, 'summary'))}"))
    ui.panel(box, HEIGHT / 2, DARK, BRASS)
    ui.text(words, box.inset(PADDING, 0), WORDS, may_cut=True)
