"""Keeps an actor for each card of the view, and moves it to wherever the latest view puts it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import pairwise, zip_longest

from msgspec import Struct

from cardtable.art import DeckBack
from cardtable.table.model.backs import trace_each_deck
from cardtable.table.model.events import Moved, Slot, trace
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.table.model.views import View
from cardtable.ui import theme
from cardtable.ui.geometry import Point, Pose
from cardtable.ui.paint.cards import Look
from cardtable.ui.scene.actors import Actor, Flight
from cardtable.ui.scene.layouts.card_fit import FACE
from cardtable.ui.scene.layouts.layout import Layout

_NUDGE = 0.45
_SHORT_TRIP = 4
# How long a hurried card has to arrive.
_HURRIED = 0.09


class Highlights(Struct, frozen=True):
    """How cards are shown, beyond what the view says. Positions are those of the open hand.

    `playable` is None when no card is being singled out. `gap` is where a carried card would go,
    and `gaps` are the same in rows on the felt.
    `lit` are whole piles on the felt, and `lit_cards` single cards there.
    """

    lifted: frozenset[int] = frozenset()
    playable: frozenset[int] | None = None
    gap: int | None = None
    gaps: frozenset[Slot] = frozenset()
    lit: frozenset[int] = frozenset()
    marked: frozenset[int] = frozenset()
    lit_cards: frozenset[Slot] = frozenset()


class Scene:
    """`stale` collects the piles whose resting picture has changed, for the painter to clear."""

    def __init__(self, view: View, layout: Layout) -> None:
        self.view, self.layout = view, layout
        self.highlights = Highlights()
        self.animated = True
        self._backs = backs_of(view)
        self.actors = {pile.id: self._cast(pile) for pile in view.piles}
        self.slid: dict[int, Point] = {}
        self.riffles: dict[int, float] = {}
        self.busy: set[int] = set()
        self.stale = set(self.actors)
        self._dropped: list[Slot] = []
        self._twists: dict[int, int] = {}

    def show(self, view: View, layout: Layout, now: float, shuffled: int | None = None) -> None:
        before, old_layout = self.view, self.layout
        self.view, self.layout = view, layout
        changed = {pile.id for pile in view.piles if before.by_id.get(pile.id) is not pile}
        waits = self._follow(before, changed, now)
        if (layout.area, layout.card) != (old_layout.area, old_layout.card):
            self.settle()
        elif layout != old_layout:
            changed = set(view.by_id)
        if view.play_point != before.play_point or len(view.piles) != len(before.piles):
            self.stale.update(pile.id for pile in view.piles if pile.kind is PileKind.PLAY_POINT)
        if view.seats != before.seats or layout.arrangement != old_layout.arrangement:
            self.stale.update(pile.id for pile in view.heaps)
        for pile in changed:
            self.arrange(pile, now, waits)
        if shuffled is not None and self.animated:
            arriving = [actor.flight for actor in self.actors[shuffled] if actor.flight]
            self.riffles[shuffled] = max((f.begins + f.lasts for f in arriving), default=now)
            self.busy.add(shuffled)

    def deal_out(self, now: float) -> float:
        """Send every card out from the deck in turn, and return when the last will have turned.

        Two views cannot tell that this happened.
        """
        if not self.animated or self._backs:
            return now
        deck = self.view.deck
        self.settle_pile(deck.id)
        turns = sorted(
            (pile.kind is not PileKind.HAND, position, pile.id)
            for pile in self.view.piles
            for position in range(len(pile.cards) if pile is not deck else 0)
        )
        start, gap = self.layout.base(deck), _gap_between(len(turns))
        for turn, (_, position, pile) in enumerate(turns):
            self.actors[pile][position].flight = Flight(start, now + turn * gap, theme.FLIP, None)
            self.touch(pile)
        return now + (len(turns) - 1) * gap + theme.FLIP / 2

    def hurry(self, now: float) -> None:
        """Have every card that is on its way, or waiting to go, arrive in a moment."""
        for pile in self.riffles:
            self.touch(pile)
        self.riffles.clear()
        for actor in (actor for pile in self.busy for actor in self.actors[pile]):
            if (flight := actor.flight) and flight.begins + flight.lasts > now + _HURRIED:
                share = flight.share(now)
                lasts = _HURRIED / (1 - share)
                actor.flight = Flight(flight.start, now - share * lasts, lasts, flight.was)

    def highlight(self, highlights: Highlights, now: float) -> None:
        old, self.highlights = self.highlights, highlights
        if highlights != old:
            cards = (
                slot.pile
                for slot in old.lit_cards ^ highlights.lit_cards | old.gaps ^ highlights.gaps
            )
            for pile in {*(old.lit ^ highlights.lit), *cards, self.layout.open}:
                if pile in self.actors:
                    self.arrange(pile, now)

    def settle(self) -> None:
        """Put every card in its place at once."""
        self.riffles.clear()
        for pile in self.actors:
            self.settle_pile(pile)

    def settle_pile(self, pile: int) -> None:
        self.arrange(pile, 0)
        for actor in self.actors[pile]:
            actor.flight = None

    def twist(self, pile: int, degrees: float) -> None:
        """Show a pile as two fingers are turning it. The table hears of it when they lift."""
        if self._twists.get(pile, 0) != round(degrees) and pile in self.actors:
            self._twists[pile] = round(degrees)
            self.settle_pile(pile)
        if not round(degrees):
            self._twists.pop(pile, None)

    def slot_of(self, actor: Actor) -> Slot | None:
        actors = self.actors.get(actor.pile, [])
        return Slot(actor.pile, actors.index(actor)) if actor in actors else None

    def positions_of(self, actors: Iterable[Actor]) -> list[int]:
        slots = ((actor, self.slot_of(actor)) for actor in actors)
        return [
            slot.position if actor.stands_for is None else actor.stands_for
            for actor, slot in slots
            if slot
        ]

    def carried_from(self, pile: int) -> list[int]:
        return self.positions_of(actor for actor in self.actors[pile] if actor.carried)

    def take(self, pile: int, positions: Iterable[int]) -> list[Actor]:
        """The actors to carry for these cards, leaving out any that are carried already.

        A closed hand gives up its last backs, since a gap among them would tell where a card lay.
        """
        actors, taken = self.actors[pile], self.carried_from(pile)
        wanted = [n for n in sorted(positions) if n < len(actors) and n not in taken]
        if pile not in self.layout.seats or pile == self.layout.open or not wanted:
            return [actors[n] for n in wanted]
        backs = [actor for actor in actors if not actor.carried][-len(wanted) :]
        for actor, position in zip(backs, wanted, strict=True):
            actor.stands_for = position
        return backs

    def touch(self, pile: int) -> None:
        """Something in this pile has left its place or come back to it."""
        self.stale.add(pile)
        self.busy.add(pile)

    def put_down(self, actors: Iterable[Actor], now: float) -> None:
        """Carried cards glide home, unless the very next view gives them another home."""
        self._dropped = []
        for actor in actors:
            if actor.carried and (slot := self.slot_of(actor)):
                self._dropped.append(slot)
                self._fly(actor, actor.carried, now, theme.GLIDE)
                actor.put_down()
                self.arrange(actor.pile, now)

    def let_slide(self, pile: int, now: float) -> None:
        offset = self.slid.pop(pile, None)
        if offset and pile in self.actors:
            for actor in self.actors[pile]:
                self._fly(actor, actor.pose.shifted(*offset), now, theme.GLIDE)
            self.touch(pile)

    def forget_drop(self) -> None:
        self._dropped = []

    def arrange(self, pile_id: int, now: float, waits: dict[Actor, float] | None = None) -> None:
        """Send a pile's actors to their poses."""
        actors = self.actors[pile_id]
        self.touch(pile_id)
        for actor, (pose, look) in zip(actors, self._staged(pile_id), strict=True):
            actor.look = look
            if pose == actor.pose:
                continue
            here, flight = actor.pose_at(now), actor.flight
            actor.pose = pose
            if actor.carried:
                continue
            begins = max(now + (waits or {}).get(actor, 0), flight.begins if flight else now)
            short = max(abs(a - b) for a, b in zip(here, pose, strict=True)) < _SHORT_TRIP
            if short and (flight is None or flight.was == actor.card):
                actor.flight = None
            else:
                self._fly(actor, here, begins, theme.GLIDE)

    def _fly(self, actor: Actor, start: Pose, begins: float, lasts: float) -> None:
        was = actor.card
        if actor.flight and actor.flight.was != was and actor.flight.share(begins) < 0.5:
            was, lasts = actor.flight.was, theme.FLIP
        actor.flight = Flight(start, begins, lasts, was) if self.animated else None

    def _follow(self, before: View, changed: Collection[int], now: float) -> dict[Actor, float]:
        """Hand each actor to its new pile, and return how long each should wait before it goes."""
        old, view = self.actors, self.view
        placed: dict[Slot, Actor] = {}
        travellers = []
        if view.pack is not before.pack:
            self._backs = backs_of(view)
        for moved in self._trace(before):
            pile = view.by_id[moved.target.pile]
            card = pile.cards[moved.target.position]
            if moved.source is None:
                start = self.layout.base(pile if pile.backs else view.deck)
                placed[moved.target] = Actor(pile.id, card, start)
                continue
            actor = placed[moved.target] = old[moved.source.pile][moved.source.position]
            if actor.stands_for is not None:
                actor.put_down()  # Its hand has changed, so that position may be another card's.
            if actor.pile != pile.id and pile.kind is PileKind.HAND:
                travellers.append(actor)
            if (actor.pile, actor.card) != (pile.id, card):
                # A hand that has just closed must not show its faces even while they turn away.
                secret = (
                    before.by_id[actor.pile].kind is PileKind.HAND
                    and actor.pile != self.layout.open
                )
                was = None if secret and actor.card != card else actor.card
                here = actor.pose_at(now)
                actor.put_down()
                actor.flight = Flight(here, now, theme.FLIP, was) if self.animated else None
                actor.pile, actor.card = pile.id, card
        self._dropped = []
        self.actors = {
            pile.id: [placed[Slot(pile.id, n)] for n in range(len(pile.cards))]
            if pile.id in changed
            else old[pile.id]
            for pile in view.piles
        }
        for pile in view.piles if view.pack.own or before.pack.own else ():
            if pile.id in changed or view.pack is not before.pack:
                self._give_backs(pile, self.actors[pile.id])
                self.stale.add(pile.id)
        for gone in old.keys() - self.actors.keys():
            self.stale.add(gone)
            self.busy.discard(gone)
        self.riffles = {
            pile: at
            for pile, at in self.riffles.items()
            if pile in self.actors and pile not in changed
        }
        self._hide_faces_of_closed_hand(before)
        gap = _gap_between(len(travellers))
        return {actor: n * gap for n, actor in enumerate(travellers)}

    def _trace(self, before: View) -> list[Moved]:
        if not self._backs:
            return trace(before, self.view, self._dropped)
        return trace_each_deck(before, self.view, self._dropped)

    def _give_backs(self, pile: PileView, actors: list[Actor]) -> list[Actor]:
        for actor, deck in zip_longest(actors, pile.backs):
            actor.back = self._backs.get(deck)
        return actors

    def _hide_faces_of_closed_hand(self, before: View) -> None:
        """A card that left a hand face down may still be turning when that hand closes."""
        closed = any(
            pile.kind is PileKind.HAND and any(pile.cards) and pile.id != self.layout.open
            for pile in before.piles
        )
        for pile in self.busy if closed else ():
            for actor in self.actors[pile]:
                if actor.flight and actor.card is None:
                    flight = actor.flight
                    actor.flight = Flight(flight.start, flight.begins, flight.lasts, None)

    def _cast(self, pile: PileView) -> list[Actor]:
        poses = self.layout.poses(pile)
        actors = [Actor(pile.id, card, pose) for card, pose in zip(pile.cards, poses, strict=True)]
        return self._give_backs(pile, actors)

    def _with_a_gap(self, pile: PileView) -> list[Pose]:
        gap = next((slot.position for slot in self.highlights.gaps if slot.pile == pile.id), None)
        if gap is None:
            return []
        actors = self.actors[pile.id]
        held = sum(actor.carried is None for actor in actors)
        poses = self.layout.poses(replace(pile, cards=(None,) * (held + 1)))
        del poses[min(gap, held)]
        # The cards beyond it draw back, or in a fan the gap would be hard to tell from a step.
        wider = self.layout.card * 0.25 * (pile.lie is Lie.FANNED)
        places = (pose.along(wider if n >= gap else 0, 0) for n, pose in enumerate(poses))
        return [actor.pose if actor.carried else next(places) for actor in actors]

    def _staged(self, pile_id: int) -> list[tuple[Pose, Look]]:
        layout, highlights, actors = self.layout, self.highlights, self.actors[pile_id]
        if pile_id != layout.open:
            look = Look.LIT if pile_id in highlights.lit else Look.PLAIN
            pile = self.view.by_id[pile_id]
            if pile_id in self._twists:
                pile = replace(pile, angle=pile.angle + self._twists[pile_id])
            poses = self._with_a_gap(pile) or layout.poses(pile)
            looks = [look] * len(poses)
            for slot in highlights.lit_cards:
                if slot.pile == pile_id and slot.position < len(looks):
                    looks[slot.position] |= Look.LIT
            for position, (pose, below) in enumerate(pairwise(poses)):
                tight = pile.lie is Lie.COLUMN and below.y - pose.y < pose.height * FACE - 1
                looks[position] |= Look.TIGHT if tight else Look.PLAIN
            return list(zip(poses, looks, strict=True))
        held = sum(actor.carried is None for actor in actors)
        poses = layout.open_hand(held + (highlights.gap is not None))
        if highlights.gap is not None:
            del poses[min(highlights.gap, held)]
        staged, places = [], iter(poses)
        for position, actor in enumerate(actors):
            pose, look = actor.pose if actor.carried else next(places), Look.PLAIN
            if actor.carried is None:
                if highlights.playable is not None:
                    look = Look.LIT if position in highlights.playable else Look.DIMMED
                nudged = look is Look.LIT or (not look and position in highlights.marked)
                lift = 1 if position in highlights.lifted else _NUDGE * nudged
                pose = layout.raised(pose, lift)
                if lift == 1 and highlights.playable is None:
                    look = Look.LIT
                if position in highlights.marked:
                    look |= Look.MARKED
            staged.append((pose, look))
        return staged


def _gap_between(cards: int) -> float:
    return min(theme.DEAL_GAP, theme.LONGEST_DEAL / max(1, cards))


def backs_of(view: View) -> dict[str, DeckBack]:
    return {name: DeckBack(name, number) for number, name in enumerate(view.pack.named_decks)}
