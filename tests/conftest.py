from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--pictures", type=Path, help="a folder in which the layout test saves a picture of each screen")


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Every test has a home folder of its own, which does not exist yet."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TEK_HOME", str(folder))
    monkeypatch.setenv("TEK_LISTEN", "127.0.0.1")  # or a window that hosts would listen on every adapter
    return folder
