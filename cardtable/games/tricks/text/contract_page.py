"""The passages of the rules page for a game of taking tricks."""

from collections.abc import Iterator

from cardtable.cards import Card, Rank, Suit, parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import (
    BAGS,
    FAR_BEHIND,
    FIXED_TRUMPS,
    Bidding,
    BlindNil,
    Missed,
    NilPassing,
    Scoring,
    Trumps,
)
from cardtable.games.tricks.rules import nil_swap, play
from cardtable.games.tricks.rules.contract import nil_stake
from cardtable.text import Message, Unit, Words, count_cards, sentences

_AIMS = {
    Scoring.TRICKS: Message("Take as many tricks as you can."),
    Scoring.AT_LEAST: Message(
        "Say how many tricks you will take, and then take at least that many."
    ),
    Scoring.EXACT: Message("Say how many tricks you will take, and then take exactly that many."),
    Scoring.MAJORITY: Message(
        "Choose trumps and take most of the tricks, or stop whoever chose them."
    ),
}
_TRUMPS = {
    Trumps.ROTATE: Message(
        "Trumps change each round: hearts, clubs, diamonds, spades, and then none."
    ),
    Trumps.TURNED: Message("After the deal, the deck’s top card is shown. Its suit is trumps."),
    Trumps.LAST_CARD: Message("The dealer’s last card is shown and kept. Its suit is trumps."),
    Trumps.HIGHEST_BIDDER: Message(
        "The first to make the highest bid is the maker, and names trumps."
    ),
    Trumps.CALLED: Message(
        "The deck’s top card is turned up. Whoever chooses trumps is the maker."
    ),
}
_CALLING = (
    Message(
        "From the dealer’s left, each player passes or calls that card’s suit. If it is called, "
        "the dealer picks up the card and discards one, face down."
    ),
    Message("If all pass, it is turned down, and each in turn passes or calls another suit."),
)
_ALL_PASS = Message("If everyone passes, nobody scores and the deal moves on.")
_BOWERS = Passage(
    Message("The bowers"),
    Message(
        "The jack of trumps, the right bower, is the highest card. Next is the other jack of its "
        "colour, the left bower, which is a trump in every way and no longer belongs to its own "
        "suit. With hearts as trumps, these are the top five."
    ),
    parse_cards("JH JD AH KH QH"),
)
_JOKER_AND_BOWERS = Passage(
    _BOWERS.heading,
    Message(
        "Only a joker beats the jack of trumps, the right bower. Next is the other jack of its "
        "colour, the left bower, which is a trump in every way and no longer belongs to its own "
        "suit."
    ),
)


def aim(options: TricksOptions) -> Passage:
    said = [_AIMS[options.scoring], Message("A trick is one card from each player.")]
    if options.partners:
        said.append(
            Message(
                "Players who sit opposite are partners, and share their tricks and their score."
            )
        )
    return Passage(Message("The aim"), sentences(*said))


def before_play(options: TricksOptions) -> list[Passage]:
    """The passages on trumps and on bidding, in the order in which those are settled."""
    trumps, bidding = list(_trumps(options)), list(_bidding(options))
    return bidding + trumps if options.trumps is Trumps.HIGHEST_BIDDER else trumps + bidding


def _trumps(options: TricksOptions) -> Iterator[Passage]:
    if options.trumps is Trumps.NONE:
        return
    which = _TRUMPS.get(options.trumps) or Message(
        "{Suit} are always trumps.", suit=Suit.parse(options.trumps)
    )
    items: list[Message] = []
    if options.trumps is Trumps.CALLED:
        stuck = Message("If all the others have passed, the dealer is stuck and must call.")
        items += *_CALLING, stuck if options.stuck_dealer else _ALL_PASS
    if options.going_alone:
        items.append(Message("The maker may go alone. The partner then sits out the round."))
    if options.defending_alone:
        items.append(
            Message(
                "Against a lone maker, each opponent in turn may choose to defend alone. That "
                "player’s partner sits out too."
            )
        )
    text = sentences(Message("A trump beats any card of another suit."), which)
    yield Passage(Message("Trumps"), text, items=tuple(items))
    if options.bowers:
        yield _JOKER_AND_BOWERS if options.jokers else _BOWERS
    if options.top_trumps:
        yield _top_trumps(options)


