"""The rules page."""

from cardtable.cards import DECK, parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.go_fish.notes import Rules, hand_size


def rules_page(rules: Rules, players: int) -> tuple[Passage, ...]:
    book = "all four cards of one rank" if rules.book == 4 else "two cards of the same rank"
    whom = "the other player" if players == 2 else "any player who has cards"
    return (
        Passage(
            "The aim",
            f"Collect the most books. A book is {book}, like these sevens. "
            f"Each of the {players} players is dealt {hand_size(players)} cards, and the rest are "
            "the deck. The player after the dealer starts, and turns go clockwise.",
            parse_cards("7S 7H 7C 7D")[: rules.book],
        ),
        Passage(
            "Your turn",
            f"Ask {whom} for a rank that you hold. With this king you could ask, “Any kings?”",
            parse_cards("KH"),
            (
                "If they have any, they hand them all over, and you go again.",
                "If not, they say “Go fish!” and you draw a card.",
                "If you draw the rank you asked for, you show it and go again. "
                "Any other card ends your turn.",
            ),
        ),
        Passage(
            "Books",
            "As soon as you hold a book it is laid down, even straight after the deal. "
            "A book does not by itself earn another turn.",
        ),
        Passage(
            "Running out",
            "An empty hand draws a card at once, whoever’s turn it is. When the deck is empty, "
            "“Go fish!” just ends your turn, and a player with no cards sits out.",
        ),
        Passage(
            "Winning",
            f"The game ends when all {len(DECK) // rules.book} books are down. "
            "The most books wins, and a tie is shared.",
        ),
    )
