"""A game whose piles lie in blocks, on a phone: melds, a spread, a cross and the seats' places."""

from cardtable.engine.rules.zones import Shape
from cardtable.phone.to_phone import Block, BlockKind, Face, Place
from cardtable.referee.guidance import Guidance
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.referee.layout.arrangement import Block as LaidBlock
from cardtable.table.model.views import View

_KINDS: dict[Shape, BlockKind] = {
    Shape.MELDS: "melds",
    Shape.SPREAD: "spread",
    Shape.FAN: "fan",
    Shape.CROSS: "cross",
}


def shown(view: View, arrangement: Arrangement, lit: Guidance | None) -> tuple[Block, ...]:
    """With `lit`, the cards that a move starts from are playable."""
    return tuple(_block(block, view, arrangement, lit) for block in arrangement.blocks)


def _block(block: LaidBlock, view: View, arrangement: Arrangement, lit: Guidance | None) -> Block:
    kind = _KINDS.get(block.shape, "stack" if block.seat is None else "places")
    captions, steps = (
        dict(arrangement.captions),
        dict(zip(block.piles, block.steps, strict=False)),
    )
    places = []
    for pile in (view.by_id[each] for each in block.piles):
        count = len(pile.cards)
        squared = kind == "stack" or pile is view.deck
        offers = [o for o in lit.offers if o.pile == pile.id and not o.idle] if lit else []
        # Only a spread is taken from any card but its top one.
        starts = {o.positions[0] if kind == "spread" and o.positions else count - 1 for o in offers}
        positions = range(max(0, count - block.shows) if squared else 0, count)
        cards = tuple(Face.of(pile.cards[n], n in starts or None) for n in positions)
        label = block.label or (pile.place.title if pile.place else "")
        places.append(
            Place(pile.id, label, count, cards, captions.get(pile.id), steps.get(pile.id, (0, 0)))
        )
    return Block(kind, block.label, block.seat, block.rows, tuple(places))
