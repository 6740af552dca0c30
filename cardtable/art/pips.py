"""Where the pips go on the twos to tens."""

from cardtable.art.design import HEIGHT, WIDTH
from cardtable.cards import Rank

Spots = tuple[tuple[float, float], ...]

_LEFT, _CENTRE, _RIGHT = 82, WIDTH / 2, WIDTH - 82
_TOP, _BOTTOM = 60, HEIGHT - 60


def _column(x: float, *shares: float) -> Spots:
    return tuple((x, _TOP + share * (_BOTTOM - _TOP)) for share in shares)


def _sides(*shares: float) -> Spots:
    return _column(_LEFT, *shares) + _column(_RIGHT, *shares)


PIP_SPOTS: dict[Rank, Spots] = {
    Rank.TWO: _column(_CENTRE, 0, 1),
    Rank.THREE: _column(_CENTRE, 0, 1 / 2, 1),
    Rank.FOUR: _sides(0, 1),
    Rank.FIVE: _sides(0, 1) + _column(_CENTRE, 1 / 2),
    Rank.SIX: _sides(0, 1 / 2, 1),
    Rank.SEVEN: _sides(0, 1 / 2, 1) + _column(_CENTRE, 1 / 4),
    Rank.EIGHT: _sides(0, 1 / 2, 1) + _column(_CENTRE, 1 / 4, 3 / 4),
    Rank.NINE: _sides(0, 1 / 3, 2 / 3, 1) + _column(_CENTRE, 1 / 2),
    Rank.TEN: _sides(0, 1 / 3, 2 / 3, 1) + _column(_CENTRE, 1 / 6, 5 / 6),
}
