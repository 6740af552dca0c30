"""Which options the set-up screen offers: those that a table might vary in the chosen game.

No option decides whether it is itself offered, so changing one never hides it.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from cardtable.cards import Suit
from cardtable.engine.rules.options import HouseRule
from cardtable.games.tricks.options.choices import (
    FIXED_TRUMPS,
    Bidding,
    HandSizes,
    MustBreak,
    Scoring,
    Trumps,
)
from cardtable.text import Message, Unit

# Every option's value, as text.
Chosen = Mapping[str, str]


def offered(declared: Mapping[str, HouseRule], chosen: Chosen) -> Iterator[HouseRule]:
    """The `declared` rules that matter now, in the order in which they are shown."""
    varies, fixed_rounds = chosen["hand_sizes"] != HandSizes.SAME, chosen["rounds"] != "auto"
    shown = {
        "hand_size": varies,
        "hand_sizes": varies,
        **(_of_hearts(chosen) if chosen["scoring"] == Scoring.PENALTIES else _of_contracts(chosen)),
        "rounds": fixed_rounds,
        "target": not (varies or fixed_rounds),
        "floor": _is_like_spades(chosen),
    }
    for key in filter(shown.get, shown):
        rule = declared[key]
        if key == "target":
            targets = ((str(target), Unit.POINT.counted(target)) for target in _targets(chosen))
            rule = replace(rule, values=tuple(targets))
        elif key == "jokers" and chosen["trumps"] == Trumps.CALLED:
            rule = replace(rule, values=rule.values[:2])
        elif key == "must_break" and chosen["trumps"] in FIXED_TRUMPS:
            (_, once_broken), at_any_time = rule.values
            sentence = Message("{Suit} may be led", suit=Suit.parse(chosen["trumps"]))
            values = (str(MustBreak.TRUMPS), once_broken), at_any_time
            rule = replace(rule, sentence=sentence, values=values)
        yield rule


def _of_hearts(chosen: Chosen) -> dict[str, bool]:
    hearts, queen = chosen["heart_points"] != "0", chosen["queen_points"] != "0"
    return {
        "passing": chosen["hand_sizes"] == HandSizes.SAME,
        "first_lead": True,
        "first_trick_points": True,
        "must_break": hearts,
        "queen_breaks_hearts": hearts and queen and chosen["must_break"] != MustBreak.NONE,
        "jack_of_diamonds": hearts,
        "moon": True,
    }


def _of_contracts(chosen: Chosen) -> dict[str, bool]:
    trumps, bidding, exact = chosen["trumps"], chosen["bidding"], chosen["scoring"] == Scoring.EXACT
    like_spades = _is_like_spades(chosen)
    like_euchre = trumps == Trumps.CALLED and chosen["partners"] == "true"
    return {
        "partners": like_spades,
        "jokers": like_euchre or (like_spades and trumps in FIXED_TRUMPS),
        "high_deuces": like_spades and trumps == Trumps.SPADES,
        "trumps": trumps in (Trumps.LAST_CARD, Trumps.ROTATE),
        "stuck_dealer": trumps == Trumps.CALLED or bidding == Bidding.AUCTION,
        "going_alone": like_euchre,
        "defending_alone": like_euchre,
        "side_bid": like_spades,
        "blind_nil": like_spades,
        "nil_passing": like_spades,
        "bids_may_add_up": exact,
        "must_break": trumps in FIXED_TRUMPS,
        "missed": exact,
        "nil_points": like_spades,
        "bag_penalty": like_spades,
    }


def _is_like_spades(chosen: Chosen) -> bool:
    each_bids = chosen["bidding"] == Bidding.EACH and chosen["lowest_bid"] == "0"
    return each_bids and _scores_in_tens(chosen)


def _scores_in_tens(chosen: Chosen) -> bool:
    return chosen["scoring"] == Scoring.AT_LEAST and chosen["bid_points"] == "10"


def _targets(chosen: Chosen) -> tuple[int, ...]:
    usual: Mapping[str, tuple[int, ...]] = {
        Scoring.TRICKS: (5, 7, 9, 13),
        Scoring.MAJORITY: (5, 7, 10, 11),
        Scoring.AT_LEAST: (200, 300, 500) if _scores_in_tens(chosen) else (31, 41, 61),
    }
    return usual.get(chosen["scoring"], (25, 50, 100, 150))
