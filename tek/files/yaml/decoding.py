"""From the bytes that an editor saved to the text that its user saw. Every line keeps its number."""

import codecs
import re

_MARKS = (  # UTF-32 comes first, because its mark begins with that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ASCII = bytes(range(128))
_LONE_ACCENT = re.compile(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])")
_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)  # round text copied from a chat or a forum
_TABS = re.compile(r"^\t+", re.MULTILINE)


def decode(content: bytes) -> str:
    """Raises `UnicodeDecodeError`."""
    text = _characters(content).lstrip("\ufeff").removesuffix("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return _untabbed(_FENCE.sub("", text))


def _characters(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    if b"\0" in content[:2]:
        return content.decode("utf-16-be" if content[0] == 0 else "utf-16-le")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        if not _is_western(content):
            raise
        return content.decode("cp1252")


def _is_western(content: bytes) -> bool:
    """Accents mostly stand alone. The old Chinese encodings make runs, and cannot be told apart."""
    return 2 * len(_LONE_ACCENT.findall(content)) > len(content.translate(None, _ASCII))


def _untabbed(text: str) -> str:
    """YAML forbids indenting with tabs. Where some lines begin with spaces instead, a tab's width is anyone's guess."""
    if "\n\t" not in text or "\n " in text:
        return text
    width = 4 if "\t " in text else 2
    return _TABS.sub(lambda tabs: " " * width * len(tabs[0]), text)
