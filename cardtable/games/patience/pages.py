"""The rules page: the game as it is played under one set of options."""

from cardtable.cards import DECK, count_cards, parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.patience.options import Build, Rules, Spaces


def rules_page(rules: Rules) -> tuple[Passage, ...]:
    return (
        Passage(
            "The aim",
            f"Move all {len(DECK)} cards to the four foundations. Each takes one suit in order, "
            "from the ace up to the king, and starts like this.",
            parse_cards("AH 2H 3H 4H"),
        ),
        _deal(rules),
        _columns(rules),
        *([_deck(rules)] if sum(rules.depths) < len(DECK) else []),
        Passage(
            "The foundations",
            "Cards go up one at a time, from the end of a column or the top of the waste. An ace "
            "starts any empty foundation. You may take a foundation’s top card back down to a "
            "column where it fits.",
        ),
        Passage(
            "The end",
            "You win when all four kings are on the foundations. Not every deal can be won. You "
            "are stuck when no series of moves would uncover a card, play one from the waste or "
            "leave more on the foundations.",
        ),
    )


def _deal(rules: Rules) -> Passage:
    each = f"{count_cards(rules.deal)} each" if rules.deal else f"from 1 to {rules.columns} cards"
    left = len(DECK) - sum(rules.depths)
    deck = f" The other {left} cards are the deck." if left else ""
    return Passage(
        "The deal",
        f"The {rules.columns} columns are dealt {each}, with only the last card face up.{deck}",
    )


def _columns(rules: Rules) -> Passage:
    which, example = {
        Build.ALTERNATE_COLOURS: ("of the other colour", "9S 8H 7C 6D"),
        Build.SAME_SUIT: ("of the same suit", "9S 8S 7S 6S"),
        Build.ANY_SUIT: ("of any suit", "9S 8C 7H 6H"),
    }[rules.build]
    filler = {Spaces.KINGS: "Only a king", Spaces.ANY: "Any card"}[rules.spaces]
    return Passage(
        "The columns",
        f"A card goes on a column whose last card is one rank higher and {which}. Aces are low. "
        "Cards built like these are a run.",
        parse_cards(example),
        (
            "Any card of a run may move to another column, and the cards on it go too.",
            "A face-down card turns up when nothing lies on it.",
            f"{filler}, alone or with its run, may fill a space: a column that is empty.",
        ),
    )


def _deck(rules: Rules) -> Passage:
    turn = "one card" if rules.draw == 1 else "three cards, or as many as are left,"
    if rules.redeals == 0:
        again = "You go through the deck only once."
    else:
        times = {None: "as often as you like", 1: "once", 2: "twice"}
        often = times.get(rules.redeals, f"{rules.redeals} times")
        again = f"When the deck is empty, turn the waste back, unshuffled. You may do so {often}."
    return Passage(
        "The deck",
        f"At any time you may draw {turn} onto the waste. The top card of the waste may go to a "
        f"column or a foundation. {again}",
    )
