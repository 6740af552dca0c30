"""What is said during a game: the prompt, the moves in words, the log and the result."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardtable.engine.presentation import Figure, Names, Narration, Outcome, Passage, Status
from cardtable.engine.rules import Move
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.text import Text
from cardtable.games.patience import rules_page
from cardtable.games.patience.analysis import progress, safe_moves
from cardtable.games.patience.board import Board, Transfer, followers
from cardtable.games.patience.notes import CELLS, FOUNDATIONS, LONGEST_RUN, THE_WASTE, Round
from cardtable.games.patience.options import Home, Scoring
from cardtable.games.patience.phrases import A_PAIR, destinations, wanted_on_waste
from cardtable.games.patience.rules import PatienceRules
from cardtable.games.patience.rules.notation import transfer_of
from cardtable.games.patience.stock import Stock
from cardtable.games.patience.text import refusals
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, capitalised, count_cards, numeral, sentences

STUCK = Message("No useful move is left.")
WAY_OUT = Message("Undo to try another way, or deal again.")
_YOUR_MOVE = Message("Your move.")


class PatienceText(Text[PatienceRules]):
    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        board, stock = self.rules.seen(known)
        if progress.stuck(board, stock, known.notes):
            return WAY_OUT
        if safe_moves.can_finish(board, stock):
            return Message("Every card can go to the foundations now.")
        if stock.held_up and not stock.exhausted:
            return Message("Move a card. The deck waits until every space is filled.")
        if not stock.can_draw and board.options.builds:
            return Message("Move a card to {places}.", places=destinations(board.options))
        if not stock.can_draw:
            return Message("{Move}.", move=_any_transfer(board, stock))
        draw = _draw(board, stock)
        if stock.exhausted and stock.redeals is not None:
            left = Message("{count} redeal left", "{count} redeals left", count=stock.redeals)
            draw = Message("{move} ({left})", move=draw, left=left)
        if any(move.cards and not move.idle for move in self.rules.moves(known, seat)):
            return Message("{Move}, or {draw}.", move=_any_transfer(board, stock), draw=draw)
        return Message("{Move}.", move=draw)

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        board, stock = self.rules.seen(known)
        if transfer := transfer_of(move):
            return refusals.of_transfer(board, stock, transfer)
        return refusals.of_draw(board, stock)

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        """It is shorter than `instruction`, to fit a line of the review."""
        board, stock = self.rules.seen(known)
        if (transfer := transfer_of(move)) is None:
            plain = board.options.has_waste and not stock.exhausted
            return Message("draw") if plain else _draw(board, stock)
        card, target = transfer.cards[0], transfer.target
        if board.options.home is Home.PAIRS:
            return Message(
                "remove {cards:the}", cards=(card, *board.partner(transfer, stock.waste))
            )
        if board.options.home is Home.WASTE:
            return Message("play {card:the}", card=card)
        if target.zone == FOUNDATIONS:
            return Message("send {card:the} home", card=card)
        if target.zone == CELLS:
            return Message("move {card:the} to a cell", card=card)
        if column := board.pile(target):
            return Message("move {card:the} onto {base:the}", card=card, base=column[-1])
        return Message("move {card:the} to a space", card=card)

    def instruction(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        board, stock = self.rules.seen(known)
        if (transfer := transfer_of(move)) is None:
            return capitalised(_draw(board, stock))
        if not board.options.builds:
            return super().instruction(known, seat, move, names)
        cards = _lifted(board, transfer)
        if transfer.target.zone == FOUNDATIONS:
            return Message("Move {cards} to a foundation", cards=cards)
        if transfer.target.zone == CELLS:
            return Message("Move {cards} to a cell", cards=cards)
        if column := board.pile(transfer.target):
            return Message("Move {cards} onto {base:the}", cards=cards, base=column[-1])
        return Message("Move {cards} into a space", cards=cards)

    def status(self, known: Round, names: Names) -> Status:
        board, stock = self.rules.seen(known)
        moves, done = known.notes.moves, self.rules.cards_done(known)
        so_far = Figure(numeral(done), Message("cleared"))
        if board.options.builds:
            left = board.options.sequences * LONGEST_RUN - done
            so_far = Figure(numeral(left), Message("card left", "cards left", count=left))
        table = (
            *self._score(known),
            Figure(numeral(moves), Message("move", "moves", count=moves)),
            so_far,
        )
        if board.finished_run():
            return Status(Message("A run is finished."), _moves_made(known), table=table)
        stuck = progress.stuck(board, stock, known.notes)
        draws = stock.can_draw or not stock.exhausted
        headline = STUCK if stuck else _YOUR_MOVE
        return Status(headline, _moves_made(known), stuck=stuck, draws=draws, table=table)

    def _score(self, known: Round) -> tuple[Figure, ...]:
        options, score = self.rules.options, self.rules.scores(known)[0]
        if options.running_score:
            return (Figure(numeral(known.totals[0] + score), Message("in all")),)
        return () if options.scoring is Scoring.CARDS else (Figure.of(score, self.rules.goal.unit),)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        board, stock = self.rules.seen(before)
        if (transfer := transfer_of(move)) is None:
            return Narration(_drew(names[0], board, stock, Stock.of(board.options, after)))
        words: Words = _moved(names[0], board, stock, transfer)
        if board.under(transfer) is UNSEEN:
            card = after.pile(transfer.source)[-1]
            words = sentences(words, Message("That turned up {card:the}.", card=card))
        return Narration(words)

    def outcome(self, state: Round, names: Names) -> Outcome:
        won, moves = self.rules.won(state), _moves_made(state)
        cards = Message("every card") if won else count_cards(self.rules.cards_done(state))
        title = Message("You won!") if won else Message("No move is left.")
        if self.rules.options.builds:
            detail = Message("{Cards} went home in {moves}.", cards=cards, moves=moves)
        else:
            detail = Message("You cleared {cards} in {moves}.", cards=cards, moves=moves)
        return Outcome(title=title, detail=sentences(detail, *self._scored(state)))

    def _scored(self, state: Round) -> Iterator[Message]:
        options, unit, score = self.rules.options, self.rules.goal.unit, self.rules.scores(state)[0]
        if options.scoring is not Scoring.CARDS:
            yield Message("This deal scored {score}.", score=unit.counted(score))
        if options.running_score:
            yield Message("That makes {score} in all.", score=unit.counted(state.totals[0] + score))

    def rules_page(self) -> Sequence[Passage]:
        return tuple(rules_page.passages(self.rules.options))


def _moves_made(state: Round) -> Message:
    return Message("{count} move", "{count} moves", count=state.notes.moves)


def _any_transfer(board: Board, stock: Stock) -> Message:
    if board.options.builds:
        return Message("move a card")
    if board.options.home is Home.PAIRS:
        return Message("remove {pair}", pair=A_PAIR[board.options.pairs])
    if stock.top is None:
        return Message("play any free card")
    return Message("play {wanted}", wanted=wanted_on_waste(board.options, stock.top))


def _draw(board: Board, stock: Stock) -> Message:
    if not board.options.has_waste:
        return Message("deal from the deck")
    return Message("turn the waste back") if stock.exhausted else Message("draw from the deck")


def _lifted(board: Board, transfer: Transfer) -> Message:
    """The cards that move, as a noun phrase."""
    source, cards, _ = transfer
    card, following = cards[0], followers(board.options.build)
    if any(upper not in following[lower] for lower, upper in pairwise(cards)):
        return Message(
            "{card:the} and the card on it",
            "{card:the} and the cards on it",
            card=card,
            count=len(cards) - 1,
        )
    if len(cards) > 1:
        return Message("{card:the} and its run", card=card)
    if source.zone == CELLS:
        return Message("{card:the} from its cell", card=card)
    if source == THE_WASTE:
        return Message("{card:the} from the waste", card=card)
    if source.zone == FOUNDATIONS:
        return Message("{card:the} from its foundation", card=card)
    return Message("{card:the}", card=card)


def _moved(who: str, board: Board, stock: Stock, transfer: Transfer) -> Message:
    card, target = transfer.cards[0], transfer.target
    if board.options.home is Home.PAIRS:
        pair = (card, *board.partner(transfer, stock.waste))
        return Message("{Who} removed {cards:the}.", who=who, cards=pair)
    if board.options.home is Home.WASTE:
        return Message("{Who} played {card:the}.", who=who, card=card)
    if transfer == board.finished_run():
        return Message("{Who} finished a run of {suit}.", who=who, suit=card.suit)
    cards = _lifted(board, transfer)
    if target.zone == FOUNDATIONS:
        return Message("{Who} moved {cards} to a foundation.", who=who, cards=cards)
    if target.zone == CELLS:
        return Message("{Who} moved {cards} to a cell.", who=who, cards=cards)
    if column := board.pile(target):
        return Message(
            "{Who} moved {cards} onto {base:the}.", who=who, cards=cards, base=column[-1]
        )
    return Message("{Who} moved {cards} into a space.", who=who, cards=cards)


def _drew(who: str, board: Board, before: Stock, after: Stock) -> Message:
    if not board.options.has_waste:
        dealt = count_cards(len(before.cards) - len(after.cards))
        return Message("{Who} dealt {cards} onto the columns.", who=who, cards=dealt)
    if after.top is None:
        return Message("{Who} turned the waste back.", who=who)
    if (count := after.turned - before.turned) == 1:
        return Message("{Who} drew {card:the}.", who=who, card=after.top)
    cards = count_cards(count)
    return Message(
        "{Who} drew {cards}, with {top:the} on top.", who=who, cards=cards, top=after.top
    )
