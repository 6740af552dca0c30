"""Gives every phone a test's own language, while the window stays in English."""

from contextlib import contextmanager
from unittest.mock import patch

from cardtable.phone.web import browser_language
from cardtable.text import language_in_use, use_language
from tests.text import made_up, real


def spoken():
    """The made-up language, whatever a phone asks for."""
    return patch.object(browser_language, "load", return_value=made_up.language())


@contextmanager
def nothing_left_in_english(code):
    """Phones that ask for this language get a copy that notes whatever it cannot translate."""
    with real.spoken_in(code):
        noting = {code: language_in_use()}
        use_language(None)
        with patch.object(browser_language, "load", noting.get):
            yield
