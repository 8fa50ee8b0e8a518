#!/usr/bin/env python3
"""Run Gridcade as the guest of a bot in Versus, over a bad link that is simulated on loopback.

A round trip takes 150 ms, each way give or take 30, so packets overtake each other. 5% are lost and
3% come twice. It is a command for feel.py to measure, and says how many bytes the guest moved.

Usage: bad-link.py GRIDCADE
"""

import heapq
import random
import select
import signal
import socket
import subprocess
import sys
import time

ONE_WAY_S, JITTER_S, LOSS, DUPLICATES = 0.075, 0.03, 0.05, 0.03
HEADER_BYTES = 28  # those of IPv4 and UDP
LOOPBACK, CODE = "127.0.0.1", "BADLINK"
Address = tuple[str, int]


def start_host(program: str) -> tuple[subprocess.Popen[str], Address]:
    command = [program, "host", "tetris", "--bot", "--listen", f"{LOOPBACK}:0", "--code", CODE]
    host = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    line = next(line for line in host.stderr or [] if "listening on" in line)
    return host, (LOOPBACK, int(line.rpartition(":")[2]))


def relay(link: socket.socket, host: Address, guest_process: subprocess.Popen[bytes]) -> None:
    on_the_way: list[tuple[float, bytes, Address]] = []
    guest, moved, began = host, 0, time.monotonic()
    try:
        while guest_process.poll() is None:
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                link.sendto(*heapq.heappop(on_the_way)[1:])
            wait = on_the_way[0][0] - time.monotonic() if on_the_way else 0.1
            if not select.select([link], [], [], max(wait, 0))[0]:
                continue
            datagram, sender = link.recvfrom(2000)
            moved += len(datagram) + HEADER_BYTES
            guest = guest if sender == host else sender
            luck = random.random()
            for _ in range(0 if luck < LOSS else 2 if luck < LOSS + DUPLICATES else 1):
                arrival = time.monotonic() + ONE_WAY_S + random.uniform(-JITTER_S, JITTER_S)
                heapq.heappush(on_the_way, (arrival, datagram, guest if sender == host else host))
    finally:
        rate = moved / (time.monotonic() - began) / 1000
        print(f"the guest sent and was sent {rate:.1f} kB a second", file=sys.stderr)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    host, address = start_host(sys.argv[1])
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as link:
        link.bind((LOOPBACK, 0))
        near_end = f"{LOOPBACK}:{link.getsockname()[1]}"
        guest = subprocess.Popen([sys.argv[1], "join", near_end, "--code", CODE])
        try:
            relay(link, address, guest)
        finally:
            host.terminate()
            guest.terminate()


if __name__ == "__main__":
    main()
