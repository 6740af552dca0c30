"""The rules page of Cribbage."""

from cardtable.cards import parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.cribbage.rules import CribbageRules
from cardtable.text import Message, sentences


def passages(rules: CribbageRules) -> list[Passage]:
    aim = Message(
        "Be first to {target} points. Points are pegged on the board as they are made, "
        "and the match ends the moment somebody gets there.",
        target=rules.options.target,
    )
    partners = Message("The player opposite is your partner, and you share one score.")
    deal = {
        2: Message("You are dealt six cards, and put two of them face down in the crib."),
        3: Message(
            "You are dealt five cards and the crib one. Put one of yours face down in the crib."
        ),
        4: Message("You are dealt five cards, and put one of them face down in the crib."),
    }[rules.players]
    crib = Message(
        "The crib is an extra hand for the dealer, and the deal moves on each round. Then the top "
        "card of the deck is turned up as the starter. If it is a jack, the dealer pegs 2 "
        "“for his heels”."
    )
    play = Message(
        "From the dealer’s left, take turns to play a card, adding up the count. An ace is 1 "
        "and a picture card 10. The count may not pass 31: if you cannot play, you say “Go” "
        "and the others play on. When nobody can, the player after the last to play starts "
        "again from 0. The last of these three cards pegs 5, for fifteen and a run."
    )
    in_the_play = (
        Message("Making the count 15, or 31: 2"),
        Message("Matching the rank of the last card: 2. A third in a row is 6, and a fourth 12"),
        Message("Ending a run of three or more ranks, in any order: 1 a card. Aces are low"),
        Message("Playing the last card of a count that stops short of 31: 1"),
    )
    show = Message(
        "Each hand is now counted with the starter as its fifth card: from the dealer’s left, "
        "and the crib last. A card may be used in many combinations. These five score 16: "
        "four fifteens, a pair and two runs of three."
    )
    in_the_show = (
        Message("Each set of cards that adds up to 15: 2"),
        Message("Each pair: 2. So three of a kind is 6, and four 12"),
        Message("Each run of three or more: 1 a card"),
        Message("A flush, a hand of one suit: 4, or 5 with the starter. A crib needs all five"),
        Message("“His nobs”, the jack of the starter’s suit in the hand or crib: 1"),
    )
    skunk = Message(
        "A loser who has not reached the skunk line, at {line}, is skunked.",
        line=rules.options.skunk_line,
    )
    by_hand = Message(
        "You count your own hand and crib: say what they score, and the table then goes through "
        "them. You peg no more than you counted, and no more than is there."
    )
    muggins = Message("The next player pegs whatever you missed or counted too many: “Muggins!”")
    counting = {"by-hand": by_hand, "muggins": sentences(by_hand, muggins)}
    own = counting.get(rules.options.counting)
    return [
        Passage(Message("The aim"), sentences(aim, skunk, partners if rules.teams else "")),
        Passage(Message("The crib and the starter"), sentences(deal, crib)),
        Passage(Message("The play"), play, parse_cards("4C 6H 5S"), in_the_play),
        Passage(Message("The show"), show, parse_cards("4H 5S 5D 6C KH"), in_the_show),
        *([Passage(Message("Counting for yourself"), own)] if own else []),
    ]
