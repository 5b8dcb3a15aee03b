"""The time and peak memory of a command, for speed.py."""

import os
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from speed_in_python import megabytes

WATCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""
"""Starts what is measured: a process inherits its parent's peak memory, so the parent must be small."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str

    def __str__(self):
        return f"{self.seconds:.{2 if self.seconds < 10 else 0}f} s, {self.megabytes:,.0f} MB"


def measure(*words, stdin=os.devnull):
    print(*words, file=sys.stderr)
    with Path(stdin).open() as typed:
        done = subprocess.run([sys.executable, "-S", "-c", WATCHER, *words], stdin=typed, capture_output=True)
    if done.returncode:
        raise SystemExit(done.stderr[-2000:].decode(errors="replace"))
    seconds, peak = map(float, done.stderr.split()[-2:])
    return Run(seconds, megabytes(peak), done.stdout.decode())


def growth(label, small, large):
    factors = f"{large.seconds / small.seconds:.1f}×, {large.megabytes / small.megabytes:.1f}×"
    return [label, str(small), str(large), factors]


def latency(result):
    """The median and the 99th percentile, in ms."""
    times = sorted(1000 * seconds for seconds in result["latencies"])
    return statistics.median(times), times[len(times) * 99 // 100]
