"""The pictures of one's own cards, kept in the data folder under the digest of their bytes."""

from __future__ import annotations

import hashlib
import os
import re
import threading
import warnings
from contextlib import suppress
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.refusal import cause_of

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MEGAPIXELS = 50
LONGEST_SIDE, SMALL_SIDE = 1050, 525
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_in_memory: dict[str, bytes] = {}


class PictureError(ValueError):
    """Says why a picture cannot be used, as the end of a sentence: "it is over 25 MB"."""


def is_digest(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def keep(home: Path | None, content: bytes) -> str:
    """Store these very bytes, in memory if there is no home. Raises PictureError."""
    check(content)
    digest = digest_of(content)
    if home is None:
        _in_memory[digest] = content
        return digest
    if _stored(home, digest) == content:
        return digest
    try:
        with suppress(PictureError):
            _write(home / "pictures" / f"{digest}.small", _as_jpeg(decoded(content, SMALL_SIDE)))
        _write(home / "pictures" / digest, content)
    except OSError as error:
        raise PictureError(f"it cannot be copied to the data folder ({cause_of(error)})") from None
    return digest


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    beside = path.with_name(f"{path.name}.{os.getpid()}.{threading.get_ident()}.tmp")
    try:
        beside.write_bytes(content)
        beside.replace(path)
    finally:
        beside.unlink(missing_ok=True)


def read(home: Path | None, digest: str) -> bytes | None:
    """None if there is no such picture, or its file is damaged."""
    return (home and _stored(home, digest)) or _in_memory.get(digest)


def to_draw(home: Path | None, digest: str, side: int) -> Image | None:
    """Decoded at about this size. A small copy serves if it can, as that is far quicker."""
    if home and side <= SMALL_SIDE:
        with suppress(PictureError):
            return decoded(_file(home, digest, ".small"), side, exactly=False)
    try:
        return decoded(read(home, digest) or b"", side, exactly=False)
    except PictureError:
        return None


def _stored(home: Path, digest: str) -> bytes | None:
    content = _file(home, digest)
    return content if digest_of(content) == digest else None


def _file(home: Path, digest: str, suffix: str = "") -> bytes:
    path = home / "pictures" / f"{digest}{suffix}"
    with suppress(OSError):
        if is_digest(digest) and path.stat().st_size <= MAX_BYTES:
            return path.read_bytes()
    return b""


def media_type(content: bytes) -> str:
    from PIL import Image

    return Image.MIME[_opened(content).format or ""]


def check(source: bytes | Path) -> None:
    """Look at the size and the header only, so that a refusal is quick. Raises PictureError."""
    _opened(source).close()


def card_sized(content: bytes) -> bytes:
    """An upright JPEG no larger than a card needs, without the place and time of a photograph."""
    return _as_jpeg(decoded(content, LONGEST_SIDE))


def _as_jpeg(picture: Image) -> bytes:
    result = BytesIO()
    picture.save(result, "JPEG", quality=90, subsampling=0, comment=b"")
    return result.getvalue()


def decoded(content: bytes, side: int, *, exactly: bool = True) -> Image:
    """Upright and in RGB, on white where it was clear. Raises PictureError.

    No side is longer than `side` or, if not `exactly`, than twice that.
    """
    from PIL import Image, ImageOps

    picture = _opened(content)
    scale = side / max(picture.size)
    try:
        with warnings.catch_warnings(action="ignore"):
            picture.draft("RGB", (ceil(picture.width * scale), ceil(picture.height * scale)))
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I"):
                picture = picture.point(lambda grey: grey / 256)
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
            if exactly or max(picture.size) > 2 * side:
                picture.thumbnail((side, side))
    except (OSError, ValueError, SyntaxError):
        raise PictureError("it is damaged or cut short") from None
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return paper


def _opened(source: bytes | Path) -> Image:
    from PIL import Image

    too_large = PictureError(f"it has over {MAX_MEGAPIXELS} million pixels")
    if (source.stat().st_size if isinstance(source, Path) else len(source)) > MAX_BYTES:
        raise PictureError(f"it is over {MAX_MEGABYTES} MB")
    try:
        with warnings.catch_warnings(action="ignore"):
            file = source if isinstance(source, Path) else BytesIO(source)
            picture = Image.open(file, formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except PermissionError:
        raise PictureError("it may not be read") from None
    except (OSError, ValueError):
        raise PictureError("it is not a PNG, JPEG, WebP, GIF or BMP picture") from None
    if picture.width * picture.height > MAX_MEGAPIXELS * 1_000_000:
        picture.close()
        raise too_large
    return picture
