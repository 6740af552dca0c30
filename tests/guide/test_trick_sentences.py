"""Every sentence of the guide to a game of taking tricks is true of the real cards."""

from itertools import permutations

import pytest

from cardtable.engine import levels
from cardtable.engine.rules import rounds
from tests.conformance.rounds import NAMES
from tests.guide.checker import Checker, Position
from tests.guide.test_sentences import decisions


def promoted(p):
    return [*["2S", "2D"][: p.options.high_deuces], "JOKER-B", "JOKER-R"]


def suit_of(p, card, trump=None):
    trump = trump or p.notes.trump
    if card in promoted(p):
        return trump
    bower = p.options.bowers and trump and card.rank == "J" and card.suit.red == trump.red
    return trump if bower else card.suit


def height(p, card):
    if card in promoted(p):
        return 30 + promoted(p).index(card)
    bower = p.options.bowers and card.rank == "J" and suit_of(p, card) is p.notes.trump
    return 20 + (card.suit is p.notes.trump) if bower else card.rank.order


def trick(p):
    return p.state.piles["trick"][0]


def best(p, cards):
    led = suit_of(p, cards[0])
    return max(
        cards, key=lambda c: (suit_of(p, c) is p.notes.trump, suit_of(p, c) is led, height(p, c))
    )


def wins(p, card):
    return best(p, [*trick(p), card]) == card


def rivals(p, card):
    """The heights of the cards of its suit that the seat has not seen."""
    piles = (*p.hands, *p.state.piles.get("deck", ()))
    down = p.notes.turned if p.options.trumps == "turned" or len(p.notes.passed) > 3 else None
    out = [c for pile in piles for c in pile if c not in p.hand and c != down]
    return [height(p, c) for c in out if suit_of(p, c) is suit_of(p, card)]


def above(p, card):
    return sum(each > height(p, card) for each in rivals(p, card))


def below(p, card):
    return len(rivals(p, card)) - above(p, card)


def held(p, of, trump=None):
    return [card for card in p.hand if suit_of(p, card, trump) is of]


def last(p):
    return len(trick(p)) == len(playing(p)) - 1


def playing(p):
    seats = [(p.notes.leader + n) % len(p.hands) for n in range(len(p.hands))]
    lone = (p.notes.maker, p.notes.defender) if p.notes.alone else ()
    return [s for s in seats if (s + 2) % 4 not in lone]


def holder(p):
    return playing(p)[trick(p).index(best(p, trick(p)))]


def ours(p):
    return p.options.partners and holder(p) == (p.seat + 2) % 4


def trump(p, card):
    return suit_of(p, card) is p.notes.trump


def lowest(p, suit):
    return p.card == min(held(p, suit), key=lambda card: height(p, card))


def mate(p):
    return (p.seat + 2) % 4


def side(p, seat):
    return (seat, (seat + 2) % 4) if p.options.partners else (seat,)


def on_nil(p, seat):
    return p.options.nil_points and p.notes.bids[seat] == 0 and not p.state.piles["won"][seat]


def mate_on_nil(p):
    return on_nil(p, mate(p))


def short(p, seat=None):
    """How many more tricks a side needs."""
    bids, seats = p.notes.bids, side(p, p.seat if seat is None else seat)
    counted = [s for s in seats if not (p.options.nil_points and bids[s] == 0)]
    taken = sum(len(p.state.piles["won"][s]) for s in counted) // len(playing(p))
    return (sum(bids[s] for s in seats) if bids else 3) - taken


def sure(p):
    return sum(not above(p, card) for card in held(p, p.notes.trump))


def later(p):
    return playing(p)[len(trick(p)) + 1 :]


def lacks(p, seat, suit):
    return all(suit_of(p, card) is not suit for card in p.hands[seat])


def holds_up(p):
    """Whether no opponent who is still to play has a card to beat this one."""
    theirs = [card for s in later(p) if s not in side(p, p.seat) for card in p.hands[s]]
    return best(p, [*trick(p), p.card, *theirs]) == p.card


def makes_it(p):
    return holds_up(p) and short(p) == 1


def sets_them(p):
    return holds_up(p) and short(p, (p.seat + 1) % 4) == len(p.hand)


def loses(p):
    return not wins(p, p.card)


