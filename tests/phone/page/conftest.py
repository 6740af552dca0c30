from functools import cache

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
    phones = []

    def joined(*args, **how):
        phones.append(browsers.Phone(browser, *args, **how))
        return phones[-1]

    yield joined
    for phone in phones:
        phone.context.close()


@pytest.fixture(scope="module")
def phone_in(browser):
    """One phone for each language that a browser is set to."""
    return cache(lambda locale: browsers.Phone(browser, None, "about:blank", locale=locale))


@pytest.fixture
def locale():
    return "en-US"


@pytest.fixture
def shared_phone(phone_in, locale):
    return phone_in(locale)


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
