"""Keeping pictures."""

import pygame

from tek.ui.kit.cache import PictureCache


def cache_of(*keys):
    cache = PictureCache()
    for key in keys:
        cache.add(key, pygame.Surface((10, 10)))
    return cache


def test_the_picture_used_longest_ago_is_the_first_to_go():
    cache = cache_of("first", "second", "third")
    cache.get("first")
    cache.trim(on_show=[], most_pixels=200)
    assert [key for key in ("first", "second", "third") if cache.get(key)] == ["first", "third"]


def test_what_is_on_show_is_kept_however_little_room_there_is():
    cache = cache_of("shown", "hidden")
    cache.trim(on_show=[cache.get("shown")], most_pixels=0)
    assert cache.get("shown")
    assert not cache.get("hidden")
