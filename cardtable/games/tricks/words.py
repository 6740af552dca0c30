"""What is said and shown during a round, and at its end."""

from collections.abc import Sequence

from cardtable.cards import Card, by_suit, count_of
from cardtable.engine.moves import Move
from cardtable.engine.presentation import Names, Narration, Outcome, Recap, Shown, Special, Status
from cardtable.engine.zones import HANDS, At
from cardtable.games.tricks import passing, play, scoring
from cardtable.games.tricks.notation import EXCHANGE, SWEEP
from cardtable.games.tricks.notes import TRICK, WON, Round, Stage
from cardtable.games.tricks.options import HEARTS, JACK, QUEEN, Moon, MustBreak, Rules
from cardtable.games.tricks.refusals import advice
from cardtable.games.tricks.scoring import points_in, signed


def prompt(rules: Rules, known: Round, seat: int, names: Names) -> str:
    if known.notes.stage is Stage.PASSING:
        receiver = names.object(passing.receiver(rules, known, seat))
        return f"Choose three cards for {receiver}, and press Pass."
    hand, trick = known.hands[seat], known.piles[TRICK][0]
    clause = advice(rules, known, seat)
    if trick and all(card.suit is not trick[0].suit for card in hand):
        return f"You have no {trick[0].suit.plural}: {clause}."
    if not trick and play.hearts_barred(rules, known) and HEARTS.issuperset(hand):
        return f"You have only hearts: {clause}."
    news = " The blue cards are new." if marked(known, seat) else ""
    return f"{clause.capitalize()}.{news}"


def marked(known: Round, seat: int) -> Sequence[Card]:
    """The cards a seat has chosen to pass; then, until it first plays, those it received."""
    if known.notes.stage is Stage.PASSING:
        return next((each.cards for each in known.notes.passes if each.seat == seat), ())
    if not play.is_first_trick(known) or seat in play.played_by(known):
        return ()
    return next((each.cards for each in known.notes.passes if each.receiver == seat), ())


def status(rules: Rules, known: Round, names: Names) -> Status:
    way = passing.direction(rules, known)
    if way and known.notes.stage is Stage.PASSING:
        return Status(
            f"Pass three cards {way.phrase}."
            if passing.choosing(known)
            else f"Passing {way.phrase}.",
            f"pass {way}",
            {chosen.seat: "ready" for chosen in known.notes.passes},
        )
    full = len(known.piles[TRICK][0]) == len(known.hands)
    broken = rules.must_break is MustBreak.HEARTS and not play.hearts_barred(rules, known)
    taken = (points_in(rules, won) for won in known.piles[WON])
    return Status(
        f"The trick goes to {names.object(play.winner(known))}." if full else "",
        "hearts broken" if broken else "",
        {seat: _points(points) for seat, points in enumerate(taken)},
        played_by=play.played_by(known),
        recap=_last_trick(known),
    )


def _last_trick(known: Round) -> Recap | None:
    trick, rows = known.notes.last_trick, []
    for place, card in enumerate(trick):
        won = card == play.winning_card(trick)
        deeds = " and ".join(["led"] * (place == 0) + ["took it"] * won)
        seat = (known.notes.last_leader + place) % len(known.hands)
        rows.append(Shown(seat, (card,), deeds, won))
    return Recap("Last trick", tuple(rows)) if rows else None


def opening(rules: Rules, known: Round) -> str:
    way = passing.direction(rules, known)
    task = f"Three cards go {way.phrase}." if way else "Nobody passes."
    return f"Dealt round {known.number + 1}. {task}"


def narrate(
    rules: Rules, before: Round, seat: int | None, move: Move, after: Round, names: Names
) -> Narration:
    if move == EXCHANGE:
        way = passing.direction(rules, before)
        assert way is not None
        return Narration(f"Everyone passed three cards {way.phrase}.")
    if move == SWEEP:
        return _of_sweep(rules, before, names)
    assert seat is not None
    if move.verb == passing.PASS:
        return Narration(f"{names[seat]} chose three cards to pass.")
    verb = "played" if before.piles[TRICK][0] else "led"
    words = f"{names[seat]} {verb} the {move.cards[0].name}"
    if play.hearts_barred(rules, before) and not play.hearts_barred(rules, after):
        return Narration(f"{words}, which broke hearts.", ((At(TRICK), "Hearts broken"),))
    return Narration(f"{words}.")


def recount(
    rules: Rules, before: Round, seat: int | None, move: Move, after: Round, names: Names
) -> str:
    told = narrate(rules, before, seat, move, after, names).words
    trick = before.piles[TRICK][0]
    if move == SWEEP:
        return f"{told} The {play.winning_card(trick).name} was the highest of the suit led."
    if seat is not None and trick and move.cards[0].suit is not trick[0].suit:
        return f"{told} {names[seat]} had no {trick[0].suit.plural}."
    return told


def special(rules: Rules) -> list[Special]:
    """Hearts are marked only when they are worth more than the usual point."""
    singled = [("The queen of spades", [QUEEN]), ("The jack of diamonds", [JACK])]
    if rules.heart_points > 1:
        singled.append(("Each heart", sorted(HEARTS, key=by_suit)))
    return [
        Special(signed(points), f"{what} scores {_points(points)}.", tuple(cards))
        for what, cards in singled
        if (points := rules.points[cards[0]])
    ]


def _of_sweep(rules: Rules, before: Round, names: Names) -> Narration:
    taker, points = play.winner(before), points_in(rules, before.piles[TRICK][0])
    words = f"{names[taker]} took the trick"
    if not points:
        return Narration(f"{words}.")
    figure = f"+{points}" if points > 0 else signed(points)
    return Narration(f"{words}, for {_points(points)}.", ((At(HANDS, taker), figure),))


def outcome(rules: Rules, state: Round, winners: Sequence[int], names: Names) -> Outcome:
    scores, shooter = scoring.scores(rules, state), scoring.shooter(rules, state)
    rows = []
    for seat, won in enumerate(state.piles[WON]):
        cards = tuple(sorted((card for card in won if rules.points[card]), key=by_suit))
        taken, total = points_in(rules, cards), _points(scores[seat])
        if taken != scores[seat]:
            total = f"{signed(taken)} taken, {total} with the moon"
        rows.append(Shown(seat, cards, total, seat in winners))
    if shooter is None:
        return Outcome(tuple(rows))
    reward = (
        f"everyone else scores {rules.all_points}"
        if rules.moon is Moon.ADD
        else f"they come off {names.possessive(shooter)} total"
    )
    detail = f"{names[shooter]} took all {rules.all_points} points, so {reward}."
    return Outcome(tuple(rows), detail, f"{names[shooter]} shot the moon!")


def _points(points: int) -> str:
    return f"{'−' * (points < 0)}{count_of(abs(points), 'point')}"
