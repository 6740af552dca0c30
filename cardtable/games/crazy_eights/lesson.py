"""Learn to play: a round so arranged that every card of both players is the only legal one."""

from cardtable.engine.presentation import Lesson, LessonStep

LESSON = Lesson(
    players=2,
    zones={"hands": ("KH 4C 9D", "4H QC JS 3S 6S"), "discards": "7H", "deck": "5D 8S"},
    steps=(
        LessonStep(
            "Match the suit",
            "Be first to empty your hand. The card in the ring is a heart: drag your king onto it.",
        ),
        LessonStep(
            "Or match the rank",
            "You have no heart left, but a four goes on any four. Click your 4 twice to play it.",
        ),
        LessonStep(
            "Draw when you are stuck",
            "You have no club and no queen. Click the deck to draw a card, which ends your turn.",
        ),
        LessonStep(
            "Eights are wild",
            "An eight goes on anything, and you name the next suit. Play it and name diamonds.",
            move="8S=D",
            advice="Your last card is a diamond, so name diamonds.",
            otherwise=(
                "Your last card is a diamond",
                "play the eight again, and name diamonds to win",
            ),
        ),
        LessonStep(
            "Go out",
            "Diamonds are in play, just as you planned. Play your last card to win the round.",
        ),
    ),
    moral="That is the whole game: match the suit or the rank, draw, and save your eights.",
)
