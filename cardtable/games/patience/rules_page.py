"""The rules page: the game as it is played under one set of options."""

from collections.abc import Iterator

from cardtable.cards import parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.patience.options import (
    Build,
    Home,
    Layout,
    Lift,
    OnAKing,
    Pairs,
    PatienceOptions,
    Scoring,
    Spaces,
    StockTo,
)
from cardtable.games.patience.phrases import A_PAIR
from cardtable.games.patience.rules import scoring
from cardtable.text import Message, Words, count_cards, one_of, sentences

# For each way of building: what a card goes on, and an example of a run.
_BUILDS = {
    Build.ALTERNATE_COLOURS: (Message("a card of the other colour"), "9S 8H 7C 6D"),
    Build.SAME_SUIT: (Message("a card of the same suit"), "9S 8S 7S 6S"),
    Build.ANY_SUIT: (Message("a card of any suit"), "9S 8C 7H 6H"),
    Build.SAME_COLOUR: (Message("a card of the same colour"), "9S 8C 7C 6S"),
    Build.OTHER_SUIT: (Message("a card of any other suit"), "9S 8C 7H 6D"),
}
_LIFTS = {
    Lift.RUN: Message("Any card of a run may move to another column, and the cards on it go too."),
    Lift.SUIT_RUN: Message("A run moves together only as far as it is all of one suit."),
    Lift.ONE_CARD: Message("Only the last card of a column may move, even if it is part of a run."),
    Lift.AS_ROOM_ALLOWS: Message(
        "Cards move one at a time. To save you the trouble, a run moves at once if there is room "
        "to do it card by card."
    ),
    Lift.ANY_CARDS: Message(
        "Any face-up card may move, however deep it lies. The cards on it go too, in whatever "
        "order they are."
    ),
}
_ON_A_KING = {
    OnAKing.QUEEN: Message("Only a queen goes on a king, and only a two on an ace."),
    OnAKing.NOTHING: Message("Only a two goes on an ace, and nothing goes on a king."),
    OnAKing.QUEEN_OR_ACE: Message("The ranks go round: a king and an ace go on each other."),
}
_AFTER_A_DRAW = {
    Home.FOUNDATIONS: Message("The top card of the waste may go to a column or a foundation."),
    Home.RUNS: Message("The top card of the waste may go to a column."),
    Home.WASTE: Message("Then play on from that card."),
    Home.PAIRS: Message("The top card of the waste is free."),
}
_TABLEAUX = {Layout.COLUMNS: Message("the columns"), Layout.PYRAMID: Message("the pyramid")}


def passages(options: PatienceOptions) -> Iterator[Passage]:
    yield _aim(options)
    yield Passage(Message("The deal"), sentences(*_deal(options)))
    yield {Home.PAIRS: _pairs, Home.WASTE: _waste}.get(options.home, _columns)(options)
    if options.cells:
        yield Passage(Message("The cells"), sentences(*_cells(options)))
    if options.has_deck:
        deck = _draws(options) if options.has_waste else _deals(options)
        yield Passage(Message("The deck"), sentences(*deck))
    if options.home is Home.FOUNDATIONS:
        yield Passage(Message("The foundations"), sentences(*_foundations(options)))
    yield Passage(Message("The end"), _end(options))
    if options.scoring is not Scoring.CARDS or options.running_score:
        running = scoring.goal(options).sentence if options.running_score else ""
        yield Passage(Message("Scoring"), sentences(*_scoring(options), running))


def _scoring(options: PatienceOptions) -> Iterator[Message]:
    if options.scoring is Scoring.VEGAS:
        yield Message(
            "A deal costs {cost} chips, and each card sent home pays {pays}.",
            cost=len(options.pack.cards),
            pays=scoring.PAYS,
        )
    elif options.scoring is Scoring.STANDARD and options.home is Home.RUNS:
        yield Message(
            "You start with {start} points. Each move costs 1, and each finished run scores {run}.",
            start=scoring.START,
            run=scoring.RUN,
        )
    elif options.scoring is Scoring.STANDARD:
        yield Message(
            "A card sent home scores {home} points, and one taken down again costs {down}. "
            "Turning up a card in a column scores {up}.",
            home=scoring.SENT_HOME,
            down=scoring.TAKEN_DOWN,
            up=scoring.TURNED_UP,
        )
        free, cost = scoring.REDEALS[options.draw]
        if options.has_waste:
            yield Message("A card from the waste to a column scores {n}.", n=scoring.FROM_THE_WASTE)
        if options.most_redeals is None or options.most_redeals > free:
            yield Message(
                "Each pass through the deck after the first costs {cost}.",
                "Each pass through the deck after the first {count:words} costs {cost}.",
                count=free + 1,
                cost=cost,
            )
        yield Message("The score never falls below 0.")


