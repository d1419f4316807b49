"""Reads a program's widgets as a screen reader does, from the accessibility bus.

libatspi waits for each answer before it asks again, which makes a search of the window take
seconds. Here all the questions about a tree are in flight together. Asking about a widget that has
gone raises GLib.Error.
"""

from __future__ import annotations

import dataclasses
import functools
from typing import Any, Callable, Iterator, NamedTuple, Optional

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

PREFIX = "org.a11y.atspi."
ACCESSIBLE = PREFIX + "Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT_PATH = "/org/a11y/atspi/accessible/root"
NULL_PATH = "/org/a11y/atspi/null"
TIMEOUT = 120_000  # milliseconds
NO_FLAGS = Gio.DBusCallFlags.NONE
ATTEMPTS = 3  # at reading a tree while none of it goes away
POPOVER_MARK = GLib.Variant("s", "popover")
# Tests use GTK 4.8's names for roles.
OLDER_ROLES = {"grouping": "panel", "switch": "check box", "radio button": "check box", "toggle button": "push button"}
SWITCH = 130  # a role that is newer than Debian 12's libatspi


@functools.cache
def _bus() -> Gio.DBusConnection:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    session.set_exit_on_close(False)
    launcher = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")
    address = session.call_sync(*launcher, "GetAddress", None, None, NO_FLAGS, TIMEOUT)[0]
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


@functools.cache
def _arguments(signature: str, *values: Any) -> GLib.Variant:
    return GLib.Variant(f"({signature})", values)


class Node(NamedTuple):
    """An object on the bus."""

    owner: str
    path: str

    def call(self, interface: str, method: str, signature: str = "", *values: Any) -> Any:
        message = (*self, interface, method, _arguments(signature, *values))
        return _bus().call_sync(*message, None, NO_FLAGS, TIMEOUT)[0]

    def get(self, name: str, interface: str = "Accessible") -> Any:
        return self.call(PROPERTIES, "Get", "ss", PREFIX + interface, name)

    @functools.cache
    def role(self) -> str:
        number = self.call(ACCESSIBLE, "GetRole")
        role = "switch" if number == SWITCH else Atspi.role_get_name(Atspi.Role(number))
        return OLDER_ROLES.get(role, role)

    def has(self, state: str) -> bool:
        word, bit = divmod(getattr(Atspi.StateType, state.upper()), 32)
        return bool(self.call(ACCESSIBLE, "GetState")[word] >> bit & 1)

    def text(self) -> str:
        return self.call(PREFIX + "Text", "GetText", "ii", 0, self.get("CharacterCount", "Text"))

    def set_text(self, text: str) -> None:
        self.call(PREFIX + "EditableText", "SetTextContents", "s", text)


@dataclasses.dataclass(eq=False)
class Tree:
    """A widget and all that is shown inside it, as they were when read."""

    node: Node
    parent: Optional[Tree] = None
    name: str = ""
    description: str = ""
    is_popover: bool = False
    children: list[Optional[Tree]] = dataclasses.field(default_factory=list)

    def lineage(self) -> list[Tree]:
        """Itself and each widget that it is inside, its window last."""
        return [self, *(self.parent.lineage() if self.parent else [])]

    def walk(self) -> Iterator[Tree]:
        """In reading order."""
        yield self
        for child in filter(None, self.children):
            yield from child.walk()


class _Questions:
    """Calls that are in flight together. An answer may lead to more of them."""

    def __init__(self) -> None:
        self.pending = 0
        self.errors: list[GLib.Error] = []

    def ask(self, message: tuple, then: Callable[[GLib.Variant], None]) -> None:
        def answered(bus: Gio.DBusConnection, result: Gio.AsyncResult) -> None:
            self.pending -= 1
            try:
                then(bus.call_finish(result).get_child_value(0))
            except GLib.Error as error:
                self.errors.append(error)

        self.pending += 1
        _bus().call(*message, None, NO_FLAGS, TIMEOUT, None, answered)

    def finish(self) -> None:
        while self.pending:
            GLib.MainContext.default().iteration(True)


def _fill(questions: _Questions, tree: Tree, keep: Callable[[Tree], None]) -> None:
    """GetChildren is no use here: it skips the pages of a stack."""

    def described(properties: GLib.Variant) -> None:
        value = properties.lookup_value
        tree.name, tree.description = value("Name").get_string(), value("Description").get_string()
        mark = value("HelpText")  # see true-extents.c
        tree.is_popover = tree.name == "GtkPopoverContent" or mark == POPOVER_MARK
        tree.children = [None] * value("ChildCount").get_int32()
        keep(tree)
        for index in range(len(tree.children)):
            message = (*tree.node, ACCESSIBLE, "GetChildAtIndex", _arguments("i", index))
            questions.ask(message, functools.partial(found, index))

    def found(index: int, reference: GLib.Variant) -> None:
        child = Tree(Node(tree.node.owner, reference.get_child_value(1).get_string()), tree)
        if child.node.path != NULL_PATH:
            _fill(questions, child, functools.partial(tree.children.__setitem__, index))

    questions.ask((*tree.node, PROPERTIES, "GetAll", _arguments("s", ACCESSIBLE)), described)


def read(old: Tree) -> Tree:
    """The same widget as it is now."""
    for _ in range(ATTEMPTS):
        questions, roots = _Questions(), []
        _fill(questions, Tree(old.node, old.parent), roots.append)
        questions.finish()
        if not roots:
            raise questions.errors[0]
        if not questions.errors:
            break
    return roots[0]


def extents(trees: list[Tree]) -> list[tuple[int, int, int, int]]:
    """Where each is in its window. A page of a stack is nowhere, like a widget that has gone."""
    questions, places = _Questions(), [(0, 0, 0, 0)] * len(trees)
    method = (PREFIX + "Component", "GetExtents", _arguments("u", int(Atspi.CoordType.WINDOW)))
    for index, tree in enumerate(trees):
        keep = functools.partial(places.__setitem__, index)
        questions.ask((*tree.node, *method), lambda place, keep=keep: keep(place.unpack()))
    questions.finish()
    return places


def windows(pid: int) -> list[Node]:
    """The windows of that process, oldest first."""
    daemon = Node("org.freedesktop.DBus", "/org/freedesktop/DBus")
    for owner, path in Node(PREFIX + "Registry", ROOT_PATH).call(ACCESSIBLE, "GetChildren"):
        try:
            if daemon.call(daemon.owner, "GetConnectionUnixProcessID", "s", owner) != pid:
                continue
        except GLib.Error:  # a program that has just ended
            continue
        return [Node(*window) for window in Node(owner, path).call(ACCESSIBLE, "GetChildren")]
    return []
