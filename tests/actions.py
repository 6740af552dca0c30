"""Any action at all, sensible or not, for property tests."""

from cardtable.cards import LOWEST_RANKS, Pack
from cardtable.table import dealing, handling, moving, setting, showing, taking
from cardtable.table.drawing import DrawToPlace
from cardtable.table.moving import Onto, Pick, Spot
from cardtable.table.piles import Lie
from cardtable.table.table import DealOrder
from tests.piece_actions import any_piece_action


def any_action(chance, table):
    ids = [pile.id for pile in table.piles]
    pile, other = chance.choice(ids), chance.choice([*ids, table.next_id + 5])
    seats = tuple(seat.id for seat in table.seats)
    seat = chance.choice(seats)
    spot = Spot(chance.uniform(-0.2, 1.2), chance.uniform(-0.2, 1.2), chance.randrange(360))
    picks = tuple(Pick(pile, chance.choice([None, 0, 1, 3])) for _ in range(chance.randint(1, 2)))
    onto = Onto(other, chance.choice([None, None, 0, 2]))
    pack = Pack(chance.randint(1, 2), chance.random() < 0.3, chance.choice(LOWEST_RANKS))
    count, facing = chance.choice([0, 1, 2, 3, 60]), chance.choice([None, True, False])
    yes, also = chance.random() < 0.5, chance.random() < 0.5
    order = DealOrder(chance.choice([None, 1, 2]), seats[: chance.randrange(2)], yes, also)
    look = chance.choice(table.looks or [showing.LookAt(seat, pile)])
    return chance.choice(
        [
            *[taking.Take(pile, count, chance.choice([spot, onto]), facing, yes, also)] * 2,
            chance.choice([taking.Burn(pile), taking.Split(pile, (spot,) * count)]),
            chance.choice([taking.PutInTheBox((pile,)), taking.EmptyTheBox()]),
            showing.Show(seat, (Pick(seat, 0),) * yes, chance.choice([None, *seats])),
            chance.choice([showing.ShowAllHands(), showing.TakeBack(seat), showing.Fold(seat)]),
            showing.LookAt(seat, pile, tuple(range(min(count, 3)))),
            showing.TakeSeen(look.seat, look.pile, chance.choice(table.pack.cards)),
            chance.choice([dealing.DealRound(pile, order), dealing.NextDeal()]),
            chance.choice([handling.NamePile(pile, " A\tpile " * count), handling.Pin(pile, yes)]),
            *[any_piece_action(chance, table)] * 2,
            *[moving.MoveCards(picks, onto, chance.choice([None, None, True, False]))] * 8,
            *[moving.MoveCards(picks, spot)] * 3,
            moving.Slide(((pile, spot),)),
            moving.Merge((pile,), onto),
            moving.Combine((pile, other)),
            moving.AddToDeck((pile,), keep_top=chance.random() < 0.5),
            moving.Deal(pile, chance.choice([None, 1, 3]), seats),
            moving.TakeUnseen(seat, chance.choice(seats)),
            chance.choice([moving.Gather(), setting.UsePack(pack), setting.ClearScores()]),
            handling.Flip(picks[0]),
            DrawToPlace(pile),
            handling.TurnOver((pile,)),
            handling.Shuffle(pile),
            handling.Cut(pile),
            handling.Spread(pile, chance.choice([Lie.FANNED, Lie.COLUMN, Lie.SQUARED])),
            handling.Sort(pile, chance.choice(list(handling.Order))),
            setting.MakePlayPoint(spot),
            setting.RemovePlayPoint(pile),
            setting.AddSeat(),
            setting.RemoveSeat(seat, spot),
            setting.RenameSeat(seat, chance.choice(["", " A\tB ", "é" * 99, "\ud800x\0"])),
            setting.WriteScore(seat, chance.randrange(4), chance.choice([None, -5, 10**9])),
        ]
    )
