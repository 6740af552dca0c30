"""Eight phones on loopback, taking turns to take the top discard and play it, twice a second.

Prints "seated", plays until its input closes, then prints how long each move took to reach the
last of them, in ms.
"""

import asyncio
import itertools
import json
import sys
import time

from websockets.asyncio.client import connect

BETWEEN_MOVES = 0.5
PATIENCE = 10


class Phone:
    def __init__(self, socket):
        self.socket, self.view, self._news = socket, None, asyncio.Condition()
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for text in self.socket:
            if (message := json.loads(text))["type"] == "view":
                async with self._news:
                    self.view = message
                    self._news.notify_all()

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE), self._news:
            await self._news.wait_for(lambda: self.view and holds(self.view))


async def move(phones, seq):
    """Make the move, and wait until every phone shows the mover's new number of cards."""
    seat = (seq - 1) // 2 % len(phones)
    mover = phones[seat]
    hand = mover.view["hand"]
    if seq % 2:
        await mover.send(type="take", seq=seq)
    else:
        await mover.send(type="play", seq=seq, position=0, card=hand[0]["card"])
    for phone in phones:
        await phone.until(lambda view: view["seats"][seat]["cards"] != len(hand))


async def main(url):
    address = f"ws{url.removeprefix('http')}socket"
    phones = [Phone(await connect(address, proxy=None)) for _ in range(8)]
    for seat, phone in enumerate(phones, start=1):
        await phone.send(type="hello", token=None)
        await phone.send(type="sit", seat=seat, name="")
        await phone.until(bool)
    print("seated", flush=True)
    stop = asyncio.create_task(asyncio.to_thread(sys.stdin.read))
    took = []
    for seq in itertools.count(1):
        await asyncio.sleep(BETWEEN_MOVES)
        if stop.done():
            break
        start = time.perf_counter()
        await move(phones, seq)
        took.append((time.perf_counter() - start) * 1000)
    print(json.dumps(took))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
