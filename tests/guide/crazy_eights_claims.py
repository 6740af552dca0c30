from cardtable.games.crazy_eights.rules import plays
from tests.guide.checker import count
from tests.guide.crazy_eights_facts import (
    after,
    always_wild,
    answers_penalties,
    beside,
    cost,
    debt,
    debtor,
    failed,
    follow,
    forbidden,
    given,
    hidden,
    holds,
    in_order,
    made,
    named,
    nearly_out,
    next_up,
    number,
    one_left,
    penalises,
    plain,
    playable,
    powers,
    rest,
    rivals,
    runs_out,
    short_of,
    skipped,
    strands,
    unanswered,
    wild,
    wins,
)

CLAIMS = {
    # Hints
    "play {cards}": lambda p, cards: p.good == " ".join(in_order(cards)),
    "play {cards} and name {suit}": lambda p, cards, suit: (
        p.good == f"{' '.join(in_order(cards))}={suit}"
    ),
    "play {cards} and swap hands with {who}": lambda p, cards, who: (
        p.good == f"{' '.join(in_order(cards))}={who}"
    ),
    "draw a card": lambda p: p.good == "draw" and not p.notes.owed,
    "draw {count}": lambda p, count: p.good == "draw" and p.notes.owed == count,
    "pass": lambda p: p.good == "pass",
    "Nothing in your hand can be played.": lambda p: not playable(p),
    "Nothing in your hand can be played, and you cannot draw.": lambda p: p.legal == ["pass"],
    "The penalty must be paid.": lambda p: p.notes.owed and p.legal == ["draw"],
    "You have no {rank} to pass the penalty on.": lambda p, rank: (
        p.notes.owed and {c.rank for c in powers(p).penalties} == {rank} and not count(p.hand, rank)
    ),
    "It is your last card, so you go out.": lambda p: p.hand == [p.card] and wins(p, p.good),
    "It is the only card you can play.": lambda p: (
        {m.cards for m in p.legal if m.cards} == {(p.card,)}
    ),
    "It passes the penalty on: {who} must draw {cards} instead of you.": lambda p, who, cards: (
        p.notes.owed and number(cards) == debt(p, p.good) and who == debtor(p, p.good)
    ),
    "{Who:is} about to go out.": lambda p, who: nearly_out(p, who, 1),
    "{Who:is} about to go out and win the match.": lambda p, who: (
        nearly_out(p, who, 1) and p.state.totals[who] + 1 == p.options.match_target
    ),
    "{Who:has} only {cards} left.": lambda p, who, cards: nearly_out(p, who, number(cards)),
    "This makes {who} miss a turn.": lambda p, who: who in skipped(p, p.good),
    "This makes {who} draw {cards}.": lambda p, who, cards: (
        who == debtor(p, p.good) and number(cards) == debt(p, p.good)
    ),
    "This turns play the other way.": lambda p: (
        made(p, p.good).notes.direction != p.notes.direction and beside(p) != next_up(p, p.good)
    ),
    "This way, someone else plays next.": lambda p: (
        next_up(p, p.good) not in (p.seat, next_up(p, p.bad) if p.bad else None)
    ),
    "You have {suit:a} to play next.": lambda p, suit, count: (
        suit is after(p.good) and follow(p, p.good) == count > 0
    ),
    "Stay in {suit}: you have another to play next turn.": lambda p, suit: (
        p.notes.suit is suit is after(p.good) and follow(p, p.good)
    ),
    "Change to {suit}: you have another to play next turn.": lambda p, suit: (
        p.notes.suit is not suit is after(p.good) and follow(p, p.good)
    ),
    "This saves {rank:a} for when you are stuck: it goes on anything.": (
        lambda p, rank: (
            always_wild(p, rank) and p.options.wild_on_wild and count(rest(p, p.good), rank)
        )
    ),
    "This saves {card:the}, which is wild, for when you are stuck.": lambda p, card: (
        wild(p, card) and card in rest(p, p.good)
    ),
    "All that you have left is wild, so any suit will do for you.": lambda p: (
        "=" in p.good and not plain(p, p.good)
    ),
    "{Card:the} lets you choose the suit.": lambda p, card: (
        card == p.good.cards[-1] and "=" in p.good
    ),
    "Left in your hand, {card:the} would count {points} against you.": lambda p, card, points: (
        card in p.good.cards and cost(p, card) == number(points)
    ),
    "It is your only {suit:singular}, so play it while it fits.": lambda p, suit: (
        p.card.suit is suit and count(p.hand, suit) == 1
    ),
    "Play {card:the} while it fits: it may not fit later.": lambda p, card: (
        card == p.card and not wild(p, card)
    ),
    "This saves your {rank:plural}: later, one can go on another to change suit.": (
        lambda p, rank: count(plain(p, p.good), rank) > 1
    ),
    "You have seen more {suit} than {other}, so {suit} are harder to follow.": (
        lambda p, suit, other: suit is after(p.good) and hidden(p, suit) < hidden(p, other)
    ),
    "{Card:the} is harder to follow than {other:the}: you have seen more {rank:plural}.": (
        lambda p, card, other, rank: (
            card == p.good.cards[-1]
            and card.rank is rank
            and hidden(p, rank) < hidden(p, other.rank)
        )
    ),
    "{Who} chose {suit}, so keep away from them.": lambda p, who, suit: (
        named(p, who, suit) and after(p.good) is not suit
    ),
    "Keep {card:the} to answer a penalty.": lambda p, card: (
        card in made(p, p.good).hands[p.seat] and answers_penalties(p, card)
    ),
    "Keep {card:the} until somebody is about to go out.": lambda p, card: (
        card in made(p, p.good).hands[p.seat] and penalises(p, card)
    ),
    "{Who} drew when {suit} were wanted, so probably has none.": lambda p, who, suit: (
        failed(p, who, suit) and after(p.good) is suit
    ),
    "{Who} drew when {suit} were wanted, so probably has few.": lambda p, who, suit: (
        failed(p, who, suit) and after(p.good) is suit
    ),
    "{Who} passed when {suit} were wanted, so probably has none.": lambda p, who, suit: (
        failed(p, who, suit, "passed") and after(p.good) is suit
    ),
    # What has been revealed
    "{Who} passed when {suit} were wanted.": lambda p, who, suit: failed(p, who, suit, "passed"),
    "{Who} drew when {suit} were wanted.": lambda p, who, suit, count: failed(
        p, who, suit, times=count
    ),
    "So {who} may be short of {suit}.": lambda p, who, suit: short_of(p, suit, [who]),
    "So {who} can hold no {suit}.": lambda p, who, suit: (
        short_of(p, suit, [who]) and not count(p.hands[who], suit)
    ),
    "So {who} can hold at most {count} {suit:singular}.": lambda p, who, suit, count: (
        short_of(p, suit, [who]) and sum(c.suit is suit for c in p.hands[who]) <= count
    ),
    "{Who} named {suit}, and may hold some.": named,
    "{Who:has} only one card left.": one_left,
    "Discards that were shuffled into the deck count as unseen.": lambda p: p.notes.reshuffles,
    # Contrasts
    "Drawing now keeps {card:the} to answer a later penalty.": lambda p, card: (
        p.notes.owed and card in p.hand and answers_penalties(p, card)
    ),
    "This keeps {card:the} for a later turn.": lambda p, card: (
        card in p.bad.cards and card in rest(p, p.good)
    ),
    "Playing gets rid of a card, while drawing adds one.": lambda p: (
        p.card and p.bad == "draw" and not p.notes.owed
    ),
    "Playing gets rid of a card, while passing does not.": lambda p: p.card and p.bad == "pass",
    "Drawing keeps {card:the} for a later turn.": lambda p, card: (
        p.good == "draw" and card in playable(p)
    ),
    "Passing keeps {card:the} for a later turn.": lambda p, card: (
        p.good == "pass" and card in playable(p)
    ),
    "{Card:the} lets you choose the suit, "
    "and keeps {other:the} for later.": lambda p, card, other: (
        card == p.good.cards[-1] and other in rest(p, p.good) and "=" in p.good
    ),
}

