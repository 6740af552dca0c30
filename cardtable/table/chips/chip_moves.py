"""Where chips and pieces go, as pure functions of the table.

A holder is a seat or a pot: their ids come from one count. Only `bought` and `set_out` add chips.
"""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.pots import equal_shares, layers
from cardtable.refusal import Refused
from cardtable.table.model.piece_limits import MAX_CHIPS, MAX_PIECES, within_the_felt
from cardtable.table.model.pieces import Counter, Die, Note, Piece, Pieces, Pot, Stack
from cardtable.table.model.seats import Seat
from cardtable.table.model.table import Table
from cardtable.text import Message, Words

POT_HOME = (0.5, 0.12)
GONE = Message("That piece is no longer on the table.")
_BESIDE = 0.13


def carried_over(table: Table) -> Table:
    """Open bets and side pots go into the first pot, which is for everybody in the next hand."""
    table = collect_bets(table)
    pots = main_pots(table)
    for side in pots[1:]:
        table = credited(without(table, side.id), pots[0].id, side.chips)
    return _with_nobody_all_in(table)


def _with_nobody_all_in(table: Table) -> Table:
    pieces = table.pieces
    felt = tuple(replace(p, capped=False) if isinstance(p, Pot) else p for p in pieces.felt)
    stacks = tuple(replace(stack, spent=False) for stack in pieces.stacks)
    return with_pieces(table, replace(pieces, felt=felt, stacks=stacks, shut_out=()))


def collect_bets(table: Table, into: int | None = None) -> Table:
    """Sweep the bets into a pot, with a side pot for what a seat that is all in could not match.

    What nobody else could match goes back. At a table with a bank and no pot, bets stay out.
    """
    if into is None and table.pieces.bets_before_the_deal:
        return table
    while betting := [stack for stack in table.pieces.stacks if stack.bet]:
        table, pot = _open_pot(table, into)
        all_in = [stack.bet for stack in betting if not stack.chips and not pot.bank]
        level, taken = layers([stack.bet for stack in betting], all_in)[0]
        table = _staked_in(table, replace(pot, capped=bool(all_in)), taken)
        unmatched = sum(stack.bet > level for stack in betting) == 1
        for stack in betting:
            rest = max(0, stack.bet - level)
            chips, bet = (stack.chips + rest, 0) if unmatched else (stack.chips, rest)
            table = with_stack(table, replace(stack, chips=chips, bet=bet, spent=not chips))
    return table


def _staked_in(table: Table, pot: Pot, amount: int) -> Table:
    """With bets added to a pot. A seat whose last chip went in earlier could not match them."""
    pieces = table.pieces
    earlier = ((pot.id, stack.seat) for stack in pieces.stacks if stack.spent and not stack.bet)
    pieces = replace(pieces, shut_out=tuple(sorted({*pieces.shut_out, *earlier})))
    return with_piece(with_pieces(table, pieces), replace(pot, chips=pot.chips + amount))


def main_pots(table: Table) -> list[Pot]:
    """The first pot, and the side pots."""
    return [pot for pot in table.pieces.pots if pot.role == "pot"][:1] + _side_pots(table)


def _open_pot(table: Table, wanted: int | None, full: Sequence[int] = ()) -> tuple[Table, Pot]:
    """The first pot that may take more bets, which is made if there is none."""
    pots = main_pots(table) if wanted is None else [pot_of(table, wanted), *_side_pots(table)]
    for pot in pots:
        if not pot.capped and pot.id not in full:
            return table, pot
    if len(table.pieces.felt) >= MAX_PIECES and (pots := pots or table.pieces.pots):
        return table, pots[-1]
    added = adding(table, pot_after(pots))
    return added, pot_of(added, table.next_id)


def pot_after(pots: Sequence[Pot]) -> Pot:
    """A side pot to lie beside the last of these or, if there are none, the first pot."""
    if not pots:
        return Pot(0, *POT_HOME)
    number = len({pot.id for pot in pots if pot.role == "side"}) + 1
    return Pot(0, pots[-1].x + _BESIDE, pots[-1].y, role="side", number=number)


def _side_pots(table: Table) -> list[Pot]:
    return [pot for pot in table.pieces.pots if pot.role == "side"]


def set_out(table: Table, pieces: Sequence[Piece], chips_each: int | None, button: bool) -> Table:
    """Lay a game's pieces afresh. Stacks, the chips in pots, the button and other pieces stay."""
    others, fresh = list(table.pieces.felt), []
    for piece in pieces:
        old = next((other for other in others if kind_of(other) == kind_of(piece)), None)
        if old:
            others.remove(old)
        if isinstance(old, Pot) and isinstance(piece, Pot):
            piece = replace(piece, chips=old.chips, capped=old.capped)
        fresh.append(piece)
    seated = {stack.seat for stack in table.pieces.stacks}
    holder = table.pieces.button
    if holder is None and button:
        holder = table.seats[0].id
    table = with_pieces(table, replace(table.pieces, felt=tuple(others), button=holder))
    for piece in fresh:
        table = adding(table, piece)
    felt = table.pieces.felt
    table = with_pieces(table, replace(table.pieces, felt=(*felt[len(others) :], *others)))
    for seat in table.seats:
        if chips_each and seat.id not in seated:
            table = bought(table, seat.id, chips_each)
    return _within_the_limit(table)


