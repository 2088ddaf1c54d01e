"""Editing a line of text."""

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RIGHT, KMOD_LALT, KMOD_LSHIFT

from tek.ui.kit.field import LONGEST, Field


def edited(text, *steps):
    """A step is text to type, a key, or a key and its modifiers."""
    field = Field(text)
    for step in steps:
        if isinstance(step, str):
            event = pygame.Event(pygame.TEXTINPUT, text=step)
        else:
            key, mod = step if isinstance(step, tuple) else (step, 0)
            event = pygame.Event(pygame.KEYDOWN, key=key, mod=mod)
        assert field.handle(event)
    return field


@pytest.mark.parametrize(
    ("steps", "result"),
    [
        ([K_LEFT, "x"], "Ann Lexe"),
        ([K_HOME, K_LEFT, K_BACKSPACE, K_DELETE], "nn Lee"),
        ([K_HOME, K_END, K_RIGHT, K_DELETE, K_BACKSPACE], "Ann Le"),
        ([(K_LEFT, KMOD_LSHIFT), (K_LEFT, KMOD_LSHIFT), "i"], "Ann Li"),
        ([(K_HOME, KMOD_LSHIFT), K_BACKSPACE], ""),
        ([(K_HOME, KMOD_LSHIFT), K_RIGHT, "!"], "Ann Lee!"),
        ([(K_BACKSPACE, KMOD_LALT)], "Ann "),
        ([K_HOME, (K_RIGHT, KMOD_LALT), "a"], "Anna Lee"),
        (["\tB\n"], "Ann Lee B "),
    ],
)
def test_editing(steps, result):
    assert edited("Ann Lee", *steps).text == result


def test_a_full_field_loses_nothing_to_more_typing():
    assert edited("a" * LONGEST, K_HOME, "b").text == "a" * LONGEST


def test_an_input_method_has_every_key_and_commits_at_the_caret():
    field = edited("小明", K_LEFT)
    field.handle(pygame.Event(pygame.TEXTEDITING, text="ㄒㄧㄠ"))
    assert field.handle(pygame.Event(pygame.KEYDOWN, key=K_BACKSPACE, mod=0))
    field.handle(pygame.Event(pygame.TEXTINPUT, text="曉"))
    assert field.text == "小曉明"
    assert field.composing == ""
