"""The rules page: the game as it is played under one set of options."""

from collections.abc import Iterator

from cardtable.cards import Rank, by_suit, parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.tricks.options import HEARTS, JACK, JACK_POINTS, QUEEN, TricksOptions
from cardtable.games.tricks.options.choices import FirstLead, HandSizes, Moon, MustBreak, Scoring
from cardtable.games.tricks.rules import TricksRules, pass_phase, setup
from cardtable.games.tricks.text import contract_page
from cardtable.text import Message, Unit, Words, count_cards, sentences

_FIRST_LEADS = {
    FirstLead.AFTER_DEALER: Message("The player on the dealer’s left leads to the first trick."),
    FirstLead.DEALER: Message("The dealer leads to the first trick."),
    FirstLead.MAKER: Message("The maker leads to the first trick."),
}
_TAKING = Passage(
    Message("Taking a trick"),
    Message(
        "The highest card of the suit led takes the trick, and whoever played it leads next. Aces "
        "are high and there are no trumps. Here the 9 of clubs was led, so the king takes it."
    ),
    parse_cards("9C KC AD"),
)


def passages(rules: TricksRules) -> Iterator[Passage]:
    options = rules.options
    if options.avoiding:
        yield from (_aim(options), _deal(rules), *_passing(rules), _playing(rules), _TAKING)
        yield from (*_limits(options), *_jack(options), *_moon(options))
    else:
        yield from (contract_page.aim(options), _deal(rules), *contract_page.before_play(options))
        yield from (_playing(rules), contract_page.taking(options), *contract_page.scoring(options))
    yield _winning(rules)
    if options.partners and options.scoring not in (Scoring.PENALTIES, Scoring.EXACT):
        yield contract_page.conventions(options)


# Every game has these passages.


def _deal(rules: TricksRules) -> Passage:
    options, pack, players = rules.options, rules.pack, rules.players
    sizes, said = setup.hand_sizes(options, players), []
    if options.lowest_rank is not Rank.TWO:
        cards = count_cards(len(options.cards) - options.jokers)
        said.append(
            Message(
                "The pack has {cards}, from {rank:plural} to aces.", cards=cards, rank=pack.lowest
            )
        )
    if options.jokers:
        said.append(
            Message("A joker is added.", "{Count:words} jokers are added.", count=options.jokers)
        )
    hand = count_cards(sizes[0])
    without = tuple(card for card in pack.without if card in options.cards)
    said.append(Message("Each of the {seats} players is dealt {cards}.", seats=players, cards=hand))
    if options.hand_sizes is not HandSizes.SAME:
        said.append(Message("That changes from round to round: {sizes}.", sizes=sizes))
    if without:
        said.append(
            Message("To make that come out even, the pack is without {cards:the}.", cards=without)
        )
    elif len(pack.cards) > players * min(sizes):
        said.append(Message("The rest stay aside."))
    return Passage(Message("The deal"), sentences(*said), without)


def _playing(rules: TricksRules) -> Passage:
    options, lowest = rules.options, rules.pack.cards[0]
    text = sentences(
        Message("A trick is one card from each player, clockwise. Its first card is the lead."),
        _FIRST_LEADS.get(options.first_lead)
        or Message("Whoever holds {card:the} leads it to the first trick.", card=lowest),
        Message(
            "You must follow suit: play the suit that was led if you have it. If you have none, "
            "you may play another."
        ),
    )
    limits = []
    if options.must_trump:
        limits.append(Message("If you cannot follow suit, you must play a trump if you have one."))
    if options.must_beat:
        limits.append(
            Message("You must beat the card that is winning, if any card you may play does.")
        )
    if options.must_break is MustBreak.TRUMPS:
        limits.append(
            Message(
                "You may not lead a trump until one has been played, unless you hold nothing else."
            )
        )
    return Passage(Message("Playing a trick"), text, items=tuple(limits))


def _winning(rules: TricksRules) -> Passage:
    goal = rules.goal
    if goal.counts_rounds:
        end = Message("The match ends after {rounds}.", rounds=goal.short)
    else:
        points = Unit.POINT.counted(rules.options.target)
        end = Message(
            "The match ends when a round leaves someone with {points} or more.", points=points
        )
    if goal.lowest_wins:
        winner = Message("The lowest total wins, and a tie is shared.")
    else:
        winner = Message("The highest total wins, and a tie is shared.")
    floor = setup.floor_rule(rules.options) if rules.options.floor else ""
    text = sentences(Message("A round ends when the hands are empty."), end, floor, winner)
    return Passage(Message("Winning"), text)


