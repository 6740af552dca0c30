"""Undo and redo: a cursor over immutable snapshots."""

from collections import deque

from cardtable.session.snapshot import Step

UNDO_STEPS = 1200


class History:
    def __init__(self, first: Step) -> None:
        self._done = deque([first], maxlen=UNDO_STEPS + 1)
        self._undone: list[Step] = []

    @property
    def current(self) -> Step:
        return self._done[-1]

    @property
    def can_undo(self) -> bool:
        return any(not self._done[-back].automatic for back in range(1, len(self._done)))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def push(self, step: Step) -> None:
        self._done.append(step)
        self._undone.clear()

    def undo(self) -> list[Step]:
        """Take back a person's last choice and all that followed by itself, earliest first."""
        steps: list[Step] = []
        while self.can_undo and (not steps or steps[0].automatic):
            steps.insert(0, self._done.pop())
            self._undone.append(steps[0])
        return steps

    def redo(self) -> list[Step]:
        steps: list[Step] = []
        while self._undone and (not steps or self._undone[-1].automatic):
            steps.append(self._undone.pop())
            self._done.append(steps[-1])
        return steps
