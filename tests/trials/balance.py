#!/usr/bin/env python3
"""Autoplays a scenario many times with greedy battles, and counts who wins.

Exits with 1 if any side wins less than its floor, or if a campaign warns, does not end or leaves an
unsound file. The counts depend only on the arguments.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CLI = Path(os.environ.get("WARMOOT_BUILD", ROOT / "build")) / "src" / "cli" / "warmoot-cli"
ENV = dict(
    os.environ, G_DEBUG="fatal-warnings", G_SLICE="always-malloc", UBSAN_OPTIONS="halt_on_error=1"
)


def ask(*arguments: str) -> Any:
    """What warmoot-cli answers. Its complaint ends the run."""
    done = subprocess.run([str(CLI), *arguments, "--json"], capture_output=True, text=True, env=ENV)
    if done.returncode != 0:
        sys.exit(f"{' '.join(arguments)}: {done.stderr.strip()}")
    return json.loads(done.stdout)


def play(scenario: str, seed: int) -> dict[str, Any]:
    """How one campaign ends, as `show` gives it."""
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "game.warmoot")
        ask("new", file, "--scenario", scenario, "--seed", str(seed))
        end = ask("autoplay", file, "--player", "greedy")
        ask("check", file)
    if not end["finished"]:
        sys.exit(f"{scenario} with seed {seed} did not end")
    return end


def measure(scenario: str, seeds: range, floor: int, jobs: int) -> bool:
    """Prints a line for `scenario`, and returns whether every side reached `floor` in 100."""
    with ThreadPoolExecutor(jobs) as pool:
        ends = list(pool.map(lambda seed: play(scenario, seed), seeds))
    wins = Counter(end["winner"] for end in ends)
    sides = ends[0]["sides"]
    battles = sum(len(end["battles"]) for end in ends) / len(ends)
    counts = ", ".join(f"{side['name']} {wins[side['id']]}" for side in sides)
    print(f"{scenario}: {counts}, level {wins[None]}; {battles:.1f} battles a campaign", flush=True)
    return all(100 * wins[side["id"]] >= floor * len(ends) for side in sides)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev balance", description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="ids or paths; every campaign by default")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--floor", type=int, default=30, help="the least share of wins, in 100")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if options.games < 1 or options.jobs < 1:
        parser.error("--games and --jobs must be at least 1")
    if not CLI.exists():
        sys.exit(f"{CLI} is not built")

    seeds = range(options.seed, options.seed + options.games)
    scenarios = options.scenarios or [each["id"] for each in ask("scenarios")]
    fair = [measure(scenario, seeds, options.floor, options.jobs) for scenario in scenarios]
    sys.exit(0 if all(fair) else 1)


if __name__ == "__main__":
    main()
