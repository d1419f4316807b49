"""Things that many window tests do on the way to what they test."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from harness import App

POLAND = "The Mongols in Poland"
BUTTON = "push button"


def mark(name: str) -> re.Pattern:
    """A force or a town on the map."""
    return re.compile(rf"^{re.escape(name)}, \d")


def make_campaign(app: App, *commands: str, name: str = "game.warmoot") -> Path:
    """A campaign in Poland with its cards drawn, and then `commands` played."""
    file = app.home / "data" / name
    file.parent.mkdir(exist_ok=True)
    app.cli("new", file, "--scenario", "poland-1241", "--seed", 7)
    for command in ("draw-objectives towns=krakow,krakow,opole,legnica", *commands):
        app.cli("do", file, command)
    return file


def open_campaign(app: App, *commands: str, **options: Any) -> Path:
    """Starts the program on a campaign made by make_campaign()."""
    file = make_campaign(app, *commands)
    app.start(file, **options)
    app.find("Undo Step")
    return file


def choose(app: App, label: str, choice: str) -> None:
    """Picks from a form's list."""
    app.click(label, "combo box")
    app.click(app.find(label, "combo box").find(role="list").find(choice))
    app.wait(lambda: not app.find(label, "combo box").all(role="list"), "the list to close")


def close_dialog(app: App, title: str) -> None:
    app.find(title, "frame")
    app.key("Escape")
    app.gone(title, "frame")


def choose_file(app: App, dialog: str, path: Path) -> None:
    app.find(dialog)
    app.key("ctrl+l", "ctrl+a")
    app.type(str(path))
    app.key("shift+End", "Delete")  # what a late completion has left after the cursor
    app.wait(lambda: any(entry.text == str(path) for entry in app.all(role="text")), "the path")
    accept = app.windows()[0].find(re.compile("^(Open|Save)$"), BUTTON)
    app.wait(lambda: accept.has("sensitive"), "the chooser to take the path")
    app.key("Return")
    app.gone(dialog)
