"""Breaking text into lines, at the largest size that fits its box."""

import re
from functools import lru_cache
from typing import NamedTuple

from tek.ui.kit.fonts import Font, width

LEADING = 1.2

# Chinese may break between any two characters, but not after an opening mark or a number, or before a closing mark.
_WIDE, _OPENING, _CLOSING = "\u2e80-\u9fff\uff00-\uffef", "「『（《", "，。、；：！？」』）》…"
_WORD = re.compile(f"[{_OPENING}]*(?:(?:[0-9]+ )?[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]* *| +")


class Block(NamedTuple):
    lines: tuple[str, ...]
    widths: tuple[float, ...]
    pixels: int
    cut: bool  # it did not fit even at the smallest size, and ends in an ellipsis


def wrap(words: str, font: Font, pixels: int, room: float) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        lines.append("")
        for word in _WORD.findall(paragraph):
            for piece in word if width(word.rstrip(), font, pixels) > room else (word,):
                if lines[-1] and width((lines[-1] + piece).rstrip(), font, pixels) > room:
                    lines.append("")
                lines[-1] += piece
    return [line.rstrip() for line in lines]


@lru_cache(maxsize=4096)
def fit(words: str, font: Font, room: tuple[int, int], largest: int, smallest: int) -> Block:
    """All lengths are in pixels. A word is broken only as a last resort."""
    for pixels in range(largest, smallest - 1, -1):
        lines, most = wrap(words, font, pixels, room[0]), int((room[1] / pixels + LEADING - 1) / LEADING)
        whole = all(width(word.rstrip(), font, pixels) <= room[0] for word in _WORD.findall(words.replace("\n", " ")))
        if len(lines) <= most and whole:
            break
    most = max(1, most)
    if cut := len(lines) > most:
        last = " ".join(lines[most - 1 : most + 1])
        while last and width(last + "…", font, pixels) > room[0]:
            last = last[:-1]
        lines = [*lines[: most - 1], last.rstrip() + "…"]
    return Block(tuple(lines), tuple(width(line, font, pixels) for line in lines), pixels, cut)