def _top_trumps(options: TricksOptions) -> Passage:
    fixed = options.trumps in FIXED_TRUMPS
    order = play.order_with(options, Suit.parse(options.trumps) if fixed else Suit.HEARTS)
    cards = sorted(order.card.items(), reverse=True)[: len(options.top_trumps) + 3]
    said: list[Words] = [
        Message(
            "The highest trump is {cards:the}. It is a trump in every way, so it follows suit "
            "only when trumps are led.",
            "The highest trumps, from the top, are {cards:the}. They are trumps in every way, so "
            "they follow suit only when trumps are led.",
            cards=options.top_trumps[::-1],
            count=len(options.top_trumps),
        )
    ]
    if not fixed:
        said += (
            Message("If {card:the} is turned up, it offers {suit}.", card=joker, suit=joker.suit)
            for joker in options.top_trumps
        )
        said.append(Message("With hearts as trumps, these are the highest."))
    return Passage(Message("The top trumps"), sentences(*said), tuple(card for _, card in cards))


def _bidding(options: TricksOptions) -> Iterator[Passage]:
    heading, items = Message("Bidding"), []
    if options.lowest_bid:
        items.append(Message("The lowest bid is {bid}.", bid=options.lowest_bid))
    if options.bidding is Bidding.AUCTION:
        if options.partners:
            text = Message(
                "From the dealer’s left, each player bids the tricks that their side will take, "
                "or passes."
            )
        else:
            text = Message(
                "From the dealer’s left, each player bids the tricks that they will take, or "
                "passes."
            )
        rest = Message(
            "Each bid must beat the last, and a pass is final. The last bidder left is the maker."
        )
        stuck = Message("If all the others have passed, the dealer is stuck and must bid.")
        items.append(stuck if options.stuck_dealer else _ALL_PASS)
        yield Passage(heading, sentences(text, rest), items=tuple(items))
    elif options.bidding is Bidding.EACH:
        if options.partners:
            items.append(
                Message("Partners’ bids are added, and it does not matter which takes the tricks.")
            )
        if options.nil_points:
            items.append(
                Message("A bid of none is nil: a promise that you yourself will take no trick.")
            )
        if options.side_bid:
            items.append(
                Message(
                    "The second partner to bid must bring their total to at least {least}.",
                    least=options.side_bid,
                )
            )
        if not options.bids_may_add_up:
            items.append(
                Message("The dealer, who bids last, may not make the bids add up to the tricks.")
            )
        text = Message(
            "From the dealer’s left, each player bids once: the number of tricks that they expect "
            "to take. A bid need not beat the one before."
        )
        yield Passage(heading, text, items=tuple(items))


def taking(options: TricksOptions) -> Passage:
    trump = Suit.parse(options.trumps) if options.trumps in FIXED_TRUMPS else Suit.SPADES
    led = Suit.CLUBS if trump is Suit.DIAMONDS else Suit.DIAMONDS
    last = Card(options.lowest_rank + trump)
    if options.trumps is Trumps.NONE:
        rule = Message("There are no trumps, so the highest card of the suit led takes the trick.")
        example = Message("Here {led} were led, so the ace takes it.", led=led)
    else:
        rule = Message(
            "The highest trump takes the trick or, with none, the highest card of the suit led."
        )
        example = Message(
            "Here {led} were led and {trump} are trumps, so {card:the} wins.",
            led=led,
            trump=trump,
            card=last,
        )
    text = sentences(rule, Message("Aces are high, and the winner leads next."), example)
    return Passage(
        Message("Taking a trick"), text, (Card(Rank.TEN + led), Card(Rank.ACE + led), last)
    )


def scoring(options: TricksOptions) -> Iterator[Passage]:
    items = tuple(_scores(options))
    yield Passage(Message("Scoring"), Message("At the end of a round:"), items=items)
    if options.nil_points:
        stake = Message(
            "A nil scores {points} if its bidder takes no trick, and otherwise costs {points}.",
            points=options.nil_points,
        )
        extra = Message("Any tricks that the bidder takes count only as extra ones.")
        partner = Message("They do not help the partner’s bid.") if options.partners else ""
        yield Passage(Message("Nil"), sentences(stake, extra, partner, *_swapping(options)))
    if options.bids_blind:
        yield _blind_nil(options)
    if options.bag_penalty:
        text = Message(
            "Extra tricks are called bags, and add up from round to round. Every {bags} cost "
            "{points}, so take what you bid and little more.",
            bags=BAGS,
            points=Unit.POINT.counted(options.bag_penalty),
        )
        if options.partners:
            where = Message("Scores shows how many each side has.")
        else:
            where = Message("Scores shows how many each player has.")
        yield Passage(Message("Bags"), sentences(text, where))


def _swapping(options: TricksOptions) -> Iterator[Message]:
    if options.swaps and options.nil_passing is not NilPassing.BLIND:
        yield _swap(options)


