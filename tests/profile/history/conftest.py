import pytest

from tek.profile.history.history import History


@pytest.fixture
def told():
    """The errors that the player is told of."""
    return []


@pytest.fixture
def history(told):
    return History(told.append)
