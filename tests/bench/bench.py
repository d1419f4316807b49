#!/usr/bin/env python3
"""Measures Warmoot against its targets, and prints a Markdown table. docs/performance.md gives the
method. The status is 1 if a target is missed, and 2 if something could not be measured."""

from __future__ import annotations

import argparse
import os
import platform
import re
import signal
import statistics
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Callable, Iterator, NamedTuple

import maps
import scenarios
from stage import Failure, Samples, Stage

DOCUMENT = Path(__file__).resolve().parents[2] / "docs" / "performance.md"
FIGURES = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)
LAUNCHES = 9
LONG = 20000
GROWTH = 4  # how many times larger the second map of each format is


class Line(NamedTuple):
    measure: str
    figure: str
    target: str
    met: bool

    def __str__(self) -> str:
        verdict = "met" if self.met else "**missed**"
        return f"| {self.measure} | {self.figure} | {self.target} | {verdict} |"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.01 else 2}f} ms"


def within(measure: str, seconds: float, most: int, detail: str = "") -> Line:
    return Line(measure, duration(seconds) + detail, f"{most} s", seconds <= most)


def against(
    measure: str, ours: list[float], base: list[float], most: float, what: str, detail: str = ""
) -> Line:
    """Compares medians."""
    ratio = median(ours) / median(base)
    figure = f"{ratio:.2f} times: {duration(median(ours))} to {duration(median(base))}{detail}"
    return Line(measure, figure, f"{most} times {what}", ratio <= most)


def memory(measure: str, runs: list[Samples], most: int) -> Line:
    peak = max(run["megabytes"][0] for run in runs)
    return Line(measure, f"{peak:.0f} MB", f"{most} MB", peak <= most)


def in_turns(stage: Stage, rounds: int, *commands: tuple[object, ...]) -> list[list[Samples]]:
    """Runs the commands by turns, so that a busy moment falls on all alike."""
    runs = [[stage.run(*command) for command in commands] for _ in range(rounds)]
    return [list(each) for each in zip(*runs)]


def pooled(runs: list[Samples], name: str) -> list[float]:
    return [value for run in runs for value in run[name]]


def battles(stage: Stage) -> Iterator[Line]:
    runs = in_turns(stage, 3, ("battles", "simulate", 1), ("battles", "simulate", 2))
    one, two = (median(pooled(each, "seconds")) for each in runs)
    yield within("200 Ritter battles, `greedy`, 12 stands a side, on two cores", two, 1)
    figure = f"{one / two:.2f} times: one core takes {duration(one)}"
    yield Line("The speed of two cores", figure, "at least 1.7 times one", one / two >= 1.7)


def general(stage: Stage) -> Iterator[Line]:
    for dozens, positions, most in ((1, 12, 1), (10, 4, 10)):
        turns = stage.run("battles", "turns", dozens, positions)["seconds"]
        detail = f", the slowest of {len(turns)}; median {duration(median(turns))}"
        measure = f"The general's whole Ritter turn, {12 * dozens} stands a side"
        yield within(measure, max(turns), most, detail)


def resolve(stage: Stage) -> Iterator[Line]:
    games = stage.run("files", "resolve", stage.folder)
    slowest = max(games, key=lambda game: max(games[game]))
    detail = f" in `{slowest}`, the slowest of {len(games)}"
    yield within("Quick resolve, any game", max(games[slowest]), 3, detail)


def launch(stage: Stage) -> Iterator[Line]:
    file = stage.folder / "example.warmoot"
    stage.run("files", "example", file)
    ours, empty = in_turns(stage, LAUNCHES, ("window", "launch", file), ("empty", "launch"))
    measure = "Launch to first frame, with the example open"
    yield against(measure, pooled(ours, "first"), pooled(empty, "first"), 2, "an empty window")
    yield memory("Memory at that frame", ours, 80)


def command(stage: Stage) -> Iterator[Line]:
    files = stage.folder / "bare.sqlite", stage.played(100)[0], stage.played(LONG)[0]
    times = stage.run("files", "commit", *files)
    yield against("One command, committed", times["early"], times["bare"], 3, "a bare commit")
    yield against(f"The same at step {LONG:,}", times["late"], times["early"], 1.5, "step 100")


def opening(stage: Stage) -> Iterator[Line]:
    new, (long, facts) = stage.played(0)[0], stage.played(LONG)
    runs = in_turns(stage, LAUNCHES, ("window", "launch", long), ("window", "launch", new))
    measure = f"Opening {LONG:,} steps and {facts['battles'][0]:.0f} battles, to the first frame"
    yield against(measure, *(pooled(each, "first") for each in runs), 2, "a new campaign")
    times = stage.run("files", "open", new, long)
    yield against("Reading that file alone", times["long"], times["new"], 2, "a new campaign")


