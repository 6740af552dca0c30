"""A second opinion on being stuck, which shares no code with the game and takes no short cuts."""

from collections import deque

from tests.games.patience.positions import RANKS, arrange


def height(card):
    return RANKS.index(card[:-1]) + 1


def fits(card, base, build):
    if base is None or height(card) != height(base) - 1:
        return False
    if build == "alternate-colours":
        return (card[-1] in "HD") != (base[-1] in "HD")
    return build == "any-suit" or card[-1] == base[-1]


def late_position(chance, build, spaces):
    """Part of a pack, with high foundations, a few long runs and a card or two in the waste."""
    level = chance.randrange(10)
    suits = [[rank + suit for rank in RANKS] for suit in "CDHS"]
    homes = [suit[: level + chance.randrange(5)] for suit in suits]
    rest = [card for suit, home in zip(suits, homes, strict=True) for card in suit[len(home) :]]
    chance.shuffle(rest)
    columns = []
    while len(columns) < 4 and len(rest) > 1:
        down, run = [f"[{rest.pop()}]"] * chance.randrange(2), [rest.pop()]
        while chance.random() < 0.7 and (more := [c for c in rest if fits(c, run[-1], build)]):
            run.append(more[0])
            rest.remove(more[0])
        columns.append(down + run)
    rules = {"columns": 4, "build": build, "spaces": spaces}
    return arrange(*columns, foundations=homes, waste=rest[: chance.randrange(3)], rules=rules)


def gets_anywhere(now, build, spaces, budget):
    """Whether any moves turn up a card, play from the waste or score more; None if over budget."""
    view = now.view(0)
    homes = tuple(sum(c[-1] == s for p in view.cards("foundations") for c in p) for s in "CDHS")
    queue, seen = deque([(view.cards("columns"), homes)]), set()
    while queue:
        columns, heights = queue.popleft()
        if (key := (frozenset(columns), heights)) in seen:
            continue
        seen.add(key)
        if len(seen) > budget:
            return None
        if sum(heights) > sum(homes) or any(column[-1:] == (None,) for column in columns):
            return True
        for card in view.cards("waste"):
            if any(_put((card,), columns, heights, build, spaces)):
                return True
        for cards, left, lower in _taken(columns, heights):
            queue.extend(_put(cards, left, lower, build, spaces))
    return False


def _with(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def _taken(columns, heights):
    for number, column in enumerate(columns):
        for start in range(column.count(None), len(column)):
            yield column[start:], _with(columns, number, column[:start]), heights
    for number, top in enumerate(heights):
        if top:
            yield (RANKS[top - 1] + "CDHS"[number],), columns, _with(heights, number, top - 1)


def _put(cards, columns, heights, build, spaces):
    card, suit = cards[0], "CDHS".index(cards[0][-1])
    if len(cards) == 1 and height(card) == heights[suit] + 1:
        yield columns, _with(heights, suit, height(card))
    for number, column in enumerate(columns):
        if fits(card, column[-1], build) if column else (spaces == "any" or height(card) == 13):
            yield _with(columns, number, column + cards), heights
