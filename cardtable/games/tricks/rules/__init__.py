"""A round of a trick game: any passing, bidding or calling, and then the tricks."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.moves import CardGesture, Move
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.tricks.notes import CONTRACT_PHASES, TRICK, WON, Phase, Round, TricksNotes
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding, Missed, Moon, Scoring, Trumps
from cardtable.games.tricks.rules import (
    bid_phase,
    blind_phase,
    claims,
    nil_swap,
    note_checks,
    note_repair,
    pass_phase,
    play,
    setup,
)
from cardtable.games.tricks.rules.contract import Contract
from cardtable.games.tricks.rules.pass_phase import EXCHANGE
from cardtable.games.tricks.rules.play import PLAY, SWEEP, plays
from cardtable.refusal import Refusal, Refused
from cardtable.text import Message

_BY_ITSELF = {
    SWEEP: play.sweep,
    EXCHANGE: pass_phase.exchange,
    blind_phase.DEAL: bid_phase.deal_after_blind_bids,
}


class TricksRules(Rules[TricksOptions, TricksNotes]):
    title = Message("Tricks")
    usual_players = 4
    options_type = TricksOptions
    notes_type = TricksNotes
    facts: tuple[str, ...] = ("stage", "trump", "turned", "bids", "passed", "maker", "alone")
    tempo = 0.6

    def __init__(self, players: int, options: TricksOptions) -> None:
        super().__init__(players, options)
        self.pack, self.zones = setup.pack(options, players), setup.zones(options, players)
        self.goal = setup.goal(options, players)
        self.teams = setup.sides(options, players) if options.partners else ()
        self.facts += ("blind",) * options.bids_blind + ("defender",) * options.defending_alone

    # Starting a round

    def deal(self, state: Round, cards: list[Card]) -> None:
        options = self.options
        if rest := cards if options.bids_blind else setup.deal_hands(options, state, cards):
            state.deck.extend(rest)
        if options.trumps is Trumps.LAST_CARD:
            state.notes.turned = cards[-len(rest) - 1]

    def begin(self, state: Round) -> None:
        """An arranged round may already have cards in the trick, or tricks taken."""
        options, notes, leaders = self.options, state.notes, play.possible_leaders(state)
        notes.stage = Phase.PASSING if pass_phase.can_pass(options, state) else Phase.PLAYING
        if not options.avoiding:
            bid_phase.begin(options, state)
        notes.leader = leaders[0] if len(leaders) == 1 else play.first_leader(options, state)
        notes.takers = tuple(play.takers(state))
        self.check(state)

    def give_turn(self, state: Round, seat: int) -> None:
        """In play this changes the leader, unless the cards show who that must be."""
        notes, played = state.notes, len(state.piles[TRICK][0])
        held = [card for hand in state.hands for card in hand]
        if notes.stage is not Phase.PLAYING:
            notes.turn = seat
        elif not play.opening_card(self.options, state, held):
            leader = play.turns(state, seat)[-played]
            if leader in (play.possible_leaders(state) or [leader]):
                notes.leader = leader

    # Playing a round

    def over(self, state: Round) -> bool:
        return play.is_over(state)

    def blocked(self, state: Round) -> bool:
        return state.notes.stage is Phase.THROWN_IN

    def automatic(self, state: Round) -> Move | None:
        if state.notes.stage is Phase.PASSING:
            return None if pass_phase.choosing(state) else EXCHANGE
        if len(state.piles[TRICK][0]) == play.width(state):
            return SWEEP
        if self.options.bids_blind and state.notes.stage is Phase.BLIND:
            return None if blind_phase.waiting(self.options, state) else blind_phase.DEAL
        return None

    def actors(self, state: Round) -> tuple[int, ...]:
        if state.notes.stage is Phase.PASSING:
            return pass_phase.choosing(state)
        if state.notes.stage in CONTRACT_PHASES:
            return (state.notes.turn,)
        played = len(state.piles[TRICK][0])
        return play.turns(state, state.notes.leader)[played : played + 1]

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.stage is Phase.PASSING:
            return [pass_phase.choice(self.options, known, seat)]
        if known.notes.stage in CONTRACT_PHASES:
            return bid_phase.moves(self.options, known, seat)
        order = play.order(self.options, known)
        cards = sorted(play.playable(self.options, known, seat), key=order.in_hand)
        return [plays(seat)[card] for card in cards]

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        if seat is None:
            _BY_ITSELF[move](self.options, state)
        elif move.verb == PLAY:
            play.play(self.options, state, seat, move.cards[0])
        elif state.notes.stage in CONTRACT_PHASES:
            bid_phase.apply(self.options, state, seat, move)
            return
        else:
            # A pass adds nothing to the history, which would make the other seats' offers stale.
            pass_phase.choose(self.options, state, seat, move.cards)
            return
        state.notes.history += (str(move),)

    def conceal(self, notes: TricksNotes, seat: int | None) -> TricksNotes:
        passes = tuple(chosen.seen_by(seat, notes.stage) for chosen in notes.passes)
        # Only the dealer knows the discard. `turn` stays with the dealer once it has been made.
        discarded = notes.discarded if seat == notes.turn else None
        return replace(notes, passes=passes, discarded=discarded)

    # Scoring

    def scores(self, state: Round) -> tuple[int, ...]:
        options = self.options
        if not options.avoiding:
            return self._contract_scores(state)
        points = list(map(options.points_in, state.piles[WON]))
        if (seat := self.moon_shooter(state)) is not None:
            points[seat] -= 2 * options.all_points
            if options.moon is Moon.ADD:
                return tuple(each + options.all_points for each in points)
        return tuple(points)

    def moon_shooter(self, state: Round) -> int | None:
        """Who shot the moon, once the round is over."""
        if self.options.moon is Moon.OFF or not self.over(state):
            return None
        piles = enumerate(state.piles[WON])
        return next((seat for seat, won in piles if self.options.penalties.issubset(won)), None)

    def _contract_scores(self, state: Round) -> tuple[int, ...]:
        """Until the round is over, these are only the points that are already certain."""
        options = self.options
        contract, tricks = Contract.of(options, state), play.tricks(state)
        if options.scoring is Scoring.TRICKS or (self.over(state) and any(tricks)):
            return contract.scores(tricks)
        kept = options.scoring is Scoring.EXACT and options.missed is Missed.KEEP_TRICKS
        each = min(options.trick_points, options.bid_points) * kept
        sides = map(self.side_of, range(self.players))
        return tuple(each * contract.counted(side, tricks) for side in sides)

    # Reading a move

    def notation(self, known: Round, seat: int) -> Notation:
        options = self.options
        patterns: dict[str, Callable[..., Move]] = {"CARD": lambda card: self.play(seat, (card,))}
        if options.avoiding:
            # A bare "pass" is read as a pass of no cards, so that its refusal says what to do.
            patterns["pass CARDS"] = patterns["pass"] = lambda cards=(): pass_phase.choice(
                options, known, seat
            ).of(cards)
        elif options.has_maker or options.bidding is not Bidding.NONE:
            patterns["pass"] = lambda: bid_phase.decline(known.notes.stage)
        if options.bidding is not Bidding.NONE:
            patterns["bid NUMBER"] = bid_phase.bid
            patterns["bid nil"] = lambda: bid_phase.bid(0)  # verbatim
        if options.trumps in (Trumps.CALLED, Trumps.HIGHEST_BIDDER):
            patterns["trump SUIT"] = bid_phase.call
            patterns["trump SUIT alone"] = lambda suit: bid_phase.call(suit, True)
        if options.trumps is Trumps.CALLED:
            patterns["discard CARD"] = lambda card: bid_phase.discard(seat, card)
        if options.bids_blind:
            patterns[blind_phase.BLIND] = lambda: blind_phase.BLIND
            patterns[blind_phase.LOOK] = lambda: blind_phase.LOOK
        if options.swaps:
            patterns["pass CARDS"] = lambda cards: nil_swap.choice(options, known, seat).of(cards)
        if options.defending_alone:
            patterns[bid_phase.DEFEND_ALONE] = lambda: bid_phase.DEFEND_ALONE
        return patterns

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        zone, owner = gesture.source
        if zone != HANDS or seat not in (owner, None) or not gesture.cards:
            return None
        if known.notes.stage is Phase.PASSING:
            raise Refused(self._why_no_pass(known, owner, gesture))
        if known.notes.stage is Phase.SWAPPING:
            swap = nil_swap.choice(self.options, known, owner)
            if gesture.target in (swap.target, None) and not gesture.felt:
                return swap.of(gesture.cards)
            return plays(owner).get(gesture.cards[0])
        if known.notes.stage is Phase.DISCARDING and seat is not None and len(gesture.cards) > 1:
            raise Refused("The dealer discards one card", "put just one in the middle of the table")
        if gesture.felt or gesture.target not in (At(TRICK), None):
            raise Refused("Cards are played to the trick", "put one in the middle of the table")
        if len(gesture.cards) > 1:
            raise Refused("A trick takes one card from each player", "play just one")
        return plays(owner).get(gesture.cards[0])

    def _why_no_pass(self, known: Round, seat: int, gesture: CardGesture) -> Refusal:
        way = pass_phase.direction(self.options, known)
        if seat not in pass_phase.choosing(known):
            return Refusal("Your three cards are chosen", "wait for the others to choose theirs")
        if gesture.target and gesture.target.zone == TRICK:
            return pass_phase.PASS_FIRST
        if way and len(gesture.cards) == pass_phase.PASS_SIZE:
            return Refusal("Cards go {way} this round", pass_phase.HOW_TO_PASS, way=way.phrase)
        return pass_phase.NOT_THREE

    # At a table

    def settled(self, known: Round, seat: int) -> bool:
        return claims.settled(self.options, known, seat, self.pack.cards)

    def resume(self, state: Round, ask: Asker) -> None:
        note_repair.repair(self.options, state, ask)

    def check(self, state: Round) -> None:
        note_checks.check(self.options, state)
