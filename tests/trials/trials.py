#!/usr/bin/env python3
"""Plays the seeded games behind the tables in docs/computer.md and docs/battle-games.md.

    trials.py TABLE...

WARMOOT_BUILD names the build folder. The figures do not depend on the machine.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
from pathlib import Path
from typing import Any, Callable

BUILD = Path(os.environ.get("WARMOOT_BUILD", Path(__file__).resolve().parents[2] / "build"))
GAMES = ["ritter", "ancient-warrior", "dark-ages", "seven-years", "samurai", "order-cards"]
MIXED = "1xKn (Gen), 2xCv, 1xLH, 2xBd, 2xSp, 2xBw, 1xAx, 1xPs"
ARMIES = {
    "Mixed": MIXED,
    "Mongols": "10xLH",
    "Poles": "3xBw, 4xBd, 3xKn",
    "Phalanx": "1xCv (Gen), 6xPk, 1xEl, 2xAx, 2xPs",
    "Warbands": "1xWb (Gen), 5xWb, 4xSp, 2xPs",
}


def simulate(rules: str, army: str, red: str, blue: str, games: int, *more: str) -> dict[str, Any]:
    command = [BUILD / "src/cli/warmoot-cli", "simulate", "--json", "--seed", "1", "--rules", rules]
    command += ["--red", army, "--blue", army, "--red-player", red, "--blue-player", blue]
    command += ["--games", str(games), *more]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def wins(totals: dict[str, Any]) -> str:
    return f"{100 * totals['red_wins'] / totals['games']:.1f}%"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def ritter() -> None:
    """Who beats whom in Ritter."""
    pairs = [("general", "greedy"), ("general", "random"), ("greedy", "random")]
    heading("Army", *(f"`{red}` beats `{blue}`" for red, blue in pairs))
    for name, army in ARMIES.items():
        row(name, *(wins(simulate("ritter", army, *pair, 200)) for pair in pairs))


def duels() -> None:
    """General against general in Ritter, pooled over the armies."""
    heading("Red's numbers", "Red wins", "At the turn limit", "Median turns")
    for ratings in ("3/2/3", "5/2/3"):
        runs = [
            simulate("ritter", army, "general", "general", 60, "--red-ratings", ratings)
            for army in ARMIES.values()
        ]
        pooled = {key: sum(run[key] for run in runs) for key in ("games", "red_wins", "reached_limit")}
        turns = [n for run in runs for n, count in enumerate(run["games_by_turns"]) for _ in range(count)]
        limited = f"{pooled['reached_limit']} of {pooled['games']}"
        row(ratings, wins(pooled), limited, f"{statistics.median(turns):g}")


def levels() -> None:
    """The general's two lower levels against greedy, in every game."""
    heading("Game", "`captain` beats `greedy`", "`general` beats `greedy`")
    for rules in GAMES:
        row(f"`{rules}`", *(wins(simulate(rules, MIXED, red, "greedy", 200)) for red in ("captain", "general")))


def numbers() -> None:
    """What two more points of each number are worth between greedy players."""
    ratings = ["3/2/3", "5/2/3", "3/4/3", "3/2/5"]
    heading("Game", "Equal", "Movement +2", "Killing attacks +2", "Break point +2", "At the turn limit")
    for rules in GAMES:
        runs = [simulate(rules, MIXED, "greedy", "greedy", 2000, "--red-ratings", each) for each in ratings]
        row(f"`{rules}`", *map(wins, runs), f"{runs[0]['reached_limit']} of 2000")


def signatures() -> None:
    """Hashes of a fixed set of games, which every build must print alike."""
    heading("Game", "One thread", "Two threads")
    for rules in GAMES:
        marks = [
            " ".join(
                simulate(rules, MIXED, red, blue, games, "--threads", threads)["signature"]
                for red, blue, games in (("greedy", "random", 20), ("general", "captain", 2))
            )
            for threads in ("1", "2")
        ]
        row(f"`{rules}`", *marks)
        if marks[0] != marks[1]:
            raise SystemExit(f"{rules} plays differently on two threads")


def playtests() -> None:
    """Engle's playtests of Ritter."""
    subprocess.run([BUILD / "tests/trials/playtests"], check=True)


def main() -> None:
    tables: dict[str, Callable[[], None]] = {
        table.__name__: table for table in (ritter, duels, levels, numbers, signatures, playtests)
    }
    parser = argparse.ArgumentParser(
        prog="./dev trials",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="\n".join(f"  {name:12}{table.__doc__}" for name, table in tables.items()),
    )
    parser.add_argument("tables", nargs="+", choices=tables, metavar="TABLE")
    for name in parser.parse_args().tables:
        tables[name]()


if __name__ == "__main__":
    main()
