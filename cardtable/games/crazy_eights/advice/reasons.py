"""Why one play, `good`, is better than another, `bad`, in words that a child can follow.

Each is asked only when its maxim prefers `good`, and is empty if there is nothing simple to say.
"""

from cardtable.cards import Card, Rank
from cardtable.engine.presentation import Names
from cardtable.games.crazy_eights.advice.play import Play
from cardtable.games.crazy_eights.advice.shortages import named_by
from cardtable.text import Message, Unit, Words, count_cards, sentences

# What a play does, whatever else might have been played


def emptying(play: Play, *_: object) -> Message:
    if not play.goes_out:
        return Message("It empties your hand, so your count goes down.")
    if len(play.cards) == 1:
        return Message("It is your last card, so you go out.")
    return Message("They are your last cards, so you go out.")


def answering(play: Play, names: Names) -> Words:
    """What it does with the debt or the skip that its player faces."""
    if play.known.notes.skips:
        return Message("It saves you from missing your turn.")
    if not play.known.notes.owed:
        return ""
    if not play.debt:
        return Message("It cancels the penalty, so you draw nothing.")
    return Message(
        "It passes the penalty on: {who} must draw {cards} instead of you.",
        who=names[play.victim],
        cards=count_cards(play.debt),
    )


def warning(play: Play, seat: int, names: Names) -> Words:
    """It is empty unless that seat is nearly out."""
    if not play.nearly_out(seat):
        return ""
    if (held := len(play.known.hands[seat])) > 1:
        return Message("{Who:has} only {cards} left.", who=names[seat], cards=count_cards(held))
    if play.turn.at_match_point(seat):
        return Message("{Who:is} about to go out and win the match.", who=names[seat])
    return Message("{Who:is} about to go out.", who=names[seat])


def hindrance(play: Play, names: Names) -> Words:
    if not play.hinders:
        return ""
    who = names[play.victim]
    if play.skips:
        return Message("This makes {who} miss a turn.", who=who)
    return Message("This makes {who} draw {cards}.", who=who, cards=count_cards(play.debt))


def stopping(play: Play, names: Names) -> Words:
    """What it does to a player who is nearly out."""
    if play.attacked is None:
        return ""
    does = answering(play, names) if play.known.notes.owed else hindrance(play, names)
    return sentences(
        warning(play, play.attacked, names), does or Message("This turns play the other way.")
    )


def suit_to_follow(play: Play) -> Words:
    """What is left in the hand to go on the suit that it leaves."""
    suit, count = play.suit, play.length
    if not count or play.partner is not None:
        return ""
    if play.move.argument:
        return Message(
            "You have {suit:a} to play next.",
            "You have {count} {suit} to play next.",
            count=count,
            suit=suit,
        )
    if play.keeps_suit:
        return Message("Stay in {suit}: you have another to play next turn.", suit=suit)
    return Message("Change to {suit}: you have another to play next turn.", suit=suit)


def wild_to_keep(play: Play, wild: Card) -> Message:
    whole_rank = wild.rank is Rank.JOKER or sum(c.rank is wild.rank for c in play.powers.wilds) == 4
    if whole_rank and play.options.wild_on_wild:
        return Message(
            "This saves {rank:a} for when you are stuck: it goes on anything.",
            rank=wild.rank,
        )
    return Message("This saves {card:the}, which is wild, for when you are stuck.", card=wild)


def holding_up(play: Play, names: Names) -> Words:
    return hindrance(play, names) or _shortage(play, names)


def by_itself(play: Play, names: Names) -> Words:
    """For a play that no maxim prefers."""
    if len(play.cards) > 1:
        return sheds_several(play)
    if play.partner is not None:
        return Message("You swap with the shortest hand.") if play.takes_shortest else ""
    if words := holding_up(play, names) or suit_to_follow(play):
        return words
    if not play.move.argument:
        return last_of_suit(play)
    if not (play.kept or play.stranded):
        return Message("All that you have left is wild, so any suit will do for you.")
    return Message("{Card:the} lets you choose the suit.", card=play.card)


def _shortage(play: Play, names: Names) -> Words:
    if not play.shortage or play.debt:
        return ""
    who = play.opponent
    return sentences(warning(play, who, names), play.shortage.guessed_of(names[who]))


# The maxims' reasons


def not_stranded(good: Play, bad: Play, names: Names) -> Words:
    last = [card for card in good.rest if card not in good.options.never_last]
    if not last or good.partner is not None:
        return Message("The other way leaves you no card that you may go out on.")
    return Message("This keeps {card:the}, which you are allowed to go out on.", card=last[0])


def swap(good: Play, bad: Play, names: Names) -> Words:
    mine, theirs = (len(play.rest) - play.swap_gain for play in (good, bad))
    if mine >= theirs:
        return ""
    if good.swap_gain > 0:
        given = count_cards(len(good.rest))
        return Message("You swap your {given} for only {taken}.", given=given, taken=mine)
    return Message(
        "This leaves you holding {cards}, and another play leaves {more}.",
        cards=count_cards(mine),
        more=theirs,
    )


def sheds_several(good: Play, *_: object) -> Words:
    return Message("You get rid of {cards} at once.", cards=count_cards(len(good.cards)))


