"""What happens to the chips between hands, and the amounts that are usually bet."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.pots import blinds
from cardtable.table.chips import chip_moves
from cardtable.table.model.pieces import Pieces, Pot
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, sentences

_ROUND_BETS = (5, 10, 25, 50, 100)
_MOST_OFFERED = 4
_BET, _RAISE = Message("Bet", context="size of bet"), Message("Raise", context="size of bet")
_HALF, _POT = Message("Half", context="size of bet"), Message("Pot", context="size of bet")


def settled(table: Table) -> tuple[Table, Words]:
    """Pay each pot that has been won by folding, and carry the rest over. Say what happened."""
    table = chip_moves.collect_bets(table)
    pots = [pot for pot in chip_moves.main_pots(table) if pot.chips]
    winners = [_won_by_folding(table, pot) for pot in pots]
    told = []
    for winner in dict.fromkeys(winners):
        won = [pot for pot, seat in zip(pots, winners, strict=True) if seat == winner]
        total = sum(pot.chips for pot in won)
        what = Message("the side pot") if won[0].role == "side" else Message("the pot")
        told.append(_tell_settlement(table, winner, what, total))
        if winner is None:
            continue
        for pot in won:
            table = chip_moves.credited(table, pot.id, -pot.chips)
        table = chip_moves.credited(table, winner, total)
    return chip_moves.carried_over(table), sentences(*told)


def _tell_settlement(table: Table, winner: int | None, pot: Message, chips: int) -> Message:
    if winner is None:
        return Message("Nobody was given {pot}, so its {chips:,} stays in.", pot=pot, chips=chips)
    who = table.seat(winner).name
    if winner in table.folded:
        return Message(
            "{Who} took {pot} of {chips:,}, as the last one left in it.",
            who=who,
            pot=pot,
            chips=chips,
        )
    return Message(
        "{Who} took {pot} of {chips:,}, as the others had folded.", who=who, pot=pot, chips=chips
    )


def _won_by_folding(table: Table, pot: Pot) -> int | None:
    """The only seat left of those that are in a pot.

    If they have all folded, the last of them had won a side pot before it did so. A pot that
    was open to everybody has then been passed out, and nobody wins it.
    """
    seats = [seat.id for seat in table.seats if table.pieces.may_win(seat.id, pot)]
    left = [seat for seat in seats if _has_cards(table, seat) and seat not in table.folded]
    if len(left) == 1 and table.folded:
        return left[0]
    if not left and pot.role == "side":
        return next((seat for seat in reversed(table.folded) if seat in seats), None)
    return None


def _has_cards(table: Table, seat: int) -> bool:
    """In its hand, shown before it, or on a place of its own."""
    return any(p.cards and seat in (p.id, p.shown_by, p.public_view.owner) for p in table.piles)


def with_button_passed(table: Table, playing: Sequence[int]) -> Table:
    """With the button at the next seat that is dealt in.

    When a seat drops out or comes back, that can bring the big blind to the same seat again. The
    button then goes one seat further.
    """
    pieces = table.pieces
    if pieces.button is None:
        return table
    following = [seat for seat in _from_the_button(table) if seat in playing]
    for button in following[:2]:
        pieces = replace(pieces, button=button)
        posting = _blinds(chip_moves.with_pieces(table, pieces), playing)
        if not posting or posting[-1][0] != pieces.big_blind:
            break
    return chip_moves.with_pieces(table, pieces)


def posted(table: Table) -> tuple[Table, Words]:
    """With the ante in the pot and the blinds bet, by the seats that have cards and chips."""
    pieces, told = table.pieces, []
    seats = [s.id for s in table.seats if pieces.stack(s.id).chips and _has_cards(table, s.id)]
    if len(seats) < 2:
        return table, ""
    if pieces.ante:
        for seat in seats:
            table = _bet(table, seat, pieces.ante)
        table = chip_moves.collect_bets(table)
        told.append(Message("The ante of {chips:,} is in.", chips=pieces.ante))
    for seat, blind in _blinds(table, seats):
        table = chip_moves.with_pieces(table, replace(table.pieces, big_blind=seat))
        if table.pieces.stack(seat).chips:
            table = _bet(table, seat, blind)
            who, bet = table.seat(seat).name, table.pieces.stack(seat).bet
            told.append(Message("{Who} posted {chips:,}.", who=who, chips=bet))
    return table, sentences(*told)


def _blinds(table: Table, playing: Sequence[int]) -> list[tuple[int, int]]:
    """Each seat that has a blind to post, and the amount."""
    seats = [seat for seat in _from_the_button(table) if seat in playing]
    return blinds(seats, table.pieces.blinds)


def _from_the_button(table: Table) -> list[int]:
    return table.pieces.from_the_button([seat.id for seat in table.seats])


def _bet(table: Table, seat: int, amount: int) -> Table:
    stack = table.pieces.stack(seat)
    amount = min(amount, stack.chips)
    after = replace(stack, chips=stack.chips - amount, bet=stack.bet + amount)
    return chip_moves.with_stack(table, after)


def usual_bets(pieces: Pieces, seat: int) -> list[tuple[int, Message]]:
    """The likeliest sizes for a seat's whole bet, each with a word for it."""
    stack, pot = pieces.stack(seat), pieces.at_stake
    highest = 0 if pieces.bank else max(each.bet for each in pieces.stacks)
    if highest:
        sizes = {highest * times: _RAISE for times in (2, 3, 4)}
        sizes[2 * highest + pot - stack.bet] = _POT
    elif pot:
        least = max(pieces.blinds, default=_ROUND_BETS[1])
        sizes = {least: _BET, 2 * least: _BET, -(-pot // 2): _HALF, pot: _POT}
        sizes = {total: word for total, word in sizes.items() if total >= least}
    else:
        sizes = {stack.bet + amount: _BET for amount in _ROUND_BETS[bool(pieces.bank) :]}
    possible = (size for size in sizes.items() if 0 < size[0] - stack.bet < stack.chips)
    return sorted(possible)[:_MOST_OFFERED]
