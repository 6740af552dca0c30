"""Turns a file's data into typed values. A wrong value is named, along with the right ones."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect

from cardtable.cards import Card
from cardtable.storage.files import UnreadableError
from cardtable.text import Message, Words, one_of

T = TypeVar("T")
# The keys and positions that lead from the top of a file to a value.
Place = tuple[str | int, ...]


class WrongValueError(UnreadableError):
    """The rest of the file may be sound without what is at `place`."""

    def __init__(self, words: Words, place: Place) -> None:
        super().__init__(words)
        self.place = place


def convert(data: object, kind: type[T], *, lenient: bool = False) -> T:
    """A `lenient` reading does not take an unknown key for a misspelling of a missing one."""
    try:
        value = _converted(data, kind)
    except msgspec.ValidationError as error:
        raise _wrong_value(data, kind, str(error)) from None
    _check_keys(data, value, (), lenient)
    return value


def format_of(data: object) -> int:
    """A file's format number, or 0 if it has none."""
    number = data.get("format") if isinstance(data, dict) else None
    return max(0, _converted(number, int)) if _fits(number, int) else 0


def key_at(key: str, place: Place) -> Message:
    if place:
        return Message("the key {key} in {place}", key=repr(key[:40]), place=_written(place))
    return Message("the key {key}", key=repr(key[:40]))


def _written(place: Place) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in place)
    return "".join(steps).removeprefix(".")


def _converted(data: object, kind: type[T]) -> T:
    return msgspec.convert(data, kind, strict=False, dec_hook=_decode_card)


def _decode_card(kind: type, value: object) -> Card:
    if kind is not Card or not isinstance(value, str):
        raise TypeError("Expected a card")
    return Card(value)


def _wrong_value(data: Any, kind: Any, complaint: str) -> WrongValueError:
    """Follow the path in msgspec's complaint to the value, and to the type that it should have."""
    what, _, path = complaint.replace("`", "").partition(" - at ")
    place: Place = ()
    with suppress(LookupError, StopIteration, TypeError):
        for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
            step, kind = _step_into(data, kind, name or index)
            data, place = data[step], (*place, step)
    where = _written(place) or Message("part of it")
    if what.startswith("Object missing required field"):  # verbatim: msgspec's words
        words = Message("{place} has no key {key}", place=where, key=repr(what.split()[-1]))
    elif not isinstance(data, list | dict) and (right := _right_values(kind)):
        value = json.dumps(data, ensure_ascii=False, default=str)[:40]
        words = Message(
            "{place} cannot be {value}: use {right}", place=where, value=value, right=right
        )
    else:
        words = Message("{place} is damaged: {cause}", place=where, cause=what[:160].rstrip("."))
    return WrongValueError(words, place)


def _step_into(data: Any, kind: Any, step: str) -> tuple[str | int, Any]:
    """The key or position that a step stands for, and the type of what is there."""
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = next(each for each in get_args(kind) if each is not NoneType and _has(each, step))
    inner = get_args(kind)
    if step == "...":  # msgspec does not say which value of a mapping it means.
        return next(key for key, each in data.items() if not _fits(each, inner[1])), inner[1]
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        fields = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
    else:
        fields = {} if inner else get_type_hints(kind, include_extras=True)
    if not step.isdigit():
        return step, fields[step]
    each = inner[0] if len(inner) == 1 or ... in inner else (inner or [*fields.values()])[int(step)]
    return int(step), each


def _has(kind: Any, step: str) -> bool:
    return step in getattr(kind, "__struct_fields__", [step])


def _fits(data: object, kind: Any) -> bool:
    try:
        _converted(data, kind)
    except msgspec.ValidationError:
        return False
    return True


def _right_values(kind: Any) -> Words:
    wanted = inspect.type_info(kind)
    match wanted.types[0] if isinstance(wanted, inspect.UnionType) else wanted:
        case inspect.EnumType(cls=words):
            return one_of([json.dumps(word.value) for word in words])
        case inspect.BoolType():
            return Message("true or false")
        case inspect.IntType(ge=int(low), le=int(high)):
            return Message("a whole number from {low} to {high}", low=str(low), high=str(high))
        case inspect.IntType():
            return Message("a whole number")
        case inspect.FloatType(ge=low, le=high) if None not in (low, high):
            return Message("a number from {low} to {high}", low=str(low), high=str(high))
        case inspect.FloatType():
            return Message("a number")
        case inspect.StrType(pattern=None, max_length=None):
            return Message("text in quotes")
        case inspect.DateTimeType():
            return Message('a time such as "2026-12-25T20:30:00"')
        case inspect.CollectionType():
            return Message("a list in square brackets")
    return ""


def _check_keys(data: object, value: Any, place: Place, lenient: bool = False) -> None:
    """An unknown key may be a later version's, but a misspelt one would lose what it holds."""
    if data is value:
        return
    if isinstance(data, list) and isinstance(value, list | tuple):
        for number, (each, read) in enumerate(zip(data, value, strict=False)):
            if each is not read and isinstance(each, dict | list):
                _check_keys(each, read, (*place, number))
    elif isinstance(data, dict) and isinstance(value, dict):
        # Keys such as "1" and "01" may have become one.
        for (key, each), read in zip(data.items(), value.values(), strict=False):
            _check_keys(each, read, (*place, key))
    elif isinstance(data, dict) and (fields := _fields_of(value)):
        for key, each in data.items():
            if key not in fields:
                _check_spelling(key, fields, () if lenient else {*fields} - data.keys(), place)
            elif isinstance(each, dict | list):
                _check_keys(each, getattr(value, key), (*place, key))


def _fields_of(value: object) -> Collection[str]:
    return getattr(value, "__struct_fields__", None) or getattr(value, "__dataclass_fields__", ())


def _check_spelling(key: str, fields: Collection[str], absent: Collection[str], at: Place) -> None:
    folded = re.sub(r"[\s-]+", "_", key[:40].strip().lower())
    meant = [folded] if folded in fields else []
    if absent and not meant:
        from difflib import get_close_matches  # Kept out of launch.

        meant = get_close_matches(folded, absent, n=1, cutoff=0.8)
    if meant:
        words = Message("{key} should be {meant}", key=key_at(key, at), meant=repr(meant[0]))
        raise WrongValueError(words, (*at, key))
