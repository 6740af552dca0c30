"""A `Message` is an English sentence with slots, and the values for them. `render` makes text."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from cardtable.cards import Card, Rank, Suit
from cardtable.text import names

# The name of a person who plays alone with the computer.
YOU = "You"
# Not `str.format`: a message may come from a save, and must not reach into its values.
_SLOT = re.compile(r"\{([A-Za-z]\w*)(?::([^{}]*))?\}")
_NUMBER_FORM = re.compile(r"\+?0?[0-9]?,?(\.[0-9])?[fg%]?")


class Message:
    """`Message("{Who} played {card:the}.", who=names[seat], card=card)`. It is never changed.

    A slot's form follows its colon, and `names.py` lists them. A capital letter in its name
    capitalises its value. A slot whose name begins with `who` holds a seat's name. A list or a
    tuple is joined with "and". With a `plural`, the value `count` chooses between the two texts.
    A `context` tells apart two meanings of the same English.
    """

    __slots__ = ("context", "plural", "text", "values")

    def __init__(self, text: str, plural: str = "", /, *, context: Any = "", **values: Any) -> None:
        self.text, self.plural, self.context = text, plural, context
        self.values: Mapping[str, Any] = {
            key: tuple(value) if type(value) is list else value for key, value in values.items()
        }

    def with_values(self, values: Mapping[str, Any]) -> Message:
        return _unpickled(self.text, self.plural, self.context, dict(values))

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.text, self.plural, self.context, *self.values.items()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.text, self.plural, self.context, self.values)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __str__(self) -> str:
        """In English, for a program or the command line."""
        return _rendered(self, ENGLISH)


def _unpickled(text: str, plural: str, context: str, values: dict[str, Any]) -> Message:
    return Message(text, plural, context=context, **values)


# What is shown to a player. A plain string is somebody's own text, or a figure, and stays as it is.
Words = Message | str


class Language(Protocol):
    """The part of `gettext.GNUTranslations` that is used."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...
    def npgettext(self, context: str, one: str, many: str, count: int, /) -> str: ...


ENGLISH: Language | None = None
_language = ENGLISH


def use_language(language: Language | None) -> None:
    """Choose the catalogue that `render` reads. English needs none."""
    global _language
    _language = language


def language_in_use() -> Language | None:
    return _language


def render(words: Words) -> str:
    """The text for a screen. Only the window and the phone server call this."""
    return _rendered(words, _language) if isinstance(words, Message) else words


def words_of(error: BaseException) -> Words:
    """What an error says, still as a `Message` if it was raised with one."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def comma_list(items: Sequence[Words], last_joint: Message) -> Words:
    """Commas between the items, except that `last_joint` joins the last two."""
    if len(items) < 2:
        return items[0] if items else ""
    first = chained(items[:-1], Message("{first}, {last}"))
    return Message(last_joint.text, first=first, last=items[-1])


def chained(items: Sequence[Words], joint: Message) -> Words:
    """It joins by halves, so that a long list is not deeply nested."""
    if len(items) < 2:
        return items[0] if items else ""
    half = len(items) // 2
    return Message(
        joint.text, first=chained(items[:half], joint), last=chained(items[half:], joint)
    )


def you_context(slot: str) -> str:
    """The context of the translation to use when this slot's seat is the reader."""
    return f"{slot} is you"


@lru_cache(maxsize=1024)
def slots_in(text: str) -> list[str]:
    """The text before the first slot, then each slot's name, form and following text."""
    return [part or "" for part in _SLOT.split(text)]


def _rendered(message: Message, language: Language | None) -> str:
    values = message.values
    if language is None:
        text = message.plural if message.plural and abs(values["count"]) != 1 else message.text
    else:
        text = _translated(message, language)
    if not values:
        return text
    parts = slots_in(text)
    pieces = [parts[0]]
    for slot, form, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        key = slot.lower()
        value = values.get(key, f"{{{slot}}}")
        filled = _filled(key, value, form, language)
        first = value[0] if isinstance(value, tuple) and value else value
        if key != slot and (type(first) is not str or first == YOU):
            filled = filled[:1].upper() + filled[1:]
        pieces += filled, after
    return "".join(pieces)


def _translated(message: Message, language: Language) -> str:
    one, many = message.text, message.plural
    # gettext counts only whole things, and a fraction takes the plural.
    count = abs(message.values["count"]) if many else 1
    count = int(count) if count == int(count) else 2

    def under(context: str) -> str:
        if not context:
            return language.ngettext(one, many, count) if many else language.gettext(one)
        if many:
            return language.npgettext(context, one, many, count)
        return language.pgettext(context, one)

    for slot, value in message.values.items():
        is_you = slot.startswith("who") and value in (YOU, (YOU,))
        if is_you and (text := under(you_context(slot))) not in (one, many):
            return text
    return under(message.context)


def _filled(slot: str, value: object, form: str, language: Language | None) -> str:
    def translated(context: str, key: str, english: str) -> str:
        found = language.pgettext(context, key) if language else key
        return english if found == key else found

    match value:
        case Message():
            return _rendered(value, language)
        case tuple():
            items = [_filled(slot, each, form, language) for each in value]
            return _filled("", comma_list(items, Message("{first} and {last}")), "", language)
        case Card() if value.face:
            return names.entry(value, form)[2]
        case Card() | Rank() | Suit():
            context, key, english = names.entry(value, form)
            # Where a language has no such form, its plain name will do.
            plain = english if english != key else translated(*names.entry(value, ""))
            return translated(context, key, plain)
        case int() if form == "words":
            return translated(*names.entry(value, form))
        case int() | float():
            return format(value, form if _NUMBER_FORM.fullmatch(form) else "").replace("-", "−")
        case str() if slot.startswith("who"):
            english = names.SEAT_FORMS.get(form, names.SEAT_FORMS[""])[value == YOU]
            name = names.seat_in_language(value, translated) if language else value
            return translated(f"seat:{form}", english, english).replace("{name}", name)
    return str(value)
