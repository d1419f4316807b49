"""Steps in the map workshop, which is the editor's Map page and a campaign's Edit Map mode.

A place is a share of the map widget, across and down. A sheet that is not of the widget's shape
leaves margins, so places between 0.25 and 0.75 across and 0.15 and 0.85 down are the safest.
"""

from __future__ import annotations

import re
from typing import Mapping

from harness import App, Box, Control, Point, containing
from steps import BUTTON, mark

Place = tuple[float, float]

# Eight areas that tile the sheet, and three towns in the first, fourth and last of them.
AREAS: dict[str, Place] = {
    "Northmarch": (0.30, 0.25),
    "Highmoor": (0.50, 0.22),
    "Eastfold": (0.70, 0.27),
    "Westvale": (0.36, 0.50),
    "Fenland": (0.64, 0.52),
    "Southdown": (0.30, 0.75),
    "Midwood": (0.50, 0.74),
    "Saltings": (0.70, 0.76),
}
TOWNS: dict[str, Place] = {
    "Ashby": (0.27, 0.19),
    "Brill": (0.42, 0.44),
    "Corfe": (0.73, 0.70),
}


class Workshop:
    """The workshop that is on show. Each step waits until the map shows what it has done."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.box: Box = self.map.box

    @property
    def map(self) -> Control:
        return self.app.find("Map being edited")

    def at(self, place: Place) -> Point:
        return self.box.at(*place)

    def take(self, tool: str) -> None:
        """Takes up "Select", "Area", "Town", "Join" and so on."""
        self.app.click(self.app.find("Map tools").find(tool))
        self.has_in_hand(tool)

    def has_in_hand(self, tool: str) -> None:
        button = self.app.find("Map tools").find(tool)
        self.app.wait(lambda: button.has("pressed"), f"the {tool} tool")
        self.box = self.map.box

    def name(self, prompt: str, name: str) -> None:
        """Types into the entry that has opened on the map, and leaves it open."""
        entry = self.map.find(prompt, "text")
        self.app.type(name)
        self.app.wait(lambda: entry.text == name, f"{name!r} to be typed")

    def _place(self, tool: str, prompt: str, places: Mapping[str, Place]) -> None:
        self.take(tool)
        for name, place in places.items():
            self.app.click(self.at(place))
            self.app.wait(lambda: self.map.find(prompt, "text").text == "", "an empty entry")
            self.name(prompt, name)
        self.app.key("Return")
        self.app.wait(lambda: not self.map.all(prompt, "text"), "the entry to close")

    def place_areas(self, areas: Mapping[str, Place] = AREAS) -> None:
        """Clicks and types, with no key between one area and the next."""
        self._place("Area", "Name of the area", areas)
        for name in areas:
            self.area(name)

    def place_towns(self, towns: Mapping[str, Place] = TOWNS) -> None:
        self._place("Town", "Name of the town", towns)
        for name in towns:
            self.town(name)

    def area(self, name: str) -> Control:
        """An area's name on the map."""
        return self.map.find(re.compile(rf"^Area: {re.escape(name)}(,|$)"), BUTTON)

    def town(self, name: str) -> Control:
        return self.map.find(mark(name), BUTTON)

    def join(self, *pairs: tuple[str, str]) -> None:
        """Drags from the first area of each pair to the second. The caller waits for the routes."""
        self.take("Join")
        for one, other in pairs:
            self.app.drag(self.area(one), self.area(other))

    def join_all(self) -> None:
        self.app.click("Join All Neighbours")
        self.app.find(containing("Neighbours are joined"))

    def stroke(self, *places: Place) -> None:
        """Drags through each of `places` in turn."""
        points = [self.at(place) for place in places]
        self.app.hover(points[0])
        self.app._xdotool("mousedown", 1)
        for point in points[1:]:
            self.app._xdotool("mousemove", *point)
            # GTK keeps only the last of the motions that reach it within one frame.
            self.map.box
        self.app._xdotool("mouseup", 1)
        self.app.gestures += 1

    def make_small_map(self) -> None:
        """The eight AREAS and three TOWNS, with every area joined to its neighbours."""
        self.place_areas()
        self.place_towns()
        self.join_all()
