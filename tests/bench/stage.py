"""Where the benchmark programs run: a scratch folder, and a private X server and session bus."""

from __future__ import annotations

import collections
import contextlib
import functools
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 900  # seconds before a program is taken to have hung
MEMORY_DISK = Path("/dev/shm")

Samples = dict[str, list[float]]


class Failure(Exception):
    """A program could not take its measure."""


class Stage(contextlib.ExitStack):
    """Everything that it starts or makes goes when it is closed."""

    def __init__(self, build: Path, cpu_time: bool) -> None:
        super().__init__()
        self.programs = build / "tests" / "bench"
        self.cpu_time = cpu_time
        # Not in /tmp, which is often in memory, where a commit costs nothing.
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(dir=build)))
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "LC_ALL": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",
            "GSK_RENDERER": "cairo",
            "GTK_A11Y": "none",
            "GIO_USE_VFS": "local",
            "GTK_USE_PORTAL": "0",
            "ADW_DISABLE_PORTAL": "1",
            **({"WARMOOT_BENCH_CPU": "1"} if cpu_time else {}),
        }
        settings = self.folder / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\ngtk-icon-theme-name=Adwaita\n")

    def _serve(self, *command: str) -> str:
        """Starts a server, and returns the address that it prints."""
        server = self.enter_context(
            subprocess.Popen(
                command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
            )
        )
        self.callback(server.terminate)
        if not (address := server.stdout.readline().strip()):
            raise Failure(f"{command[0]} did not start")
        return address

    def _start_display(self) -> None:
        if "DISPLAY" not in self.env:
            xvfb = "Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24"
            bus = "dbus-daemon --session --nofork --print-address"
            self.env["DISPLAY"] = ":" + self._serve(*xvfb.split())
            self.env["DBUS_SESSION_BUS_ADDRESS"] = self._serve(*bus.split())

    def run(self, program: str, *arguments: object) -> Samples:
        """Runs bench-`program`, and returns the values that it reported under each name."""
        if program in ("window", "empty"):
            self._start_display()
        command = [str(self.programs / f"bench-{program}"), *map(str, arguments)]
        began = time.monotonic()
        try:
            done = subprocess.run(
                command, env=self.env, capture_output=True, text=True, timeout=PATIENCE
            )
        except subprocess.TimeoutExpired as hung:
            raise Failure(str(hung)) from None
        if done.returncode != 0:
            raise Failure(f"{' '.join(command)} ended with {done.returncode}\n{done.stderr}")
        samples: Samples = collections.defaultdict(list)
        for name, value in map(str.split, done.stdout.splitlines()):
            # The first frame is a reading of the clock, and CPU time starts from nothing.
            samples[name].append(float(value) - began * (name == "first" and not self.cpu_time))
        return dict(samples)

    def campaign(self, name: str, xml: str) -> Path:
        """A new campaign from the scenario `xml`."""
        scenario, file = self.folder / f"{name}.xml", self.folder / f"{name}.warmoot"
        scenario.write_text(xml)
        self.run("files", "new", file, scenario)
        return file

    @functools.cache
    def played(self, steps: int) -> tuple[Path, Samples]:
        """A campaign of `steps` steps. It is played in memory, to spare that many disk flushes."""
        file = self.folder / f"played-{steps}.warmoot"
        fast = MEMORY_DISK if os.access(MEMORY_DISK, os.W_OK) else self.folder
        with tempfile.TemporaryDirectory(dir=fast) as folder:
            facts = self.run("files", "play", Path(folder) / file.name, steps)
            shutil.copyfile(Path(folder) / file.name, file)
        with open(file, "rb") as copy:
            os.fsync(copy.fileno())
        return file, facts
