"""Why a move is good, and how a hand stands, in words for a beginner. Each figure is counted."""

from collections.abc import Iterator
from math import comb

from cardtable.cards import parse_cards
from cardtable.engine.rules.moves import Move
from cardtable.games.poker import grades
from cardtable.games.poker.names import ANY_AND_BETTER, alike, name_hand
from cardtable.games.poker.notes import Round, Verb, board
from cardtable.games.poker.ranking import Kind, kind_of, mask_of, ranks_in, strength
from cardtable.games.poker.reading import pairs_without
from cardtable.games.poker.rules import PokerRules
from cardtable.games.poker.styles import price
from cardtable.text import Message, Words, one_of, sentences

_ROYAL_FLUSH = strength(mask_of(parse_cards("AS KS QS JS 10S")))
SMALLER = Message("A smaller bet risks less, and weaker hands may still call it.")
LARGER = Message("A larger bet makes the others pay more to stay in.")
_STARTS = (
    Message("This is a poor start."),
    Message("This is a weak start."),
    Message("These cards could improve."),
    Message("This is a fair start."),
    Message("This is a strong start."),
    Message("This is one of the best starts."),
)


def for_betting(rules: PokerRules, known: Round, seat: int, move: Move, grade: int) -> Words:
    spot, standing = rules.spot(known, seat), _standing(rules, known, seat, grade)
    share = max(0.01, price(spot)) if spot.owed else 0
    if move.verb == Verb.CHECK and grade >= grades.GOOD and spot.most:
        why = Message("Checking keeps that a secret.")
    elif move.verb == Verb.CHECK:
        why = Message("It costs nothing to stay in.")
    elif move.verb == Verb.CALL and grade == grades.DRAWING:
        why = Message("It may pay well.")
    elif move.verb == Verb.CALL:
        why = Message("You need only win {share:.0%} of the time.", share=share)
    elif move.verb == Verb.FOLD and grade >= grades.FAIR and spot.raises:
        why = Message("But such betting often means a better hand.")
    elif move.verb == Verb.FOLD:
        why = Message("A call must win {share:.0%} of the time.", share=share)
    elif grade >= grades.FAIR:
        why = Message("Make worse hands pay to stay in.")
    elif grade == grades.DRAWING:
        why = Message("It is half a bluff: they may fold, or you may improve.")
    else:
        why = Message("It is a bluff: you hope that they fold.")
    return sentences(standing, why)


def _standing(rules: PokerRules, known: Round, seat: int, grade: int) -> Words:
    own, shared = mask_of(known.hands[seat]), mask_of(board(known))
    if grade == grades.DRAWING and (improving := _improving(rules, known, seat)):
        return improving
    if not known.notes.street:
        return _STARTS[grade]
    if rules.options.draws:
        return Message("You have {hand}.", hand=name_hand(strength(own)))
    return _against_the_rest(own, shared)


def _against_the_rest(own: int, shared: int) -> Words:
    value, share = strength(own | shared), _share_beaten(own, shared)
    hand = name_hand(value)
    if alike(value, strength(shared)):
        values = dict(hand=hand, share=share)
        return Message(
            "The board has {hand}, and you beat {share:.0%} of possible hands.", **values
        )
    return Message("With {hand} you beat {share:.0%} of possible hands.", hand=hand, share=share)


def _share_beaten(own: int, shared: int) -> float:
    """As the board stands, rounded down so that 100% means all."""
    value = strength(own | shared)
    beaten = sum(strength(pair | shared) < value for pair in pairs_without(own | shared))
    return 100 * beaten // comb(52 - (own | shared).bit_count(), 2) / 100


def _improving(rules: PokerRules, known: Round, seat: int) -> Words:
    own, shared = mask_of(known.hands[seat]), mask_of(board(known))
    if known.notes.street == rules.last_street or kind_of(strength(own | shared)) >= Kind.STRAIGHT:
        return ""
    if not rules.options.draws:
        return _outs(grades.outs(own, shared), own | shared)
    odd = grades.odd_one_out(own)
    return _outs(grades.outs(own ^ odd) & ~odd, own ^ odd) if odd else ""


def _outs(cards: int, kept: int) -> Words:
    kinds = sorted({kind_of(strength(kept | card)) for card in grades.each_card(cards)})
    hands = one_of(ANY_AND_BETTER[kind][0] for kind in kinds if kind < Kind.STRAIGHT_FLUSH)
    words = Message("{n} unseen cards would give you {hands}.", n=cards.bit_count(), hands=hands)
    return words if cards else ""


def for_drawing(known: Round, seat: int, move: Move) -> Words:
    own = mask_of(known.hands[seat])
    kept = own ^ mask_of(move.cards)
    if kept == own:
        made = kind_of(strength(own)) >= Kind.STRAIGHT
        hand = name_hand(strength(own))
        return Message("You already have {hand}.", hand=hand) if made else ""
    if kept.bit_count() == 4 and (outs := grades.outs(kept) & ~own):
        return _outs(outs, kept)
    if ranks_in(kept).bit_count() < kept.bit_count():
        return Message("Keep {hand}, and draw for more.", hand=name_hand(strength(kept)))
    if kept and kind_of(strength(own)) is Kind.HIGH_CARD and ranks_in(kept) > ranks_in(own ^ kept):
        return Message("Hope to pair a high card.")
    return ""


def facts(rules: PokerRules, known: Round, seat: int) -> Iterator[Words]:
    own, shared = mask_of(known.hands[seat]), mask_of(board(known))
    value = strength(own | shared)
    kind, hand = kind_of(value), name_hand(value)
    if shared:
        yield _against_the_rest(own, shared)
        values = (strength(pair | shared) for pair in pairs_without(own | shared))
        better = sorted({kind_of(each) for each in values if each > value})
    else:
        yield Message("You have {hand}.", hand=hand)
        better = [each for each in Kind if each >= kind and value < _ROYAL_FLUSH]
    hands = one_of(ANY_AND_BETTER[each][each is kind] for each in better)
    if not better:
        yield Message("Nothing beats it, as the cards stand.")
    elif shared:
        yield Message("With this board, somebody could beat you with {hands}.", hands=hands)
    else:
        yield Message("It would lose to {hands}.", hands=hands)
    yield _improving(rules, known, seat)
