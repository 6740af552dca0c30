"""The rules of patience, joined to its words and its rules of thumb."""

from collections.abc import Sequence
from itertools import zip_longest

from cardtable.cards import DECK, Card, Pack, count_cards, count_of
from cardtable.engine.game import Ask, Game
from cardtable.engine.match import Goal, Yardstick
from cardtable.engine.moves import Gesture, Move
from cardtable.engine.presentation import Names, Narration, Outcome, Passage, Revealed, Status
from cardtable.engine.sampling import Clues
from cardtable.engine.state import State
from cardtable.engine.zones import At
from cardtable.games.patience import advice, layout, notation, pages, refusals, wording
from cardtable.games.patience.board import HEIGHT, Board, Step
from cardtable.games.patience.contrasts import contrasts
from cardtable.games.patience.layout import COLUMNS, FOUNDATIONS, THE_DECK, THE_WASTE
from cardtable.games.patience.options import PatienceNotes, Rules
from cardtable.games.patience.stock import Stock
from cardtable.refusal import Refusal, Refused

Round = State[PatienceNotes]

SAFE_PAUSE, FINISH_PAUSE = 0.3, 0.12


class Patience(Game[Rules, PatienceNotes]):
    title = "Klondike"
    player_counts = range(1, 2)
    usual_players = 1
    rules_type = Rules
    notes_type = PatienceNotes
    yardstick = Yardstick(playouts=40, blunder=10)
    horizon = 400

    def __init__(self, players: int, rules: Rules) -> None:
        super().__init__(players, rules)
        self.pack = Pack()
        self.zones = layout.zones(rules)
        self.goal = Goal("card", "Each finished game scores the cards sent home.")

    def _seen(self, state: Round) -> tuple[Board, Stock]:
        return Board.of(self.rules, state), Stock.of(self.rules, state)

    # Rules

    def deal(self, state: Round, cards: list[Card]) -> None:
        for number, depth in enumerate(self.rules.depths):
            column = At(COLUMNS, number)
            state.pile(column).extend(cards.pop() for _ in range(depth))
            state.down[column] = depth - 1
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        _check_foundations(state)
        _turn_up(state)

    def over(self, state: Round) -> bool:
        board, stock = self._seen(state)
        return _won(state) or not (stock.can_draw or any(board.steps(stock.waste)))

    def blocked(self, state: Round) -> bool:
        return not _won(state)

    def actors(self, state: Round) -> tuple[int, ...]:
        return (0,)

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        board, stock = self._seen(known)
        steps: list[Step | None] = [*board.steps(stock.waste), *[None] * stock.can_draw]
        best = advice.advise(board, stock, known.notes.taken_down)

        def useful(step: Step | None) -> bool:
            return best is not None and (step == best.step or advice.promising(board, stock, step))

        moves = (notation.write(step, idle=not useful(step)) for step in steps)
        return sorted(moves, key=lambda move: _rank(board, move))

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        state.notes.moves += 1
        if step := notation.step_of(move):
            self._shift(state, step)
        else:
            self._draw(state)

    def _shift(self, state: Round, step: Step) -> None:
        notes = state.notes
        if step.source == THE_WASTE or Board.of(self.rules, state).uncovers(step):
            notes.taken_down = ()
        elif step.source.zone == FOUNDATIONS and step.cards[0] not in notes.taken_down:
            notes.taken_down += step.cards
        del state.pile(step.source)[-len(step.cards) :]
        state.pile(step.target).extend(step.cards)
        _turn_up(state)

    def _draw(self, state: Round) -> None:
        deck, waste, notes = state.deck, state.pile(THE_WASTE), state.notes
        if deck:
            waste.extend(deck.pop() for _ in range(min(self.rules.draw, len(deck))))
            notes.deck = notes.deck[: len(deck)]
        else:
            deck.extend(reversed(waste))
            waste.clear()
            notes.deck = tuple(deck)
            notes.redeals += 1

    def scores(self, state: Round) -> tuple[int, ...]:
        return (sum(map(len, state.piles[FOUNDATIONS])),)

    def winners(self, state: Round) -> tuple[int, ...]:
        return (0,) if _won(state) else ()

    # At a table

    def parse(self, known: Round, seat: int, text: str) -> Move:
        return notation.read(*self._seen(known), text)

    def attempt(self, known: Round, seat: int | None, gesture: Gesture) -> Move | None:
        return notation.write(refusals.meant_by(*self._seen(known), gesture))

    def assist(self, known: Round, seat: int, eager: bool) -> Move | None:
        if _won(known):
            return None
        board, stock = self._seen(known)
        if advice.can_finish(board, stock):
            return notation.write(advice.finishing_step(board, stock), pause=FINISH_PAUSE)
        if eager and (step := advice.safe_step(board, stock, known.notes.taken_down)):
            return notation.write(step, pause=SAFE_PAUSE)
        return None

    def resume(self, state: Round, ask: Ask, untouched: bool) -> None:
        """Columns may be in any order: cards that are no run simply do not move together."""
        if untouched:
            return
        if len(state.deck) == len(DECK):
            raise Refused("No cards have been dealt", "deal the columns first")
        self.begin(state)
        notes, deck = state.notes, tuple(state.deck)
        notes.deck = deck if notes.deck[: len(deck)] == deck else ()
        notes.taken_down = ()

    def check(self, state: Round) -> None:
        notes = state.notes
        if notes.moves < 0 or notes.redeals < 0:
            raise ValueError("A count of moves or redeals is negative.")
        if notes.deck and list(notes.deck) != state.deck:
            raise ValueError("The deck is not in the order remembered.")
        _check_foundations(state)
        if any(0 < len(state.pile(at)) <= down for at, down in state.down.items()):
            raise ValueError("A column ends in a face-down card.")

    # Words

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        board, stock = self._seen(known)
        step = notation.step_of(move)
        return refusals.of_step(board, stock, step) if step else refusals.of_draw(stock)

    def prompt(self, known: Round, seat: int, names: Names) -> str:
        board, stock = self._seen(known)
        can_move = any(move.cards and not move.idle for move in self.moves(known, seat))
        return wording.prompt(stock, advice.advise(board, stock, known.notes.taken_down), can_move)

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> str:
        if (step := notation.step_of(move)) is None:
            return "draw" if known.deck else "turn the waste back"
        pile, card = known.pile(step.target), step.cards[0].name
        if step.target.zone == FOUNDATIONS:
            return f"send the {card} home"
        return f"move the {card} {f'onto the {pile[-1].name}' if pile else 'to a space'}"

    def status(self, known: Round, names: Names) -> Status:
        stuck = advice.advise(*self._seen(known), known.notes.taken_down) is None
        headline = wording.STUCK if stuck else "Your move."
        return Status(headline, count_of(known.notes.moves, "move"), stuck=stuck)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        (board, stock), (board_after, stock_after) = self._seen(before), self._seen(after)
        if step := notation.step_of(move):
            return Narration(f"{names[0]} {wording.narrate_step(board, step, board_after)}.")
        return Narration(f"{names[0]} {wording.narrate_draw(stock, stock_after)}.")

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        return [Revealed(None, words) for words in wording.revealed(*self._seen(known))]

    def outcome(self, state: Round, names: Names) -> Outcome:
        moves = count_of(state.notes.moves, "move")
        if _won(state):
            return Outcome(title="You won!", detail=f"Every card went home in {moves}.")
        cards = count_cards(self.scores(state)[0])
        return Outcome(title="No move is left.", detail=f"{cards} went home in {moves}.")

    def rules_page(self) -> Sequence[Passage]:
        return pages.rules_page(self.rules)

    # Rules of thumb

    def suggest(self, known: Round, seat: int) -> tuple[Move, str]:
        board, stock = self._seen(known)
        if best := advice.advise(board, stock, known.notes.taken_down):
            return notation.write(best.step), wording.hint(board, stock, best)
        return self.moves(known, seat)[0], f"{wording.STUCK} {wording.WAY_OUT}"

    def shortlist(self, known: Round, seat: int) -> Sequence[Move]:
        return [self.suggest(known, seat)[0]]

    def instruction(self, known: Round, seat: int, move: Move, names: Names) -> str:
        return wording.instruction(*self._seen(known), notation.step_of(move))

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> str:
        (board, stock), good, bad = self._seen(known), *map(notation.step_of, (better, worse))
        if better == worse:
            return ""
        if found := next(contrasts(board, stock, good, bad), ""):
            return found
        best = advice.advise(board, stock, known.notes.taken_down)
        planned = best and good and best.step == good and not (bad and bad.cards == good.cards)
        return f"{wording.reason(board, best)}." if best and planned else ""

    def clues(self, known: Round, seat: int) -> Clues:
        return {THE_DECK: [(card,) for card in known.notes.deck]}


def _rank(board: Board, move: Move) -> tuple[bool, int]:
    """For the same cards: a foundation, then a card to build on, then a space."""
    step = notation.step_of(move)
    if step is None:
        return move.idle, 3
    if step.target.zone == FOUNDATIONS:
        return move.idle, 0
    return move.idle, 1 if board.pile(step.target) else 2


def _won(state: Round) -> bool:
    return not any(pile for at, pile in state.every_pile() if at.zone != FOUNDATIONS)


def _turn_up(state: Round) -> None:
    for at, down in state.down.items():
        state.down[at] = min(down, max(0, len(state.pile(at)) - 1))


def _check_foundations(state: Round) -> None:
    """Each holds, in order, the lowest cards of one suit that are in play."""
    in_play = sorted((c for _, pile in state.every_pile() for c in pile), key=HEIGHT.__getitem__)
    for pile in filter(None, state.piles[FOUNDATIONS]):
        suit = [card for card in in_play if card.suit is pile[0].suit]
        for card, expected in zip_longest(pile, suit[: len(pile)]):
            if card != expected:
                raise Refused(
                    f"The {card.name} is out of place on a foundation",
                    "each holds one suit, in order from the ace",
                )
