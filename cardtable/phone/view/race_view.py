"""What a phone shows of a game of speed: the piles that are raced for, and its own cards."""

from collections.abc import Mapping

from cardtable.phone.to_phone import Face, Prize, Race
from cardtable.phone.view.felt import shown_pile
from cardtable.referee.guidance import Guidance
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.table.model.views import View


def race(
    view: View,
    seat: int,
    guidance: Guidance,
    arrangement: Arrangement,
    *,
    chances: Mapping[int, int],
    getting_ready: int,
    resting: bool,
    looking: bool,
    highlights: bool,
) -> Race:
    lit = guidance if highlights else None
    piles = {pile.id: shown_pile(pile, arrangement, lit) for pile in view.heaps}
    prizes, row = arrangement.played_to, arrangement.row
    if slapping := arrangement.slapping:
        prizes, others = (slapping.pile,), arrangement.unused | arrangement.beside | {slapping.pile}
        row = (*(pile for pile in piles if pile not in others), slapping.pile)
    rack = next((rack for rack in arrangement.racks if rack.seat == seat), None)
    stock = rack.reserve if rack else next((p.id for p in view.heaps if p.owner == seat), None)
    slap, verdict = guidance.slaps.get(seat), guidance.verdict
    return Race(
        tuple(
            Prize(p, chances[p], guidance.laid_by.get(p), guidance.takes.get(p, ())) for p in prizes
        ),
        row=tuple(piles[pile] for pile in row),
        stock=None if stock is None else piles[stock],
        rack=tuple(piles[place] for place in rack.places) if rack else (),
        example=tuple(map(Face.of, slapping.example)) if slapping else (),
        offers=(*guidance.offers, slap) if slap else guidance.offers,
        ready=not getting_ready,
        resting=resting,
        countdown=getting_ready or guidance.countdown,
        first=verdict.first if verdict else (),
        wrong=verdict.wrong if verdict else (),
        head_start=bool(verdict and verdict.head_start),
        looking=looking,
    )
