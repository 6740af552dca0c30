"""What a player who has been watching can tell of the other hands."""

from msgspec import Struct

from cardtable.cards import Suit, count_of
from cardtable.engine.presentation import Names, Revealed
from cardtable.games.crazy_eights.history import Kind
from cardtable.games.crazy_eights.view import SeatView

# A hand that may have taken in more of a suit than this is no longer short of it.
_FEW = 3


class Shortage(Struct):
    """A seat did not follow a suit. If it could not, it now holds `at_most` so many."""

    draws: int = 0
    at_most: int = 0


def shortages(view: SeatView, seat: int) -> dict[Suit, Shortage]:
    found: dict[Suit, Shortage] = {}
    drew = False
    for entry in (entry for entry in view.history if entry.seat == seat):
        # A pass after a draw may be keeping the card that was drawn.
        if entry.in_force and (entry.kind is Kind.DREW or not drew):
            shortage = found.setdefault(entry.in_force, Shortage())
            shortage.draws, shortage.at_most = shortage.draws + (entry.kind is Kind.DREW), 0
        if entry.kind in (Kind.DREW, Kind.PAID):
            for shortage in found.values():
                shortage.at_most += entry.count
        if entry.card and entry.card.suit in found:
            found[entry.card.suit].at_most -= 1
            if found[entry.card.suit].at_most < 0:
                del found[entry.card.suit]
        drew = entry.kind is Kind.DREW and view.rules.may_keep_drawn
    most = min(_FEW, view.hand_sizes[seat] - 1)
    return {suit: shortage for suit, shortage in found.items() if shortage.at_most <= most}


def named_by(view: SeatView, seat: int) -> Suit | None:
    """The suit that a seat named with its last card, unless it has failed to follow it since."""
    failed = set()
    for entry in (entry for entry in reversed(view.history) if entry.seat == seat):
        if entry.card:
            return None if entry.suit in failed else entry.suit
        failed.add(entry.in_force)
    return None


def did_not_follow(view: SeatView, seat: int, suit: Suit, names: Names) -> str:
    """A clause about one of a seat's shortages: "East has drawn twice on clubs"."""
    draws = shortages(view, seat)[suit].draws
    deed = {0: "passed", 1: "drawn", 2: "drawn twice"}.get(draws, f"drawn {draws} times")
    return f"{names.has(seat)} {deed} on {suit.plural}"


def revealed(view: SeatView, names: Names) -> list[Revealed]:
    told = []
    for seat in (seat for seat in range(view.players) if seat != view.seat):
        for suit, shortage in shortages(view, seat).items():
            so = "may be short of them"
            if view.rules.must_play:
                most = f"at most {count_of(shortage.at_most, suit.singular)}"
                so = f"can hold {most}" if shortage.at_most else "can hold none"
            told.append(Revealed(seat, f"{did_not_follow(view, seat, suit, names)}, and so {so}."))
        if named := named_by(view, seat):
            told.append(Revealed(seat, f"{names[seat]} named {named.plural}, and may hold some."))
        if view.hand_sizes[seat] == 1:
            told.append(Revealed(seat, f"{names.has(seat)} only one card left."))
    if view.reshuffles:
        told.append(Revealed(None, "Discards that were shuffled into the deck count as unseen."))
    return told
