"""Why cards cannot go somewhere, in a sentence that says what to do instead."""

from cardtable.cards import Card, Rank
from cardtable.engine.moves import Gesture
from cardtable.engine.state import UNSEEN
from cardtable.engine.zones import At
from cardtable.games.patience.board import HEIGHT, Board, Cards, Step, followers
from cardtable.games.patience.layout import COLUMNS, FOUNDATIONS, THE_DECK, THE_WASTE
from cardtable.games.patience.notation import aimed
from cardtable.games.patience.options import Build
from cardtable.games.patience.stock import Stock
from cardtable.games.patience.wording import BUILT, base_for, follower_for
from cardtable.refusal import Refusal, Refused

_ELSEWHERE = "put it on a column or a foundation"


def meant_by(board: Board, stock: Stock, gesture: Gesture) -> Step | None:
    """The step, legal or not, that a gesture asks for; None for a draw. Raises if it is neither."""
    source, cards, target = gesture.source, gesture.cards, gesture.target
    if source == THE_DECK:
        if gesture.felt or target not in (None, THE_WASTE):
            raise Refused("Cards go from the deck only to the waste", "tap the deck to turn it")
        return None
    if refusal := _of_taking(board, stock, source, cards):
        raise Refused(refusal)
    if gesture.felt:
        raise Refused("A card cannot lie on the bare felt", _ELSEWHERE)
    if target == THE_DECK:
        raise Refused("No card is put back on the deck", _ELSEWHERE)
    if target is not None:
        return aimed(board, Step(source, cards, target))
    if targets := board.targets(source, cards):
        return Step(source, cards, targets[0])
    raise Refused(_of_tap(board, source, cards))


def of_draw(stock: Stock) -> Refusal:
    if not stock.cards:
        return Refusal("The deck and the waste are empty", "play on from the columns")
    return Refusal("No redeal is left", "play on from the waste and the columns")


def of_step(board: Board, stock: Stock, step: Step) -> Refusal:
    """`Board.steps` alone decides what is allowed. This only finds the words."""
    source, cards, target = step
    if refusal := _of_taking(board, stock, source, cards):
        return refusal
    card = cards[0]
    if target == source or target.zone == source.zone == FOUNDATIONS:
        return Refusal(f"The {card.name} is there already", _put(board, card))
    if target == THE_WASTE:
        return Refusal("The waste takes cards only from the deck", _ELSEWHERE)
    if target.zone == FOUNDATIONS:
        if len(cards) > 1:
            return Refusal("A foundation takes one card at a time", "first move the cards on top")
        return Refusal(f"The {card.name} cannot go up yet", _first(board, card))
    if not board.pile(target):
        return Refusal("Only a king may fill a space", _put(board, card, f"the {card.name}"))
    base = board.pile(target)[-1]
    if HEIGHT[card] != HEIGHT[base] - 1:
        fault = "is not one lower than"
    elif board.rules.build is Build.SAME_SUIT:
        fault = "is not the same suit as"
    else:
        fault = "is the same colour as"
    return Refusal(f"The {card.name} {fault} the {base.name}", _put(board, card))


def _of_taking(board: Board, stock: Stock, source: At, cards: Cards) -> Refusal | None:
    pile = stock.waste if source == THE_WASTE else board.pile(source)
    if not cards or not pile:
        return Refusal("That pile is empty", "move a card from another")
    if source.zone != COLUMNS:
        if cards == pile[-1:]:
            return None
        name = "the waste" if source == THE_WASTE else "a foundation"
        return Refusal(f"Only the top card of {name} can move", f"start with the {pile[-1].name}")
    if UNSEEN in cards:
        return Refusal("That card is face down", "move the cards off it and it will turn up")
    if cards != pile[-len(cards) :]:
        return Refusal(f"The {cards[0].name} is covered", "take the cards on it too")
    if len(cards) > len(board.runs[source.number]):
        rule = f"move together only cards that go down {BUILT[board.rules.build]}"
        return Refusal("Those cards are not a run", rule)
    return None


def _of_tap(board: Board, source: At, cards: Cards) -> Refusal:
    card, build = cards[0], board.rules.build
    king = card.rank is Rank.KING
    needs = "a space" if king else base_for(card, build)
    if not king and board.rules.fills_a_space(card):
        needs += " or a space"
    if source.zone == FOUNDATIONS:
        return Refusal(f"The {card.name} is home", f"to come down it needs {needs}")
    if king and source.zone == COLUMNS and cards == board.pile(source):
        last = cards[-1]
        more = followers(build)[last]
        remedy = f"build on it with {follower_for(last, build)}" if more else "leave it there"
        return Refusal(f"The {card.name} already heads a column", remedy)
    if len(cards) == 1 and (below := followers(Build.SAME_SUIT)[card]):
        needs += f", or the {below[0].name} on a foundation"
    elif card in board.homes:
        return Refusal(f"The {card.name} is covered", f"move the {cards[1].name} off it first")
    return Refusal(f"The {card.name} has nowhere to go", f"it needs {needs}")


def _put(board: Board, card: Card, name: str = "it") -> str:
    if card.rank is Rank.KING:
        return f"put {name} in a space"
    return f"put {name} on {base_for(card, board.rules.build)}"


def _first(board: Board, card: Card) -> str:
    wanted = next((each for each in board.homes if each.suit is card.suit), card)
    if wanted.rank is Rank.ACE:
        return f"start a foundation with the {wanted.name}"
    return f"its foundation needs the {wanted.name} next"
