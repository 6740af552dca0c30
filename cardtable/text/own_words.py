"""A user's words, which no catalogue may translate, and the translations that their file gives."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta

from cardtable.text.message import OWN, Message, Words

MAX_LANGUAGES = 20
_AS_WRITTEN = "{original}"
_Code = Annotated[str, Meta(max_length=3)]
# Each language's code, and a text in that language.
Translations = Annotated[
    tuple[tuple[_Code, Annotated[str, Meta(max_length=12_000)]], ...],
    Meta(max_length=MAX_LANGUAGES),
]
# The translations of each text in a file that has any.
Glossary = Mapping[str, Translations]


def own_words(original: Words, translations: Iterable[tuple[str, Words]] = ()) -> Message:
    given = {f"in_{code}": words for code, words in translations}
    return Message(_AS_WRITTEN, context=OWN, original=original, **given)  # verbatim


def translations_of(text: str, glossary: Glossary | None) -> Translations | None:
    """A built-in file has no glossary, since the catalogues translate it."""
    return None if glossary is None else glossary.get(text, ())


def not_a_code(code: str) -> Message | None:
    if re.fullmatch("[a-z]{2,3}", code):
        return None
    return Message("{code} is not a language’s code, as de is German’s.", code=f'"{code[:20]}"')


def not_in_the_file(quoted: Words) -> Message:
    return Message("{text} is not a text of this file: copy the original exactly.", text=quoted)
