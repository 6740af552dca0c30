"""Turns a file's bytes into text, for every format."""

SAVE_AS_UTF_8 = "use Save As in a text editor, and choose UTF-8"
_WESTERN = "cp1252"
_UNICODE = ["utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be"]
_UNICODE += ["utf_32", "utf_32_le", "utf_32_be"]


class EncodingError(ValueError):
    """Says so as the end of a sentence."""

    def __init__(self) -> None:
        super().__init__(f"it is not plain text in a known encoding: {SAVE_AS_UTF_8}")


def decode(content: bytes) -> tuple[str, bool]:
    """The text, and whether it is in doubt. Raises `EncodingError`.

    What is not Unicode is taken for Western European. A few words cannot tell that from other
    code pages, so none is guessed at, and the reader must pass the doubt on.
    """
    import bytesense

    encoding = bytesense.from_bytes(
        content, cp_isolation=[*_UNICODE, _WESTERN], encoding_hint=_WESTERN, enable_fallback=False
    ).encoding
    if encoding is None:
        raise EncodingError
    return content.decode(encoding), encoding == _WESTERN
