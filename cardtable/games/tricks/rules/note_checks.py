"""Checks that the notes could go with the cards, since a save may be damaged."""

from cardtable.cards import DECK
from cardtable.engine.rules.rounds import OTHER_SEATS
from cardtable.games.tricks.notes import TRICK, Pass, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding, Trumps
from cardtable.games.tricks.rules import bid_phase, blind_phase, nil_swap, pass_phase, play
from cardtable.text import Message


def check(options: TricksOptions, state: Round) -> None:
    notes, players, trick = state.notes, len(state.hands), state.piles[TRICK][0]
    passers = [chosen.seat for chosen in notes.passes]
    seats = (
        *notes.passed,
        *notes.blind,
        *notes.looked,
        notes.maker or 0,
        notes.defender or 0,
        notes.leader,
        notes.last_leader,
        *notes.takers,
        *passers,
        *dict(notes.voids),
    )
    if not set(seats) <= set(range(players)) or len(set(passers)) < len(passers):
        raise ValueError(OTHER_SEATS)
    _check_contract(options, state)
    last = notes.last_trick
    if len(last) not in (0, play.width(state)) or not set(last) <= {*DECK, *options.cards}:
        raise ValueError(Message("The last trick is not one card from each player."))
    waiting = play.turns(state, notes.leader)[len(trick) :]
    if len(trick) > play.width(state) or (trick and not all(state.hands[seat] for seat in waiting)):
        raise ValueError(Message("The trick cannot be finished."))
    if notes.stage is Phase.PASSING:
        held = all(is_held(options, state, each) for each in notes.passes)
        if not (held and pass_phase.can_pass(options, state)):
            raise ValueError(Message("The cards cannot be passed as noted."))
    elif not all(was_delivered(options, state, each) for each in notes.passes):
        raise ValueError(Message("The cards were not passed as noted."))


def _check_contract(options: TricksOptions, state: Round) -> None:
    notes, phases = state.notes, {Phase.PLAYING, Phase.PASSING}
    if options.bidding is not Bidding.NONE:
        phases |= {Phase.BIDDING, Phase.THROWN_IN}
    if options.has_maker:
        calls = options.bidding is Bidding.NONE
        phases |= {Phase.CALLING, Phase.DISCARDING, Phase.THROWN_IN} if calls else {Phase.NAMING}
    if options.bids_blind and not any(state.hands) and len(state.deck) >= len(state.hands):
        phases.add(Phase.BLIND)
    if options.swaps:
        phases.add(Phase.SWAPPING)
    if options.defending_alone and notes.alone:
        phases.add(Phase.DEFENDING)
    if notes.stage not in phases or not has_contract(options, state):
        raise ValueError(Message("The bids or the trumps do not fit the game."))
    if not {notes.turned, notes.discarded} <= {None, *DECK, *options.cards}:
        raise ValueError(Message("The notes name a card that is not in the pack."))
    if notes.stage not in (Phase.PLAYING, Phase.PASSING) and not play.is_unplayed(state):
        raise ValueError(Message("No card can be played before the bidding is over."))
    speaking = notes.stage in (Phase.BIDDING, Phase.CALLING) and all(state.hands)
    has_bid = speaking and options.bidding is Bidding.EACH and notes.bids[notes.turn] is not None
    stuck = speaking and not bid_phase.moves(options, state, notes.turn)
    if has_bid or stuck or not _may_speak(options, state):
        raise ValueError(Message("The bidding cannot go on."))


def _may_speak(options: TricksOptions, state: Round) -> bool:
    """Whether the turn is with the right seat, in a phase that only some seats take part in."""
    notes = state.notes
    if notes.stage is Phase.BLIND:
        return notes.turn in (blind_phase.waiting(options, state) or [notes.turn])
    if notes.stage is Phase.SWAPPING:
        return notes.turn == nil_swap.next_to_pass(options, state)
    return notes.stage is not Phase.DEFENDING or _opposes_a_lone_maker(state, notes.turn)


def _opposes_a_lone_maker(state: Round, seat: int) -> bool:
    notes = state.notes
    return notes.alone and notes.maker is not None and (seat - notes.maker) % 2 == 1


def has_contract(options: TricksOptions, state: Round) -> bool:
    """Whether the notes hold everything that should be settled by their phase."""
    notes = state.notes
    if len(notes.bids) != len(state.hands) * (options.bidding is not Bidding.NONE):
        return False
    if notes.trump and options.trumps is Trumps.NONE:
        return False
    if notes.alone and not (options.going_alone and notes.maker is not None):
        return False
    if notes.defender is not None and not (
        options.defending_alone and _opposes_a_lone_maker(state, notes.defender)
    ):
        return False
    if not all(options.bids_blind and notes.bids[seat : seat + 1] == (0,) for seat in notes.blind):
        return False
    if notes.stage in (Phase.BLIND, Phase.BIDDING, Phase.THROWN_IN):
        return True
    if notes.stage is Phase.CALLING:
        return notes.turned is not None
    if options.bidding is Bidding.EACH and None in notes.bids:
        return False
    if not options.has_maker:
        return notes.maker is None
    if notes.maker is None or notes.maker not in range(len(state.hands)):
        return False
    named = options.trumps in (Trumps.CALLED, Trumps.HIGHEST_BIDDER) and notes.stage != Phase.NAMING
    has_bid = not notes.bids or notes.bids[notes.maker] is not None
    return has_bid and bool(notes.trump or not named)


def is_held(options: TricksOptions, state: Round, chosen: Pass) -> bool:
    """Whether these are three cards of the hand that chose them."""
    if not _goes_the_right_way(options, state, chosen):
        return False
    held = set(chosen.cards) & set(state.hands[chosen.seat])
    return len(held) == len(chosen.cards) == pass_phase.PASS_SIZE


def was_delivered(options: TricksOptions, state: Round, chosen: Pass) -> bool:
    """Whether each of these cards is with its receiver, or has been played."""
    others = (hand for seat, hand in enumerate(state.hands) if seat != chosen.receiver)
    elsewhere = any(card in hand for hand in others for card in chosen.cards)
    return _goes_the_right_way(options, state, chosen) and not elsewhere


def _goes_the_right_way(options: TricksOptions, state: Round, chosen: Pass) -> bool:
    seated = chosen.seat in range(len(state.hands))
    return seated and chosen.receiver == pass_phase.receiver(options, state, chosen.seat)
