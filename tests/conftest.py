import os

import pytest
from hypothesis import HealthCheck, settings

from cardtable.engine.bots.bot import Bot
from cardtable.text import use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_PREFERRED_LOCALES"] = "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

pytest.register_assert_rewrite("tests.driver", "tests.stories", "tests.monkey")
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Searches are cut short, here and in any worker that is sent a game. See `full_effort`.
Bot.effort = 0.02


@pytest.fixture
def full_effort(monkeypatch):
    """Hard, hints, the coach and reviews search as they do for a player."""
    monkeypatch.setattr(Bot, "effort", 1.0)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("CARDTABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(None)


@pytest.fixture
def launch(home):
    """Opens the program on a session, or on its start screen, closing any window opened before."""
    from tests.windows import Launcher

    launcher = Launcher(home)
    yield launcher
    launcher.close()
