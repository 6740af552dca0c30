"""The rules of every patience. `Board` and `Stock` say which moves are legal."""

from collections.abc import Sequence

from cardtable.cards import Card
from cardtable.engine.rules import Asker, Move, Rules
from cardtable.engine.rules.moves import FINISH_PAUSE, CardGesture
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import At
from cardtable.games.patience.analysis import lookahead, progress, safe_moves
from cardtable.games.patience.board import Board, Transfer
from cardtable.games.patience.notes import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    THE_WASTE,
    PatienceNotes,
    Round,
    zones,
)
from cardtable.games.patience.options import Home, PatienceOptions
from cardtable.games.patience.rules import deals, gestures, notation, scoring
from cardtable.games.patience.rules.checks import check_piles
from cardtable.games.patience.stock import Stock
from cardtable.text import Message

SAFE_PAUSE, RUN_PAUSE = 0.3, 0.45


class PatienceRules(Rules[PatienceOptions, PatienceNotes]):
    title = Message("Patience")
    usual_players = 1
    options_type = PatienceOptions
    notes_type = PatienceNotes
    facts = ("moves", "redeals")

    def __init__(self, players: int, options: PatienceOptions) -> None:
        super().__init__(players, options)
        self.pack, self.numbering = options.pack, deals.NUMBERINGS[options.numbering]
        self.zones, self.goal = zones(options), scoring.goal(options)

    def seen(self, state: Round) -> tuple[Board, Stock]:
        """The cards as the player sees them, even if the state hides none."""
        return Board.of(self.options, state), Stock.of(self.options, state)

    # Playing a round

    def deal(self, state: Round, cards: list[Card]) -> None:
        deals.lay_out(self.options, state, cards)

    def begin(self, state: Round) -> None:
        check_piles(self.options, state)
        _turn_up(state)
        self._note_progress(state, afresh=True)

    def over(self, state: Round) -> bool:
        board, stock = self.seen(state)
        goes_on = stock.can_draw or any(board.transfers(stock.waste)) or board.finished_run()
        return self.won(state) or not goes_on

    def won(self, state: Round) -> bool:
        if not self.options.builds:
            return not any(state.piles[COLUMNS])
        return not any(pile for at, pile in state.every_pile() if at.zone != FOUNDATIONS)

    def blocked(self, state: Round) -> bool:
        return not self.won(state)

    def automatic(self, state: Round) -> Move | None:
        if self.options.home is not Home.RUNS:
            return None
        board, stock = self.seen(state)
        run = board.finished_run()
        return notation.write(board, stock, run, pause=RUN_PAUSE) if run else None

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        board, stock = self.seen(known)
        legal: list[Transfer | None] = [*board.transfers(stock.waste), *[None] * stock.can_draw]
        useful = progress.useful(board, stock, known.notes)
        moves = (notation.write(board, stock, each, idle=not useful(each)) for each in legal)
        return sorted(moves, key=lambda move: _preference(board, move))

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        state.notes.moves += seat is not None
        transfer, afresh = notation.transfer_of(move), False
        if transfer is None:
            afresh = self._draw(state)
        elif self.options.builds:
            afresh = self._build(state, transfer)
        else:
            self._clear(state, transfer)
        _turn_up(state)
        if afresh or transfer:
            self._note_progress(state, afresh)

    def _build(self, state: Round, transfer: Transfer) -> bool:
        """Returns whether a new card has come into play."""
        notes, board = state.notes, Board.of(self.options, state)
        source, cards, target = transfer
        if source == THE_WASTE or board.uncovers(transfer):
            notes.taken_down = ()
        elif source.zone == FOUNDATIONS and cards[0] not in notes.taken_down:
            notes.taken_down += cards
        del state.pile(source)[-len(cards) :]
        state.pile(target).extend(cards)
        turns_up = board.under(transfer) is UNSEEN
        scoring.note_transfer(self.options, state, transfer, turns_up and source != THE_WASTE)
        return source == THE_WASTE or turns_up

    def _clear(self, state: Round, transfer: Transfer) -> None:
        source, _, target = transfer
        paired = self.options.home is Home.PAIRS and target.zone != FOUNDATIONS
        for at in sorted((source, target)) if paired else (source,):
            state.pile(At(FOUNDATIONS) if paired else target).append(state.pile(at).pop())
            state.notes.cleared += at.zone == COLUMNS

    def _draw(self, state: Round) -> bool:
        """Returns whether a new card has come into play."""
        deck, notes = state.deck, state.notes
        if not self.options.has_waste:
            for column in state.piles[COLUMNS][: len(deck)]:
                column.append(deck.pop())
            return True
        waste, unseen = state.pile(THE_WASTE), bool(deck) and not notes.deck
        if deck:
            waste.extend(deck.pop() for _ in range(min(self.options.draw, len(deck))))
            notes.deck = notes.deck[: len(deck)]
        else:
            deck.extend(reversed(waste))
            waste.clear()
            notes.deck = tuple(deck)
            notes.redeals += 1
            scoring.note_redeal(self.options, state)
        return unseen

    def _note_progress(self, state: Round, afresh: bool) -> None:
        if self.options.builds:
            lookahead.note(*self.seen(state), state.notes, afresh)

    def scores(self, state: Round) -> tuple[int, ...]:
        return (scoring.score(self.options, state),)

    def cards_done(self, state: Round) -> int:
        return scoring.cards_done(self.options, state)

    def winners(self, state: Round) -> tuple[int, ...]:
        return (0,) if self.won(state) else ()

    # Reading a move

    def parse(self, known: Round, seat: int, text: str) -> Move:
        """Patterns would need one for each pair of ways to name a pile, and refusals list them."""
        return notation.read(*self.seen(known), text)

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        board, stock = self.seen(known)
        return notation.write(board, stock, gestures.meant_by(board, stock, gesture))

    # At a table

    def assist(self, known: Round, seat: int, eager: bool) -> Move | None:
        if self.won(known):
            return None
        board, stock = self.seen(known)
        if safe_moves.can_finish(board, stock):
            return notation.write(
                board, stock, safe_moves.next_up(board, stock), pause=FINISH_PAUSE
            )
        if eager and (safe := safe_moves.safe_transfer(board, stock, known.notes.taken_down)):
            return notation.write(board, stock, safe, pause=SAFE_PAUSE)
        return None

    def resume(self, state: Round, ask: Asker) -> None:
        """Columns may be in any order: cards that are not a run simply do not move together."""
        notes, deck = state.notes, tuple(state.deck if self.options.has_deck else ())
        notes.deck = deck if notes.deck[: len(deck)] == deck else ()
        notes.taken_down = ()
        if not self.options.builds:
            notes.cleared = max(0, sum(self.options.depths) - sum(map(len, state.piles[COLUMNS])))
        self.begin(state)

    def check(self, state: Round) -> None:
        notes = state.notes
        if min(notes.moves, notes.redeals, notes.cleared) < 0:
            raise ValueError(Message("A count of moves, redeals or cards is negative."))
        if notes.deck and not (self.options.has_waste and list(notes.deck) == state.deck):
            raise ValueError(Message("The deck is not in the order remembered."))
        check_piles(self.options, state)
        if any(0 < len(state.pile(at)) <= down for at, down in state.down.items()):
            raise ValueError(Message("A column ends in a face-down card."))


def _preference(board: Board, move: Move) -> tuple[bool, int]:
    """Useful moves come first: to a foundation, onto a card, to a cell, to a space, then a draw."""
    transfer = notation.transfer_of(move)
    if transfer is None:
        return move.idle, 5
    if transfer.target.zone == FOUNDATIONS or not board.options.builds:
        return move.idle, 0
    if pile := board.pile(transfer.target):
        off_suit = board.options.home is Home.RUNS and pile[-1].suit is not transfer.cards[0].suit
        return move.idle, 1 + off_suit
    return move.idle, 3 if transfer.target.zone == CELLS else 4


def _turn_up(state: Round) -> None:
    for at, down in state.down.items():
        state.down[at] = min(down, max(0, len(state.pile(at)) - 1))