def _swap(options: TricksOptions) -> Message:
    return Message(
        "After the bidding, the bidder passes {cards} to the partner, who looks and passes as "
        "many back.",
        cards=count_cards(nil_swap.size(options, True)),
    )


def _blind_nil(options: TricksOptions) -> Passage:
    if options.blind_nil is BlindNil.ALWAYS:
        who = Message("Before anyone sees their cards, each player in turn may bid blind nil.")
    else:
        who = Message(
            "Before anyone sees their cards, each player who is {points} or more behind may bid "
            "blind nil.",
            points=FAR_BEHIND,
        )
    text = sentences(
        who,
        Message("It wins or loses {points}.", points=nil_stake(options, True)),
        Message("Only one of two partners may bid it.") if options.partners else "",
        _swap(options) if options.nil_passing is NilPassing.BLIND else "",
    )
    return Passage(Message("Blind nil"), text)


def conventions(options: TricksOptions) -> Passage:
    """What `advice/contracts/conventions.py` holds the computer to."""
    items = []
    if options.bowers and options.has_maker:
        items.append(
            Message("If you chose trumps and it leads first, it leads a bower if it has one.")
        )
    items += [
        Message(
            "Playing for tricks, it leads the top of a run of high cards, such as the king "
            "from king and queen, and follows with the bottom."
        ),
        Message(
            "Playing for tricks, it does not trump your card if that is the highest left in "
            "its suit, unless it must or an opponent is about to."
        ),
    ]
    if options.nil_points:
        items += [
            Message("If you bid nil, it does not bid nil too."),
            Message("If you bid nil and are winning a trick, it takes the trick over if it can."),
        ]
    text = Message("You can rely on a Normal or Hard computer as your partner:")
    return Passage(Message("A computer as partner"), text, items=tuple(items))


def _scores(options: TricksOptions) -> Iterator[Message]:
    trick, made = Unit.POINT.counted(options.trick_points), options.made_points
    if options.book:
        yield Message(
            "Each trick after the first {book} scores {points}.", book=options.book, points=trick
        )
    elif options.scoring is Scoring.TRICKS:
        yield Message("Each trick scores {points}.", points=trick)
    elif options.scoring is not Scoring.MAJORITY:
        yield from _bid_scores(options)
    elif options.partners:
        yield Message("The maker’s side scores {score} for taking most of the tricks.", score=made)
    else:
        yield Message("The maker scores {score} for taking most of the tricks.", score=made)
    if (bonus := options.all_tricks_bonus) and options.defender_points:
        yield Message("Taking every trick scores {bonus} more, but not for defenders.", bonus=bonus)
    elif bonus:
        yield Message("Taking every trick scores {bonus} more.", bonus=bonus)
    if options.going_alone and (bonus := options.alone_bonus):
        yield Message("Taking every trick alone scores {bonus} more again.", bonus=bonus)
    if score := options.defender_points:
        yield Message("If the maker falls short, the others score {score}.", score=score)
    if options.defending_alone and (bonus := options.alone_bonus):
        yield Message("Beating the maker while defending alone scores {bonus} more.", bonus=bonus)
    if options.bidding is Bidding.AUCTION and options.trick_points:
        yield Message(
            "If the bid is missed, the others score {points} for each of their tricks.",
            points=trick,
        )


def _bid_scores(options: TricksOptions) -> Iterator[Message]:
    trick, bid = map(Unit.POINT.counted, (options.trick_points, options.bid_points))
    gains = []
    if options.bid_points:
        gains.append(Message("{points} for each trick bid", points=bid))
    if options.made_points:
        gains.append(Message("a bonus of {bonus}", bonus=options.made_points))
    if options.scoring is Scoring.AT_LEAST and options.trick_points:
        gains.append(Message("{score} for each extra trick", score=options.trick_points))
    gains = gains or [Message("nothing")]
    if options.scoring is Scoring.EXACT:
        yield Message("A bid that is made exactly scores {gains}.", gains=gains)
    else:
        yield Message("A bid that is made scores {gains}.", gains=gains)
    match options.missed:
        case Missed.LOSE_BID:
            yield Message("A bid that is missed loses {points} for each trick bid.", points=bid)
        case Missed.LOSE_DIFFERENCE:
            yield Message(
                "A bid that is missed loses {points} for each trick by which it was out.",
                points=bid,
            )
        case Missed.KEEP_TRICKS:
            yield Message(
                "A bid that is missed scores {points} for each trick taken.", points=trick
            )
        case Missed.NOTHING:
            yield Message("A bid that is missed scores nothing.")
