"""Writes house rules, or the plans for a table, as a rulebook to share."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from cardtable.cards import Pack, Rank
from cardtable.engine.presentation import Passage
from cardtable.referee.referee import Referee
from cardtable.rulebooks.layout import DEALT_TO, FACES, KINDS, LIES
from cardtable.rulebooks.likeness import special_cards, summary_of
from cardtable.rulebooks.listing import Listing, spelt_out
from cardtable.rulebooks.names import one_line
from cardtable.rulebooks.parser import FORMAT, MAX_SUMMARY, parse
from cardtable.rulebooks.rulebook import Extra, Rulebook, RulebookError
from cardtable.rulebooks.toml_text import toml_of
from cardtable.rulebooks.translations import longest_for, texts_of
from cardtable.table.actions.plans import Plan
from cardtable.table.model.pieces import Counter, Die, Note, Piece, Pot
from cardtable.table.model.piles import Lie, PileKind
from cardtable.table.model.places import PlacePlan
from cardtable.text import language_in_use, render
from cardtable.text.own_words import translations_of

# A key whose value is None is left to its default.
Keys = Mapping[str, object]
Tables = Iterator[tuple[str, Keys]]


def house_rules(
    name: str, referee: Referee, book: Rulebook | None = None, extras: Sequence[Extra] = ()
) -> str:
    """Only options that differ from the standard are written.

    The words and the picture of the `book` that it began as are kept only if its rules are too.
    """
    listing = book.listing if book else Listing()
    summary, passages = (book.own_summary, book.passages) if book else ("", ())
    if referee.options != ((book and book.referee) or Referee(referee.game)).options:
        summary, passages = summary_of(referee, MAX_SUMMARY), ()
        listing = replace(listing, picture=special_cards(referee) or listing.picture)
    top = {"summary": summary or None, **_listed(listing), "referee": referee.game}
    if book and book.players != referee.player_counts:
        top["players"] = _span(book.players)
    offered = [{"name": extra.name, **_options(extra.options)} for extra in extras]
    tables = {"rules": _options(referee.changed_options), "extra": offered or None}
    return with_translations_from(book, _document(name, {**top, **tables}, passages))


def laid_out(
    name: str,
    summary: str,
    plans: Mapping[int, Plan],
    passages: Sequence[Passage],
    listing: Listing | None = None,
) -> str:
    plan = plans[min(plans)]
    top = {"summary": one_line(summary) or None, **_listed(listing), "players": _span(list(plans))}
    deal = {
        "hand": _hands(plans),
        "face": "up" if plan.up else None,
        "to": _word(DEALT_TO, True) if plan.to_places else None,
        "button": plan.button or None,
    }
    chips = {"each": plan.chips, "blinds": list(plan.blinds), "ante": plan.ante}
    tables = {
        "cards": _standard_cards(plan.pack),
        "deal": deal,
        "chips": {key: value or None for key, value in chips.items() if plan.chips},
        "felt": {"fit": plan.fit or None},
        "deck": _place(plan.deck),
    }
    repeated: dict[str, list[Keys]] = {}
    places = (("place", _place(place)) for place in plan.places)
    for heading, keys in (*places, *map(_piece, plan.pieces), *_own_cards(plan.pack)):
        repeated.setdefault(heading, []).append(keys)
    return _document(name, {**top, **tables, **repeated}, passages)


def with_translations_from(book: Rulebook | None, source: str) -> str:
    """Texts that a new rulebook took from a `book` keep their translations.

    From a built-in book that is the one in the language in use.
    """
    language, tables = language_in_use(), dict[str, dict[str, str]]()
    if book is None or not (language if book.glossary is None else book.glossary):
        return source
    try:
        kept = set(texts_of(parse(source)))
    except RulebookError:
        return source  # Whoever saves it will be told.
    for text in filter(kept.__contains__, texts_of(book)):
        given = translations_of(text, book.glossary)
        if given is None and language:
            given = ((language.code, render(book.shown(text))),)
        for code, translation in given or ():
            pairs = zip(text.split("\n"), translation.split("\n"), strict=False)
            fitting = {
                old: new for old, new in pairs if old != new and len(new) <= longest_for(old)
            }
            tables.setdefault(code, {}).update(fitting)
    added = toml_of({"translations": tables})
    return f"{source}\n{added}" if added else source


def _listed(listing: Listing | None) -> Keys:
    if listing is None:
        return {}
    groups = spelt_out(listing.picture)
    return {
        "family": listing.family.value if listing.family else None,
        "age": listing.age,
        "picture": groups if groups[1:] else next(iter(groups), None),
    }


def _document(name: str, keys: Keys, passages: Sequence[Passage]) -> str:
    sections = [_section(passage) for passage in passages]
    return toml_of({"format": FORMAT, "name": one_line(name), **keys, "section": sections or None})


def _options(options: Mapping[str, str]) -> Keys:
    return {key: _option(text) for key, text in options.items()}


def _option(text: str) -> object:
    return int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)


def _span(counts: Sequence[int]) -> str:
    return f"{counts[0]}-{counts[-1]}" if counts[1:] else str(counts[0])


def _word(words: Mapping[str, object], value: object) -> str:
    return next(word for word, meant in words.items() if meant == value)


def _hands(plans: Mapping[int, Plan]) -> object:
    groups = groupby(plans, key=lambda players: plans[players].hand)
    hands = {_span(list(counts)): "all" if hand is None else hand for hand, counts in groups}
    return hands if len(hands) > 1 else next(iter(hands.values())) or None


def _standard_cards(pack: Pack) -> Keys:
    if not (pack.counts or pack.own):
        return {
            "decks": pack.decks,
            "jokers": pack.jokers or None,
            "lowest_rank": None if pack.lowest is Rank.TWO else pack.lowest.value,
            "without": " ".join(pack.without) or None,
        }
    by_count: dict[int, list[str]] = {}
    for card, count in pack.counts:
        by_count.setdefault(count, []).append(card)
    return {"counts": {" ".join(cards): count for count, cards in by_count.items()} or None}


def _own_cards(pack: Pack) -> Tables:
    for face, count in pack.own:
        words = {key: getattr(face, key) or None for key in ("text", "colour", "picture", "deck")}
        yield "card", {"name": face.name, "count": None if count == 1 else count, **words}


def _place(place: PlacePlan) -> Keys:
    plain = place.kind in (PileKind.PLACE, PileKind.DECK)
    usual_lie = Lie.LOOSE if place.kind is PileKind.PLAY_POINT else Lie.SQUARED
    return {
        "kind": None if plain else _word(KINDS, place.kind),
        "label": place.label or None,
        "tag": place.tag or None,
        "at": [place.x, place.y],
        "each_seat": place.each_seat or None,
        "deck": place.deck or None,
        "lie": None if place.lie is usual_lie else _word(LIES, place.lie),
        "face": None if place.lands_up is None else _word(FACES, place.lands_up),
        "down": "all" if place.down is None else place.down or None,
        "up": place.up or None,
        "draws_to": place.draws_to or None,
        "draws": place.draws if place.draws > 1 else None,
        "first": place.first,
        "burns": place.burns or None,
        "turn": round(place.angle) or None,
        "pinned": place.pinned or None,
    }


def _piece(piece: Piece) -> tuple[str, Keys]:
    at = [piece.x, piece.y]
    match piece:
        case Pot():
            return "pot", {"label": str(piece.title), "at": at, "chips": piece.chips or None}
        case Die():
            return "die", {"at": at, "sides": piece.sides}
        case Counter():
            return "counter", {"label": piece.label or None, "at": at, "value": piece.value}
        case Note():
            return "note", {"at": at, "text": piece.text}


def _section(passage: Passage) -> Keys:
    return {
        "heading": str(passage.heading) or None,
        "text": str(passage.text).replace("\n", "\n\n") or None,
        "list": tuple(map(str, passage.items)) or None,
        "cards": " ".join(passage.cards) or None,
    }
