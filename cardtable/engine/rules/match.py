"""Rounds one after another, and who is winning."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cardtable.text import Unit, Words


class Goal(Struct, frozen=True):
    """A match ends when a total reaches `target`. With none, each round is a game by itself.

    `short` is for the title bar, and `sentence` for the score sheet. If it `counts_rounds`, the
    target is a number of them, and if it `counts_down`, the scoreboard shows what is left of it.
    At the end the winner gets a `game_bonus`, and every seat a `round_bonus` for each round in
    which it scored.

    When somebody joins or leaves, the score is `kept_with` these numbers of players, or with any
    if it is None. With another number there are other partners or another goal, and so a new match.

    Where all other points come in tens, what a total has over the ten below it is a count that
    the score `carries`, such as bags. This is its label.

    A match for chips also ends when fewer seats have any than it `needs`, unless a seat that is out
    `buys_in` again at the next deal.
    """

    unit: Unit
    sentence: Words
    target: int | None = None
    lowest_wins: bool = False
    short: Words = ""
    counts_rounds: bool = False
    game_bonus: int = 0
    round_bonus: int = 0
    kept_with: tuple[int, ...] | None = None
    carries: Words = ""
    counts_down: bool = False
    needs: int = 0
    buys_in: bool = False
    # With no match, the deals add up all the same, and one that is given up counts as it stands.
    running: bool = False
    # The match also ends when a total falls to this.
    floor: int | None = None

    @classmethod
    def for_chips(
        cls,
        sentence: Words,
        *,
        short: Words = "",
        rounds: int = 0,
        house: bool = False,
        buys_in: bool = False,
    ) -> "Goal":
        """Until one seat has all the chips or, against the `house`, none has any; or `rounds`."""
        goal = cls(Unit.CHIP, sentence, rounds or None, short=short, counts_rounds=bool(rounds))
        return replace(goal, needs=1 if house else 2, buys_in=buys_in)

    @property
    def makes_a_match(self) -> bool:
        return self.target is not None or bool(self.needs)

    @property
    def by_hands(self) -> bool:
        """Where seats bet against each other, a round is one of betting and a deal is a hand."""
        return self.needs > 1

    @property
    def for_one_round(self) -> "Goal":
        return replace(self, target=None, needs=0, floor=None)

    def has_sunk(self, totals: Sequence[int]) -> bool:
        return self.floor is not None and min(totals) <= self.floor

    def keeps_score_with(self, players: int) -> bool:
        return self.kept_with is None or players in self.kept_with

    def best(self, scores: Sequence[int]) -> tuple[int, ...]:
        """The seats level for first place."""
        first = min(scores) if self.lowest_wins else max(scores)
        return tuple(seat for seat, score in enumerate(scores) if score == first)


class Match(Struct, frozen=True):
    """`sheet` has the scores of each finished round, by seat.

    stacks, button: in a match for chips, what the last round left each seat, and who dealt it.
    people: the seats that it is played for. Once they are all out, the computers do not play on.
    """

    goal: Goal
    players: int
    sheet: tuple[tuple[int, ...], ...] = ()
    stacks: tuple[int, ...] = ()
    button: int | None = None
    people: tuple[int, ...] = ()

    @property
    def cleaned_out(self) -> bool:
        """Whether too few seats have chips to play on."""
        goal, stacks = self.goal, self.stacks
        if goal.buys_in or not (goal.needs and stacks):
            return False
        all_out = bool(self.people) and not any(stacks[seat] for seat in self.people)
        return all_out or sum(map(bool, stacks)) < goal.needs

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[seat] for row in self.sheet) for seat in range(self.players))

    @property
    def over(self) -> bool:
        if self.goal.has_sunk(self.totals):
            return True
        reached = len(self.sheet) if self.goal.counts_rounds else max(self.totals)
        return self.cleaned_out or (self.goal.target is not None and reached >= self.goal.target)

    @property
    def bonuses(self) -> tuple[int, ...]:
        """They add to the totals of a finished match, and do not change who won it."""
        goal, winners = self.goal, self.winners
        if not (winners and (goal.game_bonus or goal.round_bonus)):
            return ()
        won = (sum(row[seat] > 0 for row in self.sheet) for seat in range(self.players))
        return tuple(
            goal.game_bonus * (seat in winners) + goal.round_bonus * rounds
            for seat, rounds in enumerate(won)
        )

    @property
    def winners(self) -> tuple[int, ...]:
        if self.cleaned_out:
            return self.goal.best(self.stacks) if any(self.stacks) else ()
        if self.stacks and self.players == 1 and self.totals[0] <= 0:
            return ()  # Alone against the house, only a gain wins.
        return self.goal.best(self.totals) if self.over else ()

    @property
    def dealer(self) -> int:
        """Who deals the next round. The last seat deals the first."""
        return (len(self.sheet) - 1) % self.players

    def reseated(self, seats: Sequence[int | None]) -> "Match":
        """For other players: each is one of the old seats, or None for a newcomer.

        Where the lowest total wins, a newcomer starts level with last place and not in the lead.
        """
        if not self.goal.keeps_score_with(len(seats)):
            return Match(self.goal, len(seats))
        totals = self.totals
        stayed = [seat for seat in seats if seat is not None]
        last = max(stayed, key=totals.__getitem__) if stayed and self.goal.lowest_wins else None
        columns = [last if seat is None else seat for seat in seats]
        sheet = tuple(
            tuple(0 if seat is None else row[seat] for seat in columns) for row in self.sheet
        )
        return Match(self.goal, len(seats), sheet if stayed else ())
