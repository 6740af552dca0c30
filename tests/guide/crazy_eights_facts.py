"""What is so of a position of Crazy Eights. What a move does is found by making it."""

from collections import Counter

from cardtable.cards import Card
from cardtable.text import Message
from tests.guide.checker import count


def number(counted):
    return counted.values["count"]


def in_order(words):
    """The cards that some words name."""
    if isinstance(words, Card):
        return (words,)
    parts = words.values.values() if isinstance(words, Message) else words
    return tuple(card for part in parts for card in in_order(part))


# Cards


def powers(p, seat=None):
    counts = p.notes.counts
    return p.options.powers(counts[p.seat if seat is None else seat] if counts else 0)


def wild(p, card):
    return powers(p).role(card) == "wild"


def always_wild(p, rank):
    return all(wild(p, card) for card in p.pack if card.rank is rank)


def penalises(p, card):
    return powers(p).penalty(card) > 0


def answers_penalties(p, card):
    return powers(p).role(card) == "cancel" or (penalises(p, card) and "stack" in p.options.penalty)


def forbidden(p, card):
    return card in p.options.not_last.cards


def cost(p, *cards):
    assert p.options.scoring in ("values", "winner") and not p.options.countdown
    faces, chosen = {"A": 1, "J": 10, "Q": 10, "K": 10}, p.options.card_values.by_card
    usual = (50 if wild(p, card) else faces.get(card.rank) or int(card.rank) for card in cards)
    return sum(map(chosen.get, cards, usual))


def playable(p):
    return {move.cards[0] for move in p.legal if move.cards}


# Moves


def rest(p, move):
    return list((Counter(p.hand) - Counter(move.cards if move else ())).elements())


def plain(p, move=None):
    return [card for card in rest(p, move) if not wild(p, card)]


def made(p, move):
    state = p.state.copy()
    p.rules.apply(state, p.seat, move)
    return state


def after(move):
    """The suit in force."""
    return move.argument or move.cards[-1].suit


def follow(p, move):
    return count(plain(p, move), after(move))


def holds(p, move):
    return len(made(p, move).hands[p.seat])


def wins(p, move):
    return not holds(p, move) and p.rules.winners(made(p, move)) == (p.seat,)


def strands(p, move):
    return rest(p, move) and all(forbidden(p, card) for card in made(p, move).hands[p.seat])


def debt(p, move):
    return made(p, move).notes.owed


def debtor(p, move):
    return made(p, move).notes.turn if debt(p, move) else None


def unanswered(p, move):
    """The round once any skips have been accepted."""
    state = made(p, move)
    while state.notes.skips:
        p.rules.apply(state, state.notes.turn, p.rules.moves(state, state.notes.turn)[-1])
    return state


def next_up(p, move):
    return unanswered(p, move).notes.turn


def skipped(p, move):
    since = unanswered(p, move).notes.history[len(p.notes.history) :]
    return [entry.seat for entry in since if entry.kind == "skipped"]


def rivals(p):
    return [p.bad] if p.bad else [move for move in p.legal if move.cards and move != p.good]


def runs_out(p, state):
    """Whether the seat can empty its hand before anybody else moves."""
    if state.notes.turn != p.seat:
        return False
    for move in p.rules.moves(state, p.seat):
        p.rules.apply(then := state.copy(), p.seat, move)
        if len(move.cards) == len(state.hands[p.seat]) or (move.cards and runs_out(p, then)):
            return True
    return False


def hidden(p, kind):
    """How many cards of a suit, wilds aside, or of a rank the seat cannot see."""
    cards = [c for n, hand in enumerate(p.hands) if n != p.seat for c in hand] + p.state.deck
    return sum(card.rank is kind or (card.suit is kind and not wild(p, card)) for card in cards)


# The other players


def beside(p):
    return (p.seat + p.notes.direction) % len(p.hands)


def one_left(p, who):
    return who != p.seat and len(p.hands[who]) == 1


def nearly_out(p, who, cards):
    last_hand = not p.notes.counts or p.notes.counts[who] == 1
    return who != p.seat and len(p.hands[who]) == cards <= 2 and last_hand


def given(p, who):
    mine = (each for each in p.notes.glimpses if (each.seat, each.holder) == (p.seat, who))
    cards = tuple(card for each in mine for card in each.cards)
    assert Counter(cards) <= Counter(p.hands[who])
    return cards


def failed(p, who, suit, kind="drew", times=1):
    kinds = [e.kind for e in p.notes.history if e.seat == who and e.in_force is suit]
    forced = p.options.must_play and p.options.wild_on_wild and not p.options.not_last
    few = not forced or count([c for c in p.hands[who] if c.rank != "JOKER"], suit) <= 3
    return who != p.seat and kinds.count(kind) >= times and few


def short_of(p, suit, seats):
    return any(failed(p, seat, suit) or failed(p, seat, suit, "passed") for seat in seats)


def named(p, who, suit):
    return [e.suit for e in p.notes.history if e.seat == who and e.card][-1:] == [suit]
