"""Text in Windows-1252 or Big5 is read right, and text whose encoding is in doubt is refused."""

import pytest
from files.samples import GAME, changed, put, refusal
from hypothesis import given, settings
from hypothesis import strategies as st

import tek
from tek.assets import DATA
from tek.files.values import to_yaml
from tek.files.yaml.decoding import decode
from tek.files.yaml.documents import parse_document

WESTERN = [
    *("Conceição", "Zoë Müller", "José", "Àlex", "Åsa", "Þórður", "Jääskeläinen", "GROßE", "McLéod", "Œuf à la coque"),
    *("¡Hola!", "“Ada” – l’aînée…", "© 2026 Moles™", "5 € or £4", "don´t"),
]
CHINESE = ["妹妹", "王小明", "陳怡君", "許成功", "林瑄", "小明Ken", "你好，世界。"]
COMMON_CHARACTERS = st.builds(
    lambda first, second: bytes([first, second]).decode("cp950"),
    st.integers(0xA4, 0xC5),
    st.integers(0x40, 0x7E) | st.integers(0xA1, 0xFE),
)
ALSO_SOUND_UTF_8 = ["蘇耀", "羅瓊", "簡鈺婷", "鈺婷", "鈺慧", "鄔怡君", "鄔文正", "鄔英", "蓁安"]
IN_DOUBT = [
    ("陳華", "big5"),  # also two common characters in GBK
    ("Ås", "cp1252"),  # also a common character in Big5
    ("王小明", "gbk"),
    ("青", "gbk"),
    ("李娜，你好", "gbk"),
    ("田中さん", "shift_jis"),
    ("김민수", "euc_kr"),
    ("Иван", "cp1251"),
    ("Ваша", "cp1251"),
    ("Łukasz", "cp1250"),
    *[(name, "big5") for name in ALSO_SOUND_UTF_8],
]
ALSO_SOUND_BIG5 = ["José", "é", "ù", "ùù", "þú", "üç", "šī", "§§", "m²·", "Тема", "大S", "大大", "नभ"]


def named(name):
    """As an editor on Windows saves it."""
    return changed(GAME, "bot: normal", f"name: {name}").replace("\n", "\r\n")


@pytest.mark.parametrize(("name", "encoding"), [(n, "cp1252") for n in WESTERN] + [(n, "cp950") for n in CHINESE])
def test_a_name_is_read_right(tmp_path, name, encoding):
    assert tek.load(put(tmp_path / "a.yaml", named(name).encode(encoding))).players[1].name == name
    in_braces = f"{{name: {name}}}"
    assert decode(in_braces.encode(encoding)) == in_braces


@pytest.mark.parametrize(("name", "encoding"), IN_DOUBT)
def test_a_name_in_doubt_is_refused_at_its_line(tmp_path, name, encoding):
    message = refusal(tmp_path, named(name).encode(encoding))
    assert message.startswith("game.yaml, line 7: the text is in an unknown encoding")


@pytest.mark.parametrize("name", ALSO_SOUND_BIG5)
def test_utf_8_that_could_be_decoded_as_big5_is_read_as_it_is(tmp_path, name):
    assert name.encode().decode("cp950") != name
    assert tek.load(put(tmp_path / "a.yaml", named(name).encode())).players[1].name == name


def test_a_mark_or_any_other_word_shows_that_gibberish_is_utf_8(tmp_path):
    assert tek.load(put(tmp_path / "a.yaml", named("Ĭģ").encode("utf-8-sig"))).players[1].name == "Ĭģ"
    assert tek.load(put(tmp_path / "a.yaml", (named("Ĭģ") + "# café\n").encode())).players[1].name == "Ĭģ"


def test_a_file_of_version_1_0_is_utf_8_whatever_its_names():
    assert parse_document("format: 1\nname: Ĭģ\n".encode(), "a.yaml").get("name").text == "Ĭģ"


@pytest.mark.parametrize("name", ["Ĭģ", "ù\u0c74@", '"੩ɧg"', "\U000f0000"])
def test_a_name_that_looks_like_big5_is_written_so_that_it_reads_back(name):
    document = parse_document(to_yaml({"name": name}).encode(), "a.yaml")
    assert document.get("name").text == name


def test_a_stray_byte_does_not_make_utf_8_into_something_else(tmp_path):
    assert "unknown encoding" in refusal(tmp_path, named("Zoë").encode() + b"# caf\xe9\n")


def test_whole_language_files_are_read_in_big5():
    for path in (DATA / "languages/zh-TW").iterdir():
        content = path.read_text(encoding="utf-8").encode("cp950", "ignore")
        assert decode(content) == content.decode("cp950")


@settings(max_examples=300)
@given(st.lists(COMMON_CHARACTERS, min_size=1, max_size=3).map("".join))
def test_a_big5_name_is_read_right_or_refused(name):
    text = f"name: {name}\n"
    content = text.encode("cp950")
    if content.decode("utf-8", "ignore").encode() == content:
        return  # it is sound UTF-8 too, which is doubted only where it is gibberish
    try:
        decoded = decode(content)
    except UnicodeDecodeError:
        return
    assert decoded == text
