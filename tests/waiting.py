import time


def until(condition, patience=30):
    """Wait for another thread or process. The patience is only there to end a hang."""
    deadline = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
