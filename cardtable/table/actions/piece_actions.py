"""Actions with dice, counters, notes, pots and the dealer's button."""

import dataclasses

from msgspec.structs import replace

from cardtable.refusal import Refused
from cardtable.table.chips import chip_moves
from cardtable.table.model.action import Action, Change
from cardtable.table.model.names import clean_name
from cardtable.table.model.piece_limits import clean_note, validate_piece, within_the_felt
from cardtable.table.model.pieces import Counter, Die, Note, Piece, Pot
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, as_sentence


class AddPiece(Action, frozen=True):
    """Put out a piece, under a new id. A pot that comes with chips has bought them in."""

    sets_up = True
    piece: Piece

    def apply(self, table: Table) -> Change:
        x, y = within_the_felt(self.piece.x, self.piece.y)
        piece = _checked(replace(self.piece, x=x, y=y))
        if isinstance(piece, Pot) and piece.chips:
            after = chip_moves.adding(table, replace(piece, chips=0))
            words = Message(
                "Put out {pot}, which bought in for {chips:,}.",
                pot=name_piece(piece),
                chips=piece.chips,
            )
            return Change(chip_moves.bought(after, table.next_id, piece.chips), words)
        words = Message("Put out {piece}.", piece=name_piece(piece))
        return Change(chip_moves.adding(table, piece), words)


class MovePiece(Action, frozen=True):
    piece: int
    x: float
    y: float

    def apply(self, table: Table) -> Change:
        piece, (x, y) = chip_moves.piece_of(table, self.piece), within_the_felt(self.x, self.y)
        after = chip_moves.with_piece(table, _checked(replace(piece, x=x, y=y)))
        return Change(after, Message("Moved {thing}.", thing=name_piece(piece)), quiet=True)


class RemovePiece(Action, frozen=True):
    """Take a piece away. A pot's chips go into the first other pot."""

    sets_up = True
    piece: int

    def apply(self, table: Table) -> Change:
        piece = chip_moves.piece_of(table, self.piece)
        after = chip_moves.without(table, piece.id)
        if not (isinstance(piece, Pot) and piece.chips):
            return Change(after, Message("Removed {thing}.", thing=name_piece(piece)))
        if not after.pieces.pots:
            raise Refused("The only pot has chips in it", "give them to somebody first")
        other = after.pieces.pots[0]
        words = Message(
            "Removed {pot}, and put {chips:,} in {other}.",
            pot=name_piece(piece),
            chips=piece.chips,
            other=name_piece(other),
        )
        return Change(chip_moves.credited(after, other.id, piece.chips), words)


class Relabel(Action, frozen=True):
    """Name a pot or a counter, or rewrite a note."""

    sets_up = True
    piece: int
    text: str

    def apply(self, table: Table) -> Change:
        piece = chip_moves.piece_of(table, self.piece)
        if isinstance(piece, Die):
            raise Refused("A die has no name.")
        if isinstance(piece, Note):
            note = _checked(replace(piece, text=self.text, own=()))
            words = Message("Wrote {note}.", note=name_piece(note))
            return Change(chip_moves.with_piece(table, note), words)
        named = _checked(replace(piece, label=self.text, own=()))
        words = Message("Took the name off {thing}.", thing=name_piece(piece))
        if name := clean_name(self.text):
            words = Message("Renamed {thing} to {name}.", thing=name_piece(piece), name=name)
        return Change(chip_moves.with_piece(table, named), words)


class SetSides(Action, frozen=True):
    sets_up = True
    die: int
    sides: int

    def apply(self, table: Table) -> Change:
        die = _die(table, self.die)
        changed = _checked(replace(die, sides=self.sides, value=min(die.value, self.sides)))
        words = Message("Gave a die {sides} sides.", sides=self.sides)
        return Change(chip_moves.with_piece(table, changed), words)


class Roll(Action, frozen=True):
    """A roll depends only on the table's secret, the die and how often it has been rolled."""

    dice: tuple[int, ...]

    def apply(self, table: Table) -> Change:
        secret, values = dataclasses.replace(table.shuffler, uses=0), []
        for die in (_die(table, each) for each in dict.fromkeys(self.dice)):
            purpose = f"die {die.id} roll {die.rolls}"  # verbatim
            values.append(secret.seed(purpose) % die.sides + 1)
            table = chip_moves.with_piece(
                table, replace(die, value=values[-1], rolls=die.rolls + 1)
            )
        if not values:
            raise Refused("There are no dice to roll.")
        total = f" = {sum(values)}" if values[1:] else ""
        return Change(table, Message("Rolled {dice}.", dice=" + ".join(map(str, values)) + total))


class Count(Action, frozen=True):
    """Add to a counter or, if `afresh`, set it."""

    counter: int
    by: int
    afresh: bool = False

    def apply(self, table: Table) -> Change:
        counter = chip_moves.piece_of(table, self.counter)
        if not isinstance(counter, Counter):
            raise Refused("That is not a counter.")
        value = self.by if self.afresh else counter.value + self.by
        after = chip_moves.with_piece(table, _checked(replace(counter, value=value)))
        name, old = counter.title or Message("A counter"), counter.value
        words = Message("{counter} went from {old:,} to {new:,}.", counter=name, old=old, new=value)
        return Change(after, words)


class UseButton(Action, frozen=True):
    """Bring the dealer's button out at a seat or, with None, put it away."""

    sets_up = True
    seat: int | None

    def apply(self, table: Table) -> Change:
        words = Message("Put the dealer’s button away.")
        if self.seat is not None:
            who = table.seat(self.seat).name
            words = Message("Put the dealer’s button at {who:possessive} seat.", who=who)
        return Change(_with_button(table, self.seat), words)


class PassButton(Action, frozen=True):
    """Pass the button to a seat or, with None, to the next one clockwise."""

    to: int | None = None

    def apply(self, table: Table) -> Change:
        if table.pieces.button is None:
            raise Refused("The dealer’s button is not on the table.")
        moved = table.pieces.with_button_moved([seat.id for seat in table.seats])
        seat = table.seat(moved.button or 0 if self.to is None else self.to)
        words = Message("The dealer’s button went to {who:possessive} seat.", who=seat.name)
        return Change(_with_button(table, seat.id), words)


def _with_button(table: Table, seat: int | None) -> Table:
    """The blinds start afresh from wherever the players put it."""
    return chip_moves.with_pieces(table, replace(table.pieces, button=seat, big_blind=None))


def name_piece(piece: Piece) -> Words:
    match piece:
        case Pot():
            return chip_moves.name_pot(piece)
        case Die():
            return Message("a die")
        case Counter(label=""):
            return Message("a counter")
        case Counter():
            return Message("the counter {name}", name=piece.title)
        case Note(text=""):
            return Message("a blank note")
        case Note():
            return Message("the note “{note}”", note=piece.words)


def _die(table: Table, die_id: int) -> Die:
    if isinstance(die := chip_moves.piece_of(table, die_id), Die):
        return die
    raise Refused("That is not a die.")


def _checked(piece: Piece) -> Piece:
    """The piece with its words tidied, if it is within the limits."""
    if isinstance(piece, Note):
        piece = replace(piece, text=clean_note(piece.text))
    elif isinstance(piece, Pot):
        piece = piece.named(clean_name(piece.label))
    elif isinstance(piece, Counter):
        piece = replace(piece, label=clean_name(piece.label))
    if fault := validate_piece(piece):
        raise Refused(as_sentence(fault))
    return piece
