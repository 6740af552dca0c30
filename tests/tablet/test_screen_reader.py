from tests import tables
from tests.listening import listen


def test_the_computer_says_nothing_of_a_table_that_is_on_a_tablet(launch, bare_tablet):
    window = launch(tables.free(["KH 2S"]))
    ear = listen(window)
    assert "king of hearts" in repr(ear.tree)
    bare_tablet(window)
    window.step()
    assert "king of hearts" not in repr(ear.tree) and "tablet" in ear.heard[-1]
