"""What the cards do, as masks."""

from cardtable.cards import Rank
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.options import (
    FIRST_COUNT,
    CrazyEightsOptions,
    ReverseForTwo,
    Role,
    Several,
    StackOn,
    WildMode,
)


def only_wilds(options: CrazyEightsOptions) -> bool:
    """Whether cards go down one at a time, and none is special unless it is wild at all times."""
    powers = options.powers()
    others = powers.penalties or options.never_last or len(powers.roles) > len(powers.wilds)
    simple = options.several is Several.ONE and options.wild_on_wild
    return simple and not (others or options.countdown)


class PowerMasks:
    """The cards of each kind, for a seat with this count.

    plain: not wild. ordinary: with no role and no penalty. effective: those that do more than
    pass the turn to the next seat. naming: wilds that name a suit whether or not they match.
    weapons: those that make or cancel a debt. attacks: those that hold up the next seat.
    repeats: those after which the same seat moves. cancellable: those on which a cancel card works.
    """

    def __init__(self, options: CrazyEightsOptions, players: int, masks: Masks, count: int) -> None:
        powers = options.powers(count)
        self.wilds, self.skips, self.reverses, self.agains, self.cancels, self.swaps = (
            masks.of_cards(powers.cards(role))
            for role in (Role.WILD, Role.SKIP, Role.REVERSE, Role.AGAIN, Role.CANCEL, Role.SWAP)
        )
        if players == 2 and options.reverse_for_two is ReverseForTwo.AGAIN:
            self.agains |= self.reverses
        self.sizes = {bit: powers.penalty(card) for bit, card in masks.cards.items()}
        self.penalties = masks.of_cards(powers.penalties)
        self.cancellable = masks.of_cards(powers.cancel_on) or masks.everything
        self.never_last = masks.of_cards(options.never_last)
        self.plain = masks.everything & ~self.wilds
        self.effective = masks.of_cards(powers.roles) & self.plain | self.penalties
        self.ordinary = self.plain & ~self.effective
        always = options.wild_mode is WildMode.NAME_SUIT
        self.naming = self.wilds if always else masks.ranks[Rank.JOKER]
        self.repeats = self.agains | (self.skips if players == 2 else 0)
        self.attacks = self.skips & ~self.repeats | self.penalties
        self._stacking = self.penalties if options.penalty.stacks else 0
        self.weapons = self.penalties | self.cancels
        self._on_suit = 0 if options.stack_on is StackOn.SAME_RANK else self._stacking
        self._on_any = self._stacking if options.stack_on is StackOn.ANY else 0

    def answering(self, suit: int, rank: int, top: int) -> int:
        """The cards that go on a debt, with this suit in force and this rank and card on top."""
        stacking = self._on_any | self._stacking & rank | self._on_suit & suit
        return stacking | self.cancels if top & self.cancellable else stacking


def by_count(options: CrazyEightsOptions, players: int, masks: Masks) -> list[PowerMasks]:
    """Without a countdown, every seat's count is 0."""
    counts = range(FIRST_COUNT + 1 if options.countdown else 1)
    return [PowerMasks(options, players, masks, count) for count in counts]
