import logging
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from pi_app.platform.languages import use_language
from tests.sitting import Sitting

# No test may open a real window or speaker.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def sitting(tmp_path):
    """A first boot in virtual time, with its state on disk."""
    fresh = Sitting(tmp_path / "state")
    yield fresh
    fresh.close()


# Playwright keeps an event loop running on this thread, which must not outlive the module.
@pytest.fixture(scope="module")
def chromium():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    from playwright.sync_api import expect, sync_playwright

    from tests.web.browser import launch

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(autouse=True)
def _devices_log():
    """The doctor silences it for the rest of its process."""
    logging.getLogger("pi_app.devices").setLevel(logging.NOTSET)


@pytest.fixture(autouse=True)
def _english():
    """A process has one language, and the last test may have changed it."""
    use_language("en")


def pytest_sessionfinish(session):
    """CI installs every tool, so a skip there is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("QUIZRING_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and QUIZRING_NO_SKIPS allows none.")
        session.exitstatus = 1