def second_move(good: Play, bad: Play, names: Names) -> Words:
    if good.runs_out:
        return Message("You play again, and can go on to empty your hand.")
    if good.sequel:
        return Message("You play again, and {card:the} can go next.", card=good.sequel)
    if bad.card in good.cards or len(bad.kept) < len(bad.rest) or bad.stranded:
        return ""
    return Message("After {card:the} you would play again, with nothing that fits.", card=bad.card)


def attack(good: Play, bad: Play, names: Names) -> Words:
    if good.attacked is not None or good.next_seat == bad.next_seat:
        return stopping(good, names)
    instead = Message("This way, someone else plays next.")
    return sentences(warning(bad, bad.next_seat, names), instead) if not good.repeats else ""


def saves_a_wild(good: Play, bad: Play, names: Names) -> Words:
    wilds = [card for card in _spared(good, bad) if card in good.powers.wilds]
    return wild_to_keep(good, wilds[0]) if wilds else ""


def sheds_value(good: Play, bad: Play, names: Names) -> Words:
    card = max(good.cards, key=good.options.value)
    if card in bad.cards:
        return ""
    hands = good.known.hands
    nearest = next(s for s, h in enumerate(hands) if len(h) == good.turn.fewest and s != good.seat)
    cost = Message(
        "Left in your hand, {card:the} would count {points} against you.",
        card=card,
        points=Unit.POINT.counted(good.options.value(card)),
    )
    return sentences(warning(good, nearest, names), cost)


def sheds_forbidden(good: Play, bad: Play, names: Names) -> Words:
    shed = [card for card in good.cards if card in good.options.never_last]
    return Message("You cannot go out on {card:the}, so play it now.", card=shed[0]) if shed else ""


def keeps_a_weapon(good: Play, bad: Play, names: Names) -> Words:
    kept = list(filter(good.turn.is_weapon, _spared(good, bad)))
    if not kept:
        return ""
    if good.turn.answers_a_penalty(kept[0]):
        return Message("Keep {card:the} to answer a penalty.", card=kept[0])
    if kept[0] not in good.powers.penalties or good.turn.fewest <= 2:
        return ""
    return Message("Keep {card:the} until somebody is about to go out.", card=kept[0])


def holds_up(good: Play, bad: Play, names: Names) -> Words:
    who = good.opponent
    if good.debt:
        return stopping(good, names) or hindrance(good, names)
    if good.repeats or good.partner is not None:
        return ""
    if good.blocks and not bad.blocks:
        return Message("None of the cards that you know {who:has} would go on it.", who=names[who])
    if good.suit is not bad.suit and (words := _shortage(good, names)):
        return words
    if good.suit is not bad.suit is named_by(good.known, who):
        avoid = Message(
            "{Who} chose {suit}, so keep away from them.", who=names[who], suit=bad.suit
        )
        return sentences(warning(good, who, names), avoid)
    return hard_to_follow(good, bad, names)


def long_suit(good: Play, bad: Play, names: Names) -> Words:
    spends_a_wild = bad.wild and not good.wild
    return suit_to_follow(good) if good.length > bad.length and not spends_a_wild else ""


def last_of_suit(good: Play, *_: object) -> Words:
    if not good.last_of_suit or good.partner is not None:
        return ""
    if any(card.suit is good.suit for card in good.rest):
        return Message("Play {card:the} while it fits: it may not fit later.", card=good.card)
    return Message("It is your only {suit:singular}, so play it while it fits.", suit=good.suit)


def keeps_a_pair(good: Play, bad: Play, names: Names) -> Words:
    together = sum(card.rank is bad.card.rank for card in good.kept) > 1
    if not together or good.wild or good.partner is not None:
        return ""
    return Message(
        "This saves your {rank:plural}: later, one can go on another to change suit.",
        rank=bad.card.rank,
    )


def hard_to_follow(good: Play, bad: Play, names: Names) -> Words:
    if good.debt or bad.debt or good.repeats or good.partner is not None:
        return ""
    if good.move.argument and good.length > bad.length and good.turn.fewest > 1:
        return suit_to_follow(good)
    if good.suit_unseen < bad.suit_unseen:
        harder = Message(
            "You have seen more {suit} than {other}, so {suit} are harder to follow.",
            suit=good.suit,
            other=bad.suit,
        )
    elif good.suit is bad.suit and good.rank_unseen < bad.rank_unseen and not good.wild:
        harder = Message(
            "{Card:the} is harder to follow than {other:the}: you have seen more {rank:plural}.",
            card=good.card,
            other=bad.card,
            rank=good.card.rank,
        )
    else:
        return ""
    urgent = len(good.known.hands[good.opponent]) == 1
    return sentences(warning(good, good.opponent, names) if urgent else "", harder)


def keeps_for_later(good: Play, bad: Play) -> Words:
    """For a play that no maxim prefers to the other."""
    if bad.empties_hand or not (spared := _spared(good, bad)):
        return ""
    if good.move.argument and not bad.wild:
        return Message(
            "{Card:the} lets you choose the suit, and keeps {other:the} for later.",
            card=good.card,
            other=spared[0],
        )
    if good.suit is bad.suit and len(good.cards) == len(bad.cards) and not (good.acts or bad.acts):
        return ""
    return Message("This keeps {card:the} for a later turn.", card=spared[0])


def _spared(good: Play, bad: Play) -> list[Card]:
    """The cards that only `bad` gives up. A swap gives up everything."""
    kept = good.rest if good.partner is None else ()
    return [card for card in bad.cards if card in kept and card not in good.cards]
