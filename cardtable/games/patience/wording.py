"""What is said during a game: the prompt, the hints and the log."""

from cardtable.cards import Card, count_cards, count_of
from cardtable.engine.state import UNSEEN
from cardtable.games.patience.advice import Advice, Why
from cardtable.games.patience.board import ACES_LOW, HEIGHT, Board, Step, followers
from cardtable.games.patience.layout import FOUNDATIONS, THE_WASTE
from cardtable.games.patience.options import Build
from cardtable.games.patience.planning import Aim, Plan
from cardtable.games.patience.stock import Stock

STUCK = "No useful move is left."
WAY_OUT = "Undo to try another way, or deal again."
BUILT = {
    Build.ALTERNATE_COLOURS: "in alternating colours",
    Build.SAME_SUIT: "in one suit",
    Build.ANY_SUIT: "one rank at a time",
}


def base_for(card: Card, build: Build) -> str:
    """What a card other than a king is built on: "a black six"."""
    return _neighbour(card, build, 1)


def follower_for(card: Card, build: Build) -> str:
    return _neighbour(card, build, -1)


def _neighbour(card: Card, build: Build, higher: int) -> str:
    rank = ACES_LOW[HEIGHT[card] - 1 + higher]
    if build is Build.SAME_SUIT:
        return f"the {Card(rank + card.suit).name}"
    if build is Build.ANY_SUIT:
        return rank.with_article
    return f"a {'black' if card.suit.red else 'red'} {rank.singular}"


def prompt(stock: Stock, advice: Advice | None, can_move: bool) -> str:
    if advice is None:
        return WAY_OUT
    if advice.why is Why.FINISH:
        return "Every card can go to the foundations now."
    if not stock.can_draw:
        return "Move a card to a column or a foundation."
    draw = "turn the waste back" if stock.exhausted else "draw from the deck"
    if stock.exhausted and stock.redeals is not None:
        draw += f" ({count_of(stock.redeals, 'redeal')} left)"
    return f"Move a card, or {draw}." if can_move else f"{draw.capitalize()}."


def hint(board: Board, stock: Stock, advice: Advice) -> str:
    return f"{instruction(board, stock, advice.step)}. {reason(board, advice)}."


def instruction(board: Board, stock: Stock, step: Step | None) -> str:
    if step is None:
        return "Turn the waste back" if stock.exhausted else "Draw from the deck"
    return f"Move {_journey(board, step)}"


def reason(board: Board, advice: Advice) -> str:
    if advice.plan:
        return _purpose(board, advice.step, advice.plan)
    if advice.why is Why.FINISH:
        return "Every card can go up from here"
    if advice.step is None:
        return "It has cards that you have not seen"
    following = followers(board.rules.build)[advice.step.cards[0]]
    if not following:
        return "Nothing can be built on an ace"
    if HEIGHT[following[0]] == 1:
        return "Only an ace goes on it, and aces go straight up"
    return "Every card that goes on it is already up"


def _purpose(board: Board, step: Step | None, plan: Plan) -> str:
    card = f"the {plan.card.name}"
    if step is None:
        use = "can be played" if len(plan.steps) == 1 else "room can be made for it"
        return f"{card.capitalize()} will come up, and {use}"
    if len(plan.steps) == 1:
        if plan.aim is Aim.UNCOVER and (under := board.under(step)):
            hidden = under is UNSEEN
            return "That turns up a face-down card" if hidden else f"That frees the {under.name}"
        if plan.aim is Aim.PLAY_FROM_WASTE:
            return "That brings a card from the waste into play"
        return "That is one more card home"
    then = plan.steps[1]
    following = f"the {then.cards[0].name}"
    if then.target.zone == FOUNDATIONS and then.cards[0] == board.under(step):
        return f"That frees {following} for a foundation"
    if then.target == step.target and step.target.zone == FOUNDATIONS:
        return f"Then {following} can follow it"
    if then.target in (step.source, step.target) and then.target.zone != FOUNDATIONS:
        return f"That makes a place for {following}"
    return {
        Aim.UNCOVER: f"That is a step towards freeing the card under {card}",
        Aim.PLAY_FROM_WASTE: f"That is a step towards playing {card} from the waste",
        Aim.SCORE: f"That is a step towards sending {card} up",
    }[plan.aim]


def revealed(board: Board, stock: Stock) -> list[str]:
    down = sum(column.count(UNSEEN) for column in board.columns)
    told = [f"The columns hide {count_cards(down)}."] if down else []
    if stock.unseen:
        unseen = count_cards(stock.cards.count(UNSEEN))
        told.append(f"The deck has {unseen} that you have not seen.")
    elif not stock.exhausted:
        coming = stock.cards[min(stock.turned + stock.draw, len(stock.cards)) - 1]
        told.append(f"You have been through the deck: the next draw brings up the {coming.name}.")
    return told


def narrate_step(before: Board, step: Step, after: Board) -> str:
    """What follows the player's name in the log."""
    words = f"moved {_journey(before, step)}"
    if before.under(step) is UNSEEN:
        words += f", and turned up the {after.pile(step.source)[-1].name}"
    return words


def narrate_draw(before: Stock, after: Stock) -> str:
    if after.top is None:
        return "turned the waste back"
    count = after.turned - before.turned
    if count == 1:
        return f"drew the {after.top.name}"
    return f"drew {count_cards(count)}, with the {after.top.name} on top"


def _journey(board: Board, step: Step) -> str:
    source, cards, target = step
    what = f"the {cards[0].name}"
    if len(cards) > 1:
        what += " and its run"
    elif source == THE_WASTE:
        what += " from the waste"
    elif source.zone == FOUNDATIONS:
        what += " down"
    if target.zone == FOUNDATIONS:
        return f"{what} to a foundation"
    pile = board.pile(target)
    return f"{what} onto the {pile[-1].name}" if pile else f"{what} into a space"
