"""Drives the real window with real clicks and keys, on a private X server and session bus.

A test file defines ``test_*`` functions that each take a fresh `App`, and ends with
``harness.main()``, which prints TAP. Arguments choose tests by part of their name. Controls are
found by accessible name. Nothing sleeps for a fixed time: every look-up waits for its condition.

WARMOOT_BUILD names the build folder (``build`` by default). With WARMOOT_SHOTS set to a folder, a
failed test leaves its screenshot there. play.py runs the same steps by hand.
"""

from __future__ import annotations

import atexit
import contextlib
import functools
import itertools
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path
from typing import Any, Callable, Iterator, NamedTuple, Optional, TypeVar, Union

import accessible
from gi.repository import GLib

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WARMOOT_BUILD", ROOT / "build"))
PATIENCE = float(os.environ.get("WARMOOT_PATIENCE", 60))  # seconds before a wait fails
LAPTOP = (1366, 768)
FRAME = 12  # the most that an X window is larger than its widget
TRUE_EXTENTS = BUILD / "tests/window/libtrue-extents.so"
# Two leaks in libraries. Their stack traces end at g_malloc, so lsan.supp cannot name them without
# hiding every leak. GLib abandons its first table of quarks when it outgrows it, at 2048 of them,
# and GTK 4.8 now and then loses one object that it makes while taking its tooltip window apart.
QUARK_TABLE, TOOLTIP_OBJECT = 16384, 120
LIBRARY_LEAKS = tuple(
    f"SUMMARY: AddressSanitizer: {sum(sizes)} byte(s) leaked in {len(sizes)} allocation(s).\n"
    for sizes in ([QUARK_TABLE], [TOOLTIP_OBJECT], [QUARK_TABLE, TOOLTIP_OBJECT])
)
# GTK's file chooser shows its path bar's arrows too late if the disk answers after the first frame.
PATH_BAR_WARNING = "Trying to snapshot GtkButton "

T = TypeVar("T")
Name = Union[str, re.Pattern]
Point = tuple[int, int]


class Box(NamedTuple):
    """A rectangle in the screen's pixels."""

    x: int
    y: int
    width: int
    height: int

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return round(self.x + self.width * across), round(self.y + self.height * down)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height


class Surface(NamedTuple):
    """An X window."""

    id: str
    title: str
    box: Box


def wait(condition: Callable[[], Optional[T]], what: str = "a condition") -> T:
    """Returns the first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while True:
        # A widget may be destroyed while it is being read.
        with contextlib.suppress(GLib.Error):
            if value := condition():
                return value
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)


def _serve(command: list[str], **options: Any) -> subprocess.Popen:
    """Starts a server, which is stopped with its children when this program ends."""
    server = subprocess.Popen(
        command, stderr=subprocess.DEVNULL, start_new_session=True, text=True, **options
    )

    def stop() -> None:
        # Xvfb now and then outlives a SIGTERM.
        for how in (signal.SIGTERM, signal.SIGKILL):
            with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(server.pid, how)
                server.wait(timeout=5)
                return

    atexit.register(stop)
    return server


@functools.cache
def _display(screen: Point) -> str:
    size = f"{screen[0]}x{screen[1]}x24"
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size]
    display = ":" + _serve(xvfb, stdout=subprocess.PIPE).stdout.readline().strip()
    # Without a compositor, popovers have black borders.
    _serve(["xcompmgr", "-n", "-d", display])
    return display


@functools.cache
def _start_session() -> None:
    """Starts the session bus that the tests of one file share."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    runtime = tempfile.mkdtemp(prefix="warmoot-bus-")
    atexit.register(shutil.rmtree, runtime, ignore_errors=True)
    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "NO_AT_BRIDGE", "LANGUAGE"):
        os.environ.pop(name, None)
    os.environ.update(DISPLAY=_display(LAPTOP), XDG_RUNTIME_DIR=runtime, GSETTINGS_BACKEND="memory")
    bus = _serve(
        ["dbus-daemon", "--session", "--nofork", "--print-address"],
        stdout=subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if name != "G_DEBUG"},
    )
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()


