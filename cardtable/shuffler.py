"""The table's randomness, kept in its state so that undo cannot buy a different card."""

from __future__ import annotations

import hashlib
import random
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Shuffler:
    """A 256-bit secret, enough to reach any order of a deck, and how often it has been used."""

    secret: str = field(repr=False)
    uses: int = 0

    @classmethod
    def new(cls, seed: int | None = None) -> Shuffler:
        if seed is None:
            return cls(secrets.token_hex(32))
        return cls(hashlib.sha256(str(seed).encode()).hexdigest())

    def seed(self, purpose: str = "shuffle") -> int:
        """A number that stays the same until the shuffler is advanced."""
        digest = hashlib.sha256(f"{self.secret}/{self.uses}/{purpose}".encode()).digest()
        return int.from_bytes(digest)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        order = list(items)
        random.Random(self.seed()).shuffle(order)
        return tuple(order)

    def advanced(self) -> Shuffler:
        return Shuffler(self.secret, self.uses + 1)
