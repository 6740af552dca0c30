"""Turns a phone's act with chips, dice, counters, notes or the button into its action."""

from cardtable.phone import messages
from cardtable.refusal import Refused
from cardtable.table import betting, piece_actions
from cardtable.table.action import Action
from cardtable.table.pieces import Note, Pieces


def command(act: messages.PieceAct, seat: int, pieces: Pieces) -> Action:
    """Raises `Refused`. Only the seat's own chips can be spent."""
    match act:
        case messages.Bet():
            return betting.Bet(seat, act.amount)
        case messages.Call():
            if (owed := pieces.to_call(seat)) not in (0, act.amount):
                raise Refused(f"The bet has changed: it now takes {owed:,} to call.")
            return betting.CallBet(seat)
        case messages.AllIn():
            return betting.AllIn(seat)
        case messages.ReturnBet():
            return betting.ReturnBet(seat)
        case messages.BuyIn() if pieces.stacks:
            return betting.BuyIn((seat,), act.amount)
        case messages.Pay():
            return betting.PayChips(seat, act.to, act.amount)
        case messages.Collect():
            return betting.CollectBets(act.pot)
        case messages.Award():
            if pieces.bank and pieces.bank.id == act.pot:
                raise Refused("The bank pays one bet at a time.")
            return betting.GivePot(act.pot, act.seats)
        case messages.Settle() if bank := pieces.bank:
            if act.odds is None:
                return betting.TakeBet(seat, bank.id)
            return betting.PayBet(seat, bank.id, act.odds)
        case messages.Roll():
            return piece_actions.Roll(act.dice)
        case messages.Tally():
            return piece_actions.Count(act.counter, act.by, act.afresh)
        case messages.Write() if isinstance(pieces.find(act.note), Note):
            return piece_actions.Relabel(act.note, act.text)
        case messages.PassButton():
            return piece_actions.PassButton(act.to)
    raise Refused("That is not on the table.")
