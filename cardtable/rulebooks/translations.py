"""Reads [translations], in which a user's rulebook gives its texts in other languages."""

from collections.abc import Iterator

from msgspec.structs import replace

from cardtable.rulebooks.fields import Fields, about, name, shown
from cardtable.rulebooks.names import one_line
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.table.model.pieces import written_on
from cardtable.text import words_of
from cardtable.text.own_words import MAX_LANGUAGES, Translations, not_a_code, not_in_the_file


def longest_for(original: str) -> int:
    return max(60, 3 * len(original))


def texts_of(book: Rulebook) -> list[str]:
    """All that may be translated. A section's text has a line for each paragraph."""
    texts = [book.name, book.own_summary, *(extra.name for extra in book.extras)]
    texts += (str(text) for p in book.passages for text in (p.heading, p.text, *p.items))
    if plan := book.plans.get(book.players[0]):
        texts += [place.label for place in plan.places] + list(map(written_on, plan.pieces))
    return [text for text in dict.fromkeys(texts) if text]


def as_a_users(book: Rulebook, top: Fields) -> Rulebook:
    """The book with its glossary. Mistakes are noted in `top`."""
    texts = texts_of(book)
    languages = dict(_languages(top, {line for text in texts for line in text.split("\n")}))
    glossary = {text: found for text in texts if (found := _translations(text, languages))}
    extras = tuple(replace(extra, own=glossary.get(extra.name, ())) for extra in book.extras)
    return replace(book, glossary=glossary, extras=extras)


def _translations(text: str, languages: dict[str, dict[str, str]]) -> Translations:
    lines = text.split("\n")
    return tuple(
        (code, "\n".join(given.get(line, line) for line in lines))
        for code, given in languages.items()
        if not given.keys().isdisjoint(lines)
    )


def _languages(top: Fields, originals: set[str]) -> Iterator[tuple[str, dict[str, str]]]:
    every = top.table("translations")
    if (count := len(every.values)) > MAX_LANGUAGES:
        every.note_too_many(count, "[translations.…]", MAX_LANGUAGES)
        return
    for code, table in every.values.items():
        heading = f"[translations.{code}]"  # verbatim
        if mistake := not_a_code(code):
            every.note(mistake)
        elif not isinstance(table, dict):
            every.note_not_a_heading(code, heading)
        else:
            yield code, dict(_pairs(table, Fields({}, heading, top.mistakes), originals))


def _pairs(
    table: dict[str, object], fields: Fields, originals: set[str]
) -> Iterator[tuple[str, str]]:
    """Its keys are texts, which `Fields` would simplify. One with no quotes is in lower case."""
    spelt = {text.lower(): text for text in sorted(originals)} | {text: text for text in originals}
    for written, value in table.items():
        if (original := spelt.get(one_line(written))) is None:
            fields.note(not_in_the_file(shown(written)))
            continue
        try:
            with about(shown(written)):
                yield original, name(longest_for(original))(value)
        except ValueError as error:
            fields.note(words_of(error))
