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
    yield partial(browsers.Phone, browser)
    for context in browser.contexts:
        context.close()


@pytest.fixture
def sit(launch, join):
    """Opens a window on a session, and seats a phone there. Its page must raise no error."""
    phones = []

    def seated(session, size=browsers.UPRIGHT, seat="North"):
        for phone in phones:
            phone.context.close()
        window = launch(session, (800, 600))
        window.stage.change_settings(auto_home=False, reduced_motion=True)
        window.stage.screen.phones.start()
        phones.append(join(window, window.stage.screen.phones.url, size).sit(seat))
        return phones[-1]

    yield seated
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def axe():
    need([] if browsers.AXE.exists() else ["axe-core (npm ci)"])
