"""Easy, Normal and the reasons, in a game of taking tricks."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names
from cardtable.engine.rules.moves import Move
from cardtable.engine.text import Text
from cardtable.games.tricks.advice.contract_reasons.call_reasons import CallReasons
from cardtable.games.tricks.advice.contract_reasons.card_contrasts import contrasts
from cardtable.games.tricks.advice.contract_reasons.follow_reasons import FollowReasons
from cardtable.games.tricks.advice.contract_reasons.lead_reasons import LeadReasons
from cardtable.games.tricks.advice.contracts import beginner, conventions, match_bids
from cardtable.games.tricks.advice.contracts.hand_value import HandValue
from cardtable.games.tricks.advice.contracts.outlook import Outlook
from cardtable.games.tricks.notes import CONTRACT_PHASES, Phase, Round
from cardtable.games.tricks.rules import TricksRules, bid_phase
from cardtable.games.tricks.rules.play import plays
from cardtable.text import Message, Words


class ContractAdvice(Advice[TricksRules]):
    """A reason is worked out from the move, so it serves for whichever the search chose."""

    def __init__(self, rules: TricksRules, text: Text[TricksRules]) -> None:
        super().__init__(rules, text)
        self.options, self.pack = rules.options, rules.pack.cards
        self.values = HandValue(self.options, self.pack, rules.players)

    def _outlook(self, known: Round, seat: int) -> Outlook:
        return Outlook(self.options, self.pack, known, seat)

    def suggest(self, known: Round, seat: int) -> tuple[Move, Any]:
        if known.notes.stage not in CONTRACT_PHASES:
            outlook = self._outlook(known, seat)
            return plays(seat)[conventions.cards(outlook, [outlook.usual])[0]], None
        move = self.values.choose(known, seat)
        if move.verb == bid_phase.BID:
            bid = match_bids.to_the_score(self.rules, self.values, known, seat, move.argument)
            move = bid_phase.bid(bid)
        return move, None

    def conventions_kept(self, known: Round, seat: int, moves: Sequence[Move]) -> Sequence[Move]:
        if known.notes.stage is Phase.BIDDING:
            return conventions.bids(self.values, known, seat, moves)
        if known.notes.stage in CONTRACT_PHASES:
            return moves
        cards = conventions.cards(self._outlook(known, seat), [move.cards[0] for move in moves])
        return [plays(seat)[card] for card in cards]

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        if known.notes.stage in CONTRACT_PHASES:
            return beginner.before_play(self.values, known, seat, moves, chance)
        return plays(seat)[beginner.card(self._outlook(known, seat), self.pack, chance)]

    def reason(self, known: Round, seat: int, move: Move, why: Any, names: Names) -> Words:
        if known.notes.stage in CONTRACT_PHASES:
            return CallReasons(self.values, known, seat, names).of(move)
        outlook = self._outlook(known, seat)
        if len(outlook.legal) == 1:
            return Message("It is the only card you may play.")
        reasons = (FollowReasons if outlook.trick else LeadReasons)(outlook, names)
        return next(reasons.of(move.cards[0]))

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        if known.notes.stage in CONTRACT_PHASES:
            facts = CallReasons(self.values, known, seat, names).between(better, worse)
        else:
            facts = contrasts(self._outlook(known, seat), better.cards[0], worse.cards[0], names)
        if fact := next(facts, ""):
            return fact
        good, bad = (self.reason(known, seat, move, None, names) for move in (better, worse))
        return good if good != bad else ""
