"""Times `primrose mst` beside pandas with SciPy, each as a whole process.

Its argument is the `primrose` program.
"""

import os
import random
import subprocess
import sys
import tempfile
from decimal import Decimal
from pathlib import Path
from statistics import median
from typing import NamedTuple

VERTICES = 200_000
EDGES = 1_000_000
ROUNDS = 7


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    total: Decimal


def write_graph(path: Path) -> None:
    """With no loop, parallel edge or weight of 0, so that the peer has nothing to clean up."""
    stream = random.Random(7)
    joined: set[tuple[int, int]] = set()
    with path.open("w") as file:
        file.write("from,to,weight\n")
        while len(joined) < EDGES:
            a, b = len(joined) % VERTICES, stream.randrange(VERTICES)
            if a != b and (a, b) not in joined and (b, a) not in joined:
                joined.add((a, b))
                file.write(f"Town {a},Town {b},{stream.randrange(1, 10_000) / 100:.2f}\n")


def run(command: list[str], output: Path) -> Run:
    with output.open("w") as file:
        before = os.times()
        subprocess.run(command, stdout=file, check=True)
        after = os.times()
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    total = output.read_text(encoding="utf-8").rpartition("Total: ")[2].split()[0]
    return Run(after.elapsed - before.elapsed, user + system, Decimal(total))


def main(primrose: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        graph, output = Path(folder, "graph.csv"), Path(folder, "tree.txt")
        write_graph(graph)
        commands = {
            "primrose mst": [primrose, "mst"],
            "pandas with SciPy": [sys.executable, str(Path(__file__).with_name("mst_peer.py"))],
        }
        # They take turns, so that noise falls on both alike. The first round only warms the caches.
        rounds = [
            [run([*command, str(graph)], output) for command in commands.values()]
            for _ in range(1 + ROUNDS)
        ][1:]
    totals = {each.total for turns in rounds for each in turns}
    if len(totals) > 1:
        sys.exit(f"error: the totals differ: {', '.join(map(str, totals))}")

    seconds = [median(each.seconds for each in runs) for runs in zip(*rounds)]
    cpu = [median(each.cpu_seconds for each in runs) for runs in zip(*rounds)]
    print(f"A CSV of {VERTICES:,} vertices and {EDGES:,} edges, as a whole process")
    for name, wall, busy in zip(commands, seconds, cpu):
        print(f"  {name:19}{wall:6.2f} s {busy:6.2f} s of CPU")
    print(f"  {'ours over theirs':19}{seconds[0] / seconds[1]:6.2f}   {cpu[0] / cpu[1]:6.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
