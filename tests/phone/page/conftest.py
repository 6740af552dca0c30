from functools import partial

import pytest

from tests import browsers
from tests.end_to_end.conftest import need


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is up, no other test can start an event loop."""
    need(browsers.lacking())
    with browsers.chromium() as launched:
        yield launched


@pytest.fixture
def join(browser):
    """Opens a table's address on a new phone."""
    before = list(browser.contexts)
    yield partial(browsers.Phone, browser)
    for context in browser.contexts:
        if context not in before:
            context.close()


@pytest.fixture(scope="module")
def shared_phone(browser):
    return browsers.Phone(browser, None, "about:blank")


@pytest.fixture
def sit(launch, shared_phone):
    """Opens a window on a session, and seats a phone there. Its page must raise no error."""

    def seated(session, size=browsers.UPRIGHT, seat="North"):
        window = launch(session, (800, 600))
        window.stage.change_settings(auto_home=False, reduced_motion=True)
        window.stage.screen.phones.start()
        return shared_phone.visit(window, window.stage.screen.phones.url, size).sit(seat)

    shared_phone.errors.clear()
    yield seated
    assert shared_phone.errors == []


@pytest.fixture
def axe():
    need([] if browsers.AXE.exists() else ["axe-core (npm ci)"])
