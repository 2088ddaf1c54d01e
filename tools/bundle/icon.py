"""The program's icon, drawn from its sprite."""

import io
import struct

import pygame

from tek.assets import SPRITES

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)


def png(size: int) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SPRITES / "icon.svg", (size, size)), buffer, "png")
    return buffer.getvalue()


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
