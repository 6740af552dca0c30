"""The seats' plates and the scoreboard, as one seat's phone shows them."""

from cardtable.engine.presentation import Figure
from cardtable.phone.to_phone import Plate, Scoreboard
from cardtable.phone.view import felt
from cardtable.referee.guidance import Guidance
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.table.model.views import View
from cardtable.text import Message, numeral, seat_name


def plates(
    view: View, you: int, guidance: Guidance | None, arrangement: Arrangement, uses_hands: bool
) -> tuple[Plate, ...]:
    return tuple(
        Plate(
            seat.id,
            seat.number,
            seat_name(seat.name),
            seat.portrait,
            cards=_held(view, seat.id, uses_hands or not guidance),
            figures=_figures(guidance, seat.id, you, arrangement)
            if guidance
            else _standing(view, seat.id),
            turn=guidance is not None and seat.id in guidance.actors,
            sets=felt.sets_of(view, arrangement, seat.id),
            role=guidance.roles.get(seat.id, "") if guidance else "",
            dealer=guidance is not None and guidance.dealer == seat.id,
            last_card=guidance is not None and seat.id in guidance.last_card,
        )
        for seat in view.seats
    )


def scoreboard(guidance: Guidance) -> Scoreboard:
    board = guidance.scoreboard
    if guidance.for_chips:
        stage = Figure("", board.note) if board.note else None
        return Scoreboard((), None, (*filter(None, [board.target, stage]), *board.figures), "")
    # A patience's note only repeats its figures.
    return Scoreboard(board.sides, board.target, board.figures, "" if board.figures else board.note)


def _figures(
    guidance: Guidance, seat: int, you: int, arrangement: Arrangement
) -> tuple[Figure, ...]:
    """A plate leaves out what the scoreboard shows, such as books, pegs and a countdown."""
    board = guidance.scoreboard
    if seat not in board.seats:
        return (Figure("", Message("next deal")),)
    if seat == you and board.own:
        return (board.own,)
    if arrangement.sets or arrangement.tracks:
        return ()
    figures, side = board.seats[seat], board.side_of(seat)
    repeated = numeral(side.score) if side and board.on_plates else None
    return (*figures[:1], *(each for each in figures[1:] if each.value != repeated))


def _held(view: View, seat: int, in_a_hand: bool) -> int:
    """In a refereed game with no hands, a seat holds its own piles."""
    if in_a_hand:
        return len(view.by_id[seat].cards)
    return sum(len(pile.cards) for pile in view.heaps if pile.owner == seat)


def _standing(view: View, seat: int) -> tuple[Figure, ...]:
    """The plate says "All in" only once the bet is collected. Until then the bet itself does."""
    if seat in view.folded:
        return (Figure("", Message("Folded")),)
    if view.pieces.is_all_in(seat) and not view.pieces.stack(seat).bet:
        return (Figure("", Message("All in")),)
    return ()
