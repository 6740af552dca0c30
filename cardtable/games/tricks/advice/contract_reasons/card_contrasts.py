"""What one card has over another in a game of taking tricks, the weightiest fact first."""

from collections.abc import Iterator

from cardtable.cards import Card
from cardtable.engine.presentation import Names
from cardtable.games.tricks.advice.contract_reasons import stakes
from cardtable.games.tricks.advice.contracts.outlook import Outlook
from cardtable.games.tricks.advice.contracts.taking import Aim
from cardtable.text import Message, Words, sentences


def contrasts(at: Outlook, good: Card, bad: Card, names: Names) -> Iterator[Words]:
    if bad in at.equals(good):
        return
    yield from _about_a_nil(at, good, bad, names)
    if at.aim in stakes.TO_LOSE:
        facts = _losers(at, good, bad)
    elif at.trick:
        facts = _following(at, good, bad)
    else:
        facts = _leading(at, good, bad, names)
    for fact in facts:
        yield sentences(stakes.need(at), fact)


def _about_a_nil(at: Outlook, good: Card, bad: Card, names: Names) -> Iterator[Message]:
    if at.aim is Aim.COVER:
        if at.holder == at.mate and at.wins(good) and not at.wins(bad):
            yield Message(
                "Your partner bid nil, and {bad:the} leaves them winning the trick.", bad=bad
            )
        if at.helped and at.wins(good) and (not at.wins(bad) or at.above(good) < at.above(bad)):
            yield Message(
                "Your partner bid nil, and can lose to {good:the} more easily.", good=good
            )
    elif at.holder is not None and at.holder != at.mate and at.is_on_nil(at.holder):
        if at.wins(bad) and not at.wins(good):
            yield Message(
                "{Who} bid nil and is winning the trick, and {bad:the} would rescue them.",
                who=names[at.holder],
                bad=bad,
            )
    elif (
        at.aim is Aim.SPOIL and not at.trick and at.below(good) < min(at.below(bad), at.above(good))
    ):
        for foe in filter(at.is_on_nil, at.foes):
            if not at.lacks(foe, good):
                yield Message(
                    "{Who} bid nil, and {good:the} is harder to get under.",
                    who=names[foe],
                    good=good,
                )


def _leading(at: Outlook, good: Card, bad: Card, names: Names) -> Iterator[Message]:
    if not any(at.may_trump(foe, good) for foe in at.foes):
        for foe in at.foes:
            if at.may_trump(foe, bad):
                yield Message(
                    "{Who:has} no {suit}, and may trump {bad:the}.",
                    who=names[foe],
                    suit=at.order.suit[bad],
                    bad=bad,
                )
    if not at.above(good) and at.above(bad):
        yield Message(
            "Nobody can beat {good:the} in its suit, but {bad:the} can be beaten.",
            good=good,
            bad=bad,
        )
    if at.is_trump(good) and not at.is_trump(bad) and at.out & at.order.trumps:
        yield Message("{Good:the} makes everybody who has a trump give one up.", good=good)
    if at.makes_a_void(good) and not at.makes_a_void(bad):
        yield Message("{Good:the} empties a suit, which you can then trump.", good=good)
    yield from _spares(at, good, bad)


def _following(at: Outlook, good: Card, bad: Card) -> Iterator[Message]:
    ours = at.holder == at.mate
    if at.wins(good) and not at.wins(bad) and not ours:
        if at.is_certain(good):
            yield Message("{Good:the} takes the trick, and {bad:the} cannot.", good=good, bad=bad)
        yield Message("{Good:the} may take the trick, and {bad:the} cannot.", good=good, bad=bad)
    if at.wins(bad) and not at.wins(good):
        if ours:
            yield Message(
                "Your partner is winning, so {bad:the} can wait for another trick.", bad=bad
            )
        if at.aim is Aim.EXACT:
            yield Message("Winning now with {bad:the} risks taking too many.", bad=bad)
    if at.wins(good) and at.wins(bad):
        if at.foes and at.above(good) < at.above(bad):
            yield Message("{Good:the} is harder to beat than {bad:the}.", good=good, bad=bad)
        if at.is_certain(good) and at.order.beats(bad, good):
            yield Message("{Good:the} is enough to win, so {bad:the} can wait.", good=good, bad=bad)
        if at.is_trump(good) and at.order.beats(bad, good) and not at.follows(good):
            yield Message("A low trump will probably do, so {bad:the} can wait.", bad=bad)
    if at.aim is Aim.EXACT and at.above(good) < at.above(bad) and at.wins(good) == at.wins(bad):
        yield Message("If you keep {good:the}, it may win one trick too many.", good=good)
    if not at.wins(good):
        yield from _spares(at, good, bad)
        if at.makes_a_void(good) and not at.makes_a_void(bad):
            yield Message("{Good:the} empties a suit, which you can then trump.", good=good)


def _spares(at: Outlook, good: Card, bad: Card) -> Iterator[Message]:
    if at.is_trump(bad) and not at.is_trump(good):
        yield Message("That keeps {bad:the}, which is a trump.", bad=bad)
    if at.above(bad) < at.above(good) and at.is_trump(bad) >= at.is_trump(good):
        yield Message("That keeps {bad:the}, which has a better chance of winning later.", bad=bad)


def _losers(at: Outlook, good: Card, bad: Card) -> Iterator[Message]:
    if at.wins(bad) and not at.wins(good):
        yield Message("{Good:the} cannot take the trick, and {bad:the} might.", good=good, bad=bad)
    settled = not at.wins(good) or (at.is_last and at.wins(bad))
    if settled and (at.is_trump(good), -at.above(good)) > (at.is_trump(bad), -at.above(bad)):
        yield Message(
            "{Good:the} is likelier than {bad:the} to win later, so be rid of it.",
            good=good,
            bad=bad,
        )
    if not settled and at.wins(bad) and at.above(good) > at.above(bad):
        yield Message("More cards can beat {good:the} than {bad:the}.", good=good, bad=bad)
