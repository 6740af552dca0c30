"""Collects every message for translators. It runs when building and testing, never in play."""

import ast
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from cardtable.assets import ASSETS
from cardtable.engine.lesson_file import texts_in
from cardtable.phone.web.page_text import HTML_TEXT, PAGE
from cardtable.referee import course
from cardtable.tablet.page import PAGE as TABLET_PAGE
from cardtable.text import names

ROOT = Path(__file__).parents[1]
# Which arguments of the phone page's functions are the English texts.
_PAGE_KEYWORDS = {"say": (1,), "sayCount": (1, 2)}


class Entry(NamedTuple):
    text: str
    plural: str = ""
    context: str = ""


def template() -> Catalog:
    catalogue = Catalog(project="Card Table")
    for context, key, english in names.entries():
        catalogue.add(key, context=context, auto_comments=[english])
    for mark in ":;":  # French puts a space before these, in what is `joined` too.
        catalogue.add(f"{{first}}{mark} {{last}}")
    for path in sorted((ROOT / "cardtable").rglob("*.py")):
        for line, entry in entries_in(ast.parse(path.read_bytes())):
            texts = (entry.text, entry.plural) if entry.plural else entry.text
            where = [(path.relative_to(ROOT).as_posix(), line)]
            catalogue.add(texts, locations=where, context=entry.context or None)
    for path, line, entry in page_entries():
        texts = (entry.text, entry.plural) if entry.plural else entry.text
        catalogue.add(texts, locations=[(path.relative_to(ROOT).as_posix(), line)])
    for path, text in data_texts():
        if text:
            catalogue.add(text, locations=[(path.relative_to(ROOT).as_posix(), 1)])
    return catalogue


def page_entries() -> Iterator[tuple[Path, int, Entry]]:
    """What the pages say in their HTML, and through `say` and `sayCount` in their scripts."""
    for path in sorted([*PAGE.glob("*.html"), *TABLET_PAGE.glob("*.html")]):
        for line, source in enumerate(path.read_text("utf-8").splitlines(), 1):
            yield from ((path, line, Entry(text)) for text in HTML_TEXT.findall(source))
    for path in sorted(PAGE.rglob("*.js")):
        for line, texts, *_ in extract_from_file("javascript", path, _PAGE_KEYWORDS):
            yield path, line, Entry(texts) if isinstance(texts, str) else Entry(*texts)


def lessons() -> list[Path]:
    """All but those that carry their own translations."""
    paths = sorted(course.FOLDER.glob("*/*.toml"))
    return [path for path in paths if not course.read(path).translations]


def lesson_list() -> str:
    return "".join(f"{course.name_of(path)}\n" for path in lessons())


def data_texts() -> Iterator[tuple[Path, str]]:
    """What the built-in lessons and rulebooks say."""
    for path in lessons():
        yield from ((path, text) for text in texts_in(course.read(path)))
    for path in sorted((ASSETS / "rulebooks").rglob("*.toml")):
        yield from ((path, text) for text in _shown(tomllib.loads(path.read_text("utf-8"))))


def _shown(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _shown(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _shown(each, key)
    elif isinstance(value, str) and key in ("name", "summary", "heading", "text", "list", "label"):
        yield value.strip()


def entries_in(module: ast.AST) -> Iterator[tuple[int, Entry]]:
    for node in ast.walk(module):
        if not isinstance(node, ast.Call):
            continue
        texts = [str(each.value) for each in texts_of(node) if isinstance(each, ast.Constant)]
        if called(node) == "Message" and texts:
            given = {each.arg: each.value for each in node.keywords}
            context = ast.literal_eval(given["context"]) if "context" in given else ""
            yield node.lineno, Entry(texts[0], "".join(texts[1:]), context)
        else:
            yield from ((node.lineno, Entry(text)) for text in texts if re.search("[a-z]", text))


def texts_of(call: ast.Call) -> list[ast.expr]:
    """The arguments that this call takes as the text of a message."""
    if called(call) in ("Message", "Refusal", "Refused"):
        return call.args
    if called(call) == "option":
        endings = (
            call.args[3].values if call.args[3:] and isinstance(call.args[3], ast.Dict) else []
        )
        return [*call.args[1:3], *endings]
    return []


def called(call: ast.Call) -> str:
    return call.func.id if isinstance(call.func, ast.Name) else ""
