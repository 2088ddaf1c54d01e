"""A card that sets two people's results against each other."""

from typing import NamedTuple

from tek.profile.statistics import HeadToHead
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING
from tek.ui.kit.styles import CAPTION, LABEL, NUMBER
from tek.ui.scenes.record.tally_card import LONGEST_TITLE
from tek.words.narration import plain

SCORE_WIDTH = 170
SCORE_HEIGHT = 48
CAPTION_HEIGHT = 30


class HeadToHeadCard(NamedTuple):
    """Their names, and between them how often each finished ahead."""

    record: HeadToHead

    def draw(self, ui: Canvas, app: AppContext, box: Box) -> None:
        record = self.record
        ornaments.well(ui, box)
        row, caption_box = box.inset(PADDING).centred(height=SCORE_HEIGHT + CAPTION_HEIGHT).split_top(SCORE_HEIGHT)
        score_box = row.centred(width=SCORE_WIDTH)
        name_width = (row.width - SCORE_WIDTH) / 2 - GAP
        ui.text(person_name(app, record.first), row.take_left(name_width), LABEL.right_aligned(), may_cut=True)
        ui.text(f"{record.first_ahead} – {record.second_ahead}", score_box, NUMBER)
        ui.text(person_name(app, record.second), row.take_right(name_width), LABEL, may_cut=True)
        caption = app.say(
            "statistics.met_tied" if record.ties else "statistics.met", number=record.games, ties=record.ties
        )
        ui.text(caption, caption_box, CAPTION.centred())


def person_name(app: AppContext, name: str) -> str:
    return plain(name[:LONGEST_TITLE]) or app.say("statistics.nameless")
