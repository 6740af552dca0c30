"""The table for finding the better move. Play never goes on at it, and it is never saved."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.record import Record
from cardtable.engine.review.better_move import TASK, BetterMove, Reply
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Move, Question
from cardtable.engine.rules.state import UNSEEN
from cardtable.portraits import Portrait
from cardtable.referee import presentation
from cardtable.referee.guidance import Call, Guidance, Offer, Request
from cardtable.referee.match import round_start
from cardtable.referee.match.scoreboard import in_its_match, sheet_in_its_match
from cardtable.referee.on_table import hand_order
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.on_table.zone_piles import set_out
from cardtable.referee.referee import PRACTICE, Referee
from cardtable.refusal import Refusal
from cardtable.session import starts
from cardtable.session.practice import Practice
from cardtable.session.session import TableOptions
from cardtable.session.snapshot import Command, Snapshot, Step, step_from
from cardtable.table.model.piles import Sorting
from cardtable.table.model.seats import Guest, Player, with_characters
from cardtable.text import Message, Words

SHOW_ME = Offer("/show-me", Message("Show me"), idle=True)
ONWARD = Call("/onward")
_ONE_MOVE = Refusal("This is a puzzle of one move.")


class PuzzleTable(Practice):
    """The hidden cards are guesses, and none is ever shown. `onward` labels the way on.

    The hand may be given as a review has `shown` it, with its `sorting`.
    """

    def __init__(
        self,
        asked: BetterMove,
        referee: Referee,
        title: str,
        onward: Words,
        portraits: Mapping[int, Portrait],
        shown: Sequence[Card] = (),
        sorting: Sorting | None = None,
    ) -> None:
        snapshot = _set_out(asked, referee, portraits)
        if shown:
            hand = snapshot.table.pile(snapshot.referee.seats[asked.view.seat])
            cards = hand_order.for_the_game(hand)
            hand = hand_order.lying_as(hand, cards, shown, sorting or hand.sorting)
            snapshot = Snapshot(snapshot.table.with_pile(hand), snapshot.referee, True)
        super().__init__(snapshot, [asked.played], TableOptions(undo=False))
        self.name, self.asked, self.onward = title, asked, Offer(ONWARD.word, onward)
        self.seat = self.snapshot.referee.seats[asked.view.seat]
        self.stage: Words = Message("puzzle")
        # What was said when the move was found or shown.
        self.ending: Reply | None = None
        self._solution: Command | None = None

    @property
    def forgives_a_slip(self) -> bool:
        """A wrong try gets another go."""
        return True

    def move_meant(self, command: Command, answers: Sequence[str]) -> Move | None:
        """The try that a command makes, if it is one."""
        step = step_from(self.snapshot, command, self.seat, answers)
        made = step.move if isinstance(step, Step) and not self.ending else None
        game, view = self.asked.game, self.asked.view
        if made and (game.rules.chips or self.asked.ranges):
            return game.legal(view.state(), view.seat, made)  # Not every way is listed.
        return next((move for move in view.legal_moves if move == made), None)

    def pointing_at(self, move: Move) -> Offer:
        assert self.round, "a puzzle is refereed"
        return presentation.pointing_at(self.round, self.seat, move)

    def end(self, reply: Reply) -> None:
        self.ending = reply
        self.record(reply.title)

    def make(self, move: Move) -> Step | None:
        """Make the move that was found, unless that would show a guess or end the round."""
        now, call = self.round, Call(str(move))
        assert now, "a puzzle is refereed"
        rules, after = now.game.rules, now.state.copy()
        rules.apply(after, self.asked.view.seat, move)
        known = now.known_to(self.seat), rounds.known_to(rules, after, self.asked.view.seat)
        was, then = ({c for _, pile in each.every_pile() for c in pile} for each in known)
        blind = move.source is not None and not move.cards
        hidden = (sum(pile.count(UNSEEN) for _, pile in each.every_pile()) for each in known)
        if blind or then - was or next(hidden) > next(hidden) or rules.over(after):
            return None
        self._solution = call
        step = self.act(call, self.seat)
        self._solution = None
        return step if isinstance(step, Step) else None

    def _step(
        self, now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
    ) -> Step | Question | Refusal:
        """A hand may be sorted, and an illegal try gets the game's own refusal."""
        if not isinstance(command, Request) or getattr(command, "sets_up", False):
            return _ONE_MOVE
        step = super()._step(now, command, seat, answers)
        tidied = isinstance(step, Step) and step.snapshot.referee is now.referee
        if tidied or command is self._solution or not (self.ending or isinstance(step, Step)):
            return step
        return _ONE_MOVE

    def guidance(self, seat: int | None) -> Guidance | None:
        guidance = super().guidance(seat)
        assert guidance and self.round, "a puzzle is refereed"
        guidance = replace(
            guidance,
            stage=self.stage,
            headline=TASK,
            prompt=self.asked.played,
            asides=(SHOW_ME,),
            deals=(),
            calls={},
            story="",
            lesson=True,
            timed=False,
            has_hints=guidance.has_hints and self.uses_hands,
            stuck=False,
            scoreboard=in_its_match(self.round, guidance.scoreboard),
            sheet=sheet_in_its_match(self.round, guidance.sheet),
        )
        if self.ending is None:
            return guidance
        title, words = self.ending.title, self.ending.words
        return replace(guidance, headline=title, prompt=words, offers=(), asides=(self.onward,))


def _set_out(asked: BetterMove, referee: Referee, portraits: Mapping[int, Portrait]) -> Snapshot:
    game, view = asked.game, asked.view
    guests = [
        Guest(name, Player.PERSON if seat == view.seat else Player.NORMAL)
        for seat, name in enumerate(asked.names)
    ]
    for seat, portrait in portraits.items():
        guests[seat] = guests[seat].looking_like(portrait)
    table = starts.free_play(with_characters(guests), referee).snapshot.table
    place = Record({}, view.dealer, view.number, view.totals, previous=view.previous)
    seats = tuple(seat.id for seat in table.seats)
    single = Referee(referee.game, referee.options, seats, record=place, single=PRACTICE)
    state = game.bot.guesser(view.state(), view.seat, Random(0))()
    ruling = round_start.dealt(TableRound(single, set_out(game, table)), state, "", place)
    return Snapshot(ruling.change.table, ruling.referee, True)
