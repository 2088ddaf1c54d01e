"""Text is Unicode. No other encoding is guessed at, since a wrong guess would garble a name in silence."""

import pytest
from files.samples import AS_SENT, GAME, changed, put, refusal

import tek

CODE_PAGES = [
    ("Zoë Müller", "cp1252"),
    ("Ås", "cp1252"),
    ("Dvořák", "cp1250"),
    ("Иван", "cp1251"),
    ("Işık", "cp1254"),
    ("José", "mac_roman"),
    ("許成功", "big5"),
    ("王小明", "gbk"),
    ("田中さん", "shift_jis"),
    ("김민수", "euc_kr"),
]


def named(name):
    """As an editor on Windows saves it."""
    return changed(GAME, "bot: normal", f"name: {name}").replace("\n", "\r\n")


@pytest.mark.parametrize(("name", "encoding"), CODE_PAGES)
def test_a_code_page_is_refused_at_its_line_with_the_cure(tmp_path, name, encoding):
    message = refusal(tmp_path, named(name).encode(encoding))
    assert message.startswith("game.yaml, line 7: the text is not in UTF-8")
    assert "Save As" in message


def test_a_czech_name_is_not_garbled():
    with pytest.raises(tek.BadFile, match="line 3: the text is not in UTF-8"):
        tek.load(AS_SENT / "czech-cp1250.yaml")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_stray_byte_is_found_whatever_the_line_endings(tmp_path, encoding, ending):
    content = f"a: ë{ending}b: 2{ending}".encode(encoding) + b"\xe9: 3"
    assert refusal(tmp_path, content).startswith("game.yaml, line 3: ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_every_form_of_unicode_is_read(tmp_path, encoding):
    name = "Dvořák Ĭģ 蘇耀 🎲"
    assert tek.load(put(tmp_path / "a.yaml", named(name).encode(encoding))).players[1].name == name
