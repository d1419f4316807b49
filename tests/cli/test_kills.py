"""Kills warmoot-cli at random moments. Prints TAP; the argument is the program.

WARMOOT_KILLS is how many times in all, and WARMOOT_SEED chooses the moments. A run that ends before
its kill arrives is checked too, but not counted.
"""

from __future__ import annotations

import contextlib
import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from test_cli import CLI, ask, main, new, run

KILLS = int(os.environ.get("WARMOOT_KILLS", 40))
MOMENTS = random.Random(os.environ.get("WARMOOT_SEED", "1"))
KILLS_A_CAMPAIGN = 10
TURN = (
    "award side=poles points=1",
    "argue player=henry text=Drill votes=60 force=silesians attacks=+1 duration=1 roll=yes",
    "battle attacker=baidar defender=silesians",
    "fight",
    "order kind=begin",
    "call-off",
    "end-turn",
)
SCRIPT = ["edit table=campaign turns=999", *TURN * 400]


class Death(NamedTuple):
    killed: bool
    confirmed: list[dict]


def kill(line: str, when: Callable[[], object], within: float, script: Sequence[str] = ()) -> Death:
    """Runs a subcommand, and kills it at most `within` seconds after `when` comes true."""
    Path("script").write_text("\n".join(script))
    with open("script") as commands, open("out", "wb") as out, open("err", "wb") as err:
        process = subprocess.Popen([CLI, *line.split(), "--json"], stdin=commands, stdout=out, stderr=err)
    while process.poll() is None and not when():
        time.sleep(0.0001)
    time.sleep(MOMENTS.random() * within)
    process.kill()
    assert process.wait() in (0, -signal.SIGKILL), Path("err").read_text()
    return Death(process.returncode != 0, [json.loads(line) for line in Path("out").read_text().split("\n")[:-1]])


def unfinished(pattern: str = "**/*.warmoot") -> list[Path]:
    """The files that a write under way has made."""
    return [*Path().glob(pattern + ".??????"), *Path().glob(pattern + "-journal")]


def tally(share: float) -> Iterator[Callable[[Death], Death]]:
    """Yields a function that counts a death, until that share of the kills has been made."""
    mid_write: list[bool] = []

    def count(death: Death) -> Death:
        if death.killed:
            mid_write.append(bool(unfinished()))
        return death

    while len(mid_write) < max(round(KILLS * share), 1):
        yield count
        for file in unfinished():
            file.unlink()
    print(f"# {len(mid_write)} kills, {sum(mid_write)} of them in mid-write")


def clear_away() -> None:
    shutil.rmtree("g.warmoot-backups", ignore_errors=True)
    for file in Path().glob("*.warmoot*"):
        file.unlink()


def verbs() -> list[str]:
    """Those of the steps that are in the file and not undone."""
    with contextlib.closing(sqlite3.connect("g.warmoot")) as db:
        steps = db.execute("SELECT command FROM step, journal WHERE number BETWEEN 1 AND head ORDER BY number")
        return [command.split()[0] for command, in steps]


def kill_in_play(share: float, when: Callable[[], object], within: float) -> None:
    checked: set[Path] = set()
    saved = 0
    new()
    for number, count in enumerate(tally(share), 1):
        death = count(kill("do g.warmoot", when, within, SCRIPT[saved:]))
        confirmed = saved + len(death.confirmed)
        assert [step["step"] for step in death.confirmed] == list(range(saved + 1, confirmed + 1))
        saved = ask("check g.warmoot")["step"]
        assert confirmed <= saved <= confirmed + 1
        assert verbs() == [line.split()[0] for line in SCRIPT[:saved]]
        for backup in set(Path().glob("g.warmoot-backups/*.warmoot")) - checked:
            run(f"check {backup}")
            checked.add(backup)
        if number % KILLS_A_CAMPAIGN == 0:
            clear_away()
            new()
            saved = 0


def test_during_play():
    kill_in_play(0.5, lambda: os.path.getsize("out"), 0.1)


def test_during_a_backup():
    kill_in_play(0.2, lambda: unfinished("g.warmoot-backups/*.warmoot"), 0.002)


def test_during_creation_or_a_copy():
    new("original")
    for number, count in enumerate(tally(0.15)):
        line = ("new g.warmoot --scenario poland-1241 --seed 7", "copy original g.warmoot")[number % 2]
        death = count(kill(line, unfinished, 0.008))
        if not death.confirmed and not os.path.exists("g.warmoot"):
            run(line)
        run("check g.warmoot")
        assert ask("show g.warmoot") == ask("show original")
        clear_away()


def test_during_undo_or_redo():
    new()
    states = [ask("show g.warmoot")]
    for line in SCRIPT[: 1 + len(TURN)]:
        run("do g.warmoot", line.encode())
        states.append(ask("show g.warmoot"))
    head = len(states) - 1
    for count in tally(0.15):
        target = MOMENTS.choice([step for step in (head - 1, head + 1) if 0 <= step < len(states)])
        death = count(kill("undo g.warmoot" if target < head else "redo g.warmoot", unfinished, 0.002))
        before, head = head, ask("check g.warmoot")["step"]
        assert head == target or (head == before and not death.confirmed)
        assert ask("show g.warmoot") == states[head]


if __name__ == "__main__":
    main(globals())
