"""The data folder, and reading and writing the JSON files in it safely."""

import json
import os
import re
import time
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from cardtable.cards import Card
from cardtable.decoding import SAVE_AS_UTF_8, EncodingError, decode

T = TypeVar("T")

MAX_DEPTH = 32
_REPLACE_PAUSES = (0.01, 0.03)
# The names under which files, rulebooks and pictures are written before they are renamed.
_LEFTOVER = (
    r".+\.(json|bak|undo|txt|toml|zip|csv)\.\d+\.tmp"
    r"|\.[0-9a-f]{16}\.(tmp|new)"
    r"|[0-9a-f]{64}(\.small)?\.\d+\.\d+\.tmp"
)
_LONGEST_WRITE = 30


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
        _replace(beside, path)
    finally:
        with suppress(OSError):
            beside.unlink()


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for pause in _REPLACE_PAUSES:
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(pause)
    new.replace(old)


def clear_leftovers(home: Path, locked: Path | None = None) -> None:
    """Remove what killed programs were writing. Nobody else can be writing the `locked` file."""
    for folder in ("", "tables", "tables/deleted", "games", "pictures", "reports", "shared"):
        with suppress(OSError):
            for path in (home / folder).iterdir():
                if path.suffix in (".tmp", ".new") and re.fullmatch(_LEFTOVER, path.name):
                    ours = locked and path.name.startswith(f"{locked.name}.")
                    with suppress(OSError):
                        if ours or time.time() - path.stat().st_mtime > _LONGEST_WRITE:
                            path.unlink()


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
        text, in_doubt = decode(content)
    except EncodingError as error:
        raise UnreadableError(str(error)) from None
    if not text.strip():
        raise UnreadableError("it is empty")
    try:
        data = msgspec.json.decode(text.strip())
        if _repeats_a_key(text.strip()):
            _check_repeats(json.loads(text.strip(), object_pairs_hook=tuple, parse_int=str), "")
    except RecursionError:
        raise UnreadableError(f"it is nested more than {MAX_DEPTH} deep") from None
    except msgspec.DecodeError as error:
        raise UnreadableError(_json_mistake(text, str(error))) from None
    if in_doubt:
        raise UnreadableError(f"its encoding is not UTF-8: {SAVE_AS_UTF_8}")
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


def _repeats_a_key(text: str) -> bool:
    """It keeps no object: a second copy of a large file would hold up the window's thread."""
    repeats: set[bool] = set()
    json.loads(
        text,
        object_pairs_hook=lambda pairs: repeats.add(len(dict(pairs)) < len(pairs)),
        parse_int=str,
    )
    return any(repeats)


def _check_repeats(data: object, where: str) -> None:
    """Decoders keep only the last value of a key. Here an object is a tuple of all its pairs."""
    if isinstance(data, list):
        for number, each in enumerate(data):
            if each and isinstance(each, list | tuple):
                _check_repeats(each, f"{where}[{number}]")
    elif isinstance(data, tuple):
        first: dict[str, object] = {}
        for key, each in data:
            if first.setdefault(key, each) != each:
                raise UnreadableError(f"{_key_at(key, where)} is given twice, so keep one")
            _check_repeats(each, f"{where}.{key[:40]}")


def _key_at(key: str, where: str) -> str:
    return f"the key {key[:40]!r}" + (f" in {where.lstrip('.')}" if where else "")


def _json_mistake(text: str, complaint: str) -> str:
    body = text.lstrip()
    if body.startswith("{\\rtf"):
        return "it is rich text (RTF), so save it as plain text"
    if not body.startswith("{"):
        return "it is not JSON"
    if "truncated" in complaint:
        return "it is cut short"
    found = re.fullmatch(r"(?:JSON is malformed: )?(.*) \(byte (\d+)\)", complaint)
    if not found:
        return _damage(complaint)
    before = text.removesuffix(body) + body.encode()[: int(found[2])].decode(errors="ignore")
    lines = re.split(r"\r\n?|\n", before)
    what = "a comma or a closing bracket is missing" if "expected ','" in found[1] else found[1]
    return f"it has a JSON mistake at line {len(lines)}, column {len(lines[-1]) + 1}: {what}"


def _damage(complaint: str) -> str:
    what, _, where = complaint.replace("`", "").partition(" - at $.")
    what = re.sub("^Invalid enum value", "it cannot be", what)
    return f"{where or 'part of it'} is damaged: {what[:160].rstrip('.')}"


def convert(data: object, kind: type[T], *, shared: bool = False) -> T:
    """If the object is `shared` with another type, keys like this one's may be that one's."""
    try:
        value = msgspec.convert(data, kind, strict=False, dec_hook=_decode_card)
    except msgspec.ValidationError as error:
        raise UnreadableError(_damage(str(error))) from None
    _check_keys(data, value, "", shared)
    return value


def _check_keys(data: object, value: Any, where: str, shared: bool = False) -> None:
    """An unknown key may be a later version's, but a misspelt one would lose what it holds."""
    if isinstance(data, list) and isinstance(value, list | tuple) and data is not value:
        for number, (each, read) in enumerate(zip(data, value, strict=False)):
            if isinstance(each, dict | list):
                _check_keys(each, read, f"{where}[{number}]")
    elif isinstance(data, dict) and isinstance(value, dict) and data is not value:
        # Keys such as "1" and "01" may have become one.
        for (key, each), read in zip(data.items(), value.values(), strict=False):
            _check_keys(each, read, f"{where}.{key[:40]}")
    elif isinstance(data, dict) and (fields := _fields_of(value)):
        for key, each in data.items():
            if key not in fields:
                _check_spelling(key, fields, () if shared else {*fields} - data.keys(), where)
            elif isinstance(each, dict | list):
                _check_keys(each, getattr(value, key), f"{where}.{key}")


def _fields_of(value: object) -> Collection[str]:
    return getattr(value, "__struct_fields__", None) or getattr(value, "__dataclass_fields__", ())


def _check_spelling(key: str, fields: Collection[str], absent: Collection[str], where: str) -> None:
    folded = re.sub(r"[\s-]+", "_", key[:40].strip().lower())
    meant = [folded] if folded in fields else []
    if absent and not meant:
        from difflib import get_close_matches

        meant = get_close_matches(folded, absent, n=1, cutoff=0.8)
    if meant:
        raise UnreadableError(f"{_key_at(key, where)} should be {meant[0]!r}")


def _decode_card(kind: type, value: object) -> Card:
    if kind is not Card or not isinstance(value, str):
        raise TypeError("Expected a card")
    return Card(value)
