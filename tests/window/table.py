"""The projector beside the GM's window, and the example campaign."""

from __future__ import annotations

import subprocess
from pathlib import Path
from typing import Any

from harness import BUILD, LAPTOP, ROOT, App, Control, Name

TITLE = "Warmoot Projector"
XGA = (1024, 768)
BOTH = (LAPTOP[0] + XGA[0], LAPTOP[1])  # a screen with room for both windows


def make_example(app: App, until: str = "# The example on the start page stops here") -> Path:
    """The example campaign, played up to the line of its script that holds `until`."""
    file = app.home / "data/example.warmoot"
    file.parent.mkdir(exist_ok=True)
    script = (ROOT / "data/examples/poland-1241.commands").read_text()
    app.cli("new", file, "--scenario", "poland-1241", "--seed", 1241)
    subprocess.run(
        [BUILD / "src/cli/warmoot-cli", "do", file],
        input=script.partition(until)[0],
        env=app.env,
        capture_output=True,
        text=True,
        check=True,
    )
    return file


def open_example(app: App, **options: Any) -> Path:
    file = make_example(app)
    app.start(file, **options)
    app.find("Undo Step")
    return file


class Projector:
    """Opens the projector to the right of the GM's window, which keeps the keyboard."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.gm = app._surfaces()[0].id
        app.key("F5")
        self.id = app.wait(lambda: [s.id for s in app._surfaces() if s.title == TITLE])[0]
        app._xdotool("windowmove", self.id, LAPTOP[0], 0, "windowraise", self.gm)
        # Until it is first painted, it holds whatever it was opened over.
        app.wait(lambda: max(self.pixels()[-3:]) < 0x30, "the projector to be painted")

    @property
    def window(self) -> Control:
        return self.app.find(TITLE, "frame")

    def find(self, name: Name) -> Control:
        return self.window.find(name)

    def gone(self, name: Name) -> None:
        self.app.wait(lambda: not self.window.all(name), f"{name!r} to leave the projector")

    def key(self, key: str) -> None:
        """Presses `key` in the projector's own window."""
        self.app._xdotool("windowfocus", "--sync", self.id, "key", key)

    def words(self) -> str:
        """Every label, accessible name and tooltip in it."""
        trees = self.app.wait(lambda: self.window.read()).walk()
        return "\n".join(f"{tree.name} {tree.description}" for tree in trees)

    def pixels(self) -> bytes:
        """Its picture as a PPM file, once that has stopped changing."""
        command = ["import", "-silent", "-window", self.id, "-depth", "8", "ppm:-"]
        frames: list[bytes] = []

        def steady() -> bool:
            frames.append(subprocess.run(command, env=self.app.env, capture_output=True).stdout)
            return len(frames) > 2 and len(set(frames[-3:])) == 1

        self.app.wait(steady, "the projector to be still")
        return frames[-1]

    def is_black(self) -> bool:
        picture = self.pixels()
        return len(picture) > XGA[0] * XGA[1] and picture.count(0) > len(picture) * 0.98
