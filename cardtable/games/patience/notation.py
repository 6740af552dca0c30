"""Writing moves and reading them: `draw`, `w>c1`, `c2>c5:3`, `c3>f`, `f2>c3`."""

import re

from cardtable.cards import Rank, count_cards
from cardtable.engine.moves import Move
from cardtable.engine.spelling import one_of
from cardtable.engine.zones import At
from cardtable.games.patience.board import Board, Step
from cardtable.games.patience.layout import COLUMNS, FOUNDATIONS, THE_DECK, THE_WASTE
from cardtable.games.patience.stock import Stock
from cardtable.refusal import Refused

DRAW = "draw"
_PILE = r"(w|c[0-9]{1,3}|f[0-9]{0,3})"
_STEP = re.compile(rf"{_PILE}>{_PILE}(?::([1-9][0-9]?))?")


def write(step: Step | None, *, idle: bool = False, pause: float = 0.0) -> Move:
    """The move that makes a step or, with None, draws."""
    if step is None:
        return Move(DRAW, DRAW, (), THE_DECK, THE_WASTE, idle=idle, pause=pause)
    source, cards, target = step
    to = "f" if target.zone == FOUNDATIONS else _name(target)
    count = f":{len(cards)}" if len(cards) > 1 else ""
    notation = f"{_name(source)}>{to}{count}"
    return Move(notation, "move", cards, source, target, idle=idle, pause=pause)


def step_of(move: Move) -> Step | None:
    if move.verb == DRAW or move.source is None or move.target is None:
        return None
    return Step(move.source, move.cards, move.target)


def aimed(board: Board, step: Step) -> Step:
    """Any foundation stands for the one that fits, but an ace may choose among the empty ones."""
    card = step.cards[0]
    if step.target.zone != FOUNDATIONS or card not in board.homes:
        return step
    if card.rank is Rank.ACE and not board.pile(step.target):
        return step
    return step._replace(target=board.homes[card])


def read(board: Board, stock: Stock, text: str) -> Move:
    text = "".join(text.lower().split())
    if text == DRAW:
        return write(None)
    found = _STEP.fullmatch(text)
    if found is None:
        raise Refused("That is not a move", "write draw, or two piles as in w>c1, c2>c5:3 or c3>f")
    target, count = _pile(board, found[2]), int(found[3] or 1)
    source = _foundation_for(board, target) if found[1] == "f" else _pile(board, found[1])
    pile = stock.waste if source == THE_WASTE else board.pile(source)
    if not pile:
        raise Refused("That pile is empty", "move a card from another")
    if count > len(pile):
        raise Refused(f"That pile has only {count_cards(len(pile))}", "move fewer")
    if not found[3] and source.zone == target.zone == COLUMNS:
        _insist_on_count(board, source, target)
    return write(aimed(board, Step(source, pile[-count:], target)))


def _name(at: At) -> str:
    return "w" if at == THE_WASTE else f"{at.zone[0]}{at.number + 1}"


def _pile(board: Board, name: str) -> At:
    if name == "w":
        return THE_WASTE
    letter, number = name[0], int(name[1:] or 1)
    zone, piles = (COLUMNS, board.columns) if letter == "c" else (FOUNDATIONS, board.foundations)
    if not 1 <= number <= len(piles):
        raise Refused(f"There is no {name}", f"the {zone} are {letter}1 to {letter}{len(piles)}")
    return At(zone, number - 1)


def _foundation_for(board: Board, target: At) -> At:
    steps = [s for s in board.steps(()) if s.source.zone == FOUNDATIONS and s.target == target]
    if not steps:
        raise Refused("No foundation’s top card fits there", "take one down only where it builds")
    if len(steps) > 1:
        moves = one_of([write(step) for step in steps])
        raise Refused("More than one foundation’s card fits there", f"write {moves}")
    return steps[0].source


def _insist_on_count(board: Board, source: At, target: At) -> None:
    steps = [s for s in board.steps(()) if (s.source, s.target) == (source, target)]
    if steps and len(steps[-1].cards) > 1:
        count = len(steps[-1].cards)
        raise Refused(f"Only the run of {count} cards fits there", f"write {write(steps[-1])}")
