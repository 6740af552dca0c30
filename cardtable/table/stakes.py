"""What happens to the chips between hands, and the amounts that are usually bet."""

from msgspec.structs import replace

from cardtable.table import chips
from cardtable.table.pieces import Pieces
from cardtable.table.table import Table

_ROUND_BETS = (5, 10, 25, 50, 100)
_MOST_OFFERED = 4


def settled(table: Table) -> tuple[Table, str]:
    """If all but one have folded, that seat takes the pots. Say what became of them."""
    table = chips.collect_bets(table)
    pots = [pot for pot in chips.main_pots(table) if pot.chips]
    if not pots:
        return table, ""
    total = sum(pot.chips for pot in pots)
    holding = {pile.shown_by or pile.id for pile in table.piles if pile.cards}
    left = [seat for seat in table.seats if seat.id in holding]
    if not table.folded or len(left) != 1:
        return table, f"Nobody was given the pot, so its {total:,} stays in. "
    for pot in pots:
        table = chips.credited(table, pot.id, -pot.chips)
    won = f"{left[0].name} took the pot of {total:,}, as the others had folded. "
    return chips.credited(table, left[0].id, total), won


def posted(table: Table) -> tuple[Table, str]:
    """With the ante in the pot and the blinds bet, by the seats that have cards and chips."""
    pieces, words = table.pieces, ""
    seats = pieces.from_the_button([seat.id for seat in table.seats])
    seats = [seat for seat in seats if pieces.stack(seat).chips and table.pile(seat).cards]
    if len(seats) < 2:
        return table, words
    if pieces.ante:
        for seat in seats:
            table = _bet(table, seat, pieces.ante)
        table, words = chips.collect_bets(table), f" The ante of {pieces.ante:,} is in."
    if len(seats) == len(pieces.blinds) == 2:
        seats.reverse()  # Between two, the button has the small blind.
    for seat, blind in zip(seats, pieces.blinds, strict=False):
        table = _bet(table, seat, blind)
        words += f" {table.seat(seat).name} posted {table.pieces.stack(seat).bet:,}."
    return table, words


def _bet(table: Table, seat: int, amount: int) -> Table:
    stack = table.pieces.stack(seat)
    amount = min(amount, stack.chips)
    after = replace(stack, chips=stack.chips - amount, bet=stack.bet + amount)
    return chips.with_stack(table, after)


def usual_bets(pieces: Pieces, seat: int) -> list[tuple[int, str]]:
    """The likeliest sizes for a seat's whole bet, each with a word for it."""
    stack, pot = pieces.stack(seat), pieces.at_stake
    highest = 0 if pieces.bank else max(each.bet for each in pieces.stacks)
    if highest:
        sizes = {highest * times: "Raise" for times in (2, 3, 4)}
        sizes[2 * highest + pot - stack.bet] = "Pot"
    elif pot:
        least = max(pieces.blinds, default=_ROUND_BETS[1])
        sizes = {least: "Bet", 2 * least: "Bet", -(-pot // 2): "Half", pot: "Pot"}
        sizes = {total: word for total, word in sizes.items() if total >= least}
    else:
        sizes = {stack.bet + amount: "Bet" for amount in _ROUND_BETS[bool(pieces.bank) :]}
    possible = (size for size in sizes.items() if 0 < size[0] - stack.bet < stack.chips)
    return sorted(possible)[:_MOST_OFFERED]
