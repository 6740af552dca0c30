"""The three ways to score a patience: by cards, by standard points, and in Vegas chips."""

from cardtable.engine.rules import Goal
from cardtable.games.patience.board import Transfer
from cardtable.games.patience.notes import COLUMNS, FOUNDATIONS, LONGEST_RUN, THE_WASTE, Round
from cardtable.games.patience.options import Home, PatienceOptions, Scoring
from cardtable.text import Message, Unit

# Standard points, where cards go home one by one.
SENT_HOME, FROM_THE_WASTE, TURNED_UP, TAKEN_DOWN = 10, 5, 5, 15
# By how many cards the deck turns: how many redeals are free, and what each later one costs.
REDEALS = {1: (0, 100), 3: (2, 20)}
# Standard points, where whole runs go home.
START, RUN = 500, 100
# In Vegas each card of the pack costs a chip.
PAYS = 5


def goal(options: PatienceOptions) -> Goal:
    unit = {Scoring.STANDARD: Unit.POINT, Scoring.VEGAS: Unit.CHIP}.get(options.scoring, Unit.CARD)
    if options.running_score:
        return Goal(unit, Message("Every deal adds to the score, finished or not."), running=True)
    if unit is not Unit.CARD:
        return Goal(unit, Message("Each finished game is scored by itself."))
    if options.builds:
        return Goal(unit, Message("Each finished game scores the cards sent home."))
    return Goal(unit, Message("Each finished game scores the cards cleared."))


def cards_done(options: PatienceOptions, state: Round) -> int:
    """How many have been sent home or, where nothing is built, cleared."""
    return sum(map(len, state.piles[FOUNDATIONS])) if options.builds else state.notes.cleared


def score(options: PatienceOptions, state: Round) -> int:
    done = cards_done(options, state)
    if options.scoring is Scoring.CARDS:
        return done
    if options.scoring is Scoring.VEGAS:
        return PAYS * done - len(options.pack.cards)
    if options.home is Home.RUNS:
        return max(0, START - state.notes.moves + RUN * (done // LONGEST_RUN))
    return state.notes.points


def note_transfer(
    options: PatienceOptions, state: Round, transfer: Transfer, turns_up: bool
) -> None:
    source, _, target = transfer
    if source.zone == FOUNDATIONS:
        points = -TAKEN_DOWN * (target.zone != FOUNDATIONS)
    elif target.zone == FOUNDATIONS:
        points = SENT_HOME
    else:
        points = FROM_THE_WASTE * (source == THE_WASTE and target.zone == COLUMNS)
    _add(options, state, points + TURNED_UP * turns_up)


def note_redeal(options: PatienceOptions, state: Round) -> None:
    free, cost = REDEALS[options.draw]
    _add(options, state, -cost * (state.notes.redeals > free))


def _add(options: PatienceOptions, state: Round, points: int) -> None:
    if options.scoring is Scoring.STANDARD:
        state.notes.points = max(0, state.notes.points + points)
