"""Why a hinted move is worth making, in a game of building."""

from cardtable.cards import Card
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.patience.advice.planner import Goal, Plan
from cardtable.games.patience.analysis.progress import Choice, Why, promising
from cardtable.games.patience.board import HEIGHT, Board, Transfer, Transfers, followers
from cardtable.games.patience.notes import CELLS, COLUMNS, FOUNDATIONS, THE_WASTE
from cardtable.games.patience.options import Home
from cardtable.games.patience.stock import Stock
from cardtable.text import Message, Words, sentences

_TURNS_UP = Message("That turns up a face-down card.")
_ONE_MORE_HOME = Message("That is one more card home.")
_FROM_THE_WASTE = Message("That brings a card from the waste into play.")
WINS = Message("From there the game can be won.")
_FREES_A_CELL = Message("That frees a cell.")


def for_obvious(board: Board, choice: Choice) -> Message:
    if choice.why is Why.FINISH or choice.transfer is None:
        return Message("Every card can go up from here.")
    following = followers(board.options.build)[choice.transfer.cards[0]]
    if not following:
        return Message("Nothing can be built on an ace.")
    if HEIGHT[following[0]] == 1:
        return Message("Only an ace goes on it, and aces go straight up.")
    return Message("Every card that goes on it is already up.")


def for_looking(board: Board, stock: Stock, transfer: Transfer | None) -> Message:
    """For the first pass through a deck that can be turned as often as the player likes."""
    if transfer:
        return _TURNS_UP
    if not any(promising(board, stock, each) for each in board.transfers(stock.waste)):
        return Message("It has cards that you have not seen.")
    return Message("See the whole deck before you choose: the same cards come round again.")


def for_plan(board: Board, stock: Stock, plan: Plan) -> Words:
    """What the plan's first move does and, if that is no gain by itself, what it is for."""
    line = plan.transfers
    if not line:
        if not stock.unseen:
            return Message("A card that can be played will come up.")
        return Message("No move in sight improves the columns.")
    first, cover = line[0], _cover(board, plan)
    aim: Words = WINS if plan.goal is Goal.WIN else ""
    if cover:
        aim = Message("The aim is to turn up the card under {card:the}.", card=cover)
    if plan.first(stock) is None:
        coming = Message("{Card:the} will come up, and can be played.", card=first.cards[0])
        return sentences(coming, aim)
    gain, step = _gain(board, first), _prepares(board, line) or _shifts_the_stock(stock, line)
    if gain and board.under(first) is UNSEEN:
        return gain[0]
    if step and aim:
        named = cover and cover == step.values["card"]
        return sentences(step, Message("It covers a face-down card.") if named else aim)
    if gain:
        return sentences(gain[0], aim) if cover else gain[0]
    if plan.goal is Goal.DRAW and stock.held_up and not board.pile(first.target):
        return Message("Every space must be filled before the deck is dealt.")
    return aim if cover else step or _later_gain(board, line)


def _cover(board: Board, plan: Plan) -> Card | None:
    """The card that now lies on the one that a plan turns up."""
    later = board
    for transfer in plan.transfers:
        later = later.settled_after(transfer)
        for before, now in zip(board.columns, later.columns, strict=True):
            if now[-1:] == (UNSEEN,):
                return before[before.count(UNSEEN)]
    return None


def _prepares(board: Board, line: Transfers) -> Message | None:
    """What the first transfer does for the next one that uses either of its piles."""
    first, under = line[0], board.under(line[0])
    piles = {first.source, first.target} - {THE_WASTE}
    then = next((each for each in line[1:] if piles & {each.source, each.target}), None)
    if then is None:
        return None
    card, goes_up = then.cards[0], then.target.zone == FOUNDATIONS
    if under and under is not UNSEEN and then.source == first.source:
        return frees(under, for_a_foundation=goes_up and under in board.after(first).homes)
    if goes_up and then.target == first.target:
        return Message("Then {card:the} can follow it.", card=card)
    if then.target in piles and then.target.zone == COLUMNS:
        return Message("That makes a place for {card:the}.", card=card)
    return None


def _shifts_the_stock(stock: Stock, line: Transfers) -> Message | None:
    """When drawing three, taking one card changes which others come to the top."""
    drawn = [each.cards[0] for each in line if each.source == THE_WASTE]
    if line[0].source != THE_WASTE or len(drawn) < 2 or drawn[1] in stock.upcoming():
        return None
    return Message("With it gone, you can get at {card:the}.", card=drawn[1])


def _later_gain(board: Board, line: Transfers) -> Message:
    later = board.settled_after(line[0])
    for transfer in line[1:]:
        if gain := _gain(later, transfer):
            return gain[1]
        later = later.settled_after(transfer)
    if line[0].source.zone == CELLS:
        return _FREES_A_CELL
    if under := board.under(line[0]):
        return frees(under)
    return Message("That makes room for the cards to come.")


def _gain(board: Board, transfer: Transfer) -> tuple[Message, Message] | None:
    """What a transfer plainly gains: said of that move, and said of one that prepares for it."""
    (source, (card, *_), target), under = transfer, board.under(transfer)
    if board.after(transfer).finished_run():
        return Message("That finishes a run."), Message("That is a step towards finishing a run.")
    if under is UNSEEN:
        return _TURNS_UP, Message("That is a step towards turning up a face-down card.")
    if target.zone == FOUNDATIONS:
        return _ONE_MORE_HOME, _towards_playing(card, goes_up=True)
    if source == THE_WASTE:
        return _FROM_THE_WASTE, _towards_playing(card, goes_up=False)
    if target.zone != COLUMNS or not board.pile(target):
        return None
    if source.zone == CELLS:
        return _FREES_A_CELL, Message("That is a step towards freeing a cell.")
    if source.zone == COLUMNS and under is None:
        emptying = Message("That is a step towards emptying a column.")
        return Message("That empties a column."), emptying
    base, loose = board.pile(target)[-1], board.uncovers(transfer)
    later = Message(
        "That is a step towards building {card:the} on {base:the}.", card=card, base=base
    )
    if board.options.home is Home.RUNS and base.suit is card.suit:
        if loose or (under and under.suit is not card.suit):
            return Message("That joins cards of one suit."), later
    elif loose and under:
        return frees(under), later
    return None


def frees(card: Card, for_a_foundation: bool = False) -> Message:
    if for_a_foundation:
        return Message("That frees {card:the} for a foundation.", card=card)
    return Message("That frees {card:the}.", card=card)


def _towards_playing(card: Card, goes_up: bool) -> Message:
    if goes_up:
        return Message("That is a step towards sending {card:the} up.", card=card)
    return Message("That is a step towards playing {card:the} from the waste.", card=card)
