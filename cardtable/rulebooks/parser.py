"""Reads a rulebook, or says everything that is wrong with it."""

import re
from pathlib import Path

from cardtable import games
from cardtable.assets import BUILT_IN
from cardtable.cards import Card
from cardtable.engine.presentation import Passage
from cardtable.engine.rules.options import RulesError
from cardtable.referee.referee import Referee
from cardtable.rulebooks import listing, syntax
from cardtable.rulebooks.built_in import is_built_in
from cardtable.rulebooks.extras import read_extras
from cardtable.rulebooks.fields import (
    TOP_KEYS,
    Fields,
    about,
    cards,
    choice,
    line,
    listed,
    name,
    number,
    plain,
    span,
    spelt,
    too_many,
    within,
    word,
    wrong,
)
from cardtable.rulebooks.layout import PIECES, read_plans
from cardtable.rulebooks.listing import Family, Listing, Picture
from cardtable.rulebooks.names import one_line, slug_of, unaccented
from cardtable.rulebooks.option_text import reader
from cardtable.rulebooks.rulebook import Rulebook, RulebookError
from cardtable.table.model.seats import MAX_SEATS
from cardtable.text import Message, count_cards, sentences, words_of

FORMAT = 1
MAX_NAME = 40
MAX_SUMMARY = 120
MAX_SECTIONS = 40
MAX_HEADING = 80
MAX_TEXT = 4000
MAX_ITEMS = 30
MAX_ITEM = 400
MAX_EXAMPLE_CARDS = 13

_LAYOUT = {
    "cards": "[cards]",
    "deal": "[deal]",
    "deck": "[deck]",
    "chips": "[chips]",
    "felt": "[felt]",
} | {key: f"[[{key}]]" for key in ("place", "card", *PIECES)}
_NO_REFEREE = BUILT_IN / "no-referee"


def read(path: Path, encoding: str | None = None) -> Rulebook:
    return parse_file(syntax.content_of(path), encoding)


def without_referee(book: Rulebook) -> Rulebook:
    """Some built-in games have a second rulebook, with a layout and instructions for free play."""
    own, free = (folder / f"{book.slug}.toml" for folder in (BUILT_IN, _NO_REFEREE))
    if free.is_file() and syntax.tidied(own.read_text("utf-8")) == book.source:
        return read(free)
    return book


def parse_file(content: bytes, encoding: str | None = None) -> Rulebook:
    return parse(syntax.decoded(content, encoding))


def parse(text: str) -> Rulebook:
    source = syntax.tidied(text)
    top = Fields(syntax.tables_in(source), "", [])
    _check_format(top)
    top.allow(*TOP_KEYS, "rules", "extra", "section", "translations", *_LAYOUT)
    top.require("name", '"Kitchen Eights"')  # verbatim
    title = top.get("name", name(MAX_NAME), "")
    summary = top.get("summary", line(MAX_SUMMARY), "")
    shown = Listing(
        top.get("family", _family, None),
        top.get("age", _age, None),
        top.get("picture", _picture, ()),
    )

    referee, plans = None, {}
    if "referee" in top:
        referee = _referee(top)
        players = _dealt_to(top, referee)
    else:
        top.require("players", '"2-6"')
        players = top.get("players", span(1, MAX_SEATS), range(0))
        plans = read_plans(top, players)
        if "rules" in top:
            top.note(Message('[rules] needs a referee: add a line like referee = "crazy-eights".'))
        if "extra" in top:
            top.note(
                Message('[[extra]] needs a referee: add a line like referee = "crazy-eights".')
            )
    extras = read_extras(top, referee) if referee else ()
    passages = tuple(map(_passage, top.tables("section", MAX_SECTIONS, known_by="heading")))
    if top.mistakes:
        raise RulebookError(*top.mistakes)
    book = Rulebook(
        title,
        _slug(title, source),
        summary,
        players,
        referee,
        plans,
        passages,
        source,
        shown,
        extras,
    )
    if "translations" in top or not is_built_in(_stem(title), title, summary):
        from cardtable.rulebooks.translations import as_a_users  # Kept out of launch.

        book = as_a_users(book, top)
    if top.mistakes:
        raise RulebookError(*top.mistakes)
    return book


def _stem(title: str) -> str:
    """It has no accents, and a number that begins the name comes last in it."""
    slug = unaccented(slug_of(title))
    first, _, rest = slug.partition("-")
    return f"{rest}-{first}" if first.isdigit() else slug


def _slug(title: str, source: str) -> str:
    """A built-in game goes by its file's stem, in a saved table too."""
    slug, stem = slug_of(title), _stem(title)
    for folder in (BUILT_IN, _NO_REFEREE) if stem != slug and stem.isascii() else ():
        path = folder / f"{stem}.toml"
        if path.is_file() and syntax.tidied(path.read_text("utf-8")) == source:
            return stem
    return slug


