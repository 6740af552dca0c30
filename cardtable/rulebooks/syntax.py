"""From a file as an editor left it to TOML's tables, within limits that keep that quick."""

import codecs
import re
import tomllib
from pathlib import Path

from cardtable.rulebooks.names import one_line, showable
from cardtable.rulebooks.rulebook import RulebookError

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 8
TOO_LARGE = f"It is over {MAX_MEGABYTES} MB, which is too large for a rulebook."

_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# Every closing quote is optional and nothing backtracks, so one pass reads any text.
_STRING_OR_COMMENT = re.compile(
    r'("""(?:[^"\\]|\\.?|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]|\\.?)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+)",
    re.DOTALL,
)


def text_in(path: Path) -> str:
    try:
        if not path.is_file():
            raise RulebookError("It is not a file." if path.exists() else "There is no such file.")
        with path.open("rb") as file:
            return decoded(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise RulebookError(f"It cannot be read ({error.strerror}).") from None


def decoded(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise RulebookError(TOO_LARGE)
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text.rstrip("\0"):
            return text
    raise RulebookError("It is not plain text: save it as a text file, in UTF-8.")


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for marks, encoding in _MARKED_ENCODINGS:
        if content.startswith(marks):
            return (encoding,)
    if b"\0" in content[:2]:
        return ("utf-16-le" if content[0] else "utf-16-be",)
    return ("utf-8", "cp1252")


def tidied(text: str) -> str:
    """With one kind of line ending and one kind of space, and nothing invisible."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RulebookError(TOO_LARGE)
    text = re.sub(r"[^\S\n\t]", " ", showable(re.sub(r"\r{0,2}\n|\r", "\n", text)))
    # Text copied from a web page often keeps its Markdown fence. Its lines keep their numbers.
    fenced = re.fullmatch(r"(\s*+)```\w*+ *+(\n.*\n)```\s*+", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def tables_in(text: str) -> dict[str, object]:
    if not text.strip():
        raise RulebookError("It is empty.")
    if re.match(r"\s*<(!doctype|html)", text, re.IGNORECASE):
        raise RulebookError("It is a web page: use the address of the raw file, or save that.")
    pieces = _STRING_OR_COMMENT.split(text)
    _check_depth("".join(pieces[::2]))
    # TOML minds the case of `True` and of `[[Place]]`, and people do not.
    pieces[::2] = (piece.lower() for piece in pieces[::2])
    try:
        return tomllib.loads("".join(pieces))
    except tomllib.TOMLDecodeError as error:
        raise RulebookError(_explained(str(error), text)) from None
    except ValueError:
        raise RulebookError("It has a number with far too many digits.") from None


def _check_depth(outside_strings: str) -> None:
    """Ahead of the parser, which recurses into brackets and is quadratic in a key's dots."""
    brackets = dots = 0
    for mark in re.findall(r"[][{}.,=\n]", outside_strings):
        brackets = max(0, brackets + (mark in "[{") - (mark in "]}"))
        dots = dots + 1 if mark == "." else 0
        if brackets > MAX_DEPTH or dots >= MAX_DEPTH:
            raise RulebookError(f"It is nested more than {MAX_DEPTH} deep.")


def _explained(complaint: str, text: str) -> str:
    what, _, where = complaint.rpartition(" (at ")
    found = re.match(r"line (\d+)", where)
    number = int(found[1]) if found else _last_line_begun(text)
    line = text.split("\n")[number - 1]
    if re.search("[“”„‘’«»]", _STRING_OR_COMMENT.sub("", line)) or re.search('"[^"]*”\\s*$', line):
        advice = 'it has curly quotes, so retype them as straight ones (")'
    elif what.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        advice = "it repeats a key or a heading, so leave one out"
    elif "\\" in line and ("Unescaped" in what or "hex" in what):
        advice = "a backslash in quotes is written twice"
    elif what.startswith(("Unterminated", "Illegal character")):
        advice = 'a closing quote is missing, and text of several lines goes between """ and """'
    elif re.fullmatch(r"""[\w\s-]+=\s*+[^"'\[{]+""", line) and "'='" not in what:
        advice = 'words and ranges go in quotes, as in skip = "Q" or players = "2-6"'
    else:
        advice = what[:1].lower() + what[1:80]
    return f"Line {number} ({one_line(line)[:40]}) is not valid TOML: {advice}."


def _last_line_begun(text: str) -> int:
    """Where to look when the text ends too soon: at a string left open, or else at the end."""
    end = len(text.rstrip())
    for piece in _STRING_OR_COMMENT.finditer(text):
        if piece.end() == len(text):
            end = piece.start()
    return text.count("\n", 0, end) + 1
