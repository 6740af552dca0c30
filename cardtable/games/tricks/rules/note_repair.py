"""Fits the notes to cards that were played without the referee, asking only where it must."""

from collections import Counter

from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.moves import Answer, Question
from cardtable.engine.rules.zones import DECK
from cardtable.games.tricks.notes import TRICK, WON, Phase, Round, TricksNotes
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import FIXED_TRUMPS, Bidding, Trumps
from cardtable.games.tricks.rules import bid_phase, nil_swap, pass_phase, play
from cardtable.games.tricks.rules.note_checks import has_contract, is_held, was_delivered
from cardtable.refusal import Refusal, Refused
from cardtable.text import Message, count_cards

_UNEVEN = Refusal("The hands are uneven", "put the cards back where they were, or undo")
_PASSED = Message("Have the cards been passed?")
_BIDDING_OVER = Message("Is the bidding over?")
_PLAY_ON_OR_NOT = Message("Yes, play on"), Message("Not yet")
_ALONE = Message("Is the maker going alone?")
_ONE_DEFENDS = Message("Is somebody defending alone?")
_DEFENDER = Message("Who is defending alone?")
_MAKER = Message("Who chose trumps, or won the bidding?")
_TRUMPS = Message("What are trumps?")


def repair(options: TricksOptions, state: Round, ask: Asker) -> None:
    notes, seats = state.notes, range(len(state.hands))
    if not options.avoiding and _resume_bidding(options, state, ask):
        return
    _refuse_misfits(state)
    if not options.avoiding:
        _repair_contract(options, state, ask)
    delivered = tuple(each for each in notes.passes if was_delivered(options, state, each))
    may_pass = pass_phase.can_pass(options, state) and len(delivered) < len(seats)
    still_to_pass = may_pass and not ask.whether(_PASSED, *_PLAY_ON_OR_NOT)
    leader = _leader(options, state, ask)
    takers = play.takers(state)

    if not still_to_pass:
        notes.stage, notes.passes = Phase.PLAYING, delivered
    elif notes.stage is Phase.PASSING:
        notes.passes = tuple(each for each in notes.passes if is_held(options, state, each))
    else:
        notes.stage, notes.passes = Phase.PASSING, ()
    if not _last_trick_stands(options, state) or takers != sorted(notes.takers):
        notes.last_trick, notes.last_leader = (), 0
        notes.takers = tuple(takers)
    notes.leader, suit_of = leader, play.order(options, state).suit
    notes.voids = tuple(
        (seat, suit)
        for seat, suit in (() if play.is_unplayed(state) else notes.voids)
        if seat in seats and all(suit_of[card] is not suit for card in state.hands[seat])
    )


def _refuse_misfits(state: Round) -> None:
    players = play.width(state)
    if len(state.piles[TRICK][0]) > players:
        raise Refused("The trick has too many cards", "leave at most one from each player")
    if any(len(won) % players for won in state.piles[WON]):
        raise Refused(
            "A pile of tricks is not whole", "make each trick {cards}", cards=count_cards(players)
        )
    if not play.possible_leaders(state):
        raise Refused(_UNEVEN)


def _leader(options: TricksOptions, state: Round, ask: Asker) -> int:
    trick, seats = state.piles[TRICK][0], play.possible_leaders(state)
    if len(seats) == 1 or play.is_over(state):
        return seats[0]
    if play.is_unplayed(state):
        return play.first_leader(options, state)
    leader = _noted_leader(options, state)
    if leader is not None and leader in seats:
        return leader
    text = (
        Message("Who led {card:the}?", card=trick[0])
        if trick
        else Message("Who took the last trick?")
    )
    # Only a seat that has a trick can have taken the last one.
    return ask.seat(text, set(play.takers(state)) or seats)


def _noted_leader(options: TricksOptions, state: Round) -> int | None:
    """Whose lead it must be, judging by what has changed since the notes were made."""
    notes, trick = state.notes, state.piles[TRICK][0]
    before, now = Counter(notes.takers), Counter(play.takers(state))
    if not now:
        same_lead = not before and trick[0] in notes.history[bool(notes.turned) :]
        return notes.leader if same_lead else None
    if before - now or not _last_trick_stands(options, state):
        return None
    gainers = list(now - before) or [notes.leader]
    return gainers[0] if len(gainers) == 1 else None


