"""What drafts are made of. A draft stands in for a slow picture for a moment, so it has only to be quick."""

import pygame


def nothing() -> pygame.Surface:
    """For a picture that will not be missed for a moment."""
    return pygame.Surface((0, 0))


def slab(width: float, height: float, radius: float, colour: str, scale: float) -> pygame.Surface:
    """A rounded rectangle of one colour. Lengths are in units."""
    image = pygame.Surface((round(width * scale), round(height * scale)), pygame.SRCALPHA)
    pygame.draw.rect(image, colour, image.get_rect(), border_radius=round(radius * scale))
    return image