def frames(stage: Stage, measure: str, most: float, *action: object) -> tuple[Line, list[Samples]]:
    ours, empty = in_turns(stage, 1, ("window", *action), ("empty", "frames"))
    times = pooled(ours, "frame")
    detail = f"; 1 in 20 takes {duration(statistics.quantiles(times, n=20)[-1])}"
    return against(measure, times, pooled(empty, "frame"), most, "an empty frame", detail), ours


def drag(stage: Stage) -> Iterator[Line]:
    file = stage.campaign("battle", scenarios.battle())
    yield frames(stage, "Dragging a group in a battle, per frame", 1.5, "drag", file)[0]


def pan(stage: Stage) -> Iterator[Line]:
    file = stage.campaign("atlas", scenarios.atlas())
    measure = "Panning 1,000 areas over an 8000x6000 picture, per frame"
    line, runs = frames(stage, measure, 2.5, "pan", file)
    yield line
    yield memory("Memory, from launch to the end of that pan", runs, 450)


def import_and_start(
    stage: Stage, write: maps.Writer, grid: maps.Grid
) -> tuple[list[Samples], list[float]]:
    """Three imports of one map, and the seconds that it takes to start a campaign from each."""
    with tempfile.TemporaryDirectory(dir=stage.folder) as name:
        folder = Path(name)
        source, scenario = write(folder, grid), folder / "scenario.xml"
        runs = [stage.run("files", "import", source, scenario) for _ in range(3)]
        if (areas := runs[0]["areas"][0]) != grid.areas or runs[0]["routes"][0] < grid.borders:
            raise Failure(f"{source.name} gave {areas:.0f} areas and {runs[0]['routes'][0]:.0f} routes")
        starts = [stage.run("files", "new", folder / f"{n}.warmoot", scenario) for n in range(3)]
    return runs, pooled(starts, "seconds")


def imports(stage: Stage) -> Iterator[Line]:
    for name, write in maps.FORMATS.items():
        runs, starts = import_and_start(stage, write, maps.Grid(40, 25))
        large_runs, large_starts = import_and_start(stage, write, maps.Grid(80, 50))
        # Sorting and the caches add a little. A quadratic step would give 16.
        times, most = pooled(runs, "seconds"), 1.25 * GROWTH
        yield within(f"Importing 1,000 territories from {name}", median(times), 3)
        yield memory("Its memory", runs, 300)
        measure = f"A map {GROWTH} times as large"
        yield against(measure, pooled(large_runs, "seconds"), times, most, "the first")
        yield against("Starting a campaign on that map", large_starts, starts, most, "the first")


ROWS: dict[str, Callable[[Stage], Iterator[Line]]] = {
    row.__name__: row
    for row in (battles, general, resolve, launch, command, opening, drag, pan, imports)
}


def machine(cpu_time: bool) -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return (
        f"{platform.freedesktop_os_release()['PRETTY_NAME']} on {len(os.sched_getaffinity(0))} cores"
        f" of {model[1] if model else platform.machine()}; {'CPU' if cpu_time else 'wall'} time,"
        f" with a load average of {os.getloadavg()[0]:.1f} at the start."
    )


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--cpu-time", action="store_true", help="for tuning on a busy machine")
    parser.add_argument("--write", action="store_true", help="put the table in docs/performance.md")
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"there is no row “{unknown[0]}”; choose from {', '.join(ROWS)}")
    if arguments.write and arguments.rows:
        parser.error("--write needs every row")
    return arguments


def main() -> int:
    arguments = read_arguments()
    heading = f"{machine(arguments.cpu_time)}\n\n| Measure | Figure | Target | Verdict |\n|---|---|---|---|"
    lines: list[Line] = []
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(2))  # so that the stage is cleared
    print(heading, flush=True)
    try:
        with Stage(arguments.build.resolve(), arguments.cpu_time) as stage:
            for row in dict.fromkeys(arguments.rows or ROWS):
                for line in ROWS[row](stage):
                    lines.append(line)
                    print(line, flush=True)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 2
    if arguments.write:
        table = "\n".join(["", heading, *map(str, lines), "", ""])
        DOCUMENT.write_text(FIGURES.sub(lambda _: table, DOCUMENT.read_text()))
    return 0 if all(line.met for line in lines) else 1


if __name__ == "__main__":
    sys.exit(main())
