import os

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest
from hands import Hands


@pytest.fixture
def hands(home):
    """A window at its title screen, and a player's hands on it."""
    with Hands() as hands:
        yield hands
