"""The rules page."""

from cardtable.cards import parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.gin_rummy.notes import Rules
from cardtable.games.gin_rummy.showdown import BIG_GIN_EXTRA


def rules_page(rules: Rules) -> list[Passage]:
    knocks = bool(rules.oklahoma or rules.knock_limit)
    laying_off = Passage(
        "Laying off",
        "After a knock both hands are shown. Unless it was gin, the other player sheds any cards "
        "that fit the knocker’s melds, as this 8 does on a run of 5, 6, 7. The table finds the "
        "best melds and lay-offs for you both.",
        parse_cards("5S 6S 7S 8S"),
    )
    return [
        Passage(
            "The aim",
            "Each player holds ten cards, and tries to turn them into melds: sets and runs. "
            "A set is three or four cards of one rank, like these.",
            parse_cards("8C 8D 8S"),
        ),
        Passage(
            "Runs",
            "A run is three or more cards in order in one suit, like these. Aces are low, so "
            "queen, king, ace is no run. A card can be in only one meld.",
            parse_cards("AH 2H 3H 4H"),
        ),
        Passage(
            "Deadwood",
            "Cards in no meld are deadwood, and the less you have the better. An ace counts 1, "
            "a picture card 10, and the rest their number. These three count 15.",
            parse_cards("AC 4D KS"),
        ),
        Passage(
            "Your turn",
            "Pick up one card and discard one. Melds stay in your hand.",
            items=(
                "Draw from the deck, or take the top discard, which is called the upcard.",
                "Discard any card, except an upcard that you have just taken.",
                "The first upcard is offered to the player who did not deal, and then to the "
                "dealer. If both pass, the first of them draws from the deck.",
            ),
        ),
        Passage("Knocking", _knocking(rules)),
        *[laying_off] * knocks,
        Passage("Scoring", "Only one player scores in a round.", items=_scoring(rules, knocks)),
        Passage("Winning", f"The deal alternates. {winning(rules)}"),
    ]


def _knocking(rules: Rules) -> str:
    if rules.oklahoma:
        return (
            "As you discard, you may knock to end the round if your deadwood is no more than the "
            "first upcard counts. Knocking with none is called gin. If that card was an ace, only "
            "gin will do. You never have to knock."
        )
    if not rules.knock_limit:
        return "You may end the round only with gin: a discard that leaves you no deadwood."
    return (
        f"If your discard leaves you {rules.knock_limit} or less in deadwood, you may knock to end "
        "the round. Knocking with none is called gin. You never have to knock."
    )


def _scoring(rules: Rules, knocks: bool) -> tuple[str, ...]:
    lines = {
        "A knocker with less deadwood scores the difference.": knocks,
        "If the other player has the same or less, that is an undercut: they score the "
        f"difference and {rules.undercut_bonus} more.": knocks,
        f"Gin scores all the other player’s deadwood and {rules.gin_bonus} more.": True,
        "If your discard fitted your melds too, that is big gin, and the bonus is "
        f"{rules.gin_bonus + BIG_GIN_EXTRA}.": rules.big_gin,
        "If the first upcard was a spade, the score is doubled.": rules.spades_double,
        "If a turn ends with two cards in the deck and no knock, nobody scores.": True,
    }
    return tuple(line for line, applies in lines.items() if applies)


def winning(rules: Rules) -> str:
    bonus = f", and adds {rules.game_bonus}" if rules.game_bonus else ""
    boxes = f" Then each adds {rules.box_bonus} for every round won." if rules.box_bonus else ""
    return f"The first to reach {rules.target} points wins{bonus}.{boxes}"
