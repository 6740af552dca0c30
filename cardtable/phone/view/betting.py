"""A refereed game for chips on a phone: its fans of cards, and the amounts that may be bet."""

from msgspec.structs import replace

from cardtable.engine.rules.zones import Shape
from cardtable.phone.to_phone import Face, Fan, Felt
from cardtable.referee.guidance import Offer
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.table.model.views import View


def felt(view: View, arrangement: Arrangement) -> Felt:
    """The deck and the folded cards are left out, and so is a seat's fan until it has cards."""
    captions = dict(arrangement.captions)
    fans = (
        Fan(
            pile,
            block.label,
            block.seat,
            tuple(map(Face.of, view.by_id[pile].cards)),
            block.shows,
            captions.get(pile),
            pile == arrangement.in_play,
        )
        for block in arrangement.blocks
        for pile, count in zip(block.piles, block.counts, strict=True)
        if block.shape is Shape.FAN and (count or block.seat is None)
    )
    return Felt(fans=tuple(fans))


def with_every_choice(offer: Offer) -> Offer:
    """Its `usual` amounts become all that are worth a button, so the page works none out."""
    if offer.amounts is None:
        return offer
    return replace(offer, amounts=replace(offer.amounts, usual=tuple(offer.amounts.choices)))