def _last_trick_stands(options: TricksOptions, state: Round) -> bool:
    """Whether the last trick noted is still with its taker, so that this is the same deal."""
    notes = state.notes
    trick, seats = notes.last_trick, range(len(state.hands))
    if len(trick) != play.width(state) or notes.last_leader not in seats:
        return False
    place = trick.index(play.order(options, state).winning(trick))
    taker = play.turns(state, notes.last_leader)[place]
    return set(notes.last_trick) <= set(state.piles[WON][taker])


def _resume_bidding(options: TricksOptions, state: Round, ask: Asker) -> bool:
    """Go on with the bidding, or start it again. Return False if it is time to play instead."""
    notes, sizes = state.notes, list(map(len, state.hands))
    if not play.is_unplayed(state):
        if options.going_alone and not _is_settled(options, state) and ask.whether(_ALONE):
            notes.maker, notes.alone = ask.seat(_MAKER, range(len(state.hands))), True
            if options.defending_alone and ask.whether(_ONE_DEFENDS):
                notes.defender = ask.seat(_DEFENDER, range(1 - notes.maker % 2, 4, 2))
        return False
    if notes.stage in (Phase.DISCARDING, Phase.DEFENDING):
        sizes[state.dealer] -= bid_phase.must_discard(options, state)
    if notes.stage is Phase.SWAPPING and nil_swap.is_answering(state, notes.turn):
        sizes[notes.turn] -= nil_swap.count(options, state, notes.turn)
        sizes[(notes.turn + 2) % 4] += nil_swap.count(options, state, notes.turn)
    if len(set(sizes)) > 1:
        raise Refused(_UNEVEN)
    spoken = options.bidding is not Bidding.NONE or options.trumps is Trumps.CALLED
    # Cards that were dealt or passed by hand make what was said before them void.
    passed = all(was_delivered(options, state, each) for each in notes.passes)
    stands = notes.stage is not Phase.BLIND and (passed or notes.stage is Phase.PLAYING)
    if (
        stands
        and notes.history
        and has_contract(options, state)
        and _turned_is_there(options, state)
    ):
        if notes.stage is not Phase.PLAYING:
            return True
        if not spoken or ask.whether(_BIDDING_OVER, *_PLAY_ON_OR_NOT):
            return False
    state.notes = TricksNotes()
    if options.trumps is Trumps.LAST_CARD:
        state.notes.trump = ask.suit(_TRUMPS)
    bid_phase.open_bidding(options, state)
    state.notes.leader = play.first_leader(options, state)
    return True


def _repair_contract(options: TricksOptions, state: Round, ask: Asker) -> None:
    notes = state.notes
    if not _is_settled(options, state):
        notes.stage = Phase.PLAYING
        if options.trumps in (*FIXED_TRUMPS, Trumps.ROTATE, Trumps.NONE):
            notes.trump = bid_phase.settled_trump(options, state)
        else:
            notes.trump = notes.trump or ask.suit(_TRUMPS)
        if options.has_maker and notes.maker is None:
            notes.maker = ask.seat(_MAKER, range(len(state.hands)))
        if options.bidding is not Bidding.NONE:
            notes.bids = tuple(_bid(options, state, seat, ask) for seat in range(len(state.hands)))
    if not _turned_is_there(options, state):
        notes.turned = None
    if notes.discarded and notes.discarded not in state.deck:
        notes.discarded = None


def _is_settled(options: TricksOptions, state: Round) -> bool:
    trumps = state.notes.trump or options.trumps is Trumps.NONE
    return bool(trumps) and state.notes.stage is Phase.PLAYING and has_contract(options, state)


def _bid(options: TricksOptions, state: Round, seat: int, ask: Asker) -> int | None:
    notes, players = state.notes, len(state.hands)
    if len(notes.bids) == players and notes.bids[seat] is not None:
        return notes.bids[seat]
    if options.bidding is Bidding.AUCTION and seat != notes.maker:
        return None
    size = sum(play.tricks(state)) + max(map(len, state.hands))
    answers = tuple(Answer(str(n), str(n)) for n in range(min(size, options.lowest_bid), size + 1))
    if steps := (seat - state.dealer) % players:
        text = Message("What did the player {steps} to the dealer’s left bid?", steps=steps)
    else:
        text = Message("What did the dealer bid?")
    return int(ask.reply(Question(text, answers)))


def _turned_is_there(options: TricksOptions, state: Round) -> bool:
    turned, deck = state.notes.turned, state.piles.get(DECK, [[]])[0]
    if turned is None:
        return True
    if play.stays_in_deck(options, state):
        return turned in deck
    discarded = deck if options.trumps is Trumps.CALLED else []
    piles = state.hands[state.dealer], discarded, *state.piles[TRICK], *state.piles[WON]
    return any(turned in pile for pile in piles)
