"""The results of speed.py as the tables of docs/speed.md."""

import os
import platform
import re
import subprocess
from pathlib import Path

PARTS = (
    "training",
    "methods",
    "asking",
    "starting",
    "evaluating",
    "teaching",
    "senses",
    "facts",
    "endurance",
    "peer",
)


def comparison(results):
    ours = {**results.get("training", {}).get("figures", {}), **results.get("asking", {}).get("figures", {})}
    peer = results.get("peer", {}).get("figures", {})
    rows = [["Geo880's standard split", "chill", "T5-small", "Ratio"]]
    for label, key, place, unit in (
        ("Training on the 600", "training", 0, "s"),
        ("Peak memory in training", "training", 1, "MB"),
        ("One question, median", "latency", 0, "ms"),
        ("One question, 99th percentile", "latency", 1, "ms"),
    ):
        cells = [f"{side[key][place]:,.1f} {unit}" if key in side else "" for side in (ours, peer)]
        rows.append([label, *cells, f"{peer[key][place] / ours[key][place]:.0f}×" if all(cells) else ""])
    right = [f"{side['accuracy']:.1%}" if "accuracy" in side else "" for side in (ours, peer)]
    return [*rows, ["Right answers on the 280, in this run", *right, ""]]


def page(results):
    def table(header, *rows):
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))

    machines = sorted({result["machine"] for result in results.values()})
    tables = [comparison(results), *(results[part]["table"] for part in PARTS if part in results)]
    return "\n\n".join(
        [f"Measured on {'; and '.join(machines)}.", *(table(*rows) for rows in tables if rows)]
    )


def machine():
    processors = Path("/proc/cpuinfo")
    name = processors.exists() and re.search(r"model name\s*: (.*)", processors.read_text())
    prolog = " ".join(subprocess.check_output(["swipl", "--version"], text=True).split()[0:3:2])
    hardware = f"{name[1] if name else platform.machine()}, {os.cpu_count()} cores"
    return f"{hardware}, {platform.system()}, Python {platform.python_version()}, {prolog}"
