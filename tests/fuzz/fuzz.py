"""Runs the fuzzers that `./dev fuzz` has built, and ends with status 1 if any of them finds a fault.

What each has learnt is kept in the build folder, and the next run goes on from it.
"""

from __future__ import annotations

import argparse
import contextlib
import hashlib
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
KEPT = DATA / "format-1.warmoot"
BUILD = Path(os.environ.get("WARMOOT_BUILD", ROOT / "build-fuzz"))


def ask(query: str) -> list[tuple]:
    with contextlib.closing(sqlite3.connect(f"{KEPT.as_uri()}?immutable=1", uri=True)) as db:
        return db.execute(query).fetchall()


def army_seeds() -> Iterator[str]:
    yield "1xKn (Gen), 3x3Kn or Cv, 2x2LH, 4x4Bd//3Sp, 1-2xPs, 1xArt"
    yield "II/7 Later Persians 420BC-329BC\n1 x General (LCh or Cv), 4 x spearmen (4Sp or 3Ax)\n\nScots\n6 pikes\nsix bows"
    yield 'name,troops\nMongols,"3xCv, 9xLH"\nPoles,"4xKn, 8xSp"\n'
    yield "army;type;count;general\nReds;knight;4;yes\nReds;bow;8;\n"


def campaign_seeds() -> Iterator[str]:
    columns = "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info (t.name) c WHERE t.type = 'table'"
    for table, column, kind in ask(columns):
        if ask(f'SELECT 1 FROM "{table}" LIMIT 1') and column != "position":
            yield f"{table} {column} 1 0 {'99 7' if kind == 'INTEGER' else '0 x'}"
    for row, changes in ask("SELECT rowid - 1, changes FROM battle_move WHERE number = 9"):
        yield f"battle_move changes {row} 0 99999 {changes}"


def commands_seeds() -> Iterator[str]:
    yield from (command for command, in ask("SELECT min (command) FROM step GROUP BY substr (command, 1, 15)"))
    for line in (ROOT / "data/examples/poland-1241.commands").read_text().splitlines():
        if line and not line.startswith("#"):
            yield line
    for battle, changes in ask("SELECT battle, changes FROM battle_move WHERE number = 9"):
        for field in re.findall(r'"([^"]+)":', changes)[:3]:
            yield f"edit-battle battle={battle} field={field} value=1"
    yield 'place-area x=90 y=90 name=A shape="0,0 200,0 200,200"\nplace-town x=90 y=80\njoin-neighbours'
    yield "merge-areas areas=lublin,sandomierz\nshift area=lublin x=5 y=9\nremove-areas areas=halych"
    yield 'crop x=100 y=100 width=1200 height=800\ndraw-scenery kind=river shape="1,1 50,60"'


def map_seeds() -> Iterator[str]:
    maps = DATA / "maps"
    yield from (file.read_text() for file in sorted(maps.glob("*.*")))
    parts = ("games/isles.xml", "polygons.txt", "centers.txt", "map.properties")
    yield "\f".join((maps / "isles" / part).read_text() for part in parts)


def scenario_seeds() -> Iterator[str]:
    files = [DATA / "vale.xml", *sorted((ROOT / "data/scenarios").glob("*.xml"), key=os.path.getsize)[:7]]
    yield from (file.read_text() for file in files)


SEEDS: dict[str, Callable[[], Iterator[str]]] = {
    "army": army_seeds,
    "campaign": campaign_seeds,
    "commands": commands_seeds,
    "map": map_seeds,
    "scenario": scenario_seeds,
}


def run(name: str, *arguments: object) -> bool:
    """Returns whether the fuzzer found nothing."""
    with tempfile.TemporaryDirectory() as home:
        env = dict(
            os.environ,
            XDG_DATA_HOME=home,
            WARMOOT_FUZZ_CAMPAIGN=str(KEPT),
            G_DEBUG="fatal-warnings",
            G_SLICE="always-malloc",
            LSAN_OPTIONS=f"print_suppressions=0:suppressions={ROOT / 'tests/lsan.supp'}",
            UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1",
            # GLib stops at a warning with a trap, which libFuzzer would not take for a crash.
            ASAN_OPTIONS="handle_sigtrap=1",
        )
        command = [BUILD / f"tests/fuzz/fuzz-{name}", "-timeout=60", "-print_final_stats=1", *arguments]
        return subprocess.run(list(map(str, command)), env=env).returncode == 0


def fuzz(name: str, seconds: int) -> bool:
    corpus = BUILD / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in SEEDS[name]():
        (corpus / hashlib.sha1(seed.encode()).hexdigest()).write_text(seed)
    return run(name, f"-max_total_time={seconds}", "-verbosity=0", f"-artifact_prefix={BUILD}/{name}-", corpus)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {', '.join(SEEDS)}")
    parser.add_argument("--seconds", type=int, default=600, help="for each fuzzer (default: 600)")
    parser.add_argument("--again", type=Path, metavar="FILE", help="try only this input, which a fuzzer saved")
    options = parser.parse_args()
    if unknown := set(options.names) - set(SEEDS):
        parser.error(f"there is no fuzzer called {unknown.pop()}")
    if options.again:
        name = options.names[0] if options.names else options.again.name.partition("-")[0]
        sys.exit(not run(name, options.again))
    verdicts = {name: fuzz(name, options.seconds) for name in options.names or SEEDS}
    for name, clean in verdicts.items():
        print(f"{name}: {'nothing found' if clean else 'FAILED'}")
    sys.exit(not all(verdicts.values()))


if __name__ == "__main__":
    main()
