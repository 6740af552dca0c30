"""Remembering the cards that everyone saw go into a hand."""

from collections.abc import Sequence
from typing import Any

from cardtable.cards import Card
from cardtable.engine.rules.state import Notes, State


class WatchedNotes(Notes):
    """`watched` has, by seat, the cards seen to go into each hand and not yet to leave it.

    The engine's guesses keep them there, and "What do I know?" lists them.
    """

    watched: tuple[tuple[Card, ...], ...] = ()


def watched(state: State[Any], seat: int) -> tuple[Card, ...]:
    notes = state.notes
    return notes.watched[seat] if isinstance(notes, WatchedNotes) and notes.watched[seat:] else ()


def take_in_view(state: State[Any], seat: int, cards: Sequence[Card]) -> None:
    """Add face-up cards to a hand."""
    state.hands[seat].extend(cards)
    _note(state, seat, (*watched(state, seat), *cards))


def give_in_view(state: State[Any], seat: int, cards: Sequence[Card]) -> None:
    """Remove cards from a hand, to be laid face up."""
    hand, kept = state.hands[seat], list(watched(state, seat))
    for card in cards:
        hand.remove(card)
        if card in kept:
            kept.remove(card)
            _note(state, seat, tuple(kept))


def _note(state: State[Any], seat: int, cards: tuple[Card, ...]) -> None:
    by_seat = list(state.notes.watched or [()] * len(state.hands))
    by_seat[seat] = cards
    state.notes.watched = tuple(by_seat)
