"""The program's icon, drawn from its sprite."""

import io
import struct

import pygame

from tek.assets import SPRITES

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
# Twice what NSIS shows at 100%, for dense screens.
_PANEL_SIZE = (328, 628)
_PANEL_ICON_SIZE = 240
_PANEL_COLOUR = "#2b2450"


def _drawn(size: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(SPRITES / "icon.svg", (size, size))


def _encoded(image: pygame.Surface, file_type: str) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(image, buffer, file_type)
    return buffer.getvalue()


def png(size: int) -> bytes:
    return _encoded(_drawn(size), "png")


def installer_panel() -> bytes:
    """The bitmap down the side of the Windows installer."""
    panel = pygame.Surface(_PANEL_SIZE, depth=24)
    panel.fill(_PANEL_COLOUR)
    image = _drawn(_PANEL_ICON_SIZE)
    panel.blit(image, image.get_rect(center=panel.get_rect().center))
    return _encoded(panel, "bmp")


def ico() -> bytes:
    """A Windows icon: a header, a directory, and a PNG for each size."""
    images = [png(size) for size in _ICO_SIZES]
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(_ICO_SIZES, images, strict=True):
        side = size % 256  # one byte, in which 0 means 256
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    """A macOS icon: one chunk that holds a chunk with a PNG for each size."""
    return _chunk(b"icns", b"".join(_chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items()))


def _chunk(kind: bytes, content: bytes) -> bytes:
    header = struct.Struct(">4sI")
    return header.pack(kind, header.size + len(content)) + content