def _check_format(top: Fields) -> None:
    """Of a file in a newer format nothing else is reported, since the rest may be right."""
    top.require("format", str(FORMAT))
    try:
        version = number(1, 10**9)(top.values.get("format", FORMAT))
    except ValueError:
        top.note(Message("format must be {format}.", format=FORMAT))
        return
    if version > FORMAT:
        raise RulebookError(
            Message("It is in the newer format {format}, so update Card Table.", format=version)
        )


def _family(value: object) -> Family:
    families = {family.value: family for family in Family}
    return listing.ALSO_CALLED.get(word(value)) or choice(families)(value)


def _age(value: object) -> int:
    """As on a box, "8+" and "8 and up" will do."""
    years = re.sub(r"-?(\+|and-up)$", "", word(value))
    try:
        return number(listing.YOUNGEST, listing.OLDEST)(years)
    except ValueError:
        advice = Message(
            "the youngest age that it suits, from {low} to {high}",
            low=listing.YOUNGEST,
            high=listing.OLDEST,
        )
        raise wrong(value, advice) from None


def _picture(value: object) -> Picture:
    groups = list(filter(None, map(_group, listed(value))))
    # ["KH", "8S"] is a list of cards, as it is in a section.
    if all(len(group) == 1 for group in groups):
        groups = [tuple(group[0] for group in groups)] if groups else []
    if len(groups) > listing.MAX_GROUPS:
        raise too_many(
            Message("{count} group", "{count} groups", count=len(groups)), listing.MAX_GROUPS
        )
    if (count := sum(map(len, groups))) > listing.MAX_PICTURED:
        raise too_many(count_cards(count), listing.MAX_PICTURED)
    return tuple(groups)


def _group(value: object) -> tuple[Card | None, ...]:
    found: list[Card | None] = []
    for faces in re.split(rf"(?i)\b{listing.BACK}\b", plain(value)):
        found += (*cards(listing.MAX_PICTURED)(faces), None)
    return tuple(found[:-1])


def _referee(top: Fields) -> Referee | None:
    for key, heading in _LAYOUT.items():
        if key in top:
            top.note(
                Message(
                    "{heading} cannot go with a referee, which sets the table: use [rules].",
                    heading=heading,
                )
            )
    standard = top.get("referee", choice({game: Referee(game) for game in games.names()}), None)
    if standard is None:
        return None
    rules = top.table("rules")
    options = {key: rules.get(key, reader(standard, key), None) for key in rules.values}
    return _under(standard, {key: text for key, text in options.items() if text is not None}, rules)


def _under(referee: Referee, options: dict[str, str], rules: Fields) -> Referee | None:
    """A referee stops at the first fault, so each faulty option is set aside to find the next."""
    sound = True
    while True:
        try:
            chosen = referee.with_options(options)
        except RulesError as error:
            faulty = error.options
            # A clash may be only with the standard value of an option that was set aside.
            if sound or len(faulty) == 1:
                rules.note(words_of(error))
            if options.keys().isdisjoint(faulty):
                return None
            options = {key: text for key, text in options.items() if key not in faulty}
            sound = False
        else:
            return chosen if sound else None


def _dealt_to(top: Fields, referee: Referee | None) -> range:
    usual = referee.player_counts if referee else range(1, MAX_SEATS + 1)
    wanted = top.get("players", span(1, MAX_SEATS), usual)
    if referee is None:
        return wanted
    conflicts = {count: referee.conflict(referee.chosen, count) for count in wanted}
    possible = [count for count, conflict in conflicts.items() if conflict is None]
    if possible:
        return range(possible[0], possible[-1] + 1)
    reason = next(conflict.plain for conflict in conflicts.values() if conflict)
    top.note(sentences(Message("players has no number that the rules can deal to."), reason))
    return wanted


def _passage(fields: Fields) -> Passage:
    fields.allow("heading", "text", "list", "cards")
    return Passage(
        fields.get("heading", line(MAX_HEADING), ""),
        fields.get("text", _paragraphs, ""),
        fields.get("cards", cards(MAX_EXAMPLE_CARDS), ()),
        fields.get("list", _items, ()),
    )


def _paragraphs(value: object) -> str:
    paragraphs = map(one_line, re.split(r"\n[^\S\n]*+\n", spelt(value)))
    return within("\n".join(filter(None, paragraphs)), MAX_TEXT)


def _items(value: object) -> tuple[str, ...]:
    items = listed(value)
    if len(items) > MAX_ITEMS:
        raise too_many(Message("{count} item", "{count} items", count=len(items)), MAX_ITEMS)
    with about(Message("an item of list")):
        return tuple(filter(None, map(line(MAX_ITEM), items)))
