"""Breaking lines, and finding glyphs."""

import pytest

from tek.ui.kit import fonts
from tek.ui.kit.typeset import fit, wrap


def test_chinese_breaks_between_characters_but_not_before_a_comma():
    for room in range(45, 200, 5):
        lines = wrap("收集資源，然後「建築」高塔。得 12 分", "body", 12, room)
        assert "".join(lines).replace(" ", "") == "收集資源，然後「建築」高塔。得12分"
        assert not any(line[0] in "，。」" or line[-1] in "「2" for line in lines)


@pytest.mark.parametrize("ending", ["源", "源。", "「源」。"])
def test_no_paragraph_ends_with_one_character_alone(ending):
    paragraph = "從每個有米寶的區域各拿一個資" + ending
    for room in range(65, 240, 3):
        lines = wrap(f"{paragraph}\n{paragraph}", "body", 12, room)
        assert "".join(lines) == paragraph * 2
        assert ending not in lines


def test_a_last_digit_stays_with_its_sentence():
    room = fonts.width("for each pair, up to", "body", 20) + 1
    assert wrap("for each pair, up to 2.", "body", 20, room) == ["for each pair, up", "to 2."]


def test_text_shrinks_before_it_is_cut():
    width = round(fonts.width("Shapeshifters", "body", 20))
    block = fit("Shapeshifters", "body", (width + 1, 24), 24, 16)
    assert block.lines == ("Shapeshifters",)
    assert block.pixels == 20
    assert fit("Shapeshifters", "body", (width // 2, 16), 24, 16).lines[0].endswith("…")


@pytest.mark.parametrize("char", ["a", "王", "Ж", "🐉", "é", "…", "−", "·"])
def test_a_name_in_any_common_script_has_glyphs(char):
    assert fonts.face_of(char, "title")
    assert fonts.line(char, "title", 30, "#000000").get_bounding_rect().width