@functools.cache
def gtk_version() -> tuple[int, ...]:
    """Of the GTK that the program was built against."""
    found = json.loads((BUILD / "meson-info/intro-dependencies.json").read_text())
    version = next(each["version"] for each in found if each["name"] == "gtk4")
    return tuple(map(int, version.split(".")))


def has_true_extents() -> bool:
    """Whether true-extents.c is needed, and so tells where popovers are too."""
    return gtk_version() >= (4, 16)


def _without_gl() -> dict[str, str]:
    return {"GDK_DISABLE": "gl,vulkan"} if gtk_version() >= (4, 16) else {"GDK_DEBUG": "gl-disable"}


def _matches(name: Name, text: str) -> bool:
    return name == text if isinstance(name, str) else bool(name.search(text))


def containing(text: str) -> re.Pattern:
    """A name that has `text` somewhere in it."""
    return re.compile(re.escape(text))


def _plain(name: str) -> str:
    """GTK 4.8 names a button after its label twice over: "_Open… Open…"."""
    plain = name.replace("_", "", 1) if name.count("_") % 2 else name
    half = plain[: len(plain) // 2]
    return half if plain == f"{half} {half}" else name


def _is_named_after_its_child(tree: accessible.Tree) -> bool:
    """Newer GTK gives the cell of a flow box the name of the control in it."""
    echoed = tree.name and any(child and child.name == tree.name for child in tree.children)
    return bool(echoed) and tree.node.role() == "table cell"


class Control:
    """A widget, as a screen reader sees it. One that came from find() outlives being rebuilt."""

    def __init__(self, app: App, tree: accessible.Tree) -> None:
        self.app = app
        self.tree = tree
        self.search: Callable[[], Optional[Control]] = lambda: None

    @property
    def node(self) -> accessible.Node:
        return self.tree.node

    def _ask(self, question: Callable[[accessible.Node], T]) -> T:
        try:
            return question(self.node)
        except GLib.Error:
            if (successor := self.search()) is None:
                raise
            self.tree = successor.tree
            return question(self.node)

    @property
    def name(self) -> str:
        return _plain(self._ask(lambda node: node.get("Name")))

    @property
    def role(self) -> str:
        return self._ask(accessible.Node.role)

    @property
    def text(self) -> str:
        """What an entry holds."""
        return self._ask(accessible.Node.text)

    def has(self, state: str) -> bool:
        """Whether it is "sensitive", "focused", "checked", "pressed" and so on."""
        return self._ask(lambda node: node.has(state))

    def read(self) -> accessible.Tree:
        return self._ask(lambda _: accessible.read(self.tree))

    def all(self, name: Optional[Name] = None, role: Optional[str] = None) -> list[Control]:
        """Those that match now, of itself and all that is shown inside it, in reading order."""
        return list(self._matching(name, role))

    def find(self, name: Optional[Name] = None, role: Optional[str] = None) -> Control:
        """Waits for the first control inside this one that has that name and role."""
        return self.app._first(lambda: self._matching(name, role), f"{name!r} ({role})")

    def _matching(self, name: Optional[Name], role: Optional[str]) -> Iterator[Control]:
        seen = set()  # GTK 4.22 lists what is on a page of a stack under earlier pages too
        for tree in self.read().walk():
            if tree.node in seen or (name is not None and not _matches(name, _plain(tree.name))):
                continue
            seen.add(tree.node)
            if role is not None:
                if tree.node.role() == role:
                    yield Control(self.app, tree)
            elif not _is_named_after_its_child(tree):
                yield Control(self.app, tree)

    def unnamed(self, roles: set[str]) -> list[str]:
        """The controls of those roles that have no name, and are not part of one that has."""

        def search(tree: accessible.Tree, above: str) -> list[str]:
            role, name = tree.node.role(), _plain(tree.name)
            path = f"{name or role} < {above}"
            if role in roles:
                return [path] if _is_type_name(name) else []
            return [found for child in tree.children if child for found in search(child, path)]

        return self.app.wait(lambda: [search(self.read(), "the screen")])[0]

    def _extents(self) -> Box:
        return Box(*accessible.extents([self.tree])[0])

    def _box_now(self) -> Optional[Box]:
        lineage, scale = self.tree.lineage(), self.app.scale
        places = [Box(*place) for place in accessible.extents(lineage)]
        own = places[0]
        if own.width <= 0 or own.height <= 0:
            self.name  # looks for its successor, if it has gone
            return None
        surfaces = self.app._surfaces()
        if (window := Control(self.app, lineage[-1])._surface(surfaces)) is None:
            return None
        # The window's frame is the same width all round.
        border = (window.box.width - places[-1].width * scale) // 2
        x, y = window.box.x + border, window.box.y + border

        # GTK 4.8 does not know where a popover is, so its X window is found by its size.
        placed = not any(above.is_popover for above in lineage)
        for above in places[:-1]:
            for popup in (surface.box for surface in surfaces if surface != window):
                margin = popup.height - above.height * scale
                slack = FRAME * scale if has_true_extents() else 0
                if 0 <= popup.width - above.width * scale <= slack and 0 <= margin <= FRAME * scale:
                    if not has_true_extents():
                        x, y = popup.x - above.x * scale, popup.y + margin - above.y * scale
                    placed = True
        if not placed:  # its popover has not reached the screen yet
            return None
        return Box(x + own.x * scale, y + own.y * scale, own.width * scale, own.height * scale)

    def _surface(self, surfaces: list[Surface]) -> Optional[Surface]:
        """The X window of this, which is a window. A popover's may have the same title."""
        title, width = self.name, self._extents().width * self.app.scale
        for surface in surfaces[::-1]:
            if surface.title == title and 0 <= surface.box.width - width <= FRAME * self.app.scale:
                return surface
        return None

    @property
    def box(self) -> Box:
        """Where it is on the screen, once it has stopped moving."""
        seen: list[Optional[Box]] = [None]

        def steady() -> Optional[Box]:
            seen.append(self._box_now())
            return seen[-1] if seen[-1] == seen[-2] else None

        return self.app.wait(steady, f"{self.tree.name!r} to be laid out")


Target = Union[Name, Control, Point]


class App:
    """The program, with a home folder of its own that outlives kill() and start()."""

    def __init__(self) -> None:
        _start_session()
        self.home = Path(tempfile.mkdtemp(prefix="warmoot-home-"))
        self.gestures = 0  # clicks, drags and keys so far; typed text is not counted
        self.scale = 1
        self.screen = LAPTOP
        self.process: Optional[subprocess.Popen] = None
        self.env = dict(
            os.environ,
            HOME=str(self.home),
            XDG_DATA_HOME=str(self.home / "data"),
            XDG_CONFIG_HOME=str(self.home / "config"),
            XDG_CACHE_HOME=str(self.home / "cache"),
            XDG_STATE_HOME=str(self.home / "state"),
            GSETTINGS_BACKEND="keyfile",
            GDK_BACKEND="x11",
            GSK_RENDERER="cairo",
            **_without_gl(),
            GIO_USE_VFS="local",
            GTK_USE_PORTAL="0",
            ADW_DISABLE_PORTAL="1",
            G_DEBUG="fatal-warnings",
            LC_ALL="C.UTF-8",
        )
        settings = self.home / "config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(
            "[Settings]\ngtk-font-name=Cantarell 11\ngtk-icon-theme-name=Adwaita\n"
            "gtk-enable-animations=false\ngtk-cursor-blink=false\n"
        )
        # On a loaded machine a toast would be gone before it was found.
        stored = self.home / "config/glib-2.0/settings/keyfile"
        stored.parent.mkdir(parents=True)
        stored.write_text("[org/warmoot/Warmoot]\ntoast-seconds=uint32 0\n")

    # Starting and stopping

    def start(
        self, *arguments: Any, dark: bool = False, screen: Point = LAPTOP, scale: int = 1, display: str = ""
    ) -> App:
        """Starts the program and waits for its window. `screen` is in the window's own units, and
        `display` is an X server of the test's own."""
        self.scale, self.screen = scale, (screen[0] * scale, screen[1] * scale)
        self.env.update(DISPLAY=display or _display(self.screen), GDK_SCALE=str(scale))
        self.env["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark" if dark else "default"
        with open(self.home / "stderr", "ab") as log:
            command = [BUILD / "src/app/warmoot", *map(str, arguments)]
            env = self.env | ({"LD_PRELOAD": str(TRUE_EXTENTS)} if has_true_extents() else {})
            self.process = subprocess.Popen(command, env=env, stderr=log, cwd=self.home)
        self.wait(lambda: self.windows() and self._surfaces(), "the window")
        self._xdotool("mousemove", 1, 1)
        return self

    def speak(self, locale: str, language: str = "en") -> None:
        """Makes later starts use a real locale, such as "de_DE", with the words of `language`."""
        name = f"{locale}.UTF-8"
        subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", self.home / name], check=True)
        self.env.update(LOCPATH=str(self.home), LC_ALL=name, LANGUAGE=language)

    def excuse_leaks(self) -> None:
        """For later starts, in a test that reaches a leak inside GTK."""
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"

    def excuse_file_chooser(self) -> None:
        """For later starts that open GTK 4.8's file chooser, which leaks, and may give
        PATH_BAR_WARNING. Any other warning still fails the test, in quit()."""
        self.env["G_DEBUG"] = "fatal-criticals"
        self.excuse_leaks()

    def kill(self) -> None:
        """Ends the program as a power cut would."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def quit(self) -> None:
        """Quits as a user does, and checks that the program ended cleanly."""
        self._check_alive()
        bus = ["gdbus", "call", "--session", "--dest", "org.warmoot.Warmoot"]
        action = ["--object-path", "/org/warmoot/Warmoot", "--method", "org.gtk.Actions.Activate"]
        earlier = len(self.log())
        subprocess.run([*bus, *action, "quit", "[]", "{}"], env=self.env, capture_output=True)
        status = self.process.wait(PATIENCE)
        self.process = None
        clean = status == 0 or (status == 1 and self.log()[earlier:].endswith(LIBRARY_LEAKS))
        assert clean, f"the program ended with status {status}\n{self.log()}"
        warnings = re.findall(r".*WARNING \*\*.*", self.log())
        assert all(PATH_BAR_WARNING in warning for warning in warnings), self.log()

    def __enter__(self) -> App:
        return self

    def __exit__(self, *_: Any) -> None:
        self.kill()
        shutil.rmtree(self.home, ignore_errors=True)

    def log(self) -> str:
        log = self.home / "stderr"
        return log.read_text(errors="replace") if log.exists() else ""

    def _check_alive(self) -> None:
        if self.process is not None and self.process.poll() is not None:
            raise AssertionError(f"the program died with {self.process.returncode}\n{self.log()}")

    def wait(self, condition: Callable[[], Optional[T]], what: str = "a condition") -> T:
        """Like wait(), but fails at once if the program dies."""
        return wait(lambda: self._check_alive() or condition(), what)

    # Looking

    def windows(self) -> list[Control]:
        """The program's windows, the newest dialog first."""
        nodes = accessible.windows(self.process.pid)
        return [Control(self, accessible.Tree(node)) for node in nodes[::-1]]

    def all(self, name: Optional[Name] = None, role: Optional[str] = None) -> list[Control]:
        """Every control that matches now."""
        return self.wait(lambda: [[c for w in self.windows() for c in w.all(name, role)]])[0]

    def find(self, name: Optional[Name] = None, role: Optional[str] = None) -> Control:
        """Waits for a control. `name` is its whole name, or a pattern such as containing()."""
        return self._first(
            lambda: (c for window in self.windows() for c in window._matching(name, role)),
            f"{name!r} ({role or 'any role'})",
        )

    def _first(self, matches: Callable[[], Iterator[Control]], what: str) -> Control:
        def search() -> Optional[Control]:
            return next(matches(), None)

        control = self.wait(search, what)
        control.search = search
        return control

    def gone(self, name: Name, role: Optional[str] = None) -> None:
        """Waits until no such control is shown."""
        self.wait(lambda: not self.all(name, role), f"{name!r} to go")

    def dump(self) -> str:
        """The role and name of everything shown, for finding one's way about."""
        return "\n".join(f"{c.role}: {c.name}" for c in self.all() if not _is_type_name(c.name))

    def _xdotool(self, *arguments: Any) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def _surfaces(self) -> list[Surface]:
        """The X windows that are shown, the uppermost last."""
        search = ["search", "--onlyvisible", "--maxdepth", 1, "--name", "."]
        lines = self._xdotool(*search, "getwindowgeometry", "--shell", "%@", "getwindowname", "%@")
        places = re.findall(r"WINDOW=(.*)\nX=(.*)\nY=(.*)\nWIDTH=(.*)\nHEIGHT=(.*)\n", lines)
        titles = lines.splitlines()[6 * len(places) :]
        return [Surface(p[0], title, Box(*map(int, p[1:]))) for p, title in zip(places, titles)]

    def assert_fits(self) -> None:
        """Checks that no window needs more than the screen has."""
        self.windows()[0].box
        for _, title, box in self._surfaces():
            assert box.width <= self.screen[0] and box.height <= self.screen[1], f"{title}: {box}"

    def resize(self, width: int, height: int) -> None:
        """Resizes the main window, as far as its content allows."""
        self._xdotool("windowsize", self._surfaces()[0].id, width * self.scale, height * self.scale)

    def shot(self, path: Union[str, Path]) -> None:
        """Saves a picture of the screen, once two in a row are the same."""
        command = ["import", "-silent", "-window", "root", "-depth", "8", "ppm:-"]
        frames = [b""]
        while len(frames) < 12 and (len(frames) < 3 or frames[-1] != frames[-2]):
            frames.append(subprocess.run(command, env=self.env, capture_output=True).stdout)
        subprocess.run(["convert", "ppm:-", path], input=frames[-1], check=True)

    def brightness(self) -> float:
        """How light the screen is, from 0 to 1."""
        command = ["import", "-silent", "-window", "root", "-format", "%[fx:mean]", "info:"]
        return float(subprocess.run(command, env=self.env, capture_output=True).stdout)

    # Acting

    def show(self, control: Control) -> Box:
        """Turns the wheel until the middle of `control` is in view, and returns its place."""

        def scroll() -> Optional[Box]:
            box = control.box
            lineage = control.tree.lineage()
            inside = itertools.takewhile(lambda above: not above.is_popover, lineage)
            panes = [Control(self, above) for above in inside if above.node.role() == "scroll pane"]
            for pane in (pane.box for pane in panes):
                if not pane.y + 4 <= box.at()[1] < pane.y + pane.height - 4:
                    wheel = 4 if box.at()[1] < pane.at()[1] else 5
                    self._xdotool("mousemove", pane.x + 3, pane.at()[1], "click", wheel)
                    return None
            return box

        return self.wait(scroll, f"{control.tree.name!r} to scroll into view")

    def point(self, target: Target, role: Optional[str] = None) -> Point:
        if isinstance(target, tuple):
            return target
        if isinstance(target, Control):
            return self.show(target).at()
        # Looked up again if the control is rebuilt while it is being measured.
        return self.wait(lambda: self._place(self.find(target, role)), f"{target!r} to be usable")

    def _place(self, control: Control) -> Optional[Point]:
        if not control.has("sensitive") or control._box_now() is None:
            return None
        return self.show(control).at()

    def hover(self, target: Target, role: Optional[str] = None) -> None:
        x, y = self.point(target, role)
        # After a popover has closed, GTK misses a pointer that arrives in one jump.
        self._xdotool("mousemove", x + 1, y)
        self._xdotool("mousemove", x, y)

    def click(
        self, target: Target, role: Optional[str] = None, button: int = 1, holding: str = ""
    ) -> None:
        """Clicks a control or a point, perhaps `holding` a key such as "shift"."""
        self.hover(target, role)
        press = ["click", button]
        self._xdotool(*(["keydown", holding, *press, "keyup", holding] if holding else press))
        self.gestures += 1

    def drag(self, start: Target, end: Target, steps: int = 6) -> None:
        with self.dragging(start, end, steps):
            pass

    @contextlib.contextmanager
    def dragging(self, start: Target, end: Target, steps: int = 6) -> Iterator[None]:
        """Holds the button down at `end` until the block is left."""
        (x0, y0), (x1, y1) = self.point(start), self.point(end)
        self._xdotool("mousemove", x0, y0, "mousedown", 1)
        for step in range(1, steps + 1):
            self._xdotool("mousemove", x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps)
        try:
            yield
        finally:
            self._xdotool("mouseup", 1)
        self.gestures += 1

    def _focus(self) -> None:
        """Gives the keyboard to the uppermost window, as a window manager would."""

        def uppermost() -> Optional[Surface]:
            surfaces = self._surfaces()
            ours = [window._surface(surfaces) for window in self.windows()]
            return max(ours, key=surfaces.index) if ours and all(ours) else None

        window = self.wait(uppermost, "a window to type in")
        if self._xdotool("getwindowfocus", "-f").strip() != window.id:
            self._xdotool("windowfocus", window.id)

    def key(self, *keys: str) -> None:
        """Presses each of `keys`, such as "Return" or "ctrl+z"."""
        self._focus()
        self._xdotool("key", *keys)
        self.gestures += len(keys)

    def type(self, text: str) -> None:
        self._focus()
        self._xdotool("type", "--", text)

    def fill(self, name: Name, text: str, role: str = "text") -> None:
        """Replaces the text of an entry, or of a "spin button"."""
        self.click(self.show(self.find(name, role)).at(0.2))
        self.key("ctrl+a")
        self.type(text)
        self.wait(lambda: self.find(name, role).text == text, f"{name!r} to hold {text!r}")

    def menu(self, *items: Name) -> None:
        """Chooses from the main menu, by way of any submenus."""
        self.click("Main Menu")
        for item in items:
            self.click(self.find(role="menu").find(item))
        # Until it closes, it would swallow the next click.
        self.wait(lambda: not self.all(role="menu"), "the menu to close")

    # The campaign file

    def campaigns(self) -> list[Path]:
        """The campaign files in the program's own folder, oldest first."""
        files = (self.home / "data").rglob("*.warmoot")
        return sorted((f for f in files if "backup" not in str(f)), key=os.path.getmtime)

    def sql(self, query: str, *values: Any, file: Optional[Path] = None) -> list[tuple]:
        """Reads `file`, or the campaign last written to."""
        path = file or self.wait(self.campaigns, "a campaign file")[-1]
        with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", PATIENCE, uri=True)) as db:
            return db.execute(query, values).fetchall()

    def expect(self, query: str, expected: Any, file: Optional[Path] = None) -> None:
        """Waits until the one value that `query` gives is `expected`."""
        try:
            self.wait(lambda: self.sql(query, file=file) == [(expected,)], f"{query} = {expected!r}")
        except AssertionError as failure:
            raise AssertionError(f"{failure}; it is {self.sql(query, file=file)}") from None

    def cli(self, *arguments: Any) -> str:
        """Runs warmoot-cli in the same home, and returns what it printed."""
        command = [BUILD / "src/cli/warmoot-cli", *map(str, arguments)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, cwd=self.home)
        assert done.returncode == 0, f"{command}: {done.stderr}"
        return done.stdout


def _is_type_name(name: str) -> bool:
    """Whether `name` is what GTK calls a widget that nobody has named."""
    return not name or bool(re.fullmatch(r"(Gtk|Adw|Moot)[A-Z]\w+", name))


def _run(test: Callable[[App], None]) -> Optional[str]:
    """Returns what went wrong, if anything did."""
    with App() as app:
        try:
            test(app)
            if app.process is not None:
                app.quit()
            return None
        except Exception:
            if app.process is not None and (folder := os.environ.get("WARMOOT_SHOTS")):
                app.shot(Path(folder) / f"{test.__name__}.png")
            return traceback.format_exc() + app.log()


def main() -> None:
    """Runs the tests of the file that was started."""
    tests = [
        test
        for name, test in vars(sys.modules["__main__"]).items()
        if name.startswith("test_") and any(part in name for part in sys.argv[1:] or [""])
    ]
    failed = False
    print(f"1..{len(tests)}", flush=True)
    for number, test in enumerate(tests, 1):
        problem = _run(test)
        failed |= problem is not None
        for line in (problem or "").splitlines():
            print(f"# {line}")
        title = test.__name__.removeprefix("test_").replace("_", " ")
        print(f"{'not ok' if problem else 'ok'} {number} - {title}", flush=True)
    sys.exit(failed)