def kind_of(piece: Piece) -> tuple[type, object]:
    """Equal for a piece in a rulebook and the piece on the felt that was laid out from it."""
    match piece:
        case Pot():
            return Pot, (piece.role, piece.label, piece.number)
        case Counter(label=name) | Note(text=name):
            return type(piece), name
        case Die():
            return Die, piece.sides


def left_by(table: Table, seat: Seat, x: float, y: float) -> Table:
    """Before a seat goes: the button moves on, and its chips are left on the felt.

    Its bet goes into the pot or, where there is only a bank, stays with its chips.
    """
    stack = table.pieces.stack(seat.id)
    if table.pieces.button == seat.id:
        table = with_pieces(table, table.pieces.with_button_moved([s.id for s in table.seats]))
    left = stack.chips + stack.bet
    if stack.bet and main_pots(table):
        table, left = _forfeited(table, stack.bet), stack.chips
    if left:
        table = adding(table, Pot(0, x + _BESIDE, y, chips=left, role="left", left_by=seat.name))
    stacks = tuple(other for other in table.pieces.stacks if other.seat != seat.id)
    return with_pieces(table, replace(table.pieces, stacks=stacks))


def _forfeited(table: Table, bet: int) -> Table:
    """With one bet put in the pots ahead of the others, divided as collecting would divide it."""
    all_in = {stack.bet for stack in table.pieces.stacks if not stack.chips and stack.bet < bet}
    full: list[int] = []
    for _, chips in layers([bet], all_in):
        table, pot = _open_pot(table, None, full)
        table = _staked_in(table, pot, chips)
        full.append(pot.id)
    return table


def shares(table: Table, chips: int, winners: Sequence[int]) -> dict[int, int]:
    """Equal shares. Odd chips go one each, clockwise from the left of the button."""
    seats = table.pieces.from_the_button([seat.id for seat in table.seats])
    return equal_shares(chips, [seat for seat in seats if seat in winners])


def bought(table: Table, holder: int, amount: int) -> Table:
    table = credited(table, holder, amount)
    if table.pieces.find(holder) is None:
        stack = table.pieces.stack(holder)
        table = with_stack(table, replace(stack, bought=min(MAX_CHIPS, stack.bought + amount)))
    return _within_the_limit(table)


def _within_the_limit(table: Table) -> Table:
    if table.pieces.total > MAX_CHIPS:
        raise Refused("The table can hold {most:,} chips.", most=MAX_CHIPS)
    return table


def credited(table: Table, holder: int, amount: int) -> Table:
    """Half of a transfer: the amount is negative for the holder that pays."""
    if any(seat.id == holder for seat in table.seats):
        stack = table.pieces.stack(holder)
        return with_stack(table, replace(stack, chips=stack.chips + amount))
    pot = pot_of(table, holder)
    chips = pot.chips + amount
    if not chips and pot.role in ("side", "left"):
        table = without(table, pot.id)
    else:
        table = with_piece(table, replace(pot, chips=chips, capped=pot.capped and chips > 0))
    all_paid = not any(each.chips for each in main_pots(table))
    return _with_nobody_all_in(table) if all_paid and not chips else table


def piece_of(table: Table, piece_id: int) -> Piece:
    if piece := table.pieces.find(piece_id):
        return piece
    raise Refused(GONE)


def pot_of(table: Table, pot_id: int) -> Pot:
    if isinstance(pot := piece_of(table, pot_id), Pot):
        return pot
    raise Refused("That is not a pot.")


def name_pot(pot: Pot) -> Words:
    """Its name within a sentence."""
    match pot:
        case Pot(role="left", label=""):
            return Message("{who:possessive} chips", who=pot.left_by)
        case Pot(role="left"):
            return pot.label
        case Pot(role="bank", label=""):
            return Message("the bank")
        case Pot(role="side", label="", number=1):
            return Message("the side pot")
        case Pot(role="side", label=""):
            return Message("the side pot {number}", number=pot.number)
        case Pot(label="", number=1):
            return Message("the pot")
    return Message("the {pot}", pot=pot.title)


def with_pieces(table: Table, pieces: Pieces) -> Table:
    return table if pieces == table.pieces else dataclasses.replace(table, pieces=pieces)


def with_stack(table: Table, stack: Stack) -> Table:
    stacks = {each.seat: each for each in (*table.pieces.stacks, stack)}
    return with_pieces(table, replace(table.pieces, stacks=tuple(stacks.values())))


def with_piece(table: Table, piece: Piece) -> Table:
    felt = tuple(piece if other.id == piece.id else other for other in table.pieces.felt)
    return with_pieces(table, replace(table.pieces, felt=felt))


def without(table: Table, piece_id: int) -> Table:
    felt = tuple(piece for piece in table.pieces.felt if piece.id != piece_id)
    return with_pieces(table, replace(table.pieces, felt=felt))


def adding(table: Table, piece: Piece) -> Table:
    """The table with a new piece, which takes the next free id."""
    if len(table.pieces.felt) >= MAX_PIECES:
        raise Refused("The felt has room for {most} pieces", "remove one first", most=MAX_PIECES)
    x, y = within_the_felt(piece.x, piece.y)
    felt = (*table.pieces.felt, replace(piece, id=table.next_id, x=x, y=y))
    pieces = replace(table.pieces, felt=felt)
    return dataclasses.replace(table, pieces=pieces, next_id=table.next_id + 1)
