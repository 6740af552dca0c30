"""The figures that decide a round of a trick game, for the plates and the scoreboard."""

from cardtable.engine.presentation import Figure, Tone
from cardtable.games.tricks.notes import WON, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding, Scoring
from cardtable.games.tricks.rules import bid_phase, play
from cardtable.games.tricks.rules.contract import Contract, Side
from cardtable.text import Message, Words, joined, numeral

Figures = tuple[Figure, ...]


def caption(figures: Figures) -> Words:
    return joined([joined([each.value, each.label], " ") for each in figures])


def while_passing(known: Round) -> dict[int, Figures]:
    ready = {chosen.seat for chosen in known.notes.passes}
    return {
        seat: (Figure("", Message("ready") if seat in ready else Message("choosing")),)
        for seat in range(len(known.hands))
    }


def of_seats(options: TricksOptions, known: Round) -> dict[int, Figures]:
    if options.avoiding:
        taken = enumerate(map(options.points_in, known.piles[WON]))
        label = Message("this round")
        return {seat: (Figure(numeral(points), label),) for seat, points in taken}
    figures = _in_play if known.notes.stage is Phase.PLAYING else _while_bidding
    out, sits_out = play.sitting_out(known), (Figure("", Message("sits out")),)
    seats = range(len(known.hands))
    return {seat: sits_out if seat in out else figures(options, known, seat) for seat in seats}


def of_sides(options: TricksOptions, known: Round) -> dict[Side, Figures]:
    """The tricks of partners, which no one plate shows, and the bags of any side."""
    if options.avoiding:
        return {}
    contract, tricks, found = Contract.of(options, known), play.tricks(known), {}
    playing = known.notes.stage is Phase.PLAYING
    for side in contract.sides:
        figures = []
        if playing and options.partners:
            figures.append(_tricks(contract, contract.counted(side, tricks), contract.needs(side)))
        if options.bag_penalty:
            bags = contract.bags_before(side) + (contract.bags(side, tricks) if playing else 0)
            figures.append(Figure(numeral(bags), Message("bag", "bags", count=bags)))
        found[side] = tuple(figures)
    return found


def _while_bidding(options: TricksOptions, known: Round, seat: int) -> Figures:
    notes = known.notes
    bid = notes.bids[seat] if notes.bids else None
    if seat in (notes.maker, notes.defender) and bid is None:
        return (_called(known),)
    second_round = notes.stage is Phase.CALLING and not bid_phase.is_turned_up(known)
    passed = notes.passed[len(known.hands) * second_round :]
    if seat in passed and notes.stage not in (Phase.DISCARDING, Phase.DEFENDING):
        return (Figure("", Message("passed")),)
    if bid is None:
        return ()
    if seat in notes.blind:
        return (Figure(Message("Nil"), Message("blind")),)
    value = Message("Nil") if bid == 0 and options.nil_points else numeral(bid)
    return (Figure(value, Message("bid", context="has bid")),)


def _in_play(options: TricksOptions, known: Round, seat: int) -> Figures:
    contract, notes, taken = Contract.of(options, known), known.notes, play.tricks(known)[seat]
    if options.bidding is Bidding.EACH and contract.is_nil(seat):
        if taken:
            return (Figure(Message("Nil"), Message("took {taken}", taken=taken), Tone.BAD),)
        return (Figure(Message("Nil"), Message("blind") if seat in notes.blind else ""),)
    if options.bidding is Bidding.EACH:
        return (_tricks(contract, taken, notes.bids[seat]),)
    if seat not in (notes.maker, notes.defender):
        return (_tricks(contract, taken, None),)
    needs = None if options.partners else contract.needs((seat,))
    return _tricks(contract, taken, needs), _called(known)


def _called(known: Round) -> Figure:
    return Figure("", Message("alone") if known.notes.alone else Message("called"))


def _tricks(contract: Contract, taken: int, needs: int | None) -> Figure:
    if needs is None:
        return Figure(numeral(taken), Message("trick", "tricks", count=taken))
    tone = Tone.GOOD if taken >= needs else Tone.PLAIN
    if taken > needs and contract.options.scoring is Scoring.EXACT:
        tone = Tone.BAD
    return Figure(f"{taken}/{needs}", Message("tricks"), tone)
