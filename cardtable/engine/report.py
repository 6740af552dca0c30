"""The result of a simulation, as data and for a terminal."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from cardtable.engine.options import Options

Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Report:
    """`wins` follows `levels`. A shared round is split evenly, so wins add up to `rounds`.

    `points` is each player's mean score in a round, counted in `unit`s.
    """

    levels: tuple[str, ...]
    rules: Options
    seed: int
    rounds: int
    wins: tuple[Fraction, ...]
    blocked: int
    moves: int
    seconds: float
    points: tuple[float, ...] = ()
    unit: str = "win"

    @property
    def shares(self) -> list[float]:
        return [float(wins / self.rounds) for wins in self.wins]

    @property
    def intervals(self) -> list[tuple[float, float]]:
        return [wilson_interval(share, self.rounds) for share in self.shares]

    def as_dict(self) -> dict[str, object]:
        """Ready for `json.dumps`."""
        return {
            "players": list(self.levels),
            "rounds": self.rounds,
            "wins": list(map(_as_number, self.wins)),
            "shares": self.shares,
            "intervals": list(map(list, self.intervals)),
            "points": list(self.points),
            "blocked": self.blocked,
            "moves": self.moves,
            "seconds": round(self.seconds, 3),
            "seed": self.seed,
            "rules": self.rules.as_text(),
        }

    def lines(self) -> list[str]:
        won = map(_as_number, self.wins)
        rows = zip(self.levels, won, self.shares, self.intervals, strict=True)
        means = ", ".join(f"{points:.2f}" for points in self.points)
        return [
            f"{'Player':<8}{'Wins':>10}{'Share':>8}  95% interval",
            *(
                f"@{level:<7}{round(wins, 1):>10,}{share:>8.1%}  {low:.1%} to {high:.1%}"
                for level, wins, share, (low, high) in rows
            ),
            *([] if self.unit == "win" else [f"{self.unit.capitalize()}s a round: {means}."]),
            f"Rounds: {self.rounds:,} ({self.blocked:,} blocked). Moves: {self.moves:,}. "
            f"Time: {self.seconds:.1f} s. Seed: {self.seed}.",
        ]


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays sound for few trials and for shares near 0 or 1."""
    pull = Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def _as_number(wins: Fraction) -> float:
    return wins.numerator if wins.denominator == 1 else float(wins)
