"""After the bidding, a nil bidder passes cards to the partner, who then passes as many back."""

from collections.abc import Sequence

from cardtable.cards import Card, by_suit
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.moves import Choose
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.tricks.notes import Pass, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import NilPassing
from cardtable.games.tricks.rules.pass_phase import LABEL, PASS


def size(options: TricksOptions, blind: bool) -> int:
    """How many cards go each way."""
    if options.nil_passing is NilPassing.NONE:
        return 0
    if options.nil_passing is NilPassing.BLIND:
        return 2 * blind
    return 1 if options.nil_passing is NilPassing.ONE else 2


def count(options: TricksOptions, state: Round, seat: int) -> int:
    return size(options, any(each % 2 == seat % 2 for each in state.notes.blind))


def is_answering(state: Round, seat: int) -> bool:
    """Whether the partner has passed first."""
    return any(each.receiver == seat for each in state.notes.passes)


def next_to_pass(options: TricksOptions, state: Round) -> int | None:
    """Partners who both bid nil swap once. Nobody passes a whole hand."""
    notes = state.notes
    done = {each.seat for each in notes.passes}
    for each in notes.passes:
        if each.receiver not in done:
            return each.receiver
    for seat in clockwise(state.dealer + 1, len(state.hands)):
        enough = 0 < count(options, state, seat) < len(state.hands[seat])
        if notes.bids[seat] == 0 and seat not in done and enough:
            return seat
    return None


def choice(options: TricksOptions, known: Round, seat: int) -> Choose:
    hand, takes = tuple(sorted(known.hands[seat], key=by_suit)), count(options, known, seat)
    source, target = At(HANDS, seat), At(HANDS, (seat + 2) % 4)
    return Choose(PASS, cards=hand, takes=takes, source=source, target=target, label=LABEL)


def give(state: Round, seat: int, cards: Sequence[Card]) -> None:
    """A card that goes straight back is no longer noted as having been passed the first way."""
    notes, partner = state.notes, (seat + 2) % 4
    for card in cards:
        state.hands[seat].remove(card)
    state.hands[partner][:] = sorted([*state.hands[partner], *cards], key=by_suit)
    earlier = (
        Pass(each.seat, each.receiver, tuple(card for card in each.cards if card not in cards))
        for each in notes.passes
    )
    notes.passes = (*earlier, Pass(seat, partner, tuple(cards)))