def _aim(options: PatienceOptions) -> Passage:
    if options.home is Home.FOUNDATIONS:
        example = "AH 2H 3H 4H" if options.suits > 1 else "AS 2S 3S 4S"
        text = Message(
            "Move all {cards} to the {number:words} foundations. Each takes one suit in order, "
            "from the ace up to the king, and starts like this.",
            cards=count_cards(len(options.pack.cards)),
            number=options.sequences,
        )
    elif options.home is Home.RUNS:
        example = "KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS"
        text = Message(
            "Build {number:words} whole runs in the columns, each of one suit from the king down "
            "to the ace. A finished run goes home by itself.",
            number=options.sequences,
        )
    else:
        example = ""
        text = Message(
            "Clear all {cards} from {tableau}. Only a free card can go: one that no other lies on.",
            cards=count_cards(sum(options.depths)),
            tableau=_TABLEAUX[options.layout],
        )
    return Passage(Message("The aim"), text, parse_cards(example))


def _deal(options: PatienceOptions) -> Iterator[Message]:
    if options.suits < 4:
        cards = count_cards(len(options.pack.cards))
        yield Message("The pack is {cards}, all {suits}.", cards=cards, suits=options.suits_used)
    elif options.decks > 1:
        yield Message("The pack is two decks.")
    if options.aces_home:
        yield Message("The aces start on the foundations.")
    if options.layout is Layout.PYRAMID:
        yield Message(
            "The pyramid has {n} rows, face up, each lying over the one above.", n=options.columns
        )
    else:
        yield _depths(options)
        yield _faces(options)
    left = options.left_over
    if options.home is Home.WASTE:
        yield Message("One card starts the waste.")
        left -= 1
    if left and options.stock is StockTo.CELLS:
        yield Message(
            "The last card goes into a cell.",
            "The last {count} cards go into the cells.",
            count=left,
        )
    elif left:
        yield Message(
            "The other card is the deck.", "The other {count} cards are the deck.", count=left
        )


def _depths(options: PatienceOptions) -> Message:
    n, depths = options.columns, options.depths
    if options.deal is None:
        return Message("The {n} columns are dealt from 1 to {n} cards.", n=n)
    if len(set(depths)) > 1:
        return Message("The {n} columns are dealt {depths} cards.", n=n, depths=depths)
    return Message("The {n} columns are dealt {cards} each.", n=n, cards=count_cards(depths[0]))


def _faces(options: PatienceOptions) -> Message:
    if options.face_down is None:
        return Message("Only the last card of each is face up.")
    if not any(options.hidden):
        return Message("All are face up.")
    if len(set(options.hidden)) == 1:
        return Message("Each has {cards} face down.", cards=count_cards(options.hidden[0]))
    return Message("Of these, {hidden} are face down.", hidden=options.hidden)


def _columns(options: PatienceOptions) -> Passage:
    base, example = _BUILDS[options.build]
    if options.suits < 4:
        example = example.replace("C", "S").replace("D", "H")
        example = example.replace("H", "S") if options.suits == 1 else example
    text = Message(
        "At the end of a column, a card goes on {base} that is one rank higher. Aces are low. "
        "Cards built like these are a run.",
        base=base,
    )
    items = [_LIFTS[options.lift]]
    if any(options.hidden):
        items.append(Message("A face-down card turns up when nothing lies on it."))
    return Passage(Message("The columns"), text, parse_cards(example), (*items, _spaces(options)))


def _spaces(options: PatienceOptions) -> Message:
    if options.spaces is Spaces.NONE:
        return Message("A column that is empty stays empty.")
    card = Message("only a king") if options.spaces is Spaces.KINGS else Message("any card")
    if options.lift is Lift.ONE_CARD:
        return Message("{Card} may fill a space: a column that is empty.", card=card)
    others = Message("the cards on it") if options.lift is Lift.ANY_CARDS else Message("its run")
    return Message(
        "{Card}, alone or with {others}, may fill a space: a column that is empty.",
        card=card,
        others=others,
    )