# Those that only the family's other options bring about.
FAMILY_CLAIMS = {
    "Nothing in your hand answers the penalty.": lambda p: p.notes.owed and p.legal == ["draw"],
    "Nothing in your hand answers the skip.": lambda p: p.notes.skips and p.legal == ["pass"],
    "You cannot go out on {card:the}.": lambda p, card: p.hand == [card] and forbidden(p, card),
    "They are your last cards, so you go out.": lambda p: p.hand[1:] and wins(p, p.good),
    "It empties your hand, so your count goes down.": lambda p: (
        made(p, p.good).notes.counts[p.seat] == p.notes.counts[p.seat] - 1
    ),
    "It cancels the penalty, so you draw nothing.": lambda p: (
        p.notes.owed and p.card and not debt(p, p.good)
    ),
    "It saves you from missing your turn.": lambda p: p.notes.skips and p.card,
    "You play again, and {card:the} can go next.": lambda p, card: (
        card in p.rules.playable(unanswered(p, p.good), p.seat) and next_up(p, p.good) == p.seat
    ),
    "You play again, and can go on to empty your hand.": lambda p: runs_out(p, made(p, p.good)),
    "After {card:the} you would play again, with nothing that fits.": lambda p, card: any(
        next_up(p, move) == p.seat and not p.rules.playable(unanswered(p, move), p.seat)
        for move in p.legal
        if move.cards[-1:] == (card,)
    ),
    # A forbidden last card
    "This keeps {card:the}, which you are allowed to go out on.": lambda p, card: (
        card in made(p, p.good).hands[p.seat] and not forbidden(p, card)
    ),
    "You cannot go out on {card:the}, so play it now.": lambda p, card: (
        card in p.good.cards and forbidden(p, card)
    ),
    "Playing would leave you no card that you may go out on.": lambda p: any(
        strands(p, move) for move in rivals(p)
    ),
    "The other way leaves you no card that you may go out on.": lambda p: any(
        strands(p, move) for move in rivals(p)
    ),
    # Several cards
    "You get rid of {cards} at once.": lambda p, cards: len(p.good.cards) == number(cards) > 1,
    # Swaps
    "You swap with the shortest hand.": lambda p: (
        holds(p, p.good) == min(len(hand) for n, hand in enumerate(p.hands) if n != p.seat)
    ),
    "You swap your {given} for only {taken}.": lambda p, given, taken: (
        len(rest(p, p.good)) == number(given) > taken == holds(p, p.good)
    ),
    "This leaves you holding {cards}, and another play leaves {more}.": lambda p, cards, more: (
        holds(p, p.good) == number(cards) < more
        and more in [holds(p, m) for m in p.legal if m.cards]
    ),
    "Playing would swap your hand for a longer one.": lambda p: any(
        holds(p, move) > len(rest(p, move)) for move in rivals(p)
    ),
    "None of the cards that you know {who:has} would go on it.": lambda p, who: (
        given(p, who)
        and next_up(p, p.good) == who
        and not plays.fitting(p.options, made(p, p.good), who, given(p, who))
    ),
    "{Who:has} {cards:the}, which you gave away.": lambda p, who, cards: given(p, who) == cards,
    "{Who:has} {cards} that you gave away.": lambda p, who, cards: (
        len(given(p, who)) == number(cards)
    ),
}
