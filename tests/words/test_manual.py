"""The manual's words."""

from tek.assets import SPRITES
from tek.files.library import shipped
from tek.words.language import Language, english
from tek.words.manual import chapters


def test_every_phrase_of_the_manual_is_in_a_chapter():
    """A gap in the numbering would hide whatever came after it."""
    shown = []
    for chapter in chapters(english()):
        shown += [chapter.title, chapter.icon, chapter.caption]
        shown += [words.removeprefix("Ruling: ") for passage in chapter.passages for words in passage if words]
    phrases = shipped().phrases("en")
    written = [phrases[key] for key in phrases if key.startswith("manual.") and key.split(".")[1].isdigit()]
    assert shown == written


def test_every_chapter_has_a_sprite():
    assert [chapter.icon for chapter in chapters(english()) if not (SPRITES / f"{chapter.icon}.svg").is_file()] == []


def test_a_ruling_is_marked_as_one():
    for code, mark in {"en": "Ruling: ", "zh-TW": "裁定："}.items():
        town = chapters(Language(shipped(), code))[0].passages[1]
        assert "9" in town.ruling
        assert town.ruling.startswith(mark)
        assert not town.paragraph.startswith(mark)
