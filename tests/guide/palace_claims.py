from cardtable.cards import RANKS


def cards_of(move):
    return (move.argument or move.cards) if move.verb == "play" else ()


def palace(p, seat):
    return p.state.piles["palaces"][3 * seat : 3 * seat + 3]


def face_up(p, seat):
    return [pile[1] for pile in palace(p, seat) if pile[1:]]


def wild(p, card):
    return card.rank in ("2", "10") or (card.rank == "8" and p.options.eights == "invisible")


def strength(p, card):
    return wild(p, card), card.rank.order


def playable(p):
    return [card for move in p.legal for card in cards_of(move)]


def burns(p):
    ranks = [card.rank for card in (*p.state.piles["discards"][0], *cards_of(p.good))]
    return ranks[-1] == "10" or ranks[-4:] == ranks[-1:] * 4


def stops(p, who):
    seen = p.notes.watched[who] if p.hands[who] else face_up(p, who)
    lower = p.card.rank == "7" and p.options.sevens == "lower"
    beaten = RANKS[6:] if lower else RANKS[: RANKS.index(p.card.rank)]
    return seen and all(card.rank in beaten and not wild(p, card) for card in seen)


CLAIMS = {
    "play {set}": lambda p, set: set.values["count"] == len(cards_of(p.good)),
    "swap {card:the} for {old}": lambda p, card: card == p.card,
    "play a face-down card": lambda p: p.good.verb == "flip",
    "take the pile": lambda p: p.good == "take",
    "press Ready": lambda p: p.good == "ready",
    "Face-up cards come last, so they should be strong.": lambda p: (
        strength(p, p.card) > strength(p, p.good.argument)
    ),
    "Your best cards are face up, where you will need them.": lambda p: all(
        strength(p, up) >= strength(p, card) for up in face_up(p, p.seat) for card in p.hand
    ),
    "Nobody knows these cards, so one is as good as another.": lambda p: p.good.verb == "flip",
    "None of your cards can be played.": lambda p: p.legal == ["take"],
    "No ordinary card of yours can be played, and this goes on anything.": lambda p: all(
        wild(p, card) for card in playable(p)
    ),
    "Play your lowest cards while you can, and keep the strong ones for later.": lambda p: all(
        strength(p, p.card) <= strength(p, card) for card in playable(p)
    ),
    "It gets rid of your last cards.": lambda p: (
        set(cards_of(p.good)) == set(p.hand).union(*palace(p, p.seat))
    ),
    "It saves you from picking up {cards}.": lambda p, cards: (
        p.bad == "take" and cards.values["count"] == len(p.state.piles["discards"][0])
    ),
    "It burns the pile, and you play again.": burns,
    "As far as you know, {who:has} nothing to play on it.": stops,
    "It gets rid of {size:words} cards at once.": lambda p, size: (
        size == len(cards_of(p.good)) > len(cards_of(p.bad))
    ),
    "A higher card is harder to follow.": lambda p: p.card.rank.order > p.other.rank.order,
    "It keeps {card:the} for later.": lambda p, card: (
        card in cards_of(p.bad) and card not in cards_of(p.good)
    ),
    "{Who} picked up {cards:the}.": lambda p, who, cards: set(cards) <= set(p.hands[who]),
}
