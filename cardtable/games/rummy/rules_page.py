"""The rules page of Rummy, under any house rules."""

from collections.abc import Mapping

from cardtable.cards import parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.rummy.options import EmptyDeck, RummyOptions, Scoring
from cardtable.games.rummy.rules import IDLE_LAPS, RummyRules
from cardtable.text import Message, Words, sentences

_DEEP = Message("Take any discard that you can use at once, with all that lie on it.")
_OWN_MELDS = Message("Each player scores the cards that they laid, less those still in their hand.")
_COLLECTS = Message("The player who goes out scores all the cards that the others still hold.")


def in_brief(options: RummyOptions) -> tuple[Message, ...]:
    own = options.scoring is Scoring.MELDS
    return _those_that_apply({_DEEP: options.spread, _OWN_MELDS: own, _COLLECTS: not own})


def passages(rules: RummyRules) -> list[Passage]:
    options = rules.options
    aim = Message(
        "Each player is dealt {n} cards, and tries to lay them on the table in melds: sets and "
        "runs. A set is three or four cards of one rank, like these.",
        n=rules.hand_size,
    )
    twins = Message("No suit may come twice in a set.") if rules.pack.decks > 1 else ""
    runs = sentences(
        Message("A run is three or more cards in order in one suit, like these."),
        Message("An ace goes below a 2 or above a king, but king, ace, 2 is no run.")
        if options.ace_high
        else Message("Aces are low: ace, 2, 3 is a run, and queen, king, ace is not."),
    )
    jokers = Message(
        "A joker stands for any card, and stays where it is laid. A new meld may have only one, "
        "but more may be laid off on it."
    )
    laying_off = sentences(
        Message(
            "You may add a card to any meld on the table, whoever laid it, so long as it is still "
            "a set or a run. Below, a 4 and an 8 were laid off on 5, 6, 7. Cards never leave a "
            "meld."
        ),
        Message("You must have laid a meld of your own first.") if options.meld_first else "",
    )
    deep = Message(
        "The discards are spread so that all can be seen. With two nines in your hand, you could "
        "take this 9 and lay the set. The king and the 4 would come with it."
    )
    ending = Message("The round ends as soon as a player has no cards, with or without a discard.")
    run = "JH QH KH AH" if options.ace_high else "AH 2H 3H 4H"
    return [
        Passage(Message("The aim"), sentences(aim, twins), parse_cards("7C 7D 7S")),
        Passage(Message("Runs"), runs, parse_cards(run)),
        *[Passage(Message("Jokers"), jokers, parse_cards("9C JOKER-B JC"))] * options.jokers,
        Passage(Message("Your turn"), Message("Pick up, lay and discard."), items=_turn(options)),
        *[Passage(Message("The discards"), deep, parse_cards("2C 9D KS 4H"))] * options.spread,
        Passage(Message("Laying off"), laying_off, parse_cards("4S 5S 6S 7S 8S")),
        Passage(Message("When the deck runs out"), _empty_deck(options), items=_stalls(options)),
        Passage(Message("Scoring"), ending, parse_cards("AC 6D KS"), _scoring(options)),
        Passage(Message("Winning"), rules.goal.sentence),
    ]


def _turn(options: RummyOptions) -> tuple[Message, ...]:
    keeps = not options.must_use(1)
    lines = {
        Message("Draw from the deck, or take the top discard."): not options.spread,
        Message(
            "Draw from the deck, or take any discard with all that lie on it. You must use the "
            "deepest one in that turn, in a meld or a lay-off."
        ): options.spread,
        Message("If you take only the top discard, you may keep it."): options.spread and keeps,
        Message("Lay down melds and lay off cards, if you can and want to."): True,
        Message("Discard one card."): not keeps,
        Message(
            "Discard one card. One that you have just taken goes back only as your last."
        ): keeps,
    }
    return _those_that_apply(lines)


def _empty_deck(options: RummyOptions) -> Words:
    if options.empty_deck is EmptyDeck.END:
        return Message("Play goes on for as long as each player takes a discard.")
    how = (
        Message("All the discards but the top one are shuffled into a new deck.")
        if options.empty_deck is EmptyDeck.SHUFFLE
        else Message("All the discards but the top one are turned over to make a new deck.")
    )
    after = Message("The third time, play goes on only while each player takes a discard.")
    return sentences(how, after)


def _stalls(options: RummyOptions) -> tuple[Message, ...]:
    lowest = Message(
        "If nobody goes out, the lowest hand collects the difference from each of the others."
    )
    idle = Message(
        "Once play has gone round {n:words} times with no card drawn or laid, the next player may "
        "not take a discard.",
        n=IDLE_LAPS,
    )
    return _those_that_apply(
        {lowest: options.scoring is Scoring.WINNER, idle: not options.must_use(1)}
    )


def _scoring(options: RummyOptions) -> tuple[Message, ...]:
    own = options.scoring is Scoring.MELDS
    lines = {
        _OWN_MELDS: own,
        _COLLECTS: not own,
        Message(
            "Aces count {ace}, picture cards 10, and the rest their number. The three below "
            "count {sum}.",
            ace=options.points(parse_cards("AC")),
            sum=options.points(parse_cards("AC 6D KS")),
        ): True,
        Message("An ace that is laid below a 2 counts only 1."): own and options.ace_high,
        Message("A joker counts 15."): options.jokers,
        Message(
            "Going out in one turn, having laid nothing before, is called rummy and scores double."
        ): options.double,
    }
    return _those_that_apply(lines)


def _those_that_apply(lines: Mapping[Message, bool]) -> tuple[Message, ...]:
    return tuple(line for line, applies in lines.items() if applies)
