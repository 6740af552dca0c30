"""The data folder, and reading and writing the JSON files in it safely."""

import json
import os
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from cardtable.cards import Card

T = TypeVar("T")

MAX_DEPTH = 32


class UnreadableError(Exception):
    """Says why a file cannot be used, as the end of a sentence: "it is empty"."""


class OutOfReachError(UnreadableError):
    """The file may well be sound, but it is newer than this version, or cannot be opened."""


def data_folder() -> Path:
    chosen = os.environ.get("CARDTABLE_HOME", "").strip()
    if chosen:
        return Path(chosen).expanduser().absolute()
    return usual_data_folder()


def usual_data_folder() -> Path:
    return platformdirs.user_data_path("cardtable", appauthor=False)


def write_safely(path: Path, content: bytes) -> None:
    """Write beside, sync, rename: whenever the program dies, the file is whole, old or new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    beside = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with beside.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        beside.replace(path)
    finally:
        beside.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that nothing overwrites it. Raises OSError."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def encode(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=str)


def read_json(path: Path, *, newest_format: int, megabytes: int) -> dict[str, Any]:
    """Read a versioned JSON object, in any encoding that a text editor may have left it in."""
    limit = megabytes * 1024 * 1024
    try:
        if not path.is_file():
            raise UnreadableError("it is not a file" if path.exists() else "there is no such file")
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise OutOfReachError(f"it cannot be read ({error.strerror})") from None
    return parse_json(content, newest_format=newest_format, megabytes=megabytes)


def parse_json(content: bytes, *, newest_format: int, megabytes: int) -> dict[str, Any]:
    if len(content) > megabytes * 1024 * 1024:
        raise UnreadableError(f"it is over {megabytes} MB")
    data = _parse(content)
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(data, dict) or type(version) is not int or version < 1:
        raise UnreadableError('it has no format number, such as "format": 1')
    if version > newest_format:
        raise OutOfReachError(f"it is in the newer format {version}, so update Card Table")
    return data


def _parse(content: bytes) -> object:
    try:
        text = content.decode(json.detect_encoding(content)).strip()
    except UnicodeDecodeError as error:
        cut = error.end >= len(content) and content.startswith(b"{")
        raise UnreadableError("it is cut short" if cut else "it is not JSON text") from None
    if not text:
        raise UnreadableError("it is empty")
    try:
        data = msgspec.json.decode(text)
    except RecursionError:
        raise UnreadableError(f"it is nested more than {MAX_DEPTH} deep") from None
    except msgspec.DecodeError as error:
        cut = "truncated" in str(error) and text.startswith("{")
        raise UnreadableError("it is cut short" if cut else "it is not JSON") from None
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    if level:
        raise UnreadableError(f"it is nested more than {MAX_DEPTH} deep")
    return data


def convert(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind, strict=False, dec_hook=_decode_card)
    except msgspec.ValidationError as error:
        what, _, where = str(error).replace("`", "").partition(" - at $.")
        raise UnreadableError(
            f"{where or 'part of it'} is damaged: {what[:160].rstrip('.')}"
        ) from None


def _decode_card(kind: type, value: object) -> Card:
    if kind is not Card or not isinstance(value, str):
        raise TypeError("Expected a card")
    return Card(value)
