"""Keeping pictures."""

import pygame

from tek.ui.kit.cache import PictureCache


def test_the_picture_used_longest_ago_is_the_first_to_go():
    cache = PictureCache()
    cache.most_pixels = 200
    cache.add("first", pygame.Surface((10, 10)))
    cache.add("second", pygame.Surface((10, 10)))
    cache.get("first")
    cache.add("third", pygame.Surface((10, 10)))
    assert [key for key in ("first", "second", "third") if cache.get(key)] == ["first", "third"]


def test_a_picture_larger_than_the_cache_is_still_kept():
    cache = PictureCache()
    cache.add("large", pygame.Surface((10, 10)))
    assert cache.get("large")