def _cells(options: PatienceOptions) -> Iterator[Message]:
    yield Message("You have {count} cell.", "You have {count} cells.", count=options.cells)
    yield Message(
        "A cell holds any one card from the end of a column, until there is a place for it."
    )
    if options.lift is Lift.AS_ROOM_ALLOWS:
        yield Message("A run may be one card longer than the number of free cells.")
        if options.spaces is Spaces.ANY:
            yield Message("Each empty column doubles that, unless it is where the run is going.")


def _waste(options: PatienceOptions) -> Passage:
    play = Message(
        "Play a free card to the waste if it is one rank higher or lower than the card on top. "
        "Suits do not matter, and you may change direction at will, as here."
    )
    text = sentences(play, _ON_A_KING[options.on_a_king])
    return Passage(Message("The waste"), text, parse_cards("7H 8S 9D 8C 7S 6H"))


def _pairs(options: PatienceOptions) -> Passage:
    values = Message("An ace is 1, a jack 11, a queen 12 and a king 13.")
    alone = Message("So a king goes by itself.")
    more, example = {
        Pairs.THIRTEEN: ([values, alone], "AH QS 2D JC 6H 7C KS"),
        Pairs.FOURTEEN: ([values], "AH KS 2D QC 7H 7C"),
        Pairs.SAME_RANK: ([], "7H 7C QD QS"),
    }[options.pairs]
    remove = Message("Remove {pair}. Suits do not matter.", pair=A_PAIR[options.pairs])
    return Passage(Message("The pairs"), sentences(remove, *more), parse_cards(example))


def _deals(options: PatienceOptions) -> Iterator[Message]:
    if options.stock is StockTo.FILLED_COLUMNS:
        yield Message("Whenever no column is empty you may deal from the deck.")
    else:
        yield Message("At any time you may deal from the deck.")
    if options.left_over % options.columns:
        yield Message(
            "One card goes face up onto each column, from the left, while the deck lasts."
        )
    else:
        yield Message("One card goes face up onto each column.")
    yield Message("They need not fit where they land.")


def _draws(options: PatienceOptions) -> Iterator[Message]:
    if options.draw == 1:
        yield Message("At any time you may draw one card onto the waste.")
    else:
        yield Message(
            "At any time you may draw three cards, or as many as are left, onto the waste."
        )
    yield _AFTER_A_DRAW[options.home]
    if (most := options.most_redeals) == 0:
        yield Message("You go through the deck only once.")
        return
    yield Message("When the deck is empty, turn the waste back, unshuffled.")
    if most is None:
        yield Message("You may do so as often as you like.")
    elif most == 2:
        yield Message("You may do so twice.")
    else:
        yield Message("You may do so once.", "You may do so {count} times.", count=most)


def _foundations(options: PatienceOptions) -> Iterator[Message]:
    sources = [Message("the end of a column")]
    sources += [Message("a cell")] if options.cells else []
    sources += [Message("the top of the waste")] if options.has_waste else []
    yield Message("Cards go up one at a time, from {sources}.", sources=one_of(sources))
    yield Message("An ace starts any empty foundation.")
    if options.comes_down:
        yield Message("You may take a foundation’s top card back down to a column where it fits.")
    else:
        yield Message("A card that has gone up stays there.")


def _end(options: PatienceOptions) -> Words:
    if not options.builds:
        return Message(
            "You win when nothing is left of {tableau}, whatever is still in the deck. Otherwise "
            "your score is the cards that you cleared. Not every deal can be won.",
            tableau=_TABLEAUX[options.layout],
        )
    n, gains = options.sequences, [Message("uncover a card")]
    gains += [Message("play one from the waste")] if options.has_waste else []
    if options.home is Home.RUNS:
        won = Message("You win when all {n:words} runs are home.", n=n)
        gains.append(Message("put more cards in order"))
    else:
        won = Message("You win when all {n:words} kings are on the foundations.", n=n)
        gains.append(Message("leave more on the foundations"))
    stuck = Message("You are stuck when no series of moves would {gain}.", gain=one_of(gains))
    return sentences(won, Message("Not every deal can be won."), stuck)
