"""Words that are stored in files, which somebody may edit by hand."""

from enum import StrEnum
from typing import Self


class Keyword(StrEnum):
    """Read in any letter case, and with stray spaces around it."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((word for word in cls if word == str(value).strip().lower()), None)