def trumps_with(p, suit):
    """A dealer who calls the turned card picks it up, and then holds no more than before."""
    picks_up = p.seat == p.state.dealer and p.notes.turned.suit is suit
    return min(len(p.hand), len(held(p, suit, suit)) + picks_up)


def bid_ahead(p):
    bids = [bid for bid in p.notes.bids if bid is not None]
    return sum(bids) - len(bids) * len(p.hand) / len(p.hands)


def opinion(p):
    """An estimate or a motive, which the cards cannot contradict."""
    return True


def unbeatable(p):
    return not above(p, p.card)


def all_win(p):
    return all(wins(p, move.cards[0]) for move in p.legal)


def singleton(p, suit):
    return held(p, suit) == [p.card]


def harder_to_beat(p, good):
    return above(p, good) < above(p, p.other)


def behind(p):
    return max(p.state.totals) - p.state.totals[p.seat]


def blind_stake(p, points):
    return points == 2 * p.options.nil_points


HOUSE_RULES = {
    "look first": lambda p: p.good == "look" and not p.hand,
    "bid blind nil": lambda p: p.good == "bid blind nil" and not p.hand,
    "pass {cards:the}": lambda p, cards: cards == p.good.cards,
    "defend alone": lambda p: p.good == "defend alone",
    "defend together": lambda p: p.good == "pass",
    "Your side must bid at least {least}.": lambda p, least: (
        p.good.argument + p.notes.bids[mate(p)] == least == p.options.side_bid
    ),
    "Missing a higher bid would take you down to {floor}, and end the match.": lambda p: (
        p.state.totals[p.seat] - 130 <= -p.options.floor < 0
    ),
    "Once you have passed your worst, you may lose every trick, which scores {points}.": (
        lambda p: p.options.nil_passing in ("one", "two")
    ),
    "An ordinary round may win you the match, so take no risk.": lambda p: not behind(p),
    "Missing a blind nil could take you low enough to lose the match.": lambda p: (
        p.state.totals[p.seat] - 2 * p.options.nil_points <= -p.options.floor < 0
    ),
    "One trick would cost a blind nil {points}. You can still bid nil once you look.": blind_stake,
    "With two cards to swap it is made more often than not, and scores {points}.": (
        lambda p, points: blind_stake(p, points) and p.options.nil_passing in ("two", "blind")
    ),
    "You are {behind} behind, and a blind nil would win back {points}.": lambda p, points: (
        blind_stake(p, points) and behind(p) > 0
    ),
    "It is a gamble, but a blind nil scores {points}.": blind_stake,
    "You bid nil, so be rid of what could make you take a trick.": lambda p: on_nil(p, p.seat),
    "Your partner bid nil, and needs cards that can lose tricks.": mate_on_nil,
    "If you keep {good:the}, it may take a trick.": lambda p, good: (
        good in p.good.cards and good not in p.bad.cards
    ),
    "Your partner bid nil, and {bad:the} may take a trick.": lambda p, bad: (
        mate_on_nil(p) and bad in p.bad.cards and bad not in p.good.cards
    ),
    "Beating the maker alone scores {bonus} more.": lambda p, bonus: bonus == 2,
    "A lone maker has a strong hand, and your partner may take a trick from it.": opinion,
}
CLAIMS = HOUSE_RULES | {
    # The move
    "play {cards:the}": lambda p, cards: cards == (p.card,),
    "Lead {card:the}": lambda p, card: card == p.card and not trick(p),
    "discard {card:the}": lambda p, card: p.good == f"discard {card}",
    "bid nil": lambda p: p.good == "bid 0" and p.good in p.legal,
    "bid {bid}": lambda p, bid: p.good == f"bid {bid}" and p.good in p.legal,
    "pass": lambda p: p.good == "pass" and p.good in p.legal,
    "call {suit}": lambda p, suit: p.good == f"trump {suit}" and p.good in p.legal,
    "call {suit} and go alone": lambda p, suit: (
        p.good == f"trump {suit} alone" and p.good in p.legal
    ),
    "It is the only card you may play.": lambda p: len(p.legal) == 1,
    "It is the only bid you may make.": lambda p: len(p.legal) == 1,
    # Before play
    "That keeps {bad:the}, which is a trump.": lambda p, bad: trump(p, bad),
    "That keeps {bad:the}, which may well take a trick.": lambda p, bad: bad.rank == "A",
    "With your partner in, you have help in taking the tricks that you need.": opinion,
    "Going alone gains nothing at this score, so keep your partner’s help.": lambda p: (
        p.options.target - p.state.totals[p.seat] <= 2
    ),
    "You would have more trumps in {suit}: {many} to {few}.": lambda p, suit, many, few: (
        trumps_with(p, suit) == many > few
    ),
    "{Card:the} is sure to take a trick.": lambda p, card: trump(p, card) and not above(p, card),
    "Nil is too risky: one trick would cost {points}.": opinion,
    "As dealer you may not bid {bid}.": lambda p, bid: (
        f"bid {bid}" not in p.legal and p.seat == p.state.dealer
    ),
    "Your hand has a fair chance of losing every trick, which scores {points}.": opinion,
    "The bids so far suggest that somebody has higher trumps than yours.": lambda p: (
        bid_ahead(p) > 0
    ),
    "You have a good chance of losing every trick.": opinion,
    "You will take more by playing high to protect your partner’s nil.": mate_on_nil,
    "The bids so far are low, which leaves more for you.": lambda p: bid_ahead(p) < 0,
    "Bidding up saves bags.": opinion,
    "Bid less than that, since falling short is costly.": opinion,
    "The bids so far are high, which leaves fewer for you.": lambda p: bid_ahead(p) > 0,
    "A spare winner can often be thrown away.": opinion,
    "With luck it can take more.": opinion,
    "The others win with {theirs} if they make their bid. This would take you to {ours}.": (
        lambda p, theirs, ours: ours >= theirs >= p.options.target
    ),
    "Making this bid takes you to {ours}, enough for the match.": lambda p, ours: (
        ours >= p.options.target
    ),
    "This bid already takes you to {ours}, so risk no more.": lambda p, ours: (
        ours >= p.options.target
    ),
    "The others are about to win the match, so a safe bid is no use.": opinion,
    "Your hand is worth {tricks}.": opinion,
    "{count} ace in another suit": lambda p, count: (
        count == sum(c.rank == "A" and not trump(p, c) for c in p.hand)
    ),
    "With {held}, your hand is worth {tricks}.": opinion,
    "With an average hand opposite, your side is worth {tricks}.": opinion,
    "Taking every trick alone scores the most.": opinion,
    "As dealer you must call.": lambda p: "pass" not in p.legal,
    "Your partner gets {card:the} too.": lambda p, card: (
        card == p.notes.turned and p.state.dealer == mate(p)
    ),
    "If you pass, your partner may have to call with less.": lambda p: p.state.dealer == mate(p),
    "You would rely on your other suits, and your partner.": lambda p: (
        not trumps_with(p, p.good.argument[0])
    ),
    "You would have one trump, {card:the}.": lambda p: trumps_with(p, p.good.argument[0]) == 1,
    "You would have {count} trumps, headed by {card:the}.": lambda p, count: (
        trumps_with(p, p.good.argument[0]) == count
    ),
    "No suit that you may call is strong enough to count on {needs} tricks.": opinion,
    "You would have no trumps, and whoever calls must take {needs} tricks.": lambda p: (
        not trumps_with(p, p.notes.turned.suit)
    ),
    "You would have only {count} trump, and whoever calls must take {needs} tricks.": (
        lambda p, count: trumps_with(p, p.notes.turned.suit) == count
    ),
    "Your trumps are too low to count on {needs} tricks.": opinion,
    "A call would give {card:the} to {who}, and your trumps may help to defeat theirs.": (
        lambda p, who: who == p.state.dealer not in side(p, p.seat)
    ),
    "Your hand is strongest without it.": opinion,
    "That leaves you no {suit}, so you can trump them.": singleton,
    "It is not a trump, and is unlikely to be needed.": lambda p: not trump(p, p.card),
    "{count} trump": lambda p, count: count == len(held(p, p.notes.trump)),
    "no trumps": lambda p: not held(p, p.notes.trump),
    # What is at stake
    "You bid nil.": lambda p: on_nil(p, p.seat),
    "Any more tricks of yours are bags.": lambda p: short(p) <= 0 or p.notes.bids[p.seat] == 0,
    "Another trick would take you over your bid.": lambda p: short(p) == 0,
    "You want no more tricks.": lambda p: short(p) <= 0 or sure(p) > short(p),
    "Your top trumps will make the bid, so avoid bags.": lambda p: sure(p) >= short(p) > 0,
    "Your top trumps will make your bid, so avoid winning with other cards.": lambda p: (
        sure(p) == short(p) > 0
    ),
    "You have your bid, so try to stop theirs.": lambda p: short(p) <= 0,
    "You are sure to end over your bid, so take what you can.": lambda p: sure(p) > short(p),
    "You need every trick.": lambda p: short(p) == len(p.hand),
    "You need {count} more trick.": lambda p, count: short(p) == count,
    "It takes the one trick that you still need.": makes_it,
    "It takes the trick, which makes your bid.": makes_it,
    "It takes the last trick that you need to score.": makes_it,
    "It takes the trick that defeats the makers.": sets_them,
    "It takes the trick, so the other side cannot make its bid.": sets_them,
    "It takes a trick that {who} cannot do without.": lambda p, who: (
        holds_up(p) and short(p, who) == len(p.hand)
    ),
    # Leading
    "Your partner bid nil and has no {suit}, so can throw away a dangerous card.": lambda p, suit: (
        mate_on_nil(p) and lacks(p, mate(p), suit)
    ),
    "Your partner bid nil, and a high lead helps them to lose the trick.": lambda p: (
        mate_on_nil(p) and mate(p) in later(p)
    ),
    "{Who} bid nil, and a low lead may force them to win the trick.": lambda p, who: (
        on_nil(p, who) and who in later(p)
    ),
    "Anybody who follows suit must beat this.": lambda p: not below(p, p.card),
    "Lead a trump while a higher one may still beat it.": lambda p: above(p, p.card),
    "Most of the {suit} that you have not seen are higher.": lambda p: (
        above(p, p.card) >= below(p, p.card)
    ),
    "Lead it while a higher {suit:singular} may still beat it.": lambda p: above(p, p.card),
    "Somebody with no {suit} may trump it and take the trick.": opinion,
    "This card would win whenever you led it.": holds_up,
    "With no {suit} left, you can choose when to trump them.": singleton,
    "This may or may not win, so find out while you can still adjust.": opinion,
    "Lead low for now, and keep {card:the} to win with later.": lambda p, card: (
        above(p, card) < above(p, p.card)
    ),
    "Nobody can beat it.": holds_up,
    "Nobody else has a higher {suit:singular}, so only a trump can beat it.": unbeatable,
    "Your partner has no {suit}, and may be able to trump it.": lambda p, suit: lacks(
        p, mate(p), suit
    ),
    "{Who:has} no {suit}, and must spend a trump to win this.": lambda p, who, suit: lacks(
        p, who, suit
    ),
    "It is your last {suit:singular}, so you can trump the next.": singleton,
    "Only one card in its suit beats it. Once that is gone, {card:the} is highest.": (
        lambda p, card: above(p, p.card) == above(p, card) == 1
    ),
    "Your partner led {suit} first, and may have more high ones.": opinion,
    "Only one {suit:singular} that you have not seen is higher.": lambda p: above(p, p.card) == 1,
    "You have many {suit}, and your low ones may win once the others run out.": lambda p, suit: all(
        len(held(p, suit_of(p, c))) <= len(held(p, suit)) for c in p.hand
    ),
    "A low lead may draw out the higher {suit}, while you keep {card:the}.": lambda p, card: (
        0 <= above(p, card) < above(p, p.card)
    ),
    "You have only two {suit}, so you may soon be able to trump them.": lambda p, suit: (
        len(held(p, suit)) == 2
    ),
    "A low lead gives little away, and keeps your better {suit}.": lowest,
    "It is unlikely ever to win, so leading it costs little.": lambda p: (
        above(p, p.card) > below(p, p.card)
    ),
    "It may win, and it keeps your trumps for later.": lambda p: (
        held(p, p.notes.trump) and not trump(p, p.card)
    ),
    "It beats at least half of the {suit} that you have not seen.": lambda p: (
        above(p, p.card) <= below(p, p.card)
    ),
    "No opponent has a trump left, so the trick is yours.": holds_up,
    "Your partner chose trumps, so help to draw out the other side’s.": lambda p: (
        p.notes.maker == mate(p)
    ),
    "Nobody can beat it, and it draws out the others’ trumps.": holds_up,
    "You have only trumps, and none has a better chance.": lambda p: all(
        trump(p, card) for card in p.hand
    ),
    "You have only trumps. A low one may draw out those that beat your best.": lambda p: all(
        trump(p, card) for card in p.hand
    ),
    "Draw out the others’ trumps, so that they cannot trump your high cards.": lambda p: trump(
        p, p.card
    ),
    "It makes everybody who has a trump give one up.": lambda p: trump(p, p.card),
    # Following
    "Your partner bid nil and is winning the trick, so take it over.": lambda p: (
        mate_on_nil(p) and ours(p) and wins(p, p.card)
    ),
    "Your partner bid nil, and this helps them to lose the trick.": lambda p: (
        mate_on_nil(p) and mate(p) in later(p)
    ),
    "Your partner’s nil is safe for now. Keep your high cards to protect it.": lambda p: (
        mate_on_nil(p) and not ours(p) and mate(p) not in later(p)
    ),
    "{Who} bid nil and is winning the trick, so do not take it.": lambda p, who: (
        on_nil(p, who) and holder(p) == who and not wins(p, p.card)
    ),
    "{Who} bid nil and is still to play, so keep the trick low.": lambda p, who: (
        on_nil(p, who) and who in later(p)
    ),
    "You have no {suit}, so throw away a card that might win later.": lambda p, suit: (
        not held(p, suit) and not wins(p, p.card)
    ),
    "This cannot win, and with no {suit} left you cannot be made to win one.": lambda p, suit: (
        singleton(p, suit) and not wins(p, p.card)
    ),
    "Lose the trick with a high card, and keep your low ones for later.": loses,
    "This card cannot take the trick.": loses,
    "All your choices are winning so far, and this is the easiest to beat.": all_win,
    "All your choices beat the cards played so far, so use up your highest.": all_win,
    "The trick is your side’s anyway, so use up a high card.": ours,
    "You cannot help beating your partner, so do it cheaply.": lambda p: ours(p) and all_win(p),
    "Overtake your partner, so that you lead next.": lambda p: ours(p) and wins(p, p.card),
    "Your partner’s card could still be beaten, and this is harder to beat.": lambda p: (
        ours(p) and not last(p)
    ),
    "You play last, and need nothing higher to take the trick.": lambda p: (
        last(p) and wins(p, p.card)
    ),
    "Win with a high card now, so that it cannot win one too many later.": holds_up,
    "You play last, and it takes the trick.": lambda p: last(p) and wins(p, p.card),
    "Trump with a high card now, so that it cannot win one too many later.": lambda p: trump(
        p, p.card
    ),
    "You have no {suit}. Trump high, in case another player trumps too.": lambda p, suit: (
        not held(p, suit) and trump(p, p.card) and wins(p, p.card)
    ),
    "You have no {suit}, so you can trump the trick.": lambda p, suit: (
        not held(p, suit) and trump(p, p.card) and wins(p, p.card)
    ),
    "No opponent can beat it.": holds_up,
    "Nobody else has a higher {suit:singular}.": unbeatable,
    "Your partner plays after you, so play low and keep your higher cards.": lambda p: (
        mate(p) in later(p)
    ),
    "Even your lowest card beats those played so far, so save the higher ones.": all_win,
    "Play high, so that nobody after you can win cheaply.": lambda p: (
        wins(p, p.card) and not last(p)
    ),
    "It beats the cards played so far.": lambda p: wins(p, p.card),
    "Your partner is winning the trick, so keep your better cards.": ours,
    "Your partner is winning the trick, so save your trumps.": ours,
    "Your partner plays after you and may win this, so save {card:the}.": lambda p: (
        mate(p) in later(p)
    ),
    "{Card:the} could still be beaten, so save it for later.": lambda p, card: (
        above(p, card) and not last(p)
    ),
    "Let this trick go, and save {card:the} for another.": lambda p, card: (
        wins(p, card) and loses(p)
    ),
    "You cannot win this trick, so play low.": lambda p: (
        not any(wins(p, move.cards[0]) for move in p.legal)
    ),
    "You cannot win this trick. With no {suit} left, you can trump them later.": lambda p: (
        not any(wins(p, move.cards[0]) for move in p.legal)
    ),
    "You cannot win this trick, so throw away a card that you can spare.": lambda p: (
        not any(wins(p, move.cards[0]) for move in p.legal)
    ),
    "Be rid of a high card now, so that it does not win a bag later.": loses,
    "You cannot win this trick, whatever you play.": lambda p: (
        not any(wins(p, move.cards[0]) for move in p.legal)
    ),
    "Leave this one to {who}, for whom it is one too many.": lambda p, who: (
        holder(p) == who and short(p, who) == 0
    ),
    "Be rid of this card now, so that it cannot win one too many.": loses,
    "There is time for that, and winning now risks taking too many.": loses,
    # Contrasts
    "Your partner bid nil, and {bad:the} leaves them winning the trick.": lambda p, bad: (
        mate_on_nil(p) and ours(p) and not wins(p, bad)
    ),
    "Your partner bid nil, and can lose to {good:the} more easily.": lambda p: (
        mate_on_nil(p) and mate(p) in later(p)
    ),
    "{Who} bid nil and is winning the trick, and {bad:the} would rescue them.": lambda p, who: (
        on_nil(p, who) and holder(p) == who and not wins(p, p.card)
    ),
    "{Who} bid nil, and {good:the} is harder to get under.": lambda p, who: (
        on_nil(p, who) and who in later(p)
    ),
    "{Who:has} no {suit}, and may trump {bad:the}.": lambda p, who, suit: lacks(p, who, suit),
    "Nobody can beat {good:the} in its suit, but {bad:the} can be beaten.": lambda p, good, bad: (
        above(p, bad) > above(p, good) == 0
    ),
    "{Good:the} makes everybody who has a trump give one up.": lambda p: trump(p, p.card),
    "{Good:the} empties a suit, which you can then trump.": lambda p, good: singleton(
        p, suit_of(p, good)
    ),
    "{Good:the} takes the trick, and {bad:the} cannot.": lambda p, bad: (
        holds_up(p) and not wins(p, bad)
    ),
    "{Good:the} may take the trick, and {bad:the} cannot.": lambda p, good, bad: (
        wins(p, good) > wins(p, bad)
    ),
    "Your partner is winning, so {bad:the} can wait for another trick.": ours,
    "Winning now with {bad:the} risks taking too many.": lambda p, bad: wins(p, bad),
    "{Good:the} is harder to beat than {bad:the}.": harder_to_beat,
    "{Good:the} is enough to win, so {bad:the} can wait.": holds_up,
    "A low trump will probably do, so {bad:the} can wait.": lambda p: (
        trump(p, p.card) and wins(p, p.card)
    ),
    "If you keep {good:the}, it may win one trick too many.": harder_to_beat,
    "That keeps {bad:the}, which has a better chance of winning later.": lambda p, bad: (
        above(p, bad) < above(p, p.card)
    ),
    "{Good:the} cannot take the trick, and {bad:the} might.": lambda p, good, bad: (
        wins(p, bad) > wins(p, good)
    ),
    "{Good:the} is likelier than {bad:the} to win later, so be rid of it.": lambda p, good, bad: (
        trump(p, good) > trump(p, bad) or harder_to_beat(p, good)
    ),
    "More cards can beat {good:the} than {bad:the}.": lambda p, good, bad: (
        above(p, good) > above(p, bad)
    ),
}


@pytest.mark.parametrize("name", ["spades", "euchre", "oh-hell", "whist", "callbreak"])
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 30), marks=pytest.mark.long)])
def test_each_hint_and_contrast_is_true(name, seeds):
    claims = Checker(CLAIMS)
    for game, state, seat, chance in decisions(name, seeds):
        view = rounds.observe(game.rules, state, seat)
        legal = list(view.legal_moves)
        move, hint = levels.hint(game, view, NAMES)
        claims.check(Position(game, state, seat, legal, move), hint)
        for pair in permutations(chance.sample(legal, min(2, len(legal))), 2):
            told = game.advice.contrast(view.state(), seat, *pair, NAMES)
            claims.check(Position(game, state, seat, legal, *pair), told)
            reason = game.advice.reason_for(view.state(), seat, *pair, NAMES)
            assert reason
            claims.check(Position(game, state, seat, legal, *pair), reason)
