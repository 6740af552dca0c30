import pytest

from cardtable.ui.scene.layouts.block_plan import Planner
from tests import tables


@pytest.mark.parametrize("game", ["six-card-golf", "palace", "rummy-500", "blackjack"])
def test_a_remembered_plan_is_the_one_that_a_search_finds(launch, monkeypatch, game):
    remembered, plans = Planner.plan, []

    def checked(planner, largest):
        plans.append(remembered(planner, largest))
        assert plans[-1] == planner.search(largest)
        return plans[-1]

    monkeypatch.setattr(Planner, "plan", checked)
    window = launch(tables.dealt(game, 2), (800, 600))
    for _ in range(16):
        tables.play_on(window.session, 1)
        window.controller.sync()
    assert len(set(map(id, plans))) < len(plans)
