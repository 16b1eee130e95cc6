"""How soon one host answers a choice, while it holds 20 games of four people.

    python benchmarks/host.py [PACK ...]

The host is a process of its own, on 127.0.0.1. Every seat waits for news as its page does, and
chooses at random after thinking for one to three seconds. A time runs from sending the choice
until the whole of the next page has come, and so includes writing it to the disk. News is timed
from a game's latest choice until another seat has its page. The peer is a small file from the same
host, asked for after each choice. Times are in milliseconds. The exit status is 1 if the target is
missed.
"""

import argparse
import asyncio
import gzip
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from measuring import TABLEWRIGHT, report_targets

GAMES, SEATS, MOST_MILLISECONDS = 20, 4, 200
PACKS = ["fair-weather", "ember-drift", "rookfell", "long-ebb"]
THINKING_SECONDS = 1, 3


class Connection:
    def __init__(self, link: str) -> None:
        self._link = urlsplit(link)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, address: str, form: str | None = None) -> tuple[str, str]:
        """Gives the page and its tag."""
        if not self._streams or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self._link.port)
        reader, writer = self._streams
        path = f"{self._link.path.rpartition('/')[0]}/{address}"
        method, form = ("GET", "") if form is None else ("POST", form)
        head = f"Host: 127.0.0.1\r\nAccept-Encoding: gzip\r\nContent-Length: {len(form)}"
        writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n\r\n{form}".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        assert status.split()[1] in ("200", "204"), status
        headers = dict(line.lower().split(": ", 1) for line in lines)
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        body = gzip.decompress(body) if "content-encoding" in headers else body
        return body.decode(), headers.get("page-tag", "")


class Times(NamedTuple):
    """In milliseconds."""

    choices: list[float]
    news: list[float]
    files: list[float]


async def sit(link: str, luck: random.Random, chosen: list[float], times: Times) -> None:
    """`chosen` has the time of each choice in its game."""
    connection, page, tag = Connection(link), "", ""
    while True:
        if options := re.findall(r'<li><button form="move" name="option" value="(\d+)"', page):
            await asyncio.sleep(luck.uniform(*THINKING_SECONDS))
            stamp = re.search(r'name="stamp" value="(\w+)"', page)[1]
            chosen.append(began := time.perf_counter())
            form = f"stamp={stamp}&option={luck.choice(options)}"
            page, tag = await connection.ask("play/choose", form)
            answered = time.perf_counter()
            assert stamp not in page, "The choice did nothing."
            await connection.ask("static/mark.svg")
            times.choices.append(1000 * (answered - began))
            times.files.append(1000 * (time.perf_counter() - answered))
        else:
            news = await connection.ask(f"news?since={tag}")
            if chosen and news[1]:
                times.news.append(1000 * (time.perf_counter() - chosen[-1]))
            page, tag = news if news[1] else (page, tag)


async def play(own_link: str, host: psutil.Process, seconds: float) -> tuple[Times, float]:
    lobby = Connection(own_link)
    for seed in range(GAMES):
        page, _ = await lobby.ask("games/new", f"players={SEATS}&seed={seed}")
        await asyncio.sleep(0.1)
    links = re.findall(r'value="([^"]+)" aria-label="The link for seat', page)
    assert len(links) == GAMES * SEATS
    for link in links:
        await Connection(link).ask("play")
    times, before = Times([], [], []), sum(host.cpu_times()[:2])
    chosen = [[] for _ in range(GAMES)]
    seats = [sit(link, random.Random(n), chosen[n // SEATS], times) for n, link in enumerate(links)]
    try:
        await asyncio.wait_for(asyncio.gather(*seats), seconds)
    except TimeoutError:
        return times, 1000 * (sum(host.cpu_times()[:2]) - before) / len(times.choices)
    raise AssertionError("The seats stopped.")


def measure(pack: str, seconds: float) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        command = [*TABLEWRIGHT, "host", pack, "--port", "0", "-o", f"{scratch}/games"]
        environment = {**os.environ, "TABLEWRIGHT_CACHE": scratch}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            try:
                own_link, host = server.stdout.readline().split()[-1], psutil.Process(server.pid)
                times, cpu = asyncio.run(play(own_link, host, seconds))
                megabytes = host.memory_info().rss / 2**20
            finally:
                server.kill()
    slow, *others = (statistics.quantiles(some, n=20)[-1] for some in times)
    figures = (len(times.choices), statistics.median(times.choices), slow, *others, cpu, megabytes)
    print(f"| {pack} | " + " | ".join(f"{figure:,.0f}" for figure in figures) + " |", flush=True)
    return slow


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("packs", nargs="*", default=PACKS)
    parser.add_argument("--seconds", type=float, default=30, help="for each pack")
    arguments = parser.parse_args()
    print("| Pack | Choices | Median | 95% | 95% of news | 95% of files | CPU a choice | MB |")
    print("|---|---|---|---|---|---|---|---|")
    slowest = {pack: measure(pack, arguments.seconds) for pack in arguments.packs}
    target = f"95% of choices are answered in {MOST_MILLISECONDS} ms"
    return report_targets({f"{p}: {target}": ms <= MOST_MILLISECONDS for p, ms in slowest.items()})


if __name__ == "__main__":
    sys.exit(main())
