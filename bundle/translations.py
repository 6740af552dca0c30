"""Updates each catalogue in translations from the source, checks it, and compiles it."""

import argparse
import gettext
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from bundle.catalogue import ROOT, lesson_list, template
from cardtable.assets import LANGUAGES
from cardtable.referee.course import CATALOGUED
from cardtable.text import names
from cardtable.text.language import COUNTS, Language, key
from cardtable.text.message import is_choice, is_number_form, slots_in

FOLDER = ROOT / "translations"
_FORMS = {form for forms in names.FORMS.values() for form in forms} | {*names.SEAT_FORMS}


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(catalogue: Catalog, english: Catalog) -> Catalog:
    """Today's messages, each with its translation and then any other cases that it was given."""
    translations: dict[tuple[str, str], list[Message]] = {}
    for entry in _entries(catalogue):
        base = (entry.context or "").partition("@")[0]
        translations.setdefault((base, _texts(entry.id)[0]), []).append(entry)
    for entry in _entries(catalogue):
        catalogue.delete(entry.id, entry.context)
    for entry in _entries(english):
        given = {"": Message(entry.id, context=entry.context)}
        for old in translations.get((entry.context or "", _texts(entry.id)[0]), ()):
            if old.id == entry.id:
                given[(old.context or "").partition("@")[2]] = old
        for case, old in given.items():
            old.locations = [] if case else sorted({(path, 0) for path, _ in entry.locations})
            old.auto_comments = [] if case else entry.auto_comments
            old.flags &= {"fuzzy"}
            catalogue[old.id] = old
    return catalogue


def missing(catalogue: Catalog) -> list[Message]:
    """The messages that will show in English. One that is only slots and marks needs nothing."""
    worded = (e for e in _entries(catalogue) if re.search("[a-z]", _bare(_english(e)), re.I))
    return [entry for entry in worded if not _is_translated(entry)]


def faults(catalogue: Catalog) -> Iterator[str]:
    entries = [entry for entry in _entries(catalogue) if _is_translated(entry)]
    cases = {"", *((entry.context or "").partition("@")[2] for entry in entries)}
    for entry in entries:
        for text in _texts(entry.string):
            if fault := _fault(entry, text, cases):
                yield f"“{text}”, for “{_texts(entry.id)[0]}”, {fault}."
        if entry.pluralizable and len(_texts(entry.string)) != catalogue.num_plurals:
            yield f"“{entry.id[0]}” needs {catalogue.num_plurals} plural forms."


def _fault(entry: Message, text: str, cases: set[str]) -> str:
    english = [_slots(each) for each in _texts(entry.id)]
    needed = set.intersection(*english) - ({"count"} if entry.pluralizable else set())
    given = set.union(*english) | ({"count"} if entry.pluralizable else set())
    if left_out := needed - _slots(text):
        return f"leaves out {{{min(left_out)}}}"
    if unknown := _slots(text) - given:
        return f"has no value for {{{min(unknown)}}}"
    if re.search("[{}]", _bare(text)) and not re.search("[{}]", _bare(_texts(entry.id)[0])):
        return "has a brace that is part of no slot"
    if entry.context == "gender" and text not in names.GENDERS:
        return "must be m, f or n"
    for form, _, case in (asked.partition("@") for asked in slots_in(text)[2::3]):
        if is_choice(form) and any(path.endswith(".js") for path, _ in entry.locations):
            return "has a choice, which the phone page cannot make"
        if not (form in _FORMS or is_choice(form) or is_number_form(form)):
            return f"asks for the form “{form}”, and there is none"
        if case not in cases:
            return f"asks for the case “{case}”, which no entry has"
    return ""


def compiled(catalogue: Catalog) -> Language:
    locale, rule = catalogue.locale, gettext.c2py(catalogue.plural_expr)
    assert locale, "a catalogue names its language"
    texts = {
        key(_texts(entry.id)[0], entry.context or ""): (
            _texts(entry.string) if entry.pluralizable else _texts(entry.string)[0]
        )
        for entry in _entries(catalogue)
        if _is_translated(entry)
    }
    # The fonts have no narrow space.
    percent = locale.percent_formats[None].suffix[0] or "%"
    local = get_group_symbol(locale), get_decimal_symbol(locale), percent
    marks = (mark.replace("\u202f", "\xa0") for mark in local)
    name = (locale.display_name or "").capitalize()
    return Language(locale.language, name, tuple(map(rule, COUNTS)), texts, *marks)


def as_json(language: Language) -> bytes:
    """A line for each text, so that a change reads well."""
    return msgspec.json.format(msgspec.json.encode(language), indent=1) + b"\n"


def as_po(catalogue: Catalog) -> bytes:
    write_po(file := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def _entries(catalogue: Catalog) -> list[Message]:
    return [entry for entry in catalogue if entry.id]


def _texts(texts: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts or [""])


def _english(entry: Message) -> str:
    return entry.auto_comments[0] if entry.auto_comments else _texts(entry.id)[-1]


def _is_translated(entry: Message) -> bool:
    return all(_texts(entry.string)) and not entry.fuzzy


def _slots(text: str) -> set[str]:
    return {slot.lower() for slot in slots_in(text)[1::3]}


def _bare(text: str) -> str:
    return "".join(slots_in(text)[::3])


def _begun(code: str) -> Catalog:
    try:
        locale = Locale(code)
    except (UnknownLocaleError, ValueError):
        sys.exit(f"“{code}” is not a language’s code, as de is German’s.")
    return Catalog(locale, header_comment=f"# Card Table in {locale.english_name}.", fuzzy=False)


def refresh(code: str, english: Catalog) -> bool:
    """A catalogue with a fault is not compiled. Returns whether it had none."""
    path = FOLDER / f"{code}.po"
    catalogue = updated(read(path) if path.exists() else _begun(code), english)
    path.write_bytes(as_po(catalogue))
    found = list(faults(catalogue))
    print(f"{code}: {len(missing(catalogue))} missing, {len(found)} faulty", *found, sep="\n  ")
    if not found:
        (LANGUAGES / f"{code}.json").write_bytes(as_json(compiled(catalogue)))
    return not found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python run.py translate", description=__doc__)
    parser.add_argument("codes", nargs="*", help="only these languages; a new code begins one")
    codes = parser.parse_args().codes or sorted(path.stem for path in FOLDER.glob("*.po"))
    english = template()
    CATALOGUED.write_bytes(lesson_list().encode())
    sound = [refresh(code, english) for code in codes]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main())
