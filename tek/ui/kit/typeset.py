"""Breaking text into lines, at the largest size that fits its box. Lengths are in pixels."""

import re
from functools import lru_cache
from typing import NamedTuple

from tek.ui.kit.faces import WIDE, Font
from tek.ui.kit.fonts import width

LEADING = 1.2  # ems from one line to the next
ELLIPSIS = "…"

# Chinese may break between any two characters, but not after an opening mark or a number, or before a closing mark.
_OPENING = "「『（《"
_CLOSING = "，。、；：！？」』）》…"
_SHORT_ASIDE = f"（[{WIDE}]{{2}}）"  # such as the colour after a name. It is not broken either.
_WORD = re.compile(f"(?:{_SHORT_ASIDE}|[{_OPENING}]*(?:(?:[0-9]+ )?[{WIDE}]|[^ {WIDE}]+))[{_CLOSING}]* *| +")
_ONE_CHARACTER = re.compile(f"[{_OPENING}]*[{WIDE}][{_CLOSING}]* *|[^ {WIDE}]{{1,3}}[{_CLOSING}]+ *|[0-9][.] *")


class Block(NamedTuple):
    """Text that has been broken into lines, with the width of each, and the size at which it is to be set."""

    lines: tuple[str, ...]
    widths: tuple[float, ...]
    pixels: int
    cut: bool  # it did not fit even at the smallest size, and ends in an ellipsis


def height_of(line_count: int, size: float) -> float:
    return size * (LEADING * (line_count - 1) + 1)


def wrap(words: str, font: Font, pixels: int, room: float) -> list[str]:
    """Lines no wider than `room`. A word that is wider by itself is broken between its letters."""
    lines = []
    for paragraph in words.split("\n"):
        line = ""
        for word in _words_of(paragraph):
            for piece in _pieces(word, font, pixels, room):
                if line and not _fits(line + piece, font, pixels, room):
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines


@lru_cache(maxsize=1024)
def extent(words: str, font: Font, pixels: int, room: float) -> tuple[float, float]:
    """The width and height of the words, once they are wrapped."""
    lines = wrap(words, font, pixels, room)
    return max(width(line, font, pixels) for line in lines), height_of(len(lines), pixels)


@lru_cache(maxsize=4096)
def fit(words: str, font: Font, room: tuple[int, int], largest: int, smallest: int) -> Block:
    """The words at the largest size that fits. A word is broken, or the text cut short, only at the smallest."""
    room_width, room_height = room
    each_word = [word for paragraph in words.split("\n") for word in _words_of(paragraph)]
    for pixels in range(largest, smallest - 1, -1):
        lines = wrap(words, font, pixels, room_width)
        most_lines = int((room_height / pixels + LEADING - 1) / LEADING)
        if len(lines) <= most_lines and all(_fits(word, font, pixels, room_width) for word in each_word):
            break
    most_lines = max(1, most_lines)
    cut = len(lines) > most_lines
    if cut:
        kept = lines[: most_lines - 1]
        last = " ".join(lines[most_lines - 1 : most_lines + 1])
        lines = [*kept, _with_ellipsis(last, font, pixels, room_width)]
    widths = tuple(width(line, font, pixels) for line in lines)
    return Block(tuple(lines), widths, pixels, cut)


def _words_of(paragraph: str) -> list[str]:
    """The parts between which a line may end. A last character or number clings to the part before."""
    words = _WORD.findall(paragraph)
    if len(words) > 1 and _ONE_CHARACTER.fullmatch(words[-1]):
        return [*words[:-2], words[-2] + words[-1]]
    return words


def _pieces(word: str, font: Font, pixels: int, room: float) -> list[str]:
    return [word] if _fits(word, font, pixels, room) else list(word)


def _fits(words: str, font: Font, pixels: int, room: float) -> bool:
    return width(words.rstrip(), font, pixels) <= room


def _with_ellipsis(line: str, font: Font, pixels: int, room: float) -> str:
    while line and not _fits(line + ELLIPSIS, font, pixels, room):
        line = line[:-1]
    return line.rstrip() + ELLIPSIS
