"""Works the argument panel by its keys, as a GM does."""

from __future__ import annotations

from harness import App, Control


def entry(app: App) -> Control:
    return app.find("Argument", "text")


def count(app: App) -> int:
    return app.sql("select count(*) from argument")[0][0]


def write(app: App, text: str) -> None:
    """Types an argument, once the panel is ready for the next."""
    app.wait(lambda: entry(app).text == "", "an empty entry")
    if text.isascii():
        app.type(text)
    else:
        # xdotool drops some of the characters that its keyboard lacks.
        entry(app).node.set_text(text)
    app.wait(lambda: entry(app).text == text, f"the entry to hold {text!r}")


def finish(app: App, *keys: str) -> None:
    """Presses `keys`, and waits until they have recorded the argument."""
    before = count(app)
    app.key(*keys)
    app.expect("select count(*) from argument", before + 1)


def argue(app: App, text: str, *keys: str) -> None:
    """Makes an argument. `keys` are pressed while rating it; by default it is just rolled."""
    write(app, text)
    finish(app, "Return", *(keys or ["Return"]))


def card(app: App, text: str) -> Control:
    return app.find(f"Argument: {text}")
