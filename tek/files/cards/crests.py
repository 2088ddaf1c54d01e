"""A mod's crests and portraits. They are only looked over here; the window draws them."""

import codecs
import struct
from pathlib import Path

from tek.files.disk import check_size, read_bytes
from tek.files.errors import bad_file
from tek.files.limits import CREST_SIDE, MOST_CREST_BYTES

PICTURES = (".svg", ".png")
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PNG_SIZE = struct.Struct(">II")


def read_crest(path: Path) -> bytes:
    return checked_crest(read_bytes(path, MOST_CREST_BYTES), path)


def checked_crest(content: bytes, origin: object) -> bytes:
    """Raises `BadFile`, which names the `origin`. A small PNG can unpack to gigabytes, so its size is limited too."""
    check_size(content, MOST_CREST_BYTES, origin)
    if _is_png(content):
        width, height = _PNG_SIZE.unpack_from(content, len(_PNG_START))
        if max(width, height) > CREST_SIDE:
            raise bad_file(origin, f"the picture is larger than the limit of {CREST_SIDE} by {CREST_SIDE} pixels")
    elif not _is_svg(content):
        raise bad_file(origin, "this is neither an SVG nor a PNG picture")
    return content


def _is_png(content: bytes) -> bool:
    return content.startswith(_PNG_START) and len(content) > len(_PNG_START) + _PNG_SIZE.size


def _is_svg(content: bytes) -> bool:
    return content.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<") and b"<svg" in content
