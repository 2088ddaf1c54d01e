"""A mod's crests. They are only looked over here; the window draws them."""

import struct
from pathlib import Path

from tek.files.disk import check_size, read_bytes
from tek.files.errors import bad_file
from tek.files.limits import CREST_SIDE, MOST_CREST_BYTES

PICTURES = (".svg", ".png")
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_SIZE = struct.Struct(">II")


def read_crest(path: Path) -> bytes:
    """A small PNG can unpack to gigabytes, so the size that it claims is limited too."""
    content = read_bytes(path, MOST_CREST_BYTES)
    check_size(content, MOST_CREST_BYTES, path)
    if content.startswith(_PNG) and len(content) > len(_PNG) + _SIZE.size:
        if max(_SIZE.unpack_from(content, len(_PNG))) > CREST_SIDE:
            raise bad_file(path, f"the picture is larger than the limit of {CREST_SIDE} by {CREST_SIDE} pixels")
    elif not content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<") or b"<svg" not in content:
        raise bad_file(path, "this is neither an SVG nor a PNG picture")
    return content
