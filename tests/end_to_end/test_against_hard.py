import os
from concurrent.futures import wait

from cardtable.session import starts
from cardtable.session.background.thinker import ProcessThinker
from cardtable.storage import saves
from cardtable.table.model.seats import Guest, Player
from tests import stories, tables


class AwaitedThinker(ProcessThinker):
    """Holds the window's clock still while another process thinks, however long that is."""

    def __init__(self, first=True):
        super().__init__()
        self._aside = AwaitedThinker(first=False) if first else None
        self.thought_in = set()

    def submit(self, task):
        answer = super().submit(task)
        assert wait([answer], timeout=120).done
        self.thought_in.add(super().submit(os.getpid).result(120))
        return answer


def test_a_round_against_hard_is_thought_in_one_process_advised_in_another_and_saved(launch, home):
    guests = [Guest("Zoë"), Guest("Hal", Player.HARD)]
    thinker = AwaitedThinker()
    session = starts.from_book(tables.book("crazy-eights"), guests, seed=1)
    window = launch(session, (800, 600), keeps=True, thinker=thinker)
    window.stage.change_settings(reduced_motion=True)
    for _ in range(2000):
        if window.controller.guidance.result:
            break
        stories.follow_a_hint(window)
    assert window.controller.guidance.result
    assert len(thinker.thought_in) == 1 and os.getpid() not in thinker.thought_in
    assert len(thinker.thought_in | thinker.aside.thought_in | {os.getpid()}) == 3
    launch.close()
    (saved,) = saves.recent_tables(home)
    assert saves.load(saved.path).snapshot.referee.record == session.snapshot.referee.record
