"""Blackjack as it is played under the house rules in force."""

from cardtable.cards import parse_cards
from cardtable.engine.presentation import Passage
from cardtable.engine.rules import Goal
from cardtable.games.blackjack.notes import LEAST, MOST, STACK
from cardtable.games.blackjack.options import BlackjackOptions
from cardtable.text import Message, Words, sentences


def summary(options: BlackjackOptions, goal: Goal) -> Words:
    return sentences(_pays(options), _dealer(options), goal.sentence)


def _pays(options: BlackjackOptions) -> Message:
    won, staked = options.odds
    return Message("A blackjack pays {won} to {staked}.", won=won, staked=staked)


def _dealer(options: BlackjackOptions) -> Message:
    if options.hits_soft_17:
        return Message("The dealer hits on 16 or less and on a soft 17, and otherwise stands.")
    return Message("The dealer hits on 16 or less, and stands on any 17 or more.")


def passages(options: BlackjackOptions, goal: Goal) -> tuple[Passage, ...]:
    aim = Message(
        "You play against the dealer, not against the others. End closer to 21 than the dealer "
        "does, without going over. An ace and a ten-point card as your first two, like these, are "
        "a blackjack, which beats any other 21."
    )
    counting = Message(
        "Number cards count their number, and jacks, queens and kings 10. An ace counts 11, or 1 "
        "if 11 would take you over. While it counts 11 the hand is soft: these are a soft 17."
    )
    betting = Message(
        "Everyone starts with {stack} chips, and bets an even number from {least} to {most} before "
        "the deal. You get two cards. So does the dealer, but one lies face down.",
        stack=STACK,
        least=LEAST,
        most=MOST,
    )
    shuffled = Message(
        "{Count:words} deck is shuffled for every round.",
        "{Count:words} decks are shuffled for every round.",
        count=options.decks,
    )
    peek = Message("If an ace or a ten-point card shows, the dealer checks for a blackjack first.")
    turn = Message("Over 21 you are bust, and lose whatever the dealer does.")
    settling = (
        _pays(options),
        Message("If you are closer to 21, or the dealer is bust, you win as much as you bet."),
        Message("If you tie, you keep your bet."),
        Message("Otherwise you lose it."),
    )
    return (
        Passage(Message("The aim"), aim, parse_cards("AS KH")),
        Passage(Message("Counting"), counting, parse_cards("AD 6C")),
        Passage(Message("Bet, then deal"), sentences(betting, shuffled, peek)),
        Passage(Message("Your turn"), turn, parse_cards("10S 6H 9D"), _choices(options)),
        Passage(Message("The dealer’s turn"), _dealer(options), items=settling),
        Passage(Message("Winning"), goal.sentence),
    )


def _choices(options: BlackjackOptions) -> tuple[Words, ...]:
    double = sentences(
        Message("Double: with two cards, bet as much again, take just one more card, and stand."),
        "" if options.double == "any" else Message("They must make 9, 10 or 11."),
        "" if options.double_after_split else Message("You may not double after a split."),
    )
    split = Message(
        "Split: with two cards of one value, bet as much again and play each as a hand, up to "
        "four. Aces are split only once, and get one card each. 21 after a split is no blackjack."
    )
    surrender = Message("Surrender: give up your first two cards, and keep half of your bet.")
    return (
        Message("Hit: take a card. You may hit again."),
        Message("Stand: take no more."),
        double,
        split,
        *[surrender] * options.surrender,
    )
