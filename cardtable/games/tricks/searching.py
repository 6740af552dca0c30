"""What Hard's search needs: the moves worth trying, and what is known of the other hands."""

from collections.abc import Collection, Sequence
from itertools import combinations, groupby

from cardtable.cards import Card, Suit, by_suit
from cardtable.engine.sampling import Clues
from cardtable.engine.zones import HANDS, At
from cardtable.games.tricks import play
from cardtable.games.tricks.notes import WON, Round, Stage
from cardtable.games.tricks.options import Rules
from cardtable.games.tricks.passing import PASS_SIZE


def good_passes(worst_first: Sequence[Card]) -> list[Sequence[Card]]:
    """Any three of the four worst cards, and each pass that empties a suit."""
    passes: list[Sequence[Card]] = list(combinations(worst_first[: PASS_SIZE + 1], PASS_SIZE))
    for suit in Suit:
        held = [card for card in worst_first if card.suit is suit]
        if len(held) <= PASS_SIZE:
            passes.append([*held, *(card for card in worst_first if card not in held)][:PASS_SIZE])
    return passes


def distinct_plays(
    rules: Rules, known: Round, seat: int, pack: Sequence[Card], favourite: Card
) -> list[Card]:
    """One playable card from each run of equals, starting with the favourite.

    Cards are equal if they score the same, and all between them have gone in earlier tricks.
    """
    cards = play.playable(rules, known, seat)
    left = sorted(set(pack).difference(*known.piles[WON]), key=by_suit)
    groups = groupby(left, key=lambda card: (card in cards, card.suit, rules.points[card]))
    runs = [list(run) for (playable, *_), run in groups if playable]
    return [favourite, *(run[-1] for run in runs if favourite not in run)]


def clues(known: Round, seat: int, hidden: Collection[Card]) -> Clues:
    """The cards this seat passed are where it sent them, and nobody holds a suit they lacked."""
    if known.notes.stage is Stage.PASSING:
        return {}
    found = {}
    for other, hand in enumerate(known.hands):
        voids = {suit for lacker, suit in known.notes.voids if lacker == other}
        passes = (each.cards for each in known.notes.passes if each.receiver == other)
        places = [{card} for card in next(passes, ()) if card in hidden]
        if voids:
            possible = {card for card in hidden if card.suit not in voids}
            places += [possible] * (len(hand) - len(places))
        if places and other != seat:
            found[At(HANDS, other)] = places
    return found
