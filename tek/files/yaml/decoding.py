"""From the bytes that an editor saved to the text that its user saw. Every line keeps its number."""

import json
import re

_END_OF_FILE_MARK = "\x1a"
_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)  # round text copied from a chat or a forum
_BLANK_LINE = re.compile(r"^[ \t]+$", re.MULTILINE)
_TABS = re.compile(r"^\t+", re.MULTILINE)


def decode(content: bytes) -> str:
    """Raises `UnicodeDecodeError`."""
    text = characters(content).lstrip("\ufeff").removesuffix(_END_OF_FILE_MARK)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    text = _FENCE.sub("", text)
    text = _BLANK_LINE.sub("", text)
    return _indent_with_spaces(text)


def characters(content: bytes) -> str:
    """Any form of Unicode. Nothing in a file names a code page, so a guess at one would garble names in silence."""
    return content.decode(json.detect_encoding(content))


def _indent_with_spaces(text: str) -> str:
    """YAML forbids indenting with tabs. Where some lines begin with spaces instead, a tab's width is anyone's guess."""
    if "\n\t" not in text or "\n " in text:
        return text
    width = 4 if "\t " in text else 2
    return _TABS.sub(lambda tabs: " " * width * len(tabs[0]), text)
