"""A pile that draws to a place, as a stock does to its waste."""

from cardtable.refusal import Refused
from cardtable.table.action import Action, Change, name_cards, name_pile, on_the_felt
from cardtable.table.moving import join
from cardtable.table.piles import PileKind
from cardtable.table.table import Table


class DrawToPlace(Action, frozen=True):
    """Turn cards up onto the pile's place. An empty main deck takes them all back, in order."""

    pile: int

    def apply(self, table: Table) -> Change:
        pile = on_the_felt(table, self.pile)
        if pile.place is None or pile.place.draws_to is None:
            raise Refused("That pile has no place to draw to.")
        target = table.pile(pile.place.draws_to)
        source, destination = name_pile(table, pile), name_pile(table, target)
        if pile.cards:
            drawn = [placed.facing(True) for placed in pile.cards[::-1][: pile.place.draws]]
            after = table.with_pile(pile.holding(pile.cards[: -len(drawn)]))
            after = join(after, target.id, drawn)
            landed = after.pile(target.id).cards[-len(drawn) :]
            return Change(after, f"Turned {name_cards(landed)} from {source} onto {destination}.")
        if pile.kind is not PileKind.DECK or not target.cards:
            raise Refused(f"There are no cards in {source}.")
        after = table.with_pile(target.holding(())).with_pile(pile.holding(target.cards[::-1]))
        return Change(after, f"Turned {destination} back into {source}.")
