"""From the bytes that an editor saved to the text that its user saw. Every line keeps its number."""

import codecs
import re

from tek.files.yaml.legacy_encodings import decode_legacy, in_doubt
from tek.files.yaml.lookalikes import is_likely_big5

_BYTE_ORDER_MARKS = (  # UTF-32 comes first, because its mark begins with that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_RELEASED_FIRST_LINE = "format: 1\n"  # version 1.0 wrote any name as it stood, in UTF-8
_END_OF_FILE_MARK = "\x1a"
_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)  # round text copied from a chat or a forum
_BLANK_LINE = re.compile(r"^[ \t]+$", re.MULTILINE)
_TABS = re.compile(r"^\t+", re.MULTILINE)


def decode(content: bytes) -> str:
    """Raises `UnicodeDecodeError`."""
    text = _characters(content).lstrip("\ufeff").removesuffix(_END_OF_FILE_MARK)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    text = _FENCE.sub("", text)
    text = _BLANK_LINE.sub("", text)
    return _indent_with_spaces(text)


def _characters(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    if b"\0" in content[:2]:
        return content.decode("utf-16-be" if content[0] == 0 else "utf-16-le")
    try:
        text = content.decode("utf-8")
    except UnicodeDecodeError:
        return decode_legacy(content)
    if is_likely_big5(content, text) and not text.startswith(_RELEASED_FIRST_LINE):
        raise in_doubt(content)
    return text


def _indent_with_spaces(text: str) -> str:
    """YAML forbids indenting with tabs. Where some lines begin with spaces instead, a tab's width is anyone's guess."""
    if "\n\t" not in text or "\n " in text:
        return text
    width = 4 if "\t " in text else 2
    return _TABS.sub(lambda tabs: " " * width * len(tabs[0]), text)
