"""Where Normal loses most against Hard's choice, by the rule of thumb that it followed.

    python -m tests.strength.winces spades --effort 0.1 --seconds 30

Normal plays whole matches. Where Hard would play otherwise, the two moves are tried on fresh
guesses, so that the luck which made Hard prefer its move does not count again.
"""

import time
from collections import defaultdict
from random import Random
from statistics import fmean

from cardtable.engine.presentation import Names
from tests.strength.figures import game_of, parser_for

FRESH_GUESSES = 100


def decisions(game, chance):
    """Every position in which a seat has a choice, and Normal's move there."""
    while True:
        match = game.match(chance.getrandbits(32))
        while not match.over:
            now = match.deal()
            while not now.over:
                view = now.view(now.actors[0])
                move = game.choose("normal", view)
                if view.legal_moves[1:] and not game._game.rules.is_call(move):
                    yield view, move
                now = now.play(move)
            match.record(now)


def described(game, view):
    seen = {
        zone: [" ".join(card or "?" for card in pile[-13:]) for pile in piles]
        for zone, piles in view.piles.items()
        if zone not in ("hands", "won") and any(any(pile) for pile in piles)
    }
    facts = {name: getattr(view.notes, name) for name in game._game.rules.facts}
    held = [len(hand) for hand in view.piles["hands"]]
    hand = " ".join(view.hand)
    return f"seat {view.seat} holds {hand}; hands {held}; totals {view.totals}; {seen}; {facts}"


def main():
    parser = parser_for(__doc__.splitlines()[0])
    parser.add_argument("--kinds", type=int, default=6)
    parser.add_argument("--examples", type=int, default=4)
    arguments = parser.parse_args()
    game, chance = game_of(arguments), Random(arguments.seed)
    parts, names = game._game, Names(f"seat {n}" for n in range(game.players))
    kinds, count = defaultdict(list), 0
    for count, (view, move) in enumerate(decisions(game, chance), 1):
        better, known = game.choose("hard", view, count), view.state()
        if better != move and not parts.rules.is_call(better):
            appraise = parts.bot.appraiser(known, view.seat, chance)
            pairs = (appraise([better, move]) for _ in range(FRESH_GUESSES))
            why = parts.advice.suggest(known, view.seat)[1]
            reason = parts.advice.reason(known, view.seat, move, why, names)
            kind = getattr(reason, "text", None) or str(why)
            kinds[kind].append((fmean(a - b for a, b in pairs), move, better, view))
        if time.process_time() > arguments.seconds:
            break
    losses = {kind: sum(each[0] for each in found) for kind, found in kinds.items()}
    print(f"In {count} decisions Normal lost {sum(losses.values()) / count:.4f} a decision.")
    for kind in sorted(losses, key=losses.get, reverse=True)[: arguments.kinds]:
        print(f"\n{losses[kind] / count:.4f} from {len(kinds[kind])} of: {kind}")
        worst = sorted(kinds[kind], key=lambda each: -each[0])[: arguments.examples]
        for loss, move, better, view in worst:
            print(f"  {loss:.2f} by {move}, not {better}: {described(game, view)}")


if __name__ == "__main__":
    main()
