"""The real languages, each of which notes whatever it has to leave in English."""

import re
from contextlib import contextmanager

from msgspec.structs import replace

from cardtable.text import use_language
from cardtable.text.language import codes, load
from cardtable.text.message import slots_in

CODES = codes()[1:]


class _Texts(dict):
    """A case may be left out, and a message of slots and marks alone needs no translation."""

    def __init__(self, texts):
        super().__init__(texts)
        self.missed = set()

    def get(self, key):
        context, _, english = key.rpartition("\x04")
        if key not in self and "@" not in context and not context.startswith("seat:"):
            self.missed |= {key} if re.search("[a-z]", "".join(slots_in(english)[::3])) else set()
        return super().get(key)


@contextmanager
def spoken_in(code):
    texts = _Texts(load(code).texts)
    use_language(replace(load(code), texts=texts))
    try:
        yield
    finally:
        use_language(None)
    assert not texts.missed, f"These fell back to English: {sorted(texts.missed)}"
