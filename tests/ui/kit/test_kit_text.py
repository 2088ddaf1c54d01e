"""Breaking lines, and finding glyphs."""

import pygame
import pytest

from tek.files.library import shipped
from tek.ui.kit import faces, fonts
from tek.ui.kit.font_files import font_file
from tek.ui.kit.typeset import fit, wrap
from tek.words.language import Language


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
    assert faces.shipped_face_of(char, "title")
    assert fonts.line(char, "title", 30, "#000000").get_bounding_rect().width


@pytest.mark.parametrize("font", ["title", "body", "bold"])
def test_every_font_has_the_characters_that_it_is_not_asked_about(font):
    assert all(faces.face(font).get_metrics(bytes(range(32, 127)).decode(), size=16))


@pytest.fixture
def system_fonts(monkeypatch):
    """A system's font files by family, to be filled in. The Chinese font is not shipped, so it can be one of them."""

    def forget():
        for function in (faces.face_of, faces._open_system, fonts._advance):
            function.cache_clear()

    files = {}
    monkeypatch.setattr(pygame.font, "match_font", files.get)
    monkeypatch.setattr(faces, "_FALLBACKS", ("NotoSans",))
    monkeypatch.setattr(faces, "_opened", {})
    monkeypatch.setattr(faces, "_recent", [])
    forget()
    yield files
    forget()


def pixels_of(words):
    return pygame.image.tobytes(fonts.line.__wrapped__(words, "body", 30, "#000000"), "RGBA")


def test_a_character_that_no_shipped_font_has_comes_from_the_system(system_fonts, tmp_path):
    damaged = tmp_path / "damaged.ttf"
    damaged.write_bytes(b"no font")
    system_fonts["Microsoft YaHei"] = str(damaged)
    system_fonts["SimSun"] = str(font_file("Cinzel"))
    system_fonts["Noto Sans CJK SC"] = str(font_file("NotoSansTC"))
    assert faces.face_of("王", "body") == "Noto Sans CJK SC"
    assert fonts.width("王", "body", 30) == 30
    assert pixels_of("王") != pixels_of("?")


def test_a_character_that_no_font_at_all_has_is_a_question_mark(system_fonts):
    assert pixels_of("王") == pixels_of("?")


def test_the_system_is_not_asked_about_what_a_shipped_font_has(system_fonts, monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", pytest.fail)
    assert faces.face_of("Ж", "title") == "NotoSans"


@pytest.mark.parametrize("ending", ["11。", "2E。", "+2。"])
def test_no_chinese_paragraph_ends_with_a_number_alone(ending):
    for room in range(65, 160, 3):
        assert wrap(f"你的戰力最多到 {ending}", "body", 12, room)[-1] != ending


def test_the_colour_after_a_chinese_name_is_neither_broken_nor_followed_by_a_space():
    words = Language(shipped(), "zh-TW").say("war.ties", name="阿明（紫方）")
    assert words == "平手算阿明（紫方）贏。"
    for room in range(80, 140, 3):
        assert any("（紫方）" in line for line in wrap(words, "body", 12, room))
