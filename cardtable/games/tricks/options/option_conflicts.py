"""Finds two options that contradict each other, and says why they do."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from cardtable.cards import Rank
from cardtable.engine.rules.options import RulesError
from cardtable.games.tricks.options.choices import (
    BAGS,
    FIXED_TRUMPS,
    Bidding,
    FirstLead,
    HandSizes,
    Missed,
    MustBreak,
    NilPassing,
    Passing,
    Scoring,
    Trumps,
)
from cardtable.text import Message, one_of

_CARD_SCORES = ("heart_points", "queen_points", "card_points", "jack_of_diamonds", "moon")
# The options that mean something only under these kinds of scoring.
_ONLY_WITH = {
    (Scoring.PENALTIES,): (*_CARD_SCORES, "first_trick_points", "queen_breaks_hearts"),
    (Scoring.TRICKS,): ("book",),
    (Scoring.AT_LEAST,): ("nil_points", "bag_penalty", "blind_nil", "nil_passing", "side_bid"),
    (Scoring.MAJORITY,): ("going_alone", "alone_bonus", "defending_alone"),
    (Scoring.AT_LEAST, Scoring.EXACT): ("bidding", "bid_points", "missed", "floor"),
    (Scoring.AT_LEAST, Scoring.MAJORITY): ("defender_points",),
    (Scoring.AT_LEAST, Scoring.EXACT, Scoring.MAJORITY): ("made_points",),
    (Scoring.TRICKS, Scoring.AT_LEAST, Scoring.EXACT): ("trick_points",),
    (Scoring.TRICKS, Scoring.AT_LEAST, Scoring.EXACT, Scoring.MAJORITY): (
        *("trumps", "partners", "must_beat", "all_tricks_bonus"),
    ),
}

# The keys of two options, and the reason.
Conflict = tuple[str, str, Message]


def check(options: Any) -> None:
    """Raise `RulesError` for the first conflict in the `TricksOptions` that is being made."""
    for one, other, why in _conflicts(options):
        text = options.as_text()
        first, second = (f"{key} = {text[key]}" for key in (one, other))
        raise RulesError(
            Message("{first} cannot go with {second}: {why}.", first=first, second=second, why=why),
            (one, other),
            Message("These rules cannot go together: {why}.", why=why),
        )


def _conflicts(options: Any) -> Iterator[Conflict]:
    changed = {each.name for each in fields(options) if getattr(options, each.name) != each.default}
    for kinds, keys in _ONLY_WITH.items():
        for key in keys:
            if key in changed and options.scoring not in kinds:
                yield (
                    key,
                    "scoring",
                    Message("it needs scoring by {kinds}", kinds=one_of(map(str, kinds))),
                )
    yield from _of_penalties(options) if options.avoiding else _of_tricks(options)
    yield from _of_the_deal(options, changed)
    yield from _of_bidding(options, changed)
    yield from _of_trumps(options, changed)
    yield from _of_nils(options, changed)
    yield from _of_top_trumps(options)


def _of_penalties(options: Any) -> Iterator[Conflict]:
    named = options.card_points.by_card
    if "QS" in named and named["QS"] != options.queen_points:
        yield (
            "card_points",
            "queen_points",
            Message("they give the queen of spades different points"),
        )
    if "JD" in named and options.jack_of_diamonds:
        yield (
            "card_points",
            "jack_of_diamonds",
            Message("they give the jack of diamonds different points"),
        )
    if not options.penalties:
        yield "heart_points", "queen_points", Message("no card would score")
    if options.hand_size is None and options.penalties.intersection(options.leave_out):
        yield "leave_out", "scoring", Message("a penalty card cannot be left out")
    if options.passing is not Passing.NONE:
        if options.hand_sizes is not HandSizes.SAME:
            yield "passing", "hand_sizes", Message("the smallest hands have no three cards to pass")
        if options.hand_size in (1, 2):
            yield "passing", "hand_size", Message("a hand has no three cards to pass")


def _of_tricks(options: Any) -> Iterator[Conflict]:
    if options.passing is not Passing.NONE:
        yield "passing", "scoring", Message("cards are passed only where there are penalty cards")
    if options.first_lead is FirstLead.LOWEST_CLUB:
        yield (
            "first_lead",
            "scoring",
            Message("the lowest club leads only where there are penalty cards"),
        )
    if options.must_break is MustBreak.HEARTS:
        yield (
            "must_break",
            "scoring",
            Message("hearts are held back only where they are penalty cards"),
        )
    if options.scoring in (Scoring.AT_LEAST, Scoring.EXACT) and options.bidding is Bidding.NONE:
        yield "scoring", "bidding", Message("there would be no bid to score")
    if options.scoring is Scoring.MAJORITY and options.trumps is not Trumps.CALLED:
        yield (
            "scoring",
            "trumps",
            Message("somebody must call trumps, to be the one who needs a majority"),
        )
    if options.scoring is Scoring.MAJORITY and not options.made_points:
        yield "made_points", "scoring", Message("a majority of the tricks would score nothing")
    if options.scoring is Scoring.TRICKS and not options.trick_points:
        yield "trick_points", "scoring", Message("nothing would score")
    if options.book >= _largest_hand(options):
        yield "book", "hand_size", Message("nobody could take enough tricks to score")
    if options.bag_penalty:
        # Bags are read from the last digit of a total, so nothing else may change that digit.
        if options.trick_points != 1:
            yield "bag_penalty", "trick_points", Message("a bag must score 1")
        if options.missed is Missed.KEEP_TRICKS:
            yield "bag_penalty", "missed", Message("a missed bid’s tricks would count as bags")
        for key in ("bid_points", "made_points", "nil_points", "all_tricks_bonus"):
            if getattr(options, key) % BAGS or options.bag_penalty % BAGS:
                yield "bag_penalty", key, Message("with bags, all other points must be in tens")


def _largest_hand(options: Any) -> int:
    return int(options.hand_size or len(options.cards) // (4 if options.partners else 3))


def _of_the_deal(options: Any, changed: set[str]) -> Iterator[Conflict]:
    varies = options.hand_sizes is not HandSizes.SAME
    turns = options.turns_a_card
    if options.hand_size is None:
        if varies:
            yield "hand_sizes", "hand_size", Message("give the size of the largest hand")
        if turns:
            yield "trumps", "hand_size", Message("no card would be left to turn up")
    elif "leave_out" in changed:
        yield (
            "leave_out",
            "hand_size",
            Message("cards are left out only when the whole pack is dealt"),
        )
    elif not varies and options.hand_size * (4 if options.partners else 3) + turns > len(
        options.cards
    ):
        yield "hand_size", "trumps" if turns else "lowest_rank", Message("the pack is too small")
    if "target" in changed and (options.rounds or varies):
        other = "rounds" if options.rounds else "hand_sizes"
        yield "target", other, Message("the match would end after a number of rounds")


def _of_bidding(options: Any, changed: set[str]) -> Iterator[Conflict]:
    auction = options.bidding is Bidding.AUCTION
    if options.lowest_bid and options.bidding is Bidding.NONE:
        yield "lowest_bid", "bidding", Message("nobody bids")
    for key in sorted(changed & {"bids_may_add_up", "nil_points", "bag_penalty", "side_bid"}):
        if options.bidding is not Bidding.EACH:
            yield key, "bidding", Message("it needs a bid from each player")
    if options.nil_points and options.lowest_bid:
        yield "nil_points", "lowest_bid", Message("nobody could bid nil")
    if options.lowest_bid > _largest_hand(options):
        yield "lowest_bid", "hand_size", Message("no hand has so many tricks")
    if options.side_bid and not options.partners:
        yield "side_bid", "partners", Message("there are no partners’ bids to add up")
    if options.side_bid > _largest_hand(options):
        yield "side_bid", "hand_size", Message("no hand has so many tricks")
    if options.floor and options.missed in (Missed.KEEP_TRICKS, Missed.NOTHING):
        yield "floor", "missed", Message("a missed bid would lose no points")
    if auction and options.scoring is not Scoring.AT_LEAST:
        yield "bidding", "scoring", Message("an auction is scored by at-least")
    if options.defender_points and not (auction or options.trumps is Trumps.CALLED):
        yield (
            "defender_points",
            "bidding",
            Message("there are defenders only after an auction or a call"),
        )
    if options.stuck_dealer and not (auction or options.trumps is Trumps.CALLED):
        yield (
            "stuck_dealer",
            "trumps",
            Message("players pass only in an auction or when trumps are called"),
        )


def _of_trumps(options: Any, changed: set[str]) -> Iterator[Conflict]:
    if options.trumps is Trumps.NONE:
        for key in sorted(changed & {"bowers", "must_trump"}):
            yield key, "trumps", Message("there are no trumps")
        if options.must_break is MustBreak.TRUMPS:
            yield "must_break", "trumps", Message("there are no trumps")
    if options.trumps is Trumps.CALLED and options.scoring is not Scoring.MAJORITY:
        yield "trumps", "scoring", Message("called trumps are scored by majority")
    if options.trumps is Trumps.HIGHEST_BIDDER and options.bidding is Bidding.NONE:
        yield "trumps", "bidding", Message("nobody bids")
    if options.going_alone and not options.partners:
        yield "going_alone", "partners", Message("there is no partner to leave out")
    if options.defending_alone and not options.going_alone:
        yield (
            "defending_alone",
            "going_alone",
            Message("you can defend alone only against a maker who goes alone"),
        )
    if options.first_lead is FirstLead.MAKER and not options.has_maker:
        yield "first_lead", "trumps", Message("nobody names trumps or wins an auction")


def _of_nils(options: Any, changed: set[str]) -> Iterator[Conflict]:
    for key in sorted(changed & {"blind_nil", "nil_passing"}):
        if not options.nil_points:
            yield key, "nil_points", Message("a nil would be worth nothing")
        if options.trumps not in (*FIXED_TRUMPS, Trumps.ROTATE, Trumps.NONE):
            yield key, "trumps", Message("trumps must be known before the deal")
    if options.swaps and not options.partners:
        yield "nil_passing", "partners", Message("there is no partner to swap cards with")
    if options.nil_passing is NilPassing.BLIND and not options.bids_blind:
        yield "nil_passing", "blind_nil", Message("nobody could bid blind nil, to swap cards on it")


def _of_top_trumps(options: Any) -> Iterator[Conflict]:
    if options.jokers and options.trumps not in (*FIXED_TRUMPS, Trumps.CALLED):
        yield "jokers", "trumps", Message("a joker needs trumps that are fixed or called")
    if options.high_deuces:
        if options.trumps is not Trumps.SPADES:
            yield "high_deuces", "trumps", Message("deuces are high only where spades are trumps")
        if options.lowest_rank is not Rank.TWO:
            yield "high_deuces", "lowest_rank", Message("the pack has no deuces")
        if options.bowers:
            yield "high_deuces", "bowers", Message("both would be the top trumps")
