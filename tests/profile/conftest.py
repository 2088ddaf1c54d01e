from contextlib import ExitStack, closing

import pytest

from tek.profile.record import Record


@pytest.fixture
def launch(home):
    """Opens the record in the home folder, or in another, as one more window would."""
    with ExitStack() as stack:
        yield lambda folder=home: stack.enter_context(closing(Record(folder)))


@pytest.fixture
def record(launch):
    return launch()


@pytest.fixture
def history():
    return Record().history
