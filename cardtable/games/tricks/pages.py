"""The rules page: the game as it is played under one set of options."""

from cardtable.cards import Pack, parse_cards
from cardtable.engine.presentation import Passage
from cardtable.engine.spelling import all_of
from cardtable.games.tricks import passing
from cardtable.games.tricks.options import JACK_POINTS, FirstLead, Moon, MustBreak, Rules
from cardtable.games.tricks.scoring import points_in


def rules_page(rules: Rules, players: int, pack: Pack) -> list[Passage]:
    passages = (
        _aim(rules),
        _deal(players, pack),
        _passing(rules, players),
        _playing(rules, pack),
        _TAKING,
        _limits(rules),
        _jack(rules),
        _moon(rules),
        _winning(rules),
    )
    return [passage for passage in passages if passage]


def _aim(rules: Rules) -> Passage:
    cards = parse_cards("3H KH QS" if rules.queen_points else "3H KH")
    queen = f", and the queen of spades costs {rules.queen_points}" if rules.queen_points else ""
    return Passage(
        "The aim",
        f"Score as few points as you can. Each heart that you take in a trick costs "
        f"{rules.heart_points}{queen}. These cards would cost {points_in(rules, cards)}.",
        cards,
    )


def _deal(players: int, pack: Pack) -> Passage:
    text = f"Each of the {players} players is dealt {len(pack.cards) // players} cards."
    if pack.without:
        names = all_of([f"the {card.name}" for card in pack.without])
        text += f" To make that come out even, the pack is without {names}."
    return Passage("The deal", text, pack.without)


def _passing(rules: Rules, players: int) -> Passage | None:
    ways = [way.phrase for way in passing.rotation(rules, players) if way]
    if not ways:
        return None
    text = "Before play, everyone chooses three cards to pass, without seeing those they will get."
    if len(ways) == 1:
        return Passage("Passing", f"{text} They always go {ways[0]}.")
    rounds = [f"Round {number}: {way}." for number, way in enumerate([*ways, "nobody passes"], 1)]
    text += " Where they go changes each round, and then starts over."
    return Passage("Passing", text, items=tuple(rounds))


def _playing(rules: Rules, pack: Pack) -> Passage:
    if rules.first_lead is FirstLead.LOWEST_CLUB:
        first = f"Whoever holds the {pack.cards[0].name} leads it to the first trick."
    else:
        first = "The player on the dealer’s left leads to the first trick."
    return Passage(
        "Playing a trick",
        f"A trick is one card from each player, clockwise. Its first card is the lead. {first} "
        "You must follow suit: play the suit that was led if you have it. If you have none, you "
        "may play another.",
    )


_TAKING = Passage(
    "Taking a trick",
    "The highest card of the suit led takes the trick, and whoever played it leads next. Aces are "
    "high and there are no trumps. Here the 9 of clubs was led, so the king takes it.",
    parse_cards("9C KC AD"),
)


def _limits(rules: Rules) -> Passage | None:
    limits = []
    if not rules.first_trick_points:
        queen = " or the queen of spades" if rules.queen_points else ""
        limits.append(f"You may not play a heart{queen} to the first trick.")
    if rules.must_break is MustBreak.HEARTS:
        queen = " or the queen of spades" if rules.queen_breaks_hearts else ""
        limits.append(
            f"You may not lead a heart until hearts are broken, which happens when a heart{queen} "
            "is played."
        )
    text = "Unless you have no other card that you could play:"
    return Passage("Holding back points", text, items=tuple(limits)) if limits else None


def _jack(rules: Rules) -> Passage | None:
    text = f"This is one card to win: it takes {-JACK_POINTS} off your score."
    if rules.moon is not Moon.OFF:
        text += " You do not need it to shoot the moon."
    passage = Passage("The jack of diamonds", text, parse_cards("JD"))
    return passage if rules.jack_of_diamonds else None


def _moon(rules: Rules) -> Passage | None:
    if rules.moon is Moon.OFF:
        return None
    queen = " and the queen of spades" if rules.queen_points else ""
    reward = {
        Moon.ADD: f"everyone else scores {rules.all_points}",
        Moon.SUBTRACT: f"you take {rules.all_points} off your total",
    }[rules.moon]
    return Passage(
        "Shooting the moon",
        f"If you take all 13 hearts{queen}, they cost you nothing and {reward}.",
    )


def _winning(rules: Rules) -> Passage:
    return Passage(
        "Winning",
        "A round ends when the hands are empty. When a round leaves someone with "
        f"{rules.target} points or more, the lowest total wins the match. A tie is shared.",
    )
