"""Actions that change which cards there are: all at once, or leaving the rest where they lie.

Both are kinds of `UsePack`, so a locked table and the referee refuse them as they refuse that.
"""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from msgspec import structs

from cardtable.cards import Card, Face, Pack
from cardtable.refusal import Refused
from cardtable.table.actions.seat_actions import UsePack
from cardtable.table.model.action import Change
from cardtable.table.model.events import Slot
from cardtable.table.model.piles import PileKind, Place, Placed
from cardtable.table.model.table import Table
from cardtable.table.model.validation import validate_pack
from cardtable.text import Message, count_cards, joined


class ReplaceCards(UsePack, frozen=True):
    """Bring out other cards, gathered and shuffled. The `main` deck may be given a name."""

    main: str | None = None

    def apply(self, table: Table) -> Change:
        _check(self.pack)
        table = _without_spare_homes(table, self.pack)
        if self.main is not None:
            place = replace(table.deck.place or Place(), label=self.main, own=())
            table = table.with_pile(replace(table.deck, place=None if place == Place() else place))
        return UsePack(self.pack).apply(replace(table, looks=()))


class UpdateCards(UsePack, frozen=True):
    """Edited cards change where they lie, new ones go into their decks, and the rest are taken out.

    What the room sees and is told depends on the two packs, and never on where a hidden card is.
    """

    def apply(self, table: Table) -> Change:
        _check(self.pack)
        old, renamed = table.pack, _renamed_decks(table.pack, self.pack)
        edits = _edits(old, self.pack, renamed)
        kept = Counter(edits.get(card, card) for card in old.cards)
        wanted = Counter(self.pack.cards)
        added, removed = wanted - kept, kept - wanted
        table = _edited(replace(table, pack=self.pack, looks=()), edits, renamed)
        table = _taken_out(_put_in(table, added), removed)
        changed = sum(min(kept[card], wanted[card]) for card in set(edits.values()))
        words = _tell_update(old, self.pack, changed, added, removed)
        return Change(_without_spare_homes(table, self.pack), words)


def _check(pack: Pack) -> None:
    if fault := validate_pack(pack):
        raise Refused("The table cannot take these cards: {fault}.", fault=fault)


def _without_spare_homes(table: Table, pack: Pack) -> Table:
    for pile in table.piles:
        if pile.place and pile.place.deck not in ("", *pack.named_decks):
            table = table.unmarking(table.pile(pile.id))
    return table


def _renamed_decks(old: Pack, new: Pack) -> dict[str, str]:
    """A new deck is an old one renamed, if the old one has gone and they share a card's name."""

    def names(pack: Pack, deck: str) -> set[str]:
        return {face.name for face, _ in pack.own if face.deck == deck}

    renamed, came = {}, [deck for deck in new.named_decks if deck not in old.named_decks]
    for went in (deck for deck in old.named_decks if deck not in new.named_decks):
        if heir := next((deck for deck in came if names(old, went) & names(new, deck)), None):
            renamed[went] = heir
            came.remove(heir)
    return renamed


def _edits(old: Pack, new: Pack, renamed: Mapping[str, str]) -> dict[Card, Card]:
    """What each edited card became. No card changes deck, as its back would give it away."""
    went, came = _rows(old), _rows(new)
    for face in went.keys() & came.keys():
        del went[face], came[face]
    likenesses: tuple[Callable[[Face, int], Hashable], ...] = (
        lambda face, _: (face.name, face.colour, face.text),
        lambda face, _: (face.name, face.colour),
        lambda face, _: face.name,
        lambda face, _: face.picture or None,
        lambda face, _: face.text or None,
        lambda _, row: row,
    )
    edits = {}
    for likeness in likenesses:
        alike: dict[Hashable, list[Face]] = {}
        for face, row in came.items():
            if (key := likeness(face, row)) is not None:
                alike.setdefault((face.deck, key), []).append(face)
        for face, row in list(went.items()):
            if heirs := alike.get((renamed.get(face.deck, face.deck), likeness(face, row))):
                edits[face.card] = heirs[0].card
                del went[face], came[heirs.pop(0)]
    # Those about to go take their deck's new name too, to stay hidden among the rest.
    return edits | {
        face.card: structs.replace(face, deck=renamed[face.deck]).card
        for face in went
        if face.deck in renamed
    }


