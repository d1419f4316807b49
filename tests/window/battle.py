"""Fights a battle through the window, by the accessible names of its stands and markers."""

from __future__ import annotations

import json
import math
import re
from typing import Any, Callable, Optional

from harness import App, Box, Control, Point

STRIKE = re.compile(r"^Attack .+ with .+")
OVER = re.compile(r"^(Victory for .+|A Draw)$")
ANSWERS = ("Rout", "Hold")  # what fight() says when it is asked
DECISIVE = re.compile(f"{OVER.pattern}|^({'|'.join(ANSWERS)}|End Turn)$")


def open_scenario(
    app: App, name: str, attacker: str, defender: str, *commands: str, enemy: str, **options: Any
) -> None:
    """Starts the program on a quick battle, deployed, and then `commands` played."""
    file = app.home / "data" / "quick.warmoot"
    file.parent.mkdir(exist_ok=True)
    app.cli("new", file, "--scenario", name, "--seed", 3)
    opening = (f"battle attacker={attacker} defender={defender}", f"fight defender={enemy}")
    for command in (*opening, *commands):
        app.cli("do", file, command)
    app.start(file, **options)


def open_quick_battle(app: App, *commands: str, enemy: str = "human", **options: Any) -> Battle:
    """Engle's Mongols against Poles."""
    open_scenario(app, "ritter-engle", "mongols", "poles", *commands, enemy=enemy, **options)
    return Battle(app, "Mongols", "Poles")


class Battle:
    """The battle that the window is showing, played for the force called `army`."""

    def __init__(self, app: App, army: str, enemy: str) -> None:
        self.app, self.army, self.enemy = app, army, enemy

    @property
    def field(self) -> Control:
        return self.app.find("Battlefield")

    def stand(self, name: str, army: Optional[str] = None) -> Control:
        """The stand called `name`, such as "Light cavalry 3", whatever its condition."""
        return self.field.find(re.compile(f"^{re.escape(f'{army or self.army}: {name}')}(,|$)"))

    def stands(self, army: str) -> list[Control]:
        """Those that are still on the field."""
        on_field = f"^{re.escape(army)}: (?!.*(destroyed|left the field)$)"
        return self.field.all(re.compile(on_field))

    def selected(self) -> list[str]:
        return [stand.name for stand in self.stands(self.army) if stand.has("pressed")]

    def moves(self) -> int:
        """How many moves the campaign file holds for the latest battle."""
        return self.app.sql("SELECT moves FROM battle ORDER BY position DESC LIMIT 1")[0][0]

    def last_move(self) -> tuple[str, dict[str, list]]:
        """The command of the latest move that is not undone, and each field's old and new value."""
        command, changes = self.app.sql(
            "SELECT command, changes FROM battle_move WHERE step <= (SELECT head FROM journal)"
            " ORDER BY step DESC, number DESC LIMIT 1"
        )[0]
        return command, json.loads(changes)

    def order(self, gesture: Callable[[], None]) -> None:
        """Makes a gesture that must give an order, and waits until the file has it."""
        before = self.moves()
        gesture()
        self.app.wait(lambda: self.moves() > before, "the order to be recorded")

    def ahead(self, stand: Control, across: float, down: float) -> Point:
        """The point that many of its own lengths away from an upright `stand`."""
        return stand.box.at(0.5 + across, 0.5 + down)

    def move(self, stand: Control, across: float, down: float) -> None:
        """Drags `stand`, and with it its group or the selection."""
        self.order(lambda: self.app.drag(stand, self.ahead(stand, across, down)))

    def press(self, label: str) -> None:
        """Clicks a button that gives an order, such as "Begin Battle" or "End Turn"."""
        self.order(lambda: self.app.click(label, "push button"))

    def strikes(self) -> list[Control]:
        return self.field.all(STRIKE)

    def strike(self) -> None:
        """Makes the first attack that is marked."""
        self.order(lambda: self.app.click(STRIKE))

    def wait_for_decision(self) -> str:
        """Waits while the computer plays. Returns "over", "turn" or the answer to a question."""

        def decision() -> Optional[str]:
            for control in self.app.all(DECISIVE):
                name = control.name
                if OVER.match(name):
                    return "over"
                if control.role == "push button" and control.has("sensitive"):
                    return name if name in ANSWERS else "turn"
            return None

        return self.app.wait(decision, "a decision")

    def _counter(self, label: str) -> int:
        name = self.app.find(re.compile(f"^{re.escape(self.army)}: {label}, \\d+ of")).name
        return int(re.search(r"(\d+) of", name)[1])

    def _charge(self, tried: set[str]) -> bool:
        """Drags the stand that is nearest the enemy, of those not yet tried, at its nearest foe."""
        field, inner = self.field.box, self.field._extents()
        scale = self.app.scale

        def place(stand: Control) -> Box:
            """Much quicker than asking where each one is on the screen."""
            x, y, width, height = stand._extents()
            x, y = field.x + (x - inner.x) * scale, field.y + (y - inner.y) * scale
            return Box(x, y, width * scale, height * scale)

        foes = [place(foe).at() for foe in self.stands(self.enemy)]
        mine = [(s.name, place(s)) for s in self.stands(self.army) if s.name not in tried]
        gaps = [(math.dist(box.at(), foe), name, box, foe) for name, box in mine for foe in foes]
        gaps = [gap for gap in gaps if gap[0] > gap[2].width * 1.1]
        if not gaps:
            return False
        _, name, box, foe = min(gaps)
        tried.add(name)
        self.app.drag(box.at(), foe)
        return True

    def fight(self, watch: Callable[[], None] = lambda: None) -> None:
        """Plays plainly to the end: closes with the enemy, and makes every marked attack.
        `watch` is called before each decision."""
        tried: set[str] = set()
        while (decision := self.wait_for_decision()) != "over":
            watch()
            if decision in ANSWERS:
                self.press(decision)
            elif self.strikes():
                self.strike()
            elif len(tried) < 3 and self._counter("Movement") > 0 and self._charge(tried):
                continue
            else:
                self.press("End Turn")
                tried.clear()
