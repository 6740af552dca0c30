"""Valuing the moves of one decision, on guess after guess at the other hands."""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from random import Random

from cardtable.cards import Suit
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice import TricksAdvice
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.contracts.tactics import ContractTactics
from cardtable.games.tricks.bot import endings, guesses, hunches, worth
from cardtable.games.tricks.bot.deals import Deals
from cardtable.games.tricks.bot.evidence import Evidence
from cardtable.games.tricks.bot.steps import Steps, Tactics
from cardtable.games.tricks.notes import CONTRACT_PHASES, Phase, Round
from cardtable.games.tricks.options.choices import FirstLead
from cardtable.games.tricks.rules import TricksRules, pass_phase, play
from cardtable.games.tricks.rules.card_order import each_card
from cardtable.games.tricks.rules.contract import Contract

# An ending is worked out exactly if that takes no more lines of play.
_LINES = 20_000
# At full effort a hunch weighs this much beside the playouts, and more where they are fewer.
_HUNCH = 0.5


class Appraisal:
    def __init__(
        self, advice: TricksAdvice, known: Round, seat: int, chance: Random, effort: float
    ) -> None:
        self.rules: TricksRules = advice.rules
        self.advice, self.options, self.pack = advice, advice.options, advice.pack
        self.known, self.seat, self.chance, self.effort = known, seat, chance, effort
        self.order = play.order(self.options, known)
        self.odds = worth.match_odds(self.rules, known, seat)
        self.deals = Deals(self.options, self.pack, known, seat)
        self.evidence = Evidence(self.options, self.rules.players)

    def _guesses(self) -> guesses.Guesses:
        return guesses.with_slips(self.deals, self.evidence, self.seat, self.chance, self.effort)

    def _table(self, state: Round) -> tuple[BitState, Tactics, worth.Worth]:
        """For a round that is in play: how it stands, how it will be played, and how valued."""
        options, bits = self.options, BitState.of(self.options, self.pack, state)
        if options.avoiding:
            return bits, self.advice.hearts.tactics, self.odds.worth
        contract = Contract.of(options, state)
        tactics = ContractTactics(contract, play.order(options, state), play.sitting_out(state))
        return bits, tactics, worth.of_tricks(contract, self.odds)

    def of_cards(self) -> Appraise:
        known, seat, evidence, bit = self.known, self.seat, self.evidence, self.order.bit
        (bits, tactics, value), steps = self._table(known), Steps(self.options, known)
        if evidence.read_play(steps, tactics, bits, seat):
            evidence.read_bidding(self.advice.values, known, seat)
        later = play.width(known) - len(bits.trick) - 1
        # An arranged round may end, by its shortest hand, before this seat's cards do.
        even = play.size(known) - sum(bits.tricks) == len(known.hands[seat])
        lines = int(_LINES * self.effort) if even else 0
        if cases := endings.cases(self.deals, evidence, seat, later, lines):
            ending = endings.Ending(steps, tactics, evidence, seat, value)
            exactly = cache(lambda card: ending.value(bits, cases, card))
            return lambda moves: [exactly(bit[move.cards[0]]) for move in moves]
        guessed, play_out = self._guesses(), tactics.play_out

        def appraise(moves: Sequence[Move]) -> list[float]:
            deal, slips = next(guessed)
            hands = deal[:-1]
            return [value(play_out(bits, hands, bit[move.cards[0]], slips)) for move in moves]

        legal = steps.legal(bits, bits.hands[seat])
        if even and legal.bit_count() > 1 and hunches.suit_the_game(self.options):
            usual, _ = tactics.choose(bits, legal)
            return self._with_hunches(appraise, usual, hunches.gains(steps, bits, usual))
        return appraise

    def _with_hunches(self, appraise: Appraise, usual: int, gains: dict[int, float]) -> Appraise:
        """A card's lead over the `usual` one is part what the playout found, and part hunch."""
        bit, trust = self.order.bit, _HUNCH / (_HUNCH + sqrt(self.effort))
        yardstick = play.plays(self.seat)[self.order.card[usual]]

        def mixed(moves: Sequence[Move]) -> list[float]:
            tried = moves if yardstick in moves else [*moves, yardstick]
            found = appraise(tried)
            level = found[tried.index(yardstick)]
            return [
                each + trust * (level + gains[bit[move.cards[0]]] - each)
                for move, each in zip(moves, found, strict=False)
            ]

        return mixed

    def of_passes(self) -> Appraise:
        """The others are taken to pass as Normal would."""
        options, known, seat, order = self.options, self.known, self.seat, self.order
        tactics, guessed, seats = (
            self.advice.hearts.tactics,
            self._guesses(),
            range(len(known.hands)),
        )
        receivers = [pass_phase.receiver(options, known, each) for each in seats]
        starts = [BitState.of(options, self.pack, known) for _ in seats]
        for leader, bits in enumerate(starts):
            bits.leader = leader
        after_dealer = options.first_lead is not FirstLead.DEALER
        clubs = order.lane[Suit.CLUBS] if options.first_lead is FirstLead.LOWEST_CLUB else 0

        def outcome(hands: list[int], passed: int, slips: int) -> float:
            hands[seat] ^= passed
            hands[receivers[seat]] |= passed
            opener = next(each_card(sum(hands) & clubs), 0)
            holders = (each for each in seats if hands[each] & opener)
            leader = next(holders, (known.dealer + after_dealer) % len(hands))
            return self.odds.worth(
                tactics.play_out(starts[leader], hands, opener, slips & ~hands[seat])
            )

        def appraise(moves: Sequence[Move]) -> list[float]:
            deal, slips = next(guessed)
            hands = deal[:-1]
            for other in seats:
                if other != seat:
                    passed = sum(tactics.worst_first(deal[other]))
                    hands[other] ^= passed
                    hands[receivers[other]] |= passed
            return [outcome(hands[:], order.mask(move.cards), slips) for move in moves]

        return appraise

    def of_calls(self) -> Appraise:
        """The real rules finish the bidding, and then the tricks are played on bits."""
        rules, values, card = self.rules, self.advice.values, self.order.card
        self.evidence.read_bidding(values, self.known, self.seat)
        guessed, blind = self._guesses(), self.known.notes.stage is Phase.BLIND
        tables: dict[object, tuple[BitState, Tactics, worth.Worth]] = {}

        def outcome(state: Round, move: Move, slips: int) -> float:
            notes = state.notes
            rules.apply(state, self.seat, move)
            while notes.stage in CONTRACT_PHASES:
                if blind and (dealing := rules.automatic(state)):
                    rules.apply(state, None, dealing)
                else:
                    rules.apply(state, notes.turn, values.choose(state, notes.turn))
            if notes.stage is Phase.THROWN_IN:
                return self.odds.worth(rules.scores(state))
            lone = notes.alone, notes.defender
            contract = notes.bids, notes.blind, notes.trump, notes.maker, lone, len(notes.passed)
            if contract not in tables:
                tables[contract] = self._table(state)
            (bits, tactics, value), order = tables[contract], play.order(self.options, state)
            if order is not self.order:
                slips = order.mask(map(card.__getitem__, each_card(slips)))
            return value(tactics.play_out(bits, list(map(order.mask, state.hands)), 0, slips))

        def appraise(moves: Sequence[Move]) -> list[float]:
            deal, slips = next(guessed)
            state = self.deals.as_round(deal)
            if blind:
                self.chance.shuffle(state.deck)
            return [outcome(state.copy(), move, slips) for move in moves]

        return appraise
