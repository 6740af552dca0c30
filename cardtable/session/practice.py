"""A round taken up again from its review, at a table that is never saved or counted."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.engine.record import Record
from cardtable.engine.rules.moves import Question
from cardtable.engine.rules.zones import HANDS
from cardtable.portraits import Portrait
from cardtable.referee.guidance import AGAIN, Guidance
from cardtable.referee.referee import PRACTICE
from cardtable.refusal import Refusal
from cardtable.rulebooks.built_in import game_called
from cardtable.session import starts
from cardtable.session.recorded_round import RecordedRound
from cardtable.session.session import Session
from cardtable.session.snapshot import Command, PlaySingle, Snapshot, Step, SwitchReferee
from cardtable.table.actions.seat_actions import AddSeat, RemoveSeat, SetPlayer
from cardtable.table.model.seats import Guest, Player
from cardtable.text import YOU, Words


class Practice(Session):
    """A table with no match. It can only deal the same round again, to the same players."""

    def _step(
        self, now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
    ) -> Step | Question | Refusal:
        if isinstance(command, AddSeat | RemoveSeat | SetPlayer | SwitchReferee):
            return Refusal("A round is tried again with the same players and the referee.")
        return super()._step(now, command, seat, answers)

    @property
    def shown_name(self) -> Words:
        """It is named after its game."""
        return game_called(self.name)

    @property
    def uses_hands(self) -> bool:
        """It has no rulebook to say."""
        return self.round is None or HANDS in self.round.binding.zones

    def guidance(self, seat: int | None) -> Guidance | None:
        guidance = super().guidance(seat)
        if guidance is None:
            return None
        deals = tuple(deal for deal in guidance.deals if deal.request == AGAIN)
        result = replace(guidance.result, onward=deals[0]) if guidance.result and deals else None
        return replace(guidance, deals=deals, result=result)


def taken_up(played: RecordedRound, so_far: Record, portraits: Sequence[Portrait] = ()) -> Practice:
    """Play on from `so_far`, with the computer in the other people's seats."""
    guests = [
        Guest("" if name == YOU else name, Player.NORMAL if player is Player.PERSON else player)
        for name, player in zip(played.names, played.players, strict=True)
    ]
    own = played.players[played.seat] is Player.PERSON
    guests[played.seat] = Guest(played.names[played.seat] if own else YOU)
    for seat, portrait in enumerate(portraits):
        guests[seat] = guests[seat].looking_like(portrait)
    dealt = starts.dealt_game(guests, played.referee, opening=PlaySingle(so_far, PRACTICE))
    practice = Practice(dealt.snapshot, dealt.log)
    practice.name = played.title
    return practice
