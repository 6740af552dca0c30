"""Messages as JSON, so that a saved log can be read in another language.

A message is a list: the key of its `Template`, then a value for each slot. A file holds each
template once. Plain text stays a string, and a number a number.
"""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from cardtable.cards import Card, Face, Rank, Suit
from cardtable.text.message import OWN, Message, Words, slots_in

MAX_LENGTH = 1000
_MAX_DEPTH = 20
# Slots repeated within slots multiply, so a small file could take for ever to render. This limits
# the characters handled, counting each value as often as it would be filled in.
_MAX_WORK = 5 * MAX_LENGTH
_KINDS: dict[str, Callable[[str], object]] = {
    "card": Card,
    "rank": Rank,
    "suit": Suit,
    "own": lambda name: Face(name).card,
}


class Template(Struct, frozen=True, omit_defaults=True):
    """A message without its values."""

    text: str
    slots: tuple[str, ...] = ()
    plural: str = ""
    context: str = ""


class Stored(NamedTuple):
    """Words as JSON data, and the templates that the data names."""

    data: Any
    templates: dict[str, Template]


def store(words: Words) -> Stored:
    """Words that `restore` would refuse, as too long or too deep, are stored as their English."""
    templates: dict[str, Template] = {}
    data = _data(words, templates)
    try:
        restore(data, templates)
    except ValueError:
        return Stored(str(words)[:MAX_LENGTH], {})
    return Stored(data, templates)


def _data(value: Any, templates: dict[str, Template]) -> Any:
    match value:
        case Message():
            key, template = _template(value.text, value.plural, value.context, *value.values)
            templates[key] = template
            return [key, *(_data(value.values[slot], templates) for slot in template.slots)]
        case Card() if value.face:
            return {"own": value.name}
        case Card() | Rank() | Suit():
            return {type(value).__name__.lower(): str(value)}
        case tuple():
            return {"all": [_data(each, templates) for each in value]}
        case int() | float():
            return value
    return str(value)


@lru_cache(maxsize=1024)
def _template(text: str, plural: str, context: str, *given: str) -> tuple[str, Template]:
    """A value that the sentence does not show is left out, since it might be a hidden card.

    The key is a digest, so a line can be stored once and then saved with any others.
    """
    shown = _uses(text, plural)
    needed = {*shown, *["count"] * bool(plural), *given * (context == OWN)}
    slots = tuple(slot for slot in given if slot in needed)
    digest = hashlib.sha256(ascii((text, plural, context, slots)).encode()).digest()
    return urlsafe_b64encode(digest)[:6].decode(), Template(text, slots, plural, context)


@lru_cache(maxsize=1024)
def _uses(text: str, plural: str) -> dict[str, int]:
    """How often each slot occurs in whichever text has it more."""
    one, many = ([slot.lower() for slot in slots_in(each)[1::3]] for each in (text, plural))
    return {slot: max(one.count(slot), many.count(slot)) for slot in {*one, *many}}


def restore(data: Any, templates: Mapping[str, Template]) -> Words:
    """Raises `ValueError` unless the data is words that can be shown. Long text is cut."""
    if isinstance(data, str):
        return data[:MAX_LENGTH]
    try:
        message = _Reader(templates).value(data, times=1, depth=0)
        if isinstance(message, Message) and len(str(message)) <= MAX_LENGTH:
            return message
    except (TypeError, LookupError, OverflowError):
        pass
    raise ValueError("This is not a message.")


class _Reader:
    def __init__(self, templates: Mapping[str, Template]) -> None:
        self._templates, self._room = templates, _MAX_WORK

    def value(self, data: Any, times: int, depth: int) -> Any:
        """`times` is how often rendering would fill it in."""
        if depth > _MAX_DEPTH:
            raise ValueError("It is nested too deeply.")
        match data:
            case list():
                return self._message(self._templates[data[0]], data[1:], times, depth)
            case str() | int() | float() if not isinstance(data, bool):
                self._spend(times * (len(str(data)) + 1))
                return data
            case {"all": list(items)}:
                self._spend(times * 2 * (len(items) + 1))
                return tuple(self.value(each, times, depth + 2) for each in items)
            case dict():
                ((kind, written),) = data.items()
                if isinstance(written, str):
                    self._spend(times * (len(written) + 20))
                    return _KINDS[kind](written)
        raise ValueError("No slot can hold this.")

    def _message(self, template: Template, data: list[Any], times: int, depth: int) -> Message:
        text, plural = template.text, template.plural
        self._spend(times * max(len(text), len(plural)))
        uses = _uses(text, plural)
        values = {
            slot: self.value(each, times * uses.get(slot, 1), depth + 1)
            for slot, each in zip(template.slots, data, strict=True)
        }
        if not text or (plural and not isinstance(values["count"], int | float)):
            raise ValueError("It has no text, or no count.")
        return Message(text, plural, context=template.context, **values)

    def _spend(self, work: int) -> None:
        self._room -= work
        if self._room < 0:
            raise ValueError("It is too long.")
