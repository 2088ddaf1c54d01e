"""Larger text is really larger, and words without room are given in a tip."""

from unittest.mock import patch

import pytest
from gallery.games import position
from hands import Hands
from test_layout import PICTURES, Blanks, UnpaintedWindow

from tek.files.library import shipped
from tek.ui.kit import cramped
from tek.ui.kit.canvas import STAGE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Attention, Spot
from tek.ui.kit.styles import BODY


def sizes(hands, box):
    """Of the lines that lie in a box."""
    return [text.box.height for text in hands.frame.letterings if box.holds(text.box.centre)]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_largest_size_enlarges_every_card_s_abilities_and_the_prompt(language):
    with patch(PICTURES, Blanks()), Hands((1920, 1080), UnpaintedWindow, language=language) as hands:
        for faction in shipped().factions:
            hands.open(position([{"meeples": ("1A",)}, {"meeples": ("2A",)}], factions=[faction, faction]))
            found = {}
            for text_size in ("normal", "largest"):
                hands.app.change("text_size", text_size)
                hands.app.stage.refocus()
                found[text_size] = [
                    sizes(hands, box)[-1] for box in (hands.spot("ability.1").box, hands.frame.keep_clear)
                ]
            for normal, largest in zip(found["normal"], found["largest"], strict=True):
                assert largest >= 1.15 * normal, faction


def test_words_that_are_cut_short_are_given_whole_in_a_tip():
    words = "far too many words for such a box"
    ui = Canvas(STAGE, Attention())
    loose, on_button, explained, roomy = Box(0, 0, 60, 96).rows(4)
    ui.spot(Spot("button", on_button, print))
    ui.spot(Spot("explained", explained, tip="its own"))
    for box in (loose, on_button, explained):
        ui.text(words, box, BODY, may_cut=True)
    ui.text("fits", roomy, BODY)
    cramped.give_tips(ui)
    assert [spot.words for spot in ui.spots] == [words, "its own", words]
