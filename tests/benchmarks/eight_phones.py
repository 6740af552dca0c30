"""Eight phones on loopback, taking turns to play a card or take one back, twice a second.

Prints "seated", plays until its input closes, then prints how long each move took to reach the
last of the other seven, in ms.
"""

import asyncio
import itertools
import json
import sys
import time

from websockets.asyncio.client import connect

BETWEEN_MOVES = 0.5


async def hear(socket, kind):
    while (message := json.loads(await socket.recv()))["type"] != kind:
        pass
    return message


async def main(url):
    sockets = [await connect(f"ws{url.removeprefix('http')}socket", proxy=None) for _ in range(8)]
    for seat, socket in enumerate(sockets, start=1):
        await socket.send(json.dumps({"type": "hello", "token": None}))
        await socket.send(json.dumps({"type": "sit", "seat": seat, "name": ""}))
    for socket in sockets:
        while "Eight" not in (await hear(socket, "view"))["latest"]:
            pass
    print("seated", flush=True)
    stop = asyncio.create_task(asyncio.to_thread(sys.stdin.read))
    took, card = [], None
    for seq in itertools.count(1):
        await asyncio.sleep(BETWEEN_MOVES)
        if stop.done():
            break
        mover = sockets[(seq - 1) // 2 % 8]
        move = {"type": "take"} if seq % 2 else {"type": "play", "position": 0, "card": card}
        start = time.perf_counter()
        await mover.send(json.dumps(move | {"seq": seq}))
        for socket in sockets:
            if socket is not mover:
                await hear(socket, "view")
        took.append((time.perf_counter() - start) * 1000)
        card = next((held["card"] for held in (await hear(mover, "view"))["hand"]), None)
    print(json.dumps(took))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