# Only the games with penalty cards have these.


def _aim(options: TricksOptions) -> Passage:
    heading, aim = Message("The aim"), Message("Score as few points as you can.")
    heart, queen = options.heart_points, options.queen_points
    if _has_unusual_penalties(options):
        singled = sorted(options.dear | options.penalties & {QUEEN}, key=by_suit)
        costs = [
            Message("{Card:the}: {points}.", card=card, points=options.points[card])
            for card in singled
        ]
        if HEARTS & options.penalties - options.dear:
            costs.append(
                Message("Each other heart: {points}.", points=heart)
                if HEARTS & options.dear
                else Message("Each heart: {points}.", points=heart)
            )
        text = sentences(aim, Message("These cards count against whoever takes them."))
        return Passage(heading, text, tuple(singled[:7]), tuple(costs))
    cards = parse_cards("3H KH" if options.lowest_rank.order <= 3 else "9H KH")
    cost = Message("Each heart that you take in a trick costs {heart}.", heart=heart)
    if queen:
        cards += (QUEEN,)
        cost = Message(
            "Each heart that you take in a trick costs {heart}, and the queen of spades costs "
            "{queen}.",
            heart=heart,
            queen=queen,
        )
    example = Message("These cards would cost {points}.", points=options.points_in(cards))
    return Passage(heading, sentences(aim, cost, example), cards)


def _passing(rules: TricksRules) -> Iterator[Passage]:
    ways = [way.phrase for way in pass_phase.rotation(rules.options, rules.players) if way]
    heading = Message("Passing")
    text = Message(
        "Before play, everyone chooses three cards to pass, without seeing those they will get."
    )
    if len(ways) == 1:
        yield Passage(heading, sentences(text, Message("They always go {way}.", way=ways[0])))
    elif ways:
        rounds = [Message("Round {n}: {way}.", n=n, way=way) for n, way in enumerate(ways, 1)]
        rounds.append(Message("Round {n}: nobody passes.", n=len(ways) + 1))
        changes = Message("Where they go changes each round, and then starts over.")
        yield Passage(heading, sentences(text, changes), items=tuple(rounds))


def _limits(options: TricksOptions) -> Iterator[Passage]:
    heart, or_queen = Message("a heart"), Message("a heart or the queen of spades")
    limits = []
    if not options.first_trick_points:
        card = or_queen if options.queen_points else heart
        if _has_unusual_penalties(options):
            card = Message("a card that costs points")
        limits.append(Message("You may not play {card} to the first trick.", card=card))
    if options.must_break is MustBreak.HEARTS:
        limit = Message(
            "You may not lead a heart until hearts are broken, which happens when {card} is "
            "played.",
            card=or_queen if options.queen_breaks_hearts else heart,
        )
        limits.append(limit)
    if limits:
        text = Message("Unless you have no other card that you could play:")
        yield Passage(Message("Holding back points"), text, items=tuple(limits))


def _jack(options: TricksOptions) -> Iterator[Passage]:
    if not options.jack_of_diamonds:
        return
    text: Words = Message(
        "This is one card to win: it takes {points} off your score.", points=-JACK_POINTS
    )
    if options.moon is not Moon.OFF:
        text = sentences(text, Message("You do not need it to shoot the moon."))
    yield Passage(Message("The jack of diamonds"), text, (JACK,))


def _moon(options: TricksOptions) -> Iterator[Passage]:
    if options.moon is Moon.OFF:
        return
    hearts = len(HEARTS & options.penalties)
    if _has_unusual_penalties(options):
        cards = Message("all the cards that cost points")
    elif options.queen_points:
        cards = Message("all {hearts} hearts and the queen of spades", hearts=hearts)
    else:
        cards = Message("all {hearts} hearts", hearts=hearts)
    if options.moon is Moon.ADD:
        text = Message(
            "If you take {cards}, they cost you nothing and everyone else scores {points}.",
            cards=cards,
            points=options.all_points,
        )
    else:
        text = Message(
            "If you take {cards}, they cost you nothing and you take {points} off your total.",
            cards=cards,
            points=options.all_points,
        )
    yield Passage(Message("Shooting the moon"), text)


def _has_unusual_penalties(options: TricksOptions) -> bool:
    return bool(options.dear) or not options.heart_points