def _rows(pack: Pack) -> dict[Face, int]:
    """Each face's place in its deck's list."""
    rows, counted = {}, Counter[str]()
    for face, _ in pack.own:
        rows[face] = counted[face.deck]
        counted[face.deck] += 1
    return rows


def _edited(table: Table, edits: Mapping[Card, Card], renamed: Mapping[str, str]) -> Table:
    for pile in table.piles:
        if place := pile.place:
            deck = renamed.get(place.deck, place.deck)
            place = replace(
                place, deck=deck, label=deck if place.label == place.deck else place.label
            )
        cards = tuple(Placed(edits.get(each.card, each.card), each.up) for each in pile.cards)
        table = table.with_pile(replace(pile, cards=cards, place=place))
    return replace(table, box=tuple(edits.get(card, card) for card in table.box))


def _put_in(table: Table, cards: Counter[Card]) -> Table:
    """Put each card into its deck at random, leaving the other cards in their order."""
    for deck in dict.fromkeys(card.deck for card in cards):
        table = table.with_home_for(deck)
        home, chance = table.home_of(deck), random.Random(table.shuffler.seed())
        held = list(home.cards)
        for card in (card for card in cards.elements() if card.deck == deck):
            held.insert(chance.randint(0, len(held)), Placed(card))
        table = replace(table.with_pile(home.holding(held)), shuffler=table.shuffler.advanced())
    return table


def _taken_out(table: Table, cards: Counter[Card]) -> Table:
    """Hidden copies go first. The deck replaces any that a hand loses, to hide which."""
    held = {pile.id: dict(enumerate(pile.cards)) for pile in table.piles}
    left = cards.copy()

    def goes(card: Card) -> bool:
        left[card] -= 1
        return left[card] >= 0

    for deck in dict.fromkeys(card.deck for card in cards):
        slots = _hidden(table, deck)
        doomed = {slot for slot in slots if goes(held[slot.pile][slot.position].card)}
        emptied = {slot: held[slot.pile].pop(slot.position) for slot in slots[: len(doomed)]}
        spare = (placed for slot, placed in emptied.items() if slot not in doomed)
        for slot in sorted(doomed - emptied.keys()):
            held[slot.pile][slot.position] = next(spare)
    for pile in table.piles:
        staying = [each for each in held[pile.id].values() if not (each.up and goes(each.card))]
        table = table.with_pile(pile.holding(staying))
    return replace(table, box=tuple(card for card in table.box if not goes(card)))


def _hidden(table: Table, deck: str) -> list[Slot]:
    """Where a deck's backs are: at its home, on the felt, then in the hands, the fullest first."""
    home, ranked = table.home_of(deck), []
    for pile in table.piles:
        backs = [n for n, each in enumerate(pile.cards) if not each.up and each.card.deck == deck]
        for count, position in enumerate(backs):
            rank = (0, count) if pile is home else (1 + (pile.kind is PileKind.HAND), -count)
            ranked.append((rank, Slot(pile.id, position)))
    return [slot for _, slot in sorted(ranked)]


def _tell_update(
    old: Pack, new: Pack, changed: int, added: Counter[Card], removed: Counter[Card]
) -> Message:
    if not (changed or removed) and (decks := _whole_decks(added, old)):
        return Message("Added {decks}: {cards}.", decks=decks, cards=count_cards(added.total()))
    if not (changed or added) and (decks := _whole_decks(removed, new)):
        cards = count_cards(removed.total())
        return Message("Took away {decks}: {cards}.", decks=decks, cards=cards)
    counts = (
        Message("{count} changed", "{count} changed", count=changed),
        Message("{count} added", "{count} added", count=added.total()),
        Message("{count} taken out", "{count} taken out", count=removed.total()),
    )
    if told := joined(each for each in counts if each.values["count"]):
        return Message("Updated the cards: {changes}.", changes=told)
    return Message("Updated the cards: none changed.")


def _whole_decks(cards: Counter[Card], other: Pack) -> Message | None:
    """The names of these cards' decks, if the `other` pack has none of those decks."""
    decks = dict.fromkeys(card.deck for card in cards)
    if not decks or decks.keys() & {"", *other.named_decks}:
        return None
    names = [Message("“{name}”", name=deck) for deck in decks]
    return Message("the deck {names}", "the decks {names}", count=len(names), names=names)
